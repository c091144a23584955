//! Records as other programs write them: each is read rightly and kept whole, or is refused.

use std::fs;

use crate::common::picture::*;
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use tempfile::TempDir;

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/fixtures/records/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A data folder with a copy of the sample in it.
fn home_with(name: &str) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(name), sample(name)).unwrap();
    home
}

/// What a command prints, what it says on standard error, and whether it succeeds.
fn run(words: &str, input: &[u8]) -> (String, String, bool) {
    let mut command = cargo_bin_cmd!("turbo-othello");
    let output = command.args(words.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(output.stdout), text(output.stderr), output.status.success())
}

/// Some fields of each game. The moves are run together.
fn shown(input: &[u8], fields: &str) -> Value {
    let (games, errors, is_read) = run("show --json -", input);
    assert!(is_read, "{errors}");
    let game = |line| {
        let mut game: Value = serde_json::from_str(line).unwrap();
        let moves = game["moves"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap());
        game["moves"] = moves.collect::<String>().into();
        fields.split(' ').map(|name| game[name].clone()).collect::<Value>()
    };
    games.lines().map(game).collect()
}

#[test]
fn games_and_positions_are_read_and_come_back_from_sgf() {
    let (board, players) = ("moves black white turn", "moves rule black_name white_name winner");
    let nine = "h8h9i8i9j8j9k8k9l8";
    for (name, fields, expected) in [
        ("start-board.txt", board, json!([["d3c5f6", 7, 2, "white"]])),
        ("start-board-edax.txt", board, json!([["c4", 5, 2, "white"]])),
        ("obf.obf", board, json!([["", 4, 4, "black"]])),
        ("position.txt", board, json!([["", 5, 2, "white"]])),
        ("position.gam", board, json!([["", 3, 5, "black"]])),
        ("pgn-twice.pgn", board, json!([["d3c3b3d2e1d6d7e3f4", 13, 0, null]])),
        ("trailing.txt", "moves", json!([["f5d6c3d3"], ["f5f6e6f4"]])),
        (
            "rif.rif",
            players,
            json!([["h8h9j10g9i9g7k11l12", "renju", "Ann Ash", "Bo Birch", "white"]]),
        ),
        (
            "playok-swap.txt",
            players,
            json!([["c3m4l12h8c5i8c7j8c9k8e3l8", "standard", "ann", "bo", "white"]]),
        ),
        ("c5.txt", players, json!([[nine, "renju", "甲队", "乙队", "black"]])),
        ("lib.lib", "moves", json!([[nine]])),
        ("sgf-digit.sgf", "moves winner", json!([["h8h9i9g9g7", "black"]])),
        ("foul.sgf", "winner", json!([["white"]])),
        ("voluntary-pass.sgf", "moves", json!([["h8passi8a15"]])),
        ("ending.psq", "winner", json!([["draw"]])),
        ("forfeit.sgf", "winner", json!([["black"]])),
    ] {
        assert_eq!(shown(&sample(name), fields), expected, "{name}");
        let (sgf, ..) = run("convert --to sgf -", &sample(name));
        assert_eq!(shown(sgf.as_bytes(), fields), expected, "{name} as {sgf}");
    }
}

