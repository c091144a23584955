//! Finds the file that an `#include` names, as DOS would have, and reads it.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::directive::spelling;
use super::{Preprocessor, fail};
use crate::language::say;
use crate::turbo_c::compiler::token::{Token, TokenKind};
use crate::turbo_c::compiler::types::Name;
use crate::turbo_c::compiler::{Result, SourceName, lexer, nearest_name};
use crate::turbo_c::library;
use crate::turbo_c::source::{FileId, Place, SourceFile};

const MIB: usize = 1 << 20;
const LARGEST_FILE: usize = 4 * MIB;
/// Of all the files of a program together.
const MOST_TEXT: usize = 16 * MIB;
pub const MOST_FILES: usize = 1000;
const DEEPEST_INCLUDE: usize = 64;
const LONGEST_PATH: usize = 260;
/// A look into a folder takes about as long as this many tokens.
const EFFORT_OF_SEARCH: usize = 500;

/// The headers by which a program for something else is known.
const FOREIGN_HEADERS: [(&str, &str); 3] = [
    ("EasyX", "easyx.h"),
    ("EGE", "ege.h"),
    ("Windows", "windows.h windowsx.h winsock.h winsock2.h mmsystem.h tchar.h stdafx.h afxwin.h"),
];
const MODERN_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath \
    complex cstddef cstdint cstdio cstdlib cstring ctime deque exception fstream functional iomanip \
    iostream iterator limits list map memory new numeric queue random set sstream stack stdc++.h \
    stdexcept string thread typeinfo unordered_map unordered_set utility vector";

impl Preprocessor<'_> {
    pub(super) fn include(&mut self, line: &[Token], place: Place) -> Result<()> {
        let place = line.first().map_or(place, |it| it.place);
        let written = match line.first() {
            Some(name) if name.kind == TokenKind::String => name.text.to_string(),
            Some(stray) if stray.kind == TokenKind::Stray => {
                return fail(place, lexer::complaint(stray));
            }
            _ => spelling(&self.expand_all(line, place)?),
        };
        if self.open_files.len() > DEEPEST_INCLUDE {
            return fail(place, say::c_includes_too_deep(DEEPEST_INCLUDE));
        }
        let key = (self.file().id, written);
        let file = match self.found.get(&key) {
            Some(&file) => file,
            None => self.find(&key.1, place)?,
        };
        self.found.insert(key, file);
        // A file that includes itself must still be compiled.
        let is_open = self.open_files.iter().any(|it| it.id == file);
        self.sources.files[usize::from(file.0)].is_included |= !is_open;
        self.open(file)
    }

    /// `written` has its quotation marks or its angle brackets.
    fn find(&mut self, written: &str, place: Place) -> Result<FileId> {
        let between = |open, close| written.strip_prefix(open)?.strip_suffix(close);
        let name = between('"', '"').or(between('<', '>')).unwrap_or_default().trim();
        let parts: Vec<&str> = name.split(['/', '\\', ':']).filter(|it| !it.is_empty()).collect();
        let Some(&last) = parts.last().filter(|_| name.len() <= LONGEST_PATH) else {
            return fail(place, say::c_bad_include());
        };
        self.effort += EFFORT_OF_SEARCH * parts.len();
        // The folders of the author's disk are not here, so ever shorter ends of the path are tried.
        let ends = || (0..parts.len()).map(|start| &parts[start..]);
        let ours = ends().find_map(|end| library_header(&end.join("/")));
        let includer = self.file().id;
        let includer = self.sources.file(includer);
        if ours.is_none() || written.starts_with('"') && !includer.is_library {
            let folders =
                || includer.path.parent().into_iter().chain(self.folders.iter().map(|it| &**it));
            let in_folders =
                ends().flat_map(|end| folders().filter_map(move |it| find_on_disk(it, end)));
            // Some other compiler's stdio.h or windows.h may lie around.
            let is_known = ours.is_some() || written.starts_with('<') && is_foreign(last);
            let searched = self.job.searched_folders.iter().filter(|_| !is_known);
            let elsewhere = searched.filter_map(|it| it.find(&parts, &includer.path));
            let path = in_folders.chain(elsewhere.map(Into::into)).find(|it| self.may_read(it));
            if let Some(path) = path {
                let file = self.read(&path, Some(place))?;
                if ours.is_none() || !is_borlands(&self.sources.file(file).text) {
                    return Ok(file);
                }
            }
        }
        match ours {
            Some((name, text)) => Ok(self.library_file(name, text)),
            None => fail(place, why_missing(name, &last.to_ascii_lowercase())),
        }
    }

    pub(super) fn main_file(&mut self, name: &SourceName) -> Result<FileId> {
        let beside = name.path.parent().map(Path::to_path_buf);
        self.folders = beside.into_iter().chain(self.job.include_folders.clone()).collect();
        match &name.text {
            Some(text) if text.len() > LARGEST_FILE => {
                let cause = say::c_file_too_large(LARGEST_FILE / MIB);
                fail(None, say::source_unusable(name.path.display(), cause))
            }
            Some(text) => Ok(self.add(SourceFile::from_text(&name.path, text))),
            None if self.may_read(&name.path) => self.read(&name.path, None),
            None => fail(None, say::source_unusable(name.path.display(), say::source_not_found())),
        }
    }

    fn may_read(&self, path: &Path) -> bool {
        self.job.confined_to.as_ref().is_none_or(|folder| {
            let real = (path.canonicalize(), Path::new(".").join(folder).canonicalize());
            matches!(real, (Ok(path), Ok(folder)) if path.starts_with(&folder))
        })
    }

    pub(super) fn our_header(&mut self, name: &str) -> Option<FileId> {
        library_header(name).map(|(name, text)| self.library_file(name, text))
    }

    pub(super) fn library_file(&mut self, name: &str, text: &str) -> FileId {
        let known = self.known(|it| it.is_library && it.path.as_os_str() == name);
        known.unwrap_or_else(|| {
            self.add(SourceFile { is_library: true, ..SourceFile::from_text(name, text) })
        })
    }

    fn known(&self, is_it: impl Fn(&SourceFile) -> bool) -> Option<FileId> {
        self.sources.files.iter().position(is_it).map(|index| FileId(index as u16))
    }

    fn add(&mut self, file: SourceFile) -> FileId {
        self.sources.files.push(file);
        FileId((self.sources.files.len() - 1) as u16)
    }

    /// A file is read once, however many include it.
    fn read(&mut self, path: &Path, place: Option<Place>) -> Result<FileId> {
        let identity = path.canonicalize().ok();
        if let Some(file) = self.known(|it| identity.is_some() && it.identity == identity) {
            return Ok(file);
        }
        let refuse = |cause: &str| fail(place, say::source_unusable(path.display(), cause));
        let file = match read_bytes(path) {
            Ok(bytes) => SourceFile::from_bytes(path, &bytes, self.job.encoding),
            Err(cause) => return refuse(&cause),
        };
        let files = &self.sources.files;
        if file.text.contains('\0') {
            refuse(say::source_binary())
        } else if files.len() >= MOST_FILES
            || files.iter().chain([&file]).map(|it| it.text.len()).sum::<usize>() > MOST_TEXT
        {
            refuse(&say::c_too_many_files(MOST_FILES, MOST_TEXT / MIB))
        } else {
            Ok(self.add(SourceFile { identity, ..file }))
        }
    }
}

