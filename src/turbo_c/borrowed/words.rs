//! Chooses the catalogue's entry for what goes wrong in a student's own C program.

use std::fmt::{Display, Formatter, Result};
use std::io::ErrorKind;

use crate::language::say;
use crate::turbo_c::borrowed::{
    BuildError, CallError, Cause, Crash, Expected, Language, Mistake, SourceCause, SourceError,
    SourceFault, Token, Wanted,
};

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
                // The full-width forms repeat ASCII at this distance.
                let narrow = u32::from(*sign).checked_sub(0xFEE0).and_then(char::from_u32);
                say::listing_full_width(sign, narrow.unwrap_or(*sign))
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

impl std::error::Error for BuildError {}

impl Display for BuildError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::File { name, fault } => say::source_unusable(name, fault),
            Self::OnlyHeaders => say::source_only_headers().into(),
            Self::NoCompiler(Language::C) => say::no_c_compiler().into(),
            Self::NoCompiler(Language::Cpp) => say::no_cpp_compiler().into(),
            Self::UnusableCompiler { variable, command } => {
                say::compiler_unusable(variable, command)
            }
            Self::Io(error) => say::compiler_cannot_work(error),
            Self::CompilerFailed(messages) => say::compiler_failed(messages),
            Self::Mistakes(all) => {
                all.iter().map(Mistake::to_string).collect::<Vec<_>>().join("\n")
            }
        })
    }
}

impl Display for SourceFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::Io(error) if error.kind() == ErrorKind::NotFound => {
                say::source_not_found().into()
            }
            Self::Io(error) => error.to_string(),
            Self::NotAFile => say::source_not_a_file().into(),
            Self::Empty => say::file_empty().into(),
            Self::Binary => say::source_binary().into(),
            Self::TooLarge { mebibytes } => say::file_too_large(mebibytes),
        })
    }
}

impl Display for Mistake {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let cause = match &self.cause {
            Cause::Compiler(words) => words.clone(),
            Cause::Assembler => say::mistake_assembler().into(),
            Cause::VideoMemory => say::mistake_video_memory().into(),
            Cause::FixedAddress => say::mistake_fixed_address().into(),
            Cause::ForeignCharacter => say::mistake_foreign_character().into(),
            Cause::MissingHeader(name) => say::mistake_missing_header(name),
            Cause::IncludeCycle => say::mistake_include_cycle().into(),
            Cause::NoMain => say::mistake_no_main().into(),
            Cause::Undefined(name) => say::mistake_undefined(name),
            Cause::NeedsDos(name) => say::mistake_needs_dos(name),
            Cause::DefinedTwice(name) => say::mistake_defined_twice(name),
        };
        f.write_str(&match &self.place {
            Some(place) => say::mistake_at(&place.file, place.line, cause, &place.text),
            None => cause,
        })
    }
}
