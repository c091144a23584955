//! Builds a program with the system's C compiler.

use std::path::PathBuf;
use std::process::Command;

use crate::record::Encoding;

/// An executable in a temporary folder.
pub(crate) struct Program {
    folder: tempfile::TempDir,
    pub encoding: Option<&'static encoding_rs::Encoding>,
}

impl Program {
    pub fn command(&self) -> Command {
        Command::new(self.folder.path().join("program"))
    }

    /// For a program that has been started: a kill then leaves nothing behind. Windows refuses,
    /// and the files go when this is dropped.
    pub fn remove_files(&self) {
        let _ = std::fs::remove_dir_all(self.folder.path());
    }
}

pub(crate) fn build(files: &[PathBuf], _encoding: Option<Encoding>) -> anyhow::Result<Program> {
    let folder = tempfile::tempdir()?;
    let program = folder.path().join("program");
    anyhow::ensure!(Command::new("cc").args(files).arg("-o").arg(program).status()?.success());
    Ok(Program { folder, encoding: None })
}
