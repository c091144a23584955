//! What `draw` runs: the calls of a program, without the program around them.
//!
//! A listing is put into a `main` and compiled. It may be far larger than a DOS program could be,
//! so it is cut into parts, which run one after the other on the same screen.

use std::mem::{replace, take};
use std::sync::Arc;
use std::time::Duration;

use super::compiler::{Compiled, Job, SourceName, compile};
use super::machine::{Machine, Stop};
use super::source::{Diagnostic, Sources};
use crate::graphics::Screen;
use crate::language::say;

/// The strings and arrays of a part of so many bytes fit the data segment.
const PART_SIZE: usize = 24 << 10;
/// Hardly any call takes this long, so it takes a loop to use up a part's time.
const TIME_PER_STATEMENT: Duration = Duration::from_secs(1);

/// C would take a number for a string or an array, so a listing must compile as C++.
const HEAD: &str = "#ifndef __cplusplus
#error
#endif
#include <graphics.h>
void __open(void) { int __driver = DETECT, __mode; initgraph(&__driver, &__mode, \"\"); }
#define initgraph(driver, mode, path)
#define closegraph()
#define restorecrtmode()
#define getch()
#define delay(time)
";

/// Some whole statements, on the lines that they had.
#[derive(Default)]
struct Part {
    lines_before: usize,
    body: String,
    statements: u32,
}

/// The picture that these calls draw, or the first mistake with its line.
pub fn draw(listing: &str) -> Result<Screen, String> {
    // Ctrl+Z ends a file of DOS's.
    let listing = listing.split('\x1a').next().unwrap_or_default();
    let mut machine = None;
    for part in parts(&listing.replace("\r\n", "\n").replace('\r', "\n")) {
        machine = Some(part.run(machine)?);
    }
    Ok(machine.and_then(|mut it| it.video.graphics().cloned()).unwrap_or_default())
}

impl Part {
    fn run(&self, before: Option<Machine>) -> Result<Machine, String> {
        let open = if before.is_none() { "__open();" } else { "" };
        let text = Some(format!("{HEAD}void main(void) {{ {open} {}\n}}", self.body));
        let files = vec![SourceName { path: "listing.cpp".into(), text }];
        let Compiled { program, warnings } = compile(&Job { files, ..Job::default() })
            .map_err(|refused| self.tell(&refused.error, &refused.sources))?;
        let mut machine = Machine::new(Arc::new(program));
        if let Some(before) = before {
            (machine.video, machine.library) = (before.video, before.library);
        }
        let failure = match machine.run_until(TIME_PER_STATEMENT * (self.statements + 10)) {
            Err(Stop::Exited(_)) => None,
            Err(Stop::Crashed(sentence)) => Some(sentence),
            Ok(()) | Err(Stop::Waiting(_)) => Some(say::listing_does_not_end().into()),
        };
        let failure = failure.map(|sentence| Diagnostic::error(machine.place(), sentence));
        match warnings.first().or(machine.checks.warnings.first()).or(failure.as_ref()) {
            Some(mistake) => Err(self.tell(mistake, &machine.program.sources)),
            None => Ok(machine),
        }
    }

    fn tell(&self, mistake: &Diagnostic, sources: &Sources) -> String {
        let Some(place) = mistake.place.filter(|&place| !sources.is_library(place)) else {
            return mistake.sentence.clone();
        };
        let line = (place.line as usize).saturating_sub(HEAD.lines().count());
        let line = line.min(self.body.trim_end().lines().count()).max(1);
        say::listing_error(self.lines_before + line, &mistake.sentence)
    }
}

/// Drops `#include`, `return` and the head of `main`, and gives each array in braces a name.
fn parts(mut rest: &str) -> Vec<Part> {
    let (mut parts, mut part) = (Vec::new(), Part::default());
    let (mut brackets, mut braces, mut has_main, mut has_array) = (0, 0, false, false);
    // The last word outside brackets, and where it stands in the body.
    let (mut word, mut word_start) = ("", 0);
    while !rest.is_empty() {
        let through = |end: char| rest.find(end).map_or(rest, |at| &rest[..=at]);
        let lines_of = |dropped: &str| "\n".repeat(dropped.matches('\n').count());
        let mut piece = first_piece(rest);
        let mut replacement = None;
        match piece {
            "#" if rest[1..].trim_start_matches([' ', '\t']).starts_with("include") => {
                piece = through('\n');
                replacement = Some(lines_of(piece));
            }
            "main" if brackets == 0 && braces == 0 => {
                // Its type becomes that of a function which is never used.
                let name = if matches!(word, "int" | "void") { "__main(void);" } else { "" };
                (piece, has_main) = (through(')'), true);
                replacement = Some(name.to_owned() + &lines_of(piece));
            }
            "return" => {
                piece = through(';');
                replacement = Some(lines_of(piece) + ";");
            }
            "{" if brackets > 0 && !has_array => {
                let ty = if word == "setfillpattern" { "char" } else { "int" };
                (piece, has_array) = (through('}'), true);
                part.body.insert_str(word_start, &format!("{{ static {ty} array[] = {piece}; "));
                replacement = Some("array".into());
            }
            ";" if brackets == 0 => {
                replacement = take(&mut has_array).then(|| "; }".into());
                part.statements += 1;
                (word, word_start) = ("", part.body.len());
            }
            "(" => brackets += 1,
            ")" => brackets -= 1,
            "{" => braces += 1,
            "}" => braces -= 1,
            _ if brackets == 0 && piece.starts_with(is_in_word) => {
                (word, word_start) = (piece, part.body.len());
            }
            _ => {}
        }
        part.body += replacement.as_deref().unwrap_or(piece);
        rest = &rest[piece.len()..];
        let is_outermost = brackets == 0 && braces == i32::from(has_main);
        if piece == ";" && is_outermost && part.body.len() > PART_SIZE {
            let (open, close) = if has_main { ("{", "}") } else { ("", "") };
            let lines_before = part.lines_before + part.body.matches('\n').count();
            part.body += close;
            parts.push(replace(&mut part, Part { lines_before, body: open.into(), statements: 0 }));
            word_start = 0;
        }
    }
    parts.push(part);
    parts
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// A whole comment, literal or word, or else one character.
fn first_piece(text: &str) -> &str {
    let length = match text.as_bytes() {
        [b'/', b'/', ..] => text.find('\n'),
        [b'/', b'*', ..] => text[2..].find("*/").map(|at| at + 4),
        [quote @ (b'"' | b'\''), inside @ ..] => {
            let mut is_escaped = false;
            let end = inside.iter().position(|&byte| {
                let is_end = !is_escaped && (byte == *quote || byte == b'\n');
                is_escaped = !is_escaped && byte == b'\\';
                is_end
            });
            end.map(|at| at + 2)
        }
        _ if text.starts_with(is_in_word) => text.find(|it| !is_in_word(it)),
        _ => text.chars().next().map(char::len_utf8),
    };
    &text[..length.unwrap_or(text.len())]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::Color;

    #[test]
    fn c_spellings_draw_the_same() {
        let plain = draw("setcolor(4);line(8,16,100,-5);outtextxy(9,9,\"a\\\"//b({\");").unwrap();
        let source = "#include <graphics.h>\r/* one\r\n two */ initgraph(&gd, &gm, \"c:\\\\tc\");\n\
            setcolor( RED ); // red\rline(010, 0x10,\n (30 + 20) * 2, -5);;\n\
            outtextxy(9, 9, \"\\x61\\\"\" \"//b({\"); getch(); closegraph(); // end\x1a";
        assert!(draw(source).unwrap().looks_like(&plain));
        assert!(!plain.looks_like(&Screen::new()));
    }

    #[test]
    fn the_frame_of_a_listing_is_skipped() {
        let circle = draw("circle(9, 9, 5);").unwrap();
        for (head, end) in
            [("int main(void)", "return 0;"), ("void main()", "return;"), ("main()", "")]
        {
            let listing = format!(
                "#include <conio.h>\n{head}\n{{ int gd = DETECT, gm; initgraph(&gd, &gm, \"\");\n\
                circle(9, 9, 5); delay(100); getch(); closegraph(); {end}\n}}"
            );
            assert!(draw(&listing).unwrap().looks_like(&circle), "{head}");
        }
    }

    #[test]
    fn a_long_listing_keeps_its_settings_and_its_line_numbers() {
        let lines: String =
            (0..3000).map(|x| format!("drawpoly(2, {{{x},0,\n{x},9}});\n")).collect();
        let screen =
            draw(&format!("main() {{ setcolor(RED);\n{lines} line(0, 20, 9, 20); }}")).unwrap();
        assert_eq!([screen.getpixel(639, 9), screen.getpixel(9, 20)], [Color::Red; 2]);
        assert!(draw(&format!("{lines}circle(1);")).unwrap_err().starts_with("line 6001: "));
    }

    #[test]
    fn a_bad_call_gets_its_line_and_cause() {
        let deep = format!("circle({}", "(".repeat(100_000));
        let mut wrong = Vec::new();
        for (source, line, cause) in [
            ("\r\n\rlien(1,2,3,4);", 3, "lien"),
            ("/*\n*/ line(1,2,3);", 2, "line"),
            ("circle(1,2,3,4);", 1, "circle"),
            ("setcolor(PINK);", 1, "PINK"),
            ("bar(1,2,3,4)\nbar(1,2,3,4);", 1, "';'"),
            ("\nbar(1,2,3,4)\n", 2, "';'"),
            ("drawpoly(3, {1,2, 3,4});", 1, "drawpoly reads 12 bytes"),
            ("\ndrawpoly(2, {1,2,\n3,x});", 3, "'x'"),
            ("circle(1,2,1/0);", 1, "zero"),
            ("outtext(\"a);", 1, "string"),
            ("\n/* a", 2, "comment"),
            ("circle（1，2，3）；", 1, "（"),
            ("for (;;) { putpixel(1, 2, 3); }", 1, "does not end"),
            ("outtext(5);", 1, "char"),
            ("settextstyle(11,0,1);", 1, "settextstyle fails"),
            ("setusercharsize(1,0,1,1);", 1, "out of its range"),
            (&deep, 1, "deep"),
        ] {
            let error = draw(source).err().unwrap_or_default();
            if !(error.starts_with(&format!("line {line}: ")) && error.contains(cause)) {
                wrong.push(format!("{source:.40}: {error}"));
            }
        }
        assert!(wrong.is_empty(), "{wrong:#?}");
    }
}
