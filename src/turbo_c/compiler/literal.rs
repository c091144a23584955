//! The values of numbers, characters and strings.

use super::Result;
use super::token::Token;
use super::types::{Integer, Real};
use crate::turbo_c::source::Sources;

pub enum Number {
    Integer(i64, Integer),
    Real(f64, Real),
}

pub fn number(_token: &Token) -> Result<Number> {
    unimplemented!()
}

/// The bytes between the quotation marks, in the encoding of the token's file.
pub fn bytes(_token: &Token, _sources: &Sources) -> Result<Vec<u8>> {
    unimplemented!()
}
