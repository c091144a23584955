//! Reads one of our own text files, which are always UTF-8, and says why one cannot be used.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::{Map, Value};

use super::is_absent;
use crate::games::BookLineError;
use crate::language::{say, sentences};
use crate::text::{Decoded, Encoding, decode};

sentences! {
    /// What could not be done, and with which file. The sentences are in `language/`.
    #[derive(Debug, thiserror::Error)]
    pub(crate) enum StoreError {
        ReadSettings(path: PathBuf, cause: Unusable) =>
            say::settings_not_read(path.display(), cause),
        SaveSettings(path: PathBuf, cause: Unusable) =>
            say::settings_not_saved(path.display(), cause),
        LearnedBook(path: PathBuf, cause: Unusable) => match cause {
            Unusable::NoVersion => say::book_no_heading(path.display()),
            Unusable::NewerRelease => say::book_newer_release(path.display()),
            _ => say::stored_unusable(path.display(), cause),
        },
        TurningPoints(path: PathBuf, cause: Unusable) =>
            say::stored_unusable(path.display(), cause),
    }
}

sentences! {
    #[derive(Debug)]
    pub(crate) enum Unusable {
        Io(error: io::Error) => error,
        NotUtf8 => say::stored_not_utf8(),
        NewerRelease => say::stored_newer_release(),
        NoVersion => say::stored_no_version(),
        BadVersion => say::stored_bad_version(),
        Damaged(cause: Box<dyn Error + Send + Sync>) => say::stored_damaged(cause),
        BadLine(number: usize, cause: BookLineError) => say::stored_bad_line(number, cause),
    }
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
        Ok(text) => {
            let Decoded { text, padding, .. } = decode(text.as_bytes(), Some(Encoding::UTF_8));
            // In our own files, padding is damage that the reader must see.
            Ok(Some(text + &padding))
        }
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
