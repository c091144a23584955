//! The English catalogue, with a file for each part of the program.

mod games;
mod play;

pub(crate) use games::*;
pub(crate) use play::*;
