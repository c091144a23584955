//! The file of `--record`, which follows the game on the board with nobody there to ask.

use std::path::{Path, PathBuf};

use super::event::Warning;
use crate::full_game::document::{own_game, resolved};
use crate::storage::data_folder::{Folder, Slot};
use crate::storage::history::History;
use crate::storage::record::{GameId, Record, is_sgf};
use crate::user_file::{Backup, Stamp, UserFile, WriteError};

pub(crate) struct RecordFile {
    path: PathBuf,
    /// The file that the first game was opened from.
    source: Option<PathBuf>,
    /// The game that this run wrote last, and the stamp of what it wrote.
    last_written: Option<(Option<GameId>, Stamp)>,
    is_failing: bool,
}

impl RecordFile {
    /// Refuses a file of another kind at once.
    pub fn new(path: &Path, source: Option<&Path>) -> Result<RecordFile, WriteError> {
        UserFile::open(path, is_sgf)?;
        let source = source.map(resolved);
        Ok(RecordFile { path: path.to_owned(), source, last_written: None, is_failing: false })
    }

    /// Of several failures in a row, only the first gives a warning.
    pub(super) fn write(&mut self, record: &Record, folder: &Folder) -> Option<Warning> {
        // A game in which nothing has happened yet does not wipe the one before from the file.
        let is_other_game = self.last_written.is_none_or(|(id, _)| id != record.id);
        if is_other_game && record.is_blank() && record.tree.is_none() && self.path.exists() {
            return None;
        }
        let result = self.replace(record, folder);
        let was_failing = std::mem::replace(&mut self.is_failing, result.is_err());
        match result {
            Ok(backup) => backup.map(Warning::BackedUp),
            Err(_) if was_failing => None,
            Err(cause) => Some(Warning::CannotRecord { file: self.path.clone(), cause }),
        }
    }

    fn replace(&mut self, record: &Record, folder: &Folder) -> Result<Option<Backup>, WriteError> {
        let sgf = record.to_sgf();
        let is_expendable = |old: &[u8]| {
            self.last_written.is_some_and(|(_, stamp)| stamp == Stamp::of(old))
                || own_game(old).is_some_and(|game| self.is_safe_elsewhere(&game, record, folder))
        };
        let backup = UserFile::open(&self.path, is_sgf)?.replace(sgf.as_bytes(), is_expendable)?;
        self.last_written = Some((record.id, Stamp::of(sgf.as_bytes())));
        Ok(backup)
    }

    /// Whether `game` lives on in the `next` one, in an autosave or in the history.
    fn is_safe_elsewhere(&self, game: &Record, next: &Record, folder: &Folder) -> bool {
        let is_same_game = |other: &Record| game.id.is_some() && other.id == game.id;
        // Undoing a move changes a game that is under way, but would destroy a finished one.
        let is_under_way =
            game.outcome().is_none() && (is_same_game(next) || self.source.is_some());
        let is_in_source = self.source.as_ref().is_some_and(|it| *it != resolved(&self.path));
        let is_logged = || History::peek(&folder.history())?.holds(game);
        (game.is_blank() && game.tree.is_none())
            || (next.has_all_of(game) && (is_under_way || is_in_source))
            || Slot::games(folder).any(|it| is_same_game(&it) && it.has_all_of(game))
            || is_logged().unwrap_or(false)
    }
}
