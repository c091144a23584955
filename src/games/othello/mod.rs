//! Othello: the rules on bitboards, and the computer player.

mod analysis;
mod balanced;
mod book;
mod choice;
mod eval;
mod huge_pages;
mod learned_book;
mod levels;
mod player;
mod rules;
mod search;
mod solver;
mod train;

#[cfg(test)]
mod tests;

pub(crate) use balanced::balanced_starts;
pub(crate) use eval::Evaluation;
pub use rules::Position;
pub(crate) use rules::{obf, perft};
pub(crate) use solver::Solver;
pub(crate) use train::Training;
