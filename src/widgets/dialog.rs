//! A dialog: some text, some fields and a row of buttons, from top to bottom.
//!
//! The fields belong to the caller, who lends them for each step and reads them afterwards.
//! The letter after `&` in the label of a field or a button is its hot key.

use super::area::Area;
use super::field::{Field, Handled};
use super::frame::{self, BUTTON_HEIGHT};
use super::key_bar::KeyBar;
use super::text::{self, LINE};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::{Input, Key};

const MARGIN: i32 = 20;
/// The part of the screen that no board reaches. A dialog there stands on its bottom edge.
const BESIDE_BOARD: Area = Area::new(432, 20, 204, 414);
const NARROW_MARGIN: i32 = 14;
const ROW: i32 = LINE + 2;
const BUTTON_GAP: i32 = 16;
const GAP: i32 = 6;
const MAX_LINES: usize = 20;
const KEYS: KeyBar = KeyBar(&[
    (Key::Tab, say::key_next),
    (Key::Enter, say::key_confirm),
    (Key::Esc, say::key_close),
]);
const KEYS_AMONG_LINES: KeyBar = KeyBar(&[
    (Key::Tab, say::key_next),
    (Key::Enter, say::key_new_line),
    (Key::Esc, say::key_close),
]);

/// How a dialog was closed: by the button that stands for a `T`, or by Esc or the close box.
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
    is_beside_board: bool,
}

/// Where the parts of a dialog are.
struct Layout {
    window: Area,
    picture: Area,
    /// The fields, and then the buttons.
    controls: Vec<Area>,
    /// One for each field.
    labels: Vec<Area>,
}

impl Layout {
    fn areas(&mut self) -> impl Iterator<Item = &mut Area> {
        let parts = [&mut self.window, &mut self.picture];
        parts.into_iter().chain(&mut self.controls).chain(&mut self.labels)
    }
}

