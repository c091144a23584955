//! The full game's screens, drawn with `graphics` alone.
//!
//! Every screen is straight-line code that blocks for input, as under DOS. All of them wait in
//! [`Events::poll_input`], so the computer and the network go on beneath a menu or a dialog.
//! [`Ui`] is the game screen, and the source of events for the others.
//!
//! | Module | Job |
//! |---|---|
//! | `state`, `commands` | the game screen's data and commands; this file has its loop |
//! | `waiting` | the one way to wait, and what the game's events do to the screen |
//! | `new_game`, `network`, `documents`, `study` | what changes the game or its documents |
//! | `game_screen`, `panel`, `board`, `marks`, `theme` | painting the game |
//! | `dialogs`, `editor`, `lessons` | the screens that take what they need, and know no `Ui` |

mod board;
mod commands;
mod dialogs;
mod documents;
mod editor;
mod game_screen;
mod lessons;
mod marks;
mod network;
mod new_game;
mod panel;
mod sounds;
mod state;
mod study;
#[cfg(test)]
mod tests;
mod theme;
mod waiting;

use std::collections::VecDeque;
use std::time::Duration;

use crate::full_game::Origin;
use crate::full_game::play::{Refusal, SeatRequest, Session, Subject, reseat, same_again};
use crate::full_game::study::Practice;
use crate::games::{BySide, Game, Rules, Side, Symmetry};
use crate::language::say;
use crate::pc::layout::hot_key;
use crate::pc::{Input, Key, Window};
use crate::storage::data_folder::{Folder, SettingsFile};
use crate::widgets::{Events, Flow};
use commands::{Command, MENU_BAR};
use dialogs::help::{Page, help};
use dialogs::{Desktop, ListPlace, files, options};
use game_screen::keys_of;
use lessons::{flip_lesson, practise, search_viewer};
pub(crate) use state::Ui;
use state::{Interruption, NetworkFields, Scene};

impl<'a> Ui<'a> {
    pub fn new(
        window: &'a mut Window,
        session: Session,
        settings: SettingsFile,
        folder: Folder,
    ) -> Self {
        window.graphdefaults();
        let scene = Scene::new(session.position().size());
        let next_game = new_game::like(&session, settings.values.new_game.clone());
        let mut ui = Ui {
            window,
            session,
            settings,
            folder,
            scene,
            is_game_hidden: false,
            backdrop: None,
            kept_study: None,
            subject: Subject::Game,
            title: String::new(),
            interruptions: VecDeque::new(),
            next_game,
            list_place: ListPlace::default(),
            network_fields: NetworkFields::default(),
        };
        ui.apply_settings();
        ui.offer_rules();
        ui
    }

    /// Plays until the user quits, with `greeting` under the board at first.
    pub fn run(mut self, greeting: &str) -> Flow {
        self.catch_up();
        if self.scene.note.is_empty() {
            greeting.clone_into(&mut self.scene.note);
        }
        let end = self.play();
        if let Some(size) = self.window.chosen_size() {
            self.settings.values.window_size = Some(size);
            self.apply_settings();
        }
        self.session.wait_for_delivery();
        end
    }

    fn play(&mut self) -> Flow {
        loop {
            let input = self.next_game_input()?;
            let input = panel::translate(&self.session, self.status_line().translate(input));
            let command = match MENU_BAR.opened_by(input) {
                Some(menu) => MENU_BAR.pull_down(self, menu, Ui::state_of)?,
                None => self.take_input(input)?,
            };
            match command {
                Some(Command::Quit) if self.may_quit()? => return Ok(()),
                Some(command) => self.perform(command)?,
                None => {}
            }
        }
    }

