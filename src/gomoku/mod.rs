//! Gomoku: five in a row, under the freestyle, standard and Renju rules.

mod grid;
mod line_counter;
mod player;
mod position;
mod renju;

pub use position::{InvalidPosition, Position};
