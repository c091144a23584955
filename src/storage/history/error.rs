//! Why the history could not be read or written.

use std::path::PathBuf;

use rusqlite::ErrorCode;

#[derive(Debug)]
pub(crate) struct HistoryError {
    pub path: PathBuf,
    pub cause: HistoryFault,
}

/// The texts are SQLite's or the system's own.
#[derive(Debug)]
pub(crate) enum HistoryFault {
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

impl From<rusqlite::Error> for HistoryFault {
    fn from(error: rusqlite::Error) -> HistoryFault {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                HistoryFault::Damaged(error.to_string())
            }
            Some(ErrorCode::DatabaseBusy) => HistoryFault::Busy,
            _ => HistoryFault::Unusable(error.to_string()),
        }
    }
}
