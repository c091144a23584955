//! Gomoku: five in a row, under the freestyle, standard and Renju rules.

mod grid;
mod line_counter;
mod openings;
mod player;
mod position;
mod renju;

pub(crate) use openings::balanced_openings;
pub(crate) use player::Memory;
pub use position::{InvalidPosition, Position};
