//! The full game's screens, drawn with `graphics` alone.
//!
//! Every screen is straight-line code that blocks for input, as under DOS. All of them wait in
//! [`Ui::poll_input`], so the clocks, the computer and the network go on beneath a menu or a
//! dialog. A closed window is `Err(Closed)`, which unwinds through `?`.
//!
//! | Module | Job |
//! |---|---|
//! | `waiting` | the one way to wait, and what the game's events do to the screen |
//! | `commands`, `menu` | the table of commands, and the menus made from it |
//! | `scene`, `panel`, `board`, `theme` | painting the game |
//! | `dialogs`, `editor`, `lessons` | the other screens |
//! | `widgets` | text, frames, forms and lists |

mod board;
mod commands;
mod dialogs;
mod editor;
mod lessons;
mod menu;
mod panel;
mod scene;
mod sounds;
mod theme;
mod waiting;
mod widgets;

use std::collections::VecDeque;
use std::path::PathBuf;

use crate::game::{Game, Kind, Rules, Side, Square};
use crate::pc::{Closed, Input, Key, REFUSAL, Window};
use crate::play::Session;
use crate::record::Record;
use crate::store::{Choices, Folder, SettingsFile};
use board::BoardView;
use commands::Command;
use dialogs::LastCall;
use scene::Scene;
use theme::Theme;
use waiting::Interruption;

pub(crate) struct Ui<'a> {
    window: &'a mut Window,
    session: Session,
    settings: SettingsFile,
    folder: Folder,
    scene: Scene,
    /// Another screen has taken the game's place, and its dialogs appear over that.
    is_aside: bool,
    /// What needs a dialog, as soon as no other is open.
    interruptions: VecDeque<Interruption>,
    /// Where the file dialog was last.
    directory: PathBuf,
    /// What the next new game is, unless the user chooses otherwise.
    next_game: Choices,
    /// What the network dialogs were last told.
    last_call: LastCall,
}

/// What every screen returns.
type Flow<T = ()> = Result<T, Closed>;

impl<'a> Ui<'a> {
    pub fn new(
        window: &'a mut Window,
        session: Session,
        settings: SettingsFile,
        folder: Folder,
    ) -> Self {
        window.graphdefaults();
        let scene = Scene::new(session.position().size());
        let directory = std::env::current_dir().unwrap_or_default();
        let next_game = dialogs::like(&session, settings.values.new_game.clone());
        let mut ui = Ui {
            window,
            session,
            settings,
            folder,
            scene,
            is_aside: false,
            interruptions: VecDeque::new(),
            directory,
            next_game,
            last_call: LastCall::default(),
        };
        ui.apply_settings();
        ui.offer_rules();
        ui
    }

    /// Shows a message in a dialog, at the next chance.
    pub fn warn(&mut self, message: String) {
        self.interruptions.push_back(Interruption::Warning(message));
    }

    /// Plays until the user quits, with `greeting` under the board at first.
    pub fn run(mut self, greeting: &str) -> Flow {
        self.catch_up();
        if self.scene.note.is_empty() {
            greeting.clone_into(&mut self.scene.note);
        }
        let end = self.play();
        self.session.wait_for_delivery();
        end
    }

    fn play(&mut self) -> Flow {
        loop {
            let input = self.next_game_input()?;
            let command = match self.status_line().translate(input) {
                Input::Key(key) => self.take_key(key)?,
                Input::Click(pixel) if menu::BAR.contains(pixel) => {
                    self.menu(menu::title_at(pixel))?
                }
                Input::Click(_) if self.session.is_paused() => Some(Command::Pause),
                Input::Click(pixel) if panel::offers_again(&self.session, pixel) => {
                    Some(Command::Again)
                }
                Input::Click(pixel) => {
                    if let Some(square) = self.board().square_at(pixel) {
                        self.scene.cursor = square;
                        self.place();
                    }
                    None
                }
                Input::Move(pixel) => {
                    self.scene.cursor = self.board().square_at(pixel).unwrap_or(self.scene.cursor);
                    None
                }
                Input::Scroll(notches) => {
                    self.scene.scroll_moves(-i32::from(notches), self.session.moves().len());
                    None
                }
            };
            match command {
                Some(Command::Quit) => return Ok(()),
                Some(command) => self.perform(command)?,
                None => {}
            }
        }
    }

