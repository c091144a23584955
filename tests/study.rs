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
    let home = Home::with("moves.txt", "(;GM[4]SZ[7]RU[0];B[dd];W[de])");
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
    assert!(annotated.ends_with(";B[fe]C[Mine])\n"), "a good move gets no words: {annotated}");
}

#[test]
fn a_file_without_a_rule_takes_the_one_on_the_screen_and_it_can_be_changed() {
    let home = Home::with("a.lib", fixture("records/double-three.lib"));
    let open = format!("Esc F3 {} Enter", typed("a.lib"));
    let picture = home.play("gomoku --rule renju", &open);
    assert!(picture.says("Rule: renju") && picture.says("it states no rule"));
    let picture = home.play("gomoku --rule renju", &format!("{} l Left Enter {SAVE}", &open[4..]));
    assert!(picture.says("Rule: standard"));
    assert_has(&home.read("a.sgf"), &["RU[Standard]"]);
}

#[test]
fn a_rule_that_the_main_line_breaks_is_refused() {
    let home = Home::with(
        "moves.txt",
        "(;GM[4]RU[0];B[hh];W[aa];B[ih];W[ao];B[jg];W[oo];B[jf];W[oa];B[jh];W[ah])",
    );
    assert!(home.sees("Esc F6 l Right Right Enter").says("(j8): a double three"));
}

#[test]
fn the_board_turns_and_numbers_its_pieces() {
    let home = Home::with("moves.txt", "f5d6");
    let board = |keys: &str| home.sees(&format!("F6 End {keys}")).part(8, 24, 304, 316);
    assert!(board("") == board("z z z z") && board("") != board("z") && board("") != board("f"));
    // After a mirroring, f5 lies where c5 was.
    assert!(home.sees(&format!("F6 Home f {}", tries("c5"))).says("Move 1 of 2"));
    assert!(board("") != board("n"));
}

#[test]
fn perfect_play_loses_nothing_and_the_worst_moves_are_marked() {
    let review = |name: &str| Home::with("game", fixture(name)).json("review game");
    let perfect = review("records/perfect-moves.txt");
    assert!(perfect[36..].iter().all(|mv| mv["loss"] == 0 && mv["exact"] == true), "{perfect:?}");
    let beginner = review("records/beginner.sgf");
    let bad: Vec<_> = beginner.iter().filter(|mv| mv["loss"].as_f64() >= Some(8.0)).collect();
    assert!(bad.len() > 3 && bad.iter().all(|mv| mv["remark"].is_string()), "{bad:?}");
}
