//! The user's data folder: settings, unfinished games, the learned book and turning points.

mod autosave;
mod folder;
mod learned_book;
mod settings;
mod settings_file;
mod text_file;
mod turning_points;

use std::fs::File;
use std::io;
use std::path::Path;

pub(crate) use autosave::{Notes, Slot, SlotError};
pub(crate) use folder::Folder;
pub(crate) use learned_book::LearnedBookFile;
pub(crate) use settings::{
    Background, Choices, LastImport, LastJoin, Pieces, SeatChoice, Settings,
};
pub(crate) use settings_file::SettingsFile;
pub(crate) use text_file::{StoreError, Unusable};
pub(crate) use turning_points::{Difficulty, Mistake, TurningPoint, TurningPointsFile};

/// Whether a failure to read means only that nothing has been stored yet.
fn is_absent(error: &io::Error) -> bool {
    use io::ErrorKind::{NotADirectory, NotFound};
    matches!(error.kind(), NotFound | NotADirectory)
}

/// The empty file beside `path` whose lock stands for it. `path` itself cannot be locked, since
/// every write replaces it.
fn lock_file(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path.with_extension("lock"))
}
