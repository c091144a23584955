//! Notes that are in no file and not in the history wait in a draft, so that neither quitting nor
//! a crash loses them. A draft is a slot in `unsaved-studies/`.

use std::io;

use super::event::Warning;
use crate::full_game::document::{Document, Edit, FilePlace};
use crate::storage::data_folder::{Folder, Notes, Slot, SlotError};
use crate::storage::record::Record;

/// A document, with its draft for as long as it needs one.
#[derive(Default)]
pub(super) struct Kept {
    pub document: Document,
    pub draft: Option<Slot>,
}

/// The document's file, as a note for its slot.
pub(super) fn file_note(document: &Document) -> Option<String> {
    serde_json::to_string(document.file()?).ok()
}

pub(super) fn file_of(slot: &Slot) -> Option<FilePlace> {
    serde_json::from_str(&slot.notes().file?).ok()
}

impl Kept {
    pub fn new(document: Document) -> Kept {
        Kept { document, draft: None }
    }

    /// Takes over the newest draft that no running copy has open.
    pub fn recover(folder: &Folder, warnings: &mut impl Extend<Warning>) -> Option<Kept> {
        let mut slots = Slot::take_left_behind(&folder.studies()).into_iter();
        let (slot, record) = slots.find_map(|slot| read(slot, warnings))?;
        Some(Kept { document: Document::recovered(record, file_of(&slot)), draft: Some(slot) })
    }

    /// Takes over the draft of this very game, if an earlier run has left one.
    pub fn adopt_draft(&mut self, folder: &Folder, warnings: &mut impl Extend<Warning>) {
        let (mut record, own) = (self.document.record().clone(), self.document.file());
        for slot in Slot::take_left_behind(&folder.studies()) {
            let file = file_of(&slot);
            let is_same_place = match (&file, own) {
                (Some(file), Some(own)) => file.is_at(own),
                (file, own) => file.is_none() && own.is_none(),
            };
            let Some((slot, draft)) = is_same_place.then(|| read(slot, warnings)).flatten() else {
                continue;
            };
            let has_same_line = draft.contains(&record) && record.contains(&draft);
            if file.zip(own).is_some_and(|(file, own)| file.has_same_game(own)) {
                record = draft;
            } else if has_same_line && draft.id.is_none_or(|id| Some(id) == record.id) {
                // The game may have notes by now that the draft lacks.
                record.absorb_notes(&draft);
            } else {
                continue;
            }
            self.draft = Some(slot);
            return self.document.edit(Edit { record, line: Vec::new() });
        }
    }

    pub fn write_draft(&mut self, folder: &Folder) -> io::Result<()> {
        let slot = self.draft.take().map_or_else(|| Slot::take_empty(&folder.studies()), Ok)?;
        let notes = Notes { file: file_note(&self.document), ..Notes::default() };
        self.draft.insert(slot).save(self.document.record(), notes)
    }

    /// A draft that cannot be removed is only offered once more.
    pub fn remove_draft(&mut self) {
        let _ = self.draft.take().map(Slot::clear);
    }
}

/// A damaged draft is reported once, and kept under another name.
fn read(slot: Slot, warnings: &mut impl Extend<Warning>) -> Option<(Slot, Record)> {
    match slot.read() {
        Ok(record) => return Some((slot, record)),
        Err(SlotError::FromNewerRelease) => {}
        Err(SlotError::Unreadable(cause)) => {
            warnings.extend([Warning::CannotReadDraft { file: slot.set_aside(), cause }]);
        }
    }
    None
}
