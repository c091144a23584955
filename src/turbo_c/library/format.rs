//! The formats of `printf`, as Borland's library reads them.

use super::{Call, Far};
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::memory::real;
use crate::turbo_c::machine::{Model, Pointer};

/// One call gives up once it has made this much text, which is more than a segment holds.
const LONGEST_TEXT: usize = 1 << 17;
/// Borland's library has room for this many digits before the point.
const MOST_DIGITS: usize = 40;

/// The letters that give the size of an argument, in `printf` and in `scanf`.
#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    is_long: bool,
    is_long_double: bool,
    /// `F` asks for a far pointer, and `N` for a near one.
    model: Option<Model>,
}

impl Size {
    /// False if `letter` is none of them.
    pub fn add(&mut self, letter: u8) -> bool {
        match letter {
            b'h' => self.is_long = false,
            b'l' => self.is_long = true,
            b'L' => self.is_long_double = true,
            b'F' => self.model = Some(Model::Large),
            b'N' => self.model = Some(Model::Small),
            _ => return false,
        }
        true
    }

    pub const fn integer(self) -> Width {
        if self.is_long { Width::U32 } else { Width::U16 }
    }

    /// `plain` is the width without any letter.
    pub const fn real(self, plain: Width) -> Width {
        match self {
            Size { is_long_double: true, .. } => Width::F80,
            Size { is_long: true, .. } => Width::F64,
            _ => plain,
        }
    }

    pub fn is_far(self, call: &Call) -> bool {
        self.model.unwrap_or(call.program.model) == Model::Large
    }

    pub fn next_pointer(self, call: &mut Call) -> Pointer {
        if self.is_far(call) { call.next::<Far>().0 } else { Pointer::near(call.next()) }
    }
}

/// Takes the digits at the start of `rest`.
pub(super) fn take_number(rest: &mut &[u8]) -> usize {
    let mut number = 0;
    while let [digit @ b'0'..=b'9', after @ ..] = *rest {
        (number, *rest) = ((number * 10 + usize::from(digit - b'0')).min(0x7fff), after);
    }
    number
}

/// What stands between a `%` and its letter.
#[derive(Default)]
struct Field {
    is_left: bool,
    has_zeros: bool,
    is_alternate: bool,
    /// What stands before a number that is not negative.
    plus: &'static str,
    width: usize,
    precision: Option<usize>,
    size: Size,
}

/// What `printf` prints for the format at `format`. The arguments are the next ones of `call`.
pub fn format(call: &mut Call, format: Pointer) -> Vec<u8> {
    let (format, mut text) = (call.string(format), Vec::new());
    let mut rest = &format[..];
    while !rest.is_empty() && text.len() < LONGEST_TEXT {
        match rest {
            [b'%', b'%', after @ ..] => {
                text.push(b'%');
                rest = after;
            }
            [b'%', after @ ..] => match convert(call, after, &mut text) {
                Some(after) => rest = after,
                // After a conversion that it does not know, Borland prints the rest as it stands.
                None => text.extend(std::mem::take(&mut rest)),
            },
            _ => text.extend(rest.split_off_first()),
        }
    }
    call.charge(5.0 + 0.5 * (format.len() + text.len()) as f64);
    text
}

/// Carries out the conversion at the start of `rest`, and gives what follows it.
fn convert<'a>(call: &mut Call, mut rest: &'a [u8], text: &mut Vec<u8>) -> Option<&'a [u8]> {
    let field = Field::parse(call, &mut rest)?;
    let (letter, size) = (*rest.split_off_first()?, field.size);
    let (prefix, body, takes_zeros) = match letter {
        b'd' | b'i' | b'u' | b'o' | b'x' | b'X' => {
            let (prefix, digits) = field.integer(call.next_of(size.integer()), letter);
            (prefix, digits.into_bytes(), field.precision.is_none())
        }
        b'f' | b'e' | b'E' | b'g' | b'G' => {
            let value = real(call.next_of(size.real(Width::F64)));
            let (sign, digits) = field.real(value, letter);
            (sign, digits.into_bytes(), value.is_finite())
        }
        b'c' => ("", vec![call.next()], false),
        b's' => {
            let (string, most) = (size.next_pointer(call), field.precision.unwrap_or(0xffff));
            match string.is_null() {
                true => ("", b"(null)"[..most.min(6)].to_vec(), false),
                false => ("", call.string_within(string, most), false),
            }
        }
        b'p' => {
            let Pointer { segment, offset } = size.next_pointer(call);
            let segment = if size.is_far(call) { format!("{segment:04X}:") } else { String::new() };
            ("", format!("{segment}{offset:04X}").into_bytes(), true)
        }
        b'n' => {
            let count = size.next_pointer(call);
            call.store(count, size.integer(), text.len() as i64);
            return Some(rest);
        }
        _ => return None,
    };
    let padding = field.width.saturating_sub(prefix.len() + body.len());
    let [before, zeros, after] = match field {
        Field { is_left: true, .. } => [0, 0, padding],
        _ if !(field.has_zeros && takes_zeros) => [padding, 0, 0],
        // When Borland fills with zeros, it forgets to count the sign of a real number.
        _ if b"feEgG".contains(&letter) => [0, field.width.saturating_sub(body.len()), 0],
        _ => [0, padding, 0],
    };
    text.resize(text.len() + before, b' ');
    text.extend(prefix.bytes());
    text.resize(text.len() + zeros, b'0');
    text.extend(body);
    text.resize(text.len() + after, b' ');
    Some(rest)
}

