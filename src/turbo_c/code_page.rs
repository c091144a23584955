//! A program's bytes as text. What is not in the encoding of its source is in the IBM PC's own
//! code page 437, which has the frames and blocks that programs print by their numbers.

use encoding_rs::{BIG5, Encoding, GB18030, GBK, UTF_8};

use crate::text;

const LOW_SIGNS: &str = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
const HIGH_SIGNS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
                          └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}";
/// In a source's text, a byte that makes no character is kept as this private character plus its
/// value, so that a string gets it back.
const LOOSE_BYTES: u32 = 0x10_fe00;

/// The shape that the PC shows for this byte.
pub fn sign(byte: u8) -> char {
    let among = |signs: &str, index: u8| signs.chars().nth(index.into()).unwrap_or(' ');
    match byte {
        ..0x20 => among(LOW_SIGNS, byte),
        0x7f => '⌂',
        0x80.. => among(HIGH_SIGNS, byte - 0x80),
        _ => byte.into(),
    }
}

/// The byte for which the PC shows this shape.
pub fn byte_of_sign(shape: char) -> Option<u8> {
    let among = |signs: &str| signs.chars().position(|it| it == shape).map(|it| it as u8);
    match shape {
        ..='\x7f' => Some(shape as u8),
        '⌂' => Some(0x7f),
        _ => among(HIGH_SIGNS).map(|it| it + 0x80).or_else(|| among(LOW_SIGNS)),
    }
}

fn loose_byte(letter: char) -> Option<u8> {
    u32::from(letter).checked_sub(LOOSE_BYTES)?.try_into().ok()
}

/// What to show for a character of a source. Nothing but a tab steers a terminal.
pub fn visible(letter: char) -> char {
    match letter {
        '\t' => letter,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => ' ',
        _ if letter.is_control() => ' ',
        _ => loose_byte(letter).map_or(letter, sign),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodePage(Option<&'static Encoding>);

impl CodePage {
    pub const PC: CodePage = CodePage(None);
    pub const UTF_8: CodePage = CodePage(Some(UTF_8));

    /// The text of a source, and the code page that turns it into the same bytes again.
    pub fn read_source(bytes: &[u8], named: Option<text::Encoding>) -> (String, CodePage) {
        let decoded = text::decode(bytes, named);
        let encoding = decoded.encoding.output_encoding();
        // No detector knows code page 437. It takes the PC's frames for the letters of some alphabet.
        let is_trusted = named.is_some() || [UTF_8, GBK, GB18030, BIG5].contains(&encoding);
        let page = CodePage(is_trusted.then_some(encoding));
        if encoding != decoded.encoding || decoded.text.is_ascii() {
            return (decoded.text, page);
        }
        let mut rest = &bytes[decoded.mark_length..bytes.len() - decoded.padding.len()];
        let mut text = String::new();
        while let [first, ..] = *rest {
            let (letter, length) = match page.character(rest) {
                _ if first.is_ascii() => (first.into(), 1),
                _ if page == CodePage::PC => (sign(first), 1),
                Some(found) => found,
                None => (char::from_u32(LOOSE_BYTES + u32::from(first)).unwrap_or('?'), 1),
            };
            text.push(letter);
            rest = &rest[length..];
        }
        (text, page)
    }

    /// The character beyond ASCII with which `bytes` start, and how many of them it takes.
    pub fn character(self, bytes: &[u8]) -> Option<(char, usize)> {
        let encoding = self.0.filter(|_| bytes.first().is_some_and(|it| !it.is_ascii()))?;
        // A row of blocks is far more likely than the rare characters that it spells in GBK.
        if encoding == GBK
            && matches!(bytes, [0xdb, 0xdb, ..] | [0xdc, 0xdc, ..] | [0xdf, 0xdf, ..])
        {
            return None;
        }
        (1..=bytes.len().min(4)).find_map(|length| {
            let bytes = &bytes[..length];
            let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
            // Big5 has some characters twice, and many that can only be read.
            let is_exact = encoding != BIG5 || *encoding.encode(&text).0 == *bytes;
            text.chars().next().filter(|_| is_exact).map(|letter| (letter, length))
        })
    }

    /// Bell, backspace, tab, line feed and carriage return stay what they are.
    pub fn decode(self, bytes: &[u8]) -> String {
        let (mut text, rest) = self.decode_whole_characters(bytes);
        text.extend(rest.iter().copied().map(sign));
        text
    }

    /// Also gives the bytes at the end that may be the start of a character.
    pub fn decode_whole_characters(self, mut bytes: &[u8]) -> (String, &[u8]) {
        let mut text = String::new();
        while let [first, ..] = *bytes {
            let may_go_on = self.0.is_some() && bytes.len() < 3 && !bytes.iter().any(u8::is_ascii);
            let (letter, length) = match (first, self.character(bytes)) {
                (0x07..=0x0a | b'\r', _) => (first.into(), 1),
                (_, Some(found)) => found,
                _ if may_go_on => break,
                _ => (sign(first), 1),
            };
            text.push(letter);
            bytes = &bytes[length..];
        }
        (text, bytes)
    }

    /// A character that has no bytes here becomes a question mark.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(text.len());
        for letter in text.chars() {
            let mut buffer = [0; 4];
            let encoding = self.0.filter(|_| !letter.is_ascii() && loose_byte(letter).is_none());
            match encoding.map(|it| it.encode(letter.encode_utf8(&mut buffer))) {
                Some((encoded, _, false)) => bytes.extend_from_slice(&encoded),
                _ => {
                    bytes.push(loose_byte(letter).or_else(|| byte_of_sign(letter)).unwrap_or(b'?'))
                }
            }
        }
        bytes
    }
}
