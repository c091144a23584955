//! The ways to run a dialog, and the dialogs that only ask a question.

use std::sync::mpsc::TryRecvError;
use std::time::{Duration, Instant};

use crate::full_game::Job;
use crate::full_game::play::Refusal;
use crate::full_game::screens::state::{Flow, Ui};
use crate::games::StopFlag;
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::{Input, Key};
use crate::widgets::{Answer, Area, Dialog, Field, KeyBar, TextBox, frame, text};

/// The buttons of a dialog that can be confirmed or cancelled.
pub fn or_cancel(label: &'static str) -> [(&'static str, Option<()>); 2] {
    [(label, Some(())), (say::button_cancel(), None)]
}

pub fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Ui<'_> {
    /// Gives a dialog one input.
    pub(in crate::full_game::screens) fn step<T: Copy>(
        &mut self,
        dialog: &mut Dialog<T>,
        fields: &mut [&mut dyn Field],
    ) -> Flow<Option<Answer<T>>> {
        let input = self.next_input(&|screen| _ = dialog.paint(screen, fields))?;
        if let Some(field) = fields.get_mut(dialog.focus()) {
            self.copy_or_paste(input, *field)?;
        }
        Ok(dialog.handle(input, fields))
    }

    /// Obeys Ctrl+C and Ctrl+V in a field of text.
    fn copy_or_paste(&mut self, input: Input, field: &mut dyn Field) -> Flow {
        match (input, field.copy()) {
            (Input::Key(Key::Ctrl('c')), Some(text)) if !text.is_empty() => {
                self.copy_text(&text, "")?;
            }
            (Input::Key(Key::Ctrl('v')), Some(_)) => {
                let Some(text) = self.pasted_text()? else { return Ok(()) };
                if field.paste(&text).is_err() {
                    self.message(say::title_clipboard(), say::too_long_to_paste())?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Gives `note` back if `text` is on the clipboard now. Otherwise it says why not.
    pub(super) fn copy_text(&mut self, text: &str, note: &str) -> Flow<String> {
        match self.window.copy(text) {
            Ok(()) => Ok(note.to_owned()),
            Err(error) => {
                self.message(say::title_clipboard(), &error.to_string()).map(|()| String::new())
            }
        }
    }

    /// The text on the clipboard. `None` if there is none, after saying why.
    pub(super) fn pasted_text(&mut self) -> Flow<Option<String>> {
        match self.window.paste() {
            Ok(text) => Ok(Some(text)),
            Err(error) => self.message(say::title_clipboard(), &error.to_string()).map(|()| None),
        }
    }

    /// Lets the user write several lines into `text`, however the dialog ends.
    pub(in crate::full_game::screens) fn edit_text(
        &mut self,
        title: &str,
        text: &mut String,
    ) -> Flow {
        let mut field = TextBox::with_rows(12, text);
        let mut dialog = Dialog::new(title, 520, &[(say::button_ok(), None::<()>)]);
        let before = field.value();
        let end = self.ask(&mut dialog, &mut [&mut field]);
        if field.value() != before {
            *text = field.value();
        }
        end.map(drop)
    }

    /// Runs a dialog until it closes. `None` if it was cancelled.
    pub(in crate::full_game::screens) fn ask<T: Copy>(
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

    pub(in crate::full_game::screens) fn message(&mut self, title: &str, message: &str) -> Flow {
        self.ask(&mut question(title, message, &[(say::button_ok(), None::<()>)]), &mut [])
            .map(drop)
    }

    /// Runs `work` on another thread. Meanwhile the game goes on, the window shows `progress`,
    /// and Esc cancels, which gives `None`. A script waits instead, so that it can be repeated.
    pub(in crate::full_game::screens) fn in_background<T: Send + 'static>(
        &mut self,
        progress: &dyn Fn() -> String,
        work: impl FnOnce(StopFlag) -> T + Send + 'static,
    ) -> Flow<Option<T>> {
        const KEYS: KeyBar = KeyBar(&[(Key::Esc, say::key_cancel)]);
        const TICK: Duration = Duration::from_millis(50);
        let paint = |screen: &mut Screen| {
            let area = Area::around(Area::SCREEN.centre(), 360, 72);
            frame::window(screen, area, "");
            text::write_centred(screen, area.centre().x, area.y + 30, Color::Black, &progress());
            KEYS.paint(screen);
        };
        let job = Job::spawn(|stop, result| _ = result.send(work(stop)));
        let start = Instant::now();
        loop {
            match job.receive(self.window.is_scripted()) {
                Ok(result) => return Ok(Some(result)),
                Err(TryRecvError::Disconnected) => {
                    return self.message(say::title_warning(), say::work_failed()).map(|()| None);
                }
                // Quick work shows no box, and leaves the keys typed ahead to the next dialog.
                Err(_) if start.elapsed() < 3 * TICK => std::thread::sleep(TICK / 25),
                Err(_) => {
                    let input = self.poll_input(&paint, TICK)?.map(|it| KEYS.translate(it));
                    if let Some(Input::Key(Key::Esc)) = input {
                        return Ok(None);
                    }
                }
            }
        }
    }

    /// Asks for yes or no, with the board in view.
    pub(in crate::full_game::screens) fn confirm(&mut self, title: &str, text: &str) -> Flow<bool> {
        Ok(self.ask(&mut yes_or_no_beside_board(title, text), &mut [])?.is_some())
    }

    /// Like [`Ui::confirm`], but Enter means no: a second press in haste must not destroy anything.
    pub(super) fn confirm_loss(&mut self, title: &str, text: &str) -> Flow<bool> {
        let mut dialog = question(title, text, &yes_or_no());
        dialog.focus_on(1);
        Ok(self.ask(&mut dialog, &mut [])?.is_some())
    }

    pub(in crate::full_game::screens) fn resign(&mut self) -> Flow<Result<(), Refusal>> {
        let Some(side) = self.session.acting_side() else { return Ok(Err(Refusal::NoHuman)) };
        let is_sure = self.confirm(say::title_resign(), &say::confirm_resign(say::side(side)))?;
        Ok(if is_sure { self.session.resign() } else { Ok(()) })
    }

    /// One key starts another game, so a game that is under way asks first.
    pub(in crate::full_game::screens) fn may_restart(&mut self) -> Flow<bool> {
        let session = &self.session;
        let is_under_way =
            session.outcome().is_none() && !session.moves().is_empty() && session.link().is_none();
        Ok(!is_under_way || self.confirm(say::title_new_game(), say::confirm_restart())?)
    }

    pub(in crate::full_game::screens) fn rewrite_settings(&mut self) -> Flow {
        if self.confirm(say::title_settings(), say::confirm_rewrite_settings())? {
            match self.settings.overwrite() {
                Ok(()) => self.scene.note = say::settings_saved().to_owned(),
                Err(failure) => self.warn(failure.to_string()),
            }
        }
        Ok(())
    }
}

fn yes_or_no() -> [(&'static str, Option<()>); 2] {
    [(say::button_yes(), Some(())), (say::button_no(), None)]
}

pub fn yes_or_no_beside_board(title: &str, text: &str) -> Dialog<()> {
    Dialog::beside_board(title, &yes_or_no()).with_text(&capitalised(text))
}

/// A dialog of text and buttons, as wide as its text needs.
pub fn question<T: Copy>(
    title: &str,
    text: &str,
    buttons: &[(&'static str, Option<T>)],
) -> Dialog<T> {
    let width = text.lines().map(text::width).max().unwrap_or(0).clamp(280, 440) + 40;
    Dialog::new(title, width, buttons).with_text(&capitalised(text))
}
