//! The search that plays and solves. Each file holds one technique, and says why it pays.
//!
//! To read it from the top: `root` makes passes of growing depth, and puts questions to a
//! `team` of threads. Each thread is a `worker`, which answers by `midgame` or by `endgame`.

mod children;
mod crew;
mod endgame;
mod midgame;
mod probcut;
mod root;
mod table;
mod team;
mod worker;

pub use crew::Limit;
pub use root::{Pass, Root};
pub use table::Table;
pub use team::{Stopped, Team};
