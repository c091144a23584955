use std::fs;
use std::path::Path;

use encoding_rs::{BIG5, GBK};

use super::*;
use crate::language::Language;
use crate::turbo_c::compiler::literal;

/// The student's own tokens, or the whole message.
fn tokens(name: SourceName, job: &Job) -> std::result::Result<(Vec<Token>, Sources), String> {
    let mut sources = Sources::default();
    match preprocess(Input::File(&name), job, Dialect::C, Model::Small, &mut sources) {
        Ok(mut tokens) => {
            tokens.retain(|it| !sources.is_library(it.place) && it.kind != TokenKind::End);
            Ok((tokens, sources))
        }
        Err(error) => Err(sources.render(&error)),
    }
}

fn spelled(name: SourceName, job: &Job) -> String {
    let words =
        |tokens: Vec<Token>| tokens.iter().map(|it| &*it.text).collect::<Vec<_>>().join(" ");
    Language::English.speak(|| tokens(name, job).map_or_else(|message| message, |it| words(it.0)))
}

fn expanded(text: &str) -> String {
    spelled(SourceName { path: "a.c".into(), text: Some(text.into()) }, &Job::default())
}

fn on_disk(path: &Path) -> SourceName {
    SourceName { path: path.into(), text: None }
}

#[track_caller]
fn assert_says(message: &str, part: &str) {
    assert!(message.contains(part), "{part:?} is not in {message:.400}");
}

