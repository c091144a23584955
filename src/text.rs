//! Bytes become text here, in [`decode`], and nowhere else.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

/// The longest name or result that is kept, in characters.
const LONGEST_TEXT: usize = 200;
/// How many bytes the detector sees after the ASCII at the start. A whole collection takes seconds.
const SAMPLE: usize = 1 << 20;

/// A character encoding that the user names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Encoding(&'static encoding_rs::Encoding);

impl From<Encoding> for &'static encoding_rs::Encoding {
    fn from(named: Encoding) -> Self {
        named.0
    }
}

impl std::str::FromStr for Encoding {
    type Err = &'static str;

    fn from_str(label: &str) -> Result<Encoding, Self::Err> {
        let find = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let found = find(label).or_else(|| find(&label.replace('-', "")));
        found.map(Encoding).ok_or("try utf-8, utf-16le, gbk, big5, shift_jis or latin1")
    }
}

impl Encoding {
    pub const UTF_8: Encoding = Encoding(UTF_8);

    pub fn is_utf16(self) -> bool {
        [encoding_rs::UTF_16LE, encoding_rs::UTF_16BE].contains(&self.0)
    }
}

/// A text, and what it takes to turn it back into the same bytes.
pub(crate) struct Decoded {
    pub text: String,
    pub encoding: &'static encoding_rs::Encoding,
    /// How many bytes the byte-order mark took.
    pub mark_length: usize,
    /// What followed the text: DOS editors end a file with Ctrl+Z, or fill it up with NULs.
    pub padding: String,
    /// The name of the encoding, if it is a guess that may be wrong.
    pub guess: Option<&'static str>,
    /// Some bytes mean nothing in the encoding, and have become U+FFFD.
    pub is_malformed: bool,
}

impl Decoded {
    /// The text with `\n` alone between its lines. Where files were joined, a line may start with a
    /// byte-order mark of its own.
    pub fn plain_lines(&self) -> String {
        self.text.replace("\r\n", "\n").replace('\r', "\n").replace("\n\u{feff}", "\n")
    }
}

/// A byte-order mark decides, then the encoding that is `named`, then the detector. Where the
/// detector finds no UTF-8, SGF's label knows better.
pub(crate) fn decode(bytes: &[u8], named: Option<Encoding>) -> Decoded {
    let guessed = || guess(bytes, sys_locale::get_locale().as_deref());
    let chosen = named.map_or_else(guessed, Into::into);
    let mark_length = encoding_rs::Encoding::for_bom(bytes).map_or(0, |(_, length)| length);
    let is_open = named.is_none() && mark_length == 0 && chosen != UTF_8;
    let label = is_open.then(|| legacy_label(bytes)).flatten();
    let (text, encoding, is_malformed) = label.unwrap_or(chosen).decode(bytes);
    let guess = (is_open && (label.is_none() || is_malformed)).then_some(encoding.name());
    let mut text = text.into_owned();
    let padding = text.split_off(text.trim_end_matches(['\u{1a}', '\0']).len());
    Decoded { text, encoding, mark_length, padding, guess, is_malformed }
}

/// A record has few letters to go by, so it helps to know the region of a Chinese `locale`.
pub(crate) fn guess(bytes: &[u8], locale: Option<&str>) -> &'static encoding_rs::Encoding {
    let locale = locale.unwrap_or_default().to_ascii_lowercase();
    let region = locale.split('-').skip(1).find(|part| matches!(*part, "cn" | "tw" | "hk"));
    let region = region.or(locale.starts_with("zh").then_some("cn"));
    let end = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(region.map(str::as_bytes), Utf8Detection::Allow)
}

/// The encoding in the first `CA[]` of an SGF file, unless it is UTF-8.
fn legacy_label(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let start = bytes.windows(3).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    // A label that can be read as ASCII is not in UTF-16, whatever it says.
    let encoding = encoding_rs::Encoding::for_label_no_replacement(label)?;
    (encoding.is_ascii_compatible() && encoding != UTF_8).then_some(encoding)
}

/// `text` on one line, without anything that could steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    let steers = |letter: char| {
        let turns_writing = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        letter.is_control() || turns_writing
    };
    let letters = text.trim().chars().take(LONGEST_TEXT);
    let line: String = letters.map(|letter| if steers(letter) { ' ' } else { letter }).collect();
    line.trim().to_owned()
}

/// A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text.
pub(crate) fn as_cell(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1252};

    use super::*;

    #[test]
    fn utf8_and_labelled_files_need_no_guess() {
        for (encoding, text) in [
            (UTF_8, "PB[Әсел]PW[José Müller]"),
            (UTF_8, "CA[gb2312]PB[张三丰]"),
            (GBK, "CA[gb2312]PB[张三丰]"),
            (SHIFT_JIS, "CA[Shift_JIS]PB[表]"),
        ] {
            let decoded = decode(&encoding.encode(text).0, None);
            assert_eq!((decoded.text.as_str(), decoded.guess), (text, None));
        }
    }

    #[test]
    fn a_guess_is_reported() {
        let text = "CA[UTF-8]PB[José]PW[Müller]";
        let decoded = decode(&WINDOWS_1252.encode(text).0, None);
        assert_eq!((decoded.text.as_str(), decoded.guess), (text, Some("windows-1252")));
    }

    #[test]
    fn a_chinese_locale_settles_a_short_name() {
        let bytes = GBK.encode("(;GM[4]PB[李明];B[hh])").0;
        assert_eq!(guess(&bytes, Some("zh-CN")), GBK);
        assert_ne!(guess(&bytes, Some("en-GB")), GBK);
        let bytes = BIG5.encode("(;GM[4]PB[謝偉];B[hh])").0;
        assert_eq!(["zh-TW", "zh-Hant-HK"].map(|locale| guess(&bytes, Some(locale))), [BIG5; 2]);
    }

    #[test]
    fn a_named_encoding_is_obeyed_even_where_it_does_not_fit() {
        let big5 = BIG5.encode("CA[gbk]謝偉").0;
        assert_eq!(decode(&big5, "big5".parse().ok()).text, "CA[gbk]謝偉");
        assert!(decode(&big5, "utf-8".parse().ok()).is_malformed);
    }

    #[test]
    fn nothing_that_steers_a_terminal_is_printable() {
        assert_eq!(printable(" a\u{1b}[2J\u{9b}b\u{202e}c\r\n"), "a [2J b c");
    }
}
