//! `run FOLDER` and `run NAME.PRJ`: which files are taken, and where the program starts.

use crate::common::*;

const MAIN: &str = "int rule(); main() { printf(\"%d %d\", rule(), sizeof(char *)); return 0; }";

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    files.iter().for_each(|(name, text)| home.write(name, text));
    home
}

fn printed(home: &Home, what: &str) -> String {
    home.run(&format!("run {what} --keys Enter"), "").success()
}

#[test]
fn a_folder_gives_what_main_needs_and_nothing_else() {
    let home = home_with(&[
        ("p/src/main.c", MAIN),
        ("p/src/main - Copy.c", "main() { return 1; }"),
        ("p/src/rules.c", "#include \"rules.h\"\nextern int n; rule() { return N + n; }"),
        ("p/src/data.c", "int n = 2;"),
        ("p/src/unused.c", "int spare() { does not compile }"),
        ("p/backup/rules.c", "rule() { return 9; }"),
        ("p/include/RULES.H", "#define N 5"),
        ("p/TC/INCLUDE/CONIO.H", ""),
        ("p/TC/EXAMPLES/DEMO.C", "main() { return 2; }"),
    ]);
    assert_eq!(printed(&home, "p"), "7 2");
    assert_eq!(printed(&home, "p/src/main.c p/src/rules.c p/src/data.c"), "7 2");
}

#[test]
fn the_members_of_a_class_are_found_in_their_files() {
    let home = home_with(&[
        ("p/box.h", "class Box { int n; public: Box(); int size(); };"),
        ("p/new.cpp", "#include \"box.h\"\nBox::Box() : n(4) {}"),
        ("p/size.cpp", "#include \"box.h\"\nint Box::size() { return n; }"),
        (
            "p/a.cpp",
            "#include <stdio.h>\n#include \"box.h\"\nvoid main() { Box b; putchar('0' + b.size()); }",
        ),
    ]);
    assert_eq!(printed(&home, "p"), "4");
}

#[test]
fn a_project_file_chooses_the_sources_the_macros_and_the_model() {
    let record =
        |kind: u16, bytes: &[u8]| [&kind.to_le_bytes(), &[bytes.len() as u8, 0], bytes].concat();
    let item = |name: &str| format!("{}{name:\0<88}", "\0".repeat(20));
    let items = item("..\\SRC\\MAIN.C") + &item("..\\SRC\\TWO.C");
    let binary = [
        format!("{:\0<32}", "Turbo C Project File \x1a").into_bytes(),
        record(0x32, &[record(0xfc, &[4]), record(0x133, b"STRICT; TWO=2;\0old")].concat()),
        record(0x35, items.as_bytes()),
    ];
    let home = home_with(&[
        ("p/src/main.c", MAIN),
        ("p/src/one.c", "rule() { return 1; }"),
        ("p/src/two.c", "rule() { return TWO; }"),
        ("p/src/try.c", "main() { return 1; }"),
    ]);
    home.write("p/work/A.PRJ", binary.concat());
    assert_eq!(printed(&home, "p"), "2 4");
    assert_eq!(printed(&home, "p/work/A.PRJ"), "2 4");
    home.write("p/src/b.prj", "main (main.h)\r\ntwo.c\r\ngraphics.lib\r\n");
    assert_eq!(printed(&home, "p/src/b.prj -D TWO=2"), "2 2");
}

#[test]
fn the_program_starts_where_its_paths_lead_to_its_files() {
    let source = r#"#include <stdio.h>
        main() { putchar(getc(fopen("data\\a.txt", "r")));
            putchar(getc(fopen("C:\\FONT\\B", "r"))); return 0; }"#;
    let home = home_with(&[
        ("p/disk/game/src/main.c", source),
        ("p/disk/game/data/a.txt", "a"),
        ("p/disk/font/b", "b"),
    ]);
    assert_eq!(printed(&home, "p"), "ab");
}

#[test]
fn several_programs_are_named_with_their_files() {
    let home = home_with(&[("p/a.c", MAIN), ("p/b.c", "main() {}"), ("p/r.c", "rule() {}")]);
    assert_has(&home.run("run p", "").ends(1), &["2 programs", "a.c p", "r.c\n", "b.c\n"]);
    assert_has(&home.run("run p p/a.c", "").ends(1), &["whole project"]);
    home.write("q/notes.txt", "");
    assert_has(&home.run("run q", "").ends(1), &["no .c or .cpp file"]);
}
