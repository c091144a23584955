//! Numbered slots for unfinished games and unsaved studies, so that copies of the program never
//! share a file.
//!
//! Slot 1 is `unfinished/1.sgf`, and belongs to whoever holds the lock on `1.lock`. The system
//! drops a lock however its process ends, so a game in a slot that can be locked was left
//! behind. Lock files are never removed: two copies could then lock two files of one name.
//! Small files beside the game, such as `1.hosted`, hold its [`Notes`].

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::{Folder, lock_file};
use crate::storage::record::{Record, read_own};
use crate::user_file::write_atomically;

pub(crate) enum SlotError {
    /// The game is left for that release to resume.
    FromNewerRelease,
    Unreadable(anyhow::Error),
}

/// What a slot knows of its game beside the record.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Notes {
    /// The game has only been looked at.
    pub is_viewed: bool,
    /// The code and the address under which it was hosted.
    pub hosted: Option<String>,
    /// The file that it belongs to.
    pub file: Option<String>,
}

/// A place for one unfinished game, ours until it is dropped.
#[derive(Debug)]
pub(crate) struct Slot {
    path: PathBuf,
    _lock: Option<File>,
}

impl Slot {
    /// Takes a slot that holds no game.
    pub fn take_empty(folder: &Path) -> io::Result<Slot> {
        fs::create_dir_all(folder)?;
        let mut number = 1;
        loop {
            let path = folder.join(format!("{number}.sgf"));
            if let Some(slot) = Slot::take(path)?
                && !slot.path.exists()
            {
                return Ok(slot);
            }
            number += 1;
        }
    }

    /// Takes every slot with a game that no running copy is playing, the newest first.
    pub fn take_left_behind(folder: &Path) -> Vec<Slot> {
        let mut slots: Vec<Slot> = paths(folder)
            // A game in a read-only folder cannot be locked, but can still be played on.
            .filter_map(|path| Slot::take(path.clone()).unwrap_or(Some(Slot { path, _lock: None })))
            .filter(|slot| slot.path.is_file())
            .collect();
        slots.sort_by_cached_key(|slot| {
            Reverse(fs::metadata(&slot.path).and_then(|file| file.modified()).ok())
        });
        slots
    }

    /// Every unfinished game, whoever is playing it.
    pub fn games(folder: &Folder) -> impl Iterator<Item = Record> + use<> {
        paths(&folder.unfinished()).filter_map(|path| Slot { path, _lock: None }.read().ok())
    }

    fn take(path: PathBuf) -> io::Result<Option<Slot>> {
        let lock = lock_file(&path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Slot { path, _lock: Some(lock) })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    pub fn read(&self) -> Result<Record, SlotError> {
        let text = fs::read_to_string(&self.path).map_err(|it| SlotError::Unreadable(it.into()))?;
        read_own(&text).map_err(|cause| match cause.is_from_newer_release() {
            true => SlotError::FromNewerRelease,
            false => SlotError::Unreadable(cause.into()),
        })
    }

    pub fn notes(&self) -> Notes {
        let note = |extension: &str| fs::read_to_string(self.path.with_extension(extension)).ok();
        Notes { is_viewed: note("viewed").is_some(), hosted: note("hosted"), file: note("file") }
    }

    pub fn save(&self, game: &Record, notes: Notes) -> io::Result<()> {
        // These come first: after a kill between the writes, a played game must not seem viewed.
        self.set_notes(notes)?;
        write_atomically(&self.path, game.to_sgf().as_bytes())
    }

    fn set_notes(&self, Notes { is_viewed, hosted, file }: Notes) -> io::Result<()> {
        self.set_note("viewed", is_viewed.then(String::new))?;
        self.set_note("hosted", hosted)?;
        self.set_note("file", file)
    }

    /// Writes or removes the small file with this extension beside the game.
    fn set_note(&self, extension: &str, text: Option<String>) -> io::Result<()> {
        let path = self.path.with_extension(extension);
        match text {
            _ if fs::read_to_string(&path).ok() == text => Ok(()),
            Some(text) => write_atomically(&path, text.as_bytes()),
            None => fs::remove_file(path),
        }
    }

    /// Removes the game, once it is safe elsewhere.
    pub fn clear(self) -> io::Result<()> {
        fs::remove_file(&self.path)?;
        self.set_notes(Notes::default())
    }

    /// Renames a game that cannot be read, so that it is reported once. Returns where it is now.
    pub fn set_aside(self) -> PathBuf {
        let mut names = (1..).map(|number| self.path.with_extension(format!("damaged-{number}")));
        let aside = names.find(|name| !name.exists());
        aside.filter(|aside| fs::rename(&self.path, aside).is_ok()).unwrap_or(self.path)
    }
}

fn paths(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let paths = entries.map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "sgf"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Setup, Side, Variant};

    #[test]
    fn a_slot_in_use_is_neither_shared_nor_left_behind() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().to_owned();
        let (one, other) = (Slot::take_empty(&folder).unwrap(), Slot::take_empty(&folder).unwrap());
        let game = |first| Record::new(Setup::usual(Variant::Othello, first));
        let notes = || Notes { is_viewed: true, hosted: Some("123456".into()), file: None };
        one.save(&game(Side::White), notes()).unwrap();
        other.save(&game(Side::Black), Notes::default()).unwrap();
        assert!(Slot::take_left_behind(&folder).is_empty());

        drop(one);
        assert!(Slot::take_empty(&folder).unwrap().path.ends_with("3.sgf"));
        let [left] = &Slot::take_left_behind(&folder)[..] else { panic!("one game is left") };
        assert_eq!((left.read().ok(), left.notes()), (Some(game(Side::White)), notes()));
    }
}
