//! Menus and dialogs: hot keys, the close box, their place, hints, the clock, and what they remember.

use std::fs;

use serde_json::{Value, json};

use crate::common::*;

#[test]
fn a_letter_goes_to_its_field_unless_a_text_box_takes_it() {
    // Alt+N is Black's name, where `w` is text. Then White, the level, Start, and a move.
    let game = replay(TWO_HUMANS, "F5 Alt+N w Alt+W Right l Right s Up Enter").1;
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
        ("F5 Right Enter Enter Alt+H s", "How to win at Gomoku"),
    ] {
        assert!(screen(keys).says(title), "{keys}");
    }
}

#[test]
fn a_question_about_the_board_leaves_it_in_view() {
    for (options, start) in [(TWO_HUMANS, "Up Enter"), ("gomoku --white human", "Esc Enter")] {
        let board = |picture: &Picture| picture.part(0, 20, 431, 439);
        let before = replay(options, start).0;
        for keys in ["Alt+M s", "Alt+M d", "n", "F10 p", "Alt+O c"] {
            let asking = replay(options, &format!("{start} {keys}")).0;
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
    let winner = |keys: &str| replay("othello --clock 1", keys).1["winner"].clone();
    for open in ["F10", "F1", "F5", "Alt+M s"] {
        assert_eq!(winner(&format!("Wait:30000 {open} Wait:90000 Esc Wait:29000")), Value::Null);
        assert_eq!(winner(&format!("Wait:30000 {open} Esc Wait:31000")), json!("white"));
    }
}

#[test]
fn the_file_dialog_lists_records_and_folders_until_asked_for_all() {
    let home = Home::with("club.sgf", "(;GM[2];B[dc])");
    fs::create_dir(home.path("old.games")).unwrap();
    for name in ["WTH_1985.WTB", "photo.jpg"] {
        home.write(name, "");
    }
    let records = home.play("", "F3");
    assert!(["club.sgf", "WTH_1985.WTB", "old.games/"].iter().all(|name| records.says(name)));
    assert!(!records.says("photo.jpg"));
    assert!(home.play("", "F3 Alt+A").says("photo.jpg"));
    assert!(!home.play("", "F3 Alt+A Alt+R").says("photo.jpg"));
}

#[test]
fn the_file_dialog_remembers_its_folder_for_as_long_as_that_exists() {
    let home = Home::with("club.sgf", "(;GM[2];B[dc])");
    let folder = home.path("mine");
    fs::create_dir(&folder).unwrap();
    home.play("", &format!("F2 {} Enter", typed("mine/first")));
    let reopened = home.play("", "F3");
    assert!(reopened.says("first.sgf") && !reopened.says("club.sgf"));
    fs::remove_dir_all(folder).unwrap();
    assert!(home.play("", "F3").says("club.sgf"));
}

#[test]
fn opening_a_file_tells_of_a_guessed_encoding() {
    let home = Home::with("club.sgf", "(;GM[2];B[dc])");
    home.write("old.sgf", b"(;GM[2]PB[Ren\xe9 M\xfcller];B[dc])");
    let open = |name| home.play("", &format!("F3 {} Enter", typed(name)));
    assert!(open("old.sgf").says("encoding was guessed"));
    assert!(!open("club.sgf").says("encoding was guessed"));
}

#[test]
fn join_remembers_its_fields_and_esc_asks_before_it_leaves_the_game() {
    let (home, hosts_home) = (Home::new(), Home::new());
    let (host, address) = hosts_home.host("othello");
    let fields = format!("{} Tab {} Tab {}", typed(&address), typed("123456"), typed("Zoe"));
    // Enter answers no, so the second Esc asks again.
    let asked = home.play("", &format!("Alt+N j {fields} Enter Wait:2000 Esc Enter Esc"));
    drop(host);
    assert!(asked.says("Quit in the middle of"));
    let dialog = home.play("", "Alt+N j Tab Tab Tab");
    assert!([address.as_str(), "123456", "Zoe"].iter().all(|field| dialog.says(field)));
}
