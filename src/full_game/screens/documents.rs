//! Open, Save and Save as, for the document on the screen: the game's, or the study's.

use std::path::Path;

use super::dialogs::file_name;
use super::dialogs::files::{choose_record, pasted_record, record_in, report, save_file};
use super::dialogs::history::Browser;
use super::state::Ui;
use crate::full_game::Origin;
use crate::games::{Rule, Rules};
use crate::language::say;
use crate::storage::record::Hints;
use crate::widgets::{Flow, text};

impl Ui<'_> {
    pub fn history(&mut self) -> Flow<Option<Browser<'_, Self>>> {
        let (path, rule) = (self.folder.history(), self.rule_on_board());
        Browser::open(self, path, rule)
    }

    fn rule_on_board(&self) -> Rule {
        self.usual_rule(self.session.position().variant())
    }

    pub fn open_from_history(&mut self) -> Flow {
        let Some(mut history) = self.history()? else { return Ok(()) };
        let Some(record) = history.choose_game(None, Ui::may_leave)? else {
            return Ok(());
        };
        self.open_game(record, Origin::History).map(drop)
    }

    /// The document's file, with a star for unsaved changes. `None` if there is nothing to say.
    pub fn document_name(&self) -> Option<String> {
        let document = self.session.document(self.subject);
        let name = document.file().map(|file| text::fit(&file_name(&file.path), 144));
        match document.is_unsaved() {
            true => Some(format!("{}*", name.as_deref().unwrap_or(say::untitled()))),
            false => name,
        }
    }

    pub fn show_title(&mut self) {
        let name = self.document_name().map(|name| format!(" - {name}")).unwrap_or_default();
        if name != self.title {
            self.window.set_title(&format!("Turbo Othello{name}"));
            self.title = name;
        }
    }

    /// Saves to the document's file, and asks only if it has none or that fails.
    /// Gives the note to show, which is empty if the user cancels.
    pub fn save(&mut self) -> Flow<String> {
        if let Some(path) = self.session.document(self.subject).save_path().map(Path::to_owned) {
            let written = self.session.save(self.subject, &path);
            if let Some(note) = report(self, say::title_save_game(), &path, written)? {
                return Ok(note);
            }
        }
        self.save_as()
    }

    pub fn save_as(&mut self) -> Flow<String> {
        let document = self.session.document(self.subject);
        let stem = document.file().and_then(|file| file.path.file_stem()?.to_str());
        let stem = stem.unwrap_or(document.record().variant().kind().word()).to_owned();
        let write = |ui: &mut Self, path: &Path| ui.session.save(ui.subject, path);
        save_file(self, say::title_save_game(), &stem, "sgf", write)
    }

    /// One's own unfinished game, or a bare position, goes on the board. Any other is studied.
    pub fn open(&mut self) -> Flow {
        let Some((record, origin)) = choose_record(self, self.rule_on_board())? else {
            return Ok(());
        };
        let is_position = record.moves.is_empty() && record.tree.is_none();
        if record.outcome().is_none() && (record.id.is_some() || is_position) {
            self.open_game(record, origin).map(drop)
        } else {
            self.study(record, origin)
        }
    }

    /// Puts a game of the file on the board.
    pub fn open_file(&mut self, path: &Path, hints: Hints) -> Flow {
        let Some((record, origin)) = record_in(self, path, hints)? else { return Ok(()) };
        self.open_game(record, origin).map(drop)
    }

    /// Opens the game on the clipboard, as if it came from a file.
    pub fn paste_game(&mut self) -> Flow {
        let Some(record) =
            pasted_record(self, self.session.position().variant(), self.rule_on_board())?
        else {
            return Ok(());
        };
        // Bare moves do not name their game or their rule, so say how they were read.
        let note = say::game_pasted(record.variant().words());
        if self.open_game(record, Origin::Nowhere)? {
            self.catch_up();
            self.scene.note = note;
        }
        Ok(())
    }
}
