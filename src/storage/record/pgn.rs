//! PGN: tags such as `[Black "…"]`, then numbered pairs of moves.

use super::error::Fault;
use super::replay::Replay;
use super::text::{self, narrow, parse_date};
use super::tokens::tokens;
use super::transcript::{self, holds_moves, replay_from, replay_moves};
use super::{Ending, Hints, Record, ggf, playok, rule};
use crate::games::{BySide, Kind, Rule, Setup, Side, Square, Variant};

pub(super) fn recognises(text: &str) -> bool {
    text.lines().any(has_tags)
}

fn has_tags(line: &str) -> bool {
    tags(line).next().is_some()
}

/// The names and the values, escapes and all, of a line such as `[Date "1985"] [Round "2"]`.
fn tags(line: &str) -> impl Iterator<Item = (&str, &str)> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let mut rest = line;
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
    let mut lines =
        text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('%')).peekable();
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
struct Tags {
    values: [Option<String>; Tags::NAMES.len()],
    last: Option<usize>,
}

impl Tags {
    #[rustfmt::skip]
    const NAMES: [&str; 15] = [
        "Event", "Site", "Date", "Black", "White", "Result", "Termination", "FEN", "GameType",
        "Game", "Size", "BoardSize", "Variant", "Rule", "Rules",
    ];

    fn place(name: &str) -> Option<usize> {
        Tags::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))
    }

    /// Keeps the tags of a line, unless this game has had one of their names.
    fn take(&mut self, line: &str) -> bool {
        let wanted = || tags(line).filter_map(|(name, value)| Some((Tags::place(name)?, value)));
        // Edax writes its date twice in a row.
        let is_second_date = |place| Tags::NAMES[place] == "Date" && self.last == Some(place);
        if wanted().any(|(place, _)| self.values[place].is_some() && !is_second_date(place)) {
            return false;
        }
        for (place, value) in wanted() {
            self.values[place]
                .get_or_insert_with(|| value.replace("\\\"", "\"").replace("\\\\", "\\"));
            self.last = Some(place);
        }
        true
    }

    fn get(&self, name: &str) -> &str {
        Tags::place(name).and_then(|place| self.values[place].as_deref()).unwrap_or_default()
    }

    /// Programs have several names for one tag.
    fn any(&self, names: &[&str]) -> Option<&str> {
        names.iter().map(|name| self.get(name).trim()).find(|value| !value.is_empty())
    }

    fn has_word(&self, names: &[&str], words: &[&str]) -> bool {
        let mut values = names.iter().map(|name| self.get(name).to_lowercase());
        values.any(|value| words.iter().any(|word| value.contains(word)))
    }
}

fn game(tags: &Tags, moves: &str, hints: &Hints) -> Result<Record, Fault> {
    let moves = without_prose(&without_comments(moves)?);
    let names = BySide::from_fn(|side| text::name(tags.get(side.word())));
    let words = tags.any(&["Rule", "Rules", "Variant"]).unwrap_or_default();
    let rule = rule::named(words)?;
    let rule = rule.or(tags.has_word(&["Game"], &["renju", "连珠"]).then_some(Rule::Renju));
    let playok_size = playok::size(tags.get("GameType"));
    let size = playok_size.or(tags.any(&["Size", "BoardSize"]).map(edge));
    let kind = if tags.has_word(&["Game", "Variant"], &["othello", "reversi", "黑白棋"]) {
        Kind::Othello
    } else if tags.has_word(&["Game", "Variant"], &["gomoku", "五子棋"])
        || playok_size.is_some()
        // Chess has taught programs to call any game's usual variant the standard one.
        || rule.is_some_and(|rule| rule != Rule::Standard)
    {
        Kind::Gomoku
    } else {
        transcript::game_of(&moves, hints)
    };
    let mut record = match (kind, tags.get("FEN")) {
        (Kind::Gomoku, "") => {
            let size = size.map(text::gomoku_size).transpose()?;
            let record = if playok_size.is_some() || tags.has_word(&["Site"], &playok::SITES) {
                playok::game((size, rule), names, tags.get("Result"), &moves, hints)?
            } else {
                let record = replay_moves(&moves, hints.gomoku(size, rule), hints)?;
                Record { names, is_rule_assumed: hints.assumes(rule), ..record }
            };
            Record { rule_words: rule::own_words(words), ..record }
        }
        _ if tags.has_word(&["Variant"], &["anti"]) => return Err(Fault::AntiOthello),
        (_, "") => {
            size.map_or(Ok(()), ggf::check_size)?;
            Record { names, ..replay_moves(&moves, Variant::Othello, hints)? }
        }
        (_, fen) => {
            let replay = Replay::new(start(fen).ok_or(Fault::BadFen)?)?;
            Record { names, ..replay_from(replay, &moves)? }
        }
    };
    if record.outcome().is_none() {
        record.ending = ending(tags);
    }
    record.event = text::name(tags.get("Event"));
    record.date = parse_date(tags.get("Date"));
    record.recorded_result = text::result(tags.get("Result")).or(record.recorded_result);
    Ok(record)
}

