//! The choice of one move: from the book if it has one, or else by the level's search.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use rand::prelude::*;

use super::book;
use super::eval::{Evaluation, NeuralNet};
use super::levels::{LevelSettings, Method};
use super::rules::{Cell, Position};
use super::search::{Iteration, Limits, Root, Searcher, Selectivity, TranspositionTable};
use crate::games::search::{Algorithm, Trace};
use crate::games::{Game, Move, Request, Thought, Value};

/// A search fills about this much of its table in a millisecond.
const TABLE_BYTES_PER_MILLISECOND: usize = 1 << 16;

/// A result that has no principal variation.
pub fn unsearched(best: Move, value: i32, depth: u8) -> Thought {
    Thought { best, value: Value::Estimate(value), depth, line: vec![best], nodes: 0 }
}

pub struct Choice<'a> {
    pub position: &'a Position,
    pub request: &'a Request,
    pub settings: LevelSettings,
    /// For each call of [`Choice::among`].
    pub time: Option<Duration>,
    pub random: StdRng,
    /// Left from the last move, if that needed one.
    pub searcher: &'a mut Option<Searcher<'static>>,
    pub report: &'a mut dyn FnMut(&Thought),
}

impl Choice<'_> {
    /// The best of `moves`, which are legal, shuffled, and at least one.
    pub fn among(&mut self, moves: &[Cell]) -> Thought {
        let started = Instant::now();
        let empties = self.position.board().empties();
        let thought = match (self.look_up(moves), self.settings.method) {
            (Some(thought), _) => thought,
            _ if empties <= self.settings.exact_empties => {
                return self.search(moves, Iteration::to_solve(empties), started);
            }
            (_, Method::ToDepth(depth)) => {
                return self.search(moves, Iteration::up_to(depth), started);
            }
            (_, Method::AgainstTheClock) => {
                let iterations = Iteration::against_the_clock(empties, Selectivity::Bold);
                return self.search(moves, iterations, started);
            }
            (_, Method::Plain { evaluation, depth, noise }) => {
                self.look_ahead(moves, evaluation, depth, noise)
            }
        };
        (self.report)(&thought);
        thought
    }

    fn look_up(&self, moves: &[Cell]) -> Option<Thought> {
        let board = self.position.board();
        if !self.request.use_book || self.settings.book_moves <= (60 - board.empties()).max(0) {
            return None;
        }
        let good = book::good_moves(board);
        let &(cell, value) =
            moves.iter().find_map(|&cell| good.iter().find(|good| good.0 == cell))?;
        Some(unsearched(cell.into(), value, 0))
    }

    fn look_ahead(&mut self, moves: &[Cell], eval: Evaluation, depth: u8, noise: i32) -> Thought {
        let mut trace = Trace::counting();
        let judged = moves.iter().filter_map(|&cell| {
            let tree = eval.tree(&self.position.play(cell.into()).ok()?);
            let value = -Algorithm::AlphaBeta.search(&tree, depth - 1, &mut trace).value;
            Some((value + self.random.random_range(-noise..=noise), cell, value))
        });
        let (_, cell, value) = judged.max_by_key(|&(noisy, ..)| noisy).expect("there is a move");
        Thought { nodes: trace.nodes, ..unsearched(cell.into(), value, depth) }
    }

    fn search(
        &mut self,
        moves: &[Cell],
        iterations: impl Iterator<Item = Iteration>,
        started: Instant,
    ) -> Thought {
        let board = self.position.board();
        let time = self.time.unwrap_or(Duration::MAX);
        // The last twentieth is for unwinding the search and sending the answer.
        let deadline = started.checked_add(time - time / 20);
        let limits = Limits { stop: self.request.stop.clone(), deadline, nodes: None };
        let is_timed = self.settings.usual_time().is_some();
        let searcher = if is_timed {
            timed_searcher(self.searcher, time, &limits, self.request.threads)
        } else {
            fresh_searcher(self.searcher, self.settings.method)
        };

        // The first ply is always searched: it takes microseconds, and gives a move to play.
        let mut root = Root::new(board, moves.iter().copied());
        (searcher.nodes, searcher.limits) = (0, Limits::default());
        let _never_stopped = root.deepen(searcher, Iteration::Plies(1));
        searcher.limits = limits;
        for iteration in iterations {
            let is_stopped = root.deepen(searcher, iteration).is_err();
            (self.report)(&root.thought(searcher));
            let share_used = started.elapsed().div_duration_f64(time);
            if is_stopped || (is_timed && share_used > share_worth_using(root.doubt())) {
                break;
            }
        }
        root.thought(searcher)
    }
}

/// The share of the move's time after which no further iteration starts. More time seldom changes
/// a clear choice, and an iteration that starts late does not get far.
fn share_worth_using(doubt: f64) -> f64 {
    (0.04 + 0.7 * doubt).min(0.7)
}

/// A searcher that keeps its table from earlier moves. The table's size suits the time.
fn timed_searcher<'a>(
    kept: &'a mut Option<Searcher<'static>>,
    time: Duration,
    limits: &Limits,
    threads: NonZeroUsize,
) -> &'a mut Searcher<'static> {
    let searcher = kept.get_or_insert_with(|| Searcher::new(NeuralNet::embedded(), 0));
    let bytes = time.as_millis().clamp(8, 1024) as usize * TABLE_BYTES_PER_MILLISECOND;
    if searcher.table.bytes() * 2 < bytes
        && let Ok(table) = TranspositionTable::within(bytes, limits)
    {
        searcher.table = table;
    }
    searcher.table.next_generation();
    searcher.selectivity = Selectivity::Bold;
    searcher.set_threads(threads);
    searcher
}

/// One thread with nothing left from earlier moves, so that the seed alone decides this one.
fn fresh_searcher<'a>(
    kept: &'a mut Option<Searcher<'static>>,
    method: Method,
) -> &'a mut Searcher<'static> {
    let depth = if let Method::ToDepth(depth) = method { depth } else { 0 };
    kept.insert(Searcher::new(NeuralNet::embedded(), 1 << (12 + depth)))
}
