//! What the user can do to a document: open, edit, undo and save it.
//!
//! Every change is stored at once, in the autosave, the history or a draft. None moves a piece in
//! the game that is being played.

use std::path::Path;

use super::Session;
use crate::full_game::document::{Document, Edit, Origin};
use crate::games::Move;
use crate::storage::record::Record;
use crate::user_file::{Backup, WriteError};

/// Which document is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// That of the game on the board.
    Game,
    /// One that was opened only to be studied. Where there is none, this is the game's too.
    Other,
}

impl Session {
    pub fn document(&self, subject: Subject) -> &Document {
        self.keeper.document(subject)
    }

    pub fn has_other(&self) -> bool {
        self.document(Subject::Other).id() != self.document(Subject::Game).id()
    }

    /// Opens a record beside the game, in the place of any other. That one's draft stays.
    pub fn open_other(&mut self, record: Record, origin: Origin) {
        self.keeper.open_other(record, origin);
    }

    /// Opens notes that were left without being saved, and tells whether there were any.
    pub fn recover_other(&mut self) -> bool {
        self.keeper.recover_other()
    }

    /// Closes the other document, and drops what is not saved of it.
    pub fn discard_other(&mut self) {
        self.keeper.discard_other();
    }

    pub fn edit(&mut self, subject: Subject, edit: Edit) {
        self.change(subject, |document| document.edit(edit));
    }

    /// Gives the line at which the edit was made.
    pub fn undo_edit(&mut self, subject: Subject) -> Option<Vec<Move>> {
        self.change(subject, Document::undo)
    }

    pub fn redo_edit(&mut self, subject: Subject) -> Option<Vec<Move>> {
        self.change(subject, Document::redo)
    }

    /// Writes a document as SGF to `path`, which is its file from then on.
    pub fn save(&mut self, subject: Subject, path: &Path) -> Result<Option<Backup>, WriteError> {
        let (game, saved) = (self.record(), self.document(Subject::Game).record());
        if saved.is_same_game(&game) {
            // The clocks have run since the last move.
            self.keeper.show(&game);
        }
        let before = self.document(subject).file().cloned();
        let backup = self.change(subject, |document| document.save(path))?;
        if let Some((before, now)) = before.zip(self.document(subject).file().cloned()) {
            for subject in [Subject::Game, Subject::Other] {
                self.keeper.document_mut(subject).learn_of_save(&before, &now);
            }
        }
        Ok(backup)
    }

    /// The study shows the moves that the game has undone, and the game does not.
    pub fn show_undone_moves(&mut self, is_shown: bool) {
        let (stands, whole) = (self.timeline.record(), self.timeline.game.clone());
        let (from, to) = if is_shown { (stands, whole) } else { (whole, stands) };
        if self.can_redo() && self.document(Subject::Game).record().moves == from.moves {
            self.keeper.show(&to);
        }
    }

    fn change<T>(&mut self, subject: Subject, change: impl FnOnce(&mut Document) -> T) -> T {
        let result = change(self.keeper.document_mut(subject));
        match subject {
            Subject::Other if self.has_other() => self.keeper.store_other(),
            _ => self.keeper.store(&self.record()),
        }
        result
    }
}
