//! Turbo C's library, as `run` gives it to a program. Each program in `turbo-c/library` names its
//! keys in its first line, and must print the `.txt` file beside it.

use std::fs;

use crate::common::*;

/// Runs the program, checks what it prints, and gives what `run` says to the user.
fn check(name: &str) -> String {
    let source = in_project("tests/turbo-c/library").join(name);
    let text = fs::read_to_string(&source).unwrap();
    let keys = text.lines().next().unwrap().trim_start_matches("/* Keys:").trim_end_matches("*/");
    let home = Home::new();
    let mut command = home.command("run --screenshot screen.png --timeout 60");
    let run = Run::of(command.arg(&source).args(["--keys", keys]), b"");
    assert_eq!(
        run.out,
        fs::read_to_string(source.with_extension("txt")).unwrap().replace('\r', "")
    );
    run.ends(0)
}

#[test]
fn numbers_and_text_are_printed_and_read_as_in_turbo_c() {
    assert_eq!(check("text.c"), "");
}

#[test]
fn files_have_dos_paths_and_dos_line_ends() {
    assert_eq!(check("files.c"), "");
}

#[test]
fn a_program_needs_no_headers_and_may_take_the_librarys_names() {
    assert_eq!(check("names.c"), "");
}

#[test]
fn getpixel_follows_all_drawing_and_an_image_stays_within_imagesize() {
    assert_eq!(check("pixels.c"), "");
}

#[test]
fn interrupts_serve_the_timer_the_mouse_and_the_keyboard() {
    assert_eq!(check("interrupts.c"), "");
}

#[test]
fn streams_work_on_the_console_and_on_files_and_outside_main() {
    assert_eq!(check("streams.cpp"), "");
}

#[test]
fn what_cannot_work_is_named_and_the_program_goes_on() {
    let things = ["before initgraph", "320x200", "0x3c8", "video memory", "interrupt 13h", "dir"];
    assert_has(&check("hardware.c"), &things);
}
