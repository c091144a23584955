//! Othello: the rules on bitboards, and the computer player.

mod bits;
mod board;
mod player;
mod position;

pub use position::Position;
