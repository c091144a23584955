//! Record files that are written with nobody there to ask: that of `--record`, and a script's.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::event::Warning;
use crate::record::{Record, read_own};
use crate::store::write_atomically;

/// No single game is as large as this.
const LARGEST_GAME: u64 = 1 << 20;

/// The file of `--record`, which follows the game on the board.
pub(super) struct RecordFile {
    path: PathBuf,
    /// The game that this run wrote last.
    last_written: Option<Record>,
    is_failing: bool,
}

impl RecordFile {
    pub fn new(path: PathBuf) -> RecordFile {
        RecordFile { path, last_written: None, is_failing: false }
    }

    /// Of several failures in a row, only the first gives a warning.
    pub fn write(&mut self, record: &Record) -> Option<Warning> {
        // A game in which nothing has happened yet does not wipe the one before from the file.
        let is_other_game = self.last_written.as_ref().is_none_or(|last| last.id != record.id);
        if is_other_game && record.is_blank() && self.path.exists() {
            return None;
        }
        self.last_written = Some(record.clone());
        let result = write_atomically(&self.path, record.to_sgf().as_bytes());
        let was_failing = std::mem::replace(&mut self.is_failing, result.is_err());
        let cause = result.err().filter(|_| !was_failing)?;
        Some(Warning::CannotRecord { file: self.path.clone(), cause })
    }
}

/// Copies the file at `path` to a name beside it, and returns that name. There is no need if the
/// file is missing or empty, or is one game, just as this program saved it, that `is_safe`.
pub(super) fn back_up_unless(
    path: &Path,
    is_safe: impl Fn(&Record) -> bool,
) -> io::Result<Option<PathBuf>> {
    let size = fs::metadata(path).ok().filter(fs::Metadata::is_file).map_or(0, |file| file.len());
    let text = Some(path).filter(|_| size < LARGEST_GAME && size > 0);
    let text = text.and_then(|path| fs::read_to_string(path).ok());
    let is_ours = |text: &str| read_own(text).is_ok_and(|it| it.to_sgf() == text && is_safe(&it));
    if size == 0 || text.as_deref().is_some_and(is_ours) {
        return Ok(None);
    }
    let mut copies = (1..).map(|number: u32| {
        let mut copy = path.as_os_str().to_owned();
        copy.push(if number == 1 { ".bak".to_owned() } else { format!(".bak{number}") });
        PathBuf::from(copy)
    });
    // An empty copy is what a full disk has left, and an equal one need not be made again.
    let is_free = |copy: &PathBuf| match fs::metadata(copy).map_or(0, |file| file.len()) {
        0 => true,
        length => length == size && text.is_some() && fs::read_to_string(copy).ok() == text,
    };
    let copy = copies.find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
    write_atomically(&copy, &fs::read(path)?)?;
    Ok(Some(copy))
}
