//! A Turbo C Othello on a software `graphics.h`, and the full game around it.

#[cfg(feature = "full")]
mod cli;
#[cfg(feature = "full")]
pub mod game;
#[cfg(feature = "full")]
pub mod gomoku;
#[cfg(feature = "full")]
mod history;
#[cfg(feature = "full")]
pub mod othello;
#[cfg(feature = "full")]
mod play;
#[cfg(feature = "full")]
mod record;
#[cfg(feature = "full")]
mod search;
#[cfg(feature = "full")]
mod store;

pub use cli::run;
