//! Games on one console.

use super::*;

#[test]
fn a_game_of_othello_ends_with_the_score_and_is_logged() {
    let home = Home::new();
    let options = format!("othello {HUMANS} --black-name 张三 --white-name Zoë");
    let printed = home.talk(&options, &format!("{SHORTEST_GAME} n"));
    assert!(printed.contains("张三 (Black) wins 13-0.\nPlay again?"), "{printed}");
    let [game] = &home.history()[..] else { panic!("one game is logged") };
    assert_eq!([&game["winner"], &game["white_name"]], ["black", "Zoë"]);
}

#[test]
fn a_pass_is_announced() {
    let moves = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8";
    let printed = Home::new().talk(HUMANS, moves);
    assert!(printed.contains("White plays f8.\nBlack has no move and must pass."), "{printed}");
    assert!(printed.ends_with("Legal moves: c3 g3 b4\nWhite (O) to move: \n"), "{printed}");
}

#[test]
fn bad_input_is_explained_and_asked_again() {
    let home = Home::new();
    let mut console = home.console("othello --record game.sgf");
    for (line, answer) in [
        (&b"z9"[..], "no move on this board"),
        (b"\xff\xfe\x1b[2J", "no move on this board"),
        (&[b'x'; 100_000], "no move on this board"),
        (b"a1", "it flips nothing"),
        (b"d4", "it is taken"),
        (b"undo", "no move to take back"),
        (b"save", "Name a file"),
        (b"save no/such/folder", "Cannot save in no/such/folder"),
        (b"help", "resign"),
        (b"hint", "Hint: "),
        (b" F 5\r", "White plays"),
        (b"save my game.sgf", "Saved in my game.sgf."),
    ] {
        console.type_line(line);
        console.expect(answer);
        console.expect("Black (#) to move: ");
    }
    assert!(!console.finish(0).contains('\x1b'));
    assert!(home.moves("game.sgf").starts_with("f5 "));
    assert!(home.path("my game.sgf").exists());
}

#[test]
fn gomoku_shows_its_rules_and_asks_who_starts_before_every_game() {
    let home = Home::new();
    let mut console = home.console("gomoku");
    console.expect("five in a row");
    console.type_words("3 1 G1 98");
    console.type_line("a F");
    console.type_words("resign maybe y 2");
    for text in [
        "Please type 1 or 2.",
        "Player (#) against Computer level 3 (O)",
        "no move on this board",
        "9  . . . . . . .(#). . . . . . .",
        "Black plays AF.",
        "Computer level 3 (White) wins by resignation.",
        "Please answer y or n.",
        "Computer level 3 (#) against Player (O)",
        "White (O) to move: ",
    ] {
        console.expect(text);
    }
    console.finish(0);
}

#[test]
fn a_forbidden_point_is_marked_and_refused_with_its_reason() {
    let options = format!("gomoku --rule renju --size 9 {HUMANS}");
    let printed = Home::new().talk(&options, "53 11 54 13 35 19 45 91 55");
    assert_has(&printed, &["5  . . # # x . . . .", "a double three is forbidden to Black"]);
    assert!(!printed.contains("Choose 1"), "{printed}");
}

#[test]
fn a_seed_repeats_a_game_between_computers() {
    for game in ["othello", "gomoku --size 9"] {
        let options = format!("{game} --black computer --white computer --level 2 --seed 7");
        let printed = Home::new().talk(&options, "");
        assert!(printed.contains("Play again?"), "{printed}");
        assert_eq!(printed, Home::new().talk(&options, ""));
    }
}

#[test]
fn a_line_that_has_beaten_the_computer_does_not_work_twice() {
    let watch = |seed| {
        let (home, terms) =
            (Home::new(), format!("othello --level 3 --seed {seed} --record a.sgf"));
        home.talk(&format!("{terms} --black computer --white computer"), "");
        (home.show("a.sgf")["winner"] == "black").then(|| (terms, home.moves("a.sgf")))
    };
    let (terms, game) = (0..20).find_map(watch).unwrap();
    let blacks: Vec<_> = game.split(' ').step_by(2).filter(|&mv| mv != "pass").collect();

    let home = Home::new();
    home.talk(&terms, &blacks.join(" "));
    assert_eq!(home.moves("a.sgf"), game);
    home.talk(&terms, &blacks.join(" "));
    assert_ne!(home.moves("a.sgf"), game);
}

#[test]
fn the_clock_runs_out_while_nothing_is_typed() {
    let home = Home::new();
    home.console("othello --clock 0.002").expect("Computer level 3 (White) wins on time.");
}

#[test]
fn an_opened_game_goes_on_and_the_record_follows_every_undo() {
    let home = Home::with("old.txt", "f5d6c3");
    home.talk(&format!("--open old.txt --record new.sgf {HUMANS}"), "undo undo f6 e6 undo");
    assert_eq!(home.moves("new.sgf"), "f5 f6");
}

#[test]
fn a_file_that_is_not_our_game_is_copied_before_it_is_replaced() {
    let home = Home::new();
    let precious = "(;GM[2];B[dc]C[precious])";
    for name in ["notes.txt", "record.sgf"] {
        home.write(name, precious);
    }
    for _ in 0..2 {
        let mut console = home.console("othello --white human --record record.sgf");
        console.type_line("f5\nsave notes.txt");
        console.finish(0);
    }
    for name in ["notes.txt", "record.sgf"] {
        assert_eq!(home.moves(name), "f5");
        assert_eq!(home.read(&format!("{name}.bak")), precious);
        assert!(!home.path(&format!("{name}.bak.bak")).exists());
    }
}

#[test]
fn options_that_make_no_sense_are_refused() {
    let home = Home::new();
    for options in [
        "othello --size 9",
        "othello --game gomoku",
        "--level 9",
        "--clock nan",
        "--code 123456",
        "--join 127.0.0.1:1",
        "--join 127.0.0.1 --code 123456",
        "--host 127.0.0.1:0 --code 12",
        "--host 127.0.0.1:0 --black human --white computer",
    ] {
        home.console(options).finish(2);
    }
    assert!(home.console("--open missing.sgf").finish(1).contains("missing.sgf"));
}
