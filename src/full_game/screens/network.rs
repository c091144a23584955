//! Hosting and joining a game, and the questions that the other player can ask.

use std::time::Duration;

use super::dialogs::Desktop;
use super::new_game::GameFields;
use super::state::Ui;
use crate::full_game::play::{Code, HostAddress, LinkStatus, Proposal, new_game, shown_name};
use crate::games::{BySide, Side};
use crate::language::say;
use crate::storage::data_folder::{LastJoin, SeatChoice};
use crate::storage::record::{Record, Seat};
use crate::widgets::{
    Answer, Choice, Dialog, Events, Field, Flow, TextBox, or_cancel, question, text,
    yes_or_no_beside_board,
};

const USUAL_PORT: &str = "7654";

impl Ui<'_> {
    pub fn host(&mut self) -> Flow {
        if !self.may_leave()? {
            return Ok(());
        }
        let adjourned = self.adjourned_game()?;
        let hosted = self.session.hosted().filter(|_| adjourned.is_some());
        let (old_code, old_address) = hosted.map(|it| (it.code, it.address.to_string())).unzip();
        let last = self.next_game.clone();
        let mut game = GameFields::new(&last);
        let mut side = Choice::among(say::field_you_play(), Side::BOTH, Side::words, Side::Black);
        let mut name = self.name_field();
        let offer = old_address.or(self.network_fields.port.clone()).unwrap_or(USUAL_PORT.into());
        let mut port = TextBox::new(say::field_port(), &offer, say::hint_port());
        let mut code = TextBox::new(
            say::field_code(),
            &old_code.unwrap_or_else(Code::random).to_string(),
            say::hint_six_digits(),
        );

        let mut dialog = Dialog::new(say::title_host_a_game(), 472, &or_cancel(say::button_host()));
        loop {
            let mut fields: Vec<&mut dyn Field> = Vec::new();
            if adjourned.is_none() {
                fields = game.fields();
                fields.extend([&mut side as &mut dyn Field, &mut name]);
            }
            fields.extend([&mut port as &mut dyn Field, &mut code]);
            match self.step(&mut dialog, &mut fields)? {
                Some(Answer::Pressed(())) => {}
                Some(Answer::Cancelled) => return Ok(()),
                None => continue,
            }
            self.network_fields.port = Some(port.value());
            self.settings.values.network_name = Some(name.value());
            self.apply_settings();
            let record = adjourned.clone().unwrap_or_else(|| {
                let is_ours = |seat: Side| seat == side.value();
                Record {
                    seats: Some(BySide::from_fn(|seat| {
                        if is_ours(seat) { Seat::Human } else { Seat::Remote }
                    })),
                    names: BySide::from_fn(|seat| {
                        if is_ours(seat) { name.value() } else { String::new() }
                    }),
                    ..new_game(&game.choices(last.clone()))
                }
            });
            let mut listen = || -> anyhow::Result<()> {
                let (address, code) = (port.value().parse()?, code.value().parse()?);
                Ok(self.session.host(record.clone(), &address, code)?)
            };
            match listen() {
                Ok(()) => return Ok(()),
                Err(cause) => self.message(say::title_cannot_host(), &cause.to_string())?,
            }
        }
    }

    /// The game on the board, if it is an unfinished network game and the user wants to go on.
    fn adjourned_game(&mut self) -> Flow<Option<Record>> {
        let is_remote = Side::BOTH.into_iter().any(|side| self.session.seat(side) == Seat::Remote);
        let is_wanted = is_remote
            && self.session.outcome().is_none()
            && self.confirm(say::title_host_a_game(), say::confirm_adjourned_game())?;
        Ok(is_wanted.then(|| self.session.record()))
    }

    pub fn join(&mut self) -> Flow {
        if !self.may_leave()? {
            return Ok(());
        }
        let last = &self.settings.values.last_join;
        let mut host = TextBox::new(say::field_host(), &last.host, say::hint_host());
        let mut code = TextBox::new(say::field_code(), &last.code, say::hint_six_digits());
        let mut name = self.name_field();
        let mut dialog = Dialog::new(say::title_join_a_game(), 400, &or_cancel(say::button_join()))
            .with_text(say::join_help());
        while self.ask(&mut dialog, &mut [&mut host, &mut code, &mut name])?.is_some() {
            self.settings.values.last_join = LastJoin { host: host.value(), code: code.value() };
            self.settings.values.network_name = Some(name.value());
            self.apply_settings();
            match HostAddress::check_remote(&host.value())
                .and_then(|host| Ok((host, code.value().parse()?)))
            {
                Ok((host, code)) => {
                    self.session.join(&host, code, Seat::Human, &name.value());
                    self.network_fields.is_joining = true;
                    break;
                }
                Err(cause) => self.message(say::title_cannot_join(), &cause.to_string())?,
            }
        }
        Ok(())
    }

    /// Says why a link has ended, and opens the Join dialog again if the attempt came from there.
    pub fn explain_failure(&mut self, failure: &str) -> Flow {
        self.message(say::title_network(), failure)?;
        if std::mem::take(&mut self.network_fields.is_joining) { self.join() } else { Ok(()) }
    }

    pub fn leave(&mut self) {
        self.session.leave();
        self.network_fields.is_joining = false;
        self.catch_up();
        self.scene.note = say::left_network().to_owned();
    }

    /// Offers the name under which the user last played.
    fn name_field(&self) -> TextBox {
        let last = &self.settings.values.new_game;
        let usual =
            if last.black == SeatChoice::Human { &last.black_name } else { &last.white_name };
        TextBox::new(
            say::field_your_name(),
            self.settings.values.network_name.as_ref().unwrap_or(usual),
            say::hint_name(),
        )
    }

    pub fn is_connecting(&self) -> bool {
        self.session.link().is_some_and(|status| status.is_setting_up())
    }

    /// Shows what is awaited, until it has come or the user gives up.
    pub fn wait_for_other_player(&mut self) -> Flow {
        let text = match self.session.link() {
            Some(LinkStatus::Hosting { address, code }) => say::waiting_for_guest(address, code),
            status => status.map_or(String::new(), |status| format!("{status}…")),
        };
        let mut dialog =
            question(say::title_network(), &text, &[(say::button_cancel(), None::<()>)]);
        if self.ask_while(&mut dialog, Ui::is_connecting)?.is_some() {
            self.leave();
        }
        Ok(())
    }

    /// Asks the user to agree to a draw, a take-back or a rematch.
    pub fn ask_consent(&mut self, proposal: Proposal) -> Flow {
        let session = &self.session;
        let asker = session.asker();
        let name = text::fit(&shown_name(session.name(asker)), 240);
        let ask = match proposal {
            Proposal::Draw => say::ask_for_draw,
            Proposal::TakeBack => say::ask_for_take_back,
            Proposal::Rematch => say::ask_for_rematch,
        };
        let text = ask(asker.words(), name);
        // The question can come just as the user presses Enter to move, so that must mean no.
        let mut dialog = yes_or_no_beside_board(say::title_request(), &text);
        dialog.focus_on(usize::from(self.session.link().is_some()));
        if let Some(answer) =
            self.ask_while(&mut dialog, |ui| ui.session.asked() == Some(proposal))?
        {
            self.session.answer(proposal, answer == Answer::Pressed(()));
        }
        Ok(())
    }

    /// Whether the network game, if there is one, may be given up for something else.
    pub fn may_leave(&mut self) -> Flow<bool> {
        Ok(!self.is_playing_online() || self.confirm(say::title_network(), say::confirm_leave())?)
    }

    /// Esc also closes dialogs, so one press too many must not end a network game.
    pub fn may_quit(&mut self) -> Flow<bool> {
        let text = say::confirm_quit_network_game();
        let mut dialog = yes_or_no_beside_board(say::title_network(), text);
        dialog.focus_on(1);
        Ok(!self.is_playing_online() || self.ask(&mut dialog, &mut [])?.is_some())
    }

    fn is_playing_online(&self) -> bool {
        self.session.link().is_some() && self.session.outcome().is_none()
    }

    /// Runs a dialog for as long as it is needed. `None` if that ends before an answer.
    fn ask_while(
        &mut self,
        dialog: &mut Dialog<()>,
        is_needed: impl Fn(&Self) -> bool,
    ) -> Flow<Option<Answer<()>>> {
        while is_needed(self) {
            let input = self.poll_input(&|screen| _ = dialog.paint(screen, &[]), Duration::MAX)?;
            if let Some(answer) = input.and_then(|input| dialog.handle(input, &mut [])) {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }
}
