//! Which header declares a name, and which names Borland's library has.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{HEADERS, native};
use crate::turbo_c::compiler::token::{Token, TokenKind};
use crate::turbo_c::compiler::types::Name;
use crate::turbo_c::compiler::{Dialect, lexer};
use crate::turbo_c::source::FileId;

const BORLANDS_FUNCTIONS: &str = include_str!("borland.txt");
const BORLANDS_HEADERS: &str = "\
    alloc.h assert.h bcd.h bios.h complex.h conio.h constrea.h ctype.h dir.h direct.h dirent.h \
    dos.h errno.h fcntl.h float.h fstream.h generic.h graphics.h io.h iomanip.h iostream.h \
    limits.h locale.h locking.h malloc.h math.h mem.h memory.h new.h process.h search.h setjmp.h \
    share.h signal.h stat.h stdarg.h stddef.h stdio.h stdiostr.h stdlib.h string.h strstrea.h \
    time.h timeb.h types.h utime.h values.h varargs.h";
/// Where several headers declare a name, a student is told of one of these.
const BEST_KNOWN: [&str; 8] =
    ["stdio.h", "stdlib.h", "string.h", "math.h", "conio.h", "graphics.h", "dos.h", "iostream.h"];
const KEYWORDS: &str = "char const double far float huge int interrupt long near operator short \
    signed sizeof unsigned void";

/// The header that declares or defines this name.
pub fn header_of(name: &str) -> Option<&'static str> {
    static INDEX: LazyLock<HashMap<Name, &str>> = LazyLock::new(|| {
        let mut headers = HEADERS.to_vec();
        headers.retain(|it| is_public(it.0));
        headers.sort_by_key(|it| {
            BEST_KNOWN.iter().position(|best| *best == it.0).unwrap_or(usize::MAX)
        });
        let mut names = Vec::new();
        for (header, text) in headers {
            names.extend(declared_names(text).into_iter().map(|name| (name, header)));
        }
        // The last one stays, and a function's body must be found.
        names.reverse();
        names.sort_by_key(|((_, has_body), _)| *has_body);
        names.into_iter().map(|((name, _), header)| (name, header)).collect()
    });
    INDEX.get(name).copied()
}

/// Whether Borland's library has a function of this name, which ours lacks.
pub fn is_lacking(name: &str) -> bool {
    BORLANDS_FUNCTIONS.split_whitespace().any(|it| it == name) && native(name).is_none()
}

/// `name` is in small letters, and without its folder.
pub fn is_borlands_header(name: &str) -> bool {
    BORLANDS_HEADERS.split(' ').any(|it| it == name)
}

/// The other headers of ours are parts that several of these share.
fn is_public(header: &str) -> bool {
    let (stem, extension) = header.trim_start_matches("sys/").split_once('.').unwrap_or_default();
    is_borlands_header(&format!("{stem:.8}.{extension}"))
}

/// What a header and its parts define or declare outside all bodies, each with whether it is a
/// function that has a body there.
fn declared_names(text: &str) -> Vec<(Name, bool)> {
    let tokens = lexer::tokenize(text, FileId(0), Dialect::Cpp).unwrap_or_default();
    let (mut names, mut code) = (Vec::new(), Vec::new());
    for line in tokens.chunk_by(|_, next| !next.starts_line) {
        match line {
            [hash, word, name, ..] if hash.is("#") && word.is("define") => {
                names.push((name.text.clone(), false));
            }
            [hash, word, name] if hash.is("#") && word.is("include") => {
                let name = name.text.trim_matches(['<', '>', '"']);
                let part = HEADERS.iter().find(|it| it.0 == name && !is_public(name));
                names.extend(part.into_iter().flat_map(|it| declared_names(it.1)));
            }
            [hash, ..] if hash.is("#") => {}
            _ => code.extend(line),
        }
    }
    names.extend(names_in_code(&code));
    names
}

fn names_in_code(code: &[&Token]) -> Vec<(Name, bool)> {
    let text = |at: usize| code.get(at).map_or("", |it| &*it.text);
    let mut names: Vec<(Name, bool)> = Vec::new();
    let (mut depth, mut is_in_enum) = (0, false);
    // How many names there were when the present declaration started.
    let mut earlier = 0;
    for (at, token) in code.iter().enumerate() {
        let (before, after) = (text(at.wrapping_sub(1)), text(at + 1));
        let is_declared = match depth {
            0 => {
                matches!(after, "(" | "[" | "{" | ";" | "," | "=" | ":")
                    && !matches!(before, "::" | "=" | ":" | "," | "~" | "public" | "<")
                    || before == "," && matches!(after, "," | ";")
            }
            1 if is_in_enum => matches!(before, "{" | ","),
            // A pointer to a function, or a function that returns one.
            1 => {
                before == "*"
                    && (text(at.wrapping_sub(2)) == "(" || text(at.wrapping_sub(3)) == "(")
                    && matches!(after, ")" | "(")
            }
            _ => false,
        };
        if depth == 0 && matches!(before, ";" | "}") {
            earlier = names.len();
        }
        match &*token.text {
            "enum" if depth == 0 => is_in_enum = after == "{" || text(at + 2) == "{",
            "(" | "[" | "{" => {
                if depth == 0 && token.is("{") && before == ")" {
                    names[earlier..].iter_mut().for_each(|it| it.1 = true);
                }
                depth += 1;
            }
            ")" | "]" | "}" => {
                depth -= 1;
                is_in_enum &= depth > 0;
            }
            word if is_declared
                && token.kind == TokenKind::Word
                && !KEYWORDS.split(' ').any(|it| it == word) =>
            {
                names.push((token.text.clone(), false));
            }
            _ => {}
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_stands_outside_bodies_and_comments_is_declared() {
        let text = "/* int no(); */\n#define A(no) no\ntypedef struct B { int no; } C, D;\n\
                    enum E { F = A, G };\nextern char H[], *I;\nvoid (*J(int))(No);\n\
                    void K(No *, void (*)(No)) { no(); }\nint B::no() { }\nint far L(No);";
        let names = declared_names(text);
        assert_eq!(names.iter().map(|it| &*it.0).collect::<String>(), "ABCDEFGHIJKL");
        assert_eq!(names.iter().filter(|it| it.1).map(|it| &*it.0).collect::<String>(), "K");
    }

    #[test]
    fn a_name_leads_to_its_best_known_header() {
        for (name, header) in [
            ("FILE", "stdio.h"),
            ("malloc", "stdlib.h"),
            ("qsort", "stdlib.h"),
            ("va_list", "stdarg.h"),
        ] {
            assert_eq!(header_of(name), Some(header));
        }
        assert_eq!(header_of("count"), None);
        assert!(is_lacking("_OvrInitEms") && !is_lacking("printf") && !is_lacking("count"));
    }
}