/// Only a plain file is opened: a pipe or a device might never end.
pub fn read_bytes(path: &Path) -> std::result::Result<Vec<u8>, String> {
    let explain = |error: std::io::Error| match error.kind() {
        ErrorKind::NotFound => say::source_not_found().to_owned(),
        _ => error.to_string(),
    };
    let metadata = fs::metadata(path).map_err(explain)?;
    if !metadata.is_file() {
        return Err(say::source_not_a_file().into());
    } else if metadata.len() > LARGEST_FILE as u64 {
        return Err(say::c_file_too_large(LARGEST_FILE / MIB));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|it| it.take(metadata.len()).read_to_end(&mut bytes))
        .map_err(explain)?;
    Ok(bytes)
}

/// A name as DOS kept it: in one case, with eight characters before the dot and three after it.
fn dos_name(name: &str) -> String {
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    format!("{:.8}.{:.3}", stem.trim_end(), extension).to_lowercase()
}

pub fn library_header(path: &str) -> Option<(&'static str, &'static str)> {
    let parts = |path: &str| path.split('/').map(dos_name).collect::<Vec<_>>();
    let wanted = parts(path);
    library::HEADERS.iter().copied().find(|(name, _)| parts(name) == wanted)
}

fn find_on_disk(folder: &Path, parts: &[&str]) -> Option<PathBuf> {
    let path = parts.iter().try_fold(folder.to_path_buf(), |path, part| entry(&path, part))?;
    path.is_file().then_some(path)
}

/// The very name goes first, then one in another case, then one of which the other is the short
/// form. Two long names that only start alike are not the same.
fn entry(folder: &Path, name: &str) -> Option<PathBuf> {
    if folder.join(name).exists() {
        return Some(folder.join(name));
    }
    let entries = fs::read_dir(Path::new(".").join(folder)).ok()?;
    let mut names: Vec<String> =
        entries.filter_map(|it| it.ok()?.file_name().into_string().ok()).collect();
    names.sort();
    let is_short_for =
        |short: &str, long: &str| short.eq_ignore_ascii_case(dos_name(long).trim_end_matches('.'));
    let same = names.iter().find(|it| it.eq_ignore_ascii_case(name));
    let short = || names.iter().find(|it| is_short_for(it, name) || is_short_for(name, it));
    same.or_else(short).map(|it| folder.join(it))
}

/// Borland's headers all name their maker at the top.
pub fn is_borlands(text: &str) -> bool {
    text.lines().take(20).any(|line| line.contains("Borland International"))
}

fn is_foreign(name: &str) -> bool {
    let lists = FOREIGN_HEADERS.iter().map(|it| it.1).chain([MODERN_HEADERS]);
    lists.flat_map(str::split_whitespace).any(|it| it.eq_ignore_ascii_case(name))
}

fn why_missing(written: &str, name: &str) -> String {
    let is_among = |list: &str| list.split(' ').any(|it| it == name);
    let stem = |name: &str| Name::from(name.trim_end_matches(".h"));
    let ours: Vec<Name> = library::HEADERS.iter().map(|it| stem(it.0)).collect();
    if let Some((system, _)) = FOREIGN_HEADERS.iter().find(|it| is_among(it.1)) {
        say::c_foreign_header(written, system)
    } else if is_among(MODERN_HEADERS) {
        say::c_modern_header(written)
    } else if library::is_borlands_header(&dos_name(name)) {
        say::c_lacking_header(written)
    } else if let Some(near) = nearest_name(&stem(name), ours.iter()) {
        say::c_no_header_but_near(written, near)
    } else {
        say::c_no_header(written)
    }
}
