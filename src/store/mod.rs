//! The user's data folder: settings, unfinished games and the learned book.

mod atomic;
mod folder;

pub(crate) use atomic::write_atomically;
pub(crate) use folder::Folder;
