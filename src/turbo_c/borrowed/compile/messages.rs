//! Turns what the compiler and the linker print into mistakes in the program's own files.

use super::code::Code;
use super::error::{BuildError, Cause, Mistake, Place};
use super::obstacles;
use super::scan::Kind;
use super::source::{Source, Sources};
use crate::text::printable;

/// The prefix that the headers give to names that the system's library has taken.
const PREFIX: &str = "tc_";

/// Enough mistakes to go on with.
const MOST: usize = 20;

pub(super) fn warnings(sources: &Sources) -> Vec<Mistake> {
    let all = sources.all.iter().flat_map(|source| {
        let found = obstacles::find(source).filter(|(_, cause)| !Cause::MARKED.contains(cause));
        found.map(|(token, cause)| Mistake { place: Some(source.place(token.line)), cause })
    });
    all.take(MOST).collect()
}

pub(super) fn from_compiler(printed: &str, sources: &Sources) -> BuildError {
    let mut mistakes = Vec::new();
    // An error inside a library's header is shown at the line that includes the header.
    let mut including = None;
    for line in printed.lines() {
        let included = line.trim_start().trim_start_matches("In file included ");
        including = included.strip_prefix("from ").and_then(|it| place(it, sources)).or(including);
        mistakes.extend(mistake(line, sources, &including));
    }
    // The compiler's own errors about the same lines would only confuse.
    let is_marked = |mistake: &Mistake| Cause::MARKED.contains(&mistake.cause);
    let any_marked = mistakes.iter().any(is_marked);
    listed(mistakes.into_iter().filter(|it| is_marked(it) || !any_marked), printed)
}

/// Reads the `file:line` that `text` starts with, if the file is the program's own.
fn place(text: &str, sources: &Sources) -> Option<Place> {
    sources.all.iter().find_map(|source| {
        let rest = text.strip_prefix(&source.name)?.strip_prefix(':')?;
        Some(source.place(rest.split([':', ',']).next()?.parse().ok()?))
    })
}

/// Reads `file:line:column: error: words`.
fn mistake(line: &str, sources: &Sources, including: &Option<Place>) -> Option<Mistake> {
    let place = place(line, sources);
    // The notes that help are those that point to a declaration of the student's.
    let is_helpful = place.is_some() && (line.contains("previous") || line.ends_with(" here"));
    let note = || line.rfind(": note: ").filter(|_| is_helpful);
    let start = line.find(": error: ").or(line.find(": fatal error: ")).or_else(note)?;
    let words = without_prefix(line[start + 2..].trim_start_matches("fatal "));
    let missing = words.strip_suffix(": No such file or directory");
    let missing = missing.or(words.strip_suffix(" file not found"));
    let cause = if let Some(cause) = Cause::MARKED.iter().find(|it| words.ends_with(&it.mark())) {
        cause.clone()
    } else if let Some(name) = missing.filter(|_| place.is_some()) {
        Cause::MissingHeader(printable(name.trim_start_matches("error: ").trim_matches('\'')))
    } else if words.contains("#include") && words.contains(" nested ") {
        Cause::IncludeCycle
    } else {
        Cause::Compiler(printable(&words))
    };
    Some(Mistake { place: place.or_else(|| including.clone()), cause })
}

pub(super) fn from_linker(printed: &str, sources: &Sources) -> BuildError {
    let mistakes = printed.lines().filter_map(|line| {
        // GNU's linker, LLVM's and Apple's each have their own words.
        let after = |phrases: &[&str]| phrases.iter().find_map(|it| Some(line.split_once(it)?.1));
        let apple = line.trim().strip_suffix(", referenced from:");
        let undefined = after(&["undefined reference to ", "undefined symbol: "]).or(apple);
        if let Some(name) = undefined.map(symbol) {
            let place = sources.all.iter().find_map(|source| last_use(source, &name));
            let cause = match name.trim_start_matches('_') {
                "main" => Cause::NoMain,
                "absread" | "abswrite" | "biosdisk" | "bioscom" | "biosprint" | "bios_disk"
                | "bios_equiplist" | "keep" => Cause::NeedsDos(name),
                _ => Cause::Undefined(name),
            };
            return Some(Mistake { place: place.filter(|_| cause != Cause::NoMain), cause });
        }
        let twice = after(&["multiple definition of ", "duplicate symbol: ", "duplicate symbol "]);
        let name = symbol(twice?);
        let place = sources.all.iter().rev().find_map(|source| definition(source, &name));
        Some(Mistake { place, cause: Cause::DefinedTwice(name) })
    });
    listed(mistakes, printed)
}

/// The name that a linker's quotation starts with.
fn symbol(quoted: &str) -> String {
    let name = quoted.strip_prefix("\"_").or(quoted.strip_prefix("'_")).unwrap_or(quoted);
    let name = name.trim_start_matches(['`', '\'', '"']).split(['\'', '"', '(']).next();
    printable(&without_prefix(name.unwrap_or_default()))
}

/// The last mention is more likely a call than a prototype.
fn last_use(source: &Source, name: &str) -> Option<Place> {
    let name = name.rsplit(':').next()?.as_bytes();
    let mut words = source.tokens.iter().filter(|token| token.kind == Kind::Word);
    words.rfind(|token| source.bytes(token) == name).map(|token| source.place(token.line))
}

fn definition(source: &Source, name: &str) -> Option<Place> {
    let code = Code::of(source);
    let index = code.level(0).filter(|&index| code.word(index) == name).last()?;
    Some(source.place(code.tokens[index].line))
}

fn without_prefix(text: &str) -> String {
    let words = text.split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.map(|word| word.strip_prefix(PREFIX).unwrap_or(word)).collect()
}

fn listed(mistakes: impl Iterator<Item = Mistake>, printed: &str) -> BuildError {
    let mut list = Vec::new();
    for mistake in mistakes {
        if list.len() < MOST && !list.contains(&mistake) {
            list.push(mistake);
        }
    }
    if list.iter().all(|it| it.place.is_none() && matches!(it.cause, Cause::Compiler(_))) {
        return BuildError::CompilerFailed(printed.trim().into());
    }
    BuildError::Mistakes(list)
}
