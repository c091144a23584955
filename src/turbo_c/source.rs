//! A program's source files, places in them, and the messages that point there.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::code_page::{CodePage, visible};
use crate::language::say;
use crate::text::Encoding;

/// How many characters of a line are shown on each side of a place.
const CONTEXT: usize = 70;
const LONGEST_SENTENCE: usize = 500;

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
    /// With `\n` alone between its lines.
    pub text: String,
    pub is_library: bool,
    /// `None` for plain ASCII, which fits them all.
    pub code_page: Option<CodePage>,
    /// The same for every path that leads to this file on the disk.
    pub identity: Option<PathBuf>,
    /// Another file includes it.
    pub is_included: bool,
}

impl SourceFile {
    pub fn from_text(path: impl Into<PathBuf>, text: &str) -> SourceFile {
        // DOS reads a text file up to the first Ctrl+Z.
        let text = text.split('\u{1a}').next().unwrap_or_default();
        SourceFile {
            path: path.into(),
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            is_library: false,
            code_page: (!text.is_ascii()).then_some(CodePage::UTF_8),
            identity: None,
            is_included: false,
        }
    }

    pub fn from_bytes(path: &Path, bytes: &[u8], named: Option<Encoding>) -> SourceFile {
        let (text, code_page) = CodePage::read_source(bytes, named);
        let code_page = (named.is_some() || !text.is_ascii()).then_some(code_page);
        SourceFile { code_page, ..SourceFile::from_text(path, &text) }
    }

    /// A line as it can be shown: with its tabs, and nothing else that steers a terminal.
    pub fn line(&self, number: u32) -> Option<String> {
        let line = self.text.lines().nth((number as usize).checked_sub(1)?)?;
        Some(line.chars().map(visible).collect())
    }
}

/// Every file that was read for a program. The first is the library's prelude, so the default
/// [`Place`] is none of the student's.
#[derive(Default)]
pub struct Sources {
    pub files: Vec<SourceFile>,
    /// How many tokens the student's files have given so far, with their macros expanded.
    pub token_count: usize,
    pub code_page_of_input: Option<CodePage>,
}

impl Sources {
    pub fn file(&self, file: FileId) -> &SourceFile {
        &self.files[usize::from(file.0)]
    }

    /// Whether some file includes the one at `path`.
    pub fn is_included(&self, path: &Path) -> bool {
        let identity = path.canonicalize().ok();
        identity.is_some() && self.files.iter().any(|it| it.is_included && it.identity == identity)
    }

    /// That of the first file which is more than ASCII. A Chinese one or UTF-8 goes before the PC's
    /// own, for which a file with very few Chinese characters may have been taken.
    pub fn code_page(&self) -> CodePage {
        let pages = self.files.iter().filter(|it| !it.is_library).filter_map(|it| it.code_page);
        let best = pages.min_by_key(|&it| it == CodePage::PC);
        best.or(self.code_page_of_input).unwrap_or(CodePage::PC)
    }

    /// What the program means by these bytes.
    pub fn text_of(&self, bytes: &[u8]) -> String {
        self.code_page().decode(bytes)
    }

    pub fn bytes_of(&self, text: &str) -> Vec<u8> {
        self.code_page().encode(text)
    }

    /// The message with its line of source and its notes. No line break follows the last line.
    pub fn render(&self, diagnostic: &Diagnostic) -> String {
        let Diagnostic { severity, place, sentence, notes } = diagnostic;
        let first = match severity {
            Severity::Error => say::source_error(sentence),
            Severity::Warning => say::source_warning(sentence),
        };
        let notes = notes.iter().map(|(place, note)| self.point(*place, &say::source_note(note)));
        [self.point(*place, &first)].into_iter().chain(notes).collect::<Vec<_>>().join("\n")
    }

    /// Writes the message to the terminal.
    pub fn report(&self, diagnostic: &Diagnostic) {
        let _ = writeln!(io::stderr(), "{}", self.render(diagnostic).trim_end());
    }

    /// The message's first line, which has its place and its sentence.
    pub fn headline(&self, diagnostic: &Diagnostic) -> String {
        self.render(diagnostic).lines().next().unwrap_or_default().to_owned()
    }

    fn point(&self, place: Option<Place>, words: &str) -> String {
        let shown = |text: &str| text.chars().take(LONGEST_SENTENCE).map(visible).collect();
        let words: String = shown(words);
        let file = place.and_then(|it| self.files.get(usize::from(it.file.0)));
        let (Some(Place { line, column, .. }), Some(file)) = (place, file) else { return words };
        let path: String = shown(&file.path.to_string_lossy());
        match file.line(line) {
            _ if file.is_library => format!("<{path}>: {words}"),
            Some(text) => format!("{path}:{line}:{column}: {words}\n{}", marked(&text, column)),
            None => format!("{path}:{line}:{column}: {words}"),
        }
    }

    pub fn is_library(&self, place: Place) -> bool {
        self.file(place.file).is_library
    }
}

/// The part of `line` around `column`, and below it a mark.
fn marked(line: &str, column: u16) -> String {
    let letters: Vec<char> = line.trim_end().chars().collect();
    let at = usize::from(column).saturating_sub(1).min(letters.len());
    let (start, end) = (at.saturating_sub(CONTEXT), letters.len().min(at + CONTEXT));
    let part = |letters: &[char]| String::from_iter(letters).replace('\t', "    ");
    let dots = |is_cut: bool| if is_cut { "..." } else { "" };
    let before = format!("    {}{}", dots(start > 0), part(&letters[start..at]));
    let width = before.chars().map(|it| 1 + usize::from(takes_two_cells(it))).sum();
    format!("{before}{}{}\n{:width$}^", part(&letters[at..end]), dots(end < letters.len()), "")
}

/// In a terminal: the characters and the full-width signs of China, Japan and Korea.
fn takes_two_cells(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0x2e80..=0xa4cf | 0xac00..=0xd7a3 | 0xf900..=0xfaff | 0xfe30..=0xfe6f | 0xff01..=0xff60
            | 0xffe0..=0xffe6 | 0x1f300..=0x1faff | 0x20000..=0x3ffff
    )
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
