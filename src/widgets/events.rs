//! The source of input, and the dialogs that run on it.
//!
//! As in Turbo Vision, a dialog or a menu is a nested loop over one source of events. A program
//! implements two methods of [`Events`], and its own work goes on inside the one that waits.

use std::time::Duration;

use super::{Answer, Area, Dialog, Field, TextBox, text};
use crate::graphics::Screen;
use crate::language::say;
use crate::pc::{Closed, Input, Key, Window};

/// What every screen returns. A closed window unwinds through `?`.
pub type Flow<T = ()> = Result<T, Closed>;

/// Paints what lies over the background: a menu, a dialog, or a whole other screen.
pub type Overlay<'a> = &'a dyn Fn(&mut Screen);

/// A button's label and its value. One without a value cancels.
pub type Button<T> = (&'static str, Option<T>);

pub trait Events: Sized {
    fn window(&mut self) -> &mut Window;

    /// Paints the background and `overlay`, and waits. Gives `None` after `timeout`, or sooner if
    /// there is something new to paint.
    fn poll_input(&mut self, overlay: Overlay, timeout: Duration) -> Flow<Option<Input>>;

    /// Waits for input.
    fn next_input(&mut self, overlay: Overlay) -> Flow<Input> {
        loop {
            if let Some(input) = self.poll_input(overlay, Duration::MAX)? {
                return Ok(input);
            }
        }
    }

    /// Gives a dialog one input.
    fn step<T: Copy>(
        &mut self,
        dialog: &mut Dialog<T>,
        fields: &mut [&mut dyn Field],
    ) -> Flow<Option<Answer<T>>> {
        self.step_with_picture(dialog, fields, &|_, _| {})
    }

    /// Like [`Events::step`]. `picture` paints in the space that the dialog leaves for it.
    fn step_with_picture<T: Copy>(
        &mut self,
        dialog: &mut Dialog<T>,
        fields: &mut [&mut dyn Field],
        picture: &dyn Fn(&mut Screen, Area),
    ) -> Flow<Option<Answer<T>>> {
        let input = self.next_input(&|screen| {
            let area = dialog.paint(screen, fields);
            picture(screen, area);
        })?;
        if let Some(field) = fields.get_mut(dialog.focus()) {
            copy_or_paste(self, input, *field)?;
        }
        Ok(dialog.handle(input, fields))
    }

    /// Asks a question that its buttons answer.
    fn choose<T: Copy>(
        &mut self,
        title: &str,
        text: &str,
        buttons: &[Button<T>],
    ) -> Flow<Option<T>> {
        self.ask(&mut question(title, text, buttons), &mut [])
    }

    fn message(&mut self, title: &str, text: &str) -> Flow {
        self.choose(title, text, &[(say::button_ok(), None::<()>)]).map(drop)
    }

    /// The value, or else `None` after a message that says what went wrong.
    fn or_explain<T>(&mut self, title: &str, result: Result<T, impl ToString>) -> Flow<Option<T>> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(cause) => self.message(title, &cause.to_string()).map(|()| None),
        }
    }

    /// Runs a dialog until it closes. `None` if it was cancelled.
    fn ask<T: Copy>(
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

    /// Asks for yes or no, with the board in view.
    fn confirm(&mut self, title: &str, text: &str) -> Flow<bool> {
        Ok(self.ask(&mut yes_or_no_beside_board(title, text), &mut [])?.is_some())
    }

    /// Like [`Events::confirm`], but Enter means no: a second press in haste must not destroy anything.
    fn confirm_loss(&mut self, title: &str, text: &str) -> Flow<bool> {
        let mut dialog = question(title, text, &yes_or_no());
        dialog.focus_on(1);
        Ok(self.ask(&mut dialog, &mut [])?.is_some())
    }

    /// Lets the user write several lines into `text`, however the dialog ends.
    fn edit_text(&mut self, title: &str, text: &mut String) -> Flow {
        let mut field = TextBox::with_rows(12, text);
        let mut dialog = Dialog::new(title, 520, &[(say::button_ok(), None::<()>)]);
        let before = field.value();
        let end = self.ask(&mut dialog, &mut [&mut field]);
        if field.value() != before {
            *text = field.value();
        }
        end.map(drop)
    }

    /// Gives `note` back if `text` is on the clipboard now. Otherwise it says why not.
    fn copy_text(&mut self, text: &str, note: &str) -> Flow<String> {
        let copied = self.window().copy(text).map(|()| note.to_owned());
        Ok(self.or_explain(say::title_clipboard(), copied)?.unwrap_or_default())
    }

    /// The text on the clipboard. `None` if there is none, after saying why.
    fn pasted_text(&mut self) -> Flow<Option<String>> {
        let pasted = self.window().paste();
        self.or_explain(say::title_clipboard(), pasted)
    }
}

/// Obeys Ctrl+C and Ctrl+V in a field of text.
fn copy_or_paste(ui: &mut impl Events, input: Input, field: &mut dyn Field) -> Flow {
    match (input, field.copy()) {
        (Input::Key(Key::Ctrl('c')), Some(text)) if !text.is_empty() => {
            ui.copy_text(&text, "")?;
        }
        (Input::Key(Key::Ctrl('v')), Some(_)) => {
            let Some(text) = ui.pasted_text()? else { return Ok(()) };
            if field.paste(&text).is_err() {
                ui.message(say::title_clipboard(), say::too_long_to_paste())?;
            }
        }
        _ => {}
    }
    Ok(())
}

/// A dialog of text and buttons, as wide as its text needs.
pub fn question<T: Copy>(title: &str, text: &str, buttons: &[Button<T>]) -> Dialog<T> {
    let width = text.lines().map(text::width).max().unwrap_or(0).clamp(280, 440) + 40;
    Dialog::new(title, width, buttons).with_text(&capitalised(text))
}

/// The buttons of a dialog that can be confirmed or cancelled.
pub fn or_cancel(label: &'static str) -> [Button<()>; 2] {
    [(label, Some(())), (say::button_cancel(), None)]
}

fn yes_or_no() -> [Button<()>; 2] {
    [(say::button_yes(), Some(())), (say::button_no(), None)]
}

pub fn yes_or_no_beside_board(title: &str, text: &str) -> Dialog<()> {
    Dialog::beside_board(title, &yes_or_no()).with_text(&capitalised(text))
}

pub fn capitalised(sentence: &str) -> String {
    // A square, a file's name, or a place in a file keeps its spelling.
    let first_word = sentence.split(' ').next().unwrap_or_default();
    if first_word
        .trim_end_matches('.')
        .contains(|it: char| it.is_ascii_digit() || "./\\".contains(it))
    {
        return sentence.to_owned();
    }
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The least that a program has to write.
#[cfg(test)]
impl Events for Window {
    fn window(&mut self) -> &mut Window {
        self
    }

    fn poll_input(&mut self, overlay: Overlay, timeout: Duration) -> Flow<Option<Input>> {
        self.cleardevice();
        overlay(self);
        self.wait(timeout)
    }
}

#[test]
fn a_square_and_a_file_keep_their_spelling() {
    assert_eq!(
        ["f5 is taken", "e.c: no", "it is."].map(capitalised),
        ["f5 is taken", "e.c: no", "It is."]
    );
}

#[test]
fn a_bare_window_runs_a_dialog() {
    let mut text = String::new();
    Window::replay("h i Esc").unwrap().edit_text("", &mut text).unwrap();
    assert_eq!(text, "hi");
}
