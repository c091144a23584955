//! `solve`, `perft`, `compare` and `train`, from outside.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_turbo-othello");

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output = Command::new(PROGRAM).args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn perft_ends_with_the_number_alone() {
    assert_eq!(run(&["perft", "6"], "").1.lines().last(), Some("8200"));
    assert_eq!(run(&["perft", "0"], "").1, "1\n");
}

#[test]
fn compare_runs_the_worked_tree() {
    let rows = objects(&run(&["compare", "--example", "--json"], "").1);
    let shown = |row: &Value| {
        format!("{} {} {} {}", row["algorithm"], row["value"], row["move"], row["leaves"])
    };
    assert_eq!(
        rows.iter().map(shown).collect::<Vec<_>>(),
        [
            r#""minimax" -1 "e3" 14"#,
            r#""alpha-beta" -1 "e3" 10"#,
            r#""negascout" -1 "e3" 10"#,
            r#""sss" -1 "e3" 10"#
        ]
    );
}

#[test]
fn compare_counts_what_perft_counts_and_refuses_bad_moves() {
    let arguments = ["compare", "--moves", "", "--depth", "4", "--eval", "discs", "--json"];
    assert_eq!(objects(&run(&arguments, "").1)[0]["leaves"], 244);
    let (status, _, message) = run(&["compare", "--moves", "f5a1", "--depth", "1"], "");
    assert_eq!((status, &*message), (1, "turbo-othello: --moves: move 2 (a1): it flips nothing\n"));
    assert_eq!(run(&["compare", "--moves", "f5"], "").0, 2);
    let after = |moves| run(&["compare", "--moves", moves, "--depth", "2"], "");
    assert_eq!((after("1. f5 d6"), after("f5d6").0), (after("f5d6"), 0));
}

