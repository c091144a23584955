//! Whole games between two processes.

use std::time::{Duration, Instant};

use super::relay::Relay;
use super::*;

/// A host and its guest, each keeping `game.sgf`.
struct Pair {
    host: Program,
    guest: Program,
    address: String,
    homes: [Home; 2],
}

impl Pair {
    fn new(options: &str) -> Pair {
        Pair::by_way_of(options, str::to_owned)
    }

    fn by_way_of(options: &str, route: impl FnOnce(&str) -> String) -> Pair {
        let homes = [Home::new(), Home::new()];
        let (mut host, address) = homes[0].host(&format!("{options} --name Ann --record game.sgf"));
        let mut guest = homes[1].join(&route(&address), "--name 张三 --record game.sgf");
        host.expect("张三 has joined");
        guest.expect("Connected to Ann.");
        Pair { host, guest, address, homes }
    }

    #[track_caller]
    fn expect(&mut self, text: &str) {
        self.host.expect(text);
        self.guest.expect(text);
    }

    /// The host and the guest in turn, the host first.
    fn play(&mut self, moves: &str) {
        for (mv, is_hosts) in moves.split(' ').zip([true, false].into_iter().cycle()) {
            if is_hosts { &mut self.host } else { &mut self.guest }.type_line(mv);
            self.expect(&format!("plays {mv}."));
        }
    }

    #[track_caller]
    fn assert_moves(&self, moves: &str) {
        for home in &self.homes {
            assert_eq!(home.moves("game.sgf"), moves);
        }
    }

    /// Lets both end, and checks that each has logged these winners, the newest first.
    #[track_caller]
    fn finish(self, winners: &[&str]) {
        self.guest.finish(0);
        self.host.finish(0);
        for home in &self.homes {
            let logged: Vec<_> = home.history().iter().map(|it| it["winner"].clone()).collect();
            assert_eq!(logged, winners);
        }
    }
}

#[test]
fn no_move_is_lost_or_doubled_on_a_link_that_splits_delays_and_cuts() {
    let reference = Home::with("game.txt", LONG_GAME);
    let moves = &reference.moves("game.txt");
    std::thread::scope(|scope| {
        for seed in 0..3 {
            scope.spawn(move || {
                let mut relay = None;
                let route = |host: &str| relay.insert(Relay::to(host, seed, 8)).address.clone();
                let mut pair = Pair::by_way_of("othello", route);
                let turns = moves.split(' ').zip([true, false].into_iter().cycle());
                for (mv, is_hosts) in turns.filter(|&(mv, _)| mv != "pass") {
                    if is_hosts { &mut pair.host } else { &mut pair.guest }.type_line(mv);
                }
                pair.expect("57-6.");
                pair.assert_moves(moves);
                assert_eq!(relay.unwrap().connections(), 9);
                pair.finish(&["black"]);
            });
        }
    });
}

#[test]
fn the_host_chooses_game_size_rule_colour_and_clock() {
    let mut pair = Pair::new("gomoku --size 9 --rule renju --white human --first white --clock 7");
    pair.play("11 51 12 52 13 53 14 54 15");
    pair.expect("Ann (White) wins.");
    pair.assert_moves("a9 a5 b9 b5 c9 c5 d9 d5 e9");
    let guests = pair.homes[1].read("game.sgf");
    assert_has(&guests, &["SZ[9]", "PB[张三]", "PW[Ann]", "TM[420]"]);
    assert!(pair.homes[1].show("game.sgf")["forbidden"].is_array());
    pair.finish(&["white"]);
}

#[test]
fn computers_can_take_both_seats() {
    let homes = [Home::new(), Home::new()];
    let (host, address) =
        homes[0].host("gomoku --size 7 --black computer --level 1 --record a.sgf");
    homes[1].join(&address, "--white computer --level 2 --record a.sgf").finish(0);
    host.finish(0);
    let game = homes[0].show("a.sgf");
    assert!(game["winner"].is_string());
    assert_eq!(game["white_name"], "Computer level 2");
    assert_eq!(game, homes[1].show("a.sgf"));
}

