//! Drive C: what a Turbo C program can and cannot do to the files of whoever runs it.

use crate::common::{Home, Run, assert_has};

const WRITE: &str = r#"#include <stdio.h>
void put(char *name) { FILE *f = fopen(name, "w"); if (f) fputs("x\n", f), fclose(f); printf("%d", f != 0); }
void get(char *name) { FILE *f = fopen(name, "r"); putchar(f ? getc(f) : '-'); if (f) fclose(f); }
"#;

/// Runs `body` as `main`, after [`WRITE`], without a window.
fn run(home: &Home, options: &str, body: impl AsRef<[u8]>) -> Run {
    home.write(
        "lab.c",
        [WRITE.as_bytes(), b"int main() {", body.as_ref(), b" return 0; }"].concat(),
    );
    let mut command = home.command(&format!("run lab.c {options}"));
    Run::of(command.args(["--keys", "1 Enter 2 Space 3 Enter a b Enter"]), b"")
}

#[test]
fn a_replay_changes_nothing_unless_it_is_asked_to() {
    let home = Home::with("marks.csv", "9");
    home.write("old.txt", "o");
    let body =
        r#"put("MARKS.CSV"); get("marks.csv"); rename("old.txt", "new.txt"); get("new.txt");"#;
    let replay = run(&home, "", body);
    assert_eq!(replay.out.trim_end(), "1xo");
    assert_has(&replay.errors, &["marks.csv", "new.txt", "old.txt", "--keep-files"]);
    assert_eq!((home.read("marks.csv"), home.file_count()), ("9".to_owned(), 3));

    run(&home, "--keep-files", body).quiet();
    assert_eq!([home.read("marks.csv"), home.read("new.txt")], ["x\r\n", "o"]);
    assert!(!home.path("old.txt").exists());
}

#[test]
fn missing_folders_are_passed_over_and_devices_are_no_files() {
    let home = Home::with("Hzk/HZK16", "h");
    let body = r#"put("C:\\TC\\SCORE.DAT"); put("..\\..\\up.dat"); put("d:/tc/hzk/new"); put("PRN");
        put("nul.txt"); put("CON"); get("a:score.dat"); get("..\\HZK\\hzk16"); get("hzk16");"#;
    assert_eq!(run(&home, "--keep-files", body).quiet().trim_end(), "11111x\n1xh-");
    for name in ["SCORE.DAT", "up.dat", "Hzk/new"] {
        assert_eq!(home.read(name), "x\r\n");
    }
    assert_eq!(home.file_count(), 4);
}

#[test]
fn a_long_name_finds_its_short_form_but_no_other_long_one() {
    let home = Home::with("HIGHSCOR.DAT", "h");
    home.write("students1.txt", "s");
    let body = r#"get("highscores.data"); get("students2.txt"); put("students2.txt"); get("students1.txt");"#;
    assert_eq!(run(&home, "", body).success().trim_end(), "h-1s");
}

#[test]
fn names_are_in_the_encoding_of_the_source() {
    let home = Home::with("成绩.txt", "c");
    // The second byte of the last name's character is a backslash.
    let body =
        b"get(\"\xb3\xc9\xbc\xa8.txt\"); put(\"\xbd\xe1\xb9\xfb.txt\"); put(\"\\x81\\x5c.txt\");";
    assert_eq!(run(&home, "--keep-files --encoding gbk", body).success().trim_end(), "c11");
    assert_eq!([home.read("结果.txt"), home.read("乗.txt")], ["x\r\n"; 2]);
}

#[test]
fn sources_and_hidden_files_stay_as_they_are() {
    let home = Home::with(".settings", "s");
    let body = r#"put("LAB.C"); put(".settings"); printf("%d", remove("lab.c")); get("lab.c");"#;
    let run = run(&home, "--keep-files", body);
    assert_eq!(run.out.trim_end(), "00-1#");
    assert_has(&run.errors, &["lab.c:2", "its own source"]);
    assert!(home.read("lab.c").starts_with(WRITE));
    assert_eq!(home.read(".settings"), "s");
}

#[cfg(unix)]
#[test]
fn no_link_leads_out_of_the_drive() {
    let (home, outside) = (Home::new(), Home::with("marks.csv", "9"));
    for (link, target) in [("folder", ""), ("file", "marks.csv"), ("dangling", "new.txt")] {
        std::os::unix::fs::symlink(outside.path(target), home.path(link)).unwrap();
    }
    let body =
        r#"get("file"); get("folder/marks.csv"); put("file"); put("folder/a"); put("dangling");"#;
    let run = run(&home, "--keep-files", body);
    assert_eq!(run.out.trim_end(), "--000");
    assert_has(&run.errors, &["leads out of drive C"]);
    assert_eq!((outside.read("marks.csv"), outside.file_count()), ("9".to_owned(), 1));
}

#[test]
fn a_file_that_is_left_open_is_whole_and_a_temporary_one_is_gone() {
    let home = Home::new();
    let body =
        r#"fputs("Ann 100", fopen("score.txt", "w")); fputs("x", tmpfile()); for (;;) getchar();"#;
    run(&home, "--keep-files", body).success();
    assert_eq!((home.read("score.txt"), home.file_count()), ("Ann 100".to_owned(), 2));
}

#[test]
fn text_is_appended_in_place_of_a_final_ctrl_z() {
    let home = Home::with("log.txt", "a\x1a");
    run(&home, "--keep-files", r#"fputs("b", fopen("log.txt", "a"));"#).quiet();
    assert_eq!(home.read("log.txt"), "ab");
}

#[test]
fn limits_and_mistakes_are_named() {
    for (body, message) in [
        (r#"FILE *f = fopen("a", "w"); fseek(f, 32L << 20, 0); putc(1, f);"#, "32 MiB"),
        (
            r#"char s[9]; int i; for (i = 0; i < 1001; i++) sprintf(s, "%d", i), put(s);"#,
            "1000 files",
        ),
        (r#"while (fopen("lab.c", "r")) {}"#, "15 files are open"),
        (r#"int n; fscanf(fopen("none", "r"), "%d", &n);"#, "fscanf is given a null FILE"),
        (r#"FILE *f = fopen("lab.c", "r"); fclose(f); getc(f);"#, "not open"),
        (r#"fputs("x", fopen("lab.c", "r"));"#, "open only for reading"),
        (r#"FILE *f = tmpfile(); putc(1, f); getc(f);"#, "fseek or rewind"),
        (r#"get("c:\tc\a.txt");"#, "control character"),
    ] {
        let run = run(&Home::new(), "", body);
        assert_has(&run.errors, &["lab.c:", message]);
        run.success();
    }
}

#[test]
fn scanf_waits_for_a_second_line_and_loses_nothing() {
    let body = r#"int a, b; char s[9]; scanf("%d%d", &a, &b); fflush(stdin); gets(s);
        printf("%d %d %s", a, b, s);"#;
    assert_eq!(run(&Home::new(), "", body).quiet().trim_end(), "1\n2 3\nab\n1 2 ab");
}
