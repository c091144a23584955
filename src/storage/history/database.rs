//! An open history, on which the other files here build.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use super::error::{HistoryError, HistoryFault};
use super::schema;

/// Long enough for another copy of the program to finish a large import.
pub(crate) const LONGEST_WAIT: Duration = Duration::from_secs(15);

/// An open history. Several copies of the program may have the same one open.
pub(crate) struct History {
    connection: Connection,
    pub(super) path: PathBuf,
}

impl History {
    /// Opens the history at `path`, making it and its folder if need be.
    ///
    /// A file that is damaged, or not ours, or from a newer release, is refused and not changed.
    pub fn open(path: &Path) -> Result<History, HistoryError> {
        History::open_within(path, LONGEST_WAIT)
    }

    /// Like [`History::open`], with a limit of one's own on each wait for another program's lock.
    pub fn open_within(path: &Path, wait: Duration) -> Result<History, HistoryError> {
        History::at(path, schema::open(path, wait))
    }

    /// Like [`History::open_within`], for one who will not write. It saves the search for damage,
    /// which reads the whole file, unless the file must be brought up to date first.
    pub fn open_to_read(path: &Path, wait: Duration) -> Result<History, HistoryError> {
        History::at(path, schema::open_to_read(path, wait))
    }

    /// Opens an existing history for a quick question. It checks nothing and waits for no lock.
    pub fn peek(path: &Path) -> Result<History, HistoryError> {
        History::at(path, schema::open_read_only(path))
    }

    fn at(
        path: &Path,
        connection: Result<Connection, HistoryFault>,
    ) -> Result<History, HistoryError> {
        let path = path.to_owned();
        match connection {
            Ok(connection) => Ok(History { connection, path }),
            Err(cause) => Err(HistoryError { path, cause }),
        }
    }

    /// Does some work on the database, and names the file if it fails.
    pub(super) fn with<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, HistoryFault>,
    ) -> Result<T, HistoryError> {
        work(&self.connection).map_err(|cause| HistoryError { path: self.path.clone(), cause })
    }
}
