//! The textbook searches, one to a file, over any [`Tree`].
//!
//! All four find the same value; they differ in how much of the tree they need to see.
//! They are written to be read beside a textbook. The searches that play are elsewhere.

mod algorithm;
mod alpha_beta;
mod example;
mod minimax;
mod negascout;
mod sss;
#[cfg(test)]
mod tests;
mod trace;
mod tree;

pub(crate) use algorithm::Algorithm;
pub(crate) use example::Example;
pub(crate) use trace::{Event, OpenState, Reason, Status, Step, Trace, Window};
use tree::children_within;
pub(crate) use tree::{Answer, INFINITY, Tree};
