//! Hosting and joining a game, and the questions that the other player can ask.

use std::time::Duration;

use super::new_game::{GameFields, side_field};
use super::{YES_OR_NO, or_cancel, question};
use crate::game::{BySide, Side};
use crate::play::{Code, HostAddress, LinkStatus, Proposal, new_game};
use crate::record::{Record, Seat};
use crate::store::SeatChoice;
use crate::ui::widgets::{Answer, Dialog, Field, TextBox, text};
use crate::ui::{Flow, Ui};

/// The fields of the Host and Join dialogs, kept for another try.
pub struct LastCall {
    port: String,
    host: String,
    code: String,
    /// The Join dialog has made a call that is not answered yet.
    pub is_calling: bool,
    name: Option<String>,
}

impl Default for LastCall {
    fn default() -> LastCall {
        LastCall {
            port: "7654".to_owned(),
            host: String::new(),
            code: String::new(),
            is_calling: false,
            name: None,
        }
    }
}

impl Ui<'_> {
    pub(in crate::ui) fn host(&mut self) -> Flow {
        if !self.may_leave()? {
            return Ok(());
        }
        let adjourned = self.adjourned_game()?;
        let hosted = self.session.hosted().filter(|_| adjourned.is_some());
        let (old_code, old_address) = hosted.map(|it| (it.code, it.address.to_string())).unzip();
        let last = self.next_game.clone();
        let mut game = GameFields::new(&last);
        let mut side = side_field("You play", Side::Black);
        let mut name = self.name_field();
        let mut port = TextBox::new(
            "Port",
            old_address.as_ref().unwrap_or(&self.last_call.port),
            "PORT, or ADDRESS:PORT",
        );
        let mut code =
            TextBox::new("Code", &old_code.unwrap_or_else(Code::random).to_string(), "six digits");

        let mut dialog = Dialog::new("Host a game", 472, &or_cancel("&Host"));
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
            (self.last_call.port, self.last_call.name) = (port.value(), Some(name.value()));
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
            let mut listen = || {
                self.session.host(
                    record.clone(),
                    &port.value().parse::<HostAddress>()?,
                    code.value().parse()?,
                )
            };
            match listen() {
                Ok(()) => return Ok(()),
                Err(cause) => self.message("Cannot host", &cause)?,
            }
        }
    }

    /// The game on the board, if it is an unfinished network game and the user wants to go on.
    fn adjourned_game(&mut self) -> Flow<Option<Record>> {
        let is_remote = Side::BOTH.into_iter().any(|side| self.session.seat(side) == Seat::Remote);
        let is_wanted = is_remote
            && self.session.outcome().is_none()
            && self.confirm("Host a game", "Go on with the network game that is on the board?")?;
        Ok(is_wanted.then(|| self.session.record()))
    }

    pub(in crate::ui) fn join(&mut self) -> Flow {
        if !self.may_leave()? {
            return Ok(());
        }
        let mut host = TextBox::new("Host", &self.last_call.host, "ADDRESS:PORT");
        let mut code = TextBox::new("Code", &self.last_call.code, "six digits");
        let mut name = self.name_field();
        let mut dialog = Dialog::new("Join a game", 400, &or_cancel("&Join"))
            .with_text("The host's screen shows both the address and the code.");
        while self.ask(&mut dialog, &mut [&mut host, &mut code, &mut name])?.is_some() {
            (self.last_call.host, self.last_call.name) = (host.value(), Some(name.value()));
            self.last_call.code = code.value();
            match HostAddress::check_remote(&host.value())
                .and_then(|host| Ok((host, code.value().parse()?)))
            {
                Ok((host, code)) => {
                    self.session.join(&host, code, Seat::Human, &name.value());
                    self.last_call.is_calling = true;
                    break;
                }
                Err(cause) => self.message("Cannot join", cause)?,
            }
        }
        Ok(())
    }

    /// Says why a link has ended, and offers a call from the Join dialog again.
    pub(in crate::ui) fn explain_failure(&mut self, failure: &str) -> Flow {
        self.message("Network", failure)?;
        if std::mem::take(&mut self.last_call.is_calling) { self.join() } else { Ok(()) }
    }

    pub(in crate::ui) fn leave(&mut self) {
        self.session.leave();
        self.last_call.is_calling = false;
        self.catch_up();
        self.scene.note =
            "You are off the network. The game on the board is played here now.".to_owned();
    }

    /// Offers the name under which the user last played.
    fn name_field(&self) -> TextBox {
        let last = &self.settings.values.new_game;
        let usual =
            if last.black == SeatChoice::Human { &last.black_name } else { &last.white_name };
        TextBox::new("Your name", self.last_call.name.as_ref().unwrap_or(usual), "optional")
    }

    pub(in crate::ui) fn is_connecting(&self) -> bool {
        self.session.link().is_some_and(|status| status.is_setting_up())
    }

    /// Shows what is awaited, until it has come or the user gives up.
    pub(in crate::ui) fn wait_for_other_player(&mut self) -> Flow {
        let text = match self.session.link() {
            Some(LinkStatus::Hosting { address, code }) => format!(
                "Waiting for the other player to join with\n\n    Host   {address}\n    Code   {code}\n\n\
                 The traffic is not encrypted."
            ),
            status => status.map_or(String::new(), |status| format!("{status}…")),
        };
        let mut dialog = question("Network", &text, &[("&Cancel", None::<()>)]);
        if self.ask_while(&mut dialog, Ui::is_connecting)?.is_some() {
            self.leave();
        }
        Ok(())
    }

    /// Asks the user to agree to a draw, a take-back or a rematch.
    pub(in crate::ui) fn ask_consent(&mut self, proposal: Proposal) -> Flow {
        let session = &self.session;
        let asker = session.asker();
        let name = text::fit(session.name(asker), 240);
        let text = format!("{asker} ({name}) asks for {proposal}. Do you agree?");
        // The question can come just as the user presses Enter to move, so that must mean no.
        let mut dialog = question("A request", &text, &YES_OR_NO);
        dialog.focus_on(usize::from(self.session.link().is_some()));
        if let Some(answer) =
            self.ask_while(&mut dialog, |ui| ui.session.asked() == Some(proposal))?
        {
            self.session.answer(proposal, answer == Answer::Pressed(()));
        }
        Ok(())
    }

    /// Whether the network game, if there is one, may be given up for something else.
    pub(in crate::ui) fn may_leave(&mut self) -> Flow<bool> {
        let is_under_way = self.session.link().is_some() && self.session.outcome().is_none();
        Ok(!is_under_way || self.confirm("Network", "Leave the network game?")?)
    }

    /// Runs a dialog for as long as it has a point. `None` if that ends before an answer.
    fn ask_while(
        &mut self,
        dialog: &mut Dialog<()>,
        has_point: impl Fn(&Self) -> bool,
    ) -> Flow<Option<Answer<()>>> {
        while has_point(self) {
            let input = self.poll_input(&|screen| _ = dialog.paint(screen, &[]), Duration::MAX)?;
            if let Some(answer) = input.and_then(|input| dialog.handle(input, &mut [])) {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }
}
