//! The study screen, by scripted replays.

use crate::common::*;

/// F2, and the name that is on offer.
const SAVE: &str = "F2 Enter";

fn saved(home: &Home, file: &str) -> String {
    home.read(file).replace('\n', "")
}

/// The clicks on the study screen's Othello board.
fn tries(transcript: &str) -> String {
    let click = |square: &[u8]| {
        let [column, row] = [square[0] - b'a', square[1] - b'1'].map(|it| 34 * u32::from(it));
        format!("Click:{},{} ", 45 + column, 57 + row)
    };
    transcript.as_bytes().chunks(2).map(click).collect()
}

#[test]
fn keys_and_the_mouse_walk_the_game_alike() {
    let pairs = [
        ("Right Right", "Click:400,124", "Move 3 of 4"),
        ("End", "Click:125,440", "Move 4 of 4"),
        ("Home", "Click:30,470", "Move 0 of 4"),
        ("Down", &tries("d6"), "Move 2 of 4"),
        ("2", "Click:30,390", "Variation, move 2"),
    ];
    Home::with("moves.txt", "f5d6c3d3").sees_the_same("F6", &pairs);
}

#[test]
fn a_variation_with_a_comment_is_saved_and_no_piece_moves_in_the_game() {
    let home = Home::with("moves.txt", "f5d6c3");
    let keys = format!("F6 {} c w h y ] Tab Enter {SAVE}", tries("f6e6"));
    assert!(home.sees(&keys).says("why]"));
    assert!(saved(&home, "moves.sgf").ends_with(r";B[fe](;W[df];B[cc])(;W[ff];B[ef]C[why\]]))"));
    assert_eq!(home.moves("game.sgf"), "f5 d6 c3");

    let reopened = Home::with("moves.txt", saved(&home, "moves.sgf"));
    assert!(reopened.sees("F6 v Right").says("why]"));
    assert!(reopened.sees("F6 v Right m").says("Move 1 of 3"));
}

#[test]
fn a_variation_is_promoted_and_the_old_line_deleted() {
    let home = Home::with("moves.txt", "(;GM[2]PB[Ann]RE[B+R];B[fe](;W[df];B[cc])(;W[ff]))");
    home.sees("F6 v u Alt+S v Enter v Delete Alt+S v Enter");
    assert!(saved(&home, "moves.sgf").ends_with(";B[fe](;W[ff])(;W[df];B[cc]))"));
    let saved = saved(&home, "moves-1.sgf");
    assert!(saved.ends_with(";B[fe];W[ff])"), "{saved}");
    assert!(saved.contains("XU[1]") && !saved.contains("RE["), "nobody played this game: {saved}");
}

#[test]
fn the_keyboard_alone_plays_a_move() {
    let home = Home::with("moves.txt", "(;GM[4]SZ[7];B[dd];W[de])");
    let corner = "Up Left ".repeat(7);
    home.sees(&format!("Esc F6 Enter {corner} Enter Esc F2"));
    assert!(saved(&home, "moves.txt").ends_with(";B[dd](;W[de])(;W[aa]))"));
}

#[test]
fn an_undo_does_not_cut_the_game_short_and_the_study_is_kept() {
    let home = Home::with("moves.txt", "f5d6c3d3");
    assert!(home.sees("Backspace Backspace F6").says("Move 2 of 4"));
    assert!(home.sees(&format!("F6 {} Esc F6", tries("f6"))).says("Variation, move 2"));
}

#[test]
fn notes_that_are_not_saved_outlive_the_window_until_they_are_discarded() {
    let home = Home::with("moves.txt", "f5d6");
    home.sees("F6 c h m m Tab Enter");
    home.write("moves.txt", "f5f6e6");
    assert!(home.sees("F6").says("Your last study has"));
    assert!(home.sees("F6 b").says("hmm"));
    assert!(home.sees("F6 d").says("Move 1 of 3"));
    assert!(home.sees("F6").says("Move 1 of 3"));
}

#[test]
fn the_user_plays_on_or_retries_against_the_computer() {
    for (keys, moves) in [("End r", "f5 d6 c3"), ("p", "f5")] {
        let home = Home::with("moves.txt", "f5d6c3d3");
        assert!(home.sees(&format!("F6 {keys}")).says("You play White from move"));
        assert_eq!(home.moves("game.sgf"), moves);
        assert!(saved(&home, "game.sgf").contains("XU[1]XS[computer 3:human]"));
    }
}

#[test]
fn what_is_copied_pastes_back_and_has_its_opening_named() {
    let picture = Home::with("moves.txt", "f5d6c3d3c4f4").sees("F6 End Left Ctrl+C Home Ctrl+V");
    assert!(picture.says("Move 5 of 5") && picture.says("Tiger"));
}

#[test]
fn the_review_becomes_comments_and_variations_once() {
    let home = Home::with(
        "moves.txt",
        "(;GM[2];B[dc];W[cc];B[bc];W[db];B[ea];W[df];B[dg];W[ec]C[Oops];B[fd])",
    );
    let annotate = |file: &str| home.output(&format!("review {file} --to sgf"));
    let annotated = annotate("moves.txt");
    assert!(annotated.contains("(;W[ec]C[Oops\nTurbo Othello: White's e3 (Black +"), "{annotated}");
    home.write("annotated.sgf", &annotated);
    assert_eq!(home.moves("annotated.sgf"), home.moves("moves.txt"));
    assert_eq!(annotate("annotated.sgf"), annotated);

    let best = home.json("review moves.txt")[7]["best"].clone();
    let picture = Home::with("moves.txt", &annotated).sees("F6 End Left v");
    assert!(picture.says(&format!("White's {} is in a variation", best.as_str().unwrap())));
}

#[test]
fn a_kept_study_does_not_hide_the_notes_of_the_same_game_from_another_file() {
    let home = Home::with("moves.txt", "f5d6");
    home.write("n", "(;GM[2];B[fe]C[precious];W[df])");
    assert!(home.sees("F6 Esc F3 n Enter F6").says("precious"));
}

#[test]
fn a_position_gets_its_main_line_from_the_user_even_after_a_pass() {
    let home = Home::with("moves.txt", "(;GM[2]AW[aa]AB[ba]AE[dd:ee]PL[B])");
    home.sees(&format!("F6 {} F2", tries("c1")));
    assert_eq!(home.moves("moves.txt"), "pass c1");
}

#[test]
fn a_new_verdict_replaces_the_old_one() {
    let home = Home::with(
        "moves.txt",
        "(;GM[2];B[fe]C[Mine\nTurbo Othello: outdated]XW[7480ff4b1f3c994d])",
    );
    let annotated = home.output("review moves.txt --to sgf");
    assert_has(&annotated, &["C[Mine\nTurbo Othello: Black's f5"]);
    assert!(!annotated.contains("outdated"));
}