#[test]
fn solve_names_each_bad_line_and_solves_the_others() {
    let rest = "X".repeat(61);
    let mut input = format!("-OX{rest} X; A1:+64;\n\n-OX X\n-O?{rest} X\n-OX{rest}\n").into_bytes();
    input.extend(b"\xff\xfe\n");
    input.extend(format!("-OX{rest} O\r\n--X{rest} O").bytes());
    let (status, out, messages) = run(&["solve", "-", "--json", "--hash", "1"], input);
    let shown = |row: &Value| format!("{} {} {}", row["line"], row["move"], row["score"]);
    let rows: Vec<_> = objects(&out).iter().map(shown).collect();
    assert_eq!(rows, [r#"1 "a1" 64"#, r#"7 "pass" -64"#, r#"8 "pass" -64"#]);
    assert_eq!((status, messages.lines().count()), (1, 4));
    for cause in
        ["line 3: a board has 64", "line 4: c1 is '?'", "line 5: the side to move", "line 6:"]
    {
        assert!(messages.contains(cause), "{messages}");
    }
}

#[test]
fn solve_gives_a_line_that_ends_the_game_with_the_score() {
    let board = "XXXXXXX-XXOOXX-XX-XXX-O-OOOXOO-OOOXXOXOOXXXOOO-OXXOOOX--XXXX---- O";
    let solve = |options: &[&str], input: &str| {
        run(&[&["solve", "-", "--hash", "1", "--threads", "1"], options].concat(), input).1
    };
    let [plain, row] =
        [&["--json"][..], &["--json", "--pv"]].map(|it| objects(&solve(it, board)).remove(0));
    assert_eq!((plain.get("pv"), &plain["nodes"]), (None, &row["nodes"]));
    let pv: Vec<&str> =
        row["pv"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect();
    assert!(row["move"] == pv[0] && pv.contains(&"pass"), "{row}");
    assert!(solve(&["--pv"], board).trim_end().ends_with(&pv.join(" ")));

    let end = &objects(&solve(&["--json", "--pv"], &format!("{board} {}", pv.join(" "))))[0];
    let sign = if pv.len().is_multiple_of(2) { 1 } else { -1 };
    assert_eq!(end["pv"], Value::Array(Vec::new()));
    assert_eq!(row["score"], sign * end["score"].as_i64().unwrap());
}

/// Solves the first `count` problems of a file of the French federation's, and checks them
/// against its answers.
fn solve_published(name: &str, count: usize, threads: &str) {
    let corpus =
        PathBuf::from(std::env::var_os("TURBO_OTHELLO_CORPUS").expect("the corpus's folder"));
    let text = fs::read_to_string(corpus.join("othello/endgames").join(name)).unwrap();
    let problems: Vec<&str> = text.lines().take(count).collect();
    let rows =
        objects(&run(&["solve", "-", "--json", "--threads", threads], problems.join("\n")).1);
    assert_eq!(rows.len(), count);
    for (problem, row) in problems.iter().zip(rows) {
        let (best, score) = (row["move"].as_str().unwrap(), row["score"].as_i64().unwrap());
        let first_answer = problem.split(';').nth(1).unwrap();
        assert!(first_answer.ends_with(&format!(":{score:+}")), "{problem}: {row}");
        assert!(
            problem.contains(&format!("{}:{score:+};", best.to_uppercase())),
            "{problem}: {row}"
        );
    }
}

#[test]
#[ignore = "reads TURBO_OTHELLO_CORPUS"]
fn solve_gets_the_ffo_problems_right() {
    solve_published("fforum-1-19.obf", 19, "1");
    solve_published("fforum-20-39.obf", 20, "2");
    solve_published("fforum-40-59.obf", 5, "2");
}

fn train(folder: &Path, options: &str) -> (i32, String, String) {
    let common = ["train", "--book", "3", "--output", folder.to_str().unwrap()];
    run(&[&common[..], &options.split_whitespace().collect::<Vec<_>>()].concat(), "")
}

#[test]
fn training_depends_on_the_seed_and_not_on_the_threads() {
    let files = ["--seed 1 --threads 1", "--seed 1 --threads 3", "--seed 2"].map(|options| {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(train(folder.path(), &format!("--games 50 {options}")).0, 0);
        ["weights.bin", "book.txt"].map(|name| fs::read(folder.path().join(name)).unwrap())
    });
    assert!(files[0] == files[1] && files[0] != files[2]);
    assert!(String::from_utf8_lossy(&files[0][1]).lines().count() > 3);
}

#[test]
fn training_goes_on_from_a_checkpoint_unless_it_is_another_runs_or_damaged() {
    let folder = tempfile::tempdir().unwrap();
    train(folder.path(), "--games 5 --seed 1");
    for (options, expected_status, words) in [
        ("--seed 2", 1, "a run with --seed 1"),
        ("--games 4", 1, "played 5 games already"),
        ("--games 6", 0, "resuming after 5 of 6"),
    ] {
        let (status, _, message) = train(folder.path(), options);
        assert!(status == expected_status && message.contains(words), "{message}");
    }
    let checkpoint = folder.path().join("checkpoint.bin");
    fs::write(&checkpoint, &fs::read(&checkpoint).unwrap()[..1000]).unwrap();
    let (status, _, message) = train(folder.path(), "");
    assert!(status == 1 && message.contains("checkpoint.bin: it is damaged"), "{message}");
}

#[test]
#[ignore = "plays a whole round of training"]
fn training_resumes_after_it_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = std::process::Command::new(PROGRAM);
    command.args(["train", "--games", "4500", "--output"]).arg(folder.path());
    let mut first = command.stdout(Stdio::null()).spawn().unwrap();
    while !folder.path().join("checkpoint.bin").exists() && first.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    first.kill().unwrap();
    first.wait().unwrap();
    let (status, out, message) = train(folder.path(), "");
    assert!(status == 0 && message.contains("resuming after 4000 of 4500"), "{message}");
    assert!(out.contains("4500 games") && folder.path().join("weights.bin").exists());
}
