//! The history of games, in its dialogs and by its commands.

use serde_json::{Value, json};

use crate::common::*;

/// A game that Black wins 13-0, one that Black resigns, and a game of Gomoku.
const CLUB: &str = "
    (;GM[2]PB[Anna]PW[Bo]DT[2024];B[dc];W[cc];B[bc];W[db];B[ea];W[df];B[dg];W[ec];B[fd])
    (;GM[2]PB[Joanna]PW[Cy]DT[2025]RE[W+R];B[dc];W[cc];B[cd];W[ec])
    (;GM[4]SZ[15]RU[Renju]PB[Dee]PW[Eli]DT[2025]RE[B+R];B[hh])";
/// The list of all games, imported ones too.
const HISTORY: &str = "F10 h a";

fn home_with_history() -> Home {
    let home = Home::with("club.sgf", CLUB);
    home.output("history import club.sgf");
    home
}

fn black_names(home: &Home) -> Vec<String> {
    let games = home.json("history list");
    games.iter().map(|game| game["black_name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_list_puts_the_winners_discs_first_and_takes_part_of_a_name() {
    let home = home_with_history();
    let list = home.play("", HISTORY);
    assert!(list.says("Black won 13-0") && list.says("White won 5-3"));
    let filtered = |part| home.play("", &format!("{HISTORY} f {} Enter", typed(part)));
    assert!(filtered("ANN").says("filtered: 2"));
    assert!(filtered("%").says("filtered: 0"));
    assert!(home.json("history list --player ann").is_empty());
}

#[test]
fn the_ranking_starts_with_the_game_on_the_board() {
    let home = home_with_history();
    assert!(!home.play("", "F10 r").says("Anna"), "nobody has played here");
    let othello = home.play("", "F10 r a");
    assert!(othello.says("Othello ranking") && othello.says("Anna") && !othello.says("Dee"));
    let gomoku = home.play("", "F10 r a g");
    assert!(gomoku.says("Gomoku ranking") && gomoku.says("Dee") && !gomoku.says("Anna"));
    assert!(home.play("gomoku", "Enter F10 r a").says("Dee"));
}

#[test]
fn games_are_deleted_only_after_a_yes() {
    let home = home_with_history();
    home.play("", &format!("{HISTORY} d Enter Enter"));
    assert_eq!(black_names(&home), ["Dee", "Joanna", "Anna"]);
    let all_listed = format!("{HISTORY} f {} Enter d a", typed("ann"));
    assert!(home.play("", &all_listed).says("Delete all 2 games"));
    home.play("", &format!("{HISTORY} Down d s y"));
    assert_eq!(black_names(&home), ["Dee", "Anna"]);
    home.output("history import club.sgf");
    home.play("", &format!("{all_listed} y"));
    assert_eq!(black_names(&home), ["Dee"]);
}

#[test]
fn an_import_is_taken_back_at_once_or_in_a_later_run() {
    let home = Home::with("club.sgf", CLUB);
    let import = format!("{HISTORY} i {} Enter", typed("club.sgf"));
    home.play("", &format!("{import} t y"));
    assert!(black_names(&home).is_empty());

    home.play("", &import);
    home.play(TWO_HUMANS, &clicks(WIPE_OUT));
    assert!(home.play("", &format!("{HISTORY} d l")).says("Delete the 3 games"));
    home.play("", &format!("{HISTORY} d l y"));
    assert_eq!(black_names(&home), ["Player 1"]);
}

#[test]
fn an_import_says_how_many_games_gained_notes() {
    let home = home_with_history();
    let annotate = |text| {
        let games = CLUB.replace("W[cc]", &format!("W[cc]C[{text}]"));
        home.write("club.sgf", games);
    };
    annotate("first");
    let report = home.output("history import club.sgf");
    assert_eq!(report, "club.sgf: 0 added, 3 already in the history\n2 games gained notes\n");
    annotate("second");
    let import = format!("{HISTORY} i {} Enter", typed("club.sgf"));
    assert!(home.play("", &import).says("2 games gained notes"));
    let export = home.output("history export --to sgf");
    assert_eq!(export.matches("C[first\nsecond]").count(), 2);
}

#[test]
fn one_game_played_three_times_comes_back_from_an_export_three_times() {
    let home = Home::new();
    for _ in 0..3 {
        home.play(TWO_HUMANS, &clicks(WIPE_OUT));
    }
    let history = |words: &str| home.output(&format!("history {words}"));
    let (export, ranking) = (history("export --to sgf"), history("ranking"));
    home.write("all.sgf", &export);
    assert_eq!(history("delete --game othello --yes"), "3 games deleted\n");
    assert_eq!(history("import all.sgf"), "all.sgf: 3 added, 0 already in the history\n");
    assert_eq!(history("import all.sgf"), "all.sgf: 0 added, 3 already in the history\n");
    assert_eq!((history("export --to sgf"), history("ranking")), (export, ranking));
}

#[test]
fn the_command_deletes_only_with_a_filter_and_yes() {
    let home = home_with_history();
    let refusal = |options: &str| {
        let run = home.run(&format!("history delete {options}"), "");
        assert_ne!(run.status, 0);
        run.errors
    };
    assert!(refusal("--yes").contains("with a filter"));
    assert!(refusal("--since 2025").contains("would delete 2 games"));
    assert!(refusal("--id 9 --yes").contains("no such games"));
    let report = home.output("history delete --since 2025 --yes");
    assert_eq!((report.trim(), black_names(&home)), ("2 games deleted", vec!["Anna".to_owned()]));
}

#[test]
fn a_history_of_the_first_format_still_opens() {
    let home = Home::with("data/history.sqlite", fixture("v1/history.sqlite"));
    let listed = home.json("history list --game gomoku --since 2026-12");
    let first = fields(&listed[0], "id white_name winner date");
    assert_eq!(first, json!([2, "Guest", "black", "2026-12-24"]));
    let ranking = home.json("history ranking");
    let first = fields(&ranking[0], "name wins losses draws rating");
    assert_eq!(first, json!(["a]b\\", 1, 0, 0, 1516]));
    assert!(home.output("history export --to sgf --id 1").contains("PB[谢伟]"));
    let saved = fixture("v1/othello.sgf");
    assert_eq!(
        home.run("history import -", &saved).success(),
        "standard input: 0 added, 1 already in the history\n"
    );
}

fn explore(home: &Home, options: &str) -> Value {
    let lines = home.json(&format!("history explore {options}"));
    lines.iter().map(|line| fields(line, "move games black white draws")).collect()
}

#[test]
fn the_explorer_finds_the_games_of_every_format() {
    for format in ["v1", "v2"] {
        let home = Home::with("data/history.sqlite", fixture(&format!("{format}/history.sqlite")));
        let first = |options| explore(&home, options)[0].clone();
        assert_eq!(first("--game gomoku --moves h8"), json!(["i9", 1, 1, 0, 0]), "{format}");
        assert_eq!(first("--winner unfinished --moves f5"), json!(["f6", 1, 0, 0, 0]), "{format}");
    }
}

#[test]
fn the_explorer_merges_mirror_images_and_answers_on_the_board_as_asked() {
    let home = Home::new();
    let games = "(;GM[2]RE[B+R];B[fe];W[df])(;GM[2]RE[W+R];B[fe];W[ff])(;GM[2]RE[0];B[dc];W[ce])
                 (;GM[4]SZ[15]RU[renju]RE[B+R];B[hh];W[ig])(;GM[4]SZ[15]RE[W+R];B[hh];W[gi])";
    home.run("history import -", games.as_bytes()).success();
    let explore = |options| explore(&home, options);
    assert_eq!(explore(""), json!([["f5", 3, 1, 1, 1]]));
    assert_eq!(explore("--moves C4"), json!([["e3", 2, 1, 0, 1], ["c3", 1, 0, 1, 0]]));
    assert_eq!(explore("--moves c4 --winner white"), json!([["c3", 1, 0, 1, 0]]));
    assert_eq!(explore("--moves f5d6"), json!([]));
    assert_eq!(explore("--moves h8 --game gomoku"), json!([["i9", 2, 1, 1, 0]]));
    assert_eq!(explore("--moves h8 --rule renju"), json!([["i9", 1, 1, 0, 0]]));
    assert_eq!(explore("--size 19"), json!([]));
    let refusal = home.run("history explore --moves f5f5", "");
    assert!(refusal.errors.contains("--moves: move 2 (f5): it is taken"));
}