    fn take_key(&mut self, key: Key) -> Flow<Option<Command>> {
        let key =
            if let Key::Char(letter) = key { Key::Char(letter.to_ascii_lowercase()) } else { key };
        let is_awaiting_return = self.session.outcome().is_none()
            && self.session.link().is_some_and(|link| link.is_lost());
        match key {
            Key::F(10) => return self.menu(Some(0)),
            Key::Esc if self.session.is_paused() => return Ok(Some(Command::Pause)),
            Key::Esc if is_awaiting_return => return Ok(Some(Command::Leave)),
            Key::Alt(letter) => return self.menu(menu::title_with(letter)),
            Key::PageUp => self.scene.scroll_moves(panel::MOVE_ROWS, self.session.moves().len()),
            Key::PageDown => self.scene.scroll_moves(-panel::MOVE_ROWS, self.session.moves().len()),
            _ => self.steer(key),
        }
        Ok(Command::with_key(key))
    }

    /// Moves the cursor or places a piece, if that is what `key` is for.
    fn steer(&mut self, key: Key) {
        let (key, owner) = match key {
            Key::Char('w') => (Key::Up, Side::White),
            Key::Char('a') => (Key::Left, Side::White),
            Key::Char('s') => (Key::Down, Side::White),
            Key::Char('d') => (Key::Right, Side::White),
            Key::Space => (Key::Enter, Side::White),
            Key::Up | Key::Left | Key::Down | Key::Right | Key::Enter => (key, Side::Black),
            _ => return,
        };
        let turn = self.session.position().turn();
        if self.shares_keyboard() && owner != turn && self.session.is_humans_turn() {
            return self.refuse(format!("It is {turn}'s turn: {}.", scene::keys_of(turn)));
        }
        match self.board().step(self.scene.cursor, key) {
            Some(square) => self.scene.cursor = square,
            None => self.place(),
        }
    }

    /// Whether two people play Gomoku here, each with their own keys.
    fn shares_keyboard(&self) -> bool {
        self.session.position().variant().kind() == Kind::Gomoku
            && Side::BOTH.into_iter().all(|side| self.session.is_human(side))
    }

    fn place(&mut self) {
        self.scene.note.clear();
        if let Err(refusal) = self.session.play(self.scene.cursor) {
            self.refuse(refusal);
        }
    }

    /// Beeps, and says why under the board.
    fn refuse(&mut self, why: impl ToString) {
        self.window.beep(REFUSAL);
        self.scene.note = why.to_string();
    }

    /// Goes over to another game, or explains why it cannot be played.
    fn start(&mut self, record: Record) -> Flow<bool> {
        let result = self.session.start(record);
        if let Err(cause) = &result {
            self.message("Cannot play this", cause)?;
        }
        Ok(result.is_ok())
    }

    /// Stops the game for as long as another screen hides it.
    fn aside(&mut self, screen: impl FnOnce(&mut Self) -> Flow) -> Flow {
        self.paint_game(); // Without the menu that led here.
        if self.session.outcome().is_none()
            && let Err(refusal) = self.session.pause(true)
        {
            self.refuse(refusal);
            return Ok(());
        }
        self.is_aside = true;
        screen(self)?;
        self.is_aside = false;
        let _ = self.session.pause(false); // Only pausing can be refused.
        Ok(())
    }

    /// Makes the settings take effect, and stores them.
    fn apply_settings(&mut self) {
        self.window.set_sound(self.settings.values.sound);
        self.session.show_values(self.settings.values.show_values);
        if let Some(failure) = self.settings.save() {
            self.warn(failure.to_string());
        }
    }

    fn theme(&self) -> Theme {
        Theme::of(&self.settings.values)
    }

    fn board(&self) -> BoardView {
        BoardView::main(self.session.position().variant(), self.theme())
    }
}

/// Where a cursor starts.
const fn middle(size: u8) -> Square {
    Square::new((size - 1) / 2, (size - 1) / 2)
}
