//! The look of a Borland program: text, frames, a status line, and one kind of dialog.
//!
//! Nothing here knows of a game. A widget paints itself and takes input. Dialogs and menus wait
//! for that input through [`Events`].

mod area;
mod dialog;
mod events;
mod field;
pub mod frame;
mod key_bar;
mod list;
pub mod menu;
#[cfg(test)]
pub mod proof;
pub mod text;
mod text_box;
pub mod tiny;

pub use area::Area;
pub use dialog::{Answer, Dialog};
pub use events::{Events, Flow, Overlay, capitalised, or_cancel, question, yes_or_no_beside_board};
pub use field::{Choice, Field};
pub use key_bar::KeyBar;
pub use list::List;
pub use text_box::TextBox;
