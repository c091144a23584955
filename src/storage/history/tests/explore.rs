//! The explorer, against a slow one that plays every game in every mirror image.

use rand::prelude::*;

use super::{BLACK_WINS, game, log_line, open};
use crate::games::{
    AnyPosition, Game, Move, Outcome, Rule, Rules, Setup, Side, Square, StopFlag, Symmetry, Variant,
};
use crate::storage::history::{Filter, History, LONGEST_WAIT, Page, ResultFilter, Target};
use crate::storage::record::{Ending, Record};

const TO_FIRST_FORMAT: &str = "
    DROP TABLE lines;
    ALTER TABLE games DROP COLUMN is_imported;
    ALTER TABLE games DROP COLUMN is_ranked;
    ALTER TABLE games DROP COLUMN revision;
    PRAGMA user_version = 1";

fn turned(setup: &Setup, symmetry: Symmetry) -> Setup {
    let turn = |&(square, side)| (symmetry.square(square, setup.variant.size()), side);
    let mut pieces: Vec<_> = setup.pieces.iter().map(turn).collect();
    pieces.sort();
    Setup { pieces, ..setup.clone() }
}

fn positions(record: &Record) -> Vec<AnyPosition> {
    let mut all = vec![AnyPosition::from_setup(&record.start).unwrap()];
    record.moves.iter().for_each(|&mv| all.push(all.last().unwrap().replay(mv).unwrap()));
    all
}

/// Games that often meet: each takes over part of an earlier one, turned or as a set-up start.
fn random_games(variant: Variant, random: &mut StdRng) -> Vec<Record> {
    let mut games = Side::BOTH.map(|first| Record::new(Setup::usual(variant, first))).to_vec();
    for number in 0..40 {
        let (model, symmetry) =
            (games.choose(random).unwrap(), *Symmetry::ALL.choose(random).unwrap());
        let kept = random.random_range(0..=model.moves.len());
        let skipped = if number % 5 == 0 { random.random_range(0..=kept) } else { 0 };
        let mut record = Record::new(turned(&positions(model)[skipped].setup(), symmetry));
        let moves = model.moves[skipped..kept].iter();
        record.moves = moves.map(|&mv| symmetry.mv(mv, variant.size())).collect();
        record.names.black = number.to_string();
        let mut position = record.last_position().unwrap();
        for _ in 0..*[2, 4, 99].choose(random).unwrap() {
            let Some(&mv) = position.moves().choose(random) else { break };
            position = position.play(mv).unwrap();
            record.moves.push(mv);
        }
        let endings = [None, Some(Ending::DrawAgreed), Some(Ending::Resigned(Side::Black))];
        record.ending = endings.choose(random).unwrap().filter(|_| position.outcome().is_none());
        games.push(record);
    }
    games
}

/// Compares the two explorers on the positions of `asked`.
fn check(history: &History, asked: &[Record]) {
    let all = Filter::default();
    let stored = history.list(&all, Page::ALL).unwrap().into_iter().map(|entry| {
        let record = history.record(entry.id).unwrap().unwrap();
        let setups: Vec<_> = positions(&record).iter().map(Rules::setup).collect();
        (entry, record, setups)
    });
    let stored: Vec<_> = stored.collect();
    for position in asked.iter().flat_map(positions) {
        let images = Symmetry::ALL.map(|it| (turned(&position.setup(), it), it.inverse()));
        // Each game's next move, under all the names that it has on the board as asked.
        let (mut through, mut played) = (Vec::new(), Vec::new());
        for (entry, record, setups) in &stored {
            let ways = |ply: usize| images.iter().filter(move |(image, _)| *image == setups[ply]);
            let Some(ply) = (0..setups.len()).find(|&ply| ways(ply).count() > 0) else { continue };
            through.push(entry.clone());
            if let (Some(&mv), Some(outcome)) = (record.moves.get(ply), record.outcome()) {
                let names: Vec<_> = ways(ply).map(|(_, it)| it.mv(mv, position.size())).collect();
                played.push((names, outcome));
            }
        }
        let target = Target::new(&position);
        assert_eq!(history.list_through(&target, &all).unwrap(), through);
        let found = history.explore(&target, &all, &StopFlag::default()).unwrap();
        assert!(found.is_sorted_by(|a, b| a.games >= b.games));
        for line in &found {
            let games: Vec<_> = played.extract_if(.., |it| it.0.contains(&line.mv)).collect();
            let count = |outcome| games.iter().filter(|it| it.1 == outcome).count() as u32;
            let [black, white] = Side::BOTH.map(|side| count(Outcome::Win(side)));
            assert_eq!(
                (line.games, line.black, line.white, line.draws),
                (games.len() as u32, black, white, count(Outcome::Draw))
            );
        }
        assert_eq!(played, []);
    }
}

fn explored(history: &History, target: &Target, filter: &Filter) -> Vec<(Move, u32)> {
    let found = history.explore(target, filter, &StopFlag::default()).unwrap();
    found.iter().map(|it| (it.mv, it.games)).collect()
}

