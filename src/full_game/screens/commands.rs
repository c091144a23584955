//! The one table of commands, from which the menus, the shortcuts and the help are made.

use super::dialogs::help::Page;
use super::state::Ui;
use crate::full_game::play::Refusal;
use crate::games::openings::Opening;
use crate::games::{Kind, Rules};
use crate::language::say;
use crate::pc::Key;
use crate::storage::data_folder::Settings;
use crate::widgets::KeyBar;
use crate::widgets::menu::{ItemState, Menu, MenuBar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Again,
    Players,
    FromOpening,
    Open,
    Save,
    SaveAs,
    History,
    Ranking,
    Quit,
    Undo,
    Redo,
    Hint,
    Pause,
    OfferDraw,
    Resign,
    Edit,
    CopyMoves,
    CopyPosition,
    Paste,
    SavePicture,
    Toggle(Switch),
    Colours,
    Language,
    SaveSettings,
    Host,
    Join,
    Leave,
    Review,
    SearchViewer,
    FlipLesson,
    Practice,
    Help(Page),
    About,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Sound,
    LegalMoves,
    Values,
    MoveNumbers,
    Animation,
}

impl Switch {
    pub const fn of(self, settings: &mut Settings) -> &mut bool {
        match self {
            Switch::Sound => &mut settings.sound,
            Switch::LegalMoves => &mut settings.show_legal_moves,
            Switch::Values => &mut settings.show_values,
            Switch::MoveNumbers => &mut settings.move_numbers,
            Switch::Animation => &mut settings.animation,
        }
    }
}

#[rustfmt::skip]
pub const MENU_BAR: MenuBar<Command> = MenuBar(&[
    Menu { title: say::menu_game, groups: &[
        &[
            (Command::New, say::item_new_game, &[Key::F(5)], say::about_new_game),
            (Command::Again, say::item_play_again, &[Key::Char('n')], say::about_play_again),
            (Command::Players, say::item_players, &[], say::about_players),
            (Command::FromOpening, say::item_from_opening, &[], say::about_from_opening),
        ],
        &[
            (Command::Open, say::item_open, &[Key::F(3)], say::about_open),
            (Command::Save, say::item_save, &[Key::F(2)], say::about_save),
            (Command::SaveAs, say::item_save_as, &[], say::about_save_as),
            (Command::History, say::item_history, &[], say::about_history),
            (Command::Ranking, say::item_ranking, &[], say::about_ranking),
        ],
        &[(Command::Quit, say::item_quit, &[Key::Esc], say::about_quit)],
    ] },
    Menu { title: say::menu_move, groups: &[
        &[
            (Command::Undo, say::item_undo, &[Key::Ctrl('z'), Key::Backspace], say::about_undo),
            (Command::Redo, say::item_redo, &[Key::Ctrl('y')], say::about_redo),
            (Command::Hint, say::item_hint, &[Key::F(4)], say::about_hint),
            (Command::Pause, say::item_pause, &[Key::Char('p')], say::about_pause),
        ],
        &[
            (Command::OfferDraw, say::item_offer_a_draw, &[], say::about_offer_a_draw),
            (Command::Resign, say::item_resign, &[], say::about_resign),
        ],
        &[(Command::Edit, say::item_edit_position, &[Key::F(9)], say::about_edit_position)],
        &[
            (Command::CopyMoves, say::item_copy_moves, &[Key::Ctrl('c')], say::about_copy_moves),
            (Command::CopyPosition, say::item_copy_position, &[], say::about_copy_position),
            (Command::Paste, say::item_paste, &[Key::Ctrl('v')], say::about_paste),
            (Command::SavePicture, say::item_save_picture, &[], say::about_save_picture),
        ],
    ] },
    Menu { title: say::menu_options, groups: &[
        &[
            (Command::Toggle(Switch::Sound), say::item_sound, &[], say::about_sound),
            (Command::Toggle(Switch::LegalMoves), say::item_legal_moves, &[], say::about_legal_moves),
            (Command::Toggle(Switch::Values), say::item_values_of_moves, &[], say::about_values_of_moves),
            (Command::Toggle(Switch::MoveNumbers), say::item_move_numbers, &[], say::about_move_numbers),
            (Command::Toggle(Switch::Animation), say::item_animation, &[], say::about_animation),
        ],
        &[
            (Command::Colours, say::item_colours, &[], say::about_colours),
            (Command::Language, say::item_language, &[], say::about_language),
            (Command::SaveSettings, say::item_rewrite_settings_file, &[], say::about_rewrite_settings_file),
        ],
    ] },
    Menu { title: say::menu_network, groups: &[
        &[
            (Command::Host, say::item_host, &[], say::about_host),
            (Command::Join, say::item_join, &[], say::about_join),
            (Command::Leave, say::item_leave, &[], say::about_leave),
        ],
    ] },
    Menu { title: say::menu_learn, groups: &[&[
        (Command::Review, say::item_review, &[Key::F(6)], say::about_review),
        (Command::SearchViewer, say::item_search_viewer, &[Key::F(7)], say::about_search_viewer),
        (Command::FlipLesson, say::item_flip_lesson, &[Key::F(8)], say::about_flip_lesson),
        (Command::Practice, say::item_practice, &[Key::F(12)], say::about_practice),
    ]] },
    Menu { title: say::menu_help, groups: &[
        &[
            (Command::Help(Page::Rules), say::item_rules, &[Key::F(1)], say::about_rules),
            (Command::Help(Page::Keys), say::item_keys, &[], say::about_keys),
            (Command::Help(Page::Strategy), say::item_strategy, &[], say::about_strategy),
            (Command::About, say::item_about, &[], say::about_about),
        ],
    ] },
]);

