//! stdlib.h: random numbers, and numbers to and from text.

use super::Call;
use super::math::ERANGE;
use crate::pc;
use crate::turbo_c::machine::Pointer;
use crate::turbo_c::machine::bytecode::Width;

/// The state of `rand`.
#[derive(Clone)]
pub struct Seed(u32);

impl Default for Seed {
    fn default() -> Seed {
        Seed(1)
    }
}

/// `ecvt` and its kin give no more digits than this.
const MOST_DIGITS: i16 = 40;

fn rand(call: &mut Call) -> i32 {
    call.charge(1.0);
    pc::next_random(&mut call.library.seed.0)
}

/// The text that should hold a number, and the position after its white space and its sign.
fn start_of_number(call: &mut Call, from: Pointer) -> (Vec<u8>, usize, bool) {
    let text = call.string(from);
    call.charge(2.0 + text.len() as f64 * 0.05);
    let at = text.iter().take_while(|it| matches!(it, b' ' | 9..=13)).count();
    let (has_sign, is_negative) =
        (matches!(text.get(at), Some(b'+' | b'-')), text.get(at) == Some(&b'-'));
    (text, at + usize::from(has_sign), is_negative)
}

fn set_end(call: &mut Call, end: Pointer, to: Pointer) {
    if !end.is_null() {
        call.store_pointer(end, to);
    }
}

/// Reads a whole number. One that is far too large for a `long` is cut down, but stays too large.
fn whole_number(call: &mut Call, from: Pointer, end: Pointer, radix: u16) -> i64 {
    let (text, mut at, is_negative) = start_of_number(call, from);
    let radix = match (radix, &text[at..]) {
        (0 | 16, [b'0', b'x' | b'X', digit, ..]) if digit.is_ascii_hexdigit() => {
            at += 2;
            16
        }
        (0, [b'0', ..]) => 8,
        (0, _) => 10,
        _ => u32::from(radix),
    };
    let digit = |&byte: &u8| (2..=36).contains(&radix).then(|| char::from(byte).to_digit(radix))?;
    let (count, size) = text[at..].iter().map_while(digit).fold((0, 0), |(count, size), digit| {
        (count + 1, (size * i64::from(radix) + i64::from(digit)).min(1 << 40))
    });
    set_end(call, end, from.plus(if count == 0 { 0 } else { at + count }));
    if is_negative { -size } else { size }
}

/// Borland's `atol` lets a number that is too large wrap round.
fn wrapped_number(call: &mut Call, from: Pointer) -> i32 {
    let (text, at, is_negative) = start_of_number(call, from);
    let digits = text[at..].iter().take_while(|it| it.is_ascii_digit());
    let size = digits.fold(0i32, |size, it| size.wrapping_mul(10).wrapping_add((it - b'0').into()));
    if is_negative { size.wrapping_neg() } else { size }
}

fn real_number(call: &mut Call, from: Pointer, end: Pointer) -> f64 {
    let (text, start, is_negative) = start_of_number(call, from);
    let after_digits =
        |at: usize| at + text[at..].iter().take_while(|it| it.is_ascii_digit()).count();
    let after =
        |at: usize, any: &[u8]| at + usize::from(text.get(at).is_some_and(|it| any.contains(it)));
    let mantissa = after_digits(after(after_digits(start), b"."));
    let exponent = after_digits(after(after(mantissa, b"eE"), b"+-"));
    let parse = |at: usize| Some((str::from_utf8(&text[start..at]).ok()?.parse::<f64>().ok()?, at));
    let has_digits = text[start..mantissa].iter().any(u8::is_ascii_digit);
    let (size, length) =
        parse(exponent).or(parse(mantissa)).filter(|_| has_digits).unwrap_or((0.0, 0));
    set_end(call, end, from.plus(length));
    let size = if size.is_finite() { size } else { out_of_range(call, f64::MAX) };
    if is_negative && has_digits { -size } else { size }
}

fn out_of_range<T>(call: &mut Call, nearest: T) -> T {
    call.set_global("errno", ERANGE);
    nearest
}

/// Writes a number's digits. Only in decimal does it get a sign; otherwise `bits` are written.
fn write_number(call: &mut Call, number: i64, bits: u32, to: Pointer, radix: u16) -> Pointer {
    let mut text = Vec::new();
    let mut rest = if radix == 10 { number.unsigned_abs() as u32 } else { bits };
    while (2..=36).contains(&radix) && (rest != 0 || text.is_empty()) {
        text.push(b"0123456789abcdefghijklmnopqrstuvwxyz"[rest as usize % usize::from(radix)]);
        rest /= u32::from(radix);
    }
    text.extend((number < 0 && radix == 10).then_some(b'-'));
    text.reverse();
    call.charge(2.0 + text.len() as f64);
    call.write_string(to, &text);
    to
}

/// So many significant digits of a number, and how many of them stand before the point.
fn digits_of(number: f64, count: i16) -> (String, i16) {
    let text = format!("{:.*e}", count.clamp(1, MOST_DIGITS) as usize - 1, number.abs());
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (digits.replace('.', ""), exponent.parse().unwrap_or(0) + 1)
}

