//! Works out how to build and run the program in a folder, or that of a Borland project file.
//!
//! A real folder also holds backups, experiments, and often Borland's whole installation. So a
//! source is taken only if the project file names it, or if it defines something that `main` needs.
//!
//! | Module | Job |
//! |---|---|
//! | `folder` | lists the files, and finds one by its DOS path |
//! | `prj` | reads a project file |
//! | `outline` | what a source defines and needs |
//! | `submission`, `archive` | what a student hands in, and zip files |

mod archive;
mod folder;
mod outline;
mod prj;
mod submission;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{anyhow, bail, ensure};

use super::compiler::types::Name;
use super::compiler::{Job, MOST_FILES, SourceName, is_borlands, library_header, read_bytes};
use super::library;
use super::machine::Model;
use super::source::SourceFile;
use crate::language::say;
use crate::text::printable;
pub use folder::Folder;
use folder::{MOST_ENTRIES, has_extension, is_same_name, parts_of};
use outline::Outline;
use prj::Prj;
pub use submission::{Class, Submission};

/// Of all the sources in a folder together.
const MOST_MEBIBYTES: usize = 32;
/// Of a folder's programs, only so many are named.
const MOST_NAMED: usize = 30;
const SOURCES: &[&str] = &["c", "cpp", "cc", "cxx"];

pub struct Project {
    pub job: Job,
    /// The root of drive C.
    pub drive: PathBuf,
    /// The folder in which the program starts.
    pub current: PathBuf,
}

#[derive(Debug, thiserror::Error)]
#[error("{sentence}")]
pub struct SeveralPrograms {
    sentence: String,
    /// For each, what to write after `run`.
    pub programs: Vec<String>,
}

impl Project {
    /// Whether `path` is for [`Project::find`], and not a source.
    pub fn is_at(path: &Path) -> bool {
        path.is_dir() || has_extension(path, &["prj"])
    }

    /// Of a folder, it takes no file from outside, and its drive lies within.
    pub fn find(path: &Path) -> anyhow::Result<Project> {
        let named = (!path.is_dir()).then(|| read_prj(path)).transpose()?;
        let root = named.as_ref().map_or(path.to_path_buf(), |prj| root_of(path, prj));
        let folder = Arc::new(Folder::at(&root));
        let search = Search::new(&folder)?;
        let mut starts: Vec<Start> = match named {
            Some(prj) => {
                // It must be spelled as the files in the folder are.
                let is_it = |it: &&PathBuf| it.canonicalize().ok() == path.canonicalize().ok();
                let files = folder.files().into_iter().flatten();
                let listed = files.filter(|it| has_extension(it, &["prj"])).find(is_it);
                Vec::from_iter(search.start_of_prj(listed.map_or(path, |it| it), &prj))
            }
            None => search.starts_of_prjs(),
        };
        if starts.is_empty() {
            starts = search.starts_of_mains();
        }
        if starts.len() > 1 {
            // Among a term's exercises, the project is the largest.
            starts.sort_by_key(|it| Reverse(search.outlines[it.files[0]].0.used.len()));
            let names = starts.iter().take(MOST_NAMED).map(|start| search.arguments(start));
            let more = (starts.len() > MOST_NAMED).then(|| "...".to_owned());
            let sentence = say::project_several(shown(path), starts.len());
            bail!(SeveralPrograms { sentence, programs: names.chain(more).collect() });
        }
        // The compiler can best say why there is no `main`.
        let start = starts.pop().unwrap_or(Start::of(search.sources.clone()));
        ensure!(!start.files.is_empty(), say::project_no_source(shown(path)));
        let files = search.complete(&start);
        let (drive, current) = search.place(&start, &files);
        let job = Job {
            include_folders: search.header_folders(&files),
            files: files.iter().map(|&it| SourceName { path: it.into(), text: None }).collect(),
            model: start.model,
            defines: start.defines.clone(),
            searched_folders: vec![Arc::clone(&folder)],
            ..Job::default()
        };
        Ok(Project { job, drive, current })
    }
}

