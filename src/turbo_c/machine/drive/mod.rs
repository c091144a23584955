//! Drive C: a real folder that is only read, under a layer in memory with the program's changes.
//!
//! Nothing reaches the disk until whoever runs the machine calls [`Drive::write_back`]. So a copy
//! of the machine can be run again, and a stranger's program can be run without a trace.
//!
//! | Module | Job |
//! |---|---|
//! | `disk` | the real folder |
//! | `names` | what a DOS path stands for |
//! | `handles` | the open files |
//!
//! Within this module a *path* leads from the root, has the disk's own spelling, and has a `/`
//! before each part. The root's path is empty. What a program says is a *name*.

mod disk;
mod handles;
mod names;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use crate::language::say;
use crate::turbo_c::source::Sources;
use disk::Disk;
pub use disk::MOST_BYTES_READ;
use handles::Handles;
pub use handles::{Access, HANDLES, Handle, Target};
pub use names::short_name;

/// What the files that a program has written may hold together.
pub const MOST_BYTES: usize = 32 << 20;
/// How many files and folders a program may make or change.
pub const MOST_FILES: usize = 1000;

type Contents = Arc<Vec<u8>>;
/// What a folder holds, by the short name and then the real one.
type Folder = BTreeMap<(String, String), Entry>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    File {
        size: usize,
        is_read_only: bool,
    },
    Source {
        size: usize,
    },
    Folder,
    /// A link that leads out of the drive, or something that is neither a file nor a folder.
    Foreign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    NotFound,
    ControlCharacter,
    Denied,
    Exists,
    BadHandle,
    Invalid,
    OwnSource,
    Foreign,
    TooManyOpen,
    TooManyFiles,
    Full,
    TooLarge,
}

#[derive(Clone)]
enum State {
    File(Contents),
    Folder,
    Removed,
}

#[derive(Clone)]
struct Change {
    state: State,
    is_saved: bool,
    /// Whether the disk has something at this path.
    is_on_disk: bool,
}

#[derive(Clone, Default)]
pub struct Drive {
    disk: Arc<Disk>,
    /// The folders whose lists are no longer the disk's.
    folders: Arc<BTreeMap<String, Arc<Folder>>>,
    changes: Arc<BTreeMap<String, Change>>,
    /// The size of all files in `changes`.
    used: usize,
    current: String,
    handles: Handles,
}

impl Drive {
    /// The drive whose root is the folder `root`. The program starts in `current` if that lies
    /// within it, and can change none of `sources`.
    pub fn at(root: &Path, current: &Path, sources: &Sources) -> Drive {
        let disk =
            Disk::at(root, sources.files.iter().filter_map(|it| it.identity.clone()).collect());
        Drive { current: disk.path_of(current), disk: Arc::new(disk), ..Drive::default() }
    }

    /// What the program has written, made or removed, as paths from the root.
    pub fn changed_files(&self) -> Vec<String> {
        self.changes.keys().map(|path| path[1..].to_owned()).collect()
    }

    /// Brings the disk up to date, and gives a sentence for each change that it did not take.
    pub fn write_back(&mut self) -> Vec<String> {
        let mut failures = Vec::new();
        let (removals, writes): (Vec<_>, Vec<_>) = (Arc::make_mut(&mut self.changes).iter_mut())
            .filter(|(_, change)| !change.is_saved)
            .partition(|(_, change)| matches!(change.state, State::Removed));
        // A folder is made before its files, and removed after them.
        for (path, change) in writes.into_iter().chain(removals.into_iter().rev()) {
            change.is_saved = true;
            let is_removal = matches!(change.state, State::Removed);
            // The old name of a renamed file may now be its only one.
            if is_removal && !failures.is_empty() {
                failures.push(say::drive_not_removed(&path[1..]));
                continue;
            }
            match self.disk.save(path, &change.state) {
                Ok(()) => change.is_on_disk = !is_removal,
                Err(error) => failures.push(format!("{}: {error}", say::cannot_write(&path[1..]))),
            }
        }
        failures
    }

    /// The current folder as DOS names it, without the drive and the first backslash.
    pub fn current_folder(&self) -> String {
        self.current.trim_start_matches('/').replace('/', "\\").to_ascii_uppercase()
    }

    pub fn change_folder(&mut self, name: &str) -> Result<(), FileError> {
        let (path, Some(Entry::Folder)) = self.resolve(name)? else {
            return Err(FileError::NotFound);
        };
        self.current = path;
        Ok(())
    }

    pub fn entry(&self, name: &str) -> Result<Entry, FileError> {
        self.resolve(name)?.1.ok_or(FileError::NotFound)
    }

    pub fn make_folder(&mut self, name: &str) -> Result<(), FileError> {
        let (path, None) = self.resolve(name)? else { return Err(FileError::Denied) };
        let path = self.put(&path, State::Folder)?;
        Arc::make_mut(&mut self.folders).insert(path, Arc::default());
        Ok(())
    }

