//! The English catalogue, with a file for each part of the program.

mod play;

pub(crate) use play::*;
