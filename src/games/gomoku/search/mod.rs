//! The search that plays. Each file holds one technique, and says why it pays.
//!
//! Read from the top: `deepening` runs `pvs` to a growing depth, in a `worker` for each thread.
//! `threats` finds the forced replies, and `vcf` finds wins made of fours alone.

mod deepening;
mod limits;
mod ordering;
mod pvs;
mod threats;
mod transposition;
mod vcf;
mod worker;

pub(crate) use deepening::{SearchResult, root_moves, search};
pub(crate) use limits::Limits;
pub(crate) use ordering::ordered_moves;
pub(crate) use threats::Situation;
pub(crate) use transposition::TranspositionTable;
