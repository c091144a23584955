//! The formats of `scanf`, as Borland's library reads them.
//!
//! The scanner only looks ahead in its input, and consumes it at the very end. So a call that has
//! to wait for another line can start again, and then stores the same values once more.

use super::Call;
use super::format::{Size, take_number};
use super::stream::{EOF, Stream};
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::memory::bits;
use crate::turbo_c::machine::{Pointer, Stop};

pub enum Input {
    Text(Vec<u8>),
    Stream(Stream),
}

/// Why a scan ends before its format does.
enum Failure {
    Mismatch,
    EndOfInput,
    Stop(Stop),
}

struct Scanner<'a, 'b> {
    call: &'a mut Call<'b>,
    input: Input,
    /// How many bytes have been accepted.
    at: usize,
    /// How many more the present field may take.
    room: usize,
    has_ended: bool,
    stored: i16,
}

/// Reads `input` by the format at `format`. The arguments are the next ones of `call`.
pub fn scan(call: &mut Call, input: Input, format: Pointer) -> Result<i16, Stop> {
    let format = call.string(format);
    let mut scanner = Scanner { call, input, at: 0, room: 0, has_ended: false, stored: 0 };
    let result = match scanner.follow(&format) {
        Err(Failure::Stop(stop)) => return Err(stop),
        Err(Failure::EndOfInput) if scanner.stored == 0 => EOF,
        _ => scanner.stored,
    };
    let Scanner { call, input, at, .. } = scanner;
    call.charge(5.0 + (format.len() + at) as f64);
    match input {
        Input::Stream(stream) => drop(stream.take(call, at)),
        Input::Text(text) => call.charge(0.05 * text.len() as f64),
    }
    Ok(result)
}

const fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

impl Scanner<'_, '_> {
    /// Takes the next byte, if the field has room for it and it `is_wanted`.
    fn accept(&mut self, is_wanted: &dyn Fn(u8) -> bool) -> Result<Option<u8>, Failure> {
        if self.room == 0 || self.has_ended {
            return Ok(None);
        }
        let next = match &self.input {
            Input::Text(text) => text.get(self.at).copied(),
            Input::Stream(stream) => stream.peek(self.call, self.at).map_err(Failure::Stop)?,
        };
        self.has_ended = next.is_none();
        let next = next.filter(|&byte| is_wanted(byte));
        if next.is_some() {
            (self.at, self.room) = (self.at + 1, self.room - 1);
        }
        Ok(next)
    }

    fn one_of(&mut self, bytes: &[u8]) -> Result<Option<u8>, Failure> {
        self.accept(&|byte| bytes.contains(&byte))
    }

    fn all(&mut self, is_wanted: &dyn Fn(u8) -> bool) -> Result<Vec<u8>, Failure> {
        std::iter::from_fn(|| self.accept(is_wanted).transpose()).collect()
    }

    const fn failure(&self) -> Failure {
        if self.has_ended { Failure::EndOfInput } else { Failure::Mismatch }
    }

    fn follow(&mut self, mut format: &[u8]) -> Result<(), Failure> {
        while let Some(&byte) = format.split_off_first() {
            self.room = usize::MAX;
            if is_space(byte) {
                self.all(&is_space)?;
            } else if byte == b'%' && !format.starts_with(b"%") {
                self.convert(&mut format)?;
            } else {
                format = &format[usize::from(byte == b'%')..];
                self.one_of(&[byte])?.ok_or(self.failure())?;
            }
        }
        Ok(())
    }

