//! Gomoku: five in a row, under the freestyle, standard and Renju rules.

mod analysis;
mod balanced;
mod eval;
mod forced_win;
mod player;
mod rules;
mod search;
mod train;

#[cfg(test)]
mod tests;

pub use crate::games::error::InvalidPosition;
pub(crate) use balanced::balanced_starts;
pub(crate) use forced_win::{Threats, WinSearch};
pub(crate) use player::Memory;
pub use rules::Position;
pub(crate) use train::Training;
