//! Othello PGN: tags such as `[Black "…"]`, then numbered pairs of moves.

use super::error::Fault;
use super::text::{self, narrow, parse_date};
use super::transcript::replay_moves;
use super::{Ending, Hints, Record};
use crate::game::{BySide, Kind, Side, Variant};

pub(super) fn recognises(text: &str) -> bool {
    text.lines().any(|line| tag(line).is_some())
}

/// The name and the value, escapes and all, of a line such as `[Date "1985"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let inside = line.trim().trim_start_matches('\u{feff}').strip_prefix('[')?.strip_suffix(']')?;
    let (name, value) = inside.split_once(QUOTES)?;
    Some((name.trim(), value.trim_end().strip_suffix(QUOTES)?))
}

pub(super) fn games<'a>(
    text: &'a str,
    hints: &'a Hints,
) -> impl Iterator<Item = Result<Record, Fault>> + 'a {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let mut lines = lines.skip_while(|line| tag(line).is_none()).peekable();
    std::iter::from_fn(move || {
        lines.peek()?;
        let mut tags = Tags::default();
        // A tag that comes again belongs to the next game: this one has no moves.
        while lines.next_if(|line| tag(line).is_some_and(|tag| tags.take(tag))).is_some() {}
        let mut moves = String::new();
        while let Some(line) = lines.next_if(|line| tag(line).is_none()) {
            moves.extend([&*narrow(line), "\n"]);
        }
        Some(game(&tags, &moves, hints))
    })
}

/// The values of the tags that matter, in the order of [`Tags::NAMES`].
#[derive(Default)]
struct Tags([Option<String>; Tags::NAMES.len()]);

impl Tags {
    const NAMES: [&str; 7] = ["Event", "Date", "Black", "White", "Result", "Termination", "FEN"];

    fn place(name: &str) -> Option<usize> {
        Tags::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))
    }

    /// Keeps a tag, unless this game has had one of that name.
    fn take(&mut self, (name, value): (&str, &str)) -> bool {
        let Some(place) = Tags::place(name) else { return true };
        let is_new = self.0[place].is_none();
        self.0[place].get_or_insert_with(|| value.replace("\\\"", "\"").replace("\\\\", "\\"));
        is_new
    }

    fn get(&self, name: &str) -> &str {
        Tags::place(name).and_then(|place| self.0[place].as_deref()).unwrap_or_default()
    }
}

fn game(tags: &Tags, moves: &str, hints: &Hints) -> Result<Record, Fault> {
    if !tags.get("FEN").is_empty() {
        return Err(Fault::other("it starts from a FEN position, which is not read"));
    }
    let variant = match hints.game {
        Some(Kind::Gomoku) => hints.gomoku(None, None),
        _ => Variant::Othello,
    };
    let mut record = replay_moves(&without_comments(moves)?, variant, hints)?;
    record.names = BySide::from_fn(|side| text::name(tags.get(side.word())));
    record.date = parse_date(tags.get("Date"));
    record.recorded_result = text::result(tags.get("Result")).or(record.recorded_result);
    record.ending = ending(tags).filter(|_| record.outcome().is_none());
    Ok(record)
}

/// A score is Black's first. A bare `1-0` is not used: programs disagree on whose it is.
fn ending(tags: &Tags) -> Option<Ending> {
    let (black, white) = tags.get("Result").split_once('-')?;
    let (black, white): (u8, u8) = (black.parse().ok()?, white.parse().ok()?);
    if black == white || black.max(white) == 1 {
        return None;
    }
    let loser = if black < white { Side::Black } else { Side::White };
    match tags.get("Termination").to_ascii_lowercase() {
        how if how.contains("resign") => Some(Ending::Resigned(loser)),
        how if how.contains("time") => Some(Ending::OutOfTime(loser)),
        _ => None,
    }
}

/// Drops `{comments}` and `(variations)`.
fn without_comments(moves: &str) -> Result<String, Fault> {
    let mut kept = String::new();
    let (mut in_comment, mut depth) = (false, 0_usize);
    for letter in moves.chars() {
        match letter {
            '{' | '}' => in_comment = letter == '{',
            _ if in_comment => {}
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            _ if depth == 0 => kept.push(letter),
            _ => {}
        }
    }
    if in_comment || depth > 0 {
        return Err(Fault::other("a comment or a variation is never closed"));
    }
    Ok(kept)
}