/// The files from which the search for a program's others sets out. That with `main` is first.
struct Start<'a> {
    files: Vec<&'a Path>,
    prj: Option<PathBuf>,
    model: Option<Model>,
    defines: Vec<String>,
}

impl<'a> Start<'a> {
    fn of(files: Vec<&'a Path>) -> Start<'a> {
        Start { files, prj: None, model: None, defines: Vec::new() }
    }
}

struct Search<'a> {
    folder: &'a Folder,
    sources: Vec<&'a Path>,
    /// Of the sources and what they include, each with the files that it includes.
    outlines: HashMap<&'a Path, (Outline, Vec<&'a Path>)>,
    /// The sources without a `main` that define a name.
    providers: HashMap<Name, Vec<&'a Path>>,
    /// The sources that have the same text as an earlier one, and Borland's examples.
    copies: HashSet<&'a Path>,
}

impl<'a> Search<'a> {
    fn new(folder: &'a Folder) -> anyhow::Result<Search<'a>> {
        let too_large =
            || anyhow!(say::project_too_large(shown(&folder.root), MOST_ENTRIES, MOST_MEBIBYTES));
        let files = folder.files().ok_or_else(too_large)?.iter().map(|it| &**it);
        let mut sources: Vec<&Path> = files.filter(|it| has_extension(it, SOURCES)).collect();
        sources.sort_by_key(|it| folder.is_backup(it));
        let (mut outlines, mut copies) = (HashMap::new(), HashSet::new());
        let (mut texts, mut room) = (HashSet::new(), MOST_MEBIBYTES << 20);
        let mut waiting: Vec<&Path> = sources.iter().rev().copied().collect();
        while let Some(file) = waiting.pop() {
            if outlines.contains_key(file) {
                continue;
            }
            let bytes = read_bytes(file).unwrap_or_default();
            room = room.checked_sub(bytes.len()).ok_or_else(too_large)?;
            let text = SourceFile::from_bytes(file, &bytes, None).text;
            let outline = Outline::of(&text);
            let paths = outline.includes.iter().map(|it| parts_of(it));
            let own = paths.filter(|it| it.last().and_then(|it| library_header(it)).is_none());
            let included: Vec<&Path> = own.filter_map(|it| folder.find(&it, file)).collect();
            waiting.extend(&included);
            outlines.insert(file, (outline, included));
            if is_borlands(&text) || !texts.insert(text) {
                copies.insert(file);
            }
        }
        let mut search = Search { folder, sources, outlines, providers: HashMap::new(), copies };
        for &file in &search.sources {
            let outline = &search.outlines[file].0;
            for name in outline.offers().filter(|_| !outline.functions.contains("main")) {
                search.providers.entry(name.clone()).or_default().push(file);
            }
        }
        Ok(search)
    }

    fn has_main(&self, file: &Path) -> bool {
        self.outlines[file].0.functions.contains("main")
    }

    fn start_of_prj(&self, path: &Path, prj: &Prj) -> Option<Start<'a>> {
        let found = prj.items.iter().filter_map(|it| self.folder.find(&parts_of(it), path));
        let mut files: Vec<&Path> = found.filter(|it| has_extension(it, SOURCES)).collect();
        files.sort_by_key(|it| !self.has_main(it));
        let has_main = self.has_main(files.first()?);
        let (model, defines) = (prj.model, prj.defines.clone());
        has_main.then(|| Start { files, prj: Some(path.into()), model, defines })
    }

