//! The review, the search viewer, the flip lesson and practice, by scripted replays.

use std::fs;

use serde_json::{Value, json};

use crate::common::*;

const RED: u32 = 0xaa0000;
const LIGHT_RED: u32 = 0xff5555;

/// The last twelve moves of a game, with passes.
const ENDGAME: &str = "(;GM[Othello]
    BO[8 *******- **OO**-* *-***-O- OOO*OO-O OO**O*OO ***OOO-O **OOO*-- ****---- O]
    W[g4]B[f8]W[g7]B[g8]W[g2]B[h8]W[h7]B[b3]W[pass]B[h3]W[g6]B[f3]W[pass]B[e8];)";

fn review(game: &str) -> Vec<Value> {
    Home::with("moves.txt", game).json("review moves.txt")
}

#[test]
fn review_rates_every_move_and_finds_the_blunder() {
    let moves = review(WIPE_OUT);
    assert_eq!(moves.len(), 9);
    assert_eq!(fields(&moves[7], "number side move"), json!([8, "white", "e3"]));
    assert!(moves[7]["loss"].as_f64().unwrap() > 20.0 && moves[7]["remark"].is_string());
    assert_eq!(json!([moves[8]["best"], moves[8]["loss"], moves[0]["loss"]]), json!(["f4", 0, 0]));
    assert!(moves.iter().all(|mv| mv["pv"][0] == mv["best"]));
    assert!(moves[0]["pv"].as_array().unwrap().len() >= 8);
    assert_eq!(moves[8]["pv"], json!(["f4"]));
}

#[test]
fn exact_losses_add_up_to_the_final_score() {
    let moves = review(ENDGAME);
    assert_eq!(moves.len(), 12);
    assert!(moves.iter().all(|mv| mv["exact"] == true));
    let gain =
        |mv: &Value| mv["loss"].as_i64().unwrap() * if mv["side"] == "white" { 1 } else { -1 };
    let gained: i64 = moves[1..].iter().map(gain).sum();
    // 57-6, and the empty square goes to the winner.
    assert_eq!(moves[0]["lead"].as_i64().unwrap() + gained, 52);

    // Best play from the first move on leads to what White could have had.
    let pv = moves[0]["pv"].as_array().unwrap().iter().zip(["W", "B"].iter().cycle());
    let pv: String = pv.map(|(mv, side)| format!("{side}[{}]", mv.as_str().unwrap())).collect();
    let start = &ENDGAME[..ENDGAME.find("W[g4]").unwrap()];
    let best = review(&format!("{start}{pv};)"));
    let possible = moves[0]["lead"].as_i64().unwrap() - moves[0]["loss"].as_i64().unwrap();
    assert!(best.iter().all(|mv| mv["loss"] == 0 && mv["lead"] == possible));
    assert_eq!(best.last().unwrap()["pv"].as_array().unwrap().len(), 1);
}

/// The lead changes only by the losses, no loss is tiny, and a proof stands until a mistake.
fn assert_review_agrees_with_itself(moves: &[Value]) {
    for pair in moves.windows(2) {
        let [before, after] = [0, 1].map(|index| pair[index]["lead"].as_f64().unwrap());
        let loss = pair[1]["loss"].as_f64().unwrap();
        let change = if pair[1]["side"] == "black" { before - after } else { after - before };
        // A proved win is worth a hundredth less for each move that it takes.
        let slack = if pair[1]["exact"] == true || before.abs() > 9.0 { 0.3 } else { 0.001 };
        assert!((change - loss).abs() < slack, "{pair:?}");
        assert!(loss == 0.0 || loss >= 0.2 || pair[1]["remark"].is_string(), "{pair:?}");
    }
}

#[test]
fn a_review_agrees_with_itself() {
    let renju = "(;GM[4]RU[Renju]AB[jh][lh][if][ke][hg][kd][gg][je]AW[ig][ih][jf][gf][gh][gi][fh][lc]\
                 PL[B];B[eh];W[ik];B[eg];W[fg];B[le];W[ij];B[ii];W[hi];B[ef];W[jk])";
    for game in ["f5d6c3f4e6f3e3d3c5g6", renju] {
        assert_review_agrees_with_itself(&review(game));
    }
}

#[test]
#[ignore = "needs TURBO_OTHELLO_CORPUS"]
fn reviews_of_real_games_agree_with_themselves() {
    for letter in ["a", "b", "c"] {
        let file = in_corpus(&format!("gomoku/psq/renju15-2024-{letter}.psq"));
        let game = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
        assert_review_agrees_with_itself(&review(&game));
    }
}

