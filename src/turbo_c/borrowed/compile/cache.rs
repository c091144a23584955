//! Keeps the compiled runtime in the user's cache folder, since it takes longer than a program.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::toolchain::Compiler;
use crate::turbo_c::borrowed::files::FILES;

/// Where the object that one compiler makes of this release's runtime is kept.
pub(super) struct Entry(PathBuf);

impl Entry {
    pub fn of(compiler: &Compiler) -> Option<Entry> {
        let mut hasher = DefaultHasher::new();
        (FILES, compiler, Compiler::RUNTIME_OPTIONS).hash(&mut hasher);
        let folder = etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir();
        Some(Entry(folder.join("turbo-othello").join(format!("runtime-{:016x}", hasher.finish()))))
    }

    /// Fails if the entry is missing or damaged.
    pub fn load(&self, object: &Path) -> io::Result<()> {
        let stored = fs::read(&self.0)?;
        match stored.split_first_chunk() {
            Some((sum, bytes)) if *sum == checksum(bytes) => fs::write(object, bytes),
            _ => Err(io::ErrorKind::InvalidData.into()),
        }
    }

    /// Other copies of the program see the whole entry or none.
    pub fn store(&self, object: &Path) -> io::Result<()> {
        let folder = self.0.parent().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(folder)?;
        let bytes = fs::read(object)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(&[&checksum(&bytes), &bytes[..]].concat())?;
        file.persist(&self.0)?;
        Ok(())
    }
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish().to_le_bytes()
}
