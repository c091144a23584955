//! Rewrites Turbo C's dialect as today's compilers take it. Every line keeps its number.

use std::collections::HashMap;
use std::fmt::Write;
use std::ops::Range;

use encoding_rs::Encoding;

use super::code::{Code, Function};
use super::error::{Cause, Language};
use super::obstacles;
use super::scan::{Kind, Token, character_length};
use super::source::{Included, Source};

const NUMBER_TYPES: [&str; 8] =
    ["char", "short", "int", "long", "float", "double", "signed", "unsigned"];

/// What takes the place of tokens, by their offsets in the source.
#[derive(Default)]
struct Edits {
    inserted: HashMap<usize, String>,
    replaced: HashMap<usize, String>,
}

impl Edits {
    fn insert_before(&mut self, token: &Token, text: &str) {
        let _ = write!(self.inserted.entry(token.span.start).or_default(), " {text} ");
    }

    fn replace(&mut self, token: &Token, text: &str) {
        self.replaced.insert(token.span.start, text.into());
    }
}

/// What the rewritten copy of a program's file is called.
pub(super) fn file_name(index: usize) -> String {
    format!("source{index}.c")
}

/// `encoding` is that of the whole program's strings.
pub(super) fn rewrite(
    source: &Source,
    language: Language,
    encoding: Option<&'static Encoding>,
) -> Vec<u8> {
    let mut edits = Edits::default();
    let code = Code::of(source);
    let functions = code.functions();
    // The prototypes come first, since they must stand in front of a type that is added.
    declare_before_use(&code, &functions, &mut edits);
    mend_main(&code, &functions, language, &mut edits);
    mend_phrases(&code, language, &mut edits);
    if language == Language::Cpp {
        widen_loop_variables(&code, &mut edits);
        let untyped = functions.iter().filter(|it| it.start == it.name);
        for function in untyped.filter(|it| code.word(it.name) != "main") {
            edits.insert_before(code.tokens[function.name], "int");
        }
    }
    for (token, cause) in obstacles::find(source).filter(|(_, it)| Cause::MARKED.contains(it)) {
        edits.insert_before(token, &format!(r#"_Pragma("GCC error \"{}\"")"#, cause.mark()));
    }

    let mut text = format!("#line 1 \"{}\"\n", escape(source.name.as_bytes())).into_bytes();
    let mut copied = 0;
    for token in &source.tokens {
        text.extend(&source.text[copied..token.span.start]);
        copied = token.span.end;
        text.extend(edits.inserted.remove(&token.span.start).unwrap_or_default().bytes());
        let replaced = edits.replaced.remove(&token.span.start);
        text.extend(replaced.unwrap_or_else(|| in_ascii(source, token, encoding)).bytes());
    }
    text.extend(b"\n\n");
    text
}

/// A token as the compiler is to see it, whatever encoding the compiler expects.
fn in_ascii(source: &Source, token: &Token, encoding: Option<&'static Encoding>) -> String {
    let mut bytes = source.bytes(token);
    match token.kind {
        Kind::Comment if bytes.starts_with(b"//") => String::new(),
        Kind::Comment => {
            let lines = "\n".repeat(bytes.iter().filter(|&&byte| byte == b'\n').count());
            format!("/* {lines}{}", if bytes.ends_with(b"*/") { "*/" } else { "" })
        }
        Kind::Header => match &source.includes[&token.span.start] {
            Included::Source(index) => format!("\"{}\"", file_name(*index)),
            Included::Library(name) => format!("<{name}>"),
        },
        Kind::Foreign => " ".into(),
        _ if bytes.is_ascii() => String::from_utf8_lossy(bytes).into_owned(),
        _ => {
            let mut text = String::new();
            while !bytes.is_empty() {
                let is_escape = matches!(bytes, [b'\\', 0..0x80, ..]);
                let length = if is_escape { 2 } else { character_length(bytes, source.encoding) };
                let character;
                (character, bytes) = bytes.split_at(length);
                text += &match encoding.filter(|&it| source.encoding.is_some_and(|own| own != it)) {
                    // A backslash before a character beyond ASCII means nothing.
                    _ if character == b"\\" => String::new(),
                    _ if character.is_ascii() => String::from_utf8_lossy(character).into_owned(),
                    Some(other) => escape(&other.encode(&source.decode(character)).0),
                    None => escape(character),
                };
            }
            text
        }
    }
}

fn escape(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("\\{byte:03o}")).collect()
}

/// Makes `main` return an `int`, which is 0 unless the program gives another.
fn mend_main(code: &Code, functions: &[Function], language: Language, edits: &mut Edits) {
    let is_main = |name: usize| code.word(name) == "main" && code.before(name) != ":";
    for name in code.level(0).filter(|&name| is_main(name) && code.word(name + 1) == "(") {
        let is_type = |&index: &usize| code.is_name(index);
        let start = (0..name).rev().take_while(is_type).last().unwrap_or(name);
        if matches!(code.before(start), "" | ";" | "}") {
            (start..name).for_each(|index| edits.replace(code.tokens[index], ""));
            let linkage = if language == Language::Cpp { "extern \"C\"" } else { "" };
            edits.insert_before(code.tokens[name], &format!("{linkage} int"));
        }
    }
    for main in functions.iter().filter(|function| is_main(function.name)) {
        let (open, close) = main.body;
        for index in open..close {
            if code.word(index) == "return" && code.word(index + 1) == ";" {
                edits.replace(code.tokens[index], "return 0");
            }
        }
        edits.insert_before(code.tokens[close], "return 0;");
    }
}

/// Mends what takes only a few tokens to recognise.
fn mend_phrases(code: &Code, language: Language, edits: &mut Edits) {
    let has_own_exit = code.level(0).any(|index| code.word(index) == "exit");
    for index in 0..code.tokens.len() {
        let is = |phrase: &[&str]| (index..).zip(phrase).all(|(at, word)| code.word(at) == *word);
        let mut remove =
            |range: Range<usize>| range.for_each(|at| edits.replace(code.tokens[at], ""));
        // Our streams are outside any namespace, even if they were included as `<iostream>`.
        if is(&["using", "namespace", "std"]) || is(&["std", ":", ":"]) {
            remove(index..index + 3);
        } else if is(&["("]) && language == Language::C {
            // A prototype could leave out every bound, as in `int board[][]`.
            let Some(close) = code.partner(index).filter(|&it| code.word(it + 1) == ";") else {
                continue;
            };
            let is_unbounded =
                |at: usize| ["[", "]", "[", "]"] == [0, 1, 2, 3].map(|step| code.word(at + step));
            if code.level(index + 1).any(is_unbounded) {
                remove(index + 1..close);
            }
        } else if is(&["exit", "(", ")", ";"])
            && code.is_in_expression(index)
            && !has_own_exit
            && !matches!(code.before(index), "." | ">")
        {
            edits.replace(code.tokens[index + 1], "(0");
        }
    }
}

/// Gives a prototype to each function that is called above its first declaration.
fn declare_before_use(code: &Code, functions: &[Function], edits: &mut Edits) {
    let mut first_mention = HashMap::new();
    for index in (0..code.tokens.len()).filter(|&index| code.is_name(index)) {
        first_mention.entry(code.word(index)).or_insert(index);
    }
    for function in functions.iter().filter(|it| !matches!(code.before(it.name), ":" | "~")) {
        let name = code.word(function.name);
        let used = first_mention[name];
        let caller = &functions[functions.partition_point(|it| it.body.1 < used)];
        if used < caller.body.0 || !code.is_in_expression(used) || name == "main" {
            continue;
        }
        // A type that the file has not defined yet cannot be named there.
        let is_known = |index: usize| {
            let word = code.word(index);
            let is_type = code.is_name(index)
                && (code.is_name(index + 1) || matches!(code.word(index + 1), "*" | "&"));
            let is_keyword = NUMBER_TYPES.contains(&word)
                || matches!(word, "void" | "const" | "static" | "far" | "FILE");
            !is_type || is_keyword || first_mention[word] < caller.start
        };
        let parameters = function.parameters.clone();
        let is_old_style = parameters.end + 1 < function.body.0
            || parameters.clone().step_by(2).all(|it| matches!(code.word(it + 1), "," | ")"));
        let is_usable = !is_old_style
            && parameters.clone().all(|index| is_known(index) && code.word(index) != "=");
        if (function.start..function.name).all(is_known) {
            let result = code.text(function.start..function.name);
            let result = if result.is_empty() { "int" } else { &result };
            let parameters = if is_usable { code.text(parameters) } else { String::new() };
            let prototype = format!("{result} {name}({parameters});");
            edits.insert_before(code.tokens[caller.start], &prototype);
        }
    }
}

/// In Turbo C++, the `i` of `for (int i = 0; ...)` lives on after the loop. Where a program
/// relies on that, the declaration moves in front of the statement.
fn widen_loop_variables(code: &Code, edits: &mut Edits) {
    let is_type = |index: usize| NUMBER_TYPES.contains(&code.word(index));
    for keyword in (0..code.tokens.len()).filter(|&index| code.word(index) == "for") {
        let types = keyword + 2;
        let first = (types..).find(|&index| !is_type(index)).unwrap_or(types);
        if first == types || !code.is_name(first) {
            continue;
        }
        let declarators = code.level(first).take_while(|&index| code.word(index) != ";");
        let names: Vec<usize> =
            declarators.filter(|&it| it == first || code.before(it) == ",").collect();
        let after = code.statement_end(keyword);
        let is_used_later = |&name: &usize| {
            let mut rest = code.level(after).flat_map(|index| index..code.skip(index));
            let is_member = |it: usize| {
                code.before(it) == "." || code.before(it) == ">" && code.before(it - 1) == "-"
            };
            let next = rest.find(|&it| code.word(it) == code.word(name) && !is_member(it));
            let is_declared = |it: usize| {
                let start = code.statement_start(it);
                is_type(it - 1) || code.before(it) == "," && (is_type(start) || is_type(start + 2))
            };
            next.is_some_and(|next| !is_declared(next))
        };
        if names.iter().all(|&name| code.is_name(name)) && names.iter().any(is_used_later) {
            let names: Vec<&str> = names.iter().map(|&name| code.word(name)).collect();
            let declaration = format!("{} {};", code.text(types..first), names.join(", "));
            edits.insert_before(code.tokens[code.statement_start(keyword)], &declaration);
            (types..first).for_each(|index| edits.replace(code.tokens[index], ""));
        }
    }
}
