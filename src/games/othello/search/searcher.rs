//! The threads and the table behind a search, and the two queries that they can answer.

use std::collections::TryReserveError;
use std::num::NonZeroUsize;
use std::thread;

use super::Limits;
use super::abdada::{Abdada, OrHalt};
use super::endgame::Cache;
use super::probcut::{Confidence, Selectivity};
use super::transposition::{Key, TranspositionTable};
use super::worker::{Node, Worker};
use crate::games::othello::eval::NeuralNet;
use crate::games::othello::rules::{Board, Cell, EDGES, Kernel, Portable, compiled, with_fastest};

/// The limit was reached before the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

#[derive(Clone, Copy, Debug)]
pub enum Query {
    /// What is the board worth, in hundredths, by a search of this depth and window?
    Estimate { depth: i32, alpha: i32, beta: i32 },
    /// On which side of this odd number of discs is the final lead?
    Prove { threshold: i32, confidence: Confidence },
}

impl Query {
    /// Whether the answer takes long enough to pay for starting threads.
    fn is_large(self, board: Board) -> bool {
        match self {
            Query::Estimate { depth, .. } => depth >= 11,
            Query::Prove { confidence: Confidence::Exact, .. } => board.empties() >= 16,
            Query::Prove { .. } => board.empties() >= 19,
        }
    }
}

/// More threads than this would only get in each other's way.
const MOST_THREADS: usize = 256;

pub struct Searcher<'a> {
    net: &'a NeuralNet,
    pub table: TranspositionTable,
    /// One for each thread.
    caches: Vec<Cache>,
    /// Leaves the vector code unused, so that the two kernels can be compared.
    pub is_portable: bool,
    pub selectivity: Selectivity,
    pub limits: Limits,
    pub nodes: u64,
}

impl<'a> Searcher<'a> {
    /// One thread, and a table of this size if there is room for it.
    pub fn with_table(net: &'a NeuralNet, bytes: usize) -> Result<Searcher<'a>, TryReserveError> {
        Ok(Searcher {
            net,
            table: TranspositionTable::within(bytes, &Limits::default())?,
            caches: vec![Cache::new()],
            is_portable: false,
            selectivity: Selectivity::Careful,
            limits: Limits::default(),
            nodes: 0,
        })
    }

    /// As [`Searcher::with_table`], but it makes do with a smaller table if it must.
    pub fn new(net: &'a NeuralNet, bytes: usize) -> Searcher<'a> {
        Searcher::with_table(net, bytes).unwrap_or_else(|_| Searcher::new(net, bytes / 2))
    }

    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.caches.resize_with(threads.get().min(MOST_THREADS), Cache::new);
    }

    /// Makes the next search independent of all before it.
    pub fn clear(&mut self) {
        self.table.clear();
        self.caches.iter_mut().for_each(Cache::clear);
    }

    /// The move that the table holds for `board`.
    pub fn table_move(&self, board: Board) -> Option<Cell> {
        self.table.get(Key::of(board))?.best
    }

    pub fn ask(&mut self, node: &Node, query: Query) -> Result<i32, Stopped> {
        if self.is_portable {
            return self.ask_with(Portable, node, query);
        }
        with_fastest!(kernel => self.ask_with(kernel, node, query))
    }

    fn ask_with<K: Kernel + Sync>(
        &mut self,
        kernel: K,
        node: &Node,
        query: Query,
    ) -> Result<i32, Stopped> {
        let (own_cache, others) = self.caches.split_first_mut().expect("there is a thread");
        let abdada = (!others.is_empty() && query.is_large(node.board)).then(Abdada::new);
        let (net, table, limits) = (self.net, &self.table, &self.limits);
        let most_nodes = limits.nodes.map_or(u64::MAX, |most| most.saturating_sub(self.nodes));
        let work = |cache: &mut Cache| {
            let mut worker = Worker {
                kernel,
                net,
                edges: &EDGES,
                table,
                cache,
                limits,
                selectivity: self.selectivity,
                killers: [0; 64],
                abdada: abdada.as_ref(),
                claims: Vec::new(),
                nodes: 0,
                most_nodes,
                next_check: 0,
                probcuts: 0,
            };
            let answer = worker.answer(node, query);
            abdada.iter().for_each(Abdada::finish);
            (answer.ok(), worker.nodes)
        };
        let (answer, nodes) = if abdada.is_none() {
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
    fn answer(&mut self, node: &Node, query: Query) -> OrHalt<i32> {
        compiled!(
            self.kernel,
            match query {
                Query::Estimate { depth, alpha, beta } => self.search(node, depth, alpha, beta),
                Query::Prove { threshold, confidence } => self.prove(node, threshold, confidence),
            }
        )
    }
}