/// `19` for `19x19`.
fn edge(size: &str) -> &str {
    let edges = size.split_once(['x', 'X', '×', '*', ':']).map(|it| (it.0.trim(), it.1.trim()));
    edges.filter(|(width, height)| width == height).map_or(size, |(width, _)| width)
}

/// Edax's FEN: the rows from 8 to 1, with `p` for Black, `P` for White and a number for empty
/// squares, and then the side to move.
fn start(fen: &str) -> Option<Setup> {
    let mut fields = fen.split_whitespace();
    let rows: Vec<&str> = fields.next()?.rsplit('/').take(9).collect();
    let mut pieces: Vec<(Square, Side)> = Vec::new();
    for (row, signs) in (0..).zip(&rows) {
        let mut column: u8 = 0;
        for sign in signs.bytes() {
            match sign {
                b'p' => pieces.push((Square::new(column, row), Side::Black)),
                b'P' => pieces.push((Square::new(column, row), Side::White)),
                b'1'..=b'8' => column += sign - b'1',
                _ => return None,
            }
            column = Some(column + 1).filter(|&it| it <= 8)?;
        }
        (column == 8).then_some(())?;
    }
    let mover = fields.next()?;
    let turn = Side::BOTH.into_iter().find(|side| side.word()[..1] == *mover)?;
    (rows.len() == 8).then_some(Setup { variant: Variant::Othello, pieces, turn })
}

/// Whether some game has comments or variations, which are not kept.
pub(super) fn has_notes(text: &str) -> bool {
    text.lines()
        .any(|line| line.contains(['{', '(']) && !has_tags(line) && transcript::recognises(line))
}

/// A score is Black's first. A bare `1-0` is not used: programs disagree on whose it is.
fn ending(tags: &Tags) -> Option<Ending> {
    if tags.get("Result") == "1/2-1/2" {
        return Some(Ending::DrawAgreed);
    }
    let (black, white) = tags.get("Result").split_once('-')?;
    let (black, white): (u8, u8) = (black.parse().ok()?, white.parse().ok()?);
    if black == white || black.max(white) == 1 {
        return None;
    }
    let loser = if black < white { Side::Black } else { Side::White };
    match tags.get("Termination").to_ascii_lowercase() {
        how if how.contains("resign") => Some(Ending::Resigned(loser)),
        how if how.contains("time") => Some(Ending::OutOfTime(loser)),
        how if how.contains("forfeit") => Some(Ending::Forfeited(loser)),
        _ => None,
    }
}

fn is_prose(text: &str) -> bool {
    tokens(text).any(|token| token.is_word()) && !holds_moves(text, true)
}

/// Drops the next game's title below the moves.
fn without_prose(moves: &str) -> String {
    let mut lines: Vec<&str> = moves.lines().collect();
    while lines.pop_if(|line| line.trim().is_empty() || is_prose(line)).is_some() {}
    lines.join("\n")
}

/// Drops `{comments}`, `(variations)`, and the words after a semicolon.
fn without_comments(moves: &str) -> Result<String, Fault> {
    let mut kept = String::new();
    let (mut in_comment, mut depth) = (false, 0_usize);
    for line in moves.lines() {
        let mut has_semicolon = false;
        for (place, letter) in line.char_indices() {
            match letter {
                '{' | '}' => in_comment = letter == '{',
                _ if in_comment => {}
                ';' if !std::mem::replace(&mut has_semicolon, true) && is_prose(&line[place..]) => {
                    break;
                }
                '(' => depth += 1,
                ')' if depth > 0 => depth -= 1,
                _ if depth == 0 => kept.push(letter),
                _ => {}
            }
        }
        kept.push('\n');
    }
    if in_comment || depth > 0 {
        return Err(Fault::UnclosedComment);
    }
    Ok(kept)
}
