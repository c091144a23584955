//! The file dialog: a name to type, above a listing of the folder.

use std::io;
use std::path::{Path, PathBuf};

use super::common::{or_cancel, question, yes_or_no};
use crate::language::say;
use crate::record::printable;
use crate::ui::state::{Flow, Ui};
use crate::ui::widgets::{Answer, Dialog, List, TextBox, text};

const WIDTH: i32 = 480;

/// Something in a folder. Folders sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FolderEntry {
    is_file: bool,
    name: String,
    path: PathBuf,
}

impl Ui<'_> {
    /// Asks for a file to write, and for permission to replace it. A name without an extension gets
    /// that of `offer`.
    pub(super) fn pick_file_to_write(&mut self, title: &str, offer: &str) -> Flow<Option<PathBuf>> {
        while let Some(mut path) = self.pick_file(title, say::button_save(), offer)? {
            if path.extension().is_none() {
                path.set_extension(Path::new(offer).extension().unwrap_or_default());
            }
            let text = say::confirm_replace(file_name(&path));
            let mut dialog = question(say::title_replace(), &text, &yes_or_no());
            dialog.focus_on(1); // A second Enter in haste must not destroy a file.
            if !path.exists() || self.ask(&mut dialog, &mut [])?.is_some() {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    pub(super) fn pick_file(
        &mut self,
        title: &str,
        button: &'static str,
        offer: &str,
    ) -> Flow<Option<PathBuf>> {
        let mut name = TextBox::new(say::field_name(), offer, say::hint_file_name());
        let mut dialog = Dialog::new(title, WIDTH, &or_cancel(button));
        loop {
            let entries = match list(&self.directory) {
                Ok(entries) => entries,
                Err(error) => {
                    self.message(title, &say::cannot_list(self.directory.display(), error))?;
                    parent(&self.directory).into_iter().collect()
                }
            };
            let heading = text::fit_end(&printable(&self.directory.to_string_lossy()), WIDTH - 72);
            let mut rows =
                List::new(heading, entries.iter().map(|entry| entry.name.clone()).collect(), 12);
            // The listing gives the answer while it has the focus, and otherwise the name box.
            let mut picked: Option<&FolderEntry> = None;
            loop {
                let answer = self.step(&mut dialog, &mut [&mut name, &mut rows])?;
                match dialog.focus() {
                    0 => picked = None,
                    1 => picked = rows.selected().map(|row| &entries[row]),
                    _ => {}
                }
                if let Some(entry) = picked.filter(|entry| entry.is_file) {
                    name.set(&entry.name);
                }
                match answer {
                    Some(Answer::Cancelled) => return Ok(None),
                    Some(Answer::Pressed(())) if picked.is_some() || !name.value().is_empty() => {
                        break;
                    }
                    _ => {}
                }
            }
            let path = picked
                .map_or_else(|| self.directory.join(name.value()), |entry| entry.path.clone());
            if !path.is_dir() {
                return Ok(Some(path));
            }
            self.directory = path.canonicalize().unwrap_or(path);
            name.set(offer);
            // With a name on offer, Save should now mean that name, not the listing's first row.
            dialog.focus_on(usize::from(offer.is_empty() && picked.is_some()));
        }
    }
}

pub fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn parent(directory: &Path) -> Option<FolderEntry> {
    Some(FolderEntry {
        is_file: false,
        name: "../".to_owned(),
        path: directory.parent()?.to_owned(),
    })
}

/// The folder above, and then all that is not hidden.
fn list(directory: &Path) -> io::Result<Vec<FolderEntry>> {
    let mut entries = Vec::new();
    for entry in directory.read_dir()? {
        let path = entry?.path();
        let (name, is_file) = (file_name(&path), !path.is_dir());
        if !name.starts_with('.') {
            entries.push(FolderEntry {
                is_file,
                name: if is_file { name } else { name + "/" },
                path,
            });
        }
    }
    entries.sort();
    Ok(parent(directory).into_iter().chain(entries).collect())
}
