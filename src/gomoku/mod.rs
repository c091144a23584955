//! Gomoku: five in a row, under the freestyle, standard and Renju rules.
//
// Read in this order: `grid`, `position` and `renju` are the rules; `line_counter` is the course
// reports' player; `engine` is the searching one, and `training` makes its weights; `player`
// turns the two into eight levels.

mod engine;
mod grid;
mod line_counter;
mod openings;
mod player;
mod position;
mod rating;
mod renju;
#[cfg(test)]
mod tests;
mod training;

pub use crate::game::error::InvalidPosition;
pub(crate) use openings::balanced_openings;
pub(crate) use player::Memory;
pub use position::Position;
pub(crate) use training::Training;
