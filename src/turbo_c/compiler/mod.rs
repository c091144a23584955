//! A compiler for the C and C++ of Borland C++ 3.1.
//!
//! | Stage | Makes |
//! |---|---|
//! | `lexer`, `preprocess` | tokens, with the headers included and the macros expanded |
//! | `parser` | one typed `tree` for all the files |
//! | `generate` | the machine's bytecode |

mod generate;
pub mod lexer;
mod literal;
mod parser;
mod preprocess;
pub mod token;
mod tree;
pub mod types;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use generate::{Linker, generate, missing_functions};
pub use lexer::tokenize;
use parser::Parser;
pub use parser::{is_cpp_keyword, is_keyword};
pub use preprocess::include::{MOST_FILES, is_borlands, library_header, read_bytes};
use preprocess::{Input, preprocess};
use token::Token;
use tree::Tree;
use types::{Classes, Name};

use super::library;
use super::machine::memory::DATA_SEGMENT;
use super::machine::{Model, Program};
use super::project::Folder;
use super::source::{Diagnostic, Sources};
use crate::language::{Language, say};
use crate::text::Encoding;

type Result<T> = std::result::Result<T, Box<Diagnostic>>;

/// The stages recurse as deeply as the source is nested. Their limits fit a stack of this size.
const STACK_SIZE: usize = 256 << 20;
/// A program with more instructions than this would not have fitted the 64 KiB of the small model.
const MOST_SMALL_INSTRUCTIONS: usize = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
}

/// What to compile.
#[derive(Clone, Default)]
pub struct Job {
    pub files: Vec<SourceName>,
    /// Where headers are looked for, after the folder of the file that includes them.
    pub include_folders: Vec<PathBuf>,
    /// A header that is found nowhere else is looked for all through these.
    pub searched_folders: Vec<Arc<Folder>>,
    /// No file outside this folder is read, since a message about it would show its text.
    pub confined_to: Option<PathBuf>,
    /// Each is `NAME` or `NAME=VALUE`.
    pub defines: Vec<String>,
    pub encoding: Option<Encoding>,
    /// Without one, the small model is taken if the program fits it.
    pub model: Option<Model>,
}

#[derive(Clone)]
pub struct SourceName {
    pub path: PathBuf,
    /// The text, for a source that is not on the disk.
    pub text: Option<String>,
}

pub struct Compiled {
    pub program: Program,
    pub warnings: Vec<Diagnostic>,
}

/// Why a program does not build.
pub struct Refused {
    pub sources: Sources,
    pub error: Diagnostic,
}

pub fn compile(job: &Job) -> std::result::Result<Compiled, Box<Refused>> {
    let language = Language::current();
    let work = || language.speak(|| in_some_dialect(job));
    let refusal = |sentence: String| {
        Err(Refused { sources: Sources::default(), error: Diagnostic::error(None, sentence) }
            .into())
    };
    std::thread::scope(|scope| {
        match std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work) {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(cause) => refusal(cause.to_string()),
        }
    })
}

/// Turbo C++ could be set to take every file as C++, or as C. So what does not compile in the
/// language of its name is tried in the other.
fn in_some_dialect(job: &Job) -> std::result::Result<Compiled, Box<Refused>> {
    in_some_model(job, false).or_else(|refused| in_some_model(job, true).map_err(|_| refused))
}

fn in_some_model(job: &Job, swaps_dialects: bool) -> std::result::Result<Compiled, Box<Refused>> {
    let small = match build(job, job.model.unwrap_or(Model::Small), swaps_dialects) {
        // A source that asks for the model may refuse the small one with `#error`.
        Err(refused) if job.model.is_none() && asks_for_model(&refused.sources) => {
            return build(job, Model::Large, swaps_dialects).ok().flatten().ok_or(refused);
        }
        built => built?,
    };
    let fits = |it: &Compiled| {
        job.model.is_some()
            || job.files.len() == 1
            || it.program.code.len() <= MOST_SMALL_INSTRUCTIONS
    };
    let compiled = match small.filter(fits) {
        None if job.model.is_none() => build(job, Model::Large, swaps_dialects)?,
        small => small,
    };
    compiled.ok_or_else(|| {
        Refused {
            sources: Sources::default(),
            error: Diagnostic::error(None, say::c_too_much_data()),
        }
        .into()
    })
}

