//! What a student hands in: a source file, a folder or a zip file.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tempfile::TempDir;

use super::archive::{Names, unpack};
use super::folder::has_extension;
use super::{Folder, Project, SOURCES, SeveralPrograms};
use crate::language::say;
use crate::text::printable;
use crate::turbo_c::compiler::{Compiled, Job, Refused, SourceName, compile};
use crate::turbo_c::source::{Diagnostic, Sources};

/// What an unpacked zip file from a Mac has beside its real contents.
const MACS_FOLDER: &str = "__MACOSX";

#[derive(Clone, Debug)]
pub struct Submission {
    pub name: String,
    path: PathBuf,
    /// It is one of a class, and so may read nothing but itself.
    is_confined: bool,
}

/// What lies directly in a class's folder, in the order of the names.
pub struct Class {
    pub submissions: Vec<Submission>,
    /// The names of links, and of files of other kinds.
    pub passed_over: Vec<String>,
}

impl Class {
    pub fn at(folder: &Path) -> anyhow::Result<Class> {
        let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let mut entries = entries.with_context(|| say::cannot_read(folder.display()))?;
        entries.retain(|it| !is_hidden(&it.file_name()));
        let bytes = |entry: &fs::DirEntry| entry.file_name().into_encoded_bytes();
        let names = Names::among(&entries.iter().map(bytes).collect::<Vec<_>>());
        let mut class = Class { submissions: Vec::new(), passed_over: Vec::new() };
        for entry in entries {
            let (name, path) = (printable(&names.text(&bytes(&entry))), entry.path());
            let is_known = has_extension(&path, SOURCES) || has_extension(&path, &["zip"]);
            match entry.file_type() {
                Ok(kind) if kind.is_dir() || kind.is_file() && is_known => {
                    class.submissions.push(Submission { name, path, is_confined: true });
                }
                _ => class.passed_over.push(name),
            }
        }
        ensure!(!class.submissions.is_empty(), say::mark_no_submission(folder.display()));
        class.submissions.sort_by(|a, b| (&a.name, &a.path).cmp(&(&b.name, &b.path)));
        class.passed_over.sort();
        Ok(class)
    }
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == MACS_FOLDER
}

/// A submission that has been compiled. Its messages call it by its name.
pub struct Built {
    pub compiled: Compiled,
    /// The root of its drive and the folder in which it starts. A lone source has neither.
    pub folders: Option<(PathBuf, PathBuf)>,
    /// They last as long as the program may read them.
    _unpacked: Vec<TempDir>,
}

impl Submission {
    /// One that the user has named.
    pub fn at(path: &Path) -> anyhow::Result<Submission> {
        fs::metadata(path).with_context(|| say::cannot_read(path.display()))?;
        let name = printable(&path.to_string_lossy());
        Ok(Submission { name, path: path.into(), is_confined: false })
    }

    /// `adjust` has the last word on what is compiled.
    pub fn build(&self, adjust: &dyn Fn(&mut Job)) -> Result<Built, Box<Refused>> {
        let (mut root, mut unpacked) = (self.path.components().collect(), Vec::new());
        let found = self.find(&mut root, &mut unpacked);
        let (mut job, folders) = found.map_err(|error| {
            let sentence = match error.downcast_ref::<SeveralPrograms>() {
                Some(several) => say::mark_several_programs(several.programs.join("; ")),
                None => format!("{error:#}"),
            };
            let error = Diagnostic::error(None, sentence.replace(&super::shown(&root), &self.name));
            Refused { sources: Sources::default(), error }
        })?;
        job.confined_to = self.is_confined.then(|| root.clone());
        adjust(&mut job);
        let mut result = compile(&job);
        let sources = match &mut result {
            Ok(compiled) => &mut compiled.program.sources,
            Err(refused) => {
                let sentence = &mut refused.error.sentence;
                *sentence = sentence.replace(&*root.to_string_lossy(), &self.name);
                &mut refused.sources
            }
        };
        for file in sources.files.iter_mut().filter(|it| !it.is_library) {
            if let Ok(within) = file.path.strip_prefix(&root) {
                file.path = Path::new(&self.name).iter().chain(within).collect();
            }
        }
        result.map(|compiled| Built { compiled, folders, _unpacked: unpacked })
    }

    /// Moves `root` on to where the sources are, if they must be unpacked first.
    fn find(
        &self,
        root: &mut PathBuf,
        unpacked: &mut Vec<TempDir>,
    ) -> anyhow::Result<(Job, Option<(PathBuf, PathBuf)>)> {
        if !Project::is_at(root) && !has_extension(root, &["zip"]) {
            let files = vec![SourceName { path: root.clone(), text: None }];
            return Ok((Job { files, ..Job::default() }, None));
        }
        // A course's web site may put each student's zip file into a folder, or into another one.
        while let Some(archive) = only_archive(root).filter(|_| unpacked.len() < 2) {
            let folder = unpack(&archive).with_context(|| say::mark_cannot_unpack(&self.name))?;
            *root = folder.path().into();
            unpacked.push(folder);
        }
        let Project { job, drive, current } = Project::find(root)?;
        Ok((job, Some((drive, current))))
    }
}

/// `path` if it is a zip file, or the one zip file of a folder that has no source.
fn only_archive(path: &Path) -> Option<PathBuf> {
    if !path.is_dir() {
        return has_extension(path, &["zip"]).then(|| path.into());
    }
    let folder = Folder::at(path);
    let files = folder.files().filter(|all| !all.iter().any(|it| has_extension(it, SOURCES)))?;
    let mut archives = files.iter().filter(|it| has_extension(it, &["zip"]));
    archives.next().filter(|_| archives.next().is_none()).cloned()
}