    /// Of the project files with the same `main`, that with the most sources counts.
    fn starts_of_prjs(&self) -> Vec<Start<'a>> {
        let files = self.folder.files().into_iter().flatten();
        let prjs = files.filter(|it| has_extension(it, &["prj"]) && !self.folder.is_backup(it));
        let mut starts: Vec<Start> =
            prjs.filter_map(|it| self.start_of_prj(it, &read_prj(it).ok()?)).collect();
        starts.sort_by_key(|it| (it.files[0], Reverse(it.files.len())));
        starts.dedup_by_key(|it| it.files[0]);
        starts
    }

    fn starts_of_mains(&self) -> Vec<Start<'a>> {
        let included: HashSet<&Path> = (self.outlines.iter())
            .flat_map(|(file, it)| it.1.iter().copied().filter(move |other| other != file))
            .collect();
        let mut mains = self.sources.clone();
        mains.retain(|it| self.has_main(it));
        // Each of these counts against a file only if another remains.
        let doubts: [&dyn Fn(&Path) -> bool; 3] =
            [&|it| self.copies.contains(it), &|it| self.folder.is_backup(it), &|it| {
                included.contains(it)
            }];
        for is_doubtful in doubts {
            if !mains.iter().all(|it| is_doubtful(it)) {
                mains.retain(|it| !is_doubtful(it));
            }
        }
        mains.into_iter().map(|it| Start::of(vec![it])).collect()
    }

    /// The files, and all that they include.
    fn with_included(&self, files: &[&'a Path]) -> Vec<&'a Path> {
        let mut seen = HashSet::new();
        let mut all: Vec<&Path> = files.iter().copied().filter(|&it| seen.insert(it)).collect();
        let mut next = 0;
        while let Some(&file) = all.get(next) {
            all.extend(self.outlines[file].1.iter().filter(|&&it| seen.insert(it)));
            next += 1;
        }
        all
    }

    /// Adds sources as a linker takes modules from a library, until nothing more is missing.
    fn complete(&self, start: &Start<'a>) -> Vec<&'a Path> {
        let mut files = start.files.clone();
        loop {
            let mut taken: HashSet<&Path> = self.with_included(&files).into_iter().collect();
            let outlines: Vec<&Outline> = taken.iter().map(|it| &self.outlines[it].0).collect();
            let all = |part: fn(&Outline) -> &BTreeSet<Name>| -> BTreeSet<&Name> {
                outlines.iter().flat_map(|it| part(it)).collect()
            };
            let (mut functions, mut variables) = (all(|it| &it.functions), all(|it| &it.variables));
            let (declared, classes) = (all(|it| &it.declared), all(|it| &it.classes));
            let count = files.len();
            for &name in (&all(|it| &it.used) & &declared).union(&classes) {
                let is_there = functions.contains(name)
                    || variables.contains(name)
                    || library::native(name).is_some()
                    // Which members a class lacks is only a guess, and a project file knows better.
                    || classes.contains(name) && start.prj.is_some();
                let Some(providers) = self.providers.get(name).filter(|_| !is_there) else {
                    continue;
                };
                // A second version of a file defines the same functions as the first.
                let is_new = |file: &&&Path| {
                    let mut theirs = self.outlines[**file].0.functions.iter();
                    let is_version =
                        classes.contains(name) && theirs.any(|it| functions.contains(it));
                    !taken.contains(**file) && !is_version
                };
                let rank = |file: &&&Path| {
                    let theirs = &self.outlines[**file].0;
                    let clashes = theirs.functions.iter().any(|it| functions.contains(it));
                    let wanted = theirs.offers().filter(|it| declared.contains(it)).count();
                    (clashes, self.folder.distance(files[0], file), Reverse(wanted))
                };
                if let Some(&file) = providers.iter().filter(is_new).min_by_key(rank) {
                    files.push(file);
                    for file in self.with_included(&[file]) {
                        taken.insert(file);
                        functions.extend(&self.outlines[file].0.functions);
                        variables.extend(&self.outlines[file].0.variables);
                    }
                }
            }
            if files.len() == count || files.len() > MOST_FILES {
                return files;
            }
        }
    }

    /// A header in one of these may have the name of one of the library's.
    fn header_folders(&self, files: &[&'a Path]) -> Vec<PathBuf> {
        let mut seen = HashSet::new();
        let headers = self.with_included(files).into_iter().skip(files.len());
        headers.filter_map(Path::parent).filter(|&it| seen.insert(it)).map(Into::into).collect()
    }

    /// Drive C and the current folder: those from which most of the program's strings lead to a file.
    fn place(&self, start: &Start, files: &[&'a Path]) -> (PathBuf, PathBuf) {
        let root = &*self.folder.root;
        let first = start.prj.as_deref().filter(|it| it.starts_with(root)).unwrap_or(files[0]);
        let usual = first.ancestors().skip(1).chain(files[0].ancestors().skip(1));
        let usual: Vec<&Path> = usual.filter(|it| it.starts_with(root)).collect();
        let all = self.with_included(files);
        let strings: BTreeSet<&Name> =
            all.iter().flat_map(|it| &self.outlines[it].0.strings).collect();
        let (mut drives, mut currents) = (BTreeMap::new(), BTreeMap::new());
        for name in strings.iter().map(|it| it.trim_matches('"')) {
            let has_letter = name.get(1..2) == Some(":");
            let parts = parts_of(if has_letter { &name[2..] } else { name });
            let steps_up = parts.iter().take_while(|it| **it == "..").count();
            let parts = &parts[steps_up..];
            let whole = self.folder.namesakes(parts).into_iter().filter(|it| it.1 == parts.len());
            for base in whole.filter_map(|(file, _)| file.ancestors().nth(parts.len())) {
                let leads_there = |it: &&Path| it.ancestors().nth(steps_up) == Some(base);
                let (votes, choice) = match steps_up {
                    0 if has_letter || name.starts_with(['\\', '/']) => (&mut drives, Some(base)),
                    0 => (&mut currents, Some(base)),
                    _ => (&mut currents, usual.iter().copied().find(leads_there)),
                };
                choice.into_iter().for_each(|it| *votes.entry(it).or_insert(0) += 1);
            }
        }
        let others = currents.keys().copied();
        let current =
            usual.iter().copied().chain(others).min_by_key(|it| Reverse(currents.get(it)));
        let current = current.unwrap_or(root);
        let around = drives.iter().filter(|it| current.starts_with(it.0));
        let drive = around.min_by_key(|it| Reverse(it.1)).map_or(root, |it| it.0);
        (Path::new(".").join(drive), current.into())
    }

    /// What to write after `run` for this program.
    fn arguments(&self, start: &Start<'a>) -> String {
        let files = start.prj.as_deref().map_or_else(|| self.complete(start), |it| vec![it]);
        let quoted = |it: String| if it.contains(' ') { format!("\"{it}\"") } else { it };
        files.into_iter().map(shown).map(quoted).collect::<Vec<_>>().join(" ")
    }
}

fn read_prj(path: &Path) -> anyhow::Result<Prj> {
    let bytes = read_bytes(path).map_err(|it| anyhow!(say::source_unusable(shown(path), it)))?;
    Ok(Prj::read(&bytes))
}

/// The project file's folder, or one further up if its sources are named from there.
fn root_of(path: &Path, prj: &Prj) -> PathBuf {
    let folder = path.parent().unwrap_or(path);
    let real = Path::new(".").join(folder).canonicalize().unwrap_or_default();
    let name = real.file_name().unwrap_or_default().to_string_lossy();
    let steps_up = |item: &String| match &parts_of(item)[..] {
        _ if !has_extension(Path::new(item), SOURCES) => 0,
        [first, _] if is_same_name(first, &name) => 1,
        parts => parts.iter().take_while(|it| **it == "..").count(),
    };
    let steps = prj.items.iter().map(steps_up).max().unwrap_or(0);
    match folder.ancestors().nth(steps) {
        Some(root) if folder.iter().all(|it| it != "." && it != "..") => root.into(),
        _ => real.ancestors().nth(steps).unwrap_or(&real).into(),
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
