//! The search that plays. Each file holds one technique, and says why it pays.
//!
//! Read from the top: `deepening` runs `pvs` to a growing depth, in a `worker` for each thread.
//! `threats` finds the forced replies, and `vcf` finds wins made of fours alone.

mod deepening;
mod ordering;
mod pvs;
mod threats;
mod transposition;
mod vcf;
mod worker;

use std::time::Instant;

use crate::games::StopFlag;
use crate::games::gomoku::eval::Score;

pub(crate) use deepening::{SearchResult, root_moves, search};
pub(crate) use ordering::ordered_moves;
pub(crate) use threats::Situation;
pub(crate) use transposition::TranspositionTable;
pub(crate) use vcf::wins_by_fours;

/// When a search must stop, and how exact it is.
#[derive(Clone)]
pub struct Limits {
    /// The ply beyond which not even a chain of fours is followed.
    pub horizon: usize,
    pub nodes: u64,
    pub deadline: Option<Instant>,
    pub stop: StopFlag,
    pub threads: usize,
    /// Estimates are off by up to this much, in a way that `seed` decides.
    pub noise: Score,
    pub seed: u64,
}

impl Limits {
    /// An exact, repeatable search of so many nodes.
    pub fn nodes(nodes: u64) -> Limits {
        let (deadline, stop) = (None, StopFlag::default());
        Limits { horizon: 120, nodes, deadline, stop, threads: 1, noise: 0, seed: 0 }
    }
}
