use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::games::othello::learned_book::LearnedBook;
use crate::games::othello::player::Memory;
use crate::games::othello::{Solver, balanced_starts, book};
use crate::games::{
    Engine, Level, Outcome, Request, Side, Square, StopFlag, Symmetry, Thought, Value,
};

fn request(level: u8, seed: u64) -> Request {
    let request = Request::new(Level::new(level).unwrap(), seed);
    Request { move_time: (level == 8).then_some(Duration::from_millis(20)), ..request }
}

fn think(position: &Position, request: &Request, learned: &LearnedBook) -> Option<Thought> {
    position.think(request, learned, &mut Memory::default(), &mut |_| {})
}

/// A game between two levels, Black's first; level 0 moves at random.
fn game(levels: [u8; 2], seed: u64) -> (Vec<Move>, Outcome) {
    let mut random = SmallRng::seed_from_u64(seed);
    let (mut position, mut moves) = (Position::new(), Vec::new());
    loop {
        if let Some(outcome) = position.outcome() {
            return (moves, outcome);
        }
        moves.push(match levels[moves.len() % 2] {
            0 => *position.moves().choose(&mut random).unwrap(),
            level => think(&position, &request(level, seed), &LearnedBook::default()).unwrap().best,
        });
        position = position.play(moves[moves.len() - 1]).unwrap();
    }
}

/// Of so many games with each colour, the share that `level` wins.
fn share_won(level: u8, opponent: u8, pairs: u64) -> f64 {
    let wins = |levels, side| {
        (0..pairs).filter(|&seed| game(levels, seed).1 == Outcome::Win(side)).count()
    };
    (wins([level, opponent], Side::Black) + wins([opponent, level], Side::White)) as f64
        / (2 * pairs) as f64
}

#[test]
fn level_1_flips_the_most_and_random_moves_often_beat_it() {
    let position = random_position(1, 30);
    let flipped = |mv: Move| position.play(mv).unwrap().board().other.count_ones();
    let best = think(&position, &request(1, 0), &LearnedBook::default()).unwrap().best;
    assert_eq!(Some(flipped(best)), position.moves().into_iter().map(flipped).max());
    let share = share_won(1, 0, 150);
    assert!((0.5..0.75).contains(&share), "{share}");
}

#[test]
fn the_lower_levels_each_beat_the_one_below() {
    for level in 2..=5 {
        let share = share_won(level, level - 1, 25);
        assert!(share >= 0.65, "level {level}: {share}");
    }
}

#[test]
fn every_level_moves_passes_and_knows_the_end() {
    for level in 1..=8 {
        let answer =
            |position: &Position| think(position, &request(level, 0), &LearnedBook::default());
        assert_eq!(answer(&after(BLOCKED)).unwrap().best, Move::Pass);
        assert_eq!(answer(&after(WIPED_OUT)), None);
        for empties in [1, 2, 7, 15, 33, 58] {
            let position = random_position(7, empties);
            let thought = answer(&position).unwrap();
            assert_eq!(thought.line[0], thought.best);
            assert!(thought.line.iter().try_fold(position, |at, &mv| at.play(mv)).is_ok());
        }
    }
}

#[test]
fn a_seed_repeats_a_move_whatever_was_searched_before() {
    let mut memory = Memory::default();
    for empties in [40, 39, 38, 15, 14] {
        let (position, request) = (random_position(2, empties), request(7, 9));
        let thought = position.think(&request, &LearnedBook::default(), &mut memory, &mut |_| {});
        assert_eq!(thought, think(&position, &request, &LearnedBook::default()));
    }
}

#[test]
fn the_search_reports_as_it_deepens_and_stops_when_told() {
    let request = Request { move_time: Some(Duration::MAX), ..request(8, 0) };
    let mut depths = Vec::new();
    let mut report = |thought: &Thought| {
        depths.push(thought.depth);
        if thought.depth == 6 {
            request.stop.raise();
        }
    };
    let position = random_position(3, 40);
    let thought =
        position.think(&request, &LearnedBook::default(), &mut Memory::default(), &mut report);
    depths.dedup();
    assert_eq!((thought.unwrap().depth, depths), (6, vec![1, 2, 3, 4, 5, 6]));
    assert_eq!(position.rate_moves(None, &request.stop, &mut Memory::default()), None);
}

