//! The data of the game screen.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::board::BoardView;
use super::dialogs::{Desktop, ListPlace};
use super::scene::Scene;
use super::theme::Theme;
use crate::full_game::play::{Proposal, Session, Subject};
use crate::full_game::study::Study;
use crate::games::{Kind, Rules, Side};
use crate::graphics::Image;
use crate::pc::{REFUSAL, Window};
use crate::storage::data_folder::{Choices, Folder, Settings, SettingsFile};
use crate::storage::record::Hints;

pub(crate) struct Ui<'a> {
    pub(super) window: &'a mut Window,
    pub(super) session: Session,
    pub(super) settings: SettingsFile,
    pub(super) folder: Folder,
    pub(super) scene: Scene,
    /// Another screen has taken the game's place, and its dialogs appear over that.
    pub(super) is_game_hidden: bool,
    /// That screen as it was last painted, if its dialogs should not pile up on it.
    pub(super) backdrop: Option<Image>,
    /// The study screen's place while that screen is closed.
    pub(super) kept_study: Option<Study>,
    /// The document on the screen, and the window's title that names it.
    pub(super) subject: Subject,
    pub(super) title: String,
    /// What needs a dialog, as soon as no other is open.
    pub(super) interruptions: VecDeque<Interruption>,
    /// What the next new game is, unless the user chooses otherwise.
    pub(super) next_game: Choices,
    /// Where the user was in the last list of a file's games.
    pub(super) list_place: ListPlace,
    /// What was last typed into the network dialogs.
    pub(super) network_fields: NetworkFields,
}

/// Something that needs a dialog of its own.
#[derive(PartialEq)]
pub enum Interruption {
    Warning(String),
    LinkFailed(String),
    Question(Proposal),
    GomokuRules,
    /// The list of a file's games.
    Collection(PathBuf, Hints),
}

/// What the Host and Join dialogs keep for another try, beside what the settings hold.
#[derive(Default)]
pub struct NetworkFields {
    pub port: Option<String>,
    /// The Join dialog has started a connection that is not accepted yet.
    pub is_joining: bool,
}

impl Ui<'_> {
    /// Shows a message in a dialog, at the next chance.
    pub fn warn(&mut self, message: String) {
        self.interruptions.push_back(Interruption::Warning(message));
    }

    /// Shows the list of a file's games, before anything else.
    pub fn offer_games_of(&mut self, path: PathBuf, hints: Hints) {
        self.interruptions.push_back(Interruption::Collection(path, hints));
    }

    /// Whether two people play Gomoku here, each with their own keys.
    pub(super) fn shares_keyboard(&self) -> bool {
        self.session.position().variant().kind() == Kind::Gomoku
            && Side::BOTH.into_iter().all(|side| self.session.is_human(side))
    }

    /// Beeps, and says why under the board.
    pub(super) fn refuse(&mut self, why: impl ToString) {
        self.window.beep(REFUSAL);
        self.scene.note = why.to_string();
    }

    pub(super) fn board(&self) -> BoardView {
        let variant = self.session.position().variant();
        BoardView::main(variant, Theme::of(&self.settings.values, variant.kind()))
    }
}

impl Desktop for Ui<'_> {
    fn settings(&mut self) -> &mut Settings {
        &mut self.settings.values
    }

    fn list_place(&mut self) -> &mut ListPlace {
        &mut self.list_place
    }

    fn apply_settings(&mut self) {
        self.window.set_sound(self.settings.values.sound);
        self.session.show_values(self.settings.values.show_values);
        if let Some(failure) = self.settings.save() {
            self.warn(failure.to_string());
        }
    }
}
