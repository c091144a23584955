//! Games of the engine against itself, labelled by temporal differences.

use std::num::NonZeroUsize;
use std::ops::Range;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::games::gomoku::balanced::scatter;
use crate::games::gomoku::eval::{Board, NeuralNet, Score, score, split_mix};
use crate::games::gomoku::rules::{Point, Position};
use crate::games::gomoku::search::{
    Limits, TranspositionTable, ordered_moves, search, wins_by_fours,
};
use crate::games::{Game, Move, Rule, Side};
use crate::parallel::on_threads;

/// A weak net learns enough from short searches, so the nodes for a move grow as the run goes on.
const FEWEST_NODES: u64 = 200;
const MOST_NODES: u64 = 400;
const GAMES_FOR_A_NODE: u64 = 400;
const LONGEST_GAME: usize = 110;
/// A search meets far more bad moves than good ones, so the net has to see some too.
const EXPLORATION_RATE: f64 = 0.08;
/// How much of a label comes from the rest of the game, and not from the position's own search.
const LAMBDA: f32 = 0.7;
/// An opening is drawn again, so many times at most, while the net sees more than a clear advantage.
const OPENING_DRAWS: usize = 6;
const CLEAR_ADVANTAGE: Score = 300;

/// The games go through these boards and rules in turn.
#[rustfmt::skip]
const BOARDS: [(u8, Rule); 10] = {
    use Rule::*;
    [(15, Freestyle), (15, Renju), (20, Freestyle), (15, Renju), (15, Standard),
     (15, Freestyle), (15, Renju), (20, Standard), (15, Renju), (12, Renju)]
};

pub struct Episode {
    /// Its place in [`BOARDS`].
    board: usize,
    pub opening: Vec<Point>,
    pub steps: Vec<Step>,
}

/// One position of a game, and the move made in it.
pub struct Step {
    pub played: Point,
    /// The search's choice and score.
    pub best: Point,
    pub score: Score,
}

fn empty_board(board: usize) -> Position {
    let (size, rule) = BOARDS[board % BOARDS.len()];
    Position::new(size, rule, Side::Black).expect("these sizes are allowed")
}

/// Close to e to the power of `x`. Unlike `f32::exp`, it gives the same bits on every system.
pub fn exp(x: f32) -> f32 {
    (0..10).fold(1.0 + x.clamp(-20.0, 20.0) / 1024.0, |power, _| power * power)
}

/// The chance of winning at these odds, given as their logarithm.
pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + exp(-log_odds))
}

impl Episode {
    pub fn empty_board(&self) -> Position {
        empty_board(self.board)
    }

    /// The game as a checkpoint stores it.
    pub fn numbers(&self) -> impl Iterator<Item = i16> {
        let counts = [self.board, self.opening.len(), self.steps.len()].map(|count| count as i16);
        let number = |point: Point| point.index() as i16;
        let steps = self.steps.iter();
        let steps =
            steps.flat_map(move |step| [number(step.played), number(step.best), step.score as i16]);
        counts.into_iter().chain(self.opening.iter().copied().map(number)).chain(steps)
    }

    /// Takes a game's [`Episode::numbers`] from the front.
    pub fn read(numbers: &mut impl Iterator<Item = i16>) -> Option<Episode> {
        let (board, opening, steps) = (numbers.next()? as usize, numbers.next()?, numbers.next()?);
        let point = |number: i16| Point::from_index(number as usize);
        let opening = (0..opening).map(|_| numbers.next().map(point)).collect::<Option<_>>()?;
        let step = |_| {
            let (played, best) = (point(numbers.next()?), point(numbers.next()?));
            Some(Step { played, best, score: numbers.next()?.into() })
        };
        Some(Episode { board, opening, steps: (0..steps).map(step).collect::<Option<_>>()? })
    }

    /// For each step, the mover's chance of winning, with hindsight.
    pub fn labels(&self) -> Vec<f32> {
        let mut labels = vec![0.0; self.steps.len()];
        let mut next: Option<f32> = None;
        for (label, step) in labels.iter_mut().zip(&self.steps).rev() {
            let searched = chance(step.score as f32 / score::UNIT);
            // What follows a random move says nothing of the position, and a proof needs no help.
            let later = next.filter(|_| step.played == step.best && !score::is_proved(step.score));
            *label = later.map_or(searched, |next| searched + LAMBDA * (1.0 - next - searched));
            next = Some(*label);
        }
        labels
    }
}

/// The games with these numbers, in order.
pub fn play_all(
    net: &NeuralNet,
    numbers: Range<u64>,
    threads: NonZeroUsize,
    seed: u64,
    played: &(dyn Fn() + Sync),
) -> Vec<Episode> {
    on_threads(threads, &numbers.collect::<Vec<_>>(), &|&number| {
        let episode = play(net, seed, number);
        played();
        episode
    })
}

fn play(net: &NeuralNet, seed: u64, number: u64) -> Episode {
    let mut random = StdRng::seed_from_u64(split_mix(seed) ^ number);
    let board = (number % BOARDS.len() as u64) as usize;
    let mut draw = || scatter(&empty_board(board), &mut random);
    let is_even = |start: &Position| Board::new(start, net).evaluate().abs() <= CLEAR_ADVANTAGE;
    let even = (1..OPENING_DRAWS).map(|_| draw()).find(|(_, start)| is_even(start));
    let (opening, mut position) = even.unwrap_or_else(draw);
    let opening = opening.iter().filter_map(|mv| mv.square()).map(Point::of).collect();
    let mut table = TranspositionTable::new(1 << 16);
    let limits = Limits::nodes(MOST_NODES.min(FEWEST_NODES + number / GAMES_FOR_A_NODE));
    let mut steps = Vec::new();
    while steps.len() < LONGEST_GAME {
        table.next_generation();
        let Some(result) = search(&position, net, &table, &limits, &mut |_| {}) else { break };
        let (best, score) = (result.line[0], result.score);
        // The search finds chains of fours by itself, so the net need not learn to guess them.
        let is_chain = score::is_win(score) && wins_by_fours(Board::new(&position, net), &limits);
        if is_chain || score::is_proved(score) && score::distance(score) <= 3 {
            break;
        }
        // The side that leads plays more random moves, which keeps games open for longer.
        let lead = f64::from(chance(score as f32 / score::UNIT));
        let mut played = best;
        if !score::is_proved(score) && random.random_bool(2.0 * lead * EXPLORATION_RATE) {
            let board = Board::new(&position, net);
            let moves = ordered_moves(&board, board.sensible_moves());
            played = *moves[..moves.len().min(12)].choose(&mut random).unwrap_or(&best);
        }
        steps.push(Step { played, best, score });
        position =
            position.play(Move::Place(played.square())).expect("the search's moves are legal");
    }
    Episode { board, opening, steps }
}