#[test]
fn take_backs_draws_and_rematches_need_consent() {
    let mut pair = Pair::new("othello");
    pair.play("f5 d6");
    pair.host.type_line("hint");
    pair.host.expect("A network game has no hints");

    pair.guest.type_line("undo");
    pair.host.expect("张三 asks for a take-back.");
    pair.host.type_line("n");
    pair.guest.expect("Ann declines a take-back.");
    pair.assert_moves("f5 d6");

    pair.host.type_line("undo");
    pair.guest.expect("Ann asks for a take-back.");
    pair.guest.type_line("y");
    pair.expect("Moves played: 0.");
    pair.play("d3 c3");
    pair.guest.type_line("undo");
    pair.host.expect("asks for a take-back.");
    pair.host.type_line("y");
    pair.expect("Moves played: 1.");
    pair.assert_moves("d3");

    pair.host.type_line("draw");
    pair.guest.expect("Ann asks for a draw.");
    pair.guest.type_line("n");
    pair.host.expect("张三 declines a draw.");
    pair.guest.type_line("draw");
    pair.host.expect("张三 asks for a draw.");
    pair.host.type_line("y");
    pair.expect("The game is drawn by agreement.");

    // Both ask at once, so the two requests may well cross.
    pair.host.type_line("y");
    pair.guest.type_line("y");
    pair.expect("张三 (#) against Ann (O)");
    pair.guest.type_line("resign");
    pair.expect("Ann (White) wins by resignation.");
    pair.finish(&["white", "draw"]);
}

#[test]
fn the_hosts_clock_ends_the_game_for_both() {
    let mut pair = Pair::new("othello --clock 0.01 --white human");
    pair.expect("Ann (White) wins on time.");
    pair.finish(&["white"]);
}

#[test]
fn a_dead_link_is_noticed_within_ten_seconds_and_mended() {
    let mut relay = None;
    let mut pair =
        Pair::by_way_of("othello", |it| relay.insert(Relay::to(it, 0, 0)).address.clone());
    pair.play("f5");
    relay.unwrap().freeze();
    let frozen = Instant::now();
    pair.guest.type_line("d6");
    pair.expect("the connection was lost");
    assert!(frozen.elapsed() < Duration::from_secs(10));
    pair.expect("White plays d6.");
    pair.play("c3 d3");
    pair.assert_moves("f5 d6 c3 d3");
}

#[test]
fn either_side_can_be_killed_and_come_back() {
    let mut pair = Pair::new("othello");
    pair.play("d3 c3");
    drop(pair.guest);
    pair.host.expect("Waiting for the guest to return");
    pair.guest = pair.homes[1].join(&pair.address, "--record game.sgf");
    pair.guest.expect("Ann (#) against 张三 (O)");
    pair.play("b3 d2");

    drop(pair.host);
    pair.guest.expect("Reconnecting");
    pair.host = pair.homes[0].console(&format!("--host {} --record game.sgf", pair.address));
    pair.host.expect(&format!("with code {CODE}"));
    pair.play("e1 d6 d7 e3 f4");
    pair.expect("Ann (Black) wins 13-0.");
    pair.assert_moves("d3 c3 b3 d2 e1 d6 d7 e3 f4");
    pair.finish(&["black"]);
}

#[test]
fn a_guest_keeps_its_game_when_the_host_returns_with_an_older_one() {
    for has_lost_its_data in [false, true] {
        let mut pair = Pair::new("othello");
        pair.play("d3 c3");
        std::fs::copy(pair.homes[0].path("game.sgf"), pair.homes[0].path("old.sgf")).unwrap();
        pair.play("b3 d2");
        drop(pair.host);
        if has_lost_its_data {
            std::fs::remove_dir_all(pair.homes[0].path("data")).unwrap();
        }
        let options =
            format!("--open old.sgf --host {} --code {CODE} --record game.sgf", pair.address);
        pair.host = pair.homes[0].console(&options);
        pair.guest.expect("The host's game differs");
        pair.host.type_line("resign");
        pair.expect("wins by resignation");
        pair.assert_moves("d3 c3");
        assert_eq!(pair.homes[1].history().len(), 2);
    }
}

#[test]
fn a_hosted_game_can_start_from_an_opening_which_is_not_named() {
    let mut pair = Pair::new("--opening Diagonal");
    pair.play("e6 f4 e3");
    pair.guest.type_line("c5");
    for player in [&mut pair.host, &mut pair.guest] {
        // The board of the Cow comes before this line.
        let printed = player.expect("plays c5.");
        assert!(printed.contains("Black (") && !printed.contains("Opening"), "{printed}");
    }
    pair.assert_moves("f5 f6 e6 f4 e3 c5");
}
