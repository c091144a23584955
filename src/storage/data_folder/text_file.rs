//! Reads one of our own text files, which are always UTF-8, and says why one cannot be used.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::{Map, Value};

use super::is_absent;
use crate::games::BookLineError;

/// What could not be done, and with which file. The sentences are in `language/`.
#[derive(Debug)]
pub(crate) enum StoreError {
    ReadSettings(PathBuf, Unusable),
    SaveSettings(PathBuf, Unusable),
    LearnedBook(PathBuf, Unusable),
    TurningPoints(PathBuf, Unusable),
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

/// The version of a JSON file, unless it is later than `newest`.
pub(super) fn version(fields: &Map<String, Value>, newest: u64) -> Result<u64, Unusable> {
    let version = fields.get("version").ok_or(Unusable::NoVersion)?;
    let version = version.as_u64().ok_or(Unusable::BadVersion)?;
    if version > newest { Err(Unusable::NewerRelease) } else { Ok(version) }
}
