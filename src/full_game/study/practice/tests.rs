//! The positions are checked by plain searches that know only the rules.

use super::making::{self, empties, win_length};
use super::puzzle::{Assessment, Goal, Puzzle, Solution};
use super::{Practice, Stage, Topic, own_turning_points};
use crate::full_game::study::Review;
use crate::games::gomoku::{Position, Threats, WinSearch};
use crate::games::{
    AnyPosition, BySide, Game, Level, Move, Outcome, Rule, Rules, Side, Square, StopFlag, Value,
    Variant,
};
use crate::storage::data_folder::{Difficulty, Folder, TurningPointsFile};
use crate::storage::record::{Hints, Record, Seat, read_bytes};

const BOTH: [Threats; 2] = [Threats::Fours, Threats::FoursAndThrees];

fn check(puzzle: &Puzzle, mv: Move) -> Assessment {
    puzzle.check(mv, &StopFlag::default()).unwrap()
}

fn end_of(position: &AnyPosition, line: &[Move]) -> Option<Outcome> {
    line.iter().fold(position.clone(), |at, &mv| at.play(mv).unwrap()).outcome()
}

/// Whether `side` wins whatever the other does, by trying every game.
fn wins(position: &AnyPosition, side: Side) -> bool {
    let mut after = position.moves().into_iter().map(|mv| position.play(mv).unwrap());
    match position.outcome() {
        Some(outcome) => outcome == Outcome::Win(side),
        None if position.turn() == side => after.any(|next| wins(&next, side)),
        None => after.all(|next| wins(&next, side)),
    }
}

/// Follows the solution, and checks that it ends in the user's win. Gives the user's moves.
fn solve(mut puzzle: Puzzle) -> usize {
    for moves in 1.. {
        match check(&puzzle, puzzle.solution.moves[0]) {
            Assessment::Right(_, Some(rest)) => puzzle = rest,
            Assessment::Right(played, None) => {
                let win = Outcome::Win(puzzle.position.turn());
                assert_eq!(end_of(&puzzle.position, &played), Some(win));
                return moves;
            }
            wrong => panic!("{wrong:?}"),
        }
    }
    unreachable!()
}

#[test]
fn an_endgame_has_one_winning_move_and_every_other_is_refuted() {
    let easy = (0..12).map(|seed| (Difficulty::Easy, seed));
    for (difficulty, seed) in easy.chain([(Difficulty::Medium, 0), (Difficulty::Medium, 1)]) {
        let puzzle = making::endgame(difficulty, seed, &StopFlag::default()).unwrap();
        let (position, side) = (&puzzle.position, puzzle.position.turn());
        assert!(empties(difficulty).contains(&(64 - position.setup().pieces.len())));
        for mv in position.moves() {
            let is_solution = mv == puzzle.solution.moves[0];
            assert_eq!(wins(&position.play(mv).unwrap(), side), is_solution);
            match check(&puzzle, mv) {
                Assessment::Right(..) => assert!(is_solution),
                Assessment::Wrong(line, _) => {
                    assert!(!is_solution && line.moves[0] == mv);
                    assert_ne!(end_of(position, &line.moves).unwrap(), Outcome::Win(side));
                }
            }
        }
        solve(puzzle);
    }
}

fn fives(position: &Position, side: Side) -> Vec<Move> {
    let empty = Square::all(position.size()).filter(|&square| position.at(square).is_none());
    empty.filter(|&square| position.makes_five(square, side)).map(Move::Place).collect()
}

/// Whether the side to move makes five within so many moves, with a four at each before it.
fn wins_by_fours(position: &Position, moves: usize) -> bool {
    let attacker = position.turn();
    let is_winning_four = |after: Position| {
        let blocks = fives(&after, attacker);
        let loses =
            |&block: &Move| after.play(block).ok().is_none_or(|it| wins_by_fours(&it, moves - 1));
        !blocks.is_empty() && fives(&after, after.turn()).is_empty() && blocks.iter().all(loses)
    };
    !fives(position, attacker).is_empty()
        || moves > 1
            && position.moves().into_iter().any(|mv| is_winning_four(position.play(mv).unwrap()))
}

