//! Copying and pasting on a script's own clipboard, and the picture of a position.

use serde_json::Value;

use crate::common::*;

const RENJU: &str = "gomoku --white human --size 13 --rule renju";

/// The keys that put `text` on the clipboard, by way of the file dialog's field.
fn copy(text: &str) -> String {
    format!("F3 {} Ctrl+C Esc", typed(text))
}

#[test]
fn what_is_copied_pastes_back_as_the_same_game_or_position() {
    let set_up = format!("{} Ctrl+V", copy("(;GM[2]AB[aa]AW[ba];B[ca])"));
    // This Gomoku game starts on a point that could open Othello.
    let like_othello = format!("Enter {} Ctrl+V", copy("(;GM[4]SZ[13]RU[Renju];B[fi];W[aa])"));
    for (options, keys) in [
        (TWO_HUMANS, clicks("f5d6c3")),
        (TWO_HUMANS, set_up),
        (RENJU, "Enter Enter w Space Right Enter".into()),
        (RENJU, like_othello),
    ] {
        let copied = replay(options, &keys).1;
        assert_ne!(copied["moves"], Value::Array(Vec::new()), "{keys}");
        let pasted = replay(options, &format!("{keys} Ctrl+C Backspace Ctrl+V")).1;
        let same = "game size moves black white turn";
        assert_eq!(fields(&pasted, same), fields(&copied, same));
        let pasted = replay(options, &format!("{keys} Alt+M y Backspace Ctrl+V")).1;
        let same = "game size black white turn";
        assert_eq!(fields(&pasted, same), fields(&copied, same));
        assert_eq!(pasted["moves"], Value::Array(Vec::new()), "{keys}");
    }
}

#[test]
fn pasted_moves_are_of_the_game_that_they_fit() {
    let (screen, game) = replay(RENJU, &format!("Enter {} Ctrl+V", copy("F5 D6 C3")));
    assert!(game["game"] == "othello" && screen.says("The pasted game is open: Othello."));
    assert_eq!(replay(TWO_HUMANS, &format!("{} Ctrl+V", copy("h8 i9 j10"))).1["game"], "gomoku");
    assert!(replay(TWO_HUMANS, &format!("{} Ctrl+V", copy("e3"))).0.says("Who moved first"));
    let two = copy("(;GM[2];B[fe])(;GM[2];B[dc])");
    assert_eq!(replay(TWO_HUMANS, &format!("{two} Ctrl+V Down Enter")).1["moves"][0], "d3");
}

#[test]
fn a_paste_that_fails_says_why_and_leaves_the_game() {
    for (keys, why) in [
        (String::new(), "There is no text on the clipboard."),
        (copy("good morning"), "The text on the clipboard is no game."),
        (copy("f5d6a1"), "a1"),
    ] {
        let (screen, game) = replay(TWO_HUMANS, &format!("{} {keys} Ctrl+V", clicks("d3")));
        assert!(screen.says(why), "{why}");
        assert_eq!(game["moves"], serde_json::json!(["d3"]));
    }
}

#[test]
fn a_chinese_name_is_pasted_into_a_field() {
    let keys = format!("{} F5 Alt+N Ctrl+V Enter Up Enter", copy("张三"));
    assert_eq!(replay(TWO_HUMANS, &keys).1["black_name"], "张三");
}

#[test]
fn the_picture_is_the_board_alone_and_replaces_nothing_unasked() {
    let home = Home::new();
    let run = |keys| home.play("othello", keys);
    assert!(run("Alt+M i Enter").says("othello-1.png"));
    let path = home.path("othello-1.png");
    let saved = std::fs::read(&path).unwrap();
    let reader = png::Decoder::new(std::io::Cursor::new(&saved)).read_info().unwrap();
    assert_eq!(reader.info().size(), (350, 344));
    run("Up Enter Alt+M i o t h e l l o - 1 Enter Enter");
    assert_eq!(std::fs::read(&path).unwrap(), saved);
    assert!(run("Alt+M i a . j p g Enter").says("must end in .png"));
}

#[test]
fn the_studys_picture_is_turned_as_the_board_is() {
    let picture = |turns| {
        let home = Home::new();
        home.play(TWO_HUMANS, &format!("Up Enter F6 {turns} Alt+S i Enter"));
        std::fs::read(home.path("othello-1.png")).unwrap()
    };
    assert!(picture("z") != picture(""));
    assert!(picture("z z z z") == picture(""));
}