#[test]
fn ratings_are_exact_near_the_end_and_do_not_depend_on_each_other() {
    let mut memory = Memory::default();
    let mut rate =
        |at: &Position, only| at.rate_moves(only, &StopFlag::default(), &mut memory).unwrap();
    let late = random_position(4, 14);
    let mut solver = Solver::new(1 << 16, std::num::NonZeroUsize::MIN).unwrap();
    for rating in rate(&late, None) {
        assert_eq!(rating.value, Value::Exact(-solver.solve(&late.play(rating.mv).unwrap()).score));
    }
    let early = random_position(4, 52);
    let all = rate(&early, None);
    assert!(all.is_sorted_by_key(|rating| -rating.value.hundredths()));
    let only = [all[2].mv];
    assert_eq!(rate(&early, Some(&only)), [all[2]]);
    assert_eq!(names(rate(&after(BLOCKED), None).iter().map(|rating| rating.mv)), ["pass"]);
}

#[test]
fn the_book_is_varied_and_the_same_in_every_mirror() {
    let mut lines = HashSet::new();
    for seed in 0..40 {
        let mut position = Position::new();
        for ply in 0..6 {
            let board = position.board();
            let good =
                |board| book::good_moves(board).iter().fold(0, |set, (cell, _)| set | cell.bit());
            assert!(
                Symmetry::ALL
                    .into_iter()
                    .all(|turn| good(board.turned(turn)) == turn.bits(good(board)))
            );
            let thought =
                think(&position, &request(7, seed * 6 + ply), &LearnedBook::default()).unwrap();
            assert!(thought.depth == 0 || ply >= 4, "out of the book at {position:?}");
            position = position.play(thought.best).unwrap();
        }
        lines.insert(position.board().canonical());
    }
    assert!(lines.len() >= 3, "{}", lines.len());
}

#[test]
fn a_line_that_beat_the_computer_meets_a_different_move() {
    for level in [3, 4, 5] {
        let games = (0..).map(|seed| (seed, game([6, level], seed)));
        let mut won = games.filter(|(_, (_, outcome))| *outcome == Outcome::Win(Side::Black));
        let (seed, (moves, outcome)) = won.next().unwrap();
        let deviates = |learned: &LearnedBook| {
            let mut position = Position::new();
            moves.iter().any(|&mv| {
                let answer = think(&position, &request(level, seed), learned).unwrap().best;
                let differs = position.turn() == Side::White && answer != mv;
                position = position.play(mv).unwrap();
                differs
            })
        };
        let mut learned = LearnedBook::default();
        assert!(!deviates(&learned));
        learned.learn(&Position::new().book_line(&moves, outcome).unwrap()).unwrap();
        assert!(deviates(&learned), "level {level}");
    }
}

#[test]
fn a_book_line_keeps_its_stored_form_and_a_faulty_one_is_refused() {
    let start = "---------------------------OX------XO--------------------------- X";
    let mut learned = LearnedBook::default();
    for (faulty, cause) in [
        ("", "this is not a lesson of version 1"),
        ("2;;;", "this is not a lesson of version 1"),
        ("1;--- X;f5;black", "a board has 64 squares, and this has 3"),
        (&format!("1;{start};f5 f5;black"), "f5: it is taken"),
        (&format!("1;{start};f5;nobody"), "the winner is neither black nor white"),
    ] {
        assert_eq!(learned.learn(faulty).unwrap_err().to_string(), cause);
    }
    assert_eq!(learned.penalty(after("f5d6").board()), 0);
    let moves = [(5, 4), (3, 5), (2, 2)].map(|(column, row)| Move::Place(Square::new(column, row)));
    let line = Position::new().book_line(&moves, Outcome::Win(Side::Black)).unwrap();
    assert_eq!(line, format!("1;{start};f5 d6 c3;black"));
    learned.learn(&line).unwrap();
    // The mirror image of the loser's move.
    assert!(learned.penalty(after("e6f4").board()) > 0);
    assert_eq!(learned.penalty(after("f5").board()), 0);
}

#[test]
fn openings_are_legal_distinct_and_repeatable() {
    let openings: Vec<_> = balanced_starts(1).take(20).collect();
    let end = |moves: &Vec<Move>| after(&names(moves.clone()).concat()).board().canonical();
    assert_eq!(openings.iter().map(end).collect::<HashSet<_>>().len(), 20);
    assert_eq!(openings, balanced_starts(1).take(20).collect::<Vec<_>>());
}
