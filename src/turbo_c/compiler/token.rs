//! The words, numbers and signs of which a source consists.

use super::types::Name;
use crate::turbo_c::source::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name or a keyword.
    Word,
    Number,
    /// The text has its quotation marks and its escapes.
    String,
    Character,
    Sign,
    /// After the last token of a file.
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub text: Name,
    pub place: Place,
    pub starts_line: bool,
    pub follows_space: bool,
}
