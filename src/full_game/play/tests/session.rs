//! Whole sessions, in virtual time.

use super::*;

#[test]
fn a_pass_is_announced_and_undone_with_the_move_before_it() {
    let mut bench = Bench::othello("", HUMAN, HUMAN);
    bench.play(BLACK_MUST_PASS);
    assert!(matches!(bench.events().last(), Some(Event::Passed(Side::Black))));
    let moves =
        bench.session.position().moves().into_iter().map(|it| Variant::Othello.move_name(it));
    assert_eq!(moves.collect::<Vec<_>>(), ["c3", "g3", "b4"]);

    bench.session.undo().unwrap();
    assert_eq!((bench.session.moves().len(), bench.session.position().turn()), (15, Side::White));
    bench.session.redo().unwrap();
    assert_eq!((bench.session.moves().len(), bench.session.position().turn()), (17, Side::White));
    assert_eq!(bench.session.redo(), Err(Refusal::NothingToRedo));
}

#[test]
fn the_computer_moves_again_after_a_pass_and_undo_finds_the_humans_decision() {
    let mut bench = Bench::othello(BLACK_MUST_PASS, HUMAN, COMPUTER);
    assert!(matches!(bench.events().last(), Some(Event::Passed(Side::Black))));
    bench.let_computer_finish();
    assert!(bench.session.moves().len() > 17);
    bench.session.undo().unwrap();
    assert_eq!((bench.session.moves().len(), bench.session.position().turn()), (14, Side::Black));
}

#[test]
fn undo_leaves_no_hint_and_no_last_move() {
    let mut bench = Bench::othello("d3", HUMAN, HUMAN);
    bench.session.ask_for_hint().unwrap();
    bench.let_computer_finish();
    assert!(bench.session.position().moves().contains(&bench.session.hint().unwrap().mv));
    assert!(bench.session.values().is_empty());
    bench.session.undo().unwrap();
    bench.let_computer_finish();
    assert_eq!(bench.session.position().turn(), Side::Black);
    assert_eq!((bench.session.hint(), bench.session.last_move()), (None, None));
    assert_eq!(bench.session.undo(), Err(Refusal::NothingToUndo));

    bench.session.show_values(true);
    bench.let_computer_finish();
    assert_eq!(bench.session.values().len(), 4);
}

#[test]
fn the_record_is_the_line_on_the_board() {
    let mut bench = Bench::othello("f5 d6 c3", HUMAN, HUMAN);
    bench.session.undo().unwrap();
    bench.session.undo().unwrap();
    bench.play("f6");
    assert_eq!(bench.session.record().moves, game(Variant::Othello, "f5 f6", HUMAN, HUMAN).moves);
    assert_eq!(bench.session.redo(), Err(Refusal::NothingToRedo));
    assert_eq!(bench.try_move("f6"), Err(Refusal::Illegal(IllegalMove::Occupied)));
}

#[test]
fn an_answer_that_was_found_before_an_undo_or_another_game_never_arrives() {
    let leave: [fn(&mut Session); 2] = [
        |session| session.undo().unwrap(),
        |session| session.start(game(GOMOKU, "", HUMAN, COMPUTER)).unwrap(),
    ];
    for leave in leave {
        let mut bench = Bench::othello("f5", HUMAN, COMPUTER);
        assert_eq!(bench.try_move("f6"), Err(Refusal::NotYourTurn));
        assert!(bench.session.wait_for_computer());
        leave(&mut bench.session);
        assert!(!bench.session.wait_for_computer());
        bench.wait(10);
        assert_eq!(bench.session.moves(), []);
    }
}

#[test]
fn the_computer_keeps_the_pace_and_is_not_charged_for_it() {
    let mut bench = Bench::othello("f5", HUMAN, COMPUTER);
    bench.session.let_search_finish();
    bench.session.poll(PACE / 2);
    assert_eq!(bench.session.moves().len(), 1);
    bench.session.poll(PACE);
    assert_eq!(bench.session.moves().len(), 2);
    assert_eq!(bench.session.time_used(Side::White), Duration::ZERO);
}

#[test]
fn two_computers_play_to_the_end_and_wait_while_it_is_stepped_through() {
    let mut bench = Bench::othello("", COMPUTER, COMPUTER);
    bench.let_computer_finish();
    let (moves, outcome) = (bench.session.moves().to_vec(), bench.session.outcome());
    assert!(outcome.is_some());
    bench.session.undo().unwrap();
    assert!(!bench.session.wait_for_computer());
    bench.session.redo().unwrap();
    assert_eq!((bench.session.moves(), bench.session.outcome()), (&moves[..], outcome));
}

