//! Openings by name: in `show`, under the board, in their list and after `--opening`.

use serde_json::{Value, json};

use crate::common::*;

fn play(options: &str, keys: &str) -> (Picture, Value) {
    replay(&format!("--white human {options}"), keys)
}

#[test]
fn show_gives_the_last_name_or_null() {
    let home = Home::with("game.txt", "c4e3f6e6f5c5\n");
    assert_eq!(home.show("game.txt")["opening"], "Tiger");
    assert!(home.output("show game.txt").contains("\nOpening: Tiger\n"));
    assert_eq!(play("", &clicks("f5")).1.get("opening"), Some(&Value::Null));
}

#[test]
fn the_window_names_the_opening_once_there_is_one() {
    assert!(!play("", &clicks("f5")).0.says("Opening"));
    assert!(play("", &clicks("f5d6c3d3c4f4")).0.says("Opening: Tiger"));
    let undone = format!("{} Backspace", clicks("f5d6c3d3c4"));
    assert!(play("", &undone).0.says("Opening: Perpendicular"));
}

#[test]
fn the_list_finds_an_opening_by_name_or_by_moves() {
    for (typed, name) in [("t i g", "Tiger"), ("r o s e", "Rose"), ("f 5 F 4", "Parallel")] {
        assert_eq!(play("", &format!("F10 e {typed} Enter")).1["opening"], name);
    }
    assert_eq!(play("gomoku", "Esc F10 e d 4 Enter").1["moves"], json!(["h8", "h9", "i9"]));
    assert!(play("", "F10 e q q Enter").0.says("Nothing to list."));
    assert!(play("gomoku --size 16", "Esc F10 e").0.says("a board of odd size"));
}

#[test]
fn the_list_works_by_mouse_alone() {
    let game = play("", "Click:30,10 Click:60,92 Click:100,300 Click:100,300").1;
    assert_eq!(game["opening"], "Tiger");
}

#[test]
fn the_search_box_takes_pinyin_and_lets_the_list_turn_its_pages() {
    let pinyin = format!("Esc F10 e {} Enter", typed("huayue"));
    assert_eq!(play("gomoku", &pinyin).1["opening"], "Kagetsu");
    assert_eq!(play("", "F10 e PageDown Enter").1["opening"], "Ishii");
}

#[test]
fn the_option_picks_the_game_and_fits_the_moves_to_it() {
    let moves = |options| play(options, "Wait:1").1["moves"].clone();
    assert_eq!(moves("--opening tiger"), json!(["f5", "d6", "c3", "d3", "c4"]));
    assert_eq!(moves("--opening Tiger --first white"), json!(["c5", "e6", "f3", "e3", "f4"]));
    assert_eq!(moves("--opening Kagetsu"), json!(["h8", "h9", "i9"]));
    assert_eq!(moves("--opening D4 --size 19"), json!(["j10", "j11", "k11"]));
    let printed = run("console --opening Kagetsu", "").out;
    assert_eq!(printed.matches("Opening: Kagetsu").count(), 1, "{printed}");
}

#[test]
fn a_wrong_name_is_refused_with_the_right_ones() {
    for (options, message) in [
        ("--opening Tige", "no opening is called \"Tige\"; choose from: Tiger; Mainline Tiger;"),
        ("gomoku --opening Tiger", "of Gomoku is called \"Tiger\"; choose from: Kansei;"),
        ("--opening Kagetsu --size 16", "needs a board of odd size"),
    ] {
        assert_has(&run(&format!("console {options}"), "").ends(2), &[message]);
    }
}

#[test]
fn a_game_from_an_opening_is_logged_once_it_is_played_and_is_not_ranked() {
    let home = Home::new();
    let count = |command| home.json(command).len();
    home.replay("--white human --opening Cow", "F10 e Enter F10 e Down Down Enter");
    assert_eq!(count("history list"), 0);
    let play_and_resign = format!("{} Alt+M s y", clicks("f4"));
    home.replay("--white human --opening Tiger", &play_and_resign);
    home.replay("--white human --new", &format!("F10 e t i g Enter {play_and_resign} F10 e Enter"));
    assert!(count("history list") >= 1);
    assert_eq!(count("history ranking"), 0);
    home.replay("--white human --new", &format!("{} {play_and_resign}", clicks("f5d6c3d3c4")));
    assert_eq!(count("history ranking"), 2);
}