impl<T: Copy> Dialog<T> {
    pub fn new(title: &str, width: i32, buttons: &[(&'static str, Option<T>)]) -> Self {
        Dialog {
            title: title.to_owned(),
            width,
            lines: Vec::new(),
            picture_height: 0,
            buttons: buttons.to_vec(),
            focus: 0,
            is_beside_board: false,
        }
    }

    /// A narrow dialog that leaves the whole board in view. Its labels stand above their fields.
    pub fn beside_board(title: &str, buttons: &[(&'static str, Option<T>)]) -> Self {
        Dialog { is_beside_board: true, ..Dialog::new(title, BESIDE_BOARD.width, buttons) }
    }

    pub fn with_text(mut self, text: &str) -> Self {
        self.lines = text::wrap(text, self.width - 2 * self.margin());
        if self.lines.len() > MAX_LINES {
            self.lines.splice(MAX_LINES - 1.., ["…".to_owned()]);
        }
        self
    }

    pub fn with_picture(self, picture_height: i32) -> Self {
        Dialog { picture_height, ..self }
    }

    pub const fn focus(&self) -> usize {
        self.focus
    }

    pub const fn focus_on(&mut self, field: usize) {
        self.focus = field;
    }

    /// Paints the dialog, and returns the space for its picture.
    pub fn paint(&self, screen: &mut Screen, fields: &[&mut dyn Field]) -> Area {
        debug_assert_eq!(self.shared_hot_key(fields), None, "in the dialog {:?}", self.title);
        let Layout { window, picture, controls, labels } = self.layout(fields);
        self.keys(fields).paint(screen);
        frame::closable_window(screen, window, &self.title);
        if self.is_beside_board {
            // Grey on the grey of the panel, a question would be easy to miss.
            (0..3).for_each(|depth| window.inset(depth).outline(screen, Color::Red));
        }
        for (y, line) in (window.y + 28..).step_by(ROW as usize).zip(&self.lines) {
            text::write(screen, picture.x, y, Color::Black, line);
        }
        for (index, (field, label)) in fields.iter().zip(labels).enumerate() {
            let inks = match (index == self.focus, field.is_enabled()) {
                (true, _) => [Color::Blue, Color::Red],
                (false, true) => [Color::Black, Color::Red],
                (false, false) => [Color::DarkGray; 2],
            };
            text::write_label(screen, label.x, label.y + 3, inks, field.label());
            field.paint(screen, controls[index], index == self.focus);
        }
        for (index, (label, _)) in (fields.len()..).zip(&self.buttons) {
            // While a field has the focus, Enter presses the first button.
            let is_default = index == fields.len() && self.focus < index;
            if index == self.focus {
                frame::focused_button(screen, controls[index], label);
            } else {
                frame::button(screen, controls[index], label, is_default);
            }
        }
        frame::focus_ring(screen, controls[self.focus]);
        picture
    }

    /// Takes one input, and gives the answer if that closes the dialog.
    pub fn handle(&mut self, input: Input, fields: &mut [&mut dyn Field]) -> Option<Answer<T>> {
        let input = self.keys(fields).translate(input);
        let Layout { window, controls, labels, .. } = self.layout(fields);
        let is_enabled = |index: usize| fields.get(index).is_none_or(|field| field.is_enabled());
        let enabled: Vec<bool> = (0..controls.len()).map(is_enabled).collect();
        match input {
            Input::Click(pixel) if frame::close_box(window).contains(pixel) => {
                return Some(Answer::Cancelled);
            }
            Input::Click(pixel) => {
                let hit = |areas: &[Area]| areas.iter().position(|area| area.contains(pixel));
                self.focus = hit(&controls).or(hit(&labels)).filter(|&index| enabled[index])?;
                // A click on a label only moves the focus.
                hit(&controls)?;
            }
            // The wheel is for the list, which is the last field, wherever the focus is.
            Input::Scroll(_) => {
                let last = fields.len().checked_sub(1)?;
                fields[last].handle(input, controls[last]);
                return None;
            }
            Input::Move(_) | Input::Button { .. } => return None,
            Input::Key(_) | Input::Stroke(_) => {}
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
            // A bare letter comes this far only if no text box has taken it.
            Input::Key(Key::Char(letter) | Key::Alt(letter)) => {
                let index = self.labels(fields).position(|it| text::is_hot_key(it, letter))?;
                match index.checked_sub(fields.len()) {
                    Some(button) => return self.press(button),
                    None if enabled[index] => self.focus = index,
                    None => {}
                }
            }
            Input::Key(Key::PageUp | Key::PageDown) => {
                let last = fields.len().checked_sub(1)?;
                fields[last].handle(input, controls[last]);
            }
            Input::Key(Key::Tab | Key::Down | Key::Right) => self.move_focus(1, &enabled),
            Input::Key(Key::BackTab | Key::Up | Key::Left) => {
                self.move_focus(enabled.len() - 1, &enabled)
            }
            _ => {}
        }
        None
    }

    fn keys(&self, fields: &[&mut dyn Field]) -> KeyBar<'static> {
        let takes_enter = fields.get(self.focus).is_some_and(|field| field.takes_enter());
        if takes_enter { KEYS_AMONG_LINES } else { KEYS }
    }

    fn press(&self, button: usize) -> Option<Answer<T>> {
        Some(self.buttons.get(button)?.1.map_or(Answer::Cancelled, Answer::Pressed))
    }

    /// Those of the fields, and then those of the buttons.
    fn labels<'a>(&'a self, fields: &'a [&mut dyn Field]) -> impl Iterator<Item = &'a str> {
        let buttons = self.buttons.iter().map(|&(label, _)| label);
        fields.iter().map(|field| field.label()).chain(buttons)
    }

    /// A letter that two labels claim, which is a fault in the catalogue.
    fn shared_hot_key(&self, fields: &[&mut dyn Field]) -> Option<char> {
        let claims =
            |letter: char| self.labels(fields).filter(move |it| text::is_hot_key(it, letter));
        ('a'..='z').find(|&letter| claims(letter).count() > 1)
    }

    /// Goes round in steps of this size to the next control that is enabled, as every button is.
    fn move_focus(&mut self, step: usize, enabled: &[bool]) {
        self.focus = (self.focus + step) % enabled.len();
        if !enabled[self.focus] {
            self.move_focus(step, enabled);
        }
    }

    const fn margin(&self) -> i32 {
        if self.is_beside_board { NARROW_MARGIN } else { MARGIN }
    }

    /// Lays the parts out downwards from y = 0, and then moves them all into place.
    fn layout(&self, fields: &[&mut dyn Field]) -> Layout {
        let x = if self.is_beside_board {
            BESIDE_BOARD.x
        } else {
            (Area::SCREEN.width - self.width) / 2
        };
        let (left, width) = (x + self.margin(), self.width - 2 * self.margin());
        let text_height =
            self.lines.len() as i32 * ROW + if self.lines.is_empty() { 0 } else { GAP };
        let picture = Area::new(left, 28 + text_height, width, self.picture_height);

        let (mut controls, mut labels) = (Vec::new(), Vec::new());
        let labels_width =
            fields.iter().map(|field| text::label_width(field.label()) + 12).max().unwrap_or(0);
        let mut y = picture.bottom();
        for field in fields {
            let mut area = Area::new(left, y, width, field.height());
            let label = match field.label() {
                "" => Area::default(),
                _ if self.is_beside_board => {
                    area.y += ROW;
                    Area::new(left, y - 3, width, ROW)
                }
                _ => {
                    (area.x, area.width) = (left + labels_width, width - labels_width);
                    Area { x: left, width: labels_width, ..area }
                }
            };
            labels.push(label);
            controls.push(area);
            y = area.bottom() + GAP;
        }
        controls.extend(self.button_areas(Area::new(left, y + GAP, width, BUTTON_HEIGHT)));

        let height = controls.last().map_or(y, |last| last.bottom()) + MARGIN;
        let top = if self.is_beside_board {
            (BESIDE_BOARD.bottom() - height).max(0)
        } else {
            Area::SCREEN.centre().y - height / 2
        };
        let window = Area::new(x, 0, self.width, height);
        let mut layout = Layout { window, picture, controls, labels };
        layout.areas().for_each(|area| area.y += top);
        layout
    }

    /// Side by side in the middle of `row`, or else, in a narrow dialog, one below the other.
    fn button_areas(&self, row: Area) -> Vec<Area> {
        let widths = self.buttons.iter().map(|(label, _)| frame::button_width(label));
        let total: i32 = widths.clone().map(|width| width + BUTTON_GAP).sum();
        if self.is_beside_board && total - BUTTON_GAP > row.width {
            let tops = (row.y..).step_by((BUTTON_HEIGHT + 2 * GAP) as usize);
            return tops.zip(widths).map(|(y, _)| Area { y, ..row }).collect();
        }
        // Many buttons move closer together, to stay inside the dialog.
        let gaps = (self.buttons.len() as i32 - 1).max(1);
        let saved = ((total - BUTTON_GAP - row.width) / gaps).clamp(0, BUTTON_GAP / 2);
        let (gap, total) = (BUTTON_GAP - saved, total - saved * gaps);
        let place = |x: &mut i32, width: i32| {
            let area = Area { x: *x, width, ..row };
            *x += width + gap;
            Some(area)
        };
        widths.scan(row.centre().x - total / 2 + 6, place).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::text_box::TextBox;
    use super::*;

    #[test]
    fn a_hot_key_that_a_field_and_a_button_share_is_found() {
        let dialog = Dialog::new("", 300, &[("&Save", Some(())), ("&Cancel", None)]);
        assert_eq!(dialog.shared_hot_key(&[&mut TextBox::new("&Code", "", "")]), Some('c'));
        assert_eq!(dialog.shared_hot_key(&[&mut TextBox::new("Co&de", "", "")]), None);
    }

    #[test]
    fn long_buttons_stay_beside_the_board() {
        let dialog =
            Dialog::beside_board("", &[("A long button", Some(())), ("Another one", None)]);
        let Layout { window, controls, .. } = dialog.layout(&[]);
        assert!(controls.iter().all(|it| window.x < it.x && it.right() < window.right()));
        assert!(controls[0].bottom() < controls[1].y && controls[1].bottom() < window.bottom());
    }
}