#[test]
fn a_game_that_is_finished_twice_counts_once() {
    let mut bench = Bench::othello("", HUMAN, HUMAN);
    bench.play(SHORTEST_GAME);
    assert_eq!(bench.session.verdict().unwrap().to_string(), "Player 1 (Black) wins 13-0.");
    assert_eq!((bench.try_move("a1"), bench.logged()), (Err(Refusal::GameOver), 1));
    bench.session.undo().unwrap();
    assert_eq!(bench.autosaves(), 1);
    bench.session.resign().unwrap();
    assert_eq!((bench.logged(), bench.autosaves()), (1, 0));

    bench.session.play_again().unwrap();
    bench.play(SHORTEST_GAME);
    let tally = bench.session.tally();
    assert_eq!((tally.games(), tally.wins(Side::White), tally.share(Side::Black)), (2, 1, 50));
    assert_eq!(bench.logged(), 2);
}

#[test]
fn wins_go_with_their_player_when_the_colours_change() {
    let mut bench = Bench::othello("", HUMAN, HUMAN);
    bench.play(SHORTEST_GAME);
    let mut rematch = same_again(&bench.session.record());
    change_sides(&mut rematch);
    bench.session.start(rematch).unwrap();
    assert_eq!(Side::BOTH.map(|side| bench.session.tally().wins(side)), [0, 1]);
}

#[test]
fn another_game_logs_an_unfinished_one_but_not_one_that_was_only_viewed() {
    let mut bench = Bench::othello("", HUMAN, HUMAN);
    bench
        .session
        .open(game(Variant::Othello, SHORTEST_GAME, HUMAN, HUMAN), Origin::Nowhere)
        .unwrap();
    bench.session.undo().unwrap();
    bench.session.redo().unwrap();
    bench.session.undo().unwrap();
    bench.session.start(game(GOMOKU, "", HUMAN, HUMAN)).unwrap();
    assert_eq!((bench.logged(), bench.autosaves(), bench.session.tally().games()), (0, 0, 0));
    bench.play("h8");
    bench.session.play_again().unwrap();
    assert_eq!((bench.logged(), bench.autosaves()), (1, 0));
}

#[test]
fn clocks_run_for_the_mover_stop_in_a_pause_and_end_the_game() {
    let time_limit = Some(Duration::from_secs(60));
    let mut bench = Bench::new(Record { time_limit, ..game(Variant::Othello, "", HUMAN, HUMAN) });
    bench.wait(10);
    bench.play("f5");
    bench.wait(5);
    bench.session.pause(true).unwrap();
    bench.wait(100);
    assert_eq!(bench.try_move("f6"), Err(Refusal::Paused));
    bench.session.pause(false).unwrap();
    assert_eq!(Side::BOTH.map(|side| bench.session.time_used(side).as_secs()), [10, 5]);

    bench.wait(54);
    assert_eq!(bench.session.outcome(), None);
    bench.wait(1);
    assert_eq!(bench.session.record().ending, Some(Ending::OutOfTime(Side::White)));
    bench.session.undo().unwrap();
    bench.wait(1);
    assert_eq!(bench.session.time_left(Side::White), Some(Duration::from_secs(59)));
    bench.session.redo().unwrap();
    assert_eq!(bench.session.verdict().unwrap().to_string(), "Player 1 (Black) wins on time.");
}

#[test]
fn a_pause_stops_the_computer() {
    let mut bench = Bench::othello("f5", HUMAN, COMPUTER);
    bench.session.pause(true).unwrap();
    bench.let_computer_finish();
    assert_eq!(bench.session.moves().len(), 1);
    bench.session.pause(false).unwrap();
    bench.let_computer_finish();
    assert_eq!(bench.session.moves().len(), 2);
}

#[test]
fn the_computer_takes_a_draw_only_when_it_does_not_stand_better() {
    // Black has the upper half of the board for good, and White is to move.
    let half = Square::all(8).take(32).map(|square| (square, Side::Black));
    let rest = [(3, 4, Side::White), (4, 4, Side::White), (3, 5, Side::Black)];
    let rest = rest.map(|(column, row, side)| (Square::new(column, row), side));
    let start =
        Setup { pieces: half.chain(rest).collect(), ..Setup::usual(Variant::Othello, Side::White) };
    let between = |black, white| {
        Bench::new(Record { start: start.clone(), ..game(Variant::Othello, "", black, white) })
    };
    let mut losing = between(HUMAN, COMPUTER);
    losing.let_computer_finish();
    losing.session.offer_draw().unwrap();
    assert_eq!(losing.session.outcome(), Some(Outcome::Draw));

    let mut winning = between(COMPUTER, HUMAN);
    winning.session.offer_draw().unwrap();
    assert_eq!(winning.session.outcome(), None);
    let Some(Event::Notice(notice)) = winning.events().pop() else { panic!("no answer") };
    assert_eq!(notice.to_string(), "Computer level 3 declines a draw.");
}

