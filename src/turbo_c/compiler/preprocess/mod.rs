//! Includes the headers, and expands the macros.
//!
//! Tokens are pulled one at a time through three steps. `directive` reads the files and obeys the
//! lines that start with `#`, `macros` expands what is left, and [`preprocess`] collects it.

mod condition;
mod directive;
pub mod include;
mod macros;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use directive::OpenFile;
use macros::{Macro, Pending};

use super::token::{Token, TokenKind};
use super::types::Name;
use super::{Dialect, Job, Result, SourceName, lexer};
use crate::language::say;
use crate::turbo_c::library;
use crate::turbo_c::machine::Model;
use crate::turbo_c::source::{Diagnostic, FileId, Place, Sources};

/// Of all the student's files together, with their macros expanded.
const MOST_TOKENS: usize = 1_000_000;
/// The most tokens that are read, skipped or copied for one file. Macros can grow and give none.
const MOST_EFFORT: usize = 5_000_000;

/// Those of Borland C++ 3.1. The date is fixed, so that every run of a program is the same.
const PREDEFINED: &[&str] = &[
    "__TURBOC__=0x410",
    "__BORLANDC__=0x410",
    "__MSDOS__",
    "__CDECL__",
    "__DATE__=\"Jun 10 1992\"",
    "__TIME__=\"03:10:00\"",
];
const PREDEFINED_IN_CPP: &[&str] =
    &["__cplusplus", "__TCPLUSPLUS__=0x310", "__BCPLUSPLUS__=0x310", "__TEMPLATES__"];

pub enum Input<'a> {
    File(&'a SourceName),
    /// One of the library's, by its name.
    Header(&'a str),
}

struct Preprocessor<'a> {
    job: &'a Job,
    dialect: Dialect,
    model: Model,
    sources: &'a mut Sources,
    /// The one that is being read is last.
    open_files: Vec<OpenFile>,
    /// The tokens of each file that has been open.
    lexed: HashMap<FileId, Rc<[Token]>>,
    /// Which file was found for a name, with its brackets, that a file includes.
    found: HashMap<(FileId, String), FileId>,
    /// Where headers are looked for, after the folder of the file that includes them.
    folders: Vec<PathBuf>,
    macros: HashMap<Name, Rc<Macro>>,
    /// What is read before the files go on, from the last to the first.
    pending: Vec<Pending>,
    depth: usize,
    effort: usize,
}

/// The tokens of the library's prelude and then of `input`, with one of the kind `End` last.
pub fn preprocess(
    input: Input,
    job: &Job,
    dialect: Dialect,
    model: Model,
    sources: &mut Sources,
) -> Result<Vec<Token>> {
    let mut preprocessor = Preprocessor {
        job,
        dialect,
        model,
        sources,
        open_files: Vec::new(),
        lexed: HashMap::new(),
        found: HashMap::new(),
        folders: Vec::new(),
        macros: HashMap::new(),
        pending: Vec::new(),
        depth: 0,
        effort: 0,
    };
    preprocessor.start(input)?;
    let tokens = preprocessor.collect()?;
    match tokens.windows(4).find(|it| is_easyx(it)) {
        Some(call) => fail(call[0].place, say::c_easyx_call()),
        None => Ok(tokens),
    }
}

/// EasyX and EGE have a graphics.h too. Their `initgraph` takes the size of the window.
fn is_easyx(tokens: &[Token]) -> bool {
    let is_size = |it: &Token| it.text.parse::<u16>().is_ok_and(|size| size >= 100);
    tokens[0].is("initgraph") && tokens[1].is("(") && is_size(&tokens[2]) && tokens[3].is(",")
}

fn fail<T>(place: impl Into<Option<Place>>, sentence: impl Into<String>) -> Result<T> {
    Err(Diagnostic::error(place, sentence).into())
}

impl Preprocessor<'_> {
    fn start(&mut self, input: Input) -> Result<()> {
        let prelude = self.library_file("prelude.h", library::PRELUDE);
        let file = match input {
            Input::File(name) => self.main_file(name)?,
            Input::Header(name) => match self.our_header(name) {
                Some(file) => file,
                None => return fail(None, say::c_no_header(name)),
            },
        };
        self.define_builtins();
        let model = if self.model == Model::Small { "__SMALL__" } else { "__LARGE__" };
        let of_cpp = if self.dialect == Dialect::Cpp { PREDEFINED_IN_CPP } else { &[] };
        let of_user = self.job.defines.iter().map(String::as_str);
        for option in [PREDEFINED, of_cpp, &[model]].concat().into_iter().chain(of_user) {
            self.define_option(option).or_else(|_| fail(None, say::c_bad_define(option)))?;
        }
        self.open(file)?;
        self.open(prelude)
    }

    /// `NAME` or `NAME=VALUE`.
    fn define_option(&mut self, option: &str) -> Result<()> {
        let (name, value) = option.split_once('=').unwrap_or((option, "1"));
        let tokens = lexer::tokenize(&format!("{name} {value}"), FileId(0), self.dialect)?;
        self.define(&tokens[..tokens.len() - 1], Place::default())
    }

    fn collect(&mut self) -> Result<Vec<Token>> {
        let mut tokens = Vec::new();
        loop {
            let token = self.next_expanded()?;
            self.sources.token_count += usize::from(!self.sources.is_library(token.place));
            match token.kind {
                TokenKind::Stray => return fail(token.place, lexer::complaint(&token)),
                _ if self.sources.token_count > MOST_TOKENS => {
                    return fail(token.place, say::c_too_many_tokens(MOST_TOKENS));
                }
                TokenKind::End => {
                    tokens.push(token);
                    return Ok(tokens);
                }
                _ => tokens.push(token),
            }
        }
    }

    /// A long token counts as several, since it is hashed and copied.
    fn spend(&mut self, tokens: &[Token], place: Place) -> Result<()> {
        self.effort += tokens.iter().map(|it| 1 + it.text.len() / 16).sum::<usize>();
        if self.effort > MOST_EFFORT {
            return fail(place, say::c_too_many_tokens(MOST_TOKENS));
        }
        Ok(())
    }
}
