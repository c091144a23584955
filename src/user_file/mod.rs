//! The one way to write a file that the user has named. It never destroys what it did not write.
//!
//! 1. A file of another kind is not replaced at all.
//! 2. A file of the same kind is first copied to `NAME.bak`, unless the caller knows that all it
//!    holds is safe elsewhere.
//! 3. The new contents take its place in one step.

mod atomic;

use std::fmt;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::language::{say, sentences};

pub(crate) use atomic::{clear_drafts, write_atomically};

/// No file that we write is as large as this.
const LARGEST_FILE: u64 = 1 << 30;

/// A file that may be replaced, with what it holds now.
pub(crate) struct UserFile {
    path: PathBuf,
    old: Vec<u8>,
}

sentences! {
    #[derive(Debug)]
    pub(crate) enum WriteError {
        Io(error: io::Error) => error,
        /// The file is there already, and is not of the kind that was to be written.
        OtherKind => say::file_of_other_kind(),
        /// A picture's name must end in one of the extensions of pictures.
        NoPictureName =>
            if cfg!(feature = "full") { say::no_picture_name() } else { say::no_picture_name_bare() },
    }
}

impl std::error::Error for WriteError {}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> WriteError {
        WriteError::Io(error)
    }
}

/// What `file` held is now in `copy`. The user is to be told.
#[derive(Debug)]
pub(crate) struct Backup {
    pub file: PathBuf,
    pub copy: PathBuf,
}

impl fmt::Display for Backup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say::copy_is_kept(self.file.display(), self.copy.display()))
    }
}

impl UserFile {
    /// Reads the file at `path`, if there is one, and refuses it unless it `is_same_kind`.
    pub fn open(
        path: &Path,
        is_same_kind: impl FnOnce(&[u8]) -> bool,
    ) -> Result<UserFile, WriteError> {
        // A device or a pipe holds nothing that could be lost.
        let old = match fs::metadata(path).ok().filter(fs::Metadata::is_file) {
            Some(file) if file.len() > LARGEST_FILE => return Err(WriteError::OtherKind),
            Some(_) => fs::read(path)?,
            None => Vec::new(),
        };
        if !old.is_empty() && !is_same_kind(&old) {
            return Err(WriteError::OtherKind);
        }
        Ok(UserFile { path: path.to_owned(), old })
    }

    /// Empty for a new file.
    pub fn old(&self) -> &[u8] {
        &self.old
    }

    /// Writes `contents`. What was there before is kept, unless it `is_expendable`.
    pub fn replace(
        self,
        contents: &[u8],
        is_expendable: impl FnOnce(&[u8]) -> bool,
    ) -> Result<Option<Backup>, WriteError> {
        atomic::check_writable(&self.path)?;
        let is_precious = !self.old.is_empty() && self.old != contents && !is_expendable(&self.old);
        let copy = is_precious.then(|| self.back_up()).transpose()?;
        write_atomically(&self.path, contents)?;
        Ok(copy.map(|copy| Backup { file: self.path, copy }))
    }

    fn back_up(&self) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number: u32| {
            let mut name = self.path.as_os_str().to_owned();
            name.push(if number == 1 { ".bak".to_owned() } else { format!(".bak{number}") });
            PathBuf::from(name)
        });
        // An empty copy is what a full disk has left, and an equal one need not be made again.
        let is_free = |name: &PathBuf| match fs::metadata(name) {
            Ok(copy) if copy.len() == self.old.len() as u64 => {
                fs::read(name).is_ok_and(|copy| copy == self.old)
            }
            Ok(copy) => copy.is_file() && copy.len() == 0,
            Err(_) => true,
        };
        let copy = names.find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
        write_atomically(&copy, &self.old)?;
        fs::set_permissions(&copy, fs::metadata(&self.path)?.permissions())?;
        Ok(copy)
    }
}

/// Tells whether some bytes are still those that we saw. It is stored, so it never changes:
/// it is their 64-bit FNV-1a hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Stamp(pub u64);

impl Stamp {
    pub fn of(bytes: &[u8]) -> Stamp {
        let add = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Stamp(bytes.iter().fold(0xcbf2_9ce4_8422_2325, add))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_expendable_is_destroyed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        let write = |text: &str, is_expendable: bool| {
            let file = UserFile::open(&path, |old| old[0] == text.as_bytes()[0])?;
            let backup = file.replace(text.as_bytes(), |_| is_expendable)?;
            Ok::<_, WriteError>(backup.map(|it| fs::read_to_string(it.copy).unwrap()))
        };
        assert_eq!(write("one", false).unwrap(), None);
        assert!(matches!(write("two", true), Err(WriteError::OtherKind)));
        assert_eq!(write("other", false).unwrap().as_deref(), Some("one"));
        assert_eq!(write("old", false).unwrap().as_deref(), Some("other"));
        assert_eq!(write("open", true).unwrap(), None);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }
}
