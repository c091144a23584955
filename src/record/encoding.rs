//! From a file's bytes to its text: by the byte-order mark, the user's word, the file's own
//! `CA[]` label, and last by what looks like language.

use std::io::Read;

use encoding_rs::{GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::FileError;

const LARGEST_FILE_MIB: u64 = 64;

/// A character encoding that the user names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encoding(&'static encoding_rs::Encoding);

impl std::str::FromStr for Encoding {
    type Err = &'static str;

    fn from_str(label: &str) -> Result<Encoding, Self::Err> {
        let find = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let found = find(label).or_else(|| find(&label.replace('-', "")));
        found.map(Encoding).ok_or("try utf-8, utf-16le, gbk, big5, shift_jis or latin1")
    }
}

/// The text of a file, with `\n` alone at the ends of lines.
pub(super) fn decode(bytes: &[u8], named: Option<Encoding>) -> Result<String, FileError> {
    let marked = encoding_rs::Encoding::for_bom(bytes);
    let bytes = &bytes[marked.map_or(0, |(_, length)| length)..];
    let certain = marked.map(|(encoding, _)| encoding).or(named.map(|named| named.0));
    let mut text = match certain.or_else(|| unmarked_utf16(bytes)) {
        Some(encoding) => encoding
            .decode_without_bom_handling_and_without_replacement(bytes)
            .ok_or(FileError::WrongEncoding(encoding.name()))?
            .into_owned(),
        None => guess(bytes),
    };
    // DOS editors end a file with Ctrl+Z.
    text.truncate(text.trim_end_matches(['\u{1a}', '\0']).len());
    if text.contains('\r') {
        text = text.replace("\r\n", "\n");
        text = text.replace('\r', "\n");
    }
    Ok(text)
}

/// Records are mostly ASCII, so in UTF-16 every other byte is mostly zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let sample = &bytes[..bytes.len().min(1024)];
    let zeros = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly = |these: usize, those: usize| these * 4 > sample.len() && those * 4 < these;
    let (even, odd) = (zeros(0), zeros(1));
    if mostly(odd, even) { Some(UTF_16LE) } else { mostly(even, odd).then_some(UTF_16BE) }
}

fn guess(bytes: &[u8]) -> String {
    let label = label(bytes);
    let legacy = label.filter(|&label| label != UTF_8);
    if let Ok(text) = str::from_utf8(bytes) {
        // Some Chinese names in GBK happen to be valid UTF-8, as a jumble of alphabets.
        let doubtful = label.map_or_else(|| is_jumble(text), |label| label == GBK);
        if !doubtful || has_long_sequence(text) {
            return text.to_owned();
        }
    }
    let legacy = legacy.unwrap_or(if is_paired(bytes) { GBK } else { WINDOWS_1252 });
    // Collections are made by joining files, so each line may have its own encoding.
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    lines
        .map(|line| match str::from_utf8(line) {
            Ok(line) if has_long_sequence(line) => line.into(),
            _ => legacy.decode_without_bom_handling(line).0,
        })
        .collect()
}

/// The encoding in the first `CA[]` of an SGF file.
fn label(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let start = bytes.windows(3).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    // A label that can be read as ASCII is not in UTF-16, whatever it says.
    encoding_rs::Encoding::for_label_no_replacement(label).filter(|it| it.is_ascii_compatible())
}

/// Other encodings hardly ever form UTF-8's sequences of three bytes by chance.
fn has_long_sequence(text: &str) -> bool {
    text.chars().any(|letter| letter.len_utf8() > 2)
}

/// Whether some word of `text` belongs to no one alphabet.
fn is_jumble(text: &str) -> bool {
    const ALPHABETS: [std::ops::RangeInclusive<char>; 6] = [
        '\u{a0}'..='\u{17f}',  // Latin
        '\u{386}'..='\u{3ce}', // Greek
        '\u{400}'..='\u{491}', // Cyrillic
        '\u{531}'..='\u{587}', // Armenian
        '\u{5d0}'..='\u{5ea}', // Hebrew
        '\u{600}'..='\u{6ff}', // Arabic
    ];
    let words = text.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic());
    words.filter(|word| word.len() > 2 && !word.bytes().any(|byte| byte.is_ascii())).any(|word| {
        !ALPHABETS.iter().any(|alphabet| word.chars().all(|letter| alphabet.contains(&letter)))
    })
}

/// Chinese characters take two high bytes each; accented letters stand among plain ones.
fn is_paired(bytes: &[u8]) -> bool {
    let runs = bytes.split(u8::is_ascii).map(<[u8]>::len);
    let (paired, single) = runs.fold((0, 0), |(paired, single), length| match length {
        1 => (paired, single + 1),
        _ => (paired + length / 2, single),
    });
    paired > single
}

/// Any text file that a person may have saved: in whatever encoding, with `\n` at its lines' ends.
pub(crate) fn read_text(reader: impl Read) -> Result<String, FileError> {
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
    use super::*;

    #[test]
    fn names_come_through_every_usual_encoding() {
        for (encoding, text) in [
            (GBK, "PB[谢伟]PW[叶茂]"),
            (GBK, "CA[gb2312]PB[谢伟]"),
            (GBK, "CA[UTF-8]PB[张三丰]"),
            (UTF_8, "CA[gb2312]PB[张三丰]"),
            (UTF_8, "PB[Иван]PW[José Müller]"),
            (UTF_8, "CA[UTF-8]PB[лΰ]"),
            (WINDOWS_1252, "PB[José]PW[Müller]"),
            (encoding_rs::SHIFT_JIS, "CA[Shift_JIS]PB[表]"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0, None).unwrap(), text);
        }
    }

    #[test]
    fn a_named_encoding_is_obeyed_or_refused() {
        let big5 = encoding_rs::BIG5.encode("謝偉").0;
        assert_eq!(decode(&big5, "big5".parse().ok()).unwrap(), "謝偉");
        assert!(matches!(decode(&big5, "utf-8".parse().ok()), Err(FileError::WrongEncoding(_))));
    }
}
