//! Keeps games from being lost: the autosave, `--record`, the history and the learned book.
//!
//! No failure here stops a game. Each gives one warning, and a game leaves its autosave only
//! once the history has it.

use std::collections::{HashSet, VecDeque};
use std::io;
use std::path::{Path, PathBuf};

use super::{Code, Hosted};
use crate::game::{Engine, Setup};
use crate::history::{History, HistoryError};
use crate::record::{self, Hints, Record};
use crate::store::{Folder, LearnedBookFile, Slot, write_atomically};

/// Stores whatever happens in a session.
pub(crate) struct Keeper {
    folder: Folder,
    record_file: Option<PathBuf>,
    slot: Option<Slot>,
    /// What the present game is, or was, hosted under.
    hosted: Option<Hosted>,
    /// The history has the present game as it stands.
    is_logged: bool,
    warned_of: HashSet<Store>,
    warnings: VecDeque<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Store {
    Autosave,
    RecordFile,
    History,
    Book,
}

impl Keeper {
    /// `record_file` is kept up to date with the game, as SGF.
    pub fn new(folder: Folder, record_file: Option<PathBuf>) -> Keeper {
        Keeper {
            folder,
            record_file,
            slot: None,
            hosted: None,
            is_logged: false,
            warned_of: HashSet::new(),
            warnings: VecDeque::new(),
        }
    }

    /// Takes over the newest unfinished game that no running copy is playing and that is
    /// `wanted`, which also sees the code under which the game was hosted.
    pub fn resume(&mut self, wanted: impl Fn(&Record, Option<Code>) -> bool) -> Option<Record> {
        for slot in Slot::take_left_behind(&self.folder) {
            let Some((slot, record)) = self.read(slot) else { continue };
            let hosted: Option<Hosted> = slot.hosted().and_then(|hosted| hosted.parse().ok());
            if record.outcome().is_none() && wanted(&record, hosted.as_ref().map(|it| it.code)) {
                (self.slot, self.hosted) = (Some(slot), hosted);
                return Some(record);
            }
        }
        None
    }

    /// Moves the games that earlier runs left unfinished to the history.
    pub fn shelve_left_behind(&mut self) {
        for slot in Slot::take_left_behind(&self.folder) {
            let Some((slot, record)) = self.read(slot) else { continue };
            // The game stays where it is, so the warning can wait until one that is played needs it.
            if !is_blank(&record) && self.try_to_log(&record).is_err() {
                return;
            }
            // At worst it is logged again, which changes nothing.
            let _ = slot.clear();
        }
    }

    /// Makes a game of its own of an opened `record` if play has gone on since it was saved.
    /// Under its old id it would take the place of those later moves.
    pub fn fork_if_outdated(&self, mut record: Record) -> Record {
        let Some(id) = record.id.filter(|_| record.outcome().is_none()) else { return record };
        let mut autosaves = Slot::games(&self.folder).filter_map(|path| read_autosave(&path).ok());
        let logged = || History::open(&self.folder.history()).ok()?.played(id).ok()?;
        let latest = autosaves.find(|game| game.id == Some(id)).or_else(logged);
        if latest.is_some_and(|it| it.outcome().is_some() || !record.moves.starts_with(&it.moves)) {
            record.id = None;
        }
        record
    }

    fn read(&mut self, slot: Slot) -> Option<(Slot, Record)> {
        match read_autosave(slot.path()) {
            Ok(record) => Some((slot, record)),
            Err(error) => {
                let path = slot.path().to_owned();
                let path = slot.set_aside().unwrap_or(path);
                let warning = format!("Cannot resume the game kept in {}: {error}", path.display());
                self.warnings.push_back(warning);
                None
            }
        }
    }

    pub(super) fn hosted(&self) -> Option<&Hosted> {
        self.hosted.as_ref()
    }

    pub(super) fn set_hosted(&mut self, hosted: Hosted) {
        self.hosted = Some(hosted);
    }

    pub(super) fn autosave(&mut self, record: &Record) {
        self.is_logged = false;
        if self.slot.is_none() && self.hosted.is_none() && is_blank(record) {
            return;
        }
        match self.write_slot(record) {
            Ok(()) => _ = self.warned_of.remove(&Store::Autosave),
            Err(error) => {
                let folder = self.folder.path().display();
                let warning = format!(
                    "Cannot autosave in {folder}: {error}. The game goes on; save it elsewhere."
                );
                self.warn(Store::Autosave, warning);
            }
        }
    }

