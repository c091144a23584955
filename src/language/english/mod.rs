//! The English catalogue, with a file for each part of the program.

mod files;
mod games;
mod play;
mod rules;

pub(crate) use files::*;
pub(crate) use games::*;
pub(crate) use play::*;
pub(crate) use rules::*;
