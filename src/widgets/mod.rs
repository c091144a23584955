//! The look of a Borland program: text, frames, a status line, and one kind of dialog.
//!
//! Nothing here knows of a game. A widget paints itself and takes input, and never waits.

mod area;
mod dialog;
mod field;
pub mod frame;
mod key_bar;
mod list;
#[cfg(test)]
pub mod proof;
pub mod text;
mod text_box;
pub mod tiny;

pub use area::Area;
pub use dialog::{Answer, Dialog};
pub use field::{Choice, Field};
pub use key_bar::KeyBar;
pub use list::List;
pub use text_box::TextBox;
