//! What the subjects share. Every test starts the program through a [`Home`].

#[cfg(target_os = "linux")]
pub mod display;
mod home;
mod keys;
mod picture;
mod program;

pub use {home::*, keys::*, picture::*, program::*};
