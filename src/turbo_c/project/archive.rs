//! Unpacks a student's zip file into a temporary folder, and nowhere else.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use tempfile::TempDir;
use zip::ZipArchive;

use super::folder::MOST_ENTRIES;
use crate::language::say;
use crate::text::{guess, printable};

/// Of the zip file, and of all that comes out of it.
const MOST_MEBIBYTES: u64 = 128;
const DEEPEST_PATH: usize = 32;

pub fn unpack(archive: &Path) -> anyhow::Result<TempDir> {
    let (file, mut room) = (File::open(archive)?, MOST_MEBIBYTES << 20);
    let too_large = || say::mark_archive_too_large(MOST_ENTRIES, MOST_MEBIBYTES);
    ensure!(file.metadata()?.len() <= room, too_large());
    let mut archive = ZipArchive::new(BufReader::new(file))?;
    ensure!(archive.len() <= MOST_ENTRIES, too_large());
    let (mut raw_names, mut stated_size) = (Vec::new(), 0u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        raw_names.push(entry.name_raw().to_vec());
        stated_size = stated_size.saturating_add(entry.size());
    }
    ensure!(stated_size <= room, too_large());
    let (names, folder) = (Names::among(&raw_names), tempfile::tempdir()?);
    let mut folders = 0;
    for (index, name) in raw_names.iter().map(|it| names.text(it)).enumerate() {
        let mut entry = archive.by_index(index)?;
        if !entry.is_file() || name.ends_with('\\') {
            continue;
        }
        let path = folder.path().join(inner_path(&name)?);
        folders += path.ancestors().skip(1).take_while(|it| !it.exists()).count();
        ensure!(folders <= MOST_ENTRIES, too_large());
        fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
        // The stated size may be a lie.
        let size = io::copy(&mut entry.by_ref().take(room + 1), &mut File::create(path)?)?;
        ensure!(size <= room, too_large());
        room -= size;
    }
    Ok(folder)
}

/// Refuses a name that would lead out of the folder.
fn inner_path(name: &str) -> anyhow::Result<PathBuf> {
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|it| !matches!(*it, "" | ".")).collect();
    // Windows drops the dots and spaces at the end of a name.
    let is_plain = |part: &&str| !part.contains(':') && !part.trim_matches(['.', ' ']).is_empty();
    let is_inside = (1..=DEEPEST_PATH).contains(&parts.len()) && parts.iter().all(is_plain);
    ensure!(is_inside, say::mark_archive_escapes(printable(name)));
    Ok(parts.iter().collect())
}

/// The encoding of those names of a folder that are not UTF-8. One name alone is too short for a
/// guess. Most such names come from a Chinese Windows.
pub struct Names(&'static encoding_rs::Encoding);

impl Names {
    pub fn among(names: &[Vec<u8>]) -> Names {
        let others = names.iter().filter(|it| str::from_utf8(it).is_err());
        Names(guess(&others.cloned().collect::<Vec<_>>().join(&b'\n'), Some("zh")))
    }

    pub fn text(&self, name: &[u8]) -> String {
        str::from_utf8(name).map_or_else(|_| self.0.decode(name).0.into_owned(), Into::into)
    }
}
