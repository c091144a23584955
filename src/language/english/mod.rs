//! The English catalogue, with a file for each part of the program.

mod games;
mod play;
mod rules;

pub(crate) use games::*;
pub(crate) use play::*;
pub(crate) use rules::*;
