//! The dialogs. `common` has the ways to run one.

mod clipboard;
mod colours;
mod common;
mod file_picker;
mod files;
mod game_list;
mod help;
mod history;
mod language;
mod network;
mod new_game;
mod openings;
mod picture;

pub(super) use common::question;
pub use help::Page;
pub(super) use new_game::like;
