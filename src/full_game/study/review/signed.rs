//! The review's words in a comment. A later review replaces them, and nothing else.
//!
//! A person may type before them, after them or in the middle of them. So the move also gets
//! their stamp, and only text with that very stamp is taken out again.

use crate::games::Move;
use crate::storage::record::Record;
use crate::user_file::Stamp;

const SIGNATURE: &str = "Turbo Othello: ";
const STAMP_PROPERTY: &str = "XW";
/// In letters. No verdict is longer.
const LONGEST_VERDICT: usize = 500;

/// Ends the comment after `line` with `verdict`.
pub(super) fn write(record: &mut Record, line: &[Move], verdict: &str) {
    record.set_comment(line, &format!("{}\n{SIGNATURE}{verdict}", record.comment(line)));
    record.set_property(line, STAMP_PROPERTY, &stamp(verdict));
}

fn stamp(words: &str) -> String {
    format!("{:x}", Stamp::of(words.as_bytes()).0)
}

/// Takes an earlier verdict out of the comment after `line`: one with a stamp, or one of those that
/// say the `same`, since another program may have dropped the stamp.
pub(super) fn erase(record: &mut Record, line: &[Move], same: &[String]) {
    let stamps = record.property(line, STAMP_PROPERTY);
    let is_verdict =
        |words: &str| same.iter().any(|it| it == words) || stamps.contains(&stamp(words));
    let comment = record.comment(line);
    let mut parts = comment.split(SIGNATURE);
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let mut ends = part.char_indices().take(LONGEST_VERDICT).map(|(at, it)| at + it.len_utf8());
        match ends.find(|&end| is_verdict(&part[..end])) {
            Some(end) => kept.push_str(part[end..].trim_start()),
            None => kept.extend([SIGNATURE, part]),
        }
    }
    if kept != comment || !stamps.is_empty() {
        record.set_property(line, STAMP_PROPERTY, "");
        record.set_comment(line, &kept);
    }
}
