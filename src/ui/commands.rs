//! The one table of commands, from which the menus, the shortcuts and the help are made.

use super::widgets::KeyBar;
use super::{Flow, Ui};
use crate::game::{Kind, Rules};
use crate::pc::Key;
use crate::play::Refusal;
use crate::store::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Again,
    Switch(Kind),
    Players,
    Open,
    Save,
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
    Toggle(Switch),
    Colours,
    SaveSettings,
    Host,
    Join,
    Leave,
    Review,
    SearchViewer,
    FlipLesson,
    Rules,
    Keys,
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

/// A command, its label with `&` before the hot key, and its shortcuts.
pub type Item = (Command, &'static str, &'static [Key]);

pub struct Menu {
    pub title: &'static str,
    /// A line parts one group from the next.
    pub groups: &'static [&'static [Item]],
}

impl Menu {
    pub fn items(&self) -> impl Iterator<Item = Item> + Clone + use<> {
        self.groups.iter().flat_map(|group| group.iter().copied())
    }
}

#[rustfmt::skip]
pub static MENUS: [Menu; 6] = [
    Menu { title: "&Game", groups: &[
        &[
            (Command::New, "&New game…", &[Key::F(5)]),
            (Command::Again, "Play &again", &[Key::Char('n')]),
            (Command::Switch(Kind::Othello), "O&thello", &[]),
            (Command::Switch(Kind::Gomoku), "&Gomoku", &[]),
            (Command::Players, "&Players…", &[]),
        ],
        &[
            (Command::Open, "&Open…", &[Key::F(3)]),
            (Command::Save, "&Save…", &[Key::F(2)]),
            (Command::History, "&History…", &[]),
            (Command::Ranking, "&Ranking…", &[]),
        ],
        &[(Command::Quit, "&Quit", &[Key::Esc])],
    ] },
    Menu { title: "&Move", groups: &[
        &[
            (Command::Undo, "&Undo", &[Key::Ctrl('z'), Key::Backspace]),
            (Command::Redo, "&Redo", &[Key::Ctrl('y')]),
            (Command::Hint, "&Hint", &[Key::F(4)]),
            (Command::Pause, "&Pause", &[Key::Char('p')]),
        ],
        &[(Command::OfferDraw, "Offer a &draw", &[]), (Command::Resign, "Re&sign", &[])],
        &[(Command::Edit, "&Edit position…", &[Key::F(9)])],
    ] },
    Menu { title: "&Options", groups: &[
        &[
            (Command::Toggle(Switch::Sound), "&Sound", &[]),
            (Command::Toggle(Switch::LegalMoves), "&Legal moves", &[]),
            (Command::Toggle(Switch::Values), "&Values of moves", &[]),
            (Command::Toggle(Switch::MoveNumbers), "Move &numbers", &[]),
            (Command::Toggle(Switch::Animation), "&Animation", &[]),
        ],
        &[(Command::Colours, "&Colours…", &[]), (Command::SaveSettings, "&Rewrite settings file", &[])],
    ] },
    Menu { title: "&Network", groups: &[
        &[(Command::Host, "&Host…", &[]), (Command::Join, "&Join…", &[]), (Command::Leave, "&Leave", &[])],
    ] },
    Menu { title: "&Learn", groups: &[&[
        (Command::Review, "&Review", &[Key::F(6)]),
        (Command::SearchViewer, "&Search viewer", &[Key::F(7)]),
        (Command::FlipLesson, "&Flip lesson", &[Key::F(8)]),
    ]] },
    Menu { title: "&Help", groups: &[
        &[(Command::Rules, "&Rules", &[Key::F(1)]), (Command::Keys, "&Keys", &[]), (Command::About, "&About", &[])],
    ] },
];

const STATUS_LINE: KeyBar = KeyBar(&[
    (Key::F(1), "Help"),
    (Key::F(2), "Save"),
    (Key::F(3), "Open"),
    (Key::F(4), "Hint"),
    (Key::F(5), "New"),
    (Key::Backspace, "Undo"),
    (Key::Char('p'), "Pause"),
    (Key::F(10), "Menu"),
    (Key::Esc, "Quit"),
]);

const LOST_LINK_STATUS_LINE: KeyBar = KeyBar(&[
    (Key::F(1), "Help"),
    (Key::F(2), "Save"),
    (Key::F(10), "Menu"),
    (Key::Esc, "Stop waiting"),
]);

