//! Keeps a copy of a file that is about to be replaced with nobody there to ask.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// What every game that this program writes has once.
const SIGNATURE: &str = "AP[Turbo Othello:";
/// No single game is as large as this.
const LARGEST_GAME: u64 = 1 << 20;

/// Copies the file at `path` to a free name beside it, and returns that name. There is no need
/// if the file is missing or empty, or is one game saved by this program.
pub(crate) fn back_up_unless_ours(path: &Path) -> io::Result<Option<PathBuf>> {
    let size = fs::metadata(path).ok().filter(fs::Metadata::is_file).map_or(0, |file| file.len());
    let is_ours =
        || fs::read_to_string(path).is_ok_and(|text| text.matches(SIGNATURE).count() == 1);
    if size == 0 || (size < LARGEST_GAME && is_ours()) {
        return Ok(None);
    }
    let mut copy = path.as_os_str().to_owned();
    while Path::new(&copy).exists() {
        copy.push(".bak");
    }
    fs::copy(path, &copy)?;
    Ok(Some(copy.into()))
}
