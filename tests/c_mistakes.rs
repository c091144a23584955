//! `run` names a student's mistakes with their line, and leaves correct programs alone.

use crate::common::*;

/// What is said about a program whose line 3 is `body`.
fn complaints(body: &str) -> String {
    let source = format!(
        "#include <graphics.h>\nchar *f() {{ int gd = DETECT, gm, i = 1, a[3]; long l = 2; \
         double d = 3; char s[4] = \"ab\", *p = s; initgraph(&gd, &gm, \"\");\n{body}\n\
         return 0; }}\nmain() {{ f(); return 0; }}"
    );
    Home::with("a.c", source).run("run a.c --keys 1", "").errors
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (body, words) in [
        (r#"printf("%*d%% %d", i, i, d);"#, "%d does not fit this argument, whose type is double"),
        (r#"printf("%d", l);"#, "whose type is long"),
        (r#"printf("%s");"#, "no argument for the %s"),
        (r#"sscanf(s, "%*s %f", &d);"#, "%f does not fit"),
        (r#"sscanf(s, "%d", i);"#, "is an & missing?"),
        ("outtextxy(1, 1, i);", "a pointer of type const char * belongs here"),
        ("if (l && (i = 0)) l++;", "write =="),
        ("if (i > 1); i++;", "this ; ends the if"),
        ("for (i = 0; i < 3; i++);\n  l += i;", "this ; ends the for"),
        ("return &s[1];", "the address of s"),
        ("for (i = 0; i <= 3; i++) a[i] = 0;", "a[3] is past the end of a, which has 3 elements"),
        (r#"strcpy(s, "abcd");"#, "strcpy writes 5 bytes into s"),
        ("{ int b[1][2]; b[i][0] = 0; }", "b[1] is past the end of b,"),
        ("i = a[2];", "a[2] is used, but was never given a value"),
        ("p = malloc(2); free(p); *p = 0;", "has been freed"),
        ("i = 200; i *= i;", "40000 does not fit an int"),
        ("circle(900, 900, 9);", "outside the screen"),
        ("setbkcolor(WHITE); circle(9, 9, 9);", "background's colour"),
        ("circle(99, 99, 9); floodfill(99, 99, RED);", "has leaked"),
    ] {
        assert_has(&complaints(body), &["a.c:3:", words]);
    }
}

#[test]
fn what_only_looks_like_a_mistake_gets_no_warning() {
    for body in [
        r#"printf("%c %s %ld %5.2lf %u %%", i, s, l, d, p); sscanf(s, "%lf%[^x]%d", &d, s, a);"#,
        "while (*p++ = s[3]);\n  i++;",
        "for (i = 0; s[i]; i++);\nl = i;",
        "if (i = getx()) l++; if (i); else l++;",
        "return &p[1];",
        "i = 199; { char far *v = (char far *) 0xb8000000L; unsigned u = i * 320 + 1; v[i * 170 + 1] = u; }",
        "circle(9, 9, 9); setcolor(BLACK); circle(9, 9, 9);",
        "circle(900, 900, 9); circle(9, 9, 9); floodfill(9, 9, RED); cleardevice();",
    ] {
        assert_eq!(complaints(body), "", "{body}");
    }
}
