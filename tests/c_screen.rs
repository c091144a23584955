//! What a C program's text looks like on the screen.

use crate::common::*;

/// Runs the body of `main`, from a source in this encoding.
fn run(body: &str, encoding: &str, file: &str) -> (Run, Picture) {
    let source = format!(
        "#include <conio.h>\n#include <dos.h>\n#include <stdio.h>\n\
         char cells[4000], *s; int i;\nvoid main() {{ {body} }}"
    );
    let bytes = encoding_rs::Encoding::for_label(encoding.as_bytes()).unwrap().encode(&source).0;
    let home = Home::with("a.c", bytes);
    let options = format!("--encoding {encoding} --screenshot {file} --keys Enter");
    let run = home.run(&format!("run a.c {options}"), "");
    assert_eq!(run.status, 0, "{}", run.errors);
    let picture = match file {
        "a.bmp" => Picture::from_bmp(&std::fs::read(home.path(file)).unwrap()),
        _ => Picture::read(&home.path(file)),
    };
    (run, picture)
}

#[test]
fn chinese_text_looks_the_same_however_it_reaches_its_cells() {
    let (_, plain) = run("printf(\"黑白棋\");", "utf-8", "a.png");
    assert!(count(&plain.part(32, 0, 47, 15), 0xaaaaaa) > 40);
    for body in [
        "for (s = \"黑白棋\"; *s; s++) putch(*s);",
        "cputs(\"黑白棋\"); gettext(1, 1, 80, 25, cells); clrscr(); puttext(1, 1, 80, 25, cells);",
        "cputs(\" 黑白棋\"); movetext(2, 1, 9, 1, 1, 1);",
    ] {
        for encoding in ["utf-8", "gbk"] {
            assert!(run(body, encoding, "a.bmp").1 == plain, "{encoding}: {body}");
        }
    }
}

#[test]
fn blocks_are_blocks_in_a_chinese_program() {
    let body = "/* 墙 */ textcolor(YELLOW + BLINK); for (i = 0; i < 5; i++) putch(219);";
    let (run, picture) = run(body, "gbk", "a.bmp");
    assert_eq!((&*run.out, count(&picture.pixels, YELLOW)), ("█████", 5 * 8 * 16));
}

#[test]
fn what_the_video_card_lacks_is_named() {
    let body = "textmode(9);\npokeb(0xa000, 0, 1);\n_AX = 0x4f0a; geninterrupt(0x10);";
    let errors = run(body, "utf-8", "a.bmp").0.errors;
    assert_has(&errors, &["video mode 09h", "A000:0000", "function 4F0Ah"]);
}

#[test]
fn a_screenshot_has_the_shape_and_the_colours_of_its_mode() {
    let set = |ax: u16, bx: u16| format!("_BX = {bx}; _AX = {ax}; geninterrupt(0x10);");
    for (mode, draw, width, height, colour) in [
        (set(1, 0), "poke(0xb800, 0, 0x0edb);", 640, 400, YELLOW),
        (set(0x10, 0), "pokeb(0xa000, 0, 0x80);", 640, 480, 0xffffff),
        (set(0x13, 0), "pokeb(0xa000, 0, 40);", 320, 200, 0xff0000),
        (set(0x4f02, 0x114), "poke(0xa000, 0, 0x07e0);", 800, 600, 0x00ff00),
    ] {
        let (_, picture) = run(&format!("{mode} {draw}"), "utf-8", "a.bmp");
        let found = (picture.width, picture.pixels.len(), picture.at(0, 0));
        assert_eq!(found, (width, width * height, colour), "{mode}");
    }
}
