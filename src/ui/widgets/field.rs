//! The fields of a form: a choice among a few things, and a line of text.

use super::area::Area;
use super::text::{self, CELL};
use crate::graphics::{Color, Screen};
use crate::pc::{Input, Key};

/// Something in a dialog that can have the focus.
pub trait Field {
    /// Its name, with `&` before the hot key. A field without a label has the dialog's whole width.
    fn label(&self) -> &str;
    fn height(&self) -> i32 {
        20
    }
    fn is_enabled(&self) -> bool {
        true
    }
    fn paint(&self, screen: &mut Screen, area: Area, has_focus: bool);
    /// Gets keys while it has the focus, and the clicks within its area.
    fn handle(&mut self, input: Input, area: Area) -> Handled;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    Yes,
    /// The input is the dialog's to deal with.
    No,
    /// The input was as good as Enter.
    Confirmed,
}

/// One of several values: radio buttons where they fit, and otherwise arrows to step through them.
pub struct Choice<T> {
    label: &'static str,
    options: Vec<(T, String)>,
    selected: usize,
    pub is_enabled: bool,
}

impl<T: Clone + PartialEq> Choice<T> {
    /// There must be at least one option. The first is selected if `value` is none of them.
    pub fn new<S: Into<String>>(
        label: &'static str,
        options: impl IntoIterator<Item = (T, S)>,
        value: T,
    ) -> Self {
        let options: Vec<(T, String)> =
            options.into_iter().map(|(value, name)| (value, name.into())).collect();
        let selected = options.iter().position(|(option, _)| *option == value).unwrap_or(0);
        Choice { label, options, selected, is_enabled: true }
    }

    pub fn value(&self) -> T {
        self.options[self.selected].0.clone()
    }
}

impl<T> Choice<T> {
    const ARROW_WIDTH: i32 = 24;

    /// Where each radio button is, if they all fit.
    fn radio_buttons(&self, area: Area) -> Option<Vec<Area>> {
        let widest = self.options.iter().map(|(_, name)| text::width(name) + 36).max()?;
        let width = widest.max(area.width / 3);
        let buttons =
            (0..self.options.len() as i32).map(|n| Area { x: area.x + n * width, width, ..area });
        Some(buttons.collect::<Vec<Area>>())
            .filter(|all| all.iter().all(|one| one.right() <= area.right()))
    }

    fn step(&mut self, is_forward: bool) {
        let count = self.options.len();
        self.selected = (self.selected + if is_forward { 1 } else { count - 1 }) % count;
    }
}

impl<T> Field for Choice<T> {
    fn label(&self) -> &str {
        self.label
    }

    fn is_enabled(&self) -> bool {
        self.is_enabled
    }

    fn paint(&self, screen: &mut Screen, area: Area, has_focus: bool) {
        let y = area.y + 3;
        let ink = if self.is_enabled { Color::Black } else { Color::DarkGray };
        let lit = if has_focus { Color::White } else { ink };
        area.fill(screen, if self.is_enabled { Color::Cyan } else { Color::LightGray });
        if let Some(buttons) = self.radio_buttons(area) {
            for (index, (button, (_, name))) in buttons.iter().zip(&self.options).enumerate() {
                let (mark, ink) =
                    if index == self.selected { ("(•)", lit) } else { ("( )", ink) };
                let x = text::write(screen, button.x + 4, y, ink, mark);
                text::write(screen, x + 4, y, ink, name);
            }
        } else {
            text::write(screen, area.x + CELL, y - 1, ink, "◄");
            text::write_centred(screen, area.centre().x, y, lit, &self.options[self.selected].1);
            text::write_right(screen, area.right() - CELL, y - 1, ink, "►");
        }
    }

