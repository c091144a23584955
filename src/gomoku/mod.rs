//! Gomoku: five in a row, under the freestyle, standard and Renju rules.

mod analysis;
mod eval;
mod levels;
mod openings;
mod player;
mod rules;
mod search;
mod train;

#[cfg(test)]
mod tests;

pub use crate::game::error::InvalidPosition;
pub(crate) use openings::balanced_openings;
pub(crate) use player::Memory;
pub use rules::Position;
pub(crate) use train::Training;
