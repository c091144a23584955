//! Records as other programs write them: each is read rightly and kept whole, or is refused.

use serde_json::{Value, json};

use crate::common::*;

fn sample(name: &str) -> Vec<u8> {
    fixture(&format!("records/{name}"))
}

/// Some fields of each game. The moves are run together.
fn shown(input: &[u8], names: &str) -> Value {
    let game = |mut game: Value| {
        game["moves"] = strings(&game["moves"]).concat().into();
        fields(&game, names)
    };
    objects(&run("show --json -", input).success()).into_iter().map(game).collect()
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
        ("pgn-twice.pgn", board, json!([[WIPE_OUT, 13, 0, null]])),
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
        ("renlib-pass.lib", "moves black", json!([["h8h9i8passj8", 3]])),
        ("renlib-label.lib", "moves", json!([["h8h9i9j10"]])),
        ("renlib-saved-position.lib", "moves", json!([["h8i8"]])),
        ("renlib-headerless.lib", "black white", json!([[6, 5]])),
        ("renlib-old-comment.lib", "moves", json!([["h8h9i9j10g7"]])),
        ("rule-words.sgf", "rule", json!([["renju"]])),
        ("gomoku-tags.pgn", "moves size rule", json!([["j10k11k9i11", 19, "renju"]])),
        ("kurnik-renju.pgn", players, json!([["h8i9j8i8g9h9j9h7", "renju", "Ann", "Bo", "black"]])),
        ("resign.txt", "moves winner", json!([["h8i9g9i7i8", "black"]])),
        ("named-lines.txt", "moves", json!([["f5f6"], ["f5d6c3d3c4"], ["f5f4e3f6d3"]])),
        ("sgf-digit.sgf", "moves winner", json!([["h8h9i9g9g7", "black"]])),
        ("foul.sgf", "winner", json!([["white"]])),
        ("voluntary-pass.sgf", "moves", json!([["h8passi8a15"]])),
        ("ending.psq", "winner", json!([["draw"]])),
        ("forfeit.sgf", "winner", json!([["black"]])),
    ] {
        assert_eq!(shown(&sample(name), fields), expected, "{name}");
        let sgf = run("convert --to sgf -", sample(name)).out;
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
        assert_has(&run("show -", sample(name)).out, &[ending]);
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
        (sample("renlib-old-comment.lib")[..26].into(), "cut short"),
        (sample("puzzle-sheet.txt"), "it has diagrams"),
        ("f5 d6 resign c3".into(), "the game is over"),
    ] {
        assert_has(&run("show -", input).ends(1), &[cause]);
    }
}

#[test]
fn what_is_assumed_or_left_out_is_said_once() {
    for (words, input, remark) in [
        ("show -", "(;GM[1];B[hh])(;GM[1];B[hg])".into(), "Go on 19 lines"),
        ("show -", sample("trailing.txt"), "skipped"),
        ("show -", [&sample("lib.lib")[..20], b"\x78\x00\x68\xc0"].concat(), "cut short"),
        ("show -", sample("lib.lib"), "states no rule, so it is read as freestyle"),
        ("show -", "h8 i9\nNext\nh8 h9".into(), "states no rule"),
        ("review -", "(;GM[4]RU[Pente];B[hh])".into(), "its rule 'Pente' is unknown"),
        ("show --encoding gbk -", sample("one-bad-comment.lib"), "on i9 is not valid GBK"),
        ("convert --to transcript -", sample("annotated.sgf"), "leaves out the variations"),
    ] {
        let errors = run(words, input).ends(0);
        assert!(errors.matches(remark).count() == 1, "{remark}: {errors}");
    }
}

#[test]
fn a_rule_keeps_the_files_words() {
    for (words, rule) in [("Exact5", "standard"), ("Soosõrv-8", "renju"), ("Pente", "renju")] {
        let option = if words == "Pente" { "--rule renju" } else { "" };
        let game = format!("(;GM[4]RU[{words}];B[hh])");
        let sgf = run(&format!("convert --to sgf {option} -"), game).quiet();
        assert_has(&sgf, &[&format!("RU[{words}]")]);
        assert_eq!(shown(sgf.as_bytes(), "rule"), json!([[rule]]));
    }
}