    fn write_slot(&mut self, record: &Record) -> io::Result<()> {
        let slot = self.slot.take().map_or_else(|| Slot::take_empty(&self.folder), Ok)?;
        let hosted = self.hosted.as_ref().map(Hosted::to_string);
        self.slot.insert(slot).save(&record.to_sgf(), hosted.as_deref())
    }

    /// A game in which nothing has happened yet does not wipe the one before from the file.
    pub(super) fn open_record_file(&mut self, record: &Record) {
        if !(is_blank(record) && self.record_file.as_deref().is_some_and(Path::exists)) {
            self.write_record_file(record);
        }
    }

    pub(super) fn write_record_file(&mut self, record: &Record) {
        let Some(path) = &self.record_file else { return };
        match save(record, path) {
            Ok(()) => _ = self.warned_of.remove(&Store::RecordFile),
            Err(error) => {
                let warning = format!("Cannot record the game in {}: {error}", path.display());
                self.warn(Store::RecordFile, warning);
            }
        }
    }

    /// Moves the present game to the history. Failing that, it stays in the autosave, and a
    /// later run tries again.
    pub(super) fn log(&mut self, record: &Record) {
        if self.put_in_history(record) {
            self.discard();
            self.is_logged = true;
        } else {
            // The history's warning stands for both.
            let _ = self.write_slot(record);
        }
    }

    /// Lets go of the present game, logging it if need be, before another starts.
    pub(super) fn shelve(&mut self, record: &Record) {
        if is_blank(record) {
            self.discard();
        } else if !self.is_logged {
            self.log(record);
        }
        (self.slot, self.hosted, self.is_logged) = (None, None, false);
    }

    /// Removes the autosave of a game that needs none.
    pub(super) fn discard(&mut self) {
        let _ = self.slot.take().map(Slot::clear);
    }

    /// Logs `record` as a game of its own, which nothing that happens later replaces.
    pub(super) fn keep_copy(&mut self, record: &Record) {
        self.put_in_history(&Record { id: None, ..record.clone() });
    }

    fn put_in_history(&mut self, record: &Record) -> bool {
        let logged = self.try_to_log(record);
        if let Err(error) = &logged {
            self.warn(Store::History, format!("Cannot log the game: {error}"));
        }
        logged.is_ok()
    }

    fn try_to_log(&self, record: &Record) -> Result<(), HistoryError> {
        History::open(&self.folder.history())?.log(record)
    }

    pub(super) fn learned<G: Engine>(&mut self) -> G::LearnedBook {
        let mut learned = G::LearnedBook::default();
        if let Err(error) = LearnedBookFile(&self.folder).teach::<G>(&mut learned) {
            self.warn(Store::Book, format!("Cannot read the learned book: {error:#}"));
        }
        learned
    }

    pub(super) fn learn(&mut self, lesson: Option<String>) {
        // A full disk has been reported by the history just now.
        if let Some(Err(error)) = lesson.map(|lesson| LearnedBookFile(&self.folder).add(&lesson))
            && self.is_logged
        {
            self.warn(Store::Book, format!("Cannot add to the learned book: {error:#}"));
        }
    }

    fn warn(&mut self, store: Store, warning: String) {
        // While the autosave fails, the rest of the data folder fails for the same reason.
        let is_old_news = store != Store::RecordFile && self.warned_of.contains(&Store::Autosave);
        if !is_old_news && self.warned_of.insert(store) {
            self.warnings.push_back(warning);
        }
    }

    pub(super) fn has_warnings(&self) -> bool {
        !self.warnings.is_empty()
    }

    pub(super) fn next_warning(&mut self) -> Option<String> {
        self.warnings.pop_front()
    }
}

fn read_autosave(path: &Path) -> anyhow::Result<Record> {
    let first = record::read_file(path, &Hints::default())?.into_iter().next();
    Ok(first.ok_or(record::FileError::Empty)??)
}

pub(super) fn save(record: &Record, path: &Path) -> io::Result<()> {
    write_atomically(path, record.to_sgf().as_bytes())
}

/// Whether nothing has happened in a game that would be worth keeping.
fn is_blank(record: &Record) -> bool {
    let is_usual = record.start == Setup::usual(record.variant(), record.start.turn);
    is_usual && record.moves.is_empty() && record.ending.is_none()
}
