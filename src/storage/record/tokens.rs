//! Splits moves as people type them, `f5d6c3`, `1. F5 D6` or `f5, d6, --`, into their parts.

use crate::games::Side;

const LONGEST_WORD: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A letter and digits, on the board or not.
    Square(&'a str),
    Pass(&'a str),
    /// The side that makes the next move, such as `Black` or `W`.
    Mover(Side),
    /// The side to move gives up, or the [`Token::Mover`] before it.
    Resign,
    /// A move's number.
    Number(&'a str),
    /// A result, such as `36-28` or `B+12`.
    Score(&'a str),
    /// Anything else that is not mere punctuation.
    Word(&'a str),
}

impl<'a> Token<'a> {
    pub fn is_square(&self) -> bool {
        matches!(self, Token::Square(_))
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Token::Word(_))
    }

    /// The text, if it stands where a move would and must be accounted for.
    pub fn as_move(self) -> Option<&'a str> {
        match self {
            Token::Square(text) | Token::Pass(text) | Token::Word(text) => Some(text),
            Token::Mover(_) | Token::Resign | Token::Number(_) | Token::Score(_) => None,
        }
    }
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            let (token, length) = first_token(rest)?;
            rest = &rest[length..];
            if token.is_some() {
                return token;
            }
        }
    })
}

/// The token that `text` starts with, or `None` for punctuation, and its length.
fn first_token(text: &str) -> Option<(Option<Token<'_>>, usize)> {
    let run = |from: usize, belongs: fn(char) -> bool| {
        text[from..].find(|letter| !belongs(letter)).map_or(text.len(), |length| from + length)
    };
    let digits = |from| run(from, |letter| letter.is_ascii_digit());
    let pass = || {
        let mut lengths = ["pass", "pa", "ps"].into_iter().filter_map(|pass| {
            text.get(..pass.len()).filter(|start| start.eq_ignore_ascii_case(pass)).map(str::len)
        });
        // In `f8pac3` a square follows; in `Paris` the word goes on.
        lengths.find(|&length| match text.as_bytes()[length..] {
            [_, b'0'..=b'9', ..] | [b'p' | b'P', b'a' | b'A' | b's' | b'S', ..] => true,
            _ => !text[length..].starts_with(char::is_alphabetic),
        })
    };
    let first = text.chars().next()?;
    let (token, length): (fn(_) -> _, _) = match text.as_bytes() {
        [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] => (Token::Square, digits(1)),
        [b'B' | b'W' | b'b' | b'w', b'+', ..] => (Token::Score, run(2, char::is_alphanumeric)),
        [b'1', b'/', b'2', b'-', b'1', b'/', b'2', ..] => (Token::Score, 7),
        [b'0'..=b'9', ..] => match text.as_bytes()[digits(0)..] {
            [b'-' | b':', b'0'..=b'9', ..] if digits(0) <= 2 => {
                (Token::Score, digits(digits(0) + 1))
            }
            // A date.
            [b'-', b'0'..=b'9', ..] => {
                (Token::Number, run(0, |it| it == '-' || it.is_ascii_digit()))
            }
            _ => (Token::Number, digits(0)),
        },
        // Two dashes are a pass; one joins moves, and more are a ruled line.
        [b'-', ..] => match run(0, |sign| sign == '-') {
            2 => (Token::Pass, 2),
            length => return Some((None, length)),
        },
        _ if !first.is_alphanumeric() => return Some((None, first.len_utf8())),
        _ => match pass() {
            Some(length) => (Token::Pass, length),
            None => return Some(word(text)),
        },
    };
    Some((Some(token(&text[..length])), length))
}

/// The word that `text` starts with. Those that a score sheet puts before a move are known.
fn word(text: &str) -> (Option<Token<'_>>, usize) {
    // Chinese has no spaces, so a square may follow at once.
    let is_wide = text.starts_with(['黑', '白']);
    let ends = |letter: char| !letter.is_alphanumeric() || is_wide && letter.is_ascii();
    // A long run of letters and digits is cut, so that it is not scanned again for each of its parts.
    let mut signs = text.char_indices().take(LONGEST_WORD + 1).enumerate();
    let end = signs.find(|&(count, (_, letter))| count == LONGEST_WORD || ends(letter));
    let (word, after) = text.split_at(end.map_or(text.len(), |(_, (place, _))| place));
    if let Some(length) = mistyped_square(word) {
        return (Some(Token::Square(&word[..length])), length);
    }
    let is = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    // In `b 3` the letter is a column.
    let is_column = word.len() == 1 && after.trim_start().starts_with(char::is_numeric);
    let resigns = |before: &str| {
        ["认输", "認輸", "投了", "投子"].iter().any(|it| word.strip_suffix(it) == Some(before))
    };
    if let Some(side) =
        ["黑方", "白方", "黑棋", "白棋", "黑", "白"].into_iter().find(|it| resigns(it))
    {
        return self::word(side);
    }
    let token = if is(&["resign", "resigns", "resigned"]) || resigns("") {
        Some(Token::Resign)
    } else if is(&["black", "b", "黑", "黑方", "黑棋"]) && !is_column {
        Some(Token::Mover(Side::Black))
    } else if is(&["white", "w", "白", "白方", "白棋"]) && !is_column {
        Some(Token::Mover(Side::White))
    } else if let Some(number) = word.strip_prefix('第').and_then(|it| it.strip_suffix('手')) {
        Some(Token::Number(number))
    } else {
        (!is(&["move"])).then_some(Token::Word(word))
    };
    (token, word.len())
}

/// The length of what was meant for a square at the start of `word`: `cc4`, a Cyrillic `с4`, or the
/// `xyf5` of `xyf5d6c3`. Taken for a word, it would turn a line of moves into a title.
fn mistyped_square(word: &str) -> Option<usize> {
    let letters = word.find(|it: char| it.is_ascii_digit())?;
    let length =
        word[letters..].find(|it: char| !it.is_ascii_digit()).map_or(word.len(), |it| letters + it);
    let is_near = match word[..letters].chars().take(3).collect::<Vec<char>>()[..] {
        [letter] => letter.is_lowercase() || letter.is_uppercase(),
        [one, other] => {
            one.is_ascii() && (one == other || one.is_lowercase() && other.is_lowercase())
        }
        _ => false,
    };
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'z' | b'A'..=b'Z', b'1'..=b'9']);
    let squares_after =
        word.as_bytes()[length..].chunks(2).take(2).take_while(|it| is_square(it)).count();
    let is_alone = length == word.len() || squares_after > 0;
    (length - letters <= 2 && (is_near && is_alone || squares_after == 2)).then_some(length)
}

#[cfg(test)]
mod tests {
    use super::Token::{Number, Pass, Score, Square, Word};
    use super::*;

    #[test]
    fn moves_are_found_among_numbers_and_punctuation() {
        let found: Vec<_> = tokens("1.F5-d6, h10paC3 -- ---- Paris 36-28").collect();
        let expected = [
            Number("1"),
            Square("F5"),
            Square("d6"),
            Square("h10"),
            Pass("pa"),
            Square("C3"),
            Pass("--"),
            Word("Paris"),
            Score("36-28"),
        ];
        assert_eq!(found, expected);
    }
}
