//! Notes that are in no file and not in the history wait in a draft, so that neither quitting nor
//! a crash loses them. A draft is a slot in `unsaved-studies/`.

use std::io;

use serde::{Deserialize, Serialize};

use super::event::Warning;
use crate::full_game::document::{Document, Edit, FilePlace, Origin};
use crate::storage::data_folder::{Folder, Notes, Slot, SlotError};
use crate::storage::record::Record;

/// A document, with its draft for as long as it needs one.
#[derive(Default)]
pub(super) struct Kept {
    pub document: Document,
    pub draft: Option<Slot>,
}

/// What a slot knows of its record's file.
#[derive(Serialize, Deserialize)]
pub(super) struct FileNote {
    pub file: FilePlace,
    pub is_unsaved: bool,
}

impl FileNote {
    pub fn text_for(document: &Document) -> Option<String> {
        let note = FileNote { file: document.file()?.clone(), is_unsaved: document.is_unsaved() };
        serde_json::to_string(&note).ok()
    }

    pub fn of(slot: &Slot) -> Option<FileNote> {
        serde_json::from_str(&slot.notes().file?).ok()
    }
}

impl Kept {
    pub fn new(document: Document) -> Kept {
        Kept { document, draft: None }
    }

    /// Takes over the newest draft that no running copy has open.
    pub fn recover(folder: &Folder, warnings: &mut impl Extend<Warning>) -> Option<Kept> {
        let mut slots = Slot::take_left_behind(&folder.studies()).into_iter();
        let (slot, record) = slots.find_map(|slot| read(slot, warnings))?;
        let origin = FileNote::of(&slot).map_or(Origin::Nowhere, |note| Origin::File(note.file));
        Some(Kept { document: Document::unsaved(record, origin), draft: Some(slot) })
    }

    /// Takes over the draft of this very game, if an earlier run has left one.
    pub fn adopt_draft(&mut self, folder: &Folder, warnings: &mut impl Extend<Warning>) {
        let (mut record, own) = (self.document.record().clone(), self.document.file());
        for slot in Slot::take_left_behind(&folder.studies()) {
            let file = FileNote::of(&slot).map(|note| note.file);
            let is_same_place = match (&file, own) {
                (Some(file), Some(own)) => file.is_at(own),
                (file, own) => file.is_none() && own.is_none(),
            };
            if self.draft.is_none()
                && is_same_place
                && let Some((slot, draft)) = read(slot, warnings)
                && draft.contains(&record)
                && record.contains(&draft)
                && (own.is_some() || draft.id.is_none_or(|id| Some(id) == record.id))
            {
                // If the file has changed since, it may have notes that the draft lacks.
                if own.is_some() && file.as_ref() == own {
                    record.tree = draft.tree;
                } else {
                    record.absorb_notes(&draft);
                }
                self.draft = Some(slot);
                return self.document.edit(Edit { record, line: Vec::new() });
            }
        }
    }

    pub fn write_draft(&mut self, folder: &Folder) -> io::Result<()> {
        let slot = self.draft.take().map_or_else(|| Slot::take_empty(&folder.studies()), Ok)?;
        let notes = Notes { file: FileNote::text_for(&self.document), ..Notes::default() };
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