#[test]
fn review_names_a_missed_block_and_a_missed_win() {
    let position = "(;GM[4]RU[0]AB[hh][ih][jh][kh]AW[gh][aa][ca]PL[W];W[oo];B[oa];W[lh])";
    let moves = review(position);
    assert_eq!(moves[0]["remark"], "fails to block Black's five at l8");
    assert_eq!(moves[1]["remark"], "misses five in a row at l8");
    assert!(moves[..2].iter().all(|mv| mv["best"] == "l8" && mv["loss"].as_f64() > Some(0.0)));
    assert_eq!(json!([moves[2]["best"], moves[2]["loss"]]), json!(["l8", 0]));
    assert_eq!(moves[1]["pv"], json!(["l8"]));
}

#[test]
fn the_viewer_steps_both_ways_runs_and_takes_clicks() {
    let pairs = [
        ("Right Right", "Right Right Right Left", "depth 2: step 3 of"),
        ("Right Right Right", "Space Wait:3500 Space Wait:5000", "depth 2: step 4 of"),
        ("End", "Space Wait:60000", "the best line is e3-f6, worth -1 to Max."),
        ("c", "Click:342,215", "c3-d3 shows that c3 is worth at most -1"),
        ("o", "Click:500,324", "[x] Move ordering"),
        ("v", "Click:340,305", "Max can get"),
        ("v p", "v Click:230,305", "if leaf: evaluate it"),
        ("Tab Tab", "Click:470,404", "At the head of the open list is the root"),
    ];
    Home::with("moves.txt", "f5").sees_the_same("F7 e", &pairs);
}

#[test]
fn the_viewer_marks_what_is_pruned_in_both_games() {
    for (moves, start) in [("f5d6c3", "F7"), ("(;GM[4]RU[0];B[hh];W[ig];B[hg];W[ih])", "Esc F7")] {
        let pruned = |keys: &str| {
            let picture = Home::with("moves.txt", moves).sees(&format!("{start} d {keys}"));
            count(&picture.part(8, 26, 631, 241), LIGHT_RED)
        };
        assert!(pruned("c") > 100, "{moves}");
        assert_eq!(pruned("Shift+Tab c"), 0, "minimax prunes nothing");
    }
}

#[test]
fn the_flip_lesson_shows_one_scan_at_a_time() {
    let home = Home::with("moves.txt", "f5");
    let (f6, scans) = ("Click:252,280", |number| "Enter ".repeat(number));
    let board = |keys: String| home.sees(&format!("F8 {f6} {keys}")).part(32, 60, 352, 380);
    let (failing, flipping) = (board(scans(2)), board(scans(6)));
    assert!(count(&failing, RED) > 0 && count(&flipping, RED) == 0);
    assert!(count(&flipping, YELLOW) > 2 * count(&failing, YELLOW));
    let pairs = [
        (&*scans(6), "Click:450,258", "Up-left: White's d4 closes the row, so it flips e5."),
        (&scans(20), "a", "1 disc turns over: QpChange says yes, and White can play f6."),
        ("Enter Enter Backspace", f6, "Left: e6 is empty, so there is nothing to flip."),
    ];
    home.sees_the_same(&format!("F8 {f6}"), &pairs);
}

#[test]
fn no_lesson_changes_the_game() {
    let home = Home::with("moves.txt", "f5d6");
    let before = home.sees("").board();
    let after = home.sees("F6 Right Esc F7 d End Esc F8 a t Esc").board();
    assert!(before == after);
}

#[test]
fn practice_refutes_a_wrong_answer_and_counts_only_a_first_try() {
    let home = Home::with("moves.txt", WIPE_OUT);
    assert!(home.sees("F12").says("Only one move wins."));
    assert!(home.sees("F12 K K K").says("You have no turning points left"));

    // The review keeps White's e3, which is the newest, and where c7 is the best move.
    home.sees("F6");
    assert!(home.sees("F12 K K K").says("You have no turning points left"), "it is not ours");
    home.play(TWO_HUMANS, &format!("{} F6", clicks(WIPE_OUT)));
    assert!(home.sees("F12 K K K").says("In your game you played e3 here"));
    home.write("data/turning-points.json", fixture("v1/turning-points.json"));
    let (e3, c7) = ("Click:224,156", "Click:138,328");
    assert!(home.sees(&format!("F12 K K K {e3}")).says("Press R to try again"));
    let second_try = home.sees(&format!("F12 K K K {e3} R {c7}"));
    assert!(second_try.says("Solved: c7 is the best move.") && second_try.says("Solved 0 of 1"));
    assert!(home.sees(&format!("F12 Click:450,125 {c7}")).says("Solved 1 of 1"));
    assert!(home.sees("F12 K K K").says("You have no turning points left"));
}
