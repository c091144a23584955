//! Saves one game of an SGF file in its place. The other games keep their bytes.

use std::ops::Range;

use crate::storage::record::{Hints, Record, ggf, syntax};
use crate::text::{Decoded, Encoding, decode};

/// Whether `bytes` are a file of SGF games.
pub(crate) fn is_sgf(bytes: &[u8]) -> bool {
    let text = decode(bytes, None).text;
    // A comment in a RenLib library may quote SGF.
    let is_binary = text.contains('\0');
    syntax::recognises(&text) && !is_binary && !ggf::starts(&text)
}

/// A file with one game put into it.
pub(crate) struct Spliced {
    pub bytes: Vec<u8>,
    /// Where the game now stands, counted from 0.
    pub index: usize,
    /// The file's encoding could not hold the game, so all of it is now UTF-8.
    pub is_recoded: bool,
    /// The old game stated its date, time limit or rule in words that we do not write back.
    pub has_lost_details: bool,
}

/// Puts `record` in the place of the game with this `index`, if that is still the game that
/// `is_meant`. Otherwise it goes after the last game.
pub(crate) fn splice(
    file: &[u8],
    named: Option<Encoding>,
    index: usize,
    is_meant: impl FnOnce(Option<Record>) -> bool,
    record: &Record,
) -> Spliced {
    let Decoded { text, encoding: used, mark_length, padding, .. } = decode(file, named);
    let line = syntax::main_lines(&text).nth(index).and_then(Result::ok);
    let line = line.filter(|line| is_meant(super::read_game(line, &Hints::default()).ok()));
    let sgf = record.to_sgf();
    let is_lost = |name: &str| {
        let value = line.as_ref().and_then(|line| line.get(name));
        value.is_some_and(|value| !sgf.contains(&format!("{name}[{value}]")))
    };
    let has_lost_details = ["DT", "TM", "RU"].into_iter().any(is_lost);
    let (place, index, game): (Range<usize>, usize, String) = match line {
        Some(line) => {
            let start = line.text.as_ptr().addr() - text.as_ptr().addr();
            (start..start + line.text.len(), index, sgf.trim_end().to_owned())
        }
        None => {
            let (end, index) = (text.len(), syntax::main_lines(&text).count());
            (end..end, index, if end == 0 { sgf } else { format!("\n{sgf}") })
        }
    };
    let game = if text.contains("\r\n") { game.replace('\n', "\r\n") } else { game };
    let with = |game: &str| [&text[..place.start], game, &text[place.end..], &padding].concat();

    let (mark, body) = file.split_at(mark_length);
    let is_reversible = *used.encode(&with(&text[place.clone()])).0 == *body;
    let labelled = with(&game.replacen("CA[UTF-8]", &format!("CA[{}]", used.name()), 1));
    match used.encode(&labelled) {
        (bytes, _, false) if is_reversible => {
            Spliced { bytes: [mark, &bytes].concat(), index, is_recoded: false, has_lost_details }
        }
        _ => Spliced { bytes: with(&game).into_bytes(), index, is_recoded: true, has_lost_details },
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, UTF_8, WINDOWS_1252};

    use super::*;
    use crate::storage::record::{read_bytes, read_own};

    #[test]
    fn the_other_games_keep_their_bytes_or_else_their_text() {
        let record = read_own("(;GM[2];B[fe]C[好棋])").unwrap();
        for (encoding, mark, name, is_recoded) in [
            (UTF_8, "\u{feff}", "José", false),
            (GBK, "", "张三丰", false),
            (WINDOWS_1252, "", "José", true),
        ] {
            let other = format!("(;GM[2]CA[{}]\r\nPB[{name}] ;B[dc])", encoding.name());
            let (before, after) = (format!("{mark}Club\r\n{other}\r\n"), format!(" {other}\u{1a}"));
            let text = format!("{before}(;GM[2];B[fe]){after}");
            let spliced = splice(&encoding.encode(&text).0, None, 1, |_| true, &record);
            assert_eq!((spliced.index, spliced.is_recoded), (1, is_recoded));
            let written = if is_recoded { UTF_8 } else { encoding };
            assert!(spliced.bytes.starts_with(&written.encode(&before).0));
            assert!(spliced.bytes.ends_with(&written.encode(&after).0));
            let games = read_bytes(&spliced.bytes, &Hints::default()).unwrap();
            assert_eq!((games.len(), games[1].as_ref().ok()), (3, Some(&record)));
        }
    }

    #[test]
    fn a_game_whose_place_is_taken_goes_to_the_end() {
        let record = read_own("(;GM[2];B[fe])").unwrap();
        let spliced = splice(b"(;GM[2];B[dc])", None, 0, |_| false, &record);
        assert_eq!(spliced.index, 1);
        assert_eq!(read_bytes(&spliced.bytes, &Hints::default()).unwrap().len(), 2);
    }
}
