//! The log of games, in SQLite: one row for each game, with its record as SGF.

mod database;
mod delete;
mod error;
mod export;
mod players;
mod query;
mod schema;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use database::History;
pub(crate) use error::{Cause, HistoryError};
pub(crate) use players::{PlayerStatistics, Results};
pub(crate) use query::{Entry, Filter, Page, Verdict};
pub(crate) use write::{Imported, Receipt};
