//! Chooses the catalogue's entry for what goes wrong in a student's own C program.

use std::fmt::{Display, Formatter, Result};
use std::io::ErrorKind;

use crate::language::say;
use crate::turbo_c::borrowed::{BuildError, Cause, Crash, Language, Mistake, SourceFault};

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
