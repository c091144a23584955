//! Why a program cannot be built.

use std::io;

#[derive(Debug)]
pub(crate) enum BuildError {
    File {
        name: String,
        fault: SourceFault,
    },
    OnlyHeaders,
    NoCompiler(Language),
    /// The compiler that `$CC` or `$CXX` names does not start, or is neither GCC nor Clang.
    UnusableCompiler {
        variable: &'static str,
        command: String,
    },
    /// The temporary folder cannot be written, or the compiler cannot be started in it.
    Io(io::Error),
    /// The compiler failed for a reason that is not in the program. These are its own words.
    CompilerFailed(String),
    Mistakes(Vec<Mistake>),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
}

/// What is wrong with a whole file.
#[derive(Debug)]
pub(crate) enum SourceFault {
    Io(io::Error),
    NotAFile,
    Empty,
    Binary,
    TooLarge { mebibytes: u64 },
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub place: Option<Place>,
    pub cause: Cause,
}

/// A line of one of the program's own files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub file: String,
    pub line: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// An error or a note, in the compiler's words.
    Compiler(String),
    Assembler,
    VideoMemory,
    FixedAddress,
    ForeignCharacter,
    MissingHeader(String),
    IncludeCycle,
    NoMain,
    Undefined(String),
    /// A function of Turbo C's library that works on a real PC only.
    NeedsDos(String),
    DefinedTwice(String),
}

impl Cause {
    /// The obstacles that stop a build. The rewriting leaves a mark for the compiler to report,
    /// since only the compiler knows which lines an `#if` leaves out.
    pub(super) const MARKED: [Cause; 2] = [Self::Assembler, Self::ForeignCharacter];

    pub(super) fn mark(&self) -> String {
        format!("TurboC{self:?}")
    }
}