/// Whether the moves that the search names make five in time against every legal reply.
fn is_forced(position: &Position, most_moves: u8) -> bool {
    let search = WinSearch {
        threats: Threats::FoursAndThrees,
        most_moves,
        first: None,
        most_nodes: 1 << 20,
    };
    let Ok(Some(line)) = search.run(position) else { return false };
    let after = position.play(line[0]).unwrap();
    if let Some(outcome) = after.outcome() {
        return outcome == Outcome::Win(position.turn());
    }
    // Against a four, a reply that neither blocks nor wins needs no search.
    let blocks = fives(&after, position.turn());
    let replies = if blocks.is_empty() { after.moves() } else { blocks };
    let mut defences = replies.into_iter().filter_map(|reply| after.play(reply).ok());
    most_moves > 1
        && fives(&after, after.turn()).is_empty()
        && defences.all(|next| is_forced(&next, most_moves - 1))
}

#[test]
fn a_win_at_gomoku_is_forced_and_of_the_stated_kind_and_length() {
    for (seed, rule) in (0..).zip(Rule::ALL) {
        for (threats, difficulty) in
            BOTH.into_iter().flat_map(|it| [(it, Difficulty::Easy), (it, Difficulty::Medium)])
        {
            let puzzle = making::forced_win(threats, rule, difficulty, seed, &StopFlag::default());
            let puzzle = puzzle.unwrap();
            let (AnyPosition::Gomoku(position), Value::WinIn(length)) =
                (&puzzle.position, puzzle.solution.value)
            else {
                panic!("{puzzle:?}")
            };
            assert!(position.rule() == rule && win_length(threats, difficulty).contains(&length));
            assert!(is_forced(position, length));
            assert_eq!(wins_by_fours(position, length.into()), threats == Threats::Fours);
            assert!(!wins_by_fours(position, usize::from(length) - 1));
            assert_eq!(solve(puzzle), usize::from(length));
        }
    }
}

#[test]
fn hard_positions_repeat_with_their_seed_and_can_be_solved() {
    let stop = StopFlag::default();
    let make = |seed| {
        let [fours, threes] =
            BOTH.map(|it| making::forced_win(it, Rule::Renju, Difficulty::Hard, seed, &stop));
        [making::endgame(Difficulty::Hard, seed, &stop), fours, threes].map(Option::unwrap)
    };
    let puzzles = make(1);
    assert_eq!(puzzles, make(1));
    assert!(puzzles.into_iter().all(|puzzle| solve(puzzle) >= 4));
    stop.raise();
    assert_eq!(making::endgame(Difficulty::Hard, 1, &stop), None);
    assert_eq!(making::forced_win(Threats::Fours, Rule::Renju, Difficulty::Hard, 1, &stop), None);
}

fn point(name: &str) -> Move {
    Move::Place(Variant::Gomoku { size: 15, rule: Rule::Renju }.parse_square(name).unwrap())
}

fn to_win(rule: Rule, black: &str, white: &str, turn: Side) -> Puzzle {
    let stones =
        [(black, Side::Black), (white, Side::White)].into_iter().flat_map(|(names, side)| {
            names.split(' ').map(move |name| (point(name).square().unwrap(), side))
        });
    let position = Position::with_stones(15, rule, stones, turn).unwrap();
    let search = WinSearch { threats: Threats::Fours, most_moves: 9, first: None, most_nodes: 999 };
    let solution = Solution::of_win(search, &position).unwrap();
    let position = AnyPosition::Gomoku(Box::new(position));
    Puzzle { position, goal: Goal::MakeFive(Threats::Fours), solution }
}