const REMATCH_STATUS_LINE: KeyBar = KeyBar(&[
    (Key::F(1), "Help"),
    (Key::F(2), "Save"),
    (Key::F(6), "Review"),
    (Key::Char('n'), "Rematch"),
    (Key::F(10), "Menu"),
    (Key::Esc, "Quit"),
]);

const NETWORK_STATUS_LINE: KeyBar = KeyBar(&[
    (Key::F(1), "Help"),
    (Key::F(2), "Save"),
    (Key::Backspace, "Ask to take back"),
    (Key::F(10), "Menu"),
    (Key::Esc, "Quit"),
]);

impl Command {
    pub fn with_key(key: Key) -> Option<Command> {
        MENUS
            .iter()
            .flat_map(Menu::items)
            .find(|(_, _, keys)| keys.contains(&key))
            .map(|(command, ..)| command)
    }
}

impl Ui<'_> {
    pub(super) fn status_line(&self) -> KeyBar<'static> {
        match self.session.link() {
            None => STATUS_LINE,
            Some(_) if self.session.outcome().is_some() => REMATCH_STATUS_LINE,
            Some(link) if link.is_lost() => LOST_LINK_STATUS_LINE,
            Some(_) => NETWORK_STATUS_LINE,
        }
    }

    /// Why `command` cannot be given now. The menus show it in grey then.
    pub(super) fn obstacle(&self, command: Command) -> Option<String> {
        use Command::*;
        let session = &self.session;
        let is_linked = session.link().is_some();
        let is_othello = session.position().variant().kind() == Kind::Othello;
        let is_over = session.outcome().is_some();
        let refusal = match command {
            Review if is_over && session.proposed().is_none() => return None,
            Hint | Pause | Redo | Open | Players | Edit | Review | SearchViewer | FlipLesson
                if is_linked =>
            {
                Refusal::OffInNetworkGame
            }
            Undo | Redo | Hint | OfferDraw | Resign | Edit | Review | SearchViewer | FlipLesson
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
                return Some("The flip lesson is about Othello.".to_owned());
            }
            SaveSettings if !self.settings.is_left_alone() => {
                return Some("The settings are saved already.".to_owned());
            }
            _ => return None,
        };
        Some(refusal.to_string())
    }

    pub(super) fn perform(&mut self, command: Command) -> Flow {
        self.scene.note.clear();
        if let Some(obstacle) = self.obstacle(command) {
            self.refuse(obstacle);
            return Ok(());
        }
        let mut result = Ok(());
        match command {
            Command::New => self.new_game()?,
            Command::Again if self.may_restart()? => result = self.session.play_again(),
            Command::Switch(kind) if self.may_restart()? => self.switch_to(kind)?,
            Command::Players => self.change_players()?,
            Command::Open => self.open()?,
            Command::Save => self.save()?,
            Command::History => self.history()?,
            Command::Ranking => self.ranking()?,
            Command::Undo => result = self.session.undo(),
            Command::Redo => result = self.session.redo(),
            Command::Hint => result = self.session.ask_for_hint(),
            Command::Pause => result = self.session.pause(!self.session.is_paused()),
            Command::OfferDraw => result = self.session.offer_draw(),
            Command::Resign => result = self.resign()?,
            Command::Edit => self.aside(Ui::edit_position)?,
            Command::Toggle(switch) => {
                *switch.of(&mut self.settings.values) ^= true;
                self.apply_settings();
            }
            Command::Colours => self.choose_colours()?,
            Command::SaveSettings => self.rewrite_settings()?,
            Command::Host => self.host()?,
            Command::Join => self.join()?,
            Command::Leave if self.may_leave()? => self.leave(),
            Command::Review => self.aside(Ui::review)?,
            Command::SearchViewer => self.aside(Ui::search_viewer)?,
            Command::FlipLesson => self.aside(Ui::flip_lesson)?,
            Command::Rules => self.rules()?,
            Command::Keys => self.keys()?,
            Command::About => self.about()?,
            Command::Again | Command::Switch(_) | Command::Leave | Command::Quit => {}
        }
        if let Err(refusal) = result {
            self.refuse(refusal);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::widgets::text::is_hot_key;

    #[test]
    fn no_two_items_of_a_menu_share_a_hot_key_and_no_two_commands_a_shortcut() {
        for menu in &MENUS {
            for letter in 'a'..='z' {
                assert!(
                    menu.items().filter(|(_, label, _)| is_hot_key(label, letter)).count() <= 1,
                    "{letter}"
                );
            }
            for (command, _, keys) in menu.items() {
                assert!(
                    keys.iter().all(|&key| Command::with_key(key) == Some(command)),
                    "{command:?}"
                );
            }
        }
    }
}
