//! Prints what happens in the session.

use std::io::{self, Write};

use anyhow::bail;

use super::state::Console;
use super::{notation, text};
use crate::full_game::play::{Event, LinkStatus, shown_name};
use crate::games::Game;
use crate::language::say;
use crate::stdio::tell;
use crate::storage::record::Seat;
use crate::text::printable;

impl Console {
    /// Prints all that has happened since the last time.
    pub(super) fn catch_up(&mut self) -> anyhow::Result<()> {
        self.poll();
        while let Some(event) = self.session.next_event() {
            self.end_prompt()?;
            self.show(event)?;
        }
        let link = self.session.link();
        if link != self.link {
            self.link = link.clone();
            if let Some(link) = link.filter(|link| *link != LinkStatus::Connected) {
                self.end_prompt()?;
                if self.is_link_finished() {
                    writeln!(self.out, "{}", say::other_player_has_left())?;
                } else {
                    writeln!(self.out, "{link}")?;
                }
            }
        }
        if std::mem::take(&mut self.is_board_stale) {
            text::write_position(&mut self.out, &self.session)?;
            let side = self.session.position().turn();
            if self.session.outcome().is_some() {
                text::write_result(&mut self.out, &self.session)?;
            } else if self.is_network && self.session.seat(side) == Seat::Remote {
                writeln!(
                    self.out,
                    "{}",
                    say::waiting_for_move(shown_name(self.session.name(side)))
                )?;
            }
        }
        Ok(())
    }

    fn show(&mut self, event: Event) -> anyhow::Result<()> {
        self.is_board_stale |=
            matches!(event, Event::Started | Event::Moved { .. } | Event::Jumped | Event::Ended);
        match event {
            Event::Started => {
                if self.link.as_ref().is_some_and(LinkStatus::is_setting_up) {
                    self.show_rules()?;
                }
                text::write_heading(&mut self.out, &self.session)?;
            }
            Event::Moved { side, square, .. } => {
                let name = notation::square_name(square, self.variant());
                writeln!(self.out, "{}", say::side_plays(side.words(), name))?;
            }
            Event::Passed(side) => writeln!(self.out, "{}", say::side_must_pass(side.words()))?,
            Event::Jumped => {
                writeln!(self.out, "{}", say::moves_played(self.session.record().placed().count()))?
            }
            Event::Ended | Event::Asked(_) => {}
            Event::Notice(news) => writeln!(self.out, "{news}")?,
            Event::Warning(warning) => tell(warning),
            Event::LinkFailed(failure) => bail!(failure),
        }
        Ok(())
    }

    /// Of a game that is replaced before it is ever shown, only the warnings matter.
    pub(super) fn skip_to_next_game(&mut self) {
        while let Some(event) = self.session.next_event() {
            if let Event::Warning(warning) = event {
                tell(warning);
            }
        }
    }

    /// Completes a prompt's line as a terminal would have.
    pub(super) fn echo(&mut self, line: &str) -> io::Result<()> {
        if self.input.is_typed { Ok(()) } else { writeln!(self.out, "{}", printable(line)) }
    }

    /// Leaves the line of an unanswered prompt, which is then asked again if it still stands.
    pub(super) fn end_prompt(&mut self) -> io::Result<()> {
        if self.prompt.take().is_some() { writeln!(self.out) } else { Ok(()) }
    }
}