    fn handle(&mut self, input: Input, area: Area) -> Handled {
        match input {
            Input::Key(Key::Left) => self.step(false),
            Input::Key(Key::Right | Key::Space) => self.step(true),
            Input::Click(pixel) => match self.radio_buttons(area) {
                Some(buttons) => {
                    let clicked = buttons.iter().position(|button| button.contains(pixel));
                    self.selected = clicked.unwrap_or(self.selected);
                }
                None => self.step(pixel.x >= area.x + 2 * Self::ARROW_WIDTH),
            },
            _ => return Handled::No,
        }
        Handled::Yes
    }
}

/// A line of text. What it offers at first is selected, so that typing replaces it.
pub struct TextBox {
    label: &'static str,
    before_caret: String,
    after_caret: String,
    is_selected: bool,
    /// Shown faintly while the box is empty.
    hint: &'static str,
}

impl TextBox {
    const MAX_BYTES: usize = 1024;

    pub fn new(label: &'static str, text: &str, hint: &'static str) -> TextBox {
        TextBox {
            label,
            before_caret: text.to_owned(),
            after_caret: String::new(),
            is_selected: true,
            hint,
        }
    }

    pub fn set(&mut self, text: &str) {
        *self = TextBox::new(self.label, text, self.hint);
    }

    /// Without spaces at its ends.
    pub fn value(&self) -> String {
        format!("{}{}", self.before_caret, self.after_caret).trim().to_owned()
    }

    fn take_after_caret(&mut self) -> Option<char> {
        (!self.after_caret.is_empty()).then(|| self.after_caret.remove(0))
    }

    fn edit(&mut self, key: Key) -> Handled {
        let is_change = matches!(key, Key::Char(_) | Key::Space | Key::Backspace | Key::Delete);
        if is_change && self.is_selected {
            self.before_caret.clear();
        }
        let has_room = self.before_caret.len() + self.after_caret.len() < TextBox::MAX_BYTES;
        match key {
            Key::Char(character) if has_room => self.before_caret.push(character),
            Key::Space if has_room => self.before_caret.push(' '),
            Key::Char(_) | Key::Space => {}
            Key::Backspace => _ = self.before_caret.pop(),
            Key::Delete => _ = self.take_after_caret(),
            Key::Left => {
                self.after_caret.insert_str(0, &String::from_iter(self.before_caret.pop()))
            }
            Key::Right => {
                let next = self.take_after_caret();
                self.before_caret.extend(next);
            }
            Key::Home => self.after_caret.insert_str(0, &std::mem::take(&mut self.before_caret)),
            Key::End => self.before_caret += &std::mem::take(&mut self.after_caret),
            _ => return Handled::No,
        }
        self.is_selected = false;
        Handled::Yes
    }
}

impl Field for TextBox {
    fn label(&self) -> &str {
        self.label
    }

    fn paint(&self, screen: &mut Screen, area: Area, has_focus: bool) {
        area.fill(screen, Color::Blue);
        let (x, y) = (area.x + 4, area.y + 3);
        let before = text::fit_end(&self.before_caret, area.width - 3 * CELL);
        if before.is_empty() && self.after_caret.is_empty() {
            text::write(screen, x, y, Color::Cyan, self.hint);
        } else if has_focus && self.is_selected {
            Area::new(x, area.y + 1, text::width(&before), area.height - 2)
                .fill(screen, Color::Green);
        }
        let caret = text::write(screen, x, y, Color::White, &before);
        let after = text::fit(&self.after_caret, area.right() - caret);
        text::write(screen, caret, y, Color::White, &after);
        if has_focus {
            Area::new(caret, area.bottom() - 3, CELL, 2).fill(screen, Color::Yellow);
        }
    }

    fn handle(&mut self, input: Input, _area: Area) -> Handled {
        if let Input::Key(key) = input { self.edit(key) } else { Handled::Yes }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_replaces_the_offer_and_the_caret_moves_by_characters() {
        let mut text = TextBox::new("Name", "offer", "");
        use Key::{Char, Delete, End, Home, Left};
        for key in [Char('张'), Char('三'), Left, Char('x'), Home, Delete, End, Char('!')] {
            text.edit(key);
        }
        assert_eq!(text.value(), "x三!");
    }
}
