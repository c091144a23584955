//! No game is lost: not to a kill, a second copy, or a folder that cannot be written.

use std::fs;

use super::*;

fn playing(home: &Home, options: &str, moves: &str) -> Program {
    let mut console = home.console(&format!("{options} {HUMANS}"));
    for mv in moves.split(' ') {
        console.type_line(mv);
        console.expect(&format!("plays {mv}."));
    }
    console
}

/// The moves of the game that a bare `console` resumes, which it then resigns.
fn resume_and_resign(home: &Home) -> String {
    assert!(home.talk("--record resumed.sgf", "resign").contains("The unfinished game goes on."));
    home.moves("resumed.sgf")
}

#[test]
fn a_killed_game_resumes_with_its_moves_and_its_terms() {
    let home = Home::new();
    let options = "gomoku --size 9 --rule renju --clock 5 --white-name Zoë";
    let mut console = playing(&home, options, "55 44 66");
    console.type_line("undo");
    console.expect("Moves played: 2.");
    drop(console);
    let printed = home.talk("", "");
    assert_has(&printed, &["Gomoku 9x9 renju: Player 1 (#) against Zoë (O)", " left"]);
    assert_eq!(resume_and_resign(&home), "e5 d6");
    assert!(!home.talk("", "").contains("goes on"));
    assert_eq!(home.history().len(), 1);
}

#[test]
fn a_kill_in_the_middle_of_saving_leaves_a_whole_file() {
    for seen in 1..8 {
        let home = Home::new();
        let mut console = home.console(HUMANS);
        console.type_words("f5 d6 c3");
        console.type_words(&"undo redo ".repeat(100));
        (0..seen).for_each(|_| drop(console.expect("Moves played")));
        drop(console);
        assert!(["f5 d6", "f5 d6 c3"].contains(&resume_and_resign(&home).as_str()));
    }
}

#[test]
fn two_copies_at_once_lose_nothing_of_each_others() {
    let home = Home::new();
    let one = playing(&home, "othello", "f5 d6");
    assert!(!home.talk("", "").contains("goes on"), "a game in play is not resumed elsewhere");
    let other = playing(&home, "gomoku", "88");
    drop((one, other));
    let mut resumed = [resume_and_resign(&home), resume_and_resign(&home)];
    resumed.sort();
    assert_eq!(resumed, ["f5 d6", "h8"]);
    assert_eq!(home.history().len(), 2);
}

#[test]
fn starting_another_game_puts_the_unfinished_one_in_the_history() {
    let home = Home::new();
    home.talk("othello", "f5");
    home.console("--open missing.sgf").finish(1);
    assert!(home.talk("", "").contains("goes on"));
    home.talk("--new", "");
    let [game] = &home.history()[..] else { panic!("one game is logged") };
    assert!(game["winner"].is_null());
    assert!(!home.talk("", "").contains("goes on"));
}

#[test]
fn opening_an_earlier_save_keeps_the_later_moves() {
    for (later, games) in [("", 1), ("c3 d3", 2), ("c3 d3 resign n", 2)] {
        let home = Home::new();
        let mut console = playing(&home, "othello", "f5 d6");
        console.type_line("save early.sgf");
        console.expect("Saved in");
        drop(console);
        home.talk("--record late.sgf", later);
        home.talk("--open early.sgf", "resign");
        assert_eq!(home.history().len(), games, "{later}");
    }
}

#[test]
fn notes_in_a_saved_game_stay_when_it_is_recorded_over() {
    let home = Home::new();
    home.talk(&format!("{HUMANS} --record game.sgf"), "f5");
    home.talk("--open game.sgf --record game.sgf", "d6");
    assert!(!home.path("game.sgf.bak").exists());
    let saved = home.read("game.sgf");
    let annotated = saved.replace("B[fe]", "B[fe]C[The usual start]");
    home.write("game.sgf", &annotated);
    home.talk("--open game.sgf --record game.sgf", "c3");
    let saved = home.read("game.sgf");
    assert!(saved.contains("B[fe]C[The usual start];W[df];B[cc]"), "{saved}");
}

#[test]
fn a_data_folder_that_cannot_be_written_gets_one_message() {
    let home = Home::with("data", "a file in the folder's place");
    let printed = home.talk(HUMANS, &format!("{SHORTEST_GAME} y f5"));
    assert_eq!(printed.matches("turbo-othello: ").count(), 1, "{printed}");
    assert_has(&printed, &["Cannot autosave", "wins 13-0"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gets_one_message() {
    let printed = Home::new().talk(&format!("{HUMANS} --record /dev/full"), SHORTEST_GAME);
    assert_eq!(printed.matches("No space left").count(), 1, "{printed}");
    assert!(printed.contains("wins 13-0"), "{printed}");
}

#[test]
fn a_damaged_autosave_is_reported_once_and_kept() {
    let home = Home::new();
    home.talk("othello", "f5");
    home.write("data/unfinished/1.sgf", "(;GM[2];B[aa])");
    assert!(home.talk("", "").contains("Cannot resume"));
    assert!(!home.talk("", "").contains("Cannot resume"));
    assert_eq!(fs::read(home.path("data/unfinished/1.damaged-1")).unwrap(), b"(;GM[2];B[aa])");
}
