//! `solve`, `perft` and `compare`.

use std::fs;

use serde_json::{Value, json};

use crate::common::*;

#[test]
fn perft_ends_with_the_number_alone() {
    assert_eq!(run("perft 6", "").out.lines().last(), Some("8200"));
    assert_eq!(run("perft 0", "").out, "1\n");
}

#[test]
fn compare_runs_the_worked_tree() {
    let rows = objects(&run("compare --example --json", "").out);
    let shown: Value = rows.iter().map(|row| fields(row, "algorithm value move leaves")).collect();
    let leaves = [("minimax", 14), ("alpha-beta", 10), ("negascout", 10), ("sss", 10)];
    assert_eq!(shown, json!(leaves.map(|(name, leaves)| json!([name, -1, "e3", leaves]))));
}

#[test]
fn compare_counts_what_perft_counts_and_refuses_bad_moves() {
    let rows = Home::new().json(r#"compare --moves "" --depth 4 --eval discs"#);
    assert_eq!(rows[0]["leaves"], 244);
    let message = run("compare --moves f5a1 --depth 1", "").ends(1);
    assert_eq!(message, "turbo-othello: --moves: move 2 (a1): it flips nothing\n");
    run("compare --moves f5", "").ends(2);
}

#[test]
fn solve_names_each_bad_line_and_solves_the_others() {
    let rest = "X".repeat(61);
    let mut input = format!("-OX{rest} X; A1:+64;\n\n-OX X\n-O?{rest} X\n-OX{rest}\n").into_bytes();
    input.extend(b"\xff\xfe\n");
    input.extend(format!("-OX{rest} O\r\n--X{rest} O").bytes());
    let Run { status, out, errors: messages } = run("solve - --json --hash 1", input);
    let shown = |row: &Value| format!("{} {} {}", row["line"], row["move"], row["score"]);
    let rows: Vec<_> = objects(&out).iter().map(shown).collect();
    assert_eq!(rows, [r#"1 "a1" 64"#, r#"7 "pass" -64"#, r#"8 "pass" -64"#]);
    assert_eq!((status, messages.lines().count()), (1, 4));
    assert_has(
        &messages,
        &["line 3: a board has 64", "line 4: c1 is '?'", "line 5: the side to move", "line 6:"],
    );
}

#[test]
fn solve_gives_a_line_that_ends_the_game_with_the_score() {
    let board = "XXXXXXX-XXOOXX-XX-XXX-O-OOOXOO-OOOXXOXOOXXXOOO-OXXOOOX--XXXX---- O";
    let solve =
        |options, input: &str| run(&format!("solve - --hash 1 --threads 1 {options}"), input).out;
    let [plain, row] = ["--json", "--json --pv"].map(|it| objects(&solve(it, board)).remove(0));
    assert_eq!((plain.get("pv"), &plain["nodes"]), (None, &row["nodes"]));
    let pv = strings(&row["pv"]);
    assert!(row["move"] == pv[0] && pv.contains(&"pass"), "{row}");
    assert!(solve("--pv", board).trim_end().ends_with(&pv.join(" ")));

    let end = &objects(&solve("--json --pv", &format!("{board} {}", pv.join(" "))))[0];
    let sign = if pv.len().is_multiple_of(2) { 1 } else { -1 };
    assert_eq!(end["pv"], Value::Array(Vec::new()));
    assert_eq!(row["score"], sign * end["score"].as_i64().unwrap());
}

/// Solves the first `count` problems of a file of the French federation's, and checks them
/// against its answers.
fn solve_published(name: &str, count: usize, threads: &str) {
    let text = fs::read_to_string(in_corpus("othello/endgames").join(name)).unwrap();
    let problems: Vec<&str> = text.lines().take(count).collect();
    let rows =
        objects(&run(&format!("solve - --json --threads {threads}"), problems.join("\n")).out);
    assert_eq!(rows.len(), count);
    for (problem, row) in problems.iter().zip(rows) {
        let (best, score) = (row["move"].as_str().unwrap(), row["score"].as_i64().unwrap());
        let first_answer = problem.split(';').nth(1).unwrap();
        assert!(first_answer.ends_with(&format!(":{score:+}")), "{problem}: {row}");
        assert_has(problem, &[&format!("{}:{score:+};", best.to_uppercase())]);
    }
}

#[test]
#[ignore = "reads TURBO_OTHELLO_CORPUS"]
fn solve_gets_the_ffo_problems_right() {
    solve_published("fforum-1-19.obf", 19, "1");
    solve_published("fforum-20-39.obf", 20, "2");
    solve_published("fforum-40-59.obf", 5, "2");
}
