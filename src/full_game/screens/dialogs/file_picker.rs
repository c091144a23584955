//! The file dialog: a name to type, above a listing of the folder.

use std::io;
use std::path::{Path, PathBuf};

use super::Desktop;
use crate::language::say;
use crate::text::printable;
use crate::widgets::{Answer, Dialog, Flow, List, TextBox, text};

const WIDTH: i32 = 480;
/// These only shorten the listing. A file's format is told by its content.
const RECORD_EXTENSIONS: [&str; 10] =
    ["sgf", "ggf", "pgn", "wtb", "psq", "txt", "lib", "rif", "obf", "gam"];

#[derive(Clone, Copy)]
enum Button {
    Pick,
    SwitchListing,
}

/// Something in a folder. Folders sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FolderEntry {
    is_file: bool,
    name: String,
    path: PathBuf,
}

/// Asks for a file to write, and for permission to replace it. A name without an extension gets
/// that of `offer`.
pub fn pick_file_to_write(
    ui: &mut impl Desktop,
    title: &str,
    offer: &str,
) -> Flow<Option<PathBuf>> {
    while let Some(mut path) = pick_file(ui, title, say::button_save(), offer)? {
        if path.extension().is_none() {
            path.set_extension(Path::new(offer).extension().unwrap_or_default());
        }
        let text = say::confirm_replace(file_name(&path));
        if !path.exists() || ui.confirm_loss(say::title_replace(), &text)? {
            return Ok(Some(path));
        }
    }
    Ok(None)
}

pub fn pick_file(
    ui: &mut impl Desktop,
    title: &str,
    button: &'static str,
    offer: &str,
) -> Flow<Option<PathBuf>> {
    let mut name = TextBox::new(say::field_name(), offer, say::hint_file_name());
    let mut folder = records_folder(ui);
    let (mut shows_all, mut focus) = (false, 0);
    loop {
        let switch = if shows_all { say::button_records() } else { say::button_all_files() };
        let buttons = [
            (button, Some(Button::Pick)),
            (switch, Some(Button::SwitchListing)),
            (say::button_cancel(), None),
        ];
        let mut dialog = Dialog::new(title, WIDTH, &buttons);
        dialog.focus_on(focus);
        let entries = match list(&folder, |file| shows_all || is_record_or_like(file, offer)) {
            Ok(entries) => entries,
            Err(error) => {
                ui.message(title, &say::cannot_list(folder.display(), error))?;
                parent(&folder).into_iter().collect()
            }
        };
        let heading = text::fit_end(&printable(&folder.to_string_lossy()), WIDTH - 72);
        let mut rows =
            List::new(heading, entries.iter().map(|entry| entry.name.clone()).collect(), 12);
        // The listing gives the answer while it has the focus, and otherwise the name box.
        let mut picked: Option<&FolderEntry> = None;
        let pressed = loop {
            let answer = ui.step(&mut dialog, &mut [&mut name, &mut rows])?;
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
                Some(Answer::Pressed(Button::Pick))
                    if picked.is_none() && name.value().is_empty() => {}
                Some(Answer::Pressed(button)) => break button,
                None => {}
            }
        };
        if let Button::SwitchListing = pressed {
            (shows_all, focus) = (!shows_all, usize::from(offer.is_empty()));
            continue;
        }
        let path = picked.map_or_else(|| folder.join(name.value()), |entry| entry.path.clone());
        if !path.is_dir() {
            remember_folder(ui, path.parent().unwrap_or(&folder));
            return Ok(Some(path));
        }
        folder = path.canonicalize().unwrap_or(path);
        remember_folder(ui, &folder);
        name.set(offer);
        // With a name on offer, Save should now mean that name, not the listing's first row.
        focus = usize::from(offer.is_empty() && picked.is_some());
    }
}

/// Where the dialog opens: where it was last, or in the current folder if that has gone.
pub fn records_folder(ui: &mut impl Desktop) -> PathBuf {
    let last = ui.settings().records_folder.as_ref().map(PathBuf::from);
    last.filter(|folder| folder.is_dir())
        .unwrap_or_else(|| std::env::current_dir().unwrap_or_default())
}

/// Passes over a folder that does not exist, or whose name the settings file cannot hold.
fn remember_folder(ui: &mut impl Desktop, folder: &Path) {
    if let Some(name) = folder.canonicalize().ok().as_deref().and_then(Path::to_str) {
        ui.settings().records_folder = Some(name.to_owned());
        ui.apply_settings();
    }
}

/// Whether `file` has the extension of a record or that of `offer`, in any letter case.
fn is_record_or_like(file: &Path, offer: &str) -> bool {
    let offered = offer.rsplit_once('.').map(|(_, extension)| extension);
    let mut wanted = RECORD_EXTENSIONS.into_iter().chain(offered);
    file.extension().is_some_and(|own| wanted.any(|it| own.eq_ignore_ascii_case(it)))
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

/// The folder above, and then the folders and the wanted files that are not hidden.
fn list(directory: &Path, is_wanted: impl Fn(&Path) -> bool) -> io::Result<Vec<FolderEntry>> {
    let mut entries = Vec::new();
    for entry in directory.read_dir()? {
        let path = entry?.path();
        let (name, is_file) = (file_name(&path), !path.is_dir());
        if !name.starts_with('.') && (!is_file || is_wanted(&path)) {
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
