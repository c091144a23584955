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
    for (rest, cause) in [
        ("for (;;);", "still running after 0.02 s"),
        ("for (;;) delay(100);", "still running"),
        ("for (;;) line(0, 0, 99, 99);", "still running"),
        ("circle(9, 9, gd / zero);", "by zero"),
    ] {
        let (run, picture) = run(rest, "--timeout 0.02");
        assert_has(&run.ends(1), &["a.c:6:", cause]);
        assert_eq!(picture.at(300, 300), YELLOW, "{rest}");
    }
}

#[test]
fn waiting_and_asking_for_input_are_no_time_out() {
    let rest = "sleep(600); while (!kbhit()); putchar(getch());";
    assert_eq!(run(rest, r#"--timeout 0.02 --keys "Wait:600500 k""#).0.quiet(), "k");
}

#[test]
fn a_recursion_is_named_once_among_the_calls_that_led_to_a_crash() {
    let source = "int down(int n) {\n return n ? down(n - 1)\n : 1 / n; }\nmain() { down(50); }";
    let errors = Home::with("a.c", source).run("run a.c --keys a", "").ends(1);
    assert_has(&errors, &["a.c:3:", "a.c:2:", "in down, 50 times", "a.c:4:", "in main"]);
    assert_eq!(errors.matches("called from").count(), 2);
}

#[test]
fn a_status_and_input_that_ran_out_take_one_line_each() {
    for (rest, line) in [("exit(3);", "status 3"), ("scanf(\"%d\", &i);", "input ran out")] {
        let errors = run(rest, "--keys 4").0.ends(0);
        assert!(errors.contains(line) && errors.lines().count() == 1, "{errors}");
    }
}

#[test]
fn what_the_pc_lacks_is_named_once_and_the_program_goes_on() {
    let rest =
        "outportb(0x378, 0);\n outportb(0x378, 1);\n _AH = 2; geninterrupt(0x13); puts(\"on\");";
    let (run, _) = run(rest, "");
    assert_eq!((&*run.out, run.errors.matches("port 378h").count()), ("on\n", 1));
    assert_has(&run.ends(0), &["function 02h of interrupt 13h"]);
}

#[test]
fn a_replay_keeps_its_files_only_if_asked_to() {
    let source = r#"#include <stdio.h>
        #include <word.h>
        main() { fprintf(fopen("C:\\out.txt", "w"), "%s %d %d", WORD, N, sizeof(char *)); return 0; }"#;
    let home = Home::with("a.c", source);
    home.write("disk/word.h", "#define WORD \"kept\"");
    let words = "run a.c --keys a -I disk -D N=7 --model large --drive disk";
    assert_has(&home.run(words, "").ends(0), &["out.txt", "--keep-files"]);
    assert!(!home.path("disk/out.txt").exists());
    home.output(&format!("{words} --keep-files"));
    assert_eq!(home.read("disk/out.txt"), "kept 7 4");
    assert_has(&home.run(&format!("{words}/word.h"), "").ends(1), &["needs a folder"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_transcript_that_cannot_be_written_is_a_failure() {
    let home = Home::with("a.c", source("puts(\"lost\");"));
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = home.command("run a.c --keys a").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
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

#[test]
fn a_files_lines_are_typed_in_its_own_encoding() {
    let source = r#"main() { char name[20]; int n; gets(name); scanf("%d", &n); printf("%s%d", name, 2 * n); }"#;
    let home = Home::with("a.c", source);
    let output = home.run("run a.c --input -", "\u{feff}张 三\r\n21").success();
    assert_eq!(output, "张 三\n21\n张 三42");
    assert_has(&home.run("run a.c --input -", "1".repeat(5000)).ends(1), &["line 1 is longer"]);
}

#[test]
fn an_animation_is_filmed_and_photographed_before_it_is_rubbed_out() {
    let source = r#"#include <graphics.h>
        main() { int gd = DETECT, gm, x = 0; initgraph(&gd, &gm, "");
            while (!kbhit()) { bar(x, 0, x + 9, 9); delay(100); cleardevice(); x += 10; } }"#;
    let home = Home::with("a.c", source);
    home.run("run a.c --keys Wait:450 --gif a.gif", "").quiet();
    let file = std::fs::File::open(home.path("a.gif")).unwrap();
    let frames: Vec<_> = gif::Decoder::new(file).unwrap().into_iter().map(Result::unwrap).collect();
    let shapes: Vec<_> =
        frames.iter().map(|it| (it.left, it.width, it.delay.min(200) / 10)).collect();
    assert_eq!(shapes[..4], [(0, 640, 1), (0, 20, 1), (10, 20, 1), (20, 20, 1)]);
    // The last frame is the screenshot, which changes nothing.
    assert_eq!(shapes.last(), Some(&(0, 1, 20)));
}