    fn take_input(&mut self, input: Input) -> Flow<Option<Command>> {
        match input {
            Input::Key(key) => return self.take_key(key),
            Input::Click(_) if self.session.is_paused() => return Ok(Some(Command::Pause)),
            Input::Click(pixel) => {
                if let Some(square) = self.board().square_at(pixel) {
                    self.scene.cursor = square;
                    self.place();
                }
            }
            Input::Move(pixel) => {
                self.scene.cursor = self.board().square_at(pixel).unwrap_or(self.scene.cursor);
            }
            Input::Scroll(notches) => self.scroll_moves(-i32::from(notches)),
            Input::Button { .. } | Input::Stroke(_) => {}
        }
        Ok(None)
    }

    /// Waits for input to the game itself, and shows the dialogs that its events call for.
    fn next_game_input(&mut self) -> Flow<Input> {
        loop {
            self.catch_up();
            match self.interruptions.pop_front() {
                Some(Interruption::Warning(message)) => {
                    self.message(say::title_warning(), &message)?
                }
                Some(Interruption::LinkFailed(message)) => self.explain_failure(&message)?,
                Some(Interruption::Question(proposal)) => self.ask_consent(proposal)?,
                Some(Interruption::Collection(path, hints)) => self.open_file(&path, hints)?,
                Some(Interruption::GomokuRules) => {
                    self.settings.values.gomoku_rules_shown = true;
                    self.apply_settings();
                    help(self, Page::Rules, self.session.position().variant(), self.board().theme)?;
                }
                None if self.is_connecting() => self.wait_for_other_player()?,
                None => match self.poll(None, Duration::MAX)? {
                    Some(input) => return Ok(input),
                    None => continue,
                },
            }
        }
    }

    fn perform(&mut self, command: Command) -> Flow {
        self.scene.note.clear();
        if let Some(reason) = self.why_disabled(command) {
            self.refuse(reason);
            return Ok(());
        }
        let mut result = Ok(());
        let position = self.session.position().clone();
        let (kind, board, cursor) = (position.variant().kind(), self.board(), self.scene.cursor);
        match command {
            Command::New => self.new_game()?,
            Command::Again if self.may_restart()? => result = self.session.play_again(),
            Command::Players => self.change_players()?,
            Command::FromOpening => self.start_from_opening()?,
            Command::Open => self.open()?,
            Command::Save => self.scene.note = self.save()?,
            Command::SaveAs => self.scene.note = self.save_as()?,
            Command::History => self.open_from_history()?,
            Command::Ranking => {
                if let Some(mut history) = self.history()? {
                    history.ranking(kind)?;
                }
            }
            Command::Undo => result = self.session.undo(),
            Command::Redo => result = self.session.redo(),
            Command::Hint => result = self.session.ask_for_hint(),
            Command::Pause => result = self.session.pause(!self.session.is_paused()),
            Command::OfferDraw => result = self.session.offer_draw(),
            Command::Resign => result = self.resign()?,
            Command::Edit => self.while_paused(|ui| {
                editor::edit_position(ui, board, position.setup(), cursor, Ui::play_from)
            })?,
            Command::CopyMoves => self.scene.note = files::copy_game(self, &self.session.record())?,
            Command::CopyPosition => self.scene.note = files::copy_position(self, &position)?,
            Command::Paste => self.paste_game()?,
            Command::SavePicture => {
                let last = self.session.last_move();
                self.scene.note = files::save_picture(self, &position, last, Symmetry::IDENTITY)?;
            }
            Command::Toggle(switch) => {
                *switch.of(&mut self.settings.values) ^= true;
                self.apply_settings();
            }
            Command::Colours => options::choose_colours(self)?,
            Command::Language => options::choose_language(self)?,
            Command::SaveSettings => self.rewrite_settings()?,
            Command::Host => self.host()?,
            Command::Join => self.join()?,
            Command::Leave if self.may_leave()? => self.leave(),
            Command::Review => self.study_game()?,
            Command::SearchViewer => {
                self.while_paused(|ui| search_viewer(ui, &position, board.theme))?
            }
            Command::FlipLesson => {
                self.while_paused(|ui| flip_lesson(ui, &position, board.theme, cursor))?
            }
            Command::Practice => self.while_paused(Ui::practice)?,
            Command::Help(page) => help(self, page, position.variant(), board.theme)?,
            Command::About => {
                self.message(say::title_about(), &say::about(env!("CARGO_PKG_VERSION")))?
            }
            Command::Again | Command::Leave | Command::Quit => {}
        }
        if let Err(refusal) = result {
            self.refuse(refusal);
        }
        Ok(())
    }

