//! A Turbo C Othello on a software `graphics.h`, and a full Othello and Gomoku game around it.
//!
//! # Reading order
//! **The port** can be read alone, in an evening.
//! 1. `classic/`: the C program, function for function.
//! 2. [`graphics`]: Borland's drawing functions on a framebuffer.
//! 3. `pc/`: the [`Window`] that shows it, with `bioskey`.
//!
//! Two wings stand on it. They need the default feature, `full`, and can be read in either order.
//!
//! **The Turbo C wing** is `turbo_c/`, which runs, debugs and marks a student's C program.
//!
//! **The game wing:**
//! 1. `games/`: the rules and the computer players of Othello and Gomoku.
//! 2. `storage/`: records of games, the history, and the user's data folder.
//! 3. `full_game/`: playing and studying, in a window or a terminal.
//! 4. `arena/`: matches, and the protocols of other programs.
//!
//! Both use `widgets/` for their dialogs and `language/` for their sentences. `cli/` has a short
//! file for each command.
//!
#![doc = include_str!("../docs/graphics.md")]
#![doc = include_str!("../docs/devices.md")]

mod classic;
pub mod graphics;
#[cfg_attr(not(feature = "full"), allow(dead_code))]
mod language;
// The bare port uses only a part of the machine: it plays no tunes, for example.
#[cfg_attr(not(feature = "full"), allow(dead_code, unused_imports))]
mod pc;
#[cfg_attr(not(feature = "full"), allow(dead_code, unused_imports))]
mod user_file;

#[cfg(feature = "full")]
mod arena;
#[cfg_attr(not(feature = "full"), path = "cli/bare.rs")]
mod cli;
#[cfg(feature = "full")]
mod full_game;
#[cfg(feature = "full")]
mod games;
#[cfg(feature = "full")]
mod parallel;
#[cfg(feature = "full")]
mod stdio;
#[cfg(feature = "full")]
mod storage;
#[cfg(feature = "full")]
mod text;
#[cfg(feature = "full")]
mod turbo_c;
#[cfg(feature = "full")]
mod widgets;

pub use cli::run;
#[cfg(feature = "full")]
pub use games::{common as game, gomoku, othello};
pub use pc::{
    Button, Click, Closed, Cursor, Key, Mouse, NoWindow, TextCell, TextInfo, Window, initgraph,
    rand, random, randomize, srand, textmode,
};