#[test]
fn the_side_to_move_resigns_unless_another_is_named() {
    for (moves, winner) in [
        ("1. f5 d6\n2. c3 resign", "black"),
        ("f5d6c3d3 Resigns.", "white"),
        ("f5 d6 c3\nBlack resigns", "white"),
        ("f5 d6 c3 黑方认输", "white"),
    ] {
        assert_eq!(shown(moves.as_bytes(), "winner"), json!([[winner]]), "{moves}");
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
        assert_has(&run("solve --json -", position).success(), &["\"c1\""]);
    }
}

#[test]
fn notes_and_variations_survive_playing_on_and_every_store() {
    let home = Home::with("annotated.sgf", sample("annotated.sgf"));
    let play =
        |options, keys: &str| home.play(&format!("--black human --white human {options}"), keys);
    let check = |sgf: String, last_move: &str| {
        assert_has(&sgf, &["EV[Club final]", "BR[3d]", "C[My notes]", "B[fe]C[good]"]);
        assert_has(&sgf, &["B[cc]C[main]", "(;B[ce]C[variation])", last_move]);
    };
    check(run("convert --to sgf -", sample("annotated.sgf")).out, "B[cc]");
    play("--open annotated.sgf --record saved.sgf", &clicks("d3"));
    check(home.read("saved.sgf"), "W[dc]");
    check(home.read("data/unfinished/1.sgf"), "W[dc]");
    home.output("history import saved.sgf");
    check(home.output("history export --to sgf"), "W[dc]");
    // A move that is taken back keeps its comment, as a variation.
    play("--open annotated.sgf --record other.sgf", &format!("Ctrl+Z {}", clicks("c4")));
    check(home.read("other.sgf"), "B[cd]");
    assert_eq!(shown(home.read("other.sgf").as_bytes(), "moves"), json!([["f5d6c4"]]));
}

#[test]
fn a_long_variation_does_not_overflow_the_stack() {
    let game = format!("(;GM[4];B[hh](;W[aa])({}))", ";C[x]".repeat(300_000));
    assert_eq!(run("convert --to sgf -", game.as_bytes()).out.matches("C[x]").count(), 300_000);
}

#[test]
fn a_library_keeps_its_variations_and_comments() {
    let mut library = sample("lib.lib")[..20].to_vec();
    library.extend(b"\x78\x08ok\0\0\x68\xc0\x69\x40");
    let sgf = run("convert --to sgf -", &library).out;
    assert!(sgf.replace('\n', "").ends_with(";B[hh]C[ok](;W[hg])(;W[ig]))"), "{sgf}");
    let sgf = |name| run("convert --to sgf -", sample(name)).out;
    assert_has(&sgf("renlib-label.lib"), &[";W[hg]LB[gg:A];B[ig]"]);
    assert_has(&sgf("renlib-old-comment.lib"), &[";W[hg]C[good];B[ig]"]);
}

#[test]
fn a_file_of_many_games_opens_in_a_list_with_a_search() {
    let games = "(;GM[2]PB[Ann]EV[Paris]DT[1985];B[fe])(;GM[2]PB[Bo]EV[Tokyo]DT[1986];B[dc])";
    let home = Home::with("games.sgf", games);
    let after = |keys| home.play("--open games.sgf --record chosen.sgf", keys);
    let list = after("Wait:100");
    assert!(list.says("2 of 2 games") && list.says("Paris") && list.says("1985"));
    let found = after("Alt+S t o k");
    assert!(found.says("1 of 2 games") && !found.says("Paris"));
    after("Alt+S t o k Enter");
    assert_eq!(home.show("chosen.sgf")["black_name"], "Bo");
}
