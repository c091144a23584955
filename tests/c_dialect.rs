//! `run` takes Turbo C's dialect, and files as DOS and Windows editors save them.

use crate::common::*;

fn folder(files: &[(&str, &[u8])]) -> Home {
    let home = Home::new();
    files.iter().for_each(|(name, bytes)| home.write(name, bytes));
    home
}

fn printed(home: &Home, words: &str) -> String {
    home.run(&format!("run --screenshot last.png {words}"), "").success().trim_end().into()
}

fn refused(home: &Home, words: &str) -> String {
    home.run(&format!("run --check {words}"), "").ends(1)
}

fn prints(name: &str, source: impl AsRef<[u8]>) -> String {
    printed(&Home::with(name, source), &format!(r#"-- "{name}""#))
}

fn refusal(source: impl AsRef<[u8]>) -> String {
    refused(&Home::with("lab.c", source), "lab.c")
}

#[test]
fn old_c_needs_no_types_and_no_prototypes() {
    let source = r#"
        #include <STDIO.H>
        static count = 2;
        float half(float);
        char *name();
        void show(float, char *, char);
        void main() { // twice() comes later
            int new = twice(count), unset;
            char far *text = "cat";
            text[0] = 'b';
            show(half(3), name(), 'x');
            printf("%d %d %s", new, unset * 0, text);
            if (new) return;
        }
        twice(n) int n; { return 2 * n; }
        float half(float n) { return n / 2; }
        char *name() { return "name"; }
        void show(float n, char *text, char letter) { printf("%.1f %s %c ", n, text, letter); }
    "#;
    assert_eq!(prints("OLD.C", source), "1.5 name x 4 0 bat");
}

#[test]
fn the_library_is_there_without_its_headers_and_its_names_are_free() {
    let source = r#"
        char *malloc();
        int y1 = 1, index = 2, round = 3, time = 4, unix = 5;
        int line(int n) { return n + 1; }
        main() {
            char *text = malloc(8);
            clrscr();
            delay(1);
            strcpy(text, "sum");
            printf("%s %d %d", text, line(y1 + index + round + time + unix), rand());
        }
    "#;
    assert_eq!(prints("a.c", source), "sum 16 346");
}

#[test]
fn turbo_cpp_keeps_a_loop_variable_and_may_be_saved_as_c() {
    let source = r#"
        #include <IOSTREAM.H>
        int i = 50;
        struct Box { int side; Box(int n) : side(n) {} };
        area(Box box) { return box.side * box.side; }
        void main(void) {
            for (int i = 0; i < 3; i++)
                for (int j = 0, k = 7; j < 2; j++) { k++; }
            cout << i << j << k;
            for (int n = 0; n < 2; n++) cout << '.';
            for (int n = 0; n < 4; n++);
            cout << n << area(Box(3)) << endl;
        }
    "#;
    assert_eq!(prints("LAB.CPP", source), "329..49");
    let by_reference =
        "void set(int &n) { n = 7; }\nvoid main() { int n; set(n); printf(\"%d\", n); }";
    assert_eq!(prints("LAB.C", format!("#include <stdio.h>\n{by_reference}")), "7");
}

#[test]
fn habits_that_old_compilers_forgave_are_taken() {
    let source = r#"
        #include <sys\stat.h>
        void show(int[][], int);
        main() { int board[2][3] = {{0}, {7}}; show(board, 1); finish(); puts("too far"); }
        void show(int board[][3], int row) { printf("%d", board[row][0]); }
        void finish() { exit(); }
    "#;
    assert_eq!(prints("a.c", source), "7");
}

#[test]
fn strings_keep_their_bytes_in_any_encoding() {
    // In GBK, the second byte of 淺 is a backslash.
    let source = "#include <stdio.h>\r\n// 淺\r\nmain() { printf(\"%d 五子棋淺\", (int)sizeof \"淺\"); }\r\n";
    let gbk = encoding_rs::GBK.encode(source).0;
    assert_eq!(prints("gbk.c", [&gbk[..], b"\x1a\0\0"].concat()), "3 五子棋淺");
    assert_eq!(prints("-我的 \u{27}lab.c", format!("\u{feff}{source}")), "4 五子棋淺");
    let utf16: Vec<u8> =
        format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(prints("wide.c", utf16), "4 五子棋淺");

    let program = |text: &[u8]| [b"main() { printf(\"", text, b"\"); }"].concat();
    // One Chinese character alone is also two pieces of a frame.
    let short = Home::with("a.c", program(b"\xba\xda"));
    assert_eq!(printed(&short, "a.c --encoding gbk"), "黑");
    assert_eq!(prints("box.c", program(b"\xc9\xcd\xcd\xbb\\n\xba  \xba")), "╔══╗\n║  ║");
    let big5 = Home::with("a.c", program(b"\xb3\x5c"));
    assert_eq!(printed(&big5, "a.c --encoding big5"), "許");
}

#[test]
fn files_are_found_as_dos_found_them_and_linked_once() {
    let project = folder(&[
        (
            "MAIN.C",
            br#"
            #include "C:\TC\INCLUDE\Graphics.h"
            #include "c:\work\inc\shared.h"
            #include "part.c"
            void main() { total = WHITE; add(); printf("%d", part()); }"#,
        ),
        ("GRAPHICS.H", b"/* Borland International */ void far _Cdecl initgraph(not for us);"),
        ("INC/SHARED.H", b"#include <Stdio.H>\r\nint total; // in both files\r\n\x1a"),
        ("PART.C", b"part() { return total; }"),
        ("ADD.C", b"#include \"inc/shared.h\"\nvoid add() { total++; }"),
    ]);
    let files = "PART.C MAIN.C ADD.C ./ADD.C INC/SHARED.H";
    project.run(&format!("run --check {files}"), "").success();
    assert_eq!(project.file_count(), 5);
    assert_eq!(printed(&project, files), "16");
}

#[test]
fn a_mistake_has_the_students_file_and_line() {
    let project = folder(&[
        ("my lab.c", b"/* two\r\nlines */\r\n#include \"a.h\"\r\nmain() {\r\n  lost = 1;\r\n}"),
        ("A.H", b"\nf() { int broken = ; }"),
    ]);
    let messages = refused(&project, r#""my lab.c""#);
    assert_has(&messages, &["A.H:2:20: error"]);
    project.write("A.H", "");
    assert_has(&refused(&project, r#""my lab.c""#), &["my lab.c:5:3: error", "lost = 1;"]);
    assert_has(&refusal("main() {\n cirle(1); }"), &["lab.c:2:", "'cirle' is not declared"]);
    assert_has(&refusal("int mian() { return 0; }"), &["no function 'main'"]);
    assert_has(&refusal("\n#include \"hzk.h\""), &["lab.c:2:", "cannot find 'hzk.h'"]);
    assert_has(&refusal("#include \"LAB.C\"\n#include \"LAB.C\""), &["include each other"]);
    assert_has(&refusal("main() {\n int n；}"), &["lab.c:2:", "ASCII sign ;"]);
    let twice = folder(&[("a.c", b"main() {}"), ("b.c", b"\nmain() {}")]);
    assert_has(&refused(&twice, "a.c b.c"), &["b.c:2:", "'main' is defined twice"]);
}

#[test]
fn what_cannot_work_is_named() {
    assert_has(&refusal("main() {\n asm fsqrt\n}"), &["lab.c:2:", "fsqrt"]);
    assert_eq!(prints("a.c", "#if 0\nasm cli\n#endif\nmain() { puts(\"asm\"); }"), "asm");
    assert_has(&refusal("main() {\n absread(0, 1, 0, 0); }"), &["lab.c:2:", "Borland's library"]);
    let pointer = "struct A { virtual void f() {} };\nmain() { void (A::*p)() = &A::f; }";
    assert_has(&refused(&Home::with("a.cpp", pointer), "a.cpp"), &["a.cpp:2:", "virtual member"]);
}

#[test]
fn a_file_that_is_no_program_is_refused() {
    assert_has(&refusal(" \r\n\x1a"), &["no function 'main'"]);
    assert_has(&refusal(b"MZ\0\x01"), &["lab.c: this is not a text file"]);
    assert_has(&refusal(vec![b' '; 5 << 20]), &["at most 4 MiB"]);
    let project = Home::with("a.h", b"int n;");
    assert_has(&refused(&project, "b.c"), &["b.c: there is no such file"]);
    assert_has(&refused(&project, "."), &["no .c or .cpp file"]);
    assert_has(&refused(&project, "a.h"), &["no function 'main'"]);
}
