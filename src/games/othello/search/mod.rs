//! The search that plays and solves. Each file holds one technique, and says why it pays.
//!
//! Read from the top: `deepening` searches to a growing depth, and sends queries to a `searcher`,
//! which runs a `worker` on each thread. A worker answers by `pvs` or by `endgame`.

mod abdada;
mod deepening;
mod endgame;
mod futility;
mod ordering;
mod perfect_play;
mod probcut;
mod pvs;
mod searcher;
mod transposition;
mod worker;

use std::time::Instant;

use crate::games::StopFlag;

pub use deepening::{Iteration, Root};
pub use perfect_play::perfect_play;
pub use probcut::Selectivity;
pub use searcher::{Searcher, Stopped};
pub use transposition::TranspositionTable;

/// When a search must stop.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub stop: StopFlag,
    pub deadline: Option<Instant>,
    /// The most that a searcher with one thread may count. Unlike a deadline, this is repeatable.
    pub nodes: Option<u64>,
}

impl Limits {
    pub fn is_reached(&self) -> bool {
        self.stop.is_raised() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
