//! Chooses the catalogue's entry for what goes wrong in a student's own C program.

use std::fmt::{Display, Formatter, Result};

use super::say;
use crate::storage::record::narrow;
use crate::turbo_c::{CallError, Crash, Expected, SourceCause, SourceError, Token, Wanted};

impl Display for CallError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::NoSuchFunction => say::no_such_drawing_function().into(),
            Self::NeedsProgram => say::call_needs_program().into(),
            Self::TooManyArguments { wanted, given } => say::too_many_arguments(wanted, given),
            Self::Argument { place, expected } => match expected {
                Expected::Present => say::argument_missing(place),
                Expected::Number => say::argument_not_number(place),
                Expected::Text => say::argument_not_text(place),
                Expected::Array => say::argument_not_array(place),
                Expected::Color { found } => say::argument_not_colour(place, found),
                Expected::InRange { least, most: i32::MAX, .. } => {
                    say::argument_too_small(place, least)
                }
                Expected::InRange { found, least, most } => {
                    say::argument_out_of_range(place, found, least, most)
                }
                Expected::EightBytes => say::argument_not_eight_bytes(place),
                Expected::Points { count, found } => {
                    say::too_few_coordinates(count, 2 * count, found)
                }
            },
        })
    }
}

impl Display for Crash {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            Self::BadAddress => say::crash_bad_address(),
            Self::DivisionByZero => say::crash_division(),
            Self::Aborted => say::crash_aborted(),
            Self::Garbled => say::crash_garbled(),
            Self::Other(status) => return f.write_str(&say::crash_other(status)),
        })
    }
}

impl std::error::Error for SourceError {}

impl Display for SourceError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let short = |name: &str| format!("{name:.40}");
        let cause = match &self.cause {
            SourceCause::Directive => say::listing_only_include().into(),
            SourceCause::FullWidthSign(sign) => {
                say::listing_full_width(sign, narrow(&sign.to_string()))
            }
            SourceCause::OpenComment => say::listing_open_comment().into(),
            SourceCause::OpenString => say::listing_open_string().into(),
            SourceCause::BadNumber(word) => say::listing_bad_number(short(word)),
            SourceCause::Overflow(value) => say::listing_overflow(value),
            SourceCause::DivisionByZero => say::listing_division_by_zero().into(),
            SourceCause::TooDeep => say::listing_too_deep().into(),
            SourceCause::NoCall(name) => say::listing_no_call(short(name)),
            SourceCause::NoConstant(name) => say::listing_no_constant(short(name)),
            SourceCause::Call(name, cause) => format!("{}: {cause}", short(name)),
            SourceCause::Unexpected(wanted, found) => {
                let wanted = match wanted {
                    Wanted::Call => say::a_call().into(),
                    Wanted::Number => say::a_number().into(),
                    Wanted::Sign(sign) => format!("'{sign}'"),
                };
                let found = match found {
                    None => say::the_end_of_the_file().into(),
                    Some(Token::Name(name)) => format!("'{}'", short(name)),
                    Some(Token::Number(number)) => number.to_string(),
                    Some(Token::Text(_)) => say::a_string().into(),
                    Some(Token::Sign(sign)) => format!("{sign:?}"),
                };
                say::listing_expected(wanted, found)
            }
        };
        f.write_str(&say::listing_error(self.line, cause))
    }
}
