//! The video card: a graphics screen, a text screen, and the console that prints on either.

mod console;
mod display;
mod grid;

pub use console::{Console, Cursor, TEXT_ROWS};
#[cfg(feature = "full")]
pub use grid::COLUMNS;
pub use grid::TextCell;
