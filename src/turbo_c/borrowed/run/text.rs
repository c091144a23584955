//! A program's bytes as text. What is not in the encoding of its source is in the IBM PC's own
//! code page 437, which has the frames and blocks that programs print by their numbers.

use encoding_rs::Encoding;

const LOW_SIGNS: &str = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
const HIGH_SIGNS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
                          └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}";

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

/// The byte for a shape, or a question mark.
pub fn byte(character: char) -> u8 {
    (b' '..=u8::MAX).chain(0..b' ').find(|&byte| sign(byte) == character).unwrap_or(b'?')
}

#[derive(Clone, Copy)]
pub struct CodePage(pub Option<&'static Encoding>);

impl CodePage {
    pub fn decode(self, bytes: &[u8]) -> String {
        let (mut text, rest) = self.decode_whole_characters(bytes);
        text.extend(rest.iter().copied().map(sign));
        text
    }

    /// Also gives the bytes at the end that may be the start of a character.
    pub fn decode_whole_characters(self, mut bytes: &[u8]) -> (String, &[u8]) {
        let mut text = String::new();
        while let [first, ..] = *bytes {
            let mut length = 1;
            match (first, self.0) {
                (0x07..=0x0a | b'\r' | b' '..=b'~', _) => text.push(first.into()),
                (0x80.., Some(encoding)) => {
                    let decode = |length: usize| {
                        let bytes = bytes.get(..length)?;
                        let text =
                            encoding.decode_without_bom_handling_and_without_replacement(bytes);
                        Some((text?, length))
                    };
                    match (1..=4).find_map(decode) {
                        Some((character, used)) => (text, length) = (text + &character, used),
                        None if bytes.len() < 3 && !bytes.iter().any(u8::is_ascii) => break,
                        None => text.push(sign(first)),
                    }
                }
                _ => text.push(sign(first)),
            }
            bytes = &bytes[length..];
        }
        (text, bytes)
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self.0 {
            Some(encoding) => encoding.encode(text).0.into_owned(),
            None => text.chars().map(byte).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_are_chinese_where_they_can_be_and_the_pcs_signs_elsewhere() {
        let gbk = CodePage(Some(encoding_rs::GBK));
        assert_eq!(gbk.decode(b"\xc6\xe5 \xdb \x03\n\xdb"), "棋 █ ♥\n█");
        assert_eq!(gbk.decode_whole_characters(b"a\xc6"), ("a".to_owned(), &b"\xc6"[..]));
        assert_eq!(CodePage(None).decode(b"\xc9\xcd\xbb\xfe"), "╔═╗■");
        assert!((1..=u8::MAX).all(|it| byte(sign(it)) == it));
    }
}
