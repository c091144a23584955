//! Keeps a copy of a file that is about to be replaced with nobody there to ask.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::record::{Hints, read_bytes};

/// No single game is as large as this.
const LARGEST_GAME: u64 = 1 << 20;

/// Copies the file at `path` to a free name beside it, and returns that name. There is no need
/// if the file is missing or empty, or is one game just as this program saved it.
pub(crate) fn back_up_unless_ours(path: &Path) -> io::Result<Option<PathBuf>> {
    let size = fs::metadata(path).ok().filter(fs::Metadata::is_file).map_or(0, |file| file.len());
    if size == 0 || (size < LARGEST_GAME && fs::read(path).is_ok_and(|bytes| is_ours(&bytes))) {
        return Ok(None);
    }
    let mut copies = (1..).map(|number: u32| {
        let mut copy = path.as_os_str().to_owned();
        copy.push(if number == 1 { ".bak".to_owned() } else { format!(".bak{number}") });
        PathBuf::from(copy)
    });
    let copy = copies.find(|copy| !copy.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::copy(path, &copy)?;
    Ok(Some(copy))
}

fn is_ours(bytes: &[u8]) -> bool {
    let games = read_bytes(bytes, &Hints::default());
    matches!(games.as_deref(), Ok([Ok(game)]) if game.to_sgf().as_bytes() == bytes)
}
