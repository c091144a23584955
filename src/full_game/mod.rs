//! The full Othello and Gomoku game.
//!
//! | Module | Job |
//! |---|---|
//! | `document` | a record with its file and its edits, which the next two share |
//! | `play` | a game in progress, here or over the network |
//! | `study` | the review, the variations, the explorer and practice |
//! | `screens`, `console` | the two ways to see them: a window and a terminal |
//! | `job` | work on another thread |

pub(crate) mod console;
mod document;
mod job;
pub(crate) mod play;
pub(crate) mod screens;
pub(crate) mod study;

pub(crate) use document::{Edit, FilePlace, Origin};
pub(crate) use job::Job;
