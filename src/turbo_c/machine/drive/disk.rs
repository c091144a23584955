//! The real folder under drive C. Whatever was read once is remembered, for all copies of the
//! machine alike, so that a replay sees what the first run saw.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Contents, Entry, FileError, Folder, State, short_name};
use crate::user_file::write_atomically;

/// What the files that a program opens may hold together.
pub const MOST_BYTES_READ: usize = 256 << 20;

#[derive(Default)]
pub struct Disk {
    /// `None` for an empty drive. These paths have no links in them.
    root: Option<PathBuf>,
    sources: Vec<PathBuf>,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    folders: HashMap<String, Arc<Folder>>,
    files: HashMap<String, Contents>,
    bytes: usize,
}

impl Disk {
    pub fn at(root: &Path, sources: Vec<PathBuf>) -> Disk {
        Disk { root: real(root), sources, seen: Mutex::default() }
    }

    /// The path of a real folder, or the root's if it lies outside.
    pub fn path_of(&self, folder: &Path) -> String {
        let folder = real(folder).unwrap_or_default();
        let within = self.root.as_ref().and_then(|root| folder.strip_prefix(root).ok());
        within.into_iter().flatten().map(|part| format!("/{}", part.to_string_lossy())).collect()
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Where `path` really leads, if that exists and is within the drive.
    fn locate(&self, path: &str) -> Option<PathBuf> {
        let root = self.root.as_ref()?;
        let whole = path.split('/').skip(1).fold(root.clone(), |whole, part| whole.join(part));
        real(&whole).filter(|real| real.starts_with(root))
    }

    pub(super) fn folder(&self, path: &str) -> Arc<Folder> {
        let list = || {
            let entries = self.locate(path).and_then(|folder| fs::read_dir(folder).ok());
            let names = entries.into_iter().flatten().flatten().map(|entry| entry.file_name());
            let describe = |name: String| {
                let entry = self.entry(&format!("{path}/{name}")).unwrap_or(Entry::Foreign);
                ((short_name(&name), name), entry)
            };
            Arc::new(names.filter_map(|name| name.into_string().ok()).map(describe).collect())
        };
        self.seen().folders.entry(path.to_owned()).or_insert_with(list).clone()
    }

    fn entry(&self, path: &str) -> Option<Entry> {
        let real = self.locate(path)?;
        let facts = fs::metadata(&real).ok()?;
        let size = usize::try_from(facts.len()).unwrap_or(usize::MAX);
        match facts.is_file() {
            true if self.sources.contains(&real) => Some(Entry::Source { size }),
            true => Some(Entry::File { size, is_read_only: facts.permissions().readonly() }),
            false => facts.is_dir().then_some(Entry::Folder),
        }
    }

    pub(super) fn contents(&self, path: &str) -> Result<Contents, FileError> {
        let mut seen = self.seen();
        if let Some(contents) = seen.files.get(path) {
            return Ok(contents.clone());
        }
        let file = self.locate(path).ok_or(FileError::NotFound)?;
        let size = fs::metadata(&file).map_err(|_| FileError::Denied)?.len();
        if size > MOST_BYTES_READ.saturating_sub(seen.bytes) as u64 {
            return Err(FileError::TooLarge);
        }
        let contents = Arc::new(fs::read(file).map_err(|_| FileError::Denied)?);
        seen.bytes += contents.len();
        seen.files.insert(path.to_owned(), contents.clone());
        Ok(contents)
    }

    pub(super) fn save(&self, path: &str, state: &State) -> io::Result<()> {
        let (parent, name) = path.rsplit_once('/').unwrap_or_default();
        let target = self.locate(parent).ok_or(io::ErrorKind::NotFound)?.join(name);
        // The disk may have changed since its folder was listed.
        let is_there = fs::symlink_metadata(&target).is_ok();
        if is_there && matches!(self.entry(path), None | Some(Entry::Source { .. })) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        match state {
            State::File(contents) => write_atomically(&target, contents),
            State::Folder => fs::create_dir_all(target),
            State::Removed if !is_there => Ok(()),
            State::Removed if target.is_dir() => fs::remove_dir(target),
            State::Removed => fs::remove_file(target),
        }
    }
}

fn real(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(Path::new(".").join(path)).ok()
}
