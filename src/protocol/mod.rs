//! The protocols by which programs play each other: GTP for Othello, Gomocup's for Gomoku.

pub(crate) mod gomocup;
pub(crate) mod gtp;
pub(crate) mod process;
