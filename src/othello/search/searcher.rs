//! The threads and the table behind a search, and the two questions that they can answer.

use std::collections::TryReserveError;
use std::num::NonZeroUsize;
use std::thread;

use super::abdada::{Crew, Halt};
use super::endgame::Cache;
use super::limits::Limit;
use super::probcut::Confidence;
use super::transposition::{Key, Table};
use super::worker::{Node, Worker};
use crate::othello::eval::Weights;
use crate::othello::rules::{Board, Cell, EDGES, Kernel, Portable, compiled, with_fastest};

/// The limit was reached before the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

#[derive(Clone, Copy, Debug)]
pub enum Question {
    /// What is the board worth, in hundredths, by a search of this depth and window?
    Estimate { depth: i32, alpha: i32, beta: i32 },
    /// On which side of this odd number of discs is the final lead?
    Prove { bar: i32, confidence: Confidence },
}

impl Question {
    /// Whether the answer takes long enough to pay for starting threads.
    fn is_large(self, board: Board) -> bool {
        match self {
            Question::Estimate { depth, .. } => depth >= 11,
            Question::Prove { confidence: Confidence::Exact, .. } => board.empties() >= 16,
            Question::Prove { .. } => board.empties() >= 19,
        }
    }
}

/// More threads than this would only get in each other's way.
const MOST_THREADS: usize = 256;

pub struct Team<'a> {
    weights: &'a Weights,
    pub table: Table,
    /// One for each thread.
    caches: Vec<Cache>,
    /// Leaves the vector code unused, so that the two kernels can be compared.
    pub is_portable: bool,
    /// Whether a search to a fixed depth may trust forecasts.
    pub is_selective: bool,
    pub limit: Limit,
    pub nodes: u64,
}

impl<'a> Team<'a> {
    /// One thread, and a table of this size if there is room for it.
    pub fn with_table(weights: &'a Weights, bytes: usize) -> Result<Team<'a>, TryReserveError> {
        Ok(Team {
            weights,
            table: Table::within(bytes, &Limit::default())?,
            caches: vec![Cache::new()],
            is_portable: false,
            is_selective: true,
            limit: Limit::default(),
            nodes: 0,
        })
    }

    /// As [`Team::with_table`], but it makes do with a smaller table if it must.
    pub fn new(weights: &'a Weights, bytes: usize) -> Team<'a> {
        Team::with_table(weights, bytes).unwrap_or_else(|_| Team::new(weights, bytes / 2))
    }

    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.caches.resize_with(threads.get().min(MOST_THREADS), Cache::new);
    }

    /// Makes the next search independent of all before it.
    pub fn forget(&mut self) {
        self.table.clear();
        self.caches.iter_mut().for_each(Cache::clear);
    }

    /// The move that the table holds for `board`.
    pub fn favourite(&self, board: Board) -> Option<Cell> {
        self.table.get(Key::of(board))?.best
    }

    pub fn ask(&mut self, node: &Node, question: Question) -> Result<i32, Stopped> {
        if self.is_portable {
            return self.ask_with(Portable, node, question);
        }
        with_fastest!(kernel => self.ask_with(kernel, node, question))
    }

    fn ask_with<K: Kernel + Sync>(
        &mut self,
        kernel: K,
        node: &Node,
        question: Question,
    ) -> Result<i32, Stopped> {
        let (own_cache, others) = self.caches.split_first_mut().expect("there is a thread");
        let crew = (!others.is_empty() && question.is_large(node.board)).then(Crew::new);
        let (weights, table, limit) = (self.weights, &self.table, &self.limit);
        let work = |cache: &mut Cache| {
            let mut worker = Worker {
                kernel,
                weights,
                edges: &EDGES,
                table,
                cache,
                limit,
                is_selective: self.is_selective,
                crew: crew.as_ref(),
                claims: Vec::new(),
                nodes: 0,
                next_look: 0,
                forecasts: 0,
            };
            let answer = worker.answer(node, question);
            crew.iter().for_each(Crew::finish);
            (answer.ok(), worker.nodes)
        };
        let (answer, nodes) = if crew.is_none() {
            work(own_cache)
        } else {
            thread::scope(|scope| {
                // If the system refuses a thread, the others do its share.
                let start = |cache| thread::Builder::new().spawn_scoped(scope, || work(cache)).ok();
                let helpers: Vec<_> = others.iter_mut().filter_map(start).collect();
                let own = work(own_cache);
                let theirs = helpers.into_iter().map(|helper| helper.join().expect("no panic"));
                theirs.fold(own, |(answer, nodes), more| (answer.or(more.0), nodes + more.1))
            })
        };
        self.nodes += nodes;
        answer.ok_or(Stopped)
    }
}

impl<K: Kernel> Worker<'_, K> {
    fn answer(&mut self, node: &Node, question: Question) -> Result<i32, Halt> {
        compiled!(
            self.kernel,
            match question {
                Question::Estimate { depth, alpha, beta } => self.search(node, depth, alpha, beta),
                Question::Prove { bar, confidence } => self.prove(node, bar, confidence),
            }
        )
    }
}
