//! Numbered slots for unfinished games, so that copies of the program never share a file.
//!
//! Slot 1 is `unfinished/1.sgf`, and belongs to whoever holds the lock on `1.lock`. The system
//! drops a lock however its process ends, so a game in a slot that can be locked was left
//! behind. Lock files are never removed: two copies could then lock two files of one name.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::{Folder, is_absent, lock_file, write_atomically};

/// A place for one unfinished game, ours until it is dropped.
#[derive(Debug)]
pub(crate) struct Slot {
    path: PathBuf,
    _lock: Option<File>,
}

impl Slot {
    /// Takes a slot that holds no game.
    pub fn take_empty(folder: &Folder) -> io::Result<Slot> {
        fs::create_dir_all(folder.unfinished())?;
        let mut number = 1;
        loop {
            let path = folder.unfinished().join(format!("{number}.sgf"));
            if let Some(slot) = Slot::take(path)?
                && !slot.path.exists()
            {
                return Ok(slot);
            }
            number += 1;
        }
    }

    /// Takes every slot with a game that no running copy is playing, the newest first.
    pub fn take_left_behind(folder: &Folder) -> Vec<Slot> {
        let mut slots: Vec<Slot> = Slot::games(folder)
            // A game in a read-only folder cannot be locked, but can still be played on.
            .filter_map(|path| Slot::take(path.clone()).unwrap_or(Some(Slot { path, _lock: None })))
            .filter(|slot| slot.path.is_file())
            .collect();
        slots.sort_by_cached_key(|slot| {
            Reverse(fs::metadata(&slot.path).and_then(|file| file.modified()).ok())
        });
        slots
    }

    /// The file of every unfinished game, whoever is playing it.
    pub fn games(folder: &Folder) -> impl Iterator<Item = PathBuf> + use<> {
        let entries = fs::read_dir(folder.unfinished()).into_iter().flatten().flatten();
        let paths = entries.map(|entry| entry.path());
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "sgf"))
    }

    fn take(path: PathBuf) -> io::Result<Option<Slot>> {
        let lock = lock_file(&path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Slot { path, _lock: Some(lock) })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// The game's SGF file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The code and the address under which the game was hosted, if it was.
    pub fn hosted(&self) -> Option<String> {
        fs::read_to_string(self.path.with_extension("hosted")).ok()
    }

    pub fn save(&self, sgf: &str, hosted: Option<&str>) -> io::Result<()> {
        if self.hosted().as_deref() != hosted {
            let path = self.path.with_extension("hosted");
            match hosted {
                Some(hosted) => write_atomically(&path, hosted.as_bytes())?,
                None => remove(&path)?,
            }
        }
        write_atomically(&self.path, sgf.as_bytes())
    }

    /// Removes the game, once it is safe elsewhere.
    pub fn clear(self) -> io::Result<()> {
        remove(&self.path)?;
        remove(&self.path.with_extension("hosted"))
    }

    /// Renames a game that cannot be read, so that it is reported once and is still there.
    pub fn set_aside(self) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number| self.path.with_extension(format!("damaged-{number}")));
        let aside = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(&self.path, &aside).map(|()| aside)
    }
}

fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_in_use_is_neither_shared_nor_left_behind() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::at(home.path());
        let (one, other) = (Slot::take_empty(&folder).unwrap(), Slot::take_empty(&folder).unwrap());
        one.save("one", Some("123456")).unwrap();
        other.save("other", None).unwrap();
        assert!(Slot::take_left_behind(&folder).is_empty());

        drop(one);
        assert!(Slot::take_empty(&folder).unwrap().path().ends_with("3.sgf"));
        let [left] = &Slot::take_left_behind(&folder)[..] else { panic!("one game is left") };
        assert_eq!(fs::read_to_string(left.path()).unwrap(), "one");
        assert_eq!(left.hosted().as_deref(), Some("123456"));
    }
}
