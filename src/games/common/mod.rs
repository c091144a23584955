//! What Othello and Gomoku have in common: sides, squares, moves and the [`Game`] trait.
//!
//! Positions are values: [`Game::play`] returns a new one. A pass is a move, so turns
//! always alternate.

mod basics;
pub(crate) mod cpu;
pub(crate) mod diagram;
mod engine;
pub(crate) mod error;
mod rules;
mod symmetry;
pub(crate) mod training;
mod variant;

pub(crate) use basics::{BySide, sealed};
pub use basics::{Game, IllegalMove, Move, Outcome, Side, Square};
pub(crate) use engine::{Engine, Level, RatedLine, RatedMove, Request, StopFlag, Thought, Value};
pub(crate) use error::{BookLineError, ObfError, SetupError};
pub(crate) use rules::Rules;
pub(crate) use symmetry::Symmetry;
pub use variant::Rule;
pub(crate) use variant::{Kind, Setup, Variant};
