//! Why a file of C calls cannot be drawn. The sentences are in `language/`.

use crate::turbo_c::borrowed::call::CallError;

/// What is wrong with a file, and where.
#[derive(Debug)]
pub(crate) struct SourceError {
    pub line: LineNumber,
    pub cause: SourceCause,
}

/// Counted from 1.
pub(super) type LineNumber = u32;

#[derive(Debug)]
pub(crate) enum SourceCause {
    Directive,
    FullWidthSign(char),
    OpenComment,
    OpenString,
    BadNumber(String),
    Overflow(i64),
    DivisionByZero,
    TooDeep,
    NoCall(String),
    NoConstant(String),
    /// What was wanted, and what was found instead.
    Unexpected(Wanted, Option<Token>),
    /// The function's name, and what is wrong with the call.
    Call(String, CallError),
}

#[derive(Debug)]
pub(crate) enum Wanted {
    Call,
    Number,
    Sign(char),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Token {
    Name(String),
    Number(i64),
    Text(String),
    Sign(char),
}