impl Field {
    fn parse(call: &mut Call, rest: &mut &[u8]) -> Option<Field> {
        let mut field = Field::default();
        loop {
            match rest.first()? {
                b'-' => field.is_left = true,
                b'0' => field.has_zeros = true,
                b'#' => field.is_alternate = true,
                b'+' => field.plus = "+",
                b' ' if field.plus.is_empty() => field.plus = " ",
                b' ' => {}
                _ => break,
            }
            *rest = &rest[1..];
        }
        let mut number = |rest: &mut &[u8]| match rest.strip_prefix(b"*") {
            Some(after) => {
                *rest = after;
                call.next::<i16>()
            }
            None => take_number(rest) as i16,
        };
        let width = number(rest);
        (field.width, field.is_left) = (width.unsigned_abs().into(), field.is_left || width < 0);
        if let Some(after) = rest.strip_prefix(b".") {
            *rest = after;
            field.precision = number(rest).try_into().ok();
        }
        while field.size.add(*rest.first()?) {
            *rest = &rest[1..];
        }
        Some(field)
    }

    /// The sign or prefix, and the digits.
    fn integer(&self, value: i64, letter: u8) -> (&'static str, String) {
        let signed = if self.size.is_long { Width::I32 } else { Width::I16 }.wrap(value);
        let is_marked = self.is_alternate && value != 0;
        let (prefix, digits) = match letter {
            b'o' => ("", format!("{}{value:o}", if is_marked { "0" } else { "" })),
            b'x' => (if is_marked { "0x" } else { "" }, format!("{value:x}")),
            b'X' => (if is_marked { "0X" } else { "" }, format!("{value:X}")),
            b'd' | b'i' if signed < 0 => ("-", (-signed).to_string()),
            _ => (self.plus, value.to_string()),
        };
        match self.precision {
            Some(0) if value == 0 => (prefix, String::new()),
            least => (prefix, format!("{digits:0>0$}", least.unwrap_or(0))),
        }
    }

    fn real(&self, value: f64, letter: u8) -> (&'static str, String) {
        let (size, precision) = (value.abs(), self.precision.unwrap_or(6));
        let plus = if value.is_finite() { self.plus } else { "+" };
        let (mut digits, exponent) = match letter {
            _ if value.is_nan() => return ("+", "NAN".to_owned()),
            _ if value.is_infinite() => ("INF".to_owned(), None),
            b'f' if size < 1e40 => (fixed(size, precision), None),
            b'f' => scientific(size, MOST_DIGITS - 1),
            b'e' | b'E' => scientific(size, precision),
            _ => {
                let decimals = precision.clamp(1, MOST_DIGITS) - 1;
                match scientific(size, decimals) {
                    (_, Some(exponent)) if (-4..=decimals as i32).contains(&exponent) => {
                        (fixed(size, (decimals as i32 - exponent) as usize), None)
                    }
                    other => other,
                }
            }
        };
        match (self.is_alternate, digits.contains('.')) {
            (true, false) if value.is_finite() => digits.push('.'),
            (false, true) if letter.eq_ignore_ascii_case(&b'g') => {
                digits.truncate(digits.trim_end_matches('0').trim_end_matches('.').len())
            }
            _ => {}
        }
        if let Some(exponent) = exponent {
            let mark = if letter.is_ascii_uppercase() { 'E' } else { 'e' };
            digits += &format!("{mark}{exponent:+03}");
        }
        (if value.is_sign_negative() { "-" } else { plus }, digits)
    }
}

/// Borland prints zeros after the digits that tell a number from its neighbours. This fills
/// `shortest`, which has just those, up to so many decimals, unless it has more than that.
fn padded(shortest: &str, decimals: usize) -> Option<String> {
    let (whole, fraction) = shortest.split_once('.').unwrap_or((shortest, ""));
    let point = if decimals == 0 { "" } else { "." };
    (fraction.len() <= decimals).then(|| format!("{whole}{point}{fraction:0<decimals$}"))
}

fn fixed(size: f64, decimals: usize) -> String {
    padded(&size.to_string(), decimals).unwrap_or_else(|| format!("{size:.decimals$}"))
}

/// The mantissa and the exponent.
fn scientific(size: f64, decimals: usize) -> (String, Option<i32>) {
    let text = if decimals < 16 { format!("{size:.decimals$e}") } else { format!("{size:e}") };
    let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
    (padded(mantissa, decimals).unwrap_or_default(), exponent.parse().ok())
}
