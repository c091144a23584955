//! Replaces a file so that a crash or a full disk leaves either the old one or the new one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How the name of a file starts while it is being written. Its writer holds a lock on it.
const DRAFT: &str = ".draft-turbo-othello-";

/// Writes `contents` beside `path`, and renames it to `path` once it is safely on the disk.
pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A rename would put a plain file in the place of a device or a pipe.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    check_writable(path)?;
    // A symbolic link stays a link; the file behind it is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    clear_drafts(folder, DRAFT);
    let (name, mut draft) = new_draft(folder)?;
    old.map_or(Ok(()), |old| draft.set_permissions(old.permissions()))
        .and_then(|()| draft.write_all(contents))
        .and_then(|()| draft.sync_all())
        .and_then(|()| retry(|| fs::rename(&name, &path)))
        .inspect_err(|_| _ = fs::remove_file(&name))
}

pub(super) fn check_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(file) if file.is_file() && file.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"))
        }
        _ => Ok(()),
    }
}

fn new_draft(folder: &Path) -> io::Result<(PathBuf, File)> {
    loop {
        let name = folder.join(format!("{DRAFT}{:016x}", rand::random::<u64>()));
        let draft = File::create_new(&name)?;
        // Another copy may have cleared it away before we had the lock.
        if draft.lock().is_err() || name.exists() {
            return Ok((name, draft));
        }
    }
}

/// Windows refuses to replace a file that another program, such as a virus scanner, has open.
/// That is usually over in a moment.
fn retry(mut rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || (cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION))
    };
    for milliseconds in [1, 4, 15, 60, 120, 250, 500] {
        match rename() {
            Err(error) if is_held(&error) => {
                std::thread::sleep(Duration::from_millis(milliseconds))
            }
            result => return result,
        }
    }
    rename()
}

/// Removes the drafts that a killed program has left in `folder`.
pub(crate) fn clear_drafts(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(prefix.as_bytes())
            && let Ok(draft) = File::open(entry.path())
            && draft.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_and_no_draft_stays() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sgf");
        fs::write(folder.path().join(format!("{DRAFT}killed")), "o").unwrap();
        write_atomically(&path, b"old").unwrap();
        write_atomically(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_is_held_for_a_moment_is_tried_again() {
        let mut answers = vec![Ok(()), Err(io::ErrorKind::PermissionDenied.into())];
        assert!(retry(|| answers.pop().unwrap()).is_ok());
        let mut answers = vec![Ok(()), Err(io::ErrorKind::StorageFull.into())];
        assert!(retry(|| answers.pop().unwrap()).is_err());
    }

    #[test]
    fn a_read_only_file_stays_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sgf");
        fs::write(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(write_atomically(&path, b"new").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&file, "old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
    }
}