    fn resign(&mut self) -> Flow<Result<(), Refusal>> {
        let Some(side) = self.session.acting_side() else { return Ok(Err(Refusal::NoHuman)) };
        let is_sure = self.confirm(say::title_resign(), &say::confirm_resign(side.words()))?;
        Ok(if is_sure { self.session.resign() } else { Ok(()) })
    }

    /// One key starts another game, so a game that is under way asks first.
    fn may_restart(&mut self) -> Flow<bool> {
        let session = &self.session;
        let is_under_way =
            session.outcome().is_none() && !session.moves().is_empty() && session.link().is_none();
        Ok(!is_under_way || self.confirm(say::title_new_game(), say::confirm_restart())?)
    }

    fn rewrite_settings(&mut self) -> Flow {
        if self.confirm(say::title_settings(), say::confirm_rewrite_settings())? {
            match self.settings.overwrite() {
                Ok(()) => self.scene.note = say::settings_saved().to_owned(),
                Err(failure) => self.warn(failure.to_string()),
            }
        }
        Ok(())
    }

    fn practice(&mut self) -> Flow {
        let variant = self.session.position().variant();
        let practice =
            Practice::new(self.usual_rule(variant), self.folder.clone(), self.session.fresh_seed());
        practise(self, practice, variant.kind(), |ui, record| {
            let game = ui.session.record();
            ui.study(record, Origin::Nowhere).map(|()| ui.session.record() != game)
        })
    }

    fn take_key(&mut self, key: Key) -> Flow<Option<Command>> {
        let key = if let Key::Char(letter) = key { Key::Char(hot_key(letter)) } else { key };
        let is_awaiting_return = self.session.outcome().is_none()
            && self.session.link().is_some_and(|link| link.is_lost());
        match key {
            Key::Esc if self.session.is_paused() => return Ok(Some(Command::Pause)),
            Key::Esc if is_awaiting_return => return Ok(Some(Command::Leave)),
            Key::PageUp => self.scroll_moves(panel::move_rows(&self.session)),
            Key::PageDown => self.scroll_moves(-panel::move_rows(&self.session)),
            panel::NEXT_LEVEL_KEY => self.play_next_level()?,
            _ => self.move_or_place(key),
        }
        Ok(MENU_BAR.command_for(key))
    }

    fn scroll_moves(&mut self, rows_back: i32) {
        let rows = self.session.moves().len().div_ceil(2) as i32;
        let hidden = (rows - panel::move_rows(&self.session)).max(0);
        self.scene.scroll = (self.scene.scroll + rows_back).clamp(0, hidden);
    }

    /// Starts the same game against the next level, if the computer has just been beaten.
    fn play_next_level(&mut self) -> Flow {
        let Some(level) = panel::next_level(&self.session) else { return Ok(()) };
        let mut record = same_again(&self.session.record());
        let seats = SeatRequest { level: Some(level), ..SeatRequest::default() }.seats_for(&record);
        reseat(&mut record, seats, BySide::default());
        (self.next_game.level, self.settings.values.new_game.level) = (level, level);
        self.apply_settings();
        self.start(record).map(drop)
    }

    /// Moves the cursor or places a piece, if that is what `key` is for.
    fn move_or_place(&mut self, key: Key) {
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
            return self.refuse(say::wrong_keys(turn.words(), keys_of(turn)));
        }
        match self.board().step(self.scene.cursor, key) {
            Some(square) => self.scene.cursor = square,
            None => self.place(),
        }
    }

    fn place(&mut self) {
        self.scene.note.clear();
        if let Err(refusal) = self.session.play(self.scene.cursor) {
            self.refuse(refusal);
        }
    }
}
