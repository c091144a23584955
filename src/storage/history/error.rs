//! Why the history could not be read or written.

use std::path::PathBuf;

use rusqlite::ErrorCode;

#[derive(Debug)]
pub(crate) struct HistoryError {
    pub path: PathBuf,
    pub cause: Cause,
}

/// The texts are SQLite's or the system's own.
#[derive(Debug)]
pub(crate) enum Cause {
    Damaged(String),
    /// The database has this format, which a later release brought.
    Newer(i64),
    /// The database is another program's.
    Foreign,
    /// Another program holds a lock on it.
    Busy,
    Unusable(String),
    UnreadableGame(i64),
    IllegalGame,
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Cause {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Cause::Damaged(error.to_string())
            }
            Some(ErrorCode::DatabaseBusy) => Cause::Busy,
            _ => Cause::Unusable(error.to_string()),
        }
    }
}
