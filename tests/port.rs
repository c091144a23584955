//! The port of the C program, from outside.

use serde_json::json;

use crate::common::*;

fn after(keys: &str) -> Picture {
    Home::new().screen("", keys)
}

/// The Othello in C has to pass this too.
pub fn assert_board_matches_turbo_c(after: fn(&str) -> Picture) {
    let scripts = files_in(&in_project("tests/turbo-c/classic"), "keys");
    assert_eq!(scripts.len(), 7);
    for script in scripts {
        let ours = after(&std::fs::read_to_string(&script).unwrap()).part(0, 60, 529, 429);
        assert!(ours.contains(&YELLOW));
        let unmarked: Vec<_> =
            ours.into_iter().map(|rgb| if rgb == YELLOW { BLUE } else { rgb }).collect();
        assert!(unmarked == Picture::read(&script.with_extension("png")).pixels, "{script:?}");
    }
}

#[test]
fn the_board_matches_turbo_c_but_for_the_yellow_marker() {
    assert_board_matches_turbo_c(after);
}

#[test]
fn the_marker_stays_within_19_pixels_of_the_cursor() {
    let picture = after("Down Down Right");
    assert_eq!(count(&picture.pixels, YELLOW), count(&picture.part(141, 141, 179, 179), YELLOW));
}

#[test]
fn a_game_with_passes_ends_with_no_cursor_and_enter_starts_again() {
    let end = after(&port_keys(LONG_GAME));
    assert_eq!((end.discs(WHITE), end.discs(DARK_GRAY)), (57, 6));
    assert!(!end.pixels.contains(&YELLOW));
    assert!(end.says("White wins 57-6"));
    assert!(end.says("Neither player can move. Enter starts a new game."));
    assert!(after(&format!("{} Enter", port_keys(LONG_GAME))) == after(""));
}

#[test]
fn a_blocked_player_passes_with_a_message() {
    let picture = after(&port_keys(BLACK_MUST_PASS));
    assert_eq!(picture.at(120, 80), DARK_GRAY);
    assert!(picture.says("White has no move, and passes.") && picture.says("Black to move"));
}

#[test]
fn each_refusal_has_its_own_message() {
    let failures = |count| format!("Down {}", "Enter ".repeat(count));
    for (keys, message) in [
        ("Enter", "Press Down to bring the disc onto the board."),
        ("Right", "Press Down to bring the disc onto the board."),
        ("Down Down Down Down Right Right Right Enter", "That square is taken."),
        (&failures(1), "A disc there would flip nothing."),
        (&failures(57), "Only 3 failed attempts left in this turn."),
        (&failures(59), "Only 1 failed attempt left in this turn."),
        (&failures(60), "No failed attempts left: the next one loses the turn."),
        (&failures(61), "Too many failed attempts: White loses the turn."),
    ] {
        assert!(after(keys).says(message), "{message}");
    }
    assert!(!after(&failures(56)).says("failed attempts left"));
}

#[test]
fn f1_shows_the_rules_and_esc_quits() {
    assert!(after("Down F1").says("Two players take turns. White begins."));
    assert!(after("Down F1 Space") == after("Down"));
    assert!(after("Down Esc Down") == after("Down"));
}

#[test]
fn f10_takes_the_moves_along_and_says_what_became_of_the_saved_game() {
    let home = Home::new();
    let run = |keys: &str| home.screen("", keys);
    let carried = format!("{} F10", port_keys(BLACK_MUST_PASS));
    assert!(run("").says("F10: play against the computer, or play Gomoku"));
    home.play("othello", "Up Enter");
    assert!(run("").says("F10: your saved game is waiting"));
    assert!(run(&carried).says("Your other unfinished game is kept"));
    let moves = home.replay("", "").1["moves"].clone();
    assert_eq!(json!([moves[16], moves[17]]), json!(["pass", null]), "{moves}");
}

#[test]
fn wrong_usage_and_a_missing_display_are_explained() {
    assert_has(&run(r#"--keys "Down Dwon""#, "").ends(2), &["word 2, \"Dwon\""]);
    if cfg!(target_os = "linux") {
        assert_has(&run("", "").ends(1), &["display", "console"]);
    }
}
