//! Othello: the rules on bitboards, and the computer player.

// The rules.
mod bits;
mod board;
mod kernel;
mod obf;
mod perft;
mod position;
mod stability;

// The player.
mod book;
mod choice;
mod eval;
mod learned_book;
mod levels;
mod openings;
mod pages;
mod player;
mod solver;
mod think;
mod train;

#[cfg(test)]
mod tests;

pub(crate) use eval::Evaluation;
pub(crate) use openings::balanced_openings;
pub(crate) use perft::perft;
pub use position::Position;
pub(crate) use position::TranscriptError;
pub(crate) use solver::Solver;
pub(crate) use train::{CheckpointError, Plan, Training};
