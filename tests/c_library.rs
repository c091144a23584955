//! Turbo C's library, as `run` gives it to a program. Each program in `turbo-c/library` names its
//! keys in its first line, and must print the `.txt` file beside it.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;

/// Runs the program, checks what it prints, and gives what `run` says to the user.
fn check(name: &str) -> String {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/turbo-c/library").join(name);
    let text = fs::read_to_string(&source).unwrap();
    let keys = text.lines().next().unwrap().trim_start_matches("/* Keys:").trim_end_matches("*/");
    let folder = tempfile::tempdir().unwrap();
    let result = cargo_bin_cmd!("turbo-othello")
        .current_dir(&folder)
        .env("TURBO_OTHELLO_HOME", folder.path())
        .arg("run")
        .arg(&source)
        .args(["--keys", keys, "--screenshot", "screen.png", "--timeout", "60"])
        .assert()
        .success()
        .stdout(fs::read_to_string(source.with_extension("txt")).unwrap().replace('\r', ""));
    String::from_utf8_lossy(&result.get_output().stderr).into_owned()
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
    let said = check("hardware.c");
    for thing in ["before initgraph", "320x200", "0x3c8", "video memory", "interrupt 13h", "dir"] {
        assert!(said.contains(thing), "{thing}: {said}");
    }
}
