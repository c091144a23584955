//! What a new player meets in the file, history and network dialogs, by scripted replays.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::common::picture::*;
use tempfile::TempDir;

/// A game that Black wins 13-0, one that Black resigns, and a game of Gomoku.
const CLUB: &str = "
    (;GM[2]PB[Anna]PW[Bo]DT[2024];B[dc];W[cc];B[bc];W[db];B[ea];W[df];B[dg];W[ec];B[fd])
    (;GM[2]PB[Joanna]PW[Cy]DT[2025]RE[W+R];B[dc];W[cc];B[cd];W[ec])
    (;GM[4]SZ[15]PB[Dee]PW[Eli]DT[2025]RE[B+R];B[hh])";
const HISTORY: &str = "F10 h";

fn home_with_club_file() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("club.sgf"), CLUB).unwrap();
    home
}

fn home_with_history() -> TempDir {
    let home = home_with_club_file();
    output(home.path(), &["history", "import", "club.sgf"]);
    home
}

fn play(home: &TempDir, keys: &str) -> Picture {
    Picture::after(home.path(), &["play", "--seed", "1", "--keys", keys])
}

fn typed(text: &str) -> String {
    text.chars().map(|character| format!("{character} ")).collect()
}

fn black_names(home: &TempDir) -> Vec<String> {
    let games = json_lines(home.path(), "history list");
    games.iter().map(|game| game["black_name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_file_dialog_lists_records_and_folders_until_asked_for_all() {
    let home = home_with_club_file();
    fs::create_dir(home.path().join("old.games")).unwrap();
    for name in ["WTH_1985.WTB", "photo.jpg"] {
        fs::write(home.path().join(name), "").unwrap();
    }
    let records = play(&home, "F3");
    assert!(["club.sgf", "WTH_1985.WTB", "old.games/"].iter().all(|name| records.says(name)));
    assert!(!records.says("photo.jpg"));
    assert!(play(&home, "F3 Alt+A").says("photo.jpg"));
    assert!(!play(&home, "F3 Alt+A Alt+R").says("photo.jpg"));
}

#[test]
fn the_file_dialog_remembers_its_folder_for_as_long_as_that_exists() {
    let home = home_with_club_file();
    let folder = home.path().join("mine");
    fs::create_dir(&folder).unwrap();
    play(&home, &format!("F2 {} Enter", typed("mine/first")));
    let reopened = play(&home, "F3");
    assert!(reopened.says("first.sgf") && !reopened.says("club.sgf"));
    fs::remove_dir_all(folder).unwrap();
    assert!(play(&home, "F3").says("club.sgf"));
}

#[test]
fn opening_a_file_tells_of_a_guessed_encoding() {
    let home = home_with_club_file();
    fs::write(home.path().join("old.sgf"), b"(;GM[2]PB[Ren\xe9 M\xfcller];B[dc])").unwrap();
    let open = |name| play(&home, &format!("F3 {} Enter", typed(name)));
    assert!(open("old.sgf").says("encoding was guessed"));
    assert!(!open("club.sgf").says("encoding was guessed"));
}

#[test]
fn the_list_puts_the_winners_discs_first_and_takes_part_of_a_name() {
    let home = home_with_history();
    let list = play(&home, HISTORY);
    assert!(list.says("Black won 13-0") && list.says("White won 5-3"));
    let filtered = |part| play(&home, &format!("{HISTORY} f {} Enter", typed(part)));
    assert!(filtered("ANN").says("filtered: 2"));
    assert!(filtered("%").says("filtered: 0"));
    assert!(json_lines(home.path(), "history list --player ann").is_empty());
}

#[test]
fn the_ranking_starts_with_the_game_on_the_board() {
    let home = home_with_history();
    let othello = play(&home, &format!("{HISTORY} r"));
    assert!(othello.says("Othello ranking") && othello.says("Anna") && !othello.says("Dee"));
    let gomoku = play(&home, &format!("{HISTORY} r g"));
    assert!(gomoku.says("Gomoku ranking") && gomoku.says("Dee") && !gomoku.says("Anna"));
    let keys = format!("Enter {HISTORY} r");
    assert!(Picture::after(home.path(), &["play", "gomoku", "--keys", &keys]).says("Dee"));
}

#[test]
fn games_are_deleted_only_after_a_yes() {
    let home = home_with_history();
    play(&home, &format!("{HISTORY} d Enter Enter"));
    assert_eq!(black_names(&home), ["Dee", "Joanna", "Anna"]);
    let all_listed = format!("{HISTORY} f {} Enter d a", typed("ann"));
    assert!(play(&home, &all_listed).says("Delete all 2 games"));
    play(&home, &format!("{HISTORY} Down d s y"));
    assert_eq!(black_names(&home), ["Dee", "Anna"]);
    output(home.path(), &["history", "import", "club.sgf"]);
    play(&home, &format!("{all_listed} y"));
    assert_eq!(black_names(&home), ["Dee"]);
}

#[test]
fn an_import_is_taken_back_at_once_or_in_a_later_run() {
    let home = home_with_club_file();
    let import = format!("{HISTORY} i {} Enter", typed("club.sgf"));
    play(&home, &format!("{import} t y"));
    assert!(black_names(&home).is_empty());

    play(&home, &import);
    let wipeout = clicks("d3c3b3d2e1d6d7e3f4");
    Picture::after(home.path(), &["play", "othello", "--white", "human", "--keys", &wipeout]);
    assert!(play(&home, &format!("{HISTORY} d l")).says("Delete the 3 games"));
    play(&home, &format!("{HISTORY} d l y"));
    assert_eq!(black_names(&home), ["Player 1"]);
}

#[test]
fn an_import_says_how_many_games_gained_notes() {
    let home = home_with_history();
    let annotate = |text| {
        let games = CLUB.replace("W[cc]", &format!("W[cc]C[{text}]"));
        fs::write(home.path().join("club.sgf"), games).unwrap();
    };
    annotate("first");
    let report = output(home.path(), &["history", "import", "club.sgf"]);
    assert_eq!(report, "club.sgf: 0 added, 3 already in the history\n2 games gained notes\n");
    annotate("second");
    let import = format!("{HISTORY} i {} Enter", typed("club.sgf"));
    assert!(play(&home, &import).says("2 games gained notes"));
    let export = output(home.path(), &["history", "export", "--to", "sgf"]);
    assert_eq!(export.matches("C[first\nsecond]").count(), 2);
}

#[test]
fn one_game_played_three_times_comes_back_from_an_export_three_times() {
    let home = tempfile::tempdir().unwrap();
    let wipeout = clicks("d3c3b3d2e1d6d7e3f4");
    for _ in 0..3 {
        Picture::after(home.path(), &["play", "othello", "--white", "human", "--keys", &wipeout]);
    }
    let history = |words: &str| {
        output(home.path(), &Vec::from_iter(["history"].into_iter().chain(words.split(' '))))
    };
    let (export, ranking) = (history("export --to sgf"), history("ranking"));
    fs::write(home.path().join("all.sgf"), &export).unwrap();
    assert_eq!(history("delete --game othello --yes"), "3 games deleted\n");
    assert_eq!(history("import all.sgf"), "all.sgf: 3 added, 0 already in the history\n");
    assert_eq!(history("import all.sgf"), "all.sgf: 0 added, 3 already in the history\n");
    assert_eq!((history("export --to sgf"), history("ranking")), (export, ranking));
}

#[test]
fn the_command_deletes_only_with_a_filter_and_yes() {
    let home = home_with_history();
    let refusal = |options: &str| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_turbo-othello"));
        command.env("TURBO_OTHELLO_HOME", home.path()).args(["history", "delete"]);
        let result = command.args(options.split(' ')).assert().failure();
        String::from_utf8(result.get_output().stderr.clone()).unwrap()
    };
    assert!(refusal("--yes").contains("with a filter"));
    assert!(refusal("--since 2025").contains("would delete 2 games"));
    assert!(refusal("--id 9 --yes").contains("no such games"));
    let report = output(home.path(), &["history", "delete", "--since", "2025", "--yes"]);
    assert_eq!((report.trim(), black_names(&home)), ("2 games deleted", vec!["Anna".to_owned()]));
}

#[test]
fn join_remembers_its_fields_and_esc_asks_before_it_leaves_the_game() {
    let (home, hosts_home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());

    let mut host = Command::new(env!("CARGO_BIN_EXE_turbo-othello"))
        .args(["console", "othello", "--host", "127.0.0.1:0", "--code", "481516"])
        .env("TURBO_OTHELLO_HOME", hosts_home.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(host.stdout.take().unwrap()).lines().map(Result::unwrap);
    let address_in =
        |line: String| line.split(' ').find(|it| it.starts_with("127.")).map(str::to_owned);
    let address = lines.find_map(address_in).unwrap();

    let fields = format!("{} Tab {} Tab {}", typed(&address), typed("481516"), typed("Zoe"));
    // Enter answers no, so the second Esc asks again.
    let asked = play(&home, &format!("Alt+N j {fields} Enter Wait:2000 Esc Enter Esc"));
    host.kill().unwrap();
    host.wait().unwrap();
    assert!(asked.says("Quit in the middle of"));
    let dialog = play(&home, "Alt+N j Tab Tab Tab");
    assert!([address.as_str(), "481516", "Zoe"].iter().all(|field| dialog.says(field)));
}
