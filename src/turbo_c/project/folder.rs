//! The files in a project's folder, and which of them a DOS path most likely means.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::turbo_c::machine::drive::short_name;

/// The search gives up after this many files and folders.
pub const MOST_ENTRIES: usize = 20_000;
/// What Borland's installation has besides BIN and INCLUDE, where students keep their own files too.
const BORLANDS_FOLDERS: [&str; 8] =
    ["BGI", "CLASSLIB", "CRTL", "DOC", "EXAMPLES", "LIB", "OWL", "TVISION"];

/// It is listed only when a file is asked for. Links and hidden files are passed over.
pub struct Folder {
    pub root: PathBuf,
    listing: OnceLock<Listing>,
}

#[derive(Default)]
struct Listing {
    /// Each starts with the root. The shallow ones are first.
    files: Vec<PathBuf>,
    by_short_name: HashMap<String, Vec<usize>>,
    is_cut: bool,
}

impl Folder {
    pub fn at(root: &Path) -> Folder {
        Folder { root: root.components().collect(), listing: OnceLock::new() }
    }

    fn listing(&self) -> &Listing {
        self.listing.get_or_init(|| list(&self.root))
    }

    /// `None` if there are too many.
    pub fn files(&self) -> Option<&[PathBuf]> {
        Some(self.listing()).filter(|it| !it.is_cut).map(|it| &*it.files)
    }

    /// The files that have the last name in `parts`, each with how many of the parts fit its path.
    pub fn namesakes(&self, parts: &[&str]) -> Vec<(&Path, usize)> {
        let Listing { files, by_short_name, .. } = self.listing();
        let fitting = |file: &Path| {
            let within = file.strip_prefix(&self.root).unwrap_or(file);
            let pairs = within.iter().rev().zip(parts.iter().rev());
            pairs.take_while(|(real, part)| is_same_name(&real.to_string_lossy(), part)).count()
        };
        let alike = parts.last().and_then(|last| by_short_name.get(&short_name(last)));
        let alike = alike.into_iter().flatten().map(|&it| (&*files[it], fitting(&files[it])));
        alike.filter(|it| it.1 > 0).collect()
    }

    /// The file that `from` means by the path of these parts.
    pub fn find(&self, parts: &[&str], from: &Path) -> Option<&Path> {
        let rank =
            |&(file, fitting): &(&Path, usize)| (Reverse(fitting), self.distance(from, file));
        self.namesakes(parts).into_iter().min_by_key(rank).map(|it| it.0)
    }

    /// Less for the file that more likely belongs to `from`.
    pub fn distance(&self, from: &Path, file: &Path) -> impl Ord + use<> {
        let shared = from.iter().zip(file).take_while(|(a, b)| a == b).count();
        (Reverse(shared), self.is_backup(file), file.iter().count())
    }

    /// Whether its name, or that of one of its folders, says that it is a spare copy.
    pub fn is_backup(&self, file: &Path) -> bool {
        let path = file.strip_prefix(&self.root).unwrap_or(file).to_string_lossy().to_lowercase();
        let mut words = path.split(|it: char| !it.is_ascii_alphabetic());
        words.any(|it| ["backup", "backups", "bak", "old"].contains(&it))
            || ["~.", " copy", "copy of", "副本", "备份"].iter().any(|it| path.contains(it))
    }
}

pub fn parts_of(dos_path: &str) -> Vec<&str> {
    dos_path.split(['/', '\\', ':']).filter(|it| !matches!(*it, "" | ".")).collect()
}

/// Two long names that only start alike are not the same.
pub fn is_same_name(a: &str, b: &str) -> bool {
    a.eq_ignore_ascii_case(b)
        || a.eq_ignore_ascii_case(&short_name(b))
        || b.eq_ignore_ascii_case(&short_name(a))
}

pub fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|it| extensions.iter().any(|one| it.eq_ignore_ascii_case(one)))
}

fn list(root: &Path) -> Listing {
    let mut listing = Listing::default();
    let (mut waiting, mut room) = (VecDeque::from([root.to_path_buf()]), MOST_ENTRIES);
    while let Some(folder) = waiting.pop_front() {
        let here = Path::new(".").join(&folder);
        let mut entries: Vec<_> =
            fs::read_dir(&here).into_iter().flatten().flatten().take(room + 1).collect();
        listing.is_cut = entries.len() > room;
        if listing.is_cut {
            break;
        }
        room -= entries.len();
        entries.sort_by_cached_key(|it| it.file_name());
        let is_borlands = ["INCLUDE/CONIO.H", "include/conio.h", "BIN/TC.EXE", "BIN/BC.EXE"]
            .iter()
            .any(|it| here.join(it).exists());
        for entry in entries {
            let (name, path) = (entry.file_name(), folder.join(entry.file_name()));
            let short = short_name(&name.to_string_lossy());
            match entry.file_type() {
                _ if name.to_string_lossy().starts_with('.') => {}
                Ok(kind) if kind.is_file() => {
                    listing.by_short_name.entry(short).or_default().push(listing.files.len());
                    listing.files.push(path);
                }
                _ if is_borlands && BORLANDS_FOLDERS.contains(&&*short) => {}
                Ok(kind) if kind.is_dir() => waiting.push_back(path),
                _ => {}
            }
        }
    }
    listing
}
