//! Players written in C: in a match, in a round robin and in the full game.

use serde_json::json;

use crate::common::*;

const OTHELLO: &str = include_str!("../docs/examples/othello_player.c");
const GOMOKU: &str = include_str!("../docs/examples/gomoku_player.c");

fn player(body: &str) -> String {
    format!("void choose_move(int a[8][8], int me, int *column, int *row) {{\n{body}\n}}")
}

#[test]
fn the_examples_play_whole_games_and_a_main_is_not_run() {
    let home = Home::with("o.c", format!("{OTHELLO} void main() {{ for (;;); }}"));
    home.write("g.c", GOMOKU);
    assert!(!home.output("match c:o.c level:1 --games 2").contains("because"));
    assert_has(&home.output("match c:g.c random --game gomoku --games 2"), &["2 wins"]);
    let other_board = home.run("match c:g.c random --game gomoku --size 9", "").ends(1);
    assert_has(&other_board, &["g.c:", "int a[9][9]"]);
}

#[test]
fn a_fault_loses_the_game_and_is_named_with_its_line() {
    for (body, reason) in [
        ("*row = 1 / (me - me);", "crashed: this divides by zero (a.c:2:"),
        ("for (;;);", "no move in 20 ms of the machine's time (a.c:2:"),
        ("*column = 3;\n*row = 3;\nme++;", "d4 (column 3, row 3): it is taken (a.c:3:"),
        ("*column = 8; *row = 0;", "column 8, row 0 is off the board (a.c:2:"),
        ("getch();", "waited for input (a.c:2:"),
        ("", "without setting *column and *row (a.c:1:"),
    ] {
        let output =
            Home::with("a.c", player(body)).output("match c:a.c random --games 1 --timeout 20");
        assert_has(&output, &[reason, "A forfeited 1"]);
    }
}

#[test]
fn a_round_robin_ranks_the_class_and_repeats() {
    let home = Home::with("class/good.c", OTHELLO);
    home.write("class/crash.c", player("abort();"));
    home.write("class/nothing/a.c", "main() {}");
    let play =
        |options: &str| home.run(&format!("match class:class level:4 {options}"), "").success();
    let players = &objects(&play("--json"))[0]["players"];
    let rows = players
        .as_array()
        .unwrap()
        .iter()
        .map(|it| fields(it, "rank player points forfeits against"));
    let expected = json!([
        [1, "level:4", 4.0, 0, [null, 2.0, 2.0, null]],
        [2, "good.c", 2.0, 0, [0.0, null, 2.0, null]],
        [3, "crash.c", 0.0, 4, [0.0, 0.0, null, null]],
        [4, "nothing", 0.0, 0, [null, null, null, null]],
    ]);
    assert_eq!(rows.collect::<serde_json::Value>(), expected);
    assert_has(&play(""), &["   2  0  -  2  -  good.c", "nothing has no function choose_move"]);
    assert_eq!(play("--games 4"), play("--games 4 --threads 1"));
}

#[test]
fn it_plays_in_the_full_game_only_while_the_user_names_it() {
    let home = Home::with("my.c", OTHELLO);
    home.run("console othello --white c:my.c --record g.sgf", "f5\nquit\n").success();
    assert_eq!(home.moves("g.sgf"), "f5 d6");
    assert_has(&home.read("g.sgf"), &["PW[my.c]", "XS[human:program]"]);
    home.run("console --record g.sgf", "c3\nquit\n").success();
    assert_eq!(home.moves("g.sgf"), "f5 d6 c3");
    assert_has(&home.read("g.sgf"), &["XU[1]"]);

    home.write("bad.c", player("abort();"));
    let picture = home.play("othello --black c:bad.c", "");
    assert!(picture.says("bad.c crashed") && picture.says("wins by forfeit"));
}
