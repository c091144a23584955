//! Reads one of our own text files, which are always UTF-8, and says why one cannot be used.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::is_absent;
use crate::game::BookLineError;

/// What could not be done, and with which file. The sentences are in `language/`.
#[derive(Debug)]
pub(crate) enum StoreError {
    ReadSettings(PathBuf, Unusable),
    SaveSettings(PathBuf, Unusable),
    LearnedBook(PathBuf, Unusable),
}

#[derive(Debug)]
pub(crate) enum Unusable {
    Io(io::Error),
    NotUtf8,
    NewerRelease,
    NoVersion,
    BadVersion,
    Damaged(Box<dyn Error + Send + Sync>),
    BadLine(usize, BookLineError),
}

impl From<io::Error> for Unusable {
    fn from(error: io::Error) -> Unusable {
        Unusable::Io(error)
    }
}

impl From<serde_json::Error> for Unusable {
    fn from(error: serde_json::Error) -> Unusable {
        Unusable::Damaged(error.into())
    }
}

/// The text, without the byte-order mark that Notepad may add; `None` if there is no file yet.
pub(super) fn read(path: &Path) -> Result<Option<String>, Unusable> {
    match fs::read_to_string(path) {
        Ok(text) => Ok(Some(text.trim_start_matches('\u{feff}').to_owned())),
        Err(error) if is_absent(&error) => Ok(None),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => Err(Unusable::NotUtf8),
        Err(error) => Err(error.into()),
    }
}
