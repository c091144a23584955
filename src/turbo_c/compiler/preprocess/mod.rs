//! Includes the headers, and expands the macros.

use super::token::Token;
use super::{Dialect, Job, Result, SourceName};
use crate::turbo_c::machine::Model;
use crate::turbo_c::source::Sources;

pub enum Input<'a> {
    File(&'a SourceName),
    /// One of the library's, by its name.
    Header(&'a str),
}

/// The tokens of the library's prelude and then of `input`, with one of the kind `End` last.
pub fn preprocess(
    _input: Input,
    _job: &Job,
    _dialect: Dialect,
    _model: Model,
    _sources: &mut Sources,
) -> Result<Vec<Token>> {
    unimplemented!()
}
