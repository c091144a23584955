//! How alike two programs are: in what they draw, in what they print, and in their sources.

use std::collections::HashMap;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::pc::Picture;
use crate::turbo_c::compiler::token::{Token, TokenKind};
use crate::turbo_c::compiler::{Dialect, is_cpp_keyword, is_keyword, tokenize};
use crate::turbo_c::library::header_of;
use crate::turbo_c::source::{FileId, SourceFile, Sources};

/// The colours of a difference: what only the solution has, or has otherwise; what only the
/// submission has; and what both have drawn alike.
const MISSING: u32 = 0xff4040;
const EXTRA: u32 = 0x40c0ff;
const ALIKE: u32 = 0x505050;
/// Longer texts are compared piece by piece, so that the time grows only with their length.
const LONGEST_PIECE: usize = 2000;

/// In tenths, rounded down, so that only a perfect match is 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Percent(u64);

impl Percent {
    fn of(part: usize, whole: usize) -> Percent {
        Percent((1000 * part as u64).checked_div(whole as u64).unwrap_or(1000))
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// Of the pixels that either has drawn, those that agree. Also a picture of the difference, if
/// there is one. A pixel is not drawn if it has the solution's `background`.
pub fn of_pictures(
    [solution, other]: [&Picture; 2],
    background: u32,
) -> (Percent, Option<Picture>) {
    // A pixel keeps its place if one picture is larger, as graphics are beside text.
    let (width, height) = (solution.width.max(other.width), solution.height().max(other.height()));
    let at = |picture: &Picture, place: usize| {
        let (x, y) = (place % width, place / width);
        let pixel = picture.pixels.get(y * picture.width + x).filter(|_| x < picture.width);
        pixel.copied().unwrap_or(background)
    };
    let mark = |place: usize| match [solution, other].map(|it| at(it, place)) {
        [wanted, found] if wanted == found => u32::from(wanted != background) * ALIKE,
        [wanted, _] if wanted == background => EXTRA,
        _ => MISSING,
    };
    let pixels: Vec<u32> = (0..width * height).map(mark).collect();
    let drawn = pixels.iter().filter(|&&it| it != 0).count();
    let alike = pixels.iter().filter(|&&it| it == ALIKE).count();
    (Percent::of(alike, drawn), (alike < drawn).then(|| Picture { width, pixels: pixels.into() }))
}

/// The share of the longer text that needs no edit. Spaces at the end of a line and empty lines
/// do not count.
pub fn of_texts(solution: &str, other: &str) -> Percent {
    let [mut a, mut b] = [solution, other].map(|text| {
        let lines = text.lines().map(str::trim_end).filter(|it| !it.is_empty());
        lines.collect::<Vec<_>>().join("\n").chars().collect::<Vec<char>>()
    });
    let length = a.len().max(b.len());
    // What both end with, and then what both start with, is left out.
    for _ in 0..2 {
        while !a.is_empty() && a.last() == b.last() {
            (_, _) = (a.pop(), b.pop());
        }
        a.reverse();
        b.reverse();
    }
    let pieces = a.len().max(b.len()).div_ceil(LONGEST_PIECE);
    let piece = |text: &[char], number: usize| {
        let [start, end] = [number, number + 1].map(|it| it * text.len() / pieces);
        text[start..end].to_vec()
    };
    let edits = (0..pieces).map(|it| strsim::generic_levenshtein(&piece(&a, it), &piece(&b, it)));
    Percent::of(length.saturating_sub(edits.sum()), length)
}

/// The same for programs that differ only in their own names, comments, layout and `#include`s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// `None` if there is no code.
    pub fn of(sources: &Sources) -> Option<Fingerprint> {
        let own = sources.files.iter().filter(|it| !it.is_library);
        let mut files: Vec<u64> = own.filter_map(hash_of_code).collect();
        files.sort_unstable();
        let mut hasher = DefaultHasher::new();
        files.hash(&mut hasher);
        (!files.is_empty()).then(|| Fingerprint(hasher.finish()))
    }
}

/// Each of the student's own names counts as the number of its first appearance.
fn hash_of_code(file: &SourceFile) -> Option<u64> {
    let tokens = tokenize(&file.text, FileId::default(), Dialect::Cpp).ok()?;
    let is_include = |line: &&[Token]| matches!(line, [a, b, ..] if a.is("#") && b.is("include"));
    let lines = tokens.chunk_by(|_, next| !next.starts_line).filter(|it| !is_include(it));
    let code: Vec<&Token> = lines.flatten().filter(|it| it.kind != TokenKind::End).collect();
    let (mut hasher, mut numbers) = (DefaultHasher::new(), HashMap::new());
    for (at, token) in code.iter().enumerate() {
        // A variable may well be called `time` or `line`.
        let is_call = code.get(at + 1).is_some_and(|it| it.is("("));
        let is_constant = !token.text.contains(char::is_lowercase);
        let is_librarys = (is_call || is_constant) && header_of(&token.text).is_some();
        let is_fixed = is_librarys || is_keyword(&token.text) || is_cpp_keyword(&token.text);
        if token.kind == TokenKind::Word && !is_fixed {
            let next = numbers.len();
            numbers.entry(&token.text).or_insert(next).hash(&mut hasher);
        } else {
            token.text.hash(&mut hasher);
        }
    }
    (!code.is_empty()).then(|| hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_equal_texts_get_a_hundred() {
        let long = "1234567890\n".repeat(3000);
        for (a, b, expected) in [
            ("sum = 90\n", "\nsum = 90  \n\n", "100.0"),
            ("sum = 90", "sum = 91", "87.5"),
            ("", "", "100.0"),
            ("abc", "", "0.0"),
            (&long, &format!("x{long}y"), "99.9"),
        ] {
            assert_eq!(of_texts(a, b).to_string(), expected, "{a:.20}");
        }
    }

    #[test]
    fn the_background_does_not_count() {
        let row = |pixels: &[u32]| Picture { width: pixels.len(), pixels: pixels.to_vec().into() };
        let (percent, difference) = of_pictures([&row(&[9, 9, 1, 1, 1]), &row(&[9, 2, 1, 9])], 9);
        assert_eq!(percent.to_string(), "25.0");
        assert_eq!(*difference.unwrap().pixels, [0, EXTRA, ALIKE, MISSING, MISSING]);
    }

    #[test]
    fn names_and_layout_do_not_hide_a_copy() {
        let hash = |text| hash_of_code(&SourceFile::from_text("a.c", text));
        let original =
            hash("#include <graphics.h>\nmain() { int time = RED; circle(time, 1, 2); }");
        assert_eq!(original, hash("main()\n{\n int t=RED; /* mine */\n circle(t,1,2);\n}"));
        assert_ne!(original, hash("main() { int time = BLUE; circle(time, 1, 2); }"));
        assert_ne!(original, hash("main() { int time = RED; putpixel(time, 1, 2); }"));
        assert_eq!(hash("/* later */"), None);
    }
}
