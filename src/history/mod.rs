//! The log of games, in SQLite: one row for each game, with its record as SGF.

mod export;
mod players;
mod query;
mod schema;
#[cfg(test)]
mod tests;
mod write;

use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode};

pub(crate) use players::{PlayerStatistics, Results};
pub(crate) use query::{Entry, Filter, Page, Verdict};
pub(crate) use write::Imported;

/// An open history. Several copies of the program may have the same one open.
pub(crate) struct History {
    connection: Connection,
    path: PathBuf,
}

impl History {
    /// Opens the history at `path`, making it and its folder if need be.
    ///
    /// A file that is damaged, or not ours, or from a newer release, is refused and not changed.
    pub fn open(path: &Path) -> Result<History, HistoryError> {
        match schema::open(path) {
            Ok(connection) => Ok(History { connection, path: path.to_owned() }),
            Err(cause) => Err(HistoryError { path: path.to_owned(), cause }),
        }
    }

    /// Does some work on the database, and names the file if it fails.
    fn with<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T, HistoryError> {
        work(&self.connection).map_err(|cause| HistoryError { path: self.path.clone(), cause })
    }
}

/// Why the history could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("the history {} {cause}", path.display())]
pub(crate) struct HistoryError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("is damaged ({0}) and was left untouched; move it away to start a new one")]
    Damaged(String),
    #[error("is from a newer release (format {0}) and was left untouched")]
    Newer(i64),
    #[error("is another program's database and was left untouched")]
    Foreign,
    #[error("cannot be used: {0}")]
    Unusable(String),
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Cause {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Cause::Damaged(error.to_string())
            }
            _ => Cause::Unusable(error.to_string()),
        }
    }
}
