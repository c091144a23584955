//! Whatever the other end does wrong costs it the connection, and nobody else anything.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::time::{Duration, Instant};

use super::*;

/// The test's own end of a connection, which says what it likes.
struct Wire(BufReader<TcpStream>);

impl Wire {
    fn new(stream: TcpStream) -> Wire {
        stream.set_read_timeout(Some(LONGEST_WAIT)).unwrap();
        Wire(BufReader::new(stream))
    }

    fn call(address: &str, first_line: &str) -> Wire {
        let mut wire = Wire::new(TcpStream::connect(address).unwrap());
        wire.send(first_line);
        wire
    }

    /// Takes the guest's seat, and gives the number that its lines have to quote.
    fn join(address: &str) -> (Wire, u32) {
        let mut wire = Wire::call(address, &format!("turbo-othello 1 {CODE} Eve\x1b[2J"));
        let serial = wire.expect("game ").split(' ').next().unwrap().parse().unwrap();
        (wire, serial)
    }

    fn send(&mut self, line: &str) {
        // The other end may hang up in the middle, as it should.
        let _ = self.0.get_mut().write_all(format!("{line}\n").as_bytes());
    }

    /// The rest of the next line that starts so.
    #[track_caller]
    fn expect(&mut self, start: &str) -> String {
        let deadline = Instant::now() + LONGEST_WAIT;
        let lines = (&mut self.0).lines().map_while(Result::ok);
        let mut lines = lines.take_while(|_| Instant::now() < deadline);
        lines.find_map(|line| Some(line.strip_prefix(start)?.to_owned())).expect(start)
    }
}

fn listen() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

#[test]
fn each_failure_to_meet_has_its_own_message() {
    let home = Home::new();
    let (listener, address) = listen();
    assert!(home.console(&format!("--host {address}")).finish(1).contains("is in use"));

    for (answer, message) in [
        ("refuse version 2", "speaks protocol version 2"),
        ("HTTP/1.1 400 Bad Request", "There is no Turbo Othello game"),
    ] {
        let guest = home.join(&address, "");
        let mut wire = Wire::new(listener.accept().unwrap().0);
        wire.expect("turbo-othello 1 123456");
        wire.send(answer);
        assert!(guest.finish(1).contains(message), "{message}");
    }
    drop(listener);
    assert!(home.join(&address, "").finish(1).contains("The connection was refused"));

    let (_host, address) = home.host("othello");
    let wrong = home.console(&format!("--join {address} --code 654321"));
    assert!(wrong.finish(1).contains("The code is wrong"));
    assert_eq!(Wire::call(&address, "turbo-othello 2 anything").expect("refuse "), "version 1");
}

#[test]
fn wrong_codes_are_slowed_down_even_on_many_connections() {
    let home = Home::new();
    let (_host, address) = home.host("othello");
    let start = Instant::now();
    let guess = |code| Wire::call(&address, &format!("turbo-othello 1 00000{code}"));
    for mut wire in [1, 2, 3, 4].map(guess) {
        assert_eq!(wire.expect("refuse "), "code");
    }
    assert!(start.elapsed() >= Duration::from_millis(2500));
}

#[test]
fn strangers_and_a_third_player_neither_keep_the_guest_out_nor_disturb_the_game() {
    let homes = [Home::new(), Home::new(), Home::new()];
    let (mut host, address) = homes[0].host("othello");
    let crowd = || -> Vec<_> {
        let silent = (0..80).map(|_| Wire::new(TcpStream::connect(&address).unwrap()));
        let lines = ["GET / HTTP/1.1", "turbo-othello 1 000000", "play 1 fd", "bye"];
        silent.chain(lines.repeat(10).iter().map(|line| Wire::call(&address, line))).collect()
    };
    let _before = crowd();
    let mut guest = homes[1].join(&address, "");
    host.type_line("f5");
    guest.expect("Black plays f5.");
    let _during = crowd();
    assert!(homes[2].join(&address, "").finish(1).contains("has two players already"));
    guest.type_line("resign");
    assert!(!host.expect("Host (Black) wins by resignation.").contains("Disconnected"));
}

#[test]
fn a_guests_fault_ends_its_connection_and_leaves_the_game_whole() {
    let home = Home::new();
    let (mut host, address) = home.host("othello --record game.sgf");
    let (mut wire, serial) = Wire::join(&address);
    wire.send(&format!("play {serial} fe"));
    assert_eq!(wire.expect("bye "), "a move out of turn");

    let (mut wire, serial) = Wire::join(&address);
    host.type_line("f5");
    wire.expect("step ");
    // A line that has crossed the host's move is no fault, and has no effect.
    wire.send(&format!("play {serial} df\nbye"));
    host.expect("the other player has left");

    for (line, fault) in [
        ("play N aa", "an illegal move"),
        ("play N zz", "an illegal move"),
        ("play 4000000000 df", "a line ahead of the game"),
        ("seen N 1", "a position that differs"),
        ("accept N draw", "a request or an answer out of order"),
        ("offer N rematch", "a request that does not fit the game"),
        ("step N 1 0 0 end black-resigned", "a line that a guest may not send"),
        ("\0\u{7f}", "a line that makes no sense"),
        (&"x".repeat(5000), "a line that is too long"),
        (&"ping\n".repeat(20_000), "a flood"),
    ] {
        let (mut wire, serial) = Wire::join(&address);
        wire.send(&line.replace('N', &serial.to_string()));
        host.expect(&format!("Disconnected: the other side sent {fault}."));
    }

    let other = Home::new();
    let mut guest = other.join(&address, "");
    guest.type_line("d6");
    host.expect("White plays d6.");
    assert!(!host.finish(0).contains('\x1b'));
    assert_eq!(home.moves("game.sgf"), "f5 d6");
}

#[test]
fn a_guest_follows_no_step_that_breaks_the_rules_or_lacks_its_consent() {
    // A real host supplies a sound beginning, in which it has played f5.
    let home = Home::new();
    let (mut host, address) = home.host("othello");
    let (mut wire, _) = Wire::join(&address);
    host.type_line("f5");
    wire.expect("step ");
    wire.send("bye");
    let game = Wire::call(&address, &format!("turbo-othello 1 {CODE}")).expect("game ");
    let (_, game) = game.split_once(' ').unwrap();
    let hosts_turn = game.replacen(" white ", " black ", 1);

    for (game, line, fault) in [
        (game, "step 2 0 0 0 move df", "a move out of turn"),
        (&hosts_turn, "step 2 0 0 0 move aa", "an illegal move"),
        (&hosts_turn, "step 2 0 0 0 move df", "a position that differs"),
        (game, "step 2 0 0 0 end white-resigned", "not the host's to make"),
        (game, "step 2 0 0 0 end white-out-of-time", "not the host's to make"),
        (game, "step 2 0 0 0 end draw", "not the host's to make"),
        (game, "step 2 0 0 0 back black", "not the host's to make"),
        (game, &format!("game 2 {game}"), "a new game that was not agreed"),
        (game, "step 9 0 0 0 end black-resigned", "a line out of order"),
        (game, &"ping\n".repeat(20_000), "a flood"),
    ] {
        let home = Home::new();
        let (listener, address) = listen();
        let mut guest = home.join(&address, "");
        let mut wire = Wire::new(listener.accept().unwrap().0);
        wire.send(&format!("game 1 {game}"));
        wire.expect("seen 1");
        wire.send(line);
        guest.expect(fault);
        guest.finish(1);
        assert_eq!(home.moves("data/unfinished/1.sgf"), "f5");
    }
}
