//! Othello PGN: tags such as `[Black "…"]`, then numbered pairs of moves.

use super::error::Fault;
use super::text::{self, narrow, parse_date};
use super::tokens::tokens;
use super::transcript::{self, holds_moves, replay_moves};
use super::{Ending, Hints, Record};
use crate::game::{BySide, Kind, Side, Variant};

pub(super) fn recognises(text: &str) -> bool {
    text.lines().any(has_tags)
}

fn has_tags(line: &str) -> bool {
    tags(line).next().is_some()
}

/// The names and the values, escapes and all, of a line such as `[Date "1985"] [Round "2"]`.
fn tags(line: &str) -> impl Iterator<Item = (&str, &str)> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let mut rest = line.trim_start_matches('\u{feff}');
    std::iter::from_fn(move || {
        let (name, after) = rest.trim_start().strip_prefix('[')?.split_once(QUOTES)?;
        let (value, after) = after.match_indices(QUOTES).find_map(|(place, quote)| {
            let after_tag = after[place + quote.len()..].trim_start().strip_prefix(']')?;
            let is_end = after_tag.trim_start().chars().next().is_none_or(|next| next == '[');
            is_end.then_some((&after[..place], after_tag))
        })?;
        rest = after;
        Some((name.trim(), value))
    })
}

pub(super) fn games<'a>(
    text: &'a str,
    hints: &'a Hints,
) -> impl Iterator<Item = Result<Record, Fault>> + 'a {
    // Above the first tag stands a title, or else a game that has no tags.
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
    while lines.next_if(|line| !has_tags(line) && !transcript::recognises(line)).is_some() {}
    std::iter::from_fn(move || {
        lines.peek()?;
        let mut known = Tags::default();
        // A tag that comes again belongs to the next game: this one has no moves.
        while lines.next_if(|line| has_tags(line) && known.take(line)).is_some() {}
        let mut moves = String::new();
        while let Some(line) = lines.next_if(|line| !has_tags(line)) {
            moves.extend([&*narrow(line), "\n"]);
        }
        Some(game(&known, &moves, hints))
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

    /// Keeps the tags of a line, unless this game has had one of their names.
    fn take(&mut self, line: &str) -> bool {
        let wanted = || tags(line).filter_map(|(name, value)| Some((Tags::place(name)?, value)));
        if wanted().any(|(place, _)| self.0[place].is_some()) {
            return false;
        }
        for (place, value) in wanted() {
            self.0[place] = Some(value.replace("\\\"", "\"").replace("\\\\", "\\"));
        }
        true
    }

    fn get(&self, name: &str) -> &str {
        Tags::place(name).and_then(|place| self.0[place].as_deref()).unwrap_or_default()
    }
}

fn game(tags: &Tags, moves: &str, hints: &Hints) -> Result<Record, Fault> {
    if !tags.get("FEN").is_empty() {
        return Err(Fault::FenStart);
    }
    let variant = match hints.game {
        Some(Kind::Gomoku) => hints.gomoku(None, None),
        _ => Variant::Othello,
    };
    let mut record = replay_moves(&without_prose(&without_comments(moves)?), variant, hints)?;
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

/// Drops the words after a semicolon, and the next game's title below the moves.
fn without_prose(moves: &str) -> String {
    let is_prose =
        |text: &str| tokens(text).any(|token| token.is_word()) && !holds_moves(text, true);
    let lines = moves.lines().map(|line| match line.split_once(';') {
        Some((moves, comment)) if is_prose(comment) => moves,
        _ => line,
    });
    let mut lines: Vec<&str> = lines.collect();
    while lines.pop_if(|line| line.trim().is_empty() || is_prose(line)).is_some() {}
    lines.join("\n")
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
        return Err(Fault::UnclosedComment);
    }
    Ok(kept)
}
