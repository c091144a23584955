//! `draw`: runs a file of `graphics.h` calls, written as in C, and shows the picture.

mod calls;
mod constants;
mod parser;
mod tokens;

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::Seed;
use super::window::WindowArgs;
use crate::graphics::Screen;
use crate::pc::{Closed, Key, Window};

/// Room for a `putpixel` on every pixel of the screen.
const MAX_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// Calls such as `setcolor(RED); line(0, 0, 639, 479);`, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    window: WindowArgs,
}

/// What is wrong with a file, and where.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
struct Mistake {
    line: LineNumber,
    cause: String,
}

/// Counted from 1.
type LineNumber = u32;

pub fn run(args: Args, _seed: Seed) -> anyhow::Result<()> {
    let name = if args.file == Path::new("-") { Path::new("standard input") } else { &args.file };
    let name = name.display().to_string();
    let source = read(&args.file).with_context(|| format!("cannot read {name}"))?;
    let picture = draw(&source).context(name)?;

    let mut window = args.window.open("Turbo Othello - draw (Esc quits)")?;
    *window = picture;
    let end = wait_for_esc(&mut window);
    args.window.close(&window, end)
}

fn draw(source: &str) -> Result<Screen, Mistake> {
    let mut screen = Screen::new();
    let mut parser = parser::Parser::new(tokens::split(source)?);
    while let Some(call) = parser.next_call()? {
        let cause =
            |cause: String| Mistake { line: call.line, cause: format!("{}: {cause}", call.name) };
        calls::run(&mut screen, &call).map_err(cause)?;
    }
    Ok(screen)
}

/// The file's text. Only comments and strings can hold more than ASCII, so what is not UTF-8
/// or marked as UTF-16 can safely be taken for GBK, as the reports' listings are.
fn read(path: &Path) -> anyhow::Result<String> {
    let input: Box<dyn Read> = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        Box::new(std::fs::File::open(path)?)
    };
    let mut bytes: Vec<u8> = Vec::new();
    input.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is larger than {} MiB", MAX_BYTES >> 20);
    let guesses =
        [encoding_rs::UTF_8, encoding_rs::GBK].into_iter().map(|encoding| encoding.decode(&bytes));
    let clean = guesses.filter(|&(_, _, had_errors)| !had_errors).map(|(text, ..)| text).next();
    Ok(clean.unwrap_or_else(|| encoding_rs::WINDOWS_1252.decode(&bytes).0).into_owned())
}

fn wait_for_esc(window: &mut Window) -> Result<(), Closed> {
    while window.bioskey()? != Key::Esc {}
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn c_spellings_draw_the_same() {
        let plain = draw("setcolor(4);line(8,16,100,-5);outtextxy(9,9,\"a\\\"//b\");").unwrap();
        let source = "#include <graphics.h>\r/* one\r\n two */ initgraph(&gd, &gm, \"c:\\\\tc\");\n\
            setcolor( RED ); // red\rline(010, 0x10,\n (30 + 20) * 2, -5);;\n\
            outtextxy(9, 9, \"\\x61\\\"\" \"//b\"); getch(); closegraph();\x1a";
        assert!(draw(source).unwrap().looks_like(&plain));
        assert!(!plain.looks_like(&Screen::new()));
    }

    #[test]
    fn a_bad_call_gets_its_line_and_cause() {
        let deep = format!("circle({}", "(".repeat(100_000));
        for (source, message) in [
            ("\r\n\rlien(1,2,3,4);", "line 3: lien: there is no such drawing function"),
            ("/*\n*/ line(1,2,3);", "line 2: line: argument 4 is missing"),
            ("circle(1,2,3,4);", "line 1: circle: it takes 3 arguments, not 4"),
            ("setcolor(16);", "argument 1 is 16, but a colour is from 0 to 15"),
            ("setcolor(PINK);", "PINK is not a constant"),
            ("bar(1,2,3,4)\nbar(1,2,3,4);", "line 1: expected ';', found 'bar'"),
            ("drawpoly(3, {1,2, 3,4});", "3 points need 6 numbers, but the array has 4"),
            ("circle(1,2,2147483648);", "does not fit in 32 bits"),
            ("circle(1,2,1/0);", "division by zero"),
            ("outtext(\"a);", "this string is not closed"),
            ("\n/* a", "line 2: this comment is not closed"),
            ("outtext(5);", "argument 1 must be a string"),
            ("getpixel(1,1);", "only in the library"),
            ("settextstyle(GOTHIC_FONT,0,1);", "stroked fonts"),
            (&deep, "nested too deeply"),
        ] {
            let error = draw(source).unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
    }
}
