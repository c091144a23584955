//! Makes positions to solve: the computer plays itself until a game comes to one.

use std::ops::RangeInclusive;

use rand::prelude::*;

use super::puzzle::{Goal, LONGEST_WIN, Puzzle, Solution, best_line};
use crate::full_game::study::review::{Decision, Judgement, judge};
use crate::games::gomoku::{self, Threats, WinSearch};
use crate::games::{
    AnyPosition, Engine, Game, Level, Move, Request, Rule, Rules, Setup, Side, Square, StopFlag,
    Value, Variant,
};
use crate::storage::data_folder::{Difficulty, Mistake};

/// The Othello games start at random, go on at this level, and are kept close from these empties.
const OTHELLO_RANDOM_MOVES: usize = 6;
const OTHELLO_LEVEL: Level = Level::new(5).unwrap();
const MOST_EMPTIES: usize = 14;
/// With fewer moves to choose from, a guess would do.
const FEWEST_CHOICES: usize = 3;

/// This level counts lines and does not search, so it overlooks wins as a person does.
const GOMOKU_LEVEL: Level = Level::new(2).unwrap();
const GOMOKU_RANDOM_MOVES: usize = 4;
/// A fuller board is hard to read.
const MOST_STONES: usize = 60;
/// A position that takes more nodes to prove is passed over.
const MAKING_NODES: u32 = 20_000;

/// How many empty squares an endgame has.
pub const fn empties(difficulty: Difficulty) -> RangeInclusive<usize> {
    match difficulty {
        Difficulty::Easy => 4..=6,
        Difficulty::Medium => 7..=10,
        Difficulty::Hard => 11..=MOST_EMPTIES,
    }
}

/// How many of the user's moves a win at Gomoku takes against the longest defence.
pub const fn win_length(threats: Threats, difficulty: Difficulty) -> RangeInclusive<u8> {
    match (difficulty, threats) {
        (Difficulty::Easy, _) => 3..=4,
        (Difficulty::Medium, _) => 5..=6,
        (Difficulty::Hard, Threats::Fours) => 7..=12,
        (Difficulty::Hard, Threats::FoursAndThrees) => 7..=9,
    }
}

/// An Othello endgame in which exactly one move wins. `None` if stopped.
pub fn endgame(difficulty: Difficulty, seed: u64, stop: &StopFlag) -> Option<Puzzle> {
    let (mut random, mut memory) = (StdRng::seed_from_u64(seed), Default::default());
    let start = AnyPosition::from_setup(&Setup::usual(Variant::Othello, Side::Black)).ok()?;
    // Taking the first position that is in range would favour the range's upper end.
    let wanted = random.random_range(empties(difficulty));
    let (mut position, mut player) = (start.clone(), Player::new(OTHELLO_LEVEL, stop));
    loop {
        let discs = position.count(Side::Black) + position.count(Side::White);
        if 64 - discs < wanted || position.outcome().is_some() {
            position = start.clone();
            continue;
        }
        let mv = if discs < 4 + OTHELLO_RANDOM_MOVES {
            *position.moves().choose(&mut random)?
        } else if 64 - discs > MOST_EMPTIES {
            player.choose(&position, &mut random)?
        } else {
            let rated = position.rate_moves(None, stop, &mut memory)?;
            let wins = rated.iter().filter(|it| matches!(it.value, Value::Exact(1..))).count();
            if 64 - discs == wanted && wins == 1 && rated.len() >= FEWEST_CHOICES {
                let solution = best_line(&position, Some(&[rated[0].mv]), stop)?;
                return Some(Puzzle { position, goal: Goal::WinEndgame, solution });
            }
            // Only in a close game does the result hang on one move.
            rated.iter().min_by_key(|it| it.value.hundredths().abs())?.mv
        };
        position = position.play(mv).ok()?;
    }
}

/// A Gomoku position, on the usual board, that such threats win. `None` if stopped.
pub fn forced_win(
    threats: Threats,
    rule: Rule,
    difficulty: Difficulty,
    seed: u64,
    stop: &StopFlag,
) -> Option<Puzzle> {
    let (mut random, mut player) = (StdRng::seed_from_u64(seed), Player::new(GOMOKU_LEVEL, stop));
    loop {
        let mut position =
            gomoku::Position::new(Variant::USUAL_GOMOKU_SIZE, rule, Side::Black).ok()?;
        for stones in 0..MOST_STONES {
            if let Some(solution) = win_to_find(&position, threats, difficulty) {
                let position = AnyPosition::Gomoku(Box::new(position));
                return Some(Puzzle { position, goal: Goal::MakeFive(threats), solution });
            }
            let mv = if stones < GOMOKU_RANDOM_MOVES {
                Move::Place(Square::new(random.random_range(5..10), random.random_range(5..10)))
            } else {
                player.choose(&position, &mut random)?
            };
            match position.play(mv) {
                Ok(next) if next.outcome().is_none() => position = next,
                _ => break,
            }
        }
    }
}

/// The position's win, if it has the right length and no plainer win makes it needless.
fn win_to_find(
    position: &gomoku::Position,
    threats: Threats,
    difficulty: Difficulty,
) -> Option<Solution> {
    let search = |threats, most_moves| {
        WinSearch { threats, most_moves, first: None, most_nodes: MAKING_NODES }.run(position)
    };
    let lengths = win_length(threats, difficulty);
    if threats == Threats::FoursAndThrees && search(Threats::Fours, LONGEST_WIN) != Ok(None) {
        return None;
    }
    let win = Solution::to_five(search(threats, *lengths.end()).ok()??);
    let Value::WinIn(length) = win.value else { return None };
    let needs_the_fours = || {
        threats != Threats::Fours
            || search(Threats::FoursAndThrees, (length - 1).min(3)) == Ok(None)
    };
    (lengths.contains(&length) && needs_the_fours()).then_some(win)
}

/// The position in which the user made a mistake. `None` if stopped.
pub fn second_chance(Mistake { before, played }: &Mistake, stop: &StopFlag) -> Option<Puzzle> {
    let decision =
        Decision { before: AnyPosition::from_setup(before).ok()?, mv: *played, ply: 0, passes: 0 };
    let Judgement { best, line, .. } = judge(&decision, stop)?;
    let solution = Solution { moves: line, value: best.value };
    Some(Puzzle { position: decision.before, goal: Goal::ImproveOn(*played), solution })
}

/// Makes the moves of both sides.
struct Player<G: Engine> {
    request: Request,
    memory: G::Memory,
}

impl<G: Engine> Player<G> {
    fn new(level: Level, stop: &StopFlag) -> Player<G> {
        let request = Request { use_book: false, stop: stop.clone(), ..Request::new(level, 0) };
        Player { request, memory: Default::default() }
    }

    /// `None` if stopped.
    fn choose(&mut self, position: &G, random: &mut StdRng) -> Option<Move> {
        let Player { request, memory } = self;
        request.seed = random.random();
        let thought = position.think(request, &Default::default(), memory, &mut |_| {})?;
        (!request.stop.is_raised()).then_some(thought.best)
    }
}
