//! Declares the library's functions for a program that has left out an `#include`.
//!
//! Without a prototype, a pointer that a function returns would lose its upper half, and a `float`
//! would not become the `int` that the function takes.

use std::collections::HashSet;

use super::code::Code;
use super::source::Sources;
use crate::turbo_c::borrowed::files::FILES;

/// The prototypes, in C, of the functions that the program calls but does not declare itself.
pub(super) fn of_library_calls(sources: &Sources) -> String {
    let (mut called, mut own) = (HashSet::new(), HashSet::new());
    for source in &sources.all {
        for pair in source.tokens.windows(2) {
            match (source.bytes(&pair[0]), source.bytes(&pair[1])) {
                (b"define", name) => own.insert(name),
                (name, b"(") => called.insert(name),
                _ => false,
            };
        }
        let code = Code::of(source);
        // Old programs declare `char *malloc();` inside a function, too.
        let is_declared_inside = |&name: &usize| {
            let follows_type = code.is_name(name.wrapping_sub(1))
                && !matches!(code.before(name), "return" | "else" | "do");
            let is_listed = matches!(code.before(name), "*" | ",") && code.word(name + 2) == ")";
            code.word(name + 1) == "(" && (follows_type || is_listed)
        };
        let names = code.level(0).chain((0..code.tokens.len()).filter(is_declared_inside));
        own.extend(names.map(|name| code.word(name).as_bytes()));
    }
    let is_missing =
        |name: &str| called.contains(name.as_bytes()) && !own.contains(name.as_bytes());
    let headers = FILES.iter().filter(|(path, _)| path.starts_with("include/"));
    let lines = headers.flat_map(|(_, text)| text.lines());
    let missing = lines.filter(|line| declared_by(line).is_some_and(is_missing));
    missing.map(|line| line.replace("size_t", "__SIZE_TYPE__") + "\n").collect()
}

/// The function that a line of a header declares, unless that needs a type from the header.
fn declared_by(line: &str) -> Option<&str> {
    const NEEDS_HEADER: [&str; 6] = ["struct", "union", "FILE", "div_t", "tc_", "stream"];
    let is_prototype = line.starts_with(char::is_alphabetic) && line.ends_with(");");
    let is_plain = is_prototype && !NEEDS_HEADER.iter().any(|word| line.contains(word));
    line.split_once('(').filter(|_| is_plain)?.0.rsplit([' ', '*']).next()
}