    fn convert(&mut self, format: &mut &[u8]) -> Result<(), Failure> {
        let is_stored = !format.starts_with(b"*");
        *format = &format[usize::from(!is_stored)..];
        let (mut size, mut width) = (Size::default(), 0);
        let letter = loop {
            width = width.max(take_number(format));
            match *format.split_off_first().ok_or(Failure::Mismatch)? {
                letter if size.add(letter) => {}
                letter => break letter,
            }
        };
        if !b"c[n".contains(&letter) {
            self.all(&is_space)?;
        }
        self.room = match width {
            0 if letter == b'c' => 1,
            0 => usize::MAX,
            _ => width,
        };
        if b"DIOU".contains(&letter) {
            size.add(b'l');
        }
        let (value, width) = match letter {
            b'd' | b'D' | b'u' | b'U' => (self.integer(Some(10))?, size.integer()),
            b'o' | b'O' => (self.integer(Some(8))?, size.integer()),
            b'x' | b'X' => (self.integer(Some(16))?, size.integer()),
            b'i' | b'I' => (self.integer(None)?, size.integer()),
            b'n' => (self.at as i64, size.integer()),
            b'f' | b'e' | b'E' | b'g' | b'G' => (bits(self.real()?), size.real(Width::F32)),
            b'p' => {
                let mut value = self.integer(Some(16))?;
                if self.one_of(b":")?.is_some() {
                    value = value << 16 | self.integer(Some(16))? & 0xffff;
                }
                (value, if size.is_far(self.call) { Width::U32 } else { Width::U16 })
            }
            b'c' | b's' | b'[' => {
                let text = self.text(letter, format)?;
                match is_stored.then(|| size.next_pointer(self.call)) {
                    Some(to) if letter == b'c' => self.call.write(to, &text),
                    Some(to) => self.call.write_string(to, &text),
                    None => {}
                }
                self.stored += i16::from(is_stored);
                return Ok(());
            }
            _ => return Err(Failure::Mismatch),
        };
        if is_stored {
            let to = size.next_pointer(self.call);
            self.call.store(to, width, value);
            self.stored += i16::from(letter != b'n');
        }
        Ok(())
    }

    fn text(&mut self, letter: u8, format: &mut &[u8]) -> Result<Vec<u8>, Failure> {
        let text = match letter {
            b'c' => self.all(&|_| true)?,
            b's' => self.all(&|byte| !is_space(byte))?,
            _ => {
                let set = take_set(format).ok_or(Failure::Mismatch)?;
                self.all(&|byte| set[usize::from(byte)])?
            }
        };
        if text.is_empty() || (letter == b'c' && self.room > 0) {
            return Err(self.failure());
        }
        Ok(text)
    }

    /// Without a `radix`, the number's prefix gives it. A number that is too large wraps round.
    fn integer(&mut self, radix: Option<u32>) -> Result<i64, Failure> {
        let is_negative = self.one_of(b"+-")? == Some(b'-');
        let has_zero = self.one_of(b"0")?.is_some();
        let radix = match radix {
            None | Some(16) if has_zero && self.one_of(b"xX")?.is_some() => 16,
            None if has_zero => 8,
            _ => radix.unwrap_or(10),
        };
        let digits = self.all(&|byte| char::from(byte).is_digit(radix))?;
        if digits.is_empty() && !has_zero {
            return Err(self.failure());
        }
        let digits = digits.into_iter().filter_map(|byte| char::from(byte).to_digit(radix));
        let value = digits.fold(0u32, |value, digit| value.wrapping_mul(radix).wrapping_add(digit));
        Ok(if is_negative { value.wrapping_neg() } else { value }.into())
    }

    fn real(&mut self) -> Result<f64, Failure> {
        let is_digit = |byte: u8| byte.is_ascii_digit();
        let mut text = Vec::from_iter(self.one_of(b"+-")?);
        text.extend(self.all(&is_digit)?);
        text.extend(self.one_of(b".")?);
        text.extend(self.all(&is_digit)?);
        if text.iter().any(u8::is_ascii_digit) && self.one_of(b"eE")?.is_some() {
            text.extend([b'e', self.one_of(b"+-")?.unwrap_or(b'+'), b'0']);
            text.extend(self.all(&is_digit)?);
        }
        String::from_utf8_lossy(&text).parse().map_err(|_| self.failure())
    }
}

/// Takes what follows `%[`, and tells for each byte whether it belongs to that set.
fn take_set(format: &mut &[u8]) -> Option<[bool; 256]> {
    let is_inverted = format.starts_with(b"^");
    let rest = &format[usize::from(is_inverted)..];
    // A `]` in the first place is a member.
    let end = 1 + rest.iter().skip(1).position(|&byte| byte == b']')?;
    let (mut members, mut set) = (&rest[..end], [is_inverted; 256]);
    *format = &rest[end + 1..];
    loop {
        let (first, last, after) = match members {
            [first, b'-', last, after @ ..] if first <= last => (first, last, after),
            [only, after @ ..] => (only, only, after),
            [] => return Some(set),
        };
        set[usize::from(*first)..=usize::from(*last)].fill(!is_inverted);
        members = after;
    }
}
