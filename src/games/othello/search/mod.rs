//! The search that plays and solves. Each file holds one technique, and says why it pays.
//!
//! Read from the top: `deepening` searches to a growing depth, and sends queries to a `searcher`,
//! which runs a `worker` on each thread. A worker answers by `pvs` or by `endgame`.

mod abdada;
mod deepening;
mod endgame;
mod futility;
mod limits;
mod ordering;
mod perfect_play;
mod probcut;
mod pvs;
mod searcher;
mod transposition;
mod worker;

pub use deepening::{Iteration, Root};
pub use limits::Limits;
pub use perfect_play::perfect_play;
pub use probcut::Selectivity;
pub use searcher::{Searcher, Stopped};
pub use transposition::TranspositionTable;
