//! The values of numbers, characters and strings.

use super::Result;
use super::token::{Token, TokenKind};
use super::types::{Integer, Real};
use crate::language::say;
use crate::turbo_c::code_page::{CodePage, byte_of_sign};
use crate::turbo_c::source::{Diagnostic, Sources};

#[derive(Debug, PartialEq)]
pub enum Number {
    Integer(i64, Integer),
    Real(f64, Real),
}

pub fn number(token: &Token) -> Result<Number> {
    let text = token.text.to_ascii_lowercase();
    let number = match text.strip_prefix("0x") {
        Some(digits) => integer(digits, 16),
        None if text.contains(['.', 'e']) => real(&text),
        None if text.starts_with('0') && text.contains(['8', '9']) => {
            return Err(Diagnostic::error(token.place, say::c_bad_octal(&token.text)).into());
        }
        None => integer(&text, if text.starts_with('0') { 8 } else { 10 }),
    };
    number.ok_or_else(|| Diagnostic::error(token.place, say::c_bad_number(&token.text)).into())
}

/// It has the first type that holds it. Bits beyond 32 are lost.
fn integer(text: &str, radix: u32) -> Option<Number> {
    let digits = Some(text.trim_end_matches(['u', 'l'])).filter(|it| !it.is_empty())?;
    let add = |sum: u32, it: char| Some(sum.wrapping_mul(radix).wrapping_add(it.to_digit(radix)?));
    let value = digits.chars().try_fold(0, add)?;
    let ty = match (&text[digits.len()..], value) {
        ("", ..=0x7fff) => Integer::Int,
        ("", ..=0xffff) if radix != 10 => Integer::Unsigned,
        ("u", ..=0xffff) => Integer::Unsigned,
        ("" | "l", ..=0x7fff_ffff) => Integer::Long,
        ("" | "l" | "u" | "ul" | "lu", _) => Integer::UnsignedLong,
        _ => return None,
    };
    Some(Number::Integer(value.into(), ty))
}

fn real(text: &str) -> Option<Number> {
    let float = text.strip_suffix('f').map(|digits| (digits, Real::Float));
    let long = text.strip_suffix('l').map(|digits| (digits, Real::LongDouble));
    let (digits, ty) = float.or(long).unwrap_or((text, Real::Double));
    Some(Number::Real(digits.parse().ok()?, ty))
}

/// The bytes between the quotation marks, in the encoding of the token's file.
pub fn bytes(token: &Token, sources: &Sources) -> Result<Vec<u8>> {
    let code_page = sources.file(token.spelled_in).code_page.unwrap_or(CodePage::PC);
    let quoted = token.text.trim_start_matches('L');
    let mut rest = &quoted[1..quoted.len() - 1];
    // Where an editor has turned an old source into UTF-8, '█' still means one byte.
    if token.kind == TokenKind::Character
        && code_page == CodePage::UTF_8
        && let Some(byte) = rest.parse().ok().and_then(byte_of_sign)
    {
        return Ok(vec![byte]);
    }
    let mut bytes = Vec::new();
    while let Some((plain, escaped)) = rest.split_once('\\') {
        bytes.extend(code_page.encode(plain));
        let (byte, length) = escape(escaped);
        bytes.extend(byte);
        rest = &escaped[length..];
    }
    bytes.extend(code_page.encode(rest));
    Ok(bytes)
}

/// The byte for what follows a backslash, and how long that is. Before any other character, the
/// backslash is simply dropped.
fn escape(text: &str) -> (Option<u8>, usize) {
    let number = |start: usize, radix: u32| {
        let digits = text[start..].chars().take(3).map_while(|it| it.to_digit(radix));
        let (value, end) = digits.fold((0, start), |(sum, end), it| (sum * radix + it, end + 1));
        (Some(value as u8), end)
    };
    let byte = match text.as_bytes() {
        [b'0'..=b'7', ..] => return number(0, 8),
        [b'x', digit, ..] if digit.is_ascii_hexdigit() => return number(1, 16),
        [b'a', ..] => 0x07,
        [b'b', ..] => 0x08,
        [b't', ..] => b'\t',
        [b'n', ..] => b'\n',
        [b'v', ..] => 0x0b,
        [b'f', ..] => 0x0c,
        [b'r', ..] => b'\r',
        [b'\\', ..] => b'\\',
        _ => return (None, 0),
    };
    (Some(byte), 1)
}
