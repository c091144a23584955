//! Builds a Turbo C or Turbo C++ program with the system's compiler, in a temporary folder.
//!
//! | Module | Job |
//! |---|---|
//! | `source`, `scan` | read the program's files and those that they include, as tokens |
//! | `code`, `rewrite` | find the functions and statements, and rewrite what only Turbo C took |
//! | `prototypes` | declare the library's functions where an `#include` is missing |
//! | `obstacles` | what cannot work outside DOS |
//! | `toolchain`, `cache` | the compiler and its options, and the runtime that it has compiled |
//! | `messages`, `error` | the compiler's messages, as mistakes in the program's own files |

mod cache;
mod code;
mod error;
mod messages;
mod obstacles;
mod prototypes;
mod rewrite;
mod scan;
mod source;
mod toolchain;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

pub(crate) use error::{BuildError, Cause, Language, Mistake, SourceFault};
use source::Sources;
use toolchain::Compiler;

use super::files::FILES;
use crate::text::Encoding;

const EXECUTABLE: &str = if cfg!(windows) { "program.exe" } else { "program" };
const JOINED: &str = "parts.o";
const RUNTIME: &str = "runtime.o";

/// An executable in a temporary folder.
pub(crate) struct Program {
    folder: tempfile::TempDir,
    /// That of its strings; `None` for ASCII and for the IBM PC's own characters.
    pub encoding: Option<&'static encoding_rs::Encoding>,
    /// Lines that cannot work, though the rest of the program may.
    pub warnings: Vec<Mistake>,
}

impl Program {
    pub fn command(&self) -> Command {
        Command::new(self.folder.path().join(EXECUTABLE))
    }

    /// For a program that has been started: a kill then leaves nothing behind. Windows refuses,
    /// and the files go when this is dropped.
    pub fn remove_files(&self) {
        let _ = fs::remove_dir_all(self.folder.path());
    }
}

/// Without a named `encoding`, that of each file is guessed.
pub(crate) fn build(files: &[PathBuf], encoding: Option<Encoding>) -> Result<Program, BuildError> {
    let sources = Sources::read(files, encoding)?;
    let folder = tempfile::Builder::new().prefix("turbo-c-").tempdir()?;
    for (name, text) in FILES {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
        fs::write(path, text)?;
    }
    let job = Job { folder: folder.path(), sources: &sources };
    let compiler = Compiler::find(Language::C)?;
    let (compiled, runtime) = thread::scope(|scope| {
        let runtime = scope.spawn(|| job.prepare_runtime(&compiler));
        (job.compile_in_either_language(&compiler), runtime.join())
    });
    let compiled = compiled?;
    runtime.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
    job.link(compiled.cpp.as_ref().unwrap_or(&compiler), compiled.parts)?;
    Ok(Program { encoding: sources.encoding(), warnings: messages::warnings(&sources), folder })
}

struct Job<'a> {
    folder: &'a Path,
    sources: &'a Sources,
}

/// The program's files in assembly language.
#[derive(Default)]
struct Compiled {
    parts: Vec<String>,
    /// The compiler that has to link them, if any is C++.
    cpp: Option<Compiler>,
}

impl Job<'_> {
    fn prepare_runtime(&self, compiler: &Compiler) -> Result<(), BuildError> {
        let object = self.folder.join(RUNTIME);
        let entry = cache::Entry::of(compiler);
        if entry.as_ref().is_some_and(|entry| entry.load(&object).is_ok()) {
            return Ok(());
        }
        let failure = |printed: &str| BuildError::CompilerFailed(printed.trim().into());
        run(compiler.compile_runtime(self.folder, RUNTIME), failure)?;
        // Without a cache, the next start is only slower.
        let _ = entry.map(|entry| entry.store(&object));
        Ok(())
    }

    /// A file's name is a weak hint of its language, so the other one is tried too. If both fail,
    /// the mistakes are those of the first.
    fn compile_in_either_language(&self, c: &Compiler) -> Result<Compiled, BuildError> {
        let units = self.sources.units.iter();
        let hinted: Vec<Language> = units.map(|&unit| self.sources.all[unit].language()).collect();
        self.compile(c, &hinted).or_else(|error| {
            let other = if hinted.contains(&Language::C) { Language::Cpp } else { Language::C };
            match error {
                BuildError::Mistakes(_) => {
                    self.compile(c, &vec![other; hinted.len()]).or(Err(error))
                }
                _ => Err(error),
            }
        })
    }

    fn compile(&self, c: &Compiler, languages: &[Language]) -> Result<Compiled, BuildError> {
        let mut compiled = Compiled::default();
        let mut written = None;
        for (&unit, &language) in self.sources.units.iter().zip(languages) {
            if written.replace(language) != Some(language) {
                self.write_sources(language)?;
            }
            if language == Language::Cpp && compiled.cpp.is_none() {
                compiled.cpp = Some(Compiler::find(language)?);
            }
            let compiler = compiled.cpp.as_ref().filter(|_| language == Language::Cpp).unwrap_or(c);
            let part = format!("part{unit}.s");
            let command = compiler.compile(self.folder, language, &rewrite::file_name(unit), &part);
            run(command, |printed| messages::from_compiler(printed, self.sources))?;
            toolchain::make_strings_writable(&self.folder.join(&part))?;
            compiled.parts.push(part);
        }
        Ok(compiled)
    }

    fn write_sources(&self, language: Language) -> Result<(), BuildError> {
        let encoding = self.sources.encoding();
        let prototypes =
            format!("TC_BEGIN\n{}TC_END\n", prototypes::of_library_calls(self.sources));
        for (index, source) in self.sources.all.iter().enumerate() {
            let text = rewrite::rewrite(source, language, encoding);
            // An included file gets none, since it may be included in the middle of something.
            let start = if self.sources.units.contains(&index) { &*prototypes } else { "" };
            let path = self.folder.join(rewrite::file_name(index));
            fs::write(path, [start.as_bytes(), &text].concat())?;
        }
        Ok(())
    }

    fn link(&self, compiler: &Compiler, mut parts: Vec<String>) -> Result<(), BuildError> {
        let explain = |printed: &str| messages::from_linker(printed, self.sources);
        if let Some(command) = compiler.join(self.folder, &parts, JOINED) {
            run(command, explain)?;
            parts = vec![JOINED.into()];
        }
        parts.push(RUNTIME.into());
        run(compiler.link(self.folder, &parts, EXECUTABLE), explain)
    }
}

fn run(mut command: Command, explain: impl Fn(&str) -> BuildError) -> Result<(), BuildError> {
    let output = command.output()?;
    let printed = String::from_utf8_lossy(&output.stderr);
    if output.status.success() { Ok(()) } else { Err(explain(&printed)) }
}
