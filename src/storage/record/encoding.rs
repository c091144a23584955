//! From the bytes of another program's file to its text. Our own files are UTF-8, and do not
//! come through here.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use super::FileError;

const LARGEST_FILE_MIB: u64 = 64;

/// DOS editors end a file with Ctrl+Z.
pub(super) const PADDING: [char; 2] = ['\u{1a}', '\0'];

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

/// A file's text, with `\n` alone at the ends of lines.
pub(crate) struct Decoded {
    pub text: String,
    /// The name of the encoding, if it is a guess that may be wrong.
    pub guess: Option<&'static str>,
}

pub(super) fn decode(bytes: &[u8], named: Option<Encoding>) -> Result<Decoded, FileError> {
    let (encoding, ground) = choose(bytes, named);
    let (text, encoding, is_malformed) = encoding.decode(bytes);
    if is_malformed && ground == Ground::Stated {
        return Err(FileError::WrongEncoding(encoding.name()));
    }
    let text = text.trim_end_matches(PADDING).replace("\r\n", "\n").replace('\r', "\n");
    let is_guess = ground == Ground::Guessed || (ground == Ground::Labelled && is_malformed);
    Ok(Decoded { text, guess: is_guess.then_some(encoding.name()) })
}

/// Why an encoding was chosen.
#[derive(PartialEq)]
pub(super) enum Ground {
    Stated,
    Labelled,
    Guessed,
}

/// A byte-order mark decides, then the encoding that the user has `named`, then the detector.
/// Where the detector finds no UTF-8, SGF's label knows better.
pub(super) fn choose(
    bytes: &[u8],
    named: Option<Encoding>,
) -> (&'static encoding_rs::Encoding, Ground) {
    let stated = encoding_rs::Encoding::for_bom(bytes).map(|bom| bom.0).or(named.map(|it| it.0));
    match stated.unwrap_or_else(|| detect(bytes, sys_locale::get_locale().as_deref())) {
        encoding if stated.is_some() || encoding == UTF_8 => (encoding, Ground::Stated),
        guess => legacy_label(bytes).map_or((guess, Ground::Guessed), |it| (it, Ground::Labelled)),
    }
}

/// A record has few letters to go by, so it helps to know that the user's `locale` is Chinese.
pub(crate) fn detect(bytes: &[u8], locale: Option<&str>) -> &'static encoding_rs::Encoding {
    // The detector would say the same, but would take seconds over a large collection.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let is_chinese = locale.is_some_and(|locale| locale.starts_with("zh"));
    detector.guess(is_chinese.then_some(b"cn"), Utf8Detection::Allow)
}

/// The encoding in the first `CA[]` of an SGF file, unless it is UTF-8.
fn legacy_label(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let start = bytes.windows(3).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    // A label that can be read as ASCII is not in UTF-16, whatever it says.
    let encoding = encoding_rs::Encoding::for_label_no_replacement(label)?;
    (encoding.is_ascii_compatible() && encoding != UTF_8).then_some(encoding)
}

/// Any text file that a person may have saved.
pub(crate) fn read_text(reader: impl Read) -> Result<Decoded, FileError> {
    decode(&read_within_limit(reader)?, None)
}

pub(super) fn read_within_limit(reader: impl Read) -> Result<Vec<u8>, FileError> {
    let limit = LARGEST_FILE_MIB << 20;
    let mut bytes = Vec::new();
    if reader.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(FileError::TooLarge { mebibytes: LARGEST_FILE_MIB });
    }
    Ok(bytes)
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
            let decoded = decode(&encoding.encode(text).0, None).unwrap();
            assert_eq!((decoded.text.as_str(), decoded.guess), (text, None));
        }
    }

    #[test]
    fn a_guess_is_reported() {
        let text = "CA[UTF-8]PB[José]PW[Müller]";
        let decoded = decode(&WINDOWS_1252.encode(text).0, None).unwrap();
        assert_eq!((decoded.text.as_str(), decoded.guess), (text, Some("windows-1252")));
    }

    #[test]
    fn a_chinese_locale_settles_a_short_name() {
        let bytes = GBK.encode("(;GM[4]PB[李明];B[hh])").0;
        assert_eq!(detect(&bytes, Some("zh-CN")), GBK);
        assert_ne!(detect(&bytes, Some("en-GB")), GBK);
    }

    #[test]
    fn a_named_encoding_is_obeyed_or_refused() {
        let big5 = BIG5.encode("CA[gbk]謝偉").0;
        assert_eq!(decode(&big5, "big5".parse().ok()).unwrap().text, "CA[gbk]謝偉");
        assert!(matches!(decode(&big5, "utf-8".parse().ok()), Err(FileError::WrongEncoding(_))));
    }
}
