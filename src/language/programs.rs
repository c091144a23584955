//! Chooses the catalogue's entry for what goes wrong in a student's own C program.

use std::fmt::{Display, Formatter, Result};

use super::english as say;
use crate::c::{CallError, Crash, Expected};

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
