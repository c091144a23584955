//! The words, numbers and signs of which a source consists.

use super::types::Name;
use crate::turbo_c::source::{FileId, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name or a keyword.
    Word,
    Number,
    /// The text has its quotation marks and its escapes.
    String,
    Character,
    Sign,
    /// What is no token of C. It is an error only if the preprocessor does not drop it.
    Stray,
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
    /// The file in whose encoding it is written. A macro may have come from another than `place`.
    pub spelled_in: FileId,
    /// It names a macro inside that macro's own expansion, and so stays as it is for ever.
    pub is_inert: bool,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        *self.text == *text
    }
}
