//! The one owner of a game's identity: whether the game on the board is only looked at or played,
//! whether it is ranked, and when it goes to the autosave and to the history. It also owns the
//! game's document, and one other that is open to be studied.
//!
//! No failure here stops a game. Each gives one warning, and a game leaves its autosave only once
//! the history has it. What a logged game may replace is the rule of [`History::log`].

use std::collections::{HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::mem::{Discriminant, discriminant};

use super::computer::LearnedBook;
use super::drafts::{Kept, file_note, file_of};
use super::event::Warning;
use super::logger::Logger;
use super::network::address::{Code, Hosted};
use super::record_file::RecordFile;
use super::seating;
use super::session::Subject;
use crate::full_game::document::{Document, Origin};
use crate::games::{AnyPosition, Side};
use crate::storage::data_folder::{Folder, LearnedBookFile, Notes, Slot, SlotError};
use crate::storage::history::History;
use crate::storage::record::{GameId, Record};

/// Stores whatever happens in a session.
pub(crate) struct Keeper {
    folder: Folder,
    record_file: Option<RecordFile>,
    logger: Logger,
    slot: Option<Slot>,
    game: Kept,
    other: Option<Kept>,
    /// The present game as it was opened, for as long as nobody has left its line.
    viewed: Option<Viewed>,
    /// What the present game is, or was, hosted under.
    hosted: Option<Hosted>,
    warned_of: HashSet<Discriminant<Warning>>,
    is_autosave_failing: bool,
    warnings: VecDeque<Warning>,
}

struct Viewed {
    record: Record,
    /// The game as its file had it, if it was not played in this program. Its names are then those
    /// of strangers.
    foreign: Option<Record>,
}

impl Keeper {
    /// `record_file` is kept up to date with the game, as SGF.
    pub fn new(folder: Folder, record_file: Option<RecordFile>) -> Keeper {
        folder.clear_drafts();
        Keeper {
            logger: Logger::new(folder.history()),
            folder,
            record_file,
            slot: None,
            game: Kept::default(),
            other: None,
            viewed: None,
            hosted: None,
            warned_of: HashSet::new(),
            is_autosave_failing: false,
            warnings: VecDeque::new(),
        }
    }

    /// Takes over the newest unfinished game that no running copy is playing and that is
    /// `wanted`, which also sees the code under which the game was hosted. Finished games that
    /// an earlier run could not log go to the history now.
    pub fn resume(&mut self, wanted: impl Fn(&Record, Option<Code>) -> bool) -> Option<Record> {
        let mut resumed: Option<Record> = None;
        for (slot, record) in self.left_behind() {
            let Notes { is_viewed, hosted, .. } = slot.notes();
            let hosted: Option<Hosted> = hosted.and_then(|hosted| hosted.parse().ok());
            if record.outcome().is_some() {
                self.logger.log_left_behind(record, slot);
            } else if resumed.is_none() && wanted(&record, hosted.as_ref().map(|it| it.code)) {
                let mut document = Document::recovered(record.clone(), file_of(&slot));
                let foreign = document.foreign_game().cloned();
                // Without its file's game we cannot tell how much of it strangers played.
                if foreign.is_none() && record.is_unranked && !is_viewed {
                    document = Document::recovered(record.clone(), None);
                } else if is_viewed && document.is_unsaved() && foreign.is_none() {
                    document = Document::new(record.clone(), Origin::Nowhere);
                }
                self.viewed = is_viewed.then(|| Viewed { record: record.clone(), foreign });
                self.game = Kept::new(document);
                self.game.adopt_draft(&self.folder, &mut self.warnings);
                (self.slot, self.hosted, resumed) = (Some(slot), hosted, Some(record));
            }
        }
        resumed
    }

    /// Has the history take the finished games that wait in the autosaves of `folder`.
    pub fn log_finished_games(folder: &Folder) {
        let mut keeper = Keeper::new(folder.clone(), None);
        // Damaged autosaves are for the next game to report.
        for slot in Slot::take_left_behind(&folder.unfinished()) {
            if let Some(record) = slot.read().ok().filter(|record| record.outcome().is_some()) {
                keeper.logger.log_left_behind(record, slot);
            }
        }
    }

    /// Moves the games that earlier runs left unfinished to the history.
    pub fn log_left_behind(&mut self) {
        for (slot, record) in self.left_behind() {
            if slot.notes().is_viewed || record.is_blank() {
                let _ = slot.clear();
            } else {
                self.logger.log_left_behind(record, slot);
            }
        }
    }

    fn left_behind(&mut self) -> Vec<(Slot, Record)> {
        let slots = Slot::take_left_behind(&self.folder.unfinished()).into_iter();
        let read = |slot: Slot| match slot.read() {
            Ok(record) => Some((slot, record)),
            Err(SlotError::FromNewerRelease) => None,
            Err(SlotError::Unreadable(cause)) => {
                self.warnings.push_back(Warning::CannotResume { file: slot.set_aside(), cause });
                None
            }
        };
        slots.filter_map(read).collect()
    }

    /// Takes `game`, from a file or from the history, as one that is only looked at so far.
    pub fn open(&mut self, game: &mut Record, origin: Origin) {
        self.game = Kept::new(Document::new(game.clone(), origin));
        self.game.adopt_draft(&self.folder, &mut self.warnings);
        let foreign = game.id.is_none().then(|| game.clone());
        if foreign.is_some() && !game.moves.is_empty() {
            // Whoever plays on here has not made these moves.
            game.is_unranked = true;
            // The same file gives the same game each time, which is then logged once.
            let mut hasher = DefaultHasher::new();
            game.to_sgf().hash(&mut hasher);
            game.id = Some(GameId(hasher.finish()));
        }
        self.viewed = Some(Viewed { record: game.clone(), foreign });
    }

    pub(super) fn document(&self, subject: Subject) -> &Document {
        &self.other.as_ref().filter(|_| subject == Subject::Other).unwrap_or(&self.game).document
    }

    pub(super) fn document_mut(&mut self, subject: Subject) -> &mut Document {
        let other = self.other.as_mut().filter(|_| subject == Subject::Other);
        &mut other.unwrap_or(&mut self.game).document
    }

    pub(super) fn open_other(&mut self, record: Record, origin: Origin) {
        self.other = None;
        let mut other = Kept::new(Document::new(record, origin));
        other.adopt_draft(&self.folder, &mut self.warnings);
        self.other = Some(other);
        self.store_other();
    }

    pub(super) fn recover_other(&mut self) -> bool {
        let recovered = Kept::recover(&self.folder, &mut self.warnings);
        recovered.map(|other| self.other = Some(other)).is_some()
    }

    pub(super) fn discard_other(&mut self) {
        self.other.take().iter_mut().for_each(Kept::remove_draft);
    }

    /// Makes the game's document show `game`. Somebody else's game stays as its file had it.
    pub(super) fn show(&mut self, game: &Record) {
        let foreign = self.viewed.as_ref().and_then(|viewed| viewed.foreign.as_ref());
        self.game.document.follow(foreign.filter(|it| game.contains(it)).unwrap_or(game));
    }

    /// Gives its identity to the game that has come onto the board.
    pub(super) fn begin(&mut self, game: &mut Record) {
        // Never from the seed: two runs with one seed are still two games.
        game.id.get_or_insert_with(|| GameId(rand::random()));
        self.game.document.take_notes(game);
        self.follow(game);
        if self.viewed.is_none() || game.outcome().is_none() {
            game.date.get_or_insert_with(today);
        }
    }

    /// Looks at `game` after a step. Once it has left the line that was opened, it is played.
    pub(super) fn follow(&mut self, game: &mut Record) {
        if let Some(viewed) = self.viewed.take_if(|viewed| !viewed.record.contains(game)) {
            viewed.branch_off(game);
            self.game.document.leave_history();
        }
    }

    pub(super) fn is_only_viewing(&self) -> bool {
        self.viewed.is_some()
    }

    pub(super) fn is_worth_logging(&self, record: &Record) -> bool {
        !self.is_only_viewing() && !record.is_blank()
    }

    /// Stores the present game as it now stands.
    pub(super) fn store(&mut self, record: &Record) {
        let file = self.record_file.as_mut();
        self.warnings.extend(file.and_then(|file| file.write(record, &self.folder)));
        // A game that is played takes its notes with it. Any other needs a draft for them.
        let is_played = self.is_worth_logging(record);
        if !is_played {
            let kept = keep_notes(&mut self.game, &self.folder, &mut self.logger);
            self.report_draft(kept);
        }
        if record.outcome().is_none() {
            self.autosave(record)
        } else {
            self.log(record)
        }
        if is_played && !self.is_autosave_failing {
            self.game.remove_draft();
        }
    }

    pub(super) fn store_other(&mut self) {
        let kept =
            self.other.as_mut().map(|other| keep_notes(other, &self.folder, &mut self.logger));
        self.report_draft(kept.unwrap_or(Ok(())));
    }

    fn report_draft(&mut self, result: io::Result<()>) {
        if let Err(cause) = result {
            self.warn_once(Warning::CannotAutosave { folder: self.folder.studies(), cause });
        }
    }

    /// Lets go of the present game before another starts.
    pub(super) fn put_away(&mut self, record: &Record) {
        if record.outcome().is_none() {
            self.log(record);
        }
        self.logger.next_game();
        (self.viewed, self.hosted, self.game) = (None, None, Kept::default());
    }

    /// Moves the present game from the autosave to the history, if it belongs there.
    fn log(&mut self, record: &Record) {
        if self.is_worth_logging(record) {
            // The autosave holds the game until the history has it, however long that takes.
            self.autosave(record);
            self.logger.log(record.clone(), self.slot.take());
        } else if let Some(slot) = self.slot.take() {
            let _ = slot.clear();
        }
    }

    pub(super) fn autosave(&mut self, record: &Record) {
        if self.slot.is_none() && self.hosted.is_none() && record.is_blank() {
            return;
        }
        let mut record = record.clone();
        // The autosave does not hold the rest of the line, so any move after a restart leaves it.
        if let Some(viewed) = &self.viewed {
            viewed.branch_off(&mut record);
        }
        let document = &self.game.document;
        if !self.is_worth_logging(&record) && document.has_loose_notes() {
            // They are in the draft, which is taken over again with the game.
            record = document.with_saved_notes(record);
        }
        let is_viewed = self.is_only_viewing();
        let file = file_note(document);
        let notes = Notes { is_viewed, hosted: self.hosted.as_ref().map(Hosted::to_string), file };
        let slot = self.slot.take().map_or_else(|| Slot::take_empty(&self.folder.unfinished()), Ok);
        let saved = slot.and_then(|slot| self.slot.insert(slot).save(&record, notes));
        let was_failing = std::mem::replace(&mut self.is_autosave_failing, saved.is_err());
        if let (Err(cause), false) = (saved, was_failing) {
            let folder = self.folder.path().to_owned();
            self.warnings.push_back(Warning::CannotAutosave { folder, cause });
        }
    }

    /// The latest state of the game with this id that is stored here. Never waits for a lock.
    pub(super) fn stored(&self, id: GameId) -> Option<Record> {
        let autosaved = Slot::games(&self.folder).find(|game| game.id == Some(id));
        autosaved.or_else(|| History::peek(&self.folder.history()).ok()?.played(id).ok()?.pop())
    }

    pub(super) fn hosted(&self) -> Option<&Hosted> {
        self.hosted.as_ref()
    }

    pub(super) fn set_hosted(&mut self, hosted: Hosted) {
        self.hosted = Some(hosted);
    }

    pub(super) fn learned_book(&mut self) -> LearnedBook {
        let mut learned = LearnedBook::default();
        if let Err(cause) = LearnedBookFile(&self.folder).teach::<AnyPosition>(&mut learned) {
            self.warn_once(Warning::CannotReadBook(cause));
        }
        learned
    }

    /// Adds a line to the learned book, for the game that has just been finished.
    pub(super) fn learn(&mut self, line: Option<String>) {
        let line = line.filter(|_| !self.is_only_viewing());
        if let Some(Err(cause)) = line.map(|line| LearnedBookFile(&self.folder).add(&line)) {
            self.warn_once(Warning::CannotAddToBook(cause));
        }
    }

    fn warn_once(&mut self, warning: Warning) {
        // While the autosave fails, the rest of the data folder fails for the same reason.
        if !self.is_autosave_failing && self.warned_of.insert(discriminant(&warning)) {
            self.warnings.push_back(warning);
        }
    }

    /// The warnings since the last call. With `is_blocking`, the logger may finish its work first.
    pub(super) fn take_warnings(&mut self, is_blocking: bool) -> VecDeque<Warning> {
        while let Some(failure) = self.logger.next_failure(is_blocking) {
            self.warn_once(Warning::CannotLog(failure));
        }
        std::mem::take(&mut self.warnings)
    }
}

impl Viewed {
    /// Makes `game`, which leaves the line of a finished record, a game of today between the
    /// people here. The record's players must not get a result that they never played.
    fn branch_off(&self, game: &mut Record) {
        if self.record.outcome().is_none() {
            return;
        }
        game.date = Some(today());
        for side in Side::BOTH {
            if self.foreign.is_some() && game.names[side] == self.record.names[side] {
                game.names[side].clear();
            }
        }
        seating::fill_in(game);
    }
}

/// Has the history or a draft hold the notes that are in no file.
fn keep_notes(kept: &mut Kept, folder: &Folder, logger: &mut Logger) -> io::Result<()> {
    if let Some(before_and_now) = kept.document.news_for_history() {
        // The draft holds them until the history has them, however long that takes.
        let written = kept.write_draft(folder);
        logger.save_notes(before_and_now, kept.draft.take());
        written
    } else if kept.document.has_loose_notes() {
        kept.write_draft(folder)
    } else {
        kept.remove_draft();
        Ok(())
    }
}

fn today() -> String {
    jiff::ZonedDateTime::now().date().to_string()
}