const STATUS_LINE: KeyBar = KeyBar(&[
    (Key::F(1), say::key_help),
    (Key::F(2), say::key_save),
    (Key::F(3), say::key_open),
    (Key::F(4), say::key_hint),
    (Key::F(5), say::key_new),
    (Key::Backspace, say::key_undo),
    (Key::Char('p'), say::key_pause),
    (Key::F(10), say::key_menu),
    (Key::Esc, say::key_quit),
]);

const LOST_LINK_STATUS_LINE: KeyBar = KeyBar(&[
    (Key::F(1), say::key_help),
    (Key::F(2), say::key_save),
    (Key::F(10), say::key_menu),
    (Key::Esc, say::key_stop_waiting),
]);

const REMATCH_STATUS_LINE: KeyBar = KeyBar(&[
    (Key::F(1), say::key_help),
    (Key::F(2), say::key_save),
    (Key::F(6), say::key_review),
    (Key::Char('n'), say::key_rematch),
    (Key::F(10), say::key_menu),
    (Key::Esc, say::key_quit),
]);

const NETWORK_STATUS_LINE: KeyBar = KeyBar(&[
    (Key::F(1), say::key_help),
    (Key::F(2), say::key_save),
    (Key::Backspace, say::key_ask_to_take_back),
    (Key::F(10), say::key_menu),
    (Key::Esc, say::key_quit),
]);

impl Ui<'_> {
    pub(super) fn status_line(&self) -> KeyBar<'static> {
        match self.session.link() {
            None => STATUS_LINE,
            Some(_) if self.session.outcome().is_some() => REMATCH_STATUS_LINE,
            Some(link) if link.is_lost() => LOST_LINK_STATUS_LINE,
            Some(_) => NETWORK_STATUS_LINE,
        }
    }

    pub(super) fn state_of(&mut self, command: Command) -> ItemState {
        let is_ticked = match command {
            Command::Toggle(switch) => *switch.of(&mut self.settings.values),
            command => command == Command::Pause && self.session.is_paused(),
        };
        ItemState { why_disabled: self.why_disabled(command), is_ticked }
    }

    /// Why `command` cannot be given now. The menus show it in grey then.
    pub(super) fn why_disabled(&self, command: Command) -> Option<String> {
        use Command::*;
        let session = &self.session;
        let is_linked = session.link().is_some();
        let is_othello = session.position().variant().kind() == Kind::Othello;
        let is_over = session.outcome().is_some();
        let refusal = match command {
            Review | Practice if is_over && session.proposed().is_none() => return None,
            CopyMoves | CopyPosition | SavePicture if session.is_live_network_game() => {
                Refusal::OffInNetworkGame
            }
            CopyMoves | CopyPosition | SavePicture if session.is_paused() => Refusal::Paused,
            Hint | Pause | Redo | Open | Paste | Players | FromOpening | Edit | Review
            | SearchViewer | FlipLesson | Practice
                if is_linked =>
            {
                Refusal::OffInNetworkGame
            }
            Undo | Redo | Hint | OfferDraw | Resign | Edit | Review | SearchViewer | FlipLesson
            | Practice
                if session.is_paused() =>
            {
                Refusal::Paused
            }
            Hint | Pause | OfferDraw | Resign if is_over => Refusal::GameOver,
            Hint | OfferDraw | Resign if session.acting_side().is_none() => Refusal::NoHuman,
            Undo if session.moves().is_empty() && !is_over => Refusal::NothingToUndo,
            Redo if !session.can_redo() => Refusal::NothingToRedo,
            Leave if !is_linked => Refusal::NotConnected,
            FlipLesson if !is_othello => {
                return Some(say::flip_lesson_needs_othello().to_owned());
            }
            FromOpening if Opening::all(session.position().variant()).next().is_none() => {
                return Some(say::openings_need_a_centre().to_owned());
            }
            SaveSettings if !self.settings.is_left_alone() => {
                return Some(say::settings_already_saved().to_owned());
            }
            _ => return None,
        };
        Some(refusal.to_string())
    }
}

#[test]
fn the_menus_are_sound() {
    MENU_BAR.check();
}