    pub fn remove_folder(&mut self, name: &str) -> Result<(), FileError> {
        let (path, Some(Entry::Folder)) = self.resolve(name)? else {
            return Err(FileError::NotFound);
        };
        if path.is_empty() || path == self.current || !self.folder(&path).is_empty() {
            return Err(FileError::Denied);
        }
        Arc::make_mut(&mut self.folders).remove(&path);
        self.put(&path, State::Removed).map(drop)
    }

    pub fn remove(&mut self, name: &str) -> Result<(), FileError> {
        let (path, entry) = self.resolve(name)?;
        check_writable(entry.ok_or(FileError::NotFound)?)?;
        self.handles.redirect(&path, Target::Nothing);
        self.put(&path, State::Removed).map(drop)
    }

    pub fn rename(&mut self, old: &str, new: &str) -> Result<(), FileError> {
        let (old, entry) = self.resolve(old)?;
        check_writable(entry.ok_or(FileError::NotFound)?)?;
        let (new, None) = self.resolve(new)? else { return Err(FileError::Denied) };
        let new = self.put(&new, State::File(self.contents(&old)?))?;
        self.handles.redirect(&old, Target::File(new.into()));
        self.put(&old, State::Removed).map(drop)
    }

    fn folder(&self, path: &str) -> Arc<Folder> {
        self.folders.get(path).cloned().unwrap_or_else(|| self.disk.folder(path))
    }

    fn contents(&self, path: &str) -> Result<Contents, FileError> {
        match self.changes.get(path).map(|change| &change.state) {
            Some(State::File(contents)) => Ok(contents.clone()),
            Some(_) => Err(FileError::NotFound),
            None => self.disk.contents(path),
        }
    }

    /// Records a change, and gives the spelling that its path has from now on.
    fn put(&mut self, path: &str, state: State) -> Result<String, FileError> {
        let is_gone = |state: &State| matches!(state, State::Removed);
        let size = |state: &State| if let State::File(bytes) = state { bytes.len() } else { 0 };
        // Where the disk ignores case, removing `A.TXT` would also remove a new `a.txt`.
        let removed = (self.changes.iter())
            .find(|(known, change)| is_gone(&change.state) && known.eq_ignore_ascii_case(path));
        let path = removed.filter(|_| !is_gone(&state)).map_or(path, |it| it.0).to_owned();
        let old = self.changes.get(&path);
        let others = self.changes.iter().filter(|it| !is_gone(&it.1.state) && *it.0 != path);
        if !is_gone(&state) && others.count() >= MOST_FILES {
            return Err(FileError::TooManyFiles);
        }
        let used = self.used - old.map_or(0, |old| size(&old.state)) + size(&state);
        if used > MOST_BYTES {
            return Err(FileError::Full);
        }
        self.used = used;

        let (parent, name) = path.rsplit_once('/').unwrap_or_default();
        let (key, listed) = ((short_name(name), name.to_owned()), self.folder(parent));
        let is_on_disk = old.map_or(listed.contains_key(&key), |old| old.is_on_disk);
        let folder = Arc::make_mut(&mut self.folders).entry(parent.to_owned()).or_insert(listed);
        let folder = Arc::make_mut(folder);
        match state {
            State::File(_) => folder.insert(key, Entry::File { size: 0, is_read_only: false }),
            State::Folder => folder.insert(key, Entry::Folder),
            State::Removed => folder.remove(&key),
        };
        let changes = Arc::make_mut(&mut self.changes);
        match is_gone(&state) && !is_on_disk {
            true => changes.remove(&path),
            false => changes.insert(path.clone(), Change { state, is_saved: false, is_on_disk }),
        };
        Ok(path)
    }

    /// Gives the file at `path` the length that `length` makes of its present one, to be written.
    fn edit(
        &mut self,
        path: &str,
        length: impl FnOnce(usize) -> usize,
    ) -> Result<&mut [u8], FileError> {
        if !self.changes.contains_key(path) {
            self.put(path, State::File(self.contents(path)?))?;
        }
        let Some(Change { state: State::File(contents), is_saved, .. }) =
            Arc::make_mut(&mut self.changes).get_mut(path)
        else {
            return Err(FileError::NotFound);
        };
        let (others, length) = (self.used - contents.len(), length(contents.len()));
        if others + length > MOST_BYTES {
            return Err(FileError::Full);
        }
        (self.used, *is_saved) = (others + length, false);
        let contents = Arc::make_mut(contents);
        contents.resize(length, 0);
        if length < contents.capacity() / 4 {
            contents.shrink_to_fit();
        }
        Ok(contents)
    }
}

const fn check_writable(entry: Entry) -> Result<(), FileError> {
    match entry {
        Entry::File { is_read_only: false, .. } => Ok(()),
        Entry::Source { .. } => Err(FileError::OwnSource),
        Entry::Foreign => Err(FileError::Foreign),
        Entry::File { .. } | Entry::Folder => Err(FileError::Denied),
    }
}