#[test]
fn any_forced_win_is_right_and_only_a_proved_loss_is_called_one() {
    // h8 makes a four and a three, and d3 two threes.
    let puzzle =
        to_win(Rule::Freestyle, "e8 f8 g8 h9 h10 b3 c3 d4 d5", "d8 a15 o15 o1", Side::Black);
    assert_eq!((puzzle.solution.moves[0], puzzle.solution.value), (point("h8"), Value::WinIn(3)));
    assert!(matches!(check(&puzzle, point("d3")), Assessment::Right(_, Some(_))));

    let value_of = |white: &str, answer| {
        let puzzle = to_win(Rule::Freestyle, "e8 f8 g8 h9 h10", white, Side::Black);
        let Assessment::Wrong(line, _) = check(&puzzle, point(answer)) else { panic!("{answer}") };
        line.value
    };
    assert_eq!(value_of("d8 l3 m3 k3", "a1"), Value::LossIn(2));
    let after_a_wasted_four = value_of("d8 g9 g10 i9 i11 j6", "i8");
    assert!(matches!(after_a_wasted_four, Value::Estimate(_) | Value::LossIn(3..)));
}

#[test]
fn white_wins_at_renju_by_a_four_whose_block_is_forbidden() {
    // After White's g8, Black's block at h8 would make two threes.
    let puzzle = to_win(Rule::Renju, "c8 h9 h10 i9 j10", "d8 e8 f8 a1", Side::White);
    assert_eq!((puzzle.solution.moves[0], puzzle.solution.value), (point("g8"), Value::WinIn(2)));
    assert_eq!(solve(puzzle), 2);
}

/// White's fourth move, e3, lets Black take every disc.
fn reviewed_game(seats: Option<BySide<Seat>>) -> (Record, Review) {
    let game = read_bytes(b"d3c3b3d2e1d6d7e3f4", &Hints::default()).unwrap().remove(0).unwrap();
    let mut review = Review::start(&game).unwrap();
    review.receive(true);
    (Record { seats, ..game }, review)
}

#[test]
fn a_turning_point_of_ones_own_comes_back_until_it_is_solved_at_the_first_try() {
    let seats = BySide { black: Seat::Computer(Level::DEFAULT), white: Seat::Human };
    let (record, review) = reviewed_game(Some(seats));
    let nameless = Record { seats: None, ..record.clone() };
    assert_eq!(own_turning_points(&nameless, None, &review), []);
    let played_on = Record { is_unranked: true, ..record.clone() };
    assert_eq!(own_turning_points(&played_on, Some(&nameless), &review), []);
    let mut points = own_turning_points(&record, None, &review);
    assert!(points.iter().all(|point| point.mistake.before.turn == Side::White));
    let wipe_out = points.pop().unwrap();
    assert_eq!((wipe_out.mistake.played, wipe_out.difficulty), (record.moves[7], Difficulty::Easy));

    let home = tempfile::tempdir().unwrap();
    let folder = Folder::at(home.path());
    TurningPointsFile(&folder).add(vec![wipe_out]).unwrap();
    let mut practice = Practice::new(Rule::Freestyle, folder, 0);
    let next = |practice: &mut Practice| {
        practice.choose(Topic::TurningPoints, Difficulty::Hard).unwrap();
        practice.receive(true).unwrap();
        practice.attempt.as_ref().map(|attempt| attempt.start.solution.moves[0])
    };
    let is_right = |practice: &mut Practice, mv| {
        practice.answer(mv).unwrap();
        practice.receive(true).unwrap();
        practice.attempt.as_ref().unwrap().stage == Stage::Solved
    };
    let best = next(&mut practice).unwrap();
    assert!(!is_right(&mut practice, record.moves[7]));
    practice.try_again();
    assert!(is_right(&mut practice, best));
    assert_eq!((practice.solved, practice.tried), (0, 1));

    assert_eq!(next(&mut practice), Some(best));
    assert!(is_right(&mut practice, best));
    assert_eq!((practice.solved, practice.tried), (1, 2));
    assert_eq!(next(&mut practice), None);
}