#[test]
fn a_draw_between_two_humans_needs_an_answer_before_the_next_move() {
    let mut bench = Bench::othello("f5", HUMAN, HUMAN);
    bench.session.offer_draw().unwrap();
    assert!(matches!(bench.events().last(), Some(Event::Asked(Proposal::Draw))));
    bench.play("f6");
    bench.session.answer(Proposal::Draw, true);
    assert_eq!(bench.session.outcome(), None);
    bench.session.offer_draw().unwrap();
    bench.session.answer(Proposal::Draw, true);
    assert_eq!(bench.session.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_humans_five_ends_the_game_before_the_computers_four_can() {
    let mut bench = Bench::new(game(GOMOKU, "h8 a1 i8 a2 j8 a3 k8 a4", HUMAN, COMPUTER));
    bench.play("l8");
    bench.let_computer_finish();
    assert_eq!(bench.session.moves().len(), 9);
    assert_eq!(bench.session.outcome(), Some(Outcome::Win(Side::Black)));
}

#[test]
fn an_undone_stone_is_no_part_of_a_five() {
    let mut bench = Bench::new(game(GOMOKU, "h8 a1 i8 a3 j8 a5 k8", HUMAN, HUMAN));
    bench.session.undo().unwrap();
    bench.play("l8");
    assert_eq!(bench.session.outcome(), None);
}

#[test]
fn a_game_that_the_history_refuses_waits_in_the_autosave() {
    let mut bench = Bench::othello("", HUMAN, HUMAN);
    let history = Folder::at(bench.home.path()).history();
    fs::write(&history, "not a database, and long enough to show it").unwrap();
    for _ in 0..2 {
        bench.play(SHORTEST_GAME);
        bench.session.wait_for_delivery();
        bench.session.play_again().unwrap();
    }
    bench.session.wait_for_delivery();
    assert_eq!(bench.events().iter().filter(|it| matches!(it, Event::Warning(_))).count(), 1);
    assert_eq!(bench.autosaves(), 2);

    fs::remove_file(&history).unwrap();
    bench.session.play_again().unwrap();
    assert_eq!((bench.logged(), bench.autosaves()), (2, 0));
}

#[test]
fn a_locked_history_holds_nothing_up_and_gets_the_game_afterwards() {
    let mut bench = Bench::othello("", HUMAN, HUMAN);
    assert_eq!(bench.logged(), 0);
    let reader = rusqlite::Connection::open(Folder::at(bench.home.path()).history()).unwrap();
    reader.execute_batch("BEGIN; SELECT count(*) FROM games").unwrap();
    bench.play(SHORTEST_GAME);
    bench.session.wait_for_delivery();
    assert_eq!(bench.autosaves(), 1);
    drop(reader);
    while bench.autosaves() > 0 {
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(!bench.events().iter().any(|it| matches!(it, Event::Warning(_))));
    assert_eq!(bench.logged(), 1);
}

#[test]
fn a_game_in_which_somebody_takes_over_is_logged_but_not_ranked() {
    for (moves, players) in [("f5", 2), ("f5 d6", 0)] {
        let mut bench = Bench::othello(moves, HUMAN, HUMAN);
        let mut record = bench.session.record();
        reseat(&mut record, BySide { black: HUMAN, white: COMPUTER }, BySide::default());
        bench.session.start(record).unwrap();
        bench.session.resign().unwrap();
        assert_eq!(bench.logged(), 1);
        let history = History::open(&Folder::at(bench.home.path()).history()).unwrap();
        assert_eq!(history.ranking(&Filter::default()).unwrap().len(), players, "{moves}");
    }
}

#[test]
fn the_clock_of_an_opened_game_waits_for_the_first_new_move() {
    let mut bench = Bench::othello("", HUMAN, HUMAN);
    let time_limit = Some(Duration::from_secs(60));
    bench
        .session
        .open(Record { time_limit, ..game(Variant::Othello, "f5", HUMAN, HUMAN) }, Origin::Nowhere)
        .unwrap();
    bench.wait(100);
    assert_eq!((bench.session.outcome(), bench.logged()), (None, 0));
    bench.play("d6");
    bench.wait(100);
    assert_eq!(bench.session.outcome(), Some(Outcome::Win(Side::White)));
}

#[test]
fn holding_the_clock_does_nothing_in_a_network_game() {
    let code = Code::random();
    let mut host = Bench::othello("", HUMAN, HUMAN);
    let record = game(Variant::Othello, "", HUMAN, Seat::Remote);
    host.session.host(record, &"127.0.0.1:0".parse().unwrap(), code).unwrap();
    let Some(LinkStatus::Hosting { address, .. }) = host.session.link() else { panic!() };
    let mut guest = Bench::othello("", HUMAN, HUMAN);
    guest.session.join(&address.to_string(), code, HUMAN, "");
    for _ in 0..1000 {
        if host.session.link() != Some(LinkStatus::Connected) {
            std::thread::sleep(Duration::from_millis(10));
            guest.wait(0);
            host.wait(0);
        }
    }
    host.session.hold_clock(true);
    host.wait(2);
    assert_eq!(host.session.time_used(Side::Black).as_secs(), 2);
}
