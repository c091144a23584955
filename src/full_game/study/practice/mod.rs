//! Practice: positions to solve, one after another, with every answer checked.
//!
//! `making` has the engines make a position, and `puzzle` checks an answer. Both run on another
//! thread. `visit` is what a screen holds, and `turning_points` picks the user's own positions.

mod making;
mod puzzle;
#[cfg(test)]
mod tests;
mod turning_points;
mod visit;

pub(crate) use puzzle::{Goal, Solution};
pub(crate) use turning_points::own_turning_points;
pub(crate) use visit::{Attempt, Practice, Stage, Topic};
