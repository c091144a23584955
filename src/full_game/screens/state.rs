//! The data of the game screen.

use super::board::{BoardView, middle};
use super::dialogs::{Desktop, ListPlace};
use super::theme::Theme;
use crate::full_game::play::{Proposal, Session, Subject};
use crate::full_game::study::Study;
use crate::games::{AnyPosition, Game, Kind, Rule, Rules, Side, Square, Variant};
use crate::graphics::{Image, Screen};
use crate::pc::{REFUSAL, Window};
use crate::storage::data_folder::{Choices, Folder, Settings, SettingsFile};
use crate::storage::record::Hints;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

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

    /// The rule of the variant on the screen, or beside Othello that of the last Gomoku.
    pub(super) fn usual_rule(&self, on_screen: Variant) -> Rule {
        on_screen.rule().unwrap_or(self.next_game.rule)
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

const FLIP_TIME: Duration = Duration::from_millis(240);

/// What the screen shows beyond the game itself: the cursor, the note and the animation.
pub struct Scene {
    pub cursor: Square,
    /// The message under the board.
    pub note: String,
    /// Why the link was last lost.
    pub why_link_lost: String,
    /// How many rows the move list is scrolled back.
    pub scroll: i32,
    flip: Option<Flip>,
}

/// The discs of the last move, turning over. The game does not wait for them.
struct Flip {
    before: AnyPosition,
    started: Duration,
    /// From 0 to 1.
    progress: f32,
}

impl Scene {
    pub const fn new(size: u8) -> Scene {
        Scene {
            cursor: middle(size),
            note: String::new(),
            why_link_lost: String::new(),
            scroll: 0,
            flip: None,
        }
    }

    /// Shows the new position, by way of a flip from `before` if that is given.
    pub fn after_move(&mut self, before: Option<AnyPosition>, now: Duration) {
        self.flip = before.map(|before| Flip { before, started: now, progress: 0.0 });
        self.scroll = 0;
    }

    pub fn animate(&mut self, now: Duration) {
        if let Some(flip) = &mut self.flip {
            flip.progress = (now - flip.started).div_duration_f32(FLIP_TIME);
        }
        self.flip.take_if(|flip| flip.progress >= 1.0);
    }

    pub const fn is_moving(&self) -> bool {
        self.flip.is_some()
    }

    pub fn paint_pieces(&self, screen: &mut Screen, board: BoardView, position: &AnyPosition) {
        let radius = board.radius();
        for (square, side) in position.setup().pieces {
            match self.flip.as_ref().filter(|flip| flip.before.at(square) == Some(side.opponent()))
            {
                None => board.piece(screen, square, side, radius),
                Some(flip) => {
                    let facing = (flip.progress * std::f32::consts::PI).cos();
                    let side = if facing > 0.0 { side.opponent() } else { side };
                    let x_radius = (radius as f32 * facing.abs()) as i32;
                    board.theme.piece(screen, side, board.centre(square), x_radius, radius);
                }
            }
        }
    }
}