fn after(moves: &str) -> Target {
    Target::new(&game(moves, "", "", "2026").last_position().unwrap())
}

fn place(name: &str) -> Move {
    Move::Place(Variant::Othello.parse_square(name).unwrap())
}

#[test]
fn it_agrees_with_a_replay_after_imports_deletions_and_a_migration() {
    let (_folder, history) = open();
    let (random, go_on) = (&mut StdRng::seed_from_u64(1), StopFlag::default());
    let gomoku = |size, rule| Variant::Gomoku { size, rule };
    let variants = [
        Variant::Othello,
        gomoku(5, Rule::Freestyle),
        gomoku(5, Rule::Renju),
        gomoku(6, Rule::Renju),
    ];
    let games = variants.map(|variant| random_games(variant, random)).concat();
    assert!(games.iter().any(|game| game.moves.contains(&Move::Pass)));
    history.import(games.iter().step_by(2).cloned(), &go_on).unwrap();
    let import = history.import(games.clone(), &go_on).unwrap().ids;
    check(&history, &games);

    let last_import = history.list(&Filter { import, ..Filter::default() }, Page::ALL).unwrap();
    assert!(history.delete(&last_import, &go_on).unwrap() > 0);
    check(&history, &games[..20]);

    history.with(|connection| Ok(connection.execute_batch(TO_FIRST_FORMAT)?)).unwrap();
    check(&History::open_to_read(&history.path, LONGEST_WAIT).unwrap(), &games[30..60]);
}

#[test]
fn the_same_squares_are_the_same_position_only_with_the_same_colours() {
    let (_folder, history) = open();
    let resigned =
        |moves| Record { ending: Some(Ending::Lost(Side::White)), ..game(moves, "", "", "2026") };
    let games = ["f5d6c3d3c4f4", "f5d6c4d3c3f4", "f5f6e6f4e3", "f5f4e3f6e6d6"];
    history.import(games.map(resigned), &StopFlag::default()).unwrap();
    let all = Filter::default();
    assert_eq!(explored(&history, &after("f5d6c3d3c4"), &all), [(place("f4"), 2)]);
    assert_eq!(explored(&history, &after("d3c5f6f5e6"), &all), [(place("e3"), 2)]);
    check(&history, &games.map(resigned));
}

#[test]
fn a_game_that_is_replaced_counts_once_and_an_unfinished_one_only_on_request() {
    let (_folder, history) = open();
    let (receipt, all, target) = (&mut None, Filter::default(), after("d3"));
    let unfinished = Filter { winner: Some(ResultFilter::Unfinished), ..Filter::default() };
    log_line(&history, "d3c3", None, receipt);
    assert_eq!(explored(&history, &target, &all), []);
    assert_eq!(explored(&history, &target, &unfinished), [(place("c3"), 1)]);
    log_line(&history, BLACK_WINS, None, receipt);
    assert_eq!(explored(&history, &target, &all), [(place("c3"), 1)]);
    assert_eq!(explored(&history, &target, &unfinished), []);
    log_line(&history, "d3c5", Some(Side::Black), receipt);
    assert_eq!(explored(&history, &target, &all), [(place("c5"), 1)]);
}

#[test]
fn a_free_pass_in_renju_changes_the_colour_of_the_next_stone() {
    let (_folder, history) = open();
    let [a, b, c] = [(20, 21), (21, 3), (0, 0)].map(|(x, y)| Move::Place(Square::new(x, y)));
    let start = Setup::usual(Variant::Gomoku { size: 22, rule: Rule::Renju }, Side::Black);
    let games = [vec![a, Move::Pass, b, c], vec![b, Move::Pass, a, c], vec![a, b]].map(|moves| {
        Record { moves, ending: Some(Ending::DrawAgreed), ..Record::new(start.clone()) }
    });
    history.import(games.clone(), &StopFlag::default()).unwrap();
    check(&history, &games);
}

#[test]
fn a_migration_keeps_a_record_that_it_cannot_read_and_a_spoilt_line_is_named() {
    let (_folder, history) = open();
    let games = ["A", "B"].map(|name| game(BLACK_WINS, name, "", "2026"));
    history.import(games, &StopFlag::default()).unwrap();
    let run = |sql| history.with(|connection| Ok(connection.execute_batch(sql)?)).unwrap();
    run(TO_FIRST_FORMAT);
    run("UPDATE records SET sgf = '(;' WHERE id = 1");
    let (migrated, all) = (History::open(&history.path).unwrap(), Filter::default());
    assert_eq!(migrated.count(&all).unwrap(), 2);
    assert_eq!(explored(&migrated, &after("d3"), &all), [(place("c3"), 1)]);
    run("UPDATE lines SET line = x'000800ffff'");
    let error = migrated.explore(&after("d3"), &all, &StopFlag::default()).unwrap_err();
    assert!(error.to_string().starts_with("game 2 "), "{error}");
}
