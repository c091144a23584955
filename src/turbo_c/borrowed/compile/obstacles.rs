//! Finds what cannot work outside DOS, and characters that are in the wrong place.

use super::error::Cause;
use super::scan::{Kind, Token};
use super::source::Source;

pub(super) fn find(source: &Source) -> impl Iterator<Item = (&Token, Cause)> {
    let tokens: Vec<&Token> = source.tokens.iter().filter(|it| it.kind != Kind::Comment).collect();
    let has_far = tokens.iter().any(|token| matches!(source.bytes(token), b"far" | b"huge"));
    let mut directive = &b""[..];
    (0..tokens.len()).filter_map(move |index| {
        let (token, word) = (tokens[index], source.bytes(tokens[index]));
        let back = |steps| index.checked_sub(steps).map_or(&b""[..], |it| source.bytes(tokens[it]));
        if back(1) == b"#" && (index == 1 || tokens[index - 2].line < token.line) {
            directive = word;
        }
        let cause = match token.kind {
            _ if token.in_directive && directive != b"define" => return None,
            Kind::Word if matches!(word, b"asm" | b"_asm" | b"__asm" | b"__emit__") => {
                Cause::Assembler
            }
            Kind::Foreign if !source.decode(word).trim().is_empty() => Cause::ForeignCharacter,
            Kind::Number => {
                let cast = if back(1) == b"(" { 2 } else { 1 };
                let is_pointer = back(cast) == b")" && back(cast + 1) == b"*"
                    || back(1) == b"=" && back(3) == b"*" && back(4) == b"far";
                match hexadecimal(word)? {
                    0xa000_0000 | 0xb000_0000 | 0xb800_0000 if has_far => Cause::VideoMemory,
                    0xa000_0000..0xc000_0000 if is_pointer => Cause::VideoMemory,
                    0x400.. if is_pointer => Cause::FixedAddress,
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some((token, cause))
    })
}

fn hexadecimal(number: &[u8]) -> Option<u32> {
    let number = String::from_utf8_lossy(number).to_lowercase();
    u32::from_str_radix(number.strip_prefix("0x")?.trim_end_matches(['l', 'u']), 16).ok()
}
