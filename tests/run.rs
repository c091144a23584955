//! `run` from outside: how a C program ends, and what a teacher gets of it.

use std::fs;
use std::process::Command;

use crate::common::picture::*;

struct Run {
    status: i32,
    printed: String,
    messages: String,
    picture: Picture,
}

/// A program that draws a yellow pixel at (300, 300), and then does `rest`.
fn source(rest: &str) -> String {
    format!(
        "#include <graphics.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <conio.h>\n\
         #include <dos.h>\nvoid main() {{ int gd = DETECT, gm, i, zero = 0; \
         initgraph(&gd, &gm, \"\"); putpixel(300, 300, YELLOW); {rest} }}"
    )
}

fn run(rest: &str, options: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.c"), source(rest)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_turbo-othello"));
    command.current_dir(&folder).args(["run", "a.c", "--screenshot", "a.png"]).args(options);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let (printed, messages) = (text(output.stdout), text(output.stderr));
    assert_eq!(folder.path().read_dir().unwrap().count(), 2, "{messages}");
    let picture = Picture::read(&folder.path().join("a.png"));
    Run { status: output.status.code().unwrap(), printed, messages, picture }
}

#[test]
fn a_run_ends_at_the_programs_end_or_at_a_question_with_the_last_picture() {
    for (rest, printed) in [
        ("delay(30000); sleep(600); closegraph(); printf(\"done\");", "done"),
        ("printf(\"Key?\"); getch(); cleardevice();", "Key?"),
        ("while (!kbhit()) delay(10); cleardevice();", ""),
    ] {
        let run = run(rest, &[]);
        assert_eq!((run.status, &*run.printed, &*run.messages), (0, printed, ""), "{rest}");
        assert_eq!(run.picture.at(300, 300), YELLOW, "{rest}");
    }
}

#[test]
fn a_crash_or_an_endless_loop_is_named_and_keeps_the_picture() {
    let mut cases = vec![
        ("*(int *)16 = 1;", "memory that is not its own"),
        ("for (;;);", "still running after 0.5 s"),
        ("for (;;) delay(100);", "still running"),
        ("for (;;) line(0, 0, 99, 99);", "still running"),
    ];
    if cfg!(target_arch = "x86_64") {
        cases.push(("circle(9, 9, gd / zero);", "divided a whole number by zero"));
    }
    for (rest, cause) in cases {
        let run = run(rest, &["--timeout", "0.5"]);
        assert!(run.status == 1 && run.messages.contains(cause), "{rest}: {}", run.messages);
        assert_eq!(run.picture.at(300, 300), YELLOW, "{rest}");
    }
}

#[test]
fn the_seed_decides_what_randomize_gives() {
    let numbers = |seed| {
        run("randomize(); for (i = 0; i < 5; i++) printf(\"%d \", rand());", &["--seed", seed])
            .printed
    };
    assert_eq!(numbers("1"), numbers("1"));
    assert_ne!(numbers("1"), numbers("2"));
}

#[test]
fn a_value_out_of_range_does_nothing_and_shows_in_graphresult() {
    let rest = "setfillstyle(SOLID_FILL, 16 + YELLOW); setfillstyle(13, RED); bar(100, 100, 101, 101); \
                i = graphresult(); printf(\"%d %d\", i, graphresult());";
    let run = run(rest, &[]);
    assert_eq!((&*run.printed, run.picture.at(100, 100)), ("-11 0", YELLOW));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_window_shows_a_busy_program_and_keeps_the_picture_of_one_that_has_ended() {
    for (rest, key) in [("for (;;);", "ctrl+c"), ("closegraph();", "space")] {
        let display = crate::common::display::Display::start();
        fs::write(display.home().join("a.c"), source(rest)).unwrap();
        let program = display.open(&["run", "a.c"], (640, 480));
        display.wait_until("the pixel", |screen| screen.at(300, 300) == YELLOW);
        display.xdotool(&format!("key {key}"));
        display.quit(program);
    }
}
