//! A dialog: some text, some fields and a row of buttons, from top to bottom.
//!
//! The fields belong to the caller, who lends them for each step and reads them afterwards.

use super::area::Area;
use super::field::{Field, Handled};
use super::frame::{self, BUTTON_HEIGHT};
use super::key_bar::KeyBar;
use super::text::{self, LINE};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::{Input, Key, Pixel};

const MARGIN: i32 = 20;
const GAP: i32 = 6;
const MAX_LINES: usize = 20;
const KEYS: KeyBar = KeyBar(&[
    (Key::Tab, say::key_next),
    (Key::Enter, say::key_confirm),
    (Key::Esc, say::key_close),
]);

/// How a dialog was closed: by the button that stands for a `T`, or by Esc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<T> {
    Pressed(T),
    Cancelled,
}

pub struct Dialog<T> {
    title: String,
    width: i32,
    lines: Vec<String>,
    /// The height of the space under the text, where the caller paints.
    picture_height: i32,
    /// The first is the default. One without a value cancels.
    buttons: Vec<(&'static str, Option<T>)>,
    /// Counts through the fields, and then the buttons.
    focus: usize,
    centre: Pixel,
}

/// Where the parts of a dialog are.
struct Layout {
    window: Area,
    picture: Area,
    /// The fields, and then the buttons.
    controls: Vec<Area>,
}

impl<T: Copy> Dialog<T> {
    pub fn new(title: &str, width: i32, buttons: &[(&'static str, Option<T>)]) -> Self {
        let (title, buttons, centre) = (title.to_owned(), buttons.to_vec(), Area::SCREEN.centre());
        Dialog { title, width, lines: Vec::new(), picture_height: 0, buttons, focus: 0, centre }
    }

    pub fn with_text(mut self, text: &str) -> Self {
        self.lines = text::wrap(text, self.width - 2 * MARGIN);
        if self.lines.len() > MAX_LINES {
            self.lines.splice(MAX_LINES - 1.., ["…".to_owned()]);
        }
        self
    }

    pub fn with_picture(self, picture_height: i32) -> Self {
        Dialog { picture_height, ..self }
    }

    /// Off the middle of the screen, to leave the board in view.
    pub fn centred_on(self, centre: Pixel) -> Self {
        Dialog { centre, ..self }
    }

    pub const fn focus(&self) -> usize {
        self.focus
    }

    pub const fn focus_on(&mut self, field: usize) {
        self.focus = field;
    }

    /// Paints the dialog, and returns the space for its picture.
    pub fn paint(&self, screen: &mut Screen, fields: &[&mut dyn Field]) -> Area {
        let Layout { window, picture, controls } = self.layout(fields);
        KEYS.paint(screen);
        frame::window(screen, window, &self.title);
        for (y, line) in (window.y + 28..).step_by(LINE as usize + 2).zip(&self.lines) {
            text::write(screen, window.x + MARGIN, y, Color::Black, line);
        }
        for (index, (field, &area)) in fields.iter().zip(&controls).enumerate() {
            let ink = match (index == self.focus, field.is_enabled()) {
                (true, _) => Color::Red,
                (false, true) => Color::Black,
                (false, false) => Color::DarkGray,
            };
            text::write(screen, window.x + MARGIN, area.y + 3, ink, field.label());
            field.paint(screen, area, index == self.focus);
        }
        let lit = self.focus.saturating_sub(fields.len());
        for (index, ((label, _), &area)) in
            self.buttons.iter().zip(&controls[fields.len()..]).enumerate()
        {
            frame::button(screen, area, label, index == lit);
        }
        picture
    }

    /// Takes one input, and gives the answer if that closes the dialog.
    pub fn handle(&mut self, input: Input, fields: &mut [&mut dyn Field]) -> Option<Answer<T>> {
        let input = KEYS.translate(input);
        let controls = self.layout(fields).controls;
        let is_enabled = |index: usize| fields.get(index).is_none_or(|field| field.is_enabled());
        let enabled: Vec<bool> = (0..controls.len()).map(is_enabled).collect();
        match input {
            Input::Click(pixel) => {
                self.focus =
                    (0..controls.len()).find(|&n| enabled[n] && controls[n].contains(pixel))?;
            }
            // The wheel is for the list, which is the last field, wherever the focus is.
            Input::Button { .. } => return None,
            Input::Scroll(_) => {
                fields.last_mut()?.handle(input, Area::default());
                return None;
            }
            Input::Move(_) => return None,
            Input::Key(_) => {}
        }
        let button = self.focus.checked_sub(fields.len());
        match fields.get_mut(self.focus).map(|field| field.handle(input, controls[self.focus])) {
            Some(Handled::Yes) => return None,
            Some(Handled::Confirmed) => return self.press(0),
            Some(Handled::No) | None => {}
        }
        match input {
            Input::Key(Key::Esc) => return Some(Answer::Cancelled),
            Input::Key(Key::Enter) => return self.press(button.unwrap_or(0)),
            Input::Key(Key::Space) | Input::Click(_) => return self.press(button?),
            Input::Key(Key::Char(letter) | Key::Alt(letter)) => {
                return self.press(
                    self.buttons.iter().position(|(label, _)| text::is_hot_key(label, letter))?,
                );
            }
            Input::Key(Key::Tab | Key::Down | Key::Right) => self.move_focus(1, &enabled),
            Input::Key(Key::BackTab | Key::Up | Key::Left) => {
                self.move_focus(enabled.len() - 1, &enabled)
            }
            _ => {}
        }
        None
    }

    fn press(&self, button: usize) -> Option<Answer<T>> {
        Some(self.buttons.get(button)?.1.map_or(Answer::Cancelled, Answer::Pressed))
    }

    /// Goes round in steps of this size to the next control that is enabled, as every button is.
    fn move_focus(&mut self, step: usize, enabled: &[bool]) {
        self.focus = (self.focus + step) % enabled.len();
        if !enabled[self.focus] {
            self.move_focus(step, enabled);
        }
    }

    fn layout(&self, fields: &[&mut dyn Field]) -> Layout {
        let text_height =
            self.lines.len() as i32 * (LINE + 2) + if self.lines.is_empty() { 0 } else { GAP };
        let fields_height: i32 = fields.iter().map(|field| field.height() + GAP).sum();
        let height =
            28 + text_height + self.picture_height + fields_height + GAP + BUTTON_HEIGHT + MARGIN;
        let window = Area::around(self.centre, self.width, height);
        let (left, width) = (window.x + MARGIN, self.width - 2 * MARGIN);
        let picture = Area::new(left, window.y + 28 + text_height, width, self.picture_height);

        let mut controls = Vec::new();
        let labels_width =
            fields.iter().map(|field| text::width(field.label()) + 12).max().unwrap_or(0);
        let mut y = picture.bottom();
        for field in fields {
            let indent = if field.label().is_empty() { 0 } else { labels_width };
            controls.push(Area::new(left + indent, y, width - indent, field.height()));
            y += field.height() + GAP;
        }
        let widths = self.buttons.iter().map(|(label, _)| frame::button_width(label));
        let mut x = window.centre().x - widths.clone().map(|width| width + 16).sum::<i32>() / 2 + 6;
        for width in widths {
            controls.push(Area::new(x, y + GAP, width, BUTTON_HEIGHT));
            x += width + 16;
        }
        Layout { window, picture, controls }
    }
}