#[test]
fn macros_are_read_again_but_never_inside_themselves() {
    for (text, wanted) in [
        ("#define a a b\n#define b a\na b", "a a a b"),
        ("#define f(x) x*g\n#define g(x) f(x)\nf(2)(9)", "2 * 9 * g"),
        ("#define f(x) [x]\n#define z z[0]\nf(f(z)) f", "[ [ z [ 0 ] ] ] f"),
        ("#define c(a,b,d) a##b##d\nc(1,,3) c(,,) c(,x,) c(-,>,) c(+,/,)", "13 x -> + /"),
        ("#define s(x) #x\ns( a  +\n\"b\\n\" ) s()", r#""a + \"b\\n\"" """#),
        ("#define v(a,...) a(__VA_ARGS__)\nv(f,1,(2,3)) v(g)", "f ( 1 , ( 2 , 3 ) ) g ( )"),
        ("#define f(x) x\nf(1\n#if 0\n2\n#endif\n)", "1"),
    ] {
        assert_eq!(expanded(text), wanted);
    }
}

#[test]
fn lines_end_and_join_as_under_dos() {
    assert_eq!(expanded("a\\\r\nb\r#define c d\rc\u{3000}e\u{a0}$f\u{1a}g"), "ab d e $f");
    assert_eq!(expanded("a // b \\\nc /* \n */ __LINE__ x::y"), "a c 3 x : : y");
    assert_eq!(expanded("#if 0\ndon't @ ，\n#bad\n#endif junk\n#pragma it's\na"), "a");
}

#[test]
fn options_define_macros() {
    let text = |defines: &[&str]| {
        let job = Job { defines: defines.iter().map(|&it| it.into()).collect(), ..Job::default() };
        spelled(SourceName { path: "a.c".into(), text: Some("A B C(2)".into()) }, &job)
    };
    assert_eq!(text(&["A", "B=", "C(x)=x==3"]), "1 2 == 3");
    assert_eq!(text(&["1=2"]), "error: '1=2' defines no macro; write NAME or NAME=VALUE");
}

#[test]
fn each_mistake_is_named_at_its_place() {
    for (text, wanted) in [
        ("a\n /* b", "a.c:2:2: error: this comment is never closed"),
        ("a(\"b);\nc", "a.c:1:3: error: this string has no closing"),
        ("a('b);", "a.c:1:3: error: this character has no closing"),
        ("a\\\n@", "a.c:2:1: error: the character '@'"),
        ("a\u{200b}", "a.c:1:2: error: the character U+200B"),
        ("a(“b”)", "a.c:1:3: error: “ is not a sign of C; type the ASCII sign \" in"),
        ("#define f(a,b)\nf(1，2)", "a.c:2:4: error: ， is not a sign of C; type the ASCII sign ,"),
        ("#define f(a,b)\nf(1)", "a.c:2:1: error: the macro 'f' takes 2 arguments, not 1"),
        ("#define f(a)\nf(1", "a.c:2:1: error: the arguments of the macro 'f' are never closed"),
        ("#define f(a,a)", "a.c:1:13: error: a macro's parameters"),
        ("#define 1", "a.c:1:9: error: expected the name of a macro"),
        ("#inclde <a.h>", "did you mean #include?"),
        ("#ifdef A\nb", "a.c:1:2: error: this condition has no #endif"),
        ("#endif", "this #endif has no #if"),
        ("#if 1\n#else\n#elif 1\n#endif", "a.c:3:2: error: this #elif comes after"),
        ("#if 1 +\n#endif", "must be a whole expression"),
        ("#if 1 / 0\n#endif", "a.c:1:7: error: this condition divides by zero"),
        ("#if 08\n#endif", "it is octal"),
        ("#error it's  wrong", "a.c:1:2: error: #error it's  wrong"),
        ("#pragma startup f", "#pragma startup is not supported"),
        ("#include <stdarg.h", "#include needs the name of a file"),
        ("#include <stdrag.h>", "did you mean <stdarg.h>?"),
        ("#include <BCD.H>", "a header of Borland's"),
        ("#include <Windows.h>", "a program for Windows"),
        ("#include <bits/stdc++.h>", "today's C++"),
        ("initgraph(640, 480);", "a program for EasyX or EGE"),
    ] {
        assert_says(&expanded(text), wanted);
    }
}

#[test]
fn the_mark_stands_under_the_place_and_nothing_steers_the_terminal() {
    let lines = |text: &str| expanded(text).lines().skip(1).map(String::from).collect::<Vec<_>>();
    assert_eq!(lines("\t\"棋\x1b\" @"), ["        \"棋 \" @", "              ^"]);
    let long = lines(&format!("{0}@{0}", "a ".repeat(500)));
    assert!(long[0].len() < 160 && long[0].ends_with("..."));
    assert_eq!(long[0].find('@'), long[1].find('^'));
}

#[test]
fn what_grows_without_bound_is_refused() {
    let doubling = |first: &str| {
        let steps = (0..40).map(|it| format!("#define A{} A{it} A{it}\n", it + 1));
        format!("#define A0 {first}\n{}A40", steps.collect::<String>())
    };
    let nested = |body: &str, depth: usize| {
        let calls = format!("{}a{}", "f(".repeat(depth), ")".repeat(depth));
        format!("#define g(x) {body}\n#define f(x) g(x)\n{calls}")
    };
    for text in [doubling("a b c d"), doubling(""), nested("x##x", 60), nested("#x", 60)] {
        assert_says(&expanded(&text), "beyond the limit of 1000000");
    }
    assert_says(&expanded(&nested("x", 300)), "more than 200 deep");
    assert_says(&expanded(&format!("#if {}1", "(".repeat(300))), "nested too deeply");
    assert_says(&expanded(&" ".repeat((4 << 20) + 1)), "at most 4 MiB");
}

#[test]
fn headers_are_found_as_under_dos() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let job = Job { include_folders: vec![folder.path().join("more")], ..Job::default() };
    let including = |name: &str| {
        write("main.c", &format!("#include {name}\n"));
        spelled(on_disk(&folder.path().join("main.c")), &job)
    };
    write("INC/LONGHEAD.H", "#include \"near.h\"\n#include \"top.h\"");
    write("INC/NEAR.H", "near");
    write("Top.h", "top");
    write("more/far.h", "far");
    write("chapter_one.h", "one");
    assert_eq!(including(r#""C:\\TC\\inc\\longheader.h""#), "near top");
    assert_eq!(including("<FAR.H >"), "far");
    assert_says(&including("\"chapter_two.h\""), "cannot find 'chapter_two.h'");
    assert_says(&including("\"main.c\""), "more than 64 deep");
    assert_says(&including("\"inc\""), "cannot find 'inc'");

    write("STDARG.H", "own");
    assert_eq!(including("\"stdarg.h\""), "own");
    assert_eq!(including(r"<c:\tc\include\STDARG.H>"), "");
    write("STDARG.H", "/* By Borland International */ theirs");
    assert_eq!(including("\"stdarg.h\""), "");

    write("large.h", &" ".repeat((4 << 20) + 1));
    assert_says(&including("\"large.h\""), "at most 4 MiB");
}

#[test]
fn a_string_has_the_bytes_of_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let (header, main) = (folder.path().join("words.h"), folder.path().join("main.c"));
    fs::write(&main, "#include \"words.h\"\nWORDS").unwrap();
    let (simple, traditional) = ("欢迎来到黑白棋游戏，请选择", "歡迎來到黑白棋遊戲，請選擇功能");
    let gbk = GBK.encode(simple).0;
    for (bytes, text, named) in [
        (&*gbk, simple, None),
        (&BIG5.encode(traditional).0, traditional, None),
        (simple.as_bytes(), simple, None),
        (b"\xc9\xcd\xcd\xcd\xbb \xb3 \xdb \xb0", "╔═══╗ │ █ ░", None),
        (&[&gbk[..4], b"\xdb \xff"].concat(), "欢迎█ \u{a0}", Some("gbk")),
    ] {
        fs::write(&header, [b"#define WORDS \"", bytes, b"\""].concat()).unwrap();
        let job = Job { encoding: named.map(|it| it.parse().unwrap()), ..Job::default() };
        let (tokens, sources) = tokens(on_disk(&main), &job).unwrap();
        assert_eq!(literal::bytes(&tokens[0], &sources).unwrap(), bytes);
        assert_eq!(sources.text_of(bytes), text);
        assert!(named.is_some() || sources.bytes_of(text) == bytes);
        assert!(sources.is_included(&header) && !sources.is_included(&main));
    }
}

#[test]
fn a_confined_job_reads_no_file_outside_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let inner = folder.path().join("inner");
    std::fs::create_dir(&inner).unwrap();
    std::fs::write(folder.path().join("secret.h"), "secret").unwrap();
    std::fs::write(inner.join("own.h"), "own").unwrap();
    let builds = |header: &str, confined_to| {
        let text = Some(format!("#include \"{header}\""));
        let file = SourceName { path: inner.join("a.c"), text };
        let (job, mut sources) = (Job { confined_to, ..Job::default() }, Sources::default());
        preprocess(Input::File(&file), &job, Dialect::C, Model::Small, &mut sources).is_ok()
    };
    assert!(builds("../secret.h", None));
    assert!(builds("own.h", Some(inner.clone())));
    assert!(!builds("../secret.h", Some(inner.clone())));
}