fn asks_for_model(sources: &Sources) -> bool {
    let mut own = sources.files.iter().filter(|it| !it.is_library);
    own.any(|it| it.text.contains("__SMALL__") || it.text.contains("__LARGE__"))
}

/// `None` if the program's data does not fit the model.
fn build(
    job: &Job,
    model: Model,
    swaps_dialects: bool,
) -> std::result::Result<Option<Compiled>, Box<Refused>> {
    let mut program = Program {
        model,
        sources: Sources::default(),
        classes: Classes::default(),
        code: Vec::new(),
        statements: Vec::new(),
        places: Vec::new(),
        subjects: HashMap::new(),
        extents: HashMap::new(),
        switches: Vec::new(),
        functions: Vec::new(),
        call_of_main: 0,
        globals: Vec::new(),
        data: Vec::new(),
        end_of_near_data: 0,
        stack_segment: DATA_SEGMENT,
        first_free_segment: 0,
    };
    let built = parse(job, model, swaps_dialects, &mut program.sources).and_then(|tree| {
        let mut linker = Linker::new(&tree)?;
        let fits = linker.place_globals(&mut program)?;
        fits.then(|| generate(&linker, &mut program)).transpose()?;
        Ok(fits.then_some(tree))
    });
    match built {
        Ok(tree) => Ok(tree.map(|Tree { classes, warnings, .. }| Compiled {
            program: Program { classes, ..program },
            warnings,
        })),
        Err(error) => Err(Refused { sources: program.sources, error: *error }.into()),
    }
}

fn parse(job: &Job, model: Model, swaps_dialects: bool, sources: &mut Sources) -> Result<Tree> {
    let mut files: Vec<(Vec<Token>, Dialect, &SourceName)> = Vec::new();
    let mut named = HashSet::new();
    // A file that is named twice is taken once.
    let mut is_new = |path: &PathBuf| named.insert(path.canonicalize().unwrap_or(path.clone()));
    for file in job.files.iter().filter(|file| is_new(&file.path)) {
        let is_cpp = file
            .path
            .extension()
            .is_some_and(|it| ["cpp", "cc", "cxx"].iter().any(|cpp| it.eq_ignore_ascii_case(cpp)));
        let dialect = if is_cpp == swaps_dialects { Dialect::C } else { Dialect::Cpp };
        files.push((preprocess(Input::File(file), job, dialect, model, sources)?, dialect, file));
    }
    // A file that another includes is not compiled a second time.
    files.retain(|(.., file)| !sources.is_included(&file.path));
    let mut parser = Parser::new(model);
    for (tokens, dialect, _) in files {
        parser.file(tokens, dialect, &[Name::from("__finish")], sources)?;
    }
    // The library's functions in C may call each other, also from header to header.
    let mut done: Vec<&str> = Vec::new();
    loop {
        let missing = missing_functions(parser.tree());
        let Some(header) = missing
            .iter()
            .filter_map(|name| library::header_of(name))
            .find(|it| !done.contains(it))
        else {
            break;
        };
        let tokens =
            preprocess(Input::Header(header), &Job::default(), Dialect::C, model, sources)?;
        parser.file(tokens, Dialect::C, &missing, sources)?;
        done.push(header);
    }
    Ok(parser.finish())
}

/// The known name that `name` is most likely a slip for.
fn nearest_name<'a>(name: &str, known: impl Iterator<Item = &'a Name>) -> Option<&'a Name> {
    const LONGEST_NAME: usize = 64;
    let candidates = known.filter(|it| {
        name.len() <= LONGEST_NAME
            && it.len().abs_diff(name.len()) <= 2
            && !it.starts_with("__")
            && ***it != *name
    });
    let distance = |other: &str| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase());
    candidates
        .map(|it| (distance(it), it))
        .filter(|&(distance, _)| distance <= name.len() / 3)
        .min()
        .map(|it| it.1)
}
