//! The rules. Read `bits`, `board` and `position`; `kernel` does the same work faster.

mod bits;
mod board;
mod kernel;
pub(crate) mod obf;
mod perft;
mod position;
mod stability;

pub(crate) use bits::{Bits, CORNERS, Cell, cells, count, neighbours, spread};
pub(crate) use board::Board;
pub(crate) use kernel::{Kernel, Portable, compiled, last_flips, with_fastest};
pub(crate) use perft::perft;
pub use position::Position;
pub(crate) use stability::{EDGES, Edges};
