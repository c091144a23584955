//! The rules and the engines of both games. Nothing here knows a screen or a file.
//!
//! | Module | Job |
//! |---|---|
//! | `common` | sides, squares and moves, and the traits that both games implement |
//! | `search` | the four textbook searches |
//! | `othello`, `gomoku` | the rules and the computer players |
//! | `any_position` | a position of either game |
//! | `openings` | the named openings |

mod any_position;
pub mod common;
pub mod gomoku;
mod names;
pub(crate) mod openings;
pub mod othello;
pub(crate) mod search;

pub(crate) use any_position::AnyPosition;
pub(crate) use common::*;
