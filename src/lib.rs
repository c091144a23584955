//! A Turbo C Othello on a software `graphics.h`, and a full Othello and Gomoku game around it.
//!
//! # Reading order
//! 1. `classic/`: the C program, function for function. It needs only the next two.
//! 2. [`graphics`]: Borland's drawing functions on a framebuffer.
//! 3. `pc/`: the [`Window`] that shows it, with `bioskey`.
//! 4. `game/`: what Othello and Gomoku share. `search/`: the four textbook searches.
//! 5. `othello/` and `gomoku/`: the rules and the computer players. `openings/`: their named openings.
//! 6. `record/`, `history/` and `store/`: files, the log of games, the user's data folder.
//! 7. `play/`: a game in progress. `language/`: its words. `ui/`, `console/`, `cli/`: ways to play it.
//! 8. `protocol/`, `arena/` and `c/`: outside engines, matches, and programs written in C.
//!
//! From 4 on, everything needs the default feature, `full`.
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
