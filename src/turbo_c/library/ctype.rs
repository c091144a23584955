//! ctype.h. A test gives the bit of the character's class, as Borland's table does.

const SPACE: u16 = 1;
const DIGIT: u16 = 2;
const UPPER: u16 = 4;
const LOWER: u16 = 8;
const HEX_LETTER: u16 = 16;
const CONTROL: u16 = 32;
const PUNCTUATION: u16 = 64;

fn class(character: u16) -> u16 {
    match character.min(255) as u8 {
        b' ' => SPACE,
        9..=13 => SPACE | CONTROL,
        0..=31 | 127 => CONTROL,
        b'0'..=b'9' => DIGIT,
        b'A'..=b'F' => UPPER | HEX_LETTER,
        b'G'..=b'Z' => UPPER,
        b'a'..=b'f' => LOWER | HEX_LETTER,
        b'g'..=b'z' => LOWER,
        128.. => 0,
        _ => PUNCTUATION,
    }
}

natives! { call;
    fn isalnum(character: u16) -> u16 { class(character) & (DIGIT | UPPER | LOWER) }
    fn isalpha(character: u16) -> u16 { class(character) & (UPPER | LOWER) }
    fn iscntrl(character: u16) -> u16 { class(character) & CONTROL }
    fn isdigit(character: u16) -> u16 { class(character) & DIGIT }
    fn islower(character: u16) -> u16 { class(character) & LOWER }
    fn ispunct(character: u16) -> u16 { class(character) & PUNCTUATION }
    fn isspace(character: u16) -> u16 { class(character) & SPACE }
    fn isupper(character: u16) -> u16 { class(character) & UPPER }
    fn isxdigit(character: u16) -> u16 { class(character) & (DIGIT | HEX_LETTER) }
    fn isascii(character: u16) -> bool { character < 128 }
    fn isgraph(character: u16) -> bool { (33..127).contains(&character) }
    fn isprint(character: u16) -> bool { (32..127).contains(&character) }
    fn toupper(character: i16) -> i16 {
        if character == -1 { -1 } else { (character as u8).to_ascii_uppercase().into() }
    }
    fn tolower(character: i16) -> i16 {
        if character == -1 { -1 } else { (character as u8).to_ascii_lowercase().into() }
    }
}
