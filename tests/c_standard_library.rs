//! What the heap and C's standard library say about a program's mistakes.

use crate::common::*;

fn run(body: &str) -> Run {
    let headers = "assert math setjmp stdio stdlib string time";
    let includes: String = headers.split(' ').map(|it| format!("#include <{it}.h>\n")).collect();
    let source = format!("{includes}int main() {{ char *p = malloc(4); {body} return 0; }}");
    Home::with("a.c", source).run("run a.c --keys Enter", "")
}

#[test]
fn a_mistake_is_named_and_the_program_goes_on() {
    for (body, sentence) in [
        ("free(p); free(p);", "freed already"),
        ("free(p + 1);", "not the start of an allocated block"),
        ("free(p); p[0] = 1;", "a block that has been freed"),
        ("p[4] = 1;", "outside the allocated block, which has 4 bytes"),
        ("p = realloc(p, 2); p[2] = 1;", "which has 2 bytes"),
        ("strcpy(p, \"long\");", "writes 5 bytes"),
        ("system(\"del a.c\");", "does nothing here"),
    ] {
        let run = run(&format!("{body} printf(\"on\");"));
        assert_eq!((run.status, &*run.out), (0, "on"), "{body}");
        assert_has(&run.errors, &[sentence]);
    }
}

#[test]
fn a_program_that_gives_up_is_told_why() {
    for (body, sentence) in [
        ("abort();", "called abort"),
        ("assert(p == 0);", "the assertion p == 0 is false"),
        ("{ static jmp_buf never; longjmp(never, 1); }", "nowhere to go"),
    ] {
        let run = run(body);
        assert_eq!(run.status, 1, "{body}");
        assert_has(&run.errors, &[sentence]);
    }
}

#[test]
fn a_replay_starts_at_a_fixed_time_and_a_domain_error_is_printed() {
    let run = run("{ time_t now = time(0); printf(ctime(&now)); sqrt(-1); }");
    assert_eq!(run.out, "Mon Jan 01 12:00:00 2001\nsqrt: DOMAIN error\n");
}
