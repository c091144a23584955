//! What a field of a form is, and the field for a choice among a few things.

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
    /// Whether Enter starts a new line in it, instead of confirming the dialog.
    fn takes_enter(&self) -> bool {
        false
    }
    /// The field's text, for the clipboard.
    fn copy(&self) -> Option<String> {
        None
    }
    /// Takes text from the clipboard, if [`Field::copy`] gives any.
    fn paste(&mut self, _text: &str) -> Result<(), TooLong> {
        Ok(())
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

/// A text does not fit into a field, which is left as it was.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLong;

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

    /// A choice among `values`, each under its `name`.
    pub fn among<S: Into<String>>(
        label: &'static str,
        values: impl IntoIterator<Item = T>,
        name: impl Fn(T) -> S,
        chosen: T,
    ) -> Self {
        Choice::new(label, values.into_iter().map(|it| (it.clone(), name(it))), chosen)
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
