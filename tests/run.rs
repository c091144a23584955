//! `run` from outside: how a C program ends, and what a teacher gets of it.

use crate::common::*;

/// A program that draws a yellow pixel at (300, 300), and then does `rest`.
fn source(rest: &str) -> String {
    format!(
        "#include <graphics.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <conio.h>\n\
         #include <dos.h>\nvoid main() {{ int gd = DETECT, gm, i, zero = 0; \
         initgraph(&gd, &gm, \"\"); putpixel(300, 300, YELLOW); {rest} }}"
    )
}

fn run(rest: &str, options: &str) -> (Run, Picture) {
    let home = Home::with("a.c", source(rest));
    let run = home.run(&format!("run a.c --screenshot a.png {options}"), "");
    assert_eq!(home.file_count(), 2, "{run:?}");
    (run, Picture::read(&home.path("a.png")))
}

#[test]
fn a_run_ends_at_the_programs_end_or_at_a_question_with_the_last_picture() {
    for (rest, printed) in [
        ("delay(30000); sleep(600); closegraph(); printf(\"done\");", "done"),
        ("printf(\"Key?\"); getch(); cleardevice();", "Key?"),
        ("while (!kbhit()) delay(10); cleardevice();", ""),
    ] {
        let (run, picture) = run(rest, "");
        assert_eq!((run.status, &*run.out, &*run.errors), (0, printed, ""), "{rest}");
        assert_eq!(picture.at(300, 300), YELLOW, "{rest}");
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
        let (run, picture) = run(rest, "--timeout 0.5");
        assert!(run.status == 1 && run.errors.contains(cause), "{rest}: {}", run.errors);
        assert_eq!(picture.at(300, 300), YELLOW, "{rest}");
    }
}

#[test]
fn the_seed_decides_what_randomize_gives() {
    let numbers = |seed| {
        run(
            "randomize(); for (i = 0; i < 5; i++) printf(\"%d \", rand());",
            &format!("--seed {seed}"),
        )
        .0
        .out
    };
    assert_eq!(numbers("1"), numbers("1"));
    assert_ne!(numbers("1"), numbers("2"));
}

#[test]
fn a_value_out_of_range_does_nothing_and_shows_in_graphresult() {
    let rest = "setfillstyle(SOLID_FILL, 16 + YELLOW); setfillstyle(13, RED); bar(100, 100, 101, 101); \
                i = graphresult(); printf(\"%d %d\", i, graphresult());";
    let (run, picture) = run(rest, "");
    assert_eq!((&*run.out, picture.at(100, 100)), ("-11 0", YELLOW));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_window_shows_a_busy_program_and_keeps_the_picture_of_one_that_has_ended() {
    for (rest, key) in [("for (;;);", "ctrl+c"), ("closegraph();", "space")] {
        let display = display::Display::start();
        display.home.write("a.c", source(rest));
        let program = display.open("run a.c", (640, 480));
        display.wait_until("the pixel", |screen| screen.at(300, 300) == YELLOW);
        display.xdotool(&format!("key {key}"));
        display.quit(program);
    }
}
