//! The dialogs. This file has the ways to run one, and those that only ask a question.

mod colours;
mod file_picker;
mod files;
mod help;
mod history;
mod network;
mod new_game;

pub(super) use network::LastCall;
pub(super) use new_game::like;

use std::time::Duration;

use super::widgets::{Answer, Area, Dialog, Field, frame, text};
use super::{Flow, Ui};
use crate::game::Rule;
use crate::graphics::Color;
use crate::play::Refusal;

/// The buttons of a dialog that can be confirmed or cancelled.
const fn or_cancel(label: &'static str) -> [(&'static str, Option<()>); 2] {
    [(label, Some(())), ("Cancel", None)]
}

pub fn rule_name(rule: Rule) -> String {
    capitalised(rule.word())
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Ui<'_> {
    /// Gives a dialog one input.
    fn step<T: Copy>(
        &mut self,
        dialog: &mut Dialog<T>,
        fields: &mut [&mut dyn Field],
    ) -> Flow<Option<Answer<T>>> {
        let input = self.next_input(&|screen| _ = dialog.paint(screen, fields))?;
        Ok(dialog.handle(input, fields))
    }

    /// Runs a dialog until it closes. `None` if it was cancelled.
    pub(super) fn ask<T: Copy>(
        &mut self,
        dialog: &mut Dialog<T>,
        fields: &mut [&mut dyn Field],
    ) -> Flow<Option<T>> {
        loop {
            match self.step(dialog, fields)? {
                Some(Answer::Pressed(value)) => return Ok(Some(value)),
                Some(Answer::Cancelled) => return Ok(None),
                None => {}
            }
        }
    }

    pub(super) fn message(&mut self, title: &str, message: &str) -> Flow {
        self.ask(&mut question(title, message, &[("&OK", None::<()>)]), &mut []).map(drop)
    }

    /// Shows that long work is going on, and drops what the user does meanwhile.
    fn show_progress(&mut self, progress: &str) {
        if !self.window.is_scripted() {
            let area = Area::around(Area::SCREEN.centre(), 360, 72);
            frame::window(self.window, area, "");
            text::write_centred(self.window, area.centre().x, area.y + 30, Color::Black, progress);
            // A closed window is noticed again at the next wait.
            while let Ok(Some(_)) = self.window.wait(Duration::ZERO) {}
        }
    }

    fn confirm(&mut self, title: &str, text: &str) -> Flow<bool> {
        Ok(self.ask(&mut question(title, text, &YES_OR_NO), &mut [])?.is_some())
    }

    pub(super) fn resign(&mut self) -> Flow<Result<(), Refusal>> {
        let Some(side) = self.session.acting_side() else { return Ok(Err(Refusal::NoHuman)) };
        let is_sure = self.confirm("Resign", &format!("Give up the game for {side}?"))?;
        Ok(if is_sure { self.session.resign() } else { Ok(()) })
    }

    /// One key starts another game, so a game that is under way asks first.
    pub(super) fn may_restart(&mut self) -> Flow<bool> {
        let session = &self.session;
        let is_under_way =
            session.outcome().is_none() && !session.moves().is_empty() && session.link().is_none();
        Ok(!is_under_way
            || self.confirm(
                "New game",
                "Start another game? This one goes into the history, unfinished.",
            )?)
    }

    pub(super) fn rewrite_settings(&mut self) -> Flow {
        if self.confirm("Settings", "Replace the settings file with the present settings?")? {
            match self.settings.overwrite() {
                Ok(()) => self.scene.note = "The settings are saved.".to_owned(),
                Err(failure) => self.warn(failure.to_string()),
            }
        }
        Ok(())
    }
}

const YES_OR_NO: [(&str, Option<()>); 2] = [("&Yes", Some(())), ("&No", None)];

/// A dialog of text and buttons, as wide as its text needs.
fn question<T: Copy>(title: &str, text: &str, buttons: &[(&'static str, Option<T>)]) -> Dialog<T> {
    let width = text.lines().map(text::width).max().unwrap_or(0).clamp(280, 440) + 40;
    Dialog::new(title, width, buttons).with_text(&capitalised(text))
}
