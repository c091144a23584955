//! What all menus and dialogs share: hot keys, the close box, their place, hints and the clock.

use crate::common::picture::*;
use serde_json::{Value, json};

const TWO_HUMANS: &str = "othello --white human";

/// The last screen of a replay, and the game that it leaves.
fn play(options: &str, keys: &str) -> (Picture, Value) {
    let home = tempfile::tempdir().unwrap();
    let mut args = vec!["play", "--seed", "1", "--record", "game.sgf", "--keys", keys];
    args.extend(options.split_whitespace());
    (Picture::after(home.path(), &args), json_lines(home.path(), "show game.sgf").remove(0))
}

fn screen(keys: &str) -> Picture {
    play(TWO_HUMANS, keys).0
}

#[test]
fn a_letter_goes_to_its_field_unless_a_text_box_takes_it() {
    // Alt+N is Black's name, where `w` is text. Then White, the level, Start, and a move.
    let game = play(TWO_HUMANS, "F5 Alt+N w Alt+W Right l Right s Up Enter").1;
    assert_eq!(game["black_name"], "w");
    assert_eq!(game["white_name"], "Computer level 4");
    // Othello has no choice of board, so `b` leaves the focus on the game.
    assert!(screen("F5 b") == screen("F5"));
}

#[test]
fn a_click_on_a_label_focuses_its_field_and_changes_nothing() {
    assert!(screen("F5 Click:120,216") == screen("F5 t"));
    assert!(screen("F5 t") != screen("F5"));
}

#[test]
fn the_close_box_cancels() {
    assert!(screen("F5 Right Click:108,85") == screen(""));
}

#[test]
fn a_focused_button_differs_from_the_default_one() {
    let face_of_start = |keys| screen(keys).at(250, 378);
    assert_eq!(face_of_start("F5 Up Up"), BLUE);
    assert_ne!(face_of_start("F5"), BLUE);
}

/// A debug build panics when it paints a dialog in which two labels share a hot key.
#[test]
fn every_dialog_opens_with_hot_keys_of_its_own() {
    for (keys, title) in [
        ("F5", "New game"),
        ("F10 p", "Players"),
        ("F2", "Save game"),
        ("F3", "Open game"),
        ("F10 h f", "Filter"),
        ("F10 r", "Othello ranking"),
        ("Up Enter n y F10 h e", "spreadsheet"),
        ("Up Enter n y F10 h d", "Selected game"),
        ("Alt+O c", "Colours"),
        ("Alt+N h", "Host a game"),
        ("Alt+N j", "Join a game"),
        ("F1 k", "Earlier moves"),
        ("F1 s", "How to win at Othello"),
        ("Alt+H s r", "The rules of Othello"),
        ("F10 g Enter Alt+H s", "How to win at Gomoku"),
    ] {
        assert!(screen(keys).says(title), "{keys}");
    }
}

#[test]
fn a_question_about_the_board_leaves_it_in_view() {
    for (options, start) in [(TWO_HUMANS, "Up Enter"), ("gomoku --white human", "Esc Enter")] {
        let board = |picture: &Picture| picture.part(0, 20, 431, 439);
        let before = play(options, start).0;
        for keys in ["Alt+M s", "Alt+M d", "n", "F10 p", "Alt+O c"] {
            let asking = play(options, &format!("{start} {keys}")).0;
            assert!(asking.says("Confirm") && board(&asking) == board(&before), "{keys}");
        }
    }
}

#[test]
fn the_status_line_says_what_an_item_does_or_why_it_cannot() {
    assert!(screen("Up Enter Alt+M").says("Take back your last move."));
    assert!(screen("Alt+M").says("There is no move to take back."));
}

#[test]
fn a_menu_or_a_dialog_stops_the_clock_until_it_is_closed() {
    let winner = |keys: &str| play("othello --clock 1", keys).1["winner"].clone();
    for open in ["F10", "F1", "F5", "Alt+M s"] {
        assert_eq!(winner(&format!("Wait:30000 {open} Wait:90000 Esc Wait:29000")), Value::Null);
        assert_eq!(winner(&format!("Wait:30000 {open} Esc Wait:31000")), json!("white"));
    }
}
