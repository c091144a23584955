//! Cuts a source into tokens.

use std::collections::HashSet;

use super::token::{Token, TokenKind};
use super::types::Name;
use super::{Dialect, Result};
use crate::language::say;
use crate::turbo_c::source::{Diagnostic, FileId, Place};

/// The tokens of `text`, with one of the kind `End` last.
pub fn tokenize(text: &str, file: FileId, dialect: Dialect) -> Result<Vec<Token>> {
    let (text, splices) = join_lines(text);
    let place = Place { file, line: 1, column: 1 };
    let mut position = Position { text: text.as_bytes(), splices: &splices, at: 0, place };
    // Equal words share their text.
    let mut names: HashSet<Name> = HashSet::new();
    let mut tokens: Vec<Token> = Vec::new();
    let (mut at, mut starts_line, mut follows_space) = (0, true, false);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let blank = match rest.as_bytes() {
            [b'/', b'/', ..] => {
                // To Borland, a backslash does not carry such a comment on to the next line.
                let splice = splices.get(splices.partition_point(|&it| it < at + 2));
                let line = &rest[..splice.map_or(rest.len(), |it| it - at)];
                starts_line = true;
                line_length(line)
            }
            [b'/', b'*', ..] => match rest[2..].find("*/") {
                Some(length) => length + 4,
                None => {
                    return Err(Diagnostic::error(position.of(at), say::c_open_comment()).into());
                }
            },
            _ if first.is_whitespace() || first == '\u{feff}' => first.len_utf8(),
            _ => 0,
        };
        if blank > 0 {
            (at, starts_line, follows_space) = (at + blank, starts_line || first == '\n', true);
            continue;
        }
        let header = (!starts_line && is_after_include(&tokens)).then(|| header_name(rest));
        let (kind, length) = header.flatten().unwrap_or_else(|| measure(rest, dialect));
        let text = names.get(&rest[..length]).cloned().unwrap_or_else(|| {
            let name = Name::from(&rest[..length]);
            names.insert(name.clone());
            name
        });
        let (place, spelled_in, is_inert) = (position.of(at), file, false);
        tokens.push(Token { kind, text, place, starts_line, follows_space, spelled_in, is_inert });
        (at, starts_line, follows_space) = (at + length, false, false);
    }
    tokens.push(end(tokens.last().map_or(place, |it| it.place)));
    Ok(tokens)
}

pub fn end(place: Place) -> Token {
    Token {
        kind: TokenKind::End,
        text: Name::default(),
        place,
        starts_line: true,
        follows_space: false,
        spelled_in: place.file,
        is_inert: false,
    }
}

/// Joins each line that ends with a backslash to the next, and says at which offsets it did.
fn join_lines(text: &str) -> (String, Vec<usize>) {
    let (mut joined, mut splices) = (String::with_capacity(text.len()), Vec::new());
    for line in text.split_inclusive('\n') {
        let start = line.trim_ascii_end().strip_suffix('\\');
        joined.push_str(start.unwrap_or(line));
        splices.extend(start.map(|_| joined.len()));
    }
    (joined, splices)
}

/// Walks through the joined text, and counts the lines and columns of the file.
struct Position<'a> {
    text: &'a [u8],
    splices: &'a [usize],
    at: usize,
    place: Place,
}

impl Position<'_> {
    fn of(&mut self, offset: usize) -> Place {
        let Place { line, column, .. } = &mut self.place;
        loop {
            while self.splices.first() == Some(&self.at) {
                (*line, *column, self.splices) = (*line + 1, 1, &self.splices[1..]);
            }
            if self.at == offset {
                return self.place;
            }
            match self.text[self.at] {
                b'\n' => (*line, *column) = (*line + 1, 1),
                // These go on with a character of UTF-8.
                0x80..0xc0 => {}
                _ => *column = column.saturating_add(1),
            }
            self.at += 1;
        }
    }
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

fn is_after_include(tokens: &[Token]) -> bool {
    matches!(tokens, [.., hash, word] if hash.starts_line && hash.is("#") && word.is("include"))
}