#[test]
fn an_ending_is_named() {
    for (name, ending) in [
        ("foul.sgf", "White wins by Black's foul at h8"),
        ("forfeit.sgf", "Black wins on time"),
        ("sgf-digit.sgf", "Black wins by resignation. The file says: B+Resign"),
    ] {
        let (text, ..) = run("show -", &sample(name));
        assert!(text.contains(ending), "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_reported_with_its_cause() {
    for (input, cause) in [
        (sample("typo-drops-game.txt"), "(ff5): it is not a square of the 8x8 board (line 2)"),
        (sample("typo-drops-moves.txt"), "(cc4): it is not a square of the 8x8 board (line 3)"),
        ("f5 d6 c3 d3\n\u{441}4 f4 f6".into(), "(line 2)"),
        (sample("mixed.txt"), "game 1: it is a plain list of moves"),
        (sample("bdt.bdt"), "RenLib .bdt"),
        (sample("pos.pos"), "no game found"),
        ("<game><move>f5 d6</move></game>".into(), "XML"),
        (sample("lib.lib")[..30].into(), "cut short"),
    ] {
        let (_, errors, is_read) = run("show -", &input);
        assert!(!is_read && errors.contains(cause), "{cause}: {errors}");
    }
}

#[test]
fn what_is_assumed_or_left_out_is_said_once() {
    for (words, input, remark) in [
        ("show -", "(;GM[1];B[hh])(;GM[1];B[hg])".into(), "Go on 19 lines"),
        ("show -", sample("trailing.txt"), "skipped"),
        ("convert --to transcript -", sample("annotated.sgf"), "leaves out the variations"),
    ] {
        let (_, errors, is_read) = run(words, &input);
        assert!(is_read && errors.matches(remark).count() == 1, "{remark}: {errors}");
    }
}

#[test]
fn pgn_may_have_a_start_board_and_lines_that_are_no_moves() {
    let pgn = "% Edax\n[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n1. f5 ; good (or not\nd6";
    assert_eq!(shown(pgn.as_bytes(), "moves black white"), json!([["f5d6", 3, 3]]));
}

#[test]
fn a_list_of_months_is_not_a_day() {
    assert_eq!(shown(b"(;GM[2]DT[1996-05,06];B[fe])", "date"), json!([["1996-05"]]));
}

#[test]
fn solve_takes_every_kind_of_position() {
    let board = format!("OX{}", "-".repeat(62));
    for position in [format!("{board} O"), format!("{board}\nWhite to move\n% Zebra")] {
        let (answer, errors, is_solved) = run("solve --json -", position.as_bytes());
        assert!(answer.contains("\"c1\"") && is_solved, "{answer}{errors}");
    }
}

#[test]
fn notes_and_variations_survive_playing_on_and_every_store() {
    let home = home_with("annotated.sgf");
    let play = |options: &str, keys: &str| {
        let mut args = vec!["play", "--black", "human", "--white", "human", "--keys", keys];
        args.extend(options.split(' '));
        output(home.path(), &args);
    };
    let check = |sgf: String, last_move: &str| {
        let notes = ["EV[Club final]", "BR[3d]", "C[My notes]", "B[fe]C[good]", "B[cc]C[main]"];
        for kept in notes.into_iter().chain(["(;B[ce]C[variation])", last_move]) {
            assert!(sgf.contains(kept), "{kept}: {sgf}");
        }
    };
    let read = |name| fs::read_to_string(home.path().join(name)).unwrap();
    check(run("convert --to sgf -", &sample("annotated.sgf")).0, "B[cc]");
    play("--open annotated.sgf --record saved.sgf", &clicks("d3"));
    check(read("saved.sgf"), "W[dc]");
    let autosaves = fs::read_dir(home.path().join("unfinished")).unwrap();
    let mut autosaves = autosaves.map(|file| file.unwrap().path());
    let autosave = autosaves.find(|path| path.extension().is_some_and(|it| it == "sgf"));
    check(fs::read_to_string(autosave.unwrap()).unwrap(), "W[dc]");
    output(home.path(), &["history", "import", "saved.sgf"]);
    check(output(home.path(), &["history", "export", "--to", "sgf"]), "W[dc]");
    // A move that is taken back keeps its comment, as a variation.
    play("--open annotated.sgf --record other.sgf", &format!("Ctrl+Z {}", clicks("c4")));
    check(read("other.sgf"), "B[cd]");
    assert_eq!(shown(read("other.sgf").as_bytes(), "moves"), json!([["f5d6c4"]]));
}

#[test]
fn a_long_variation_does_not_overflow_the_stack() {
    let game = format!("(;GM[4];B[hh](;W[aa])({}))", ";C[x]".repeat(300_000));
    assert_eq!(run("convert --to sgf -", game.as_bytes()).0.matches("C[x]").count(), 300_000);
}

#[test]
fn a_library_keeps_its_variations_and_comments() {
    let mut library = sample("lib.lib")[..20].to_vec();
    library.extend(b"\x78\x08ok\0\0\x68\xc0\x69\x40");
    let (sgf, ..) = run("convert --to sgf -", &library);
    assert!(sgf.replace('\n', "").ends_with(";B[hh]C[ok](;W[hg])(;W[ig]))"), "{sgf}");
}

#[test]
fn a_file_of_many_games_opens_in_a_list_with_a_search() {
    let home = tempfile::tempdir().unwrap();
    let games = "(;GM[2]PB[Ann]EV[Paris]DT[1985];B[fe])(;GM[2]PB[Bo]EV[Tokyo]DT[1986];B[dc])";
    fs::write(home.path().join("games.sgf"), games).unwrap();
    let after = |keys| {
        let args = ["play", "--open", "games.sgf", "--record", "chosen.sgf", "--keys", keys];
        Picture::after(home.path(), &args)
    };
    let list = after("Wait:100");
    assert!(list.says("2 of 2 games") && list.says("Paris") && list.says("1985"));
    let found = after("Alt+S t o k");
    assert!(found.says("1 of 2 games") && !found.says("Paris"));
    after("Alt+S t o k Enter");
    assert_eq!(json_lines(home.path(), "show chosen.sgf")[0]["black_name"], "Bo");
}
