//! A program's source files, places in them, and the messages that point there.

use std::path::PathBuf;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(pub u16);

/// Lines and columns count from 1. What a macro expands to has the place of the macro's use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    pub file: FileId,
    pub line: u32,
    pub column: u16,
}

pub struct SourceFile {
    /// As the user would write it. A header of ours has only its name.
    pub path: PathBuf,
    pub text: String,
    pub is_library: bool,
}

/// Every file that was read for a program. The first is the library's prelude, so the default
/// [`Place`] is none of the student's.
#[derive(Default)]
pub struct Sources {
    pub files: Vec<SourceFile>,
}

impl Sources {
    pub fn file(&self, file: FileId) -> &SourceFile {
        &self.files[usize::from(file.0)]
    }

    /// Whether some file includes the one at `path`.
    pub fn is_included(&self, _path: &std::path::Path) -> bool {
        false
    }

    pub fn is_library(&self, place: Place) -> bool {
        self.file(place.file).is_library
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    /// `None` if it is about the whole program.
    pub place: Option<Place>,
    pub sentence: String,
    /// Further lines, such as the candidates of an overloaded function.
    pub notes: Vec<(Option<Place>, String)>,
}

impl Diagnostic {
    pub fn error(place: impl Into<Option<Place>>, sentence: impl Into<String>) -> Diagnostic {
        Diagnostic {
            severity: Severity::Error,
            place: place.into(),
            sentence: sentence.into(),
            notes: Vec::new(),
        }
    }

    pub fn warning(place: impl Into<Option<Place>>, sentence: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..Diagnostic::error(place, sentence) }
    }

    pub fn with_note(
        mut self,
        place: impl Into<Option<Place>>,
        note: impl Into<String>,
    ) -> Diagnostic {
        self.notes.push((place.into(), note.into()));
        self
    }
}
