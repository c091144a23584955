//! Where the user's data lives, and what each file there is called.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::Context;
use etcetera::BaseStrategy;

use crate::language::say;
use crate::user_file::clear_drafts;

/// The data folder. It need not exist until something is written to it.
#[derive(Clone, Debug)]
pub(crate) struct Folder(PathBuf);

impl Folder {
    /// `$TURBO_OTHELLO_HOME`, or else `turbo-othello` in the platform's data folder.
    pub fn locate() -> anyhow::Result<Folder> {
        if let Some(path) = env::var_os("TURBO_OTHELLO_HOME").filter(|path| !path.is_empty()) {
            return Ok(Folder::at(path));
        }
        let platform =
            etcetera::base_strategy::choose_native_strategy().context(say::no_data_folder())?;
        Ok(Folder::at(platform.data_dir().join("turbo-othello")))
    }

    pub fn at(path: impl Into<PathBuf>) -> Folder {
        Folder(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Makes the folder, unless it is there already.
    pub fn create(&self) -> io::Result<()> {
        fs::create_dir_all(&self.0)
    }

    /// Removes the half-written files of any release that was killed.
    pub fn clear_drafts(&self) {
        clear_drafts(&self.0, ".draft-");
        clear_drafts(&self.studies(), ".draft-");
        clear_drafts(&self.unfinished(), ".draft-");
    }

    /// The SQLite log of games.
    pub fn history(&self) -> PathBuf {
        self.0.join("history.sqlite")
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.0.join("settings.json")
    }

    pub(super) fn learned_book(&self) -> PathBuf {
        self.0.join("learned-book.txt")
    }

    pub(super) fn turning_points(&self) -> PathBuf {
        self.0.join("turning-points.json")
    }

    /// The folder of studies that the user has not saved.
    pub fn studies(&self) -> PathBuf {
        self.0.join("unsaved-studies")
    }

    /// The folder of autosaved games.
    pub fn unfinished(&self) -> PathBuf {
        self.0.join("unfinished")
    }
}
