//! Why the history could not be read or written.

use std::fmt;
use std::path::PathBuf;

use rusqlite::ErrorCode;

use crate::language::say;

#[derive(Debug, thiserror::Error)]
pub(crate) struct HistoryError {
    pub path: PathBuf,
    pub cause: HistoryFault,
}

impl fmt::Display for HistoryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.path.display();
        f.write_str(&match &self.cause {
            HistoryFault::Damaged(detail) => say::history_damaged(file, detail),
            HistoryFault::Newer(format) => say::history_newer(file, format),
            HistoryFault::Foreign => say::history_foreign(file),
            HistoryFault::Busy => say::history_busy(file),
            HistoryFault::Unusable(cause) => say::history_unusable(file, cause),
            HistoryFault::UnreadableGame(number) => say::history_game_unreadable(number, file),
            HistoryFault::IllegalGame => say::history_game_illegal(file),
        })
    }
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