/// The same, down to so many places after the point.
fn decimals_of(number: f64, decimals: i16) -> (String, i16) {
    let decimals = decimals.clamp(0, MOST_DIGITS);
    let text = format!("{:.*}", decimals as usize, number.abs()).replace('.', "");
    match text.trim_start_matches('0') {
        "" => ("0".repeat(decimals.max(1) as usize), 1),
        digits => {
            (digits.chars().take(MOST_DIGITS as usize).collect(), digits.len() as i16 - decimals)
        }
    }
}

/// The number as `%g` prints it.
fn general_form(number: f64, count: i16) -> String {
    let (digits, point) = digits_of(number, count);
    let is_plain = (-3..=digits.len() as i16).contains(&point);
    let text = match point {
        _ if !is_plain => format!("{}.{}", &digits[..1], &digits[1..]),
        ..=0 => format!("0.{}{digits}", "0".repeat(-point as usize)),
        _ => format!("{}.{}", &digits[..point as usize], &digits[point as usize..]),
    };
    let exponent = if is_plain { String::new() } else { format!("e{:+03}", point - 1) };
    let sign = if number < 0.0 { "-" } else { "" };
    format!("{sign}{}{exponent}", text.trim_end_matches('0').trim_end_matches('.'))
}

natives! { call;
    fn rand | __rand() -> i16 { rand(call) as i16 }
    fn random(count: i16) -> i16 { (rand(call) * i32::from(count) / 32_768) as i16 }
    fn srand(seed: u16) { call.library.seed = Seed(seed.into()) }
    // As under DOS, a call in a later second gives other numbers.
    fn randomize | __randomize() {
        call.charge(30.0);
        call.library.seed = Seed(call.seed.wrapping_add(call.now.as_secs() as u32));
    }

    fn abs(number: i16) -> i16 { number.wrapping_abs() }
    fn labs(number: i32) -> i32 { number.wrapping_abs() }
    fn _rotl(bits: u16, count: u16) -> u16 { bits.rotate_left(count.into()) }
    fn _rotr(bits: u16, count: u16) -> u16 { bits.rotate_right(count.into()) }
    fn _lrotl(bits: u32, count: u16) -> u32 { bits.rotate_left(count.into()) }
    fn _lrotr(bits: u32, count: u16) -> u32 { bits.rotate_right(count.into()) }

    fn atoi(text: Pointer) -> i16 { wrapped_number(call, text) as i16 }
    fn atol(text: Pointer) -> i32 { wrapped_number(call, text) }
    fn atof | _atold(text: Pointer) -> f64 { real_number(call, text, Pointer::NULL) }
    fn strtod | _strtold(text: Pointer, end: Pointer) -> f64 { real_number(call, text, end) }
    fn strtol(text: Pointer, end: Pointer, radix: u16) -> i32 {
        let number = whole_number(call, text, end, radix);
        let nearest = if number < 0 { i32::MIN } else { i32::MAX };
        number.try_into().unwrap_or_else(|_| out_of_range(call, nearest))
    }
    fn strtoul(text: Pointer, end: Pointer, radix: u16) -> u32 {
        let number = whole_number(call, text, end, radix);
        if number.abs() >> 32 == 0 { number as u32 } else { out_of_range(call, u32::MAX) }
    }

    fn itoa(number: i16, to: Pointer, radix: u16) -> Pointer {
        write_number(call, number.into(), number.cast_unsigned().into(), to, radix)
    }
    fn ltoa(number: i32, to: Pointer, radix: u16) -> Pointer {
        write_number(call, number.into(), number.cast_unsigned(), to, radix)
    }
    fn ultoa(number: u32, to: Pointer, radix: u16) -> Pointer {
        write_number(call, number.into(), number, to, radix)
    }
    fn gcvt(number: f64, count: i16, to: Pointer) -> Pointer {
        call.charge(30.0);
        call.write_string(to, general_form(number, count).as_bytes());
        to
    }
    fn __digits(number: f64, count: i16, point: Pointer, sign: Pointer, to: Pointer, is_fixed: bool) -> Pointer {
        let (digits, before) = if is_fixed { decimals_of(number, count) } else { digits_of(number, count) };
        call.charge(30.0);
        call.store(point, Width::I16, before.into());
        call.store(sign, Width::I16, (number < 0.0).into());
        call.write_string(to, digits.as_bytes());
        to
    }

    fn swab(from: Pointer, to: Pointer, length: i16) {
        let mut bytes = call.read(from, length.max(0) as usize & !1);
        bytes.chunks_mut(2).for_each(<[u8]>::reverse);
        call.charge(1.0 + bytes.len() as f64 * 0.1);
        call.write(to, &bytes);
    }
    fn __swap(one: Pointer, other: Pointer, size: u16) {
        let [first, second] = [one, other].map(|item| call.read(item, size.into()));
        call.charge(0.5 + f64::from(size) * 0.1);
        call.write(one, &second);
        call.write(other, &first);
    }
}
