//! The choice of one move: from the book if it has one, or else by the level's search.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use rand::prelude::*;

use super::book;
use super::eval::{Evaluation, Weights};
use super::levels::{Method, Style};
use super::rules::{Cell, Position};
use super::search::{Limit, Pass, Root, Table, Team};
use crate::game::{Game, Move, Request, Thought, Value};
use crate::search::{Algorithm, Trace};

/// A search fills about this much of its table in a millisecond.
const TABLE_BYTES_PER_MILLISECOND: usize = 1 << 16;

/// A thought that comes with no line of play.
pub fn unsearched(best: Move, value: i32, depth: u8) -> Thought {
    Thought { best, value: Value::Estimate(value), depth, line: vec![best], nodes: 0 }
}

pub struct Choice<'a> {
    pub position: &'a Position,
    pub request: &'a Request,
    pub style: Style,
    /// For each call of [`Choice::among`].
    pub time: Option<Duration>,
    pub random: StdRng,
    /// Left from the last move, if that needed one.
    pub team: &'a mut Option<Team<'static>>,
    pub report: &'a mut dyn FnMut(&Thought),
}

impl Choice<'_> {
    /// The best of `moves`, which are legal, shuffled, and at least one.
    pub fn among(&mut self, moves: &[Cell]) -> Thought {
        let started = Instant::now();
        let empties = self.position.board().empties();
        let thought = match (self.look_up(moves), self.style.method) {
            (Some(thought), _) => thought,
            _ if empties <= self.style.exact_empties => {
                return self.search(moves, Pass::to_solve(empties), started);
            }
            (_, Method::ToDepth(depth)) => return self.search(moves, Pass::up_to(depth), started),
            (_, Method::AgainstTheClock) => {
                return self.search(moves, Pass::against_the_clock(empties), started);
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
        if !self.request.use_book || self.style.book_moves <= (60 - board.empties()).max(0) {
            return None;
        }
        let good = book::good_moves(board);
        let &(cell, value) =
            moves.iter().find_map(|&cell| good.iter().find(|good| good.0 == cell))?;
        Some(unsearched(cell.into(), value, 0))
    }

    fn look_ahead(
        &mut self,
        moves: &[Cell],
        evaluation: Evaluation,
        depth: u8,
        noise: i32,
    ) -> Thought {
        let mut trace = Trace::counting();
        let judged = moves.iter().filter_map(|&cell| {
            let tree = evaluation.tree(&self.position.play(cell.into()).ok()?);
            let value = -Algorithm::AlphaBeta.search(&tree, depth - 1, &mut trace).value;
            Some((value + self.random.random_range(-noise..=noise), cell, value))
        });
        let (_, cell, value) = judged.max_by_key(|&(felt, ..)| felt).expect("there is a move");
        Thought { nodes: trace.nodes, ..unsearched(cell.into(), value, depth) }
    }

    fn search(
        &mut self,
        moves: &[Cell],
        passes: impl Iterator<Item = Pass>,
        started: Instant,
    ) -> Thought {
        let board = self.position.board();
        let time = self.time.unwrap_or(Duration::MAX);
        // The last twentieth is for unwinding the search and sending the answer.
        let deadline = started.checked_add(time - time / 20);
        let limit = Limit { stop: self.request.stop.clone(), deadline };
        let is_timed = self.style.usual_time().is_some();
        let team = if is_timed {
            timed_team(self.team, time, &limit, self.request.threads)
        } else {
            fresh_team(self.team, self.style.method)
        };

        // The first ply is searched in any case: it takes microseconds, and beats a blind move.
        let mut root = Root::new(board, moves.iter().copied());
        (team.nodes, team.limit) = (0, Limit::default());
        let _never_stopped = root.deepen(team, Pass::Plies(1));
        team.limit = limit;
        for pass in passes {
            let is_stopped = root.deepen(team, pass).is_err();
            (self.report)(&root.thought(team));
            // The next pass would take longer than all before it, and not get far.
            let is_late = started.elapsed() > time / 2;
            let is_forced = board.moves().is_power_of_two() && started.elapsed() > time / 50;
            if is_stopped || (is_timed && (is_late || is_forced)) {
                break;
            }
        }
        root.thought(team)
    }
}

/// A team that remembers its last searches, with a table to suit the time that it has.
fn timed_team<'a>(
    kept: &'a mut Option<Team<'static>>,
    time: Duration,
    limit: &Limit,
    threads: NonZeroUsize,
) -> &'a mut Team<'static> {
    let team = kept.get_or_insert_with(|| Team::new(Weights::embedded(), 0));
    let bytes = time.as_millis().clamp(8, 1024) as usize * TABLE_BYTES_PER_MILLISECOND;
    if team.table.bytes() * 2 < bytes
        && let Ok(table) = Table::within(bytes, limit)
    {
        team.table = table;
    }
    team.table.grow_older();
    team.set_threads(threads);
    team
}

/// One thread with nothing left from earlier moves, so that the seed alone decides this one.
fn fresh_team<'a>(kept: &'a mut Option<Team<'static>>, method: Method) -> &'a mut Team<'static> {
    let depth = if let Method::ToDepth(depth) = method { depth } else { 0 };
    kept.insert(Team::new(Weights::embedded(), 1 << (12 + depth)))
}
