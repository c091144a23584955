//! `draw`: runs `graphics.h` calls that are written as in C, with no compiler.

mod constants;
mod error;
mod parser;
mod tokens;

use super::call::{Arguments, Call};
use super::graphics_calls;
use crate::graphics::Screen;
pub(crate) use error::{SourceCause, SourceError, Token, Wanted};

/// The picture that these calls draw on an empty screen.
pub(crate) fn draw(source: &str) -> Result<Screen, SourceError> {
    let mut screen = Screen::new();
    let mut parser = parser::Parser::new(tokens::split(source)?);
    while let Some(parser::Statement { line, name, arguments }) = parser.next_call()? {
        let call = Call { name: &name, arguments };
        graphics_calls::run(&mut screen, &name, &mut Arguments::of(&call, None))
            .map_err(|cause| SourceError { line, cause: SourceCause::Call(name.clone(), cause) })?;
    }
    Ok(screen)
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
    fn the_frame_of_a_listing_is_skipped() {
        let listing = "int main(void)\n{ int gd = DETECT, gm; initgraph(&gd, &gm, \"\");\n\
            circle(9, 9, 5); delay(100); getch(); closegraph(); return 0;\n}";
        assert!(draw(listing).unwrap().looks_like(&draw("circle(9, 9, 5);").unwrap()));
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
            ("circle（1，2，3）；", "'（' is not C: type the plain '('"),
            ("int x = 5; circle(x, 2, 3);", "line 1: x is not a constant"),
            ("for (;;) { circle(1, 2, 3); }", "expected a number, found ';'"),
            ("outtext(5);", "argument 1 must be a string"),
            ("getpixel(1,1);", "need a whole program"),
            ("settextstyle(11,0,1);", "argument 1 is 11, but must be from 0 to 10"),
            ("setusercharsize(1,0,1,1);", "argument 2 must be 1 or more"),
            (&deep, "nested too deeply"),
        ] {
            let error = draw(source).unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
    }
}
