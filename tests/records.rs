//! `show` and `convert`, from the outside.

use std::fs;

use serde_json::{Value, json};

use crate::common::*;

fn show(options: &str, games: impl AsRef<[u8]>) -> Vec<Value> {
    objects(&run(&format!("show - --json {options}"), games).success())
}

#[test]
fn show_gives_the_board_the_turn_and_the_winner() {
    let games = "d3c3b3d2e1d6d7e3f4
        e6f6d3c5d6c3b5e3d2c2e2f2b1d7g1b4c7c1d8a5d1c6c4b6b7f5a6e1b2g3g5a2f7f4h2b8a1h6h5h4a3c8a8a4f1e7a7g4f8g7g8g2h8h7b3h3g6f3e8
        f5d6c5f4e3d2d3c3e7b5c6f8a4c7g4g3e2h4d7f6c2a5a6f3f7e8c4d8h2g5h6b3h5h3b2b4b8d1g7a1g2e6a2g6b7g8f2c8h8a3h7e1b6a7f1b1a8h1c1g1
        f5";
    let shown = show("", games.as_bytes());
    let states: Vec<_> = shown.iter().map(|game| fields(game, "black white turn winner")).collect();
    let expected = json!([
        [13, 0, null, "black"],
        [57, 6, null, "black"],
        [32, 32, null, "draw"],
        [4, 1, "white", null]
    ]);
    assert_eq!(json!(states), expected);
    assert_eq!(shown[1]["moves"].as_array().unwrap().iter().filter(|mv| *mv == "pass").count(), 2);
}

#[test]
fn show_names_the_forbidden_points_under_renju() {
    let shown = show("--rule renju", b"g8 a1 f8 a3 h9 a5 h10 a7");
    assert_eq!(shown[0]["forbidden"], json!(["h8"]));
}

#[test]
fn a_bad_game_is_reported_and_the_rest_are_kept() {
    let (home, games) = (Home::new(), b"f5d6\nf5pa\nd3c3");
    let output = home.run("convert - --to transcript", games);
    assert_eq!((output.status, &*output.out), (1, "f5d6\nd3c3\n"));
    let message = home.run("history import -", games).ends(1);
    assert!(message.contains("game 2: move 2 (pa): it is a pass, and White can move"), "{message}");
    assert_eq!(home.json("history list").len(), 2);
    assert_eq!(home.run("convert - --to transcript --number 3", games).success(), "d3c3\n");
    assert!(home.run("show - --number 4", games).ends(1).contains("last game, which is number 3"));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let (home, game) = (Home::new(), "(;GM[2]PB[\x1b[2J\u{9b}]RE[\x07];B[fe])".as_bytes());
    home.run("history import -", game).success();
    let commands = ["show -", "convert - --to sgf", "history list", "history stats"];
    let mut printed = commands.map(|words| home.run(words, game).success()).concat();
    printed += &home.run("show -", b"(;GM[2];B[\x1b[2J])").ends(1);
    assert!(printed.contains("[2J") && !printed.replace('\n', "").contains(char::is_control));
}

/// These files were written by the first release. Never write them again.
#[test]
fn saved_games_of_the_first_format_still_open() {
    for (name, state, kept) in [
        ("othello.sgf", json!(["谢伟", "black", null]), "XS[human:computer 3]XT[12.5:0.25]"),
        ("gomoku.sgf", json!(["a]b\\", null, "black"]), "XI[fedcba9876543210]XS[human:remote]"),
    ] {
        let saved = fixture(&format!("v1/{name}"));
        assert_eq!(fields(&show("", &saved)[0], "black_name turn winner"), state);
        assert!(run("convert - --to sgf", &saved).success().contains(kept));
    }
}

#[test]
#[ignore = "needs TURBO_OTHELLO_CORPUS"]
fn the_tournament_games_of_1985_replay_to_their_scores() {
    let wthor = in_corpus("othello/wthor/WTH_1985.wtb");
    let games = objects(&run(&format!(r#"show --json "{}""#, wthor.display()), "").success());
    let pgn = fs::read(in_corpus("othello/records/WTH_1985.pgn")).unwrap();
    assert_eq!(games.len(), 954);
    // The two sources disagree on one player's name.
    let same_games = show("", &pgn);
    let compared = |game| fields(game, "moves black_name date recorded_result");
    assert!(games.iter().map(compared).eq(same_games.iter().map(compared)));
    let (finished, unfinished): (Vec<_>, Vec<_>) =
        games.iter().partition(|game| game["turn"].is_null());
    let numbers: Value = unfinished.iter().map(|game| game["number"].clone()).collect();
    assert_eq!(numbers, json!([38, 94, 119, 311, 348, 476, 499, 763]));
    for game in finished {
        let score = match game["winner"].as_str().unwrap() {
            "black" => 64 - game["white"].as_i64().unwrap(),
            "white" => game["black"].as_i64().unwrap(),
            _ => 32,
        };
        assert_eq!(game["recorded_result"], format!("{score}-{}", 64 - score));
    }
}

#[test]
#[ignore = "needs TURBO_OTHELLO_CORPUS"]
fn other_programs_records_replay_as_their_sources_say() {
    let file = |path: &str| fs::read(in_corpus(path)).unwrap();
    for (name, expected) in [
        ("quarry-full.sgf", json!([13, 51, "white"])),
        ("quarry-midgame.sgf", json!([6, 8, null])),
        ("quarry-wipeout.sgf", json!([13, 0, "black"])),
        ("edax-written-1.sgf", json!([38, 26, "black"])),
        ("test2.ggf", json!([19, 45, "white"])),
    ] {
        let shown = run("show - --json", file(&format!("othello/records/{name}")));
        assert_eq!(fields(&objects(&shown.out)[0], "black white winner"), expected, "{name}");
    }
    assert!(run("show -", file("othello/records/test2.ggf")).ends(1).contains("4x4"));
    for game in show("", file("othello/records/TestGames.ggf")) {
        let lead = game["black"].as_f64().unwrap() - game["white"].as_f64().unwrap();
        assert_eq!(game["recorded_result"].as_str().unwrap().parse(), Ok(lead));
    }
    for entry in
        ["psq", "sgf"].iter().flat_map(|kind| in_corpus("gomoku").join(kind).read_dir().unwrap())
    {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        let winner = match name {
            "renju15-2024-b.psq" | "renju15-2024-c.psq" => json!("black"),
            "gomokuquest-gm4.sgf" => json!("white"),
            _ if name.ends_with(".sgf") || name.contains("unfinished") => json!(null),
            _ => json!("white"),
        };
        assert_eq!(show("", fs::read(&path).unwrap())[0]["winner"], winner, "{name}");
    }
    let overline = file("gomoku/psq/standard15-2012-a.psq");
    assert_eq!(show("--rule standard", &overline)[0]["winner"], json!(null));
}

#[test]
fn a_guessed_encoding_gets_one_line_and_a_named_one_none() {
    let latin1 = b"(;GM[2]PB[Jos\xe9]PW[M\xfcller];B[fe])";
    let warning = run("show --json -", latin1).errors;
    assert!(warning.lines().count() == 1 && warning.contains("--encoding"), "{warning}");

    let named = run("show --json --encoding latin1 -", latin1);
    assert_eq!(objects(&named.quiet())[0]["white_name"], "Müller");
}
