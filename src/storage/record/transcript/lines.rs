//! Tells the lines of a transcript that hold moves from its titles, labels and remarks.

use crate::storage::record::text::narrow;
use crate::storage::record::tokens::{Token, tokens};

/// A line that holds moves.
pub(super) struct TextLine {
    pub text: String,
    /// Its place in the file, from 1.
    pub place: usize,
    /// Words after its moves have been left out.
    pub is_cut: bool,
    /// What stands between it and the moves before.
    pub gap: Gap,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Blank,
    Title,
}

impl TextLine {
    pub fn squares(&self) -> impl Iterator<Item = &str> + Clone {
        tokens(&self.text).filter_map(|token| match token {
            Token::Square(name) => Some(name),
            _ => None,
        })
    }

    /// The move number that the line starts with.
    pub fn number(&self) -> Option<u32> {
        match tokens(&self.text).next()? {
            Token::Number(number) => number.parse().ok(),
            _ => None,
        }
    }

    /// Whether its numbers count moves, and not games, from somewhere after the first.
    pub fn counts_on(&self) -> bool {
        let numbers = count(&self.text, |token| matches!(token, Token::Number(_)));
        self.number() > Some(1) && self.squares().count() <= 2 * numbers
    }
}

/// The lines of moves, without titles, labels and remarks.
pub(super) fn move_lines(text: &str) -> impl Iterator<Item = TextLine> + '_ {
    let mut gap = Gap::Title;
    let mut has_begun = false;
    text.lines().zip(1..).filter_map(move |(line, place)| {
        let line = without_remarks(&narrow(line));
        let (label, text) = split_label(&line);
        // `Game 2:` starts a game, but `Ann: h8` only says whose move it is.
        let names_mover = !label.contains(char::is_numeric) && count(text, Token::is_square) == 1;
        if !label.is_empty() && !names_mover {
            gap = Gap::Title;
        }
        let (text, is_cut) = without_last_words(text);
        if holds_moves(text, has_begun) {
            has_begun = true;
            return Some(TextLine {
                text: text.to_owned(),
                place,
                is_cut,
                gap: std::mem::replace(&mut gap, Gap::None),
            });
        }
        gap = gap.max(if tokens(text).next().is_none() { Gap::Blank } else { Gap::Title });
        None
    })
}

/// Drops a name, or other words, after a run of moves, and tells whether there was one.
fn without_last_words(line: &str) -> (&str, bool) {
    let is_moves = |piece: &&str| count(piece, Token::is_square) > 0;
    let Some(last) = line.split_whitespace().rfind(is_moves) else { return (line, false) };
    let (moves, rest) = line.split_at(line.rfind(last).unwrap_or(0) + last.len());
    let is_word = |token: &Token| matches!(token, Token::Word(word) if word.len() > 2);
    let is_run = count(moves, Token::is_square) >= 2 && count(moves, Token::is_word) == 0;
    if count(rest, is_word) > 0 && is_run { (moves, true) } else { (line, false) }
}

/// The first line that has lost something which may have been moves, or a result.
pub(in crate::storage::record) fn first_doubtful_line(text: &str) -> Option<usize> {
    let mut kept = move_lines(text).peekable();
    let is_doubtful = |&(line, place): &(&str, usize)| match kept.next_if(|it| it.place == place) {
        Some(line) => line.is_cut,
        None => count(&without_remarks(&narrow(line)), Token::is_square) >= 2,
    };
    text.lines().zip(1..).find(is_doubtful).map(|(_, place)| place)
}

/// Drops a `# comment`, and brackets that hold words rather than moves.
fn without_remarks(line: &str) -> String {
    let is_comment = |(place, _): &(usize, &str)| {
        !line[place + 1..].starts_with(|digit: char| digit.is_ascii_digit())
    };
    let line = line.match_indices('#').find(is_comment).map_or(line, |(end, _)| &line[..end]);
    let is_remark = |inside| count(inside, Token::is_word) > count(inside, Token::is_square);
    let mut kept = String::new();
    for (inside, after) in brackets(line) {
        if !inside.is_empty() {
            kept.extend(if is_remark(inside) { ["", " ", ""] } else { ["(", inside, ")"] });
        }
        kept.push_str(after);
    }
    kept
}

/// What each pair of round or curly brackets holds, with the text from there to the next.
pub(super) fn brackets(text: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    let mut pieces = text.split(['(', '{']);
    let before = pieces.next().map(|before| ("", before));
    before.into_iter().chain(pieces.map(|it| it.split_once([')', '}']).unwrap_or(("", it))))
}

/// Splits off words that end in a colon, or that a run of moves follows.
fn split_label(line: &str) -> (&str, &str) {
    let is_label = |label| count(label, Token::is_word) > 0 && !starts_with_square(label);
    let before_run = || {
        let mut rest = tokens(line).skip_while(|token| !token.is_square());
        let first = rest.next()?.as_move()?;
        let is_run = rest.take(2).filter(Token::is_square).count() == 2;
        line.find(first).filter(|_| is_run).map(|place| line.split_at(place))
    };
    let at_colon = line.split_once(':').filter(|(label, _)| is_label(label));
    at_colon
        .or_else(|| before_run().filter(|(label, _)| is_label(label) && !is_slip(label)))
        .unwrap_or(("", line))
}

/// Whether a line is moves, perhaps with a slip among them, and not a title.
pub(in crate::storage::record) fn holds_moves(line: &str, has_begun: bool) -> bool {
    let moves = count(line, |token| matches!(token, Token::Square(_) | Token::Pass(_)));
    let words = count(line, Token::is_word);
    moves > words
        || starts_with_square(line) && (has_begun || moves == words)
        || has_begun && is_slip(line)
        || has_begun && words == 0 && count(line, |token| *token == Token::Resign) > 0
}

fn starts_with_square(text: &str) -> bool {
    tokens(text).find(|token| token.as_move().is_some()).is_some_and(|token| token.is_square())
}

/// In a column of moves, what looks nearly like one is a mistyped one: `cc`, `c 3` or `3c`.
fn is_slip(line: &str) -> bool {
    let words = count(line, Token::is_word);
    let of_length =
        |length| count(line, |it| matches!(it, Token::Word(word) if word.len() == length));
    let numbers = count(line, |token| matches!(token, Token::Number(_)));
    let is_name = count(line, |token| matches!(token, Token::Mover(_))) > 0;
    words == 1 && of_length(2) == 1 && !is_name
        || (1..=numbers).contains(&words) && of_length(1) == words
}

fn count<'a>(text: &'a str, is_counted: impl Fn(&Token<'a>) -> bool) -> usize {
    tokens(text).filter(is_counted).count()
}