/// In the name of a header, a backslash is no escape.
fn header_name(text: &str) -> Option<(TokenKind, usize)> {
    let closing = if text.starts_with('<') { '>' } else { '"' };
    let name = text[..line_length(text)].strip_prefix(['<', '"'])?;
    Some((TokenKind::String, name.find(closing)? + 2))
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$'
}

/// The kind and the length of the token with which `text` starts.
pub fn measure(text: &str, dialect: Dialect) -> (TokenKind, usize) {
    let bytes = text.as_bytes();
    let sign = |length| (TokenKind::Sign, length);
    match *bytes {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (TokenKind::Number, number_length(bytes)),
        [b'"', ..] => quoted(text, TokenKind::String),
        [b'\'', ..] => quoted(text, TokenKind::Character),
        // A wide character is a plain one to Borland.
        [b'L', b'"' | b'\'', ..] => {
            let (kind, length) = measure(&text[1..], dialect);
            (kind, 1 + length)
        }
        [first, ..] if is_in_word(first) => {
            (TokenKind::Word, bytes.iter().take_while(|&&it| is_in_word(it)).count())
        }
        [b'-', b'>', b'*', ..] if dialect == Dialect::Cpp => sign(3),
        [b':', b':', ..] | [b'.', b'*', ..] if dialect == Dialect::Cpp => sign(2),
        [b'.', b'.', b'.', ..] | [b'<', b'<', b'=', ..] | [b'>', b'>', b'=', ..] => sign(3),
        [b'-', b'>', ..] => sign(2),
        [first, b'=', ..] if b"+-*/%&|^<>=!".contains(&first) => sign(2),
        [first, second, ..] if first == second && b"+-&|<>#".contains(&first) => sign(2),
        [first, ..] if b"()[]{},;:?.~+-*/%&|^<>=!#".contains(&first) => sign(1),
        _ => (TokenKind::Stray, text.chars().next().map_or(0, char::len_utf8)),
    }
}

/// Borland reads `0xe+1` as a sum, though the standard does not.
fn number_length(bytes: &[u8]) -> usize {
    let is_hex = matches!(bytes, [b'0', b'x' | b'X', ..]);
    let goes_on = |pair: &&[u8]| match **pair {
        [b'e' | b'E', b'+' | b'-'] => !is_hex,
        _ => is_in_word(pair[1]) || pair[1] == b'.',
    };
    1 + bytes.windows(2).take_while(goes_on).count()
}

/// What is not closed on its line takes the rest of the line.
fn quoted(text: &str, kind: TokenKind) -> (TokenKind, usize) {
    let (bytes, mut at) = (text.as_bytes(), 1);
    loop {
        match bytes[at..] {
            [] | [b'\n', ..] => return (TokenKind::Stray, at),
            [b'\\', b'\\' | b'"' | b'\'', ..] => at += 2,
            [byte, ..] if byte == bytes[0] => return (kind, at + 1),
            _ => at += 1,
        }
    }
}

/// What is wrong with a token of the kind `Stray`.
pub fn complaint(token: &Token) -> String {
    let first = token.text.trim_start_matches('L').chars().next().unwrap_or_default();
    let meant = match first {
        '"' => return say::c_open_string().into(),
        '\'' => return say::c_open_character().into(),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(first) - 0xfee0),
        '“' | '”' | '「' | '」' => Some('"'),
        '‘' | '’' => Some('\''),
        '。' => Some('.'),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '《' | '〈' => Some('<'),
        '》' | '〉' => Some('>'),
        '–' | '—' | '−' => Some('-'),
        '×' => Some('*'),
        _ => None,
    };
    match meant {
        Some(meant) => say::c_wide_sign(first, meant),
        None if first.is_control() || ('\u{200b}'..='\u{206f}').contains(&first) => {
            say::c_stray(format!("U+{:04X}", u32::from(first)))
        }
        None => say::c_stray(format!("'{first}'")),
    }
}
