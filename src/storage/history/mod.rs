//! The log of games, in SQLite: one row for each game, with its record as SGF.
//!
//! The explorer is in `explore`, which asks a `target` about the `line` of each game.

mod database;
mod delete;
mod error;
mod explore;
mod export;
mod import;
mod line;
mod players;
mod query;
mod rows;
mod schema;
mod target;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use database::{History, LONGEST_WAIT};
pub(crate) use error::{HistoryError, HistoryFault};
pub(crate) use explore::Continuation;
pub(crate) use import::Imported;
pub(crate) use players::{PlayerStatistics, Results};
pub(crate) use query::{Filter, ListedGame, Page, ResultFilter};
pub(crate) use target::Target;
pub(crate) use write::Receipt;
