//! The search that plays and solves. Each file holds one technique, and says why it pays.
//!
//! To read it from the top: `deepening` makes passes of growing depth, and puts questions to a
//! `team` of threads. Each thread is a `worker`, which answers by `pvs` or by `endgame`.

mod abdada;
mod deepening;
mod endgame;
mod limits;
mod ordering;
mod probcut;
mod pvs;
mod searcher;
mod transposition;
mod worker;

pub use deepening::{Pass, Root};
pub use limits::Limit;
pub use searcher::{Stopped, Team};
pub use transposition::Table;
