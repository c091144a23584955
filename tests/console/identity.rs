//! No game is overwritten, doubled or invented, whatever is opened, resumed or joined.

use std::fs;

use super::*;

/// Another program's record of the shortest game, whole and after two moves.
const FINISHED: &str = "(;GM[2]PB[Ann]PW[Bo]DT[1985];B[dc];W[cc];B[bc];W[db];B[ea];W[df];B[dg]\
                        ;W[ec];B[fd])";
const UNFINISHED: &str = "(;GM[2]PB[Ann]PW[Bo]DT[1985];B[dc];W[cc])";

/// The winner of each logged game, the first logged first; `-` for an unfinished one.
fn winners(home: &Home) -> String {
    let games = home.history();
    let winners = games.iter().rev().map(|game| game["winner"].as_str().unwrap_or("-"));
    winners.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_reopened_game_that_is_finished_otherwise_after_a_restart_is_a_second_game() {
    let home = Home::new();
    home.talk(&format!("{HUMANS} --record game.sgf"), SHORTEST_GAME);
    home.talk("--open game.sgf", "undo undo undo undo");
    assert!(home.talk("", "c5 resign").contains("goes on"));
    assert_eq!(winners(&home), "black white");
}

#[test]
fn the_players_of_an_opened_game_get_no_result_that_they_did_not_play() {
    for (first_run, second_run) in [("undo", "resign"), ("undo resign", ""), ("undo undo e3", "")] {
        let home = Home::with("game.sgf", FINISHED);
        home.output("history import game.sgf");
        let ranking = home.ranking();
        home.talk("--open game.sgf", first_run);
        home.talk("", second_run);
        assert_eq!(home.ranking(), ranking, "{first_run}");
        assert_eq!(home.history().iter().filter(|it| it["black_name"] == "Ann").count(), 1);
    }
}

#[test]
fn looking_through_a_game_logs_nothing() {
    for (game, lines) in [(UNFINISHED, ""), (UNFINISHED, "undo c3"), (FINISHED, "undo f4")] {
        let home = Home::with("game.sgf", game);
        (0..3).for_each(|_| drop(home.talk("--open game.sgf", lines)));
        home.talk("", "");
        home.talk("--new", "");
        assert_eq!(winners(&home), "", "{lines}");
    }
}

#[test]
fn a_save_that_two_copies_finish_is_two_games_unless_they_finish_it_alike() {
    for (second_end, logged) in [("c3 resign", "white black"), ("resign", "white")] {
        let home = Home::new();
        let mut first = home.console(HUMANS);
        first.type_words("f5 d6");
        first.type_line("save game.sgf");
        first.expect("Saved in");
        let mut second = home.console("--open game.sgf");
        second.expect("to move");
        first.type_line("resign");
        first.finish(0);
        second.type_words(second_end);
        second.finish(0);
        assert_eq!(winners(&home), logged);
    }
}

#[test]
fn a_guest_keeps_the_moves_that_a_returning_host_lacks() {
    for (alone, logged) in [("", "- white"), ("d7", "- white"), ("resign", "white white")] {
        let homes = [Home::new(), Home::new()];
        let (mut host, address) = homes[0].host("othello");
        let mut guest = homes[1].join(&address, "");
        for (hosts, guests) in [("d3", "c3"), ("b3", "d2"), ("e1", "d6")] {
            host.type_line(hosts);
            guest.type_line(guests);
            host.expect(&format!("plays {guests}."));
            guest.expect(&format!("plays {guests}."));
            if hosts == "d3" {
                host.type_line("save early.sgf");
                host.expect("Saved in");
            }
        }
        drop((host, guest));
        homes[1].talk("", alone);

        let (mut host, address) = homes[0].host("--open early.sgf");
        let mut guest = homes[1].console(&format!("--join {address} --code {CODE}"));
        guest.expect("The host's game differs from yours, which has been put in the history.");
        host.expect("to move");
        host.type_line("resign");
        guest.expect("by resignation");
        guest.finish(0);
        assert_eq!(winners(&homes[1]), logged, "{alone}");
        // The host is not ranked for the resignation that the guest made in its name.
        assert!(homes[1].ranking().iter().all(|it| it["wins"] == 1 || it["losses"] == 1));
    }
}

#[test]
fn a_game_that_is_recorded_over_is_copied_unless_the_history_has_it() {
    for is_logged in [false, true] {
        let home = Home::with("game.sgf", FINISHED);
        let converted = home.output("convert game.sgf --to sgf");
        home.write("g.sgf", &converted);
        if is_logged {
            home.output("history import g.sgf");
        }
        home.talk(&format!("{HUMANS} --record g.sgf"), "f5");
        assert_eq!(
            fs::read_to_string(home.path("g.sgf.bak")).ok(),
            Some(converted).filter(|_| !is_logged)
        );
    }
}

#[test]
fn another_programs_game_opens_between_two_people_unless_a_seat_is_asked_for() {
    let home = Home::with("game.sgf", UNFINISHED);
    let printed = home.talk("--open game.sgf", "b3");
    assert!(printed.contains("White (O) to move") && !printed.contains("White plays"), "{printed}");
    let printed = home.talk("--open game.sgf --white computer", "b3 resign");
    assert!(printed.contains("Computer level 3 (White) wins"), "{printed}");
    assert_eq!(home.ranking().len(), 0);
}

#[test]
fn an_autosave_of_a_newer_release_is_left_for_it() {
    let home = Home::new();
    home.talk(HUMANS, "f5");
    let path = home.path("data/unfinished/1.sgf");
    let newer = fs::read_to_string(&path).unwrap().replace("XV[1]", "XV[99]");
    fs::write(&path, &newer).unwrap();
    assert!(!home.talk("", "f5").contains("goes on"));
    home.talk("--new", "");
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn what_a_kill_or_a_full_disk_has_left_is_cleared_away() {
    let home = Home::with("game.sgf", FINISHED);
    home.talk(HUMANS, "f5");
    let drafts = ["data/.draft-a1B2c3", "data/unfinished/.draft-a1B2c3", ".draft-turbo-othello-a1"];
    for name in drafts.iter().chain(&["game.sgf.bak", ".draft-letter"]) {
        home.write(name, "");
    }
    home.talk("--record game.sgf", "");
    assert!(drafts.iter().all(|name| !home.path(name).exists()));
    assert!(home.path(".draft-letter").exists(), "this one is the user's");
    assert_eq!(home.read("game.sgf.bak"), FINISHED);
}
