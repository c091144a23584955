//! Splits a source file into tokens, just finely enough to rewrite it.
//!
//! It works on bytes, because a program's strings must reach the compiler unchanged.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A name or a keyword.
    Word,
    Number,
    /// A string or a character, with its quotes.
    Literal,
    /// The file that an `#include` names, with its quotes or angle brackets.
    Header,
    Comment,
    /// One character of punctuation.
    Sign,
    /// A character beyond ASCII that is in no string or comment.
    Foreign,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
    /// Counted from 1.
    pub line: usize,
    /// Whether it is on a line that starts with `#`.
    pub in_directive: bool,
}

/// The lines of `text` must end in `\n` alone.
pub(super) fn scan(text: &[u8], encoding: Option<&'static Encoding>) -> Vec<Token> {
    let mut tokens = Vec::new();
    let (mut start, mut line) = (0, 1);
    // The first tokens of this line, which say what kind of line it is.
    let mut opening: Vec<&[u8]> = Vec::new();
    while start < text.len() {
        let rest = &text[start..];
        let (kind, length) = next(rest, opening == [&b"#"[..], b"include"], encoding);
        let spelling = &rest[..length];
        if let Some(kind) = kind {
            if kind != Kind::Comment && opening.len() < 3 {
                opening.push(spelling);
            }
            let in_directive = opening.first().is_some_and(|first| first == b"#");
            tokens.push(Token { kind, span: start..start + length, line, in_directive });
        } else if spelling == b"\n" {
            opening.clear();
        }
        line += spelling.iter().filter(|&&byte| byte == b'\n').count();
        start += length;
    }
    tokens
}

/// The kind and the length of what `text` starts with. White space has no kind.
fn next(
    text: &[u8],
    is_header: bool,
    encoding: Option<&'static Encoding>,
) -> (Option<Kind>, usize) {
    let until = |ends: fn(u8) -> bool| text.iter().position(|&it| ends(it)).unwrap_or(text.len());
    match text {
        [b'\\', b'\n', ..] => (None, 2),
        [0..=b' ', ..] => (None, 1),
        [b'/', b'/', ..] => (Some(Kind::Comment), until(|byte| byte == b'\n')),
        [b'/', b'*', rest @ ..] => {
            let end = rest.windows(2).position(|pair| pair == b"*/");
            (Some(Kind::Comment), end.map_or(text.len(), |end| end + 4))
        }
        [open @ (b'"' | b'<'), rest @ ..] if is_header => {
            let close = if *open == b'<' { b'>' } else { b'"' };
            match rest.iter().position(|&byte| byte == close || byte == b'\n') {
                Some(end) if rest[end] == close => (Some(Kind::Header), end + 2),
                _ => (Some(Kind::Sign), 1),
            }
        }
        [b'"' | b'\'', ..] => (Some(Kind::Literal), literal_length(text, encoding)),
        [b'0'..=b'9', ..] => (Some(Kind::Number), until(|byte| !is_in_word(byte) && byte != b'.')),
        [first, ..] if is_in_word(*first) => (Some(Kind::Word), until(|byte| !is_in_word(byte))),
        [0x80..=0xff, ..] => (Some(Kind::Foreign), character_length(text, encoding)),
        _ => (Some(Kind::Sign), 1),
    }
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$'
}

/// A literal that is not closed ends with its line.
fn literal_length(text: &[u8], encoding: Option<&'static Encoding>) -> usize {
    let mut length = 1;
    loop {
        match &text[length..] {
            [] | [b'\n', ..] => return length,
            [quote, ..] if *quote == text[0] => return length + 1,
            [b'\\', 0..0x80, ..] => length += 2,
            rest => length += character_length(rest, encoding),
        }
    }
}

/// The bytes of the first character. In GBK and Big5 the second one may look like a backslash.
pub(super) fn character_length(text: &[u8], encoding: Option<&'static Encoding>) -> usize {
    let Some(encoding) = encoding.filter(|_| !text[0].is_ascii()) else { return 1 };
    let longest = if encoding == UTF_8 { 4 } else { 2 };
    let is_whole = |&length: &usize| {
        encoding.decode_without_bom_handling_and_without_replacement(&text[..length]).is_some()
    };
    (1..=text.len().min(longest)).find(is_whole).unwrap_or(1)
}
