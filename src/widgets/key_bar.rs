//! The status line: the keys that work now. A click on one presses it.

use super::area::Area;
use super::text;
use crate::graphics::{Color, Screen};
use crate::language::{Label, say};
use crate::pc::{Input, Key};

/// Keys, each with a word or two on what it does.
#[derive(Clone, Copy)]
pub struct KeyBar<'a>(pub &'a [(Key, Label)]);

impl KeyBar<'_> {
    pub const AREA: Area = Area::new(0, 460, 640, 20);
    const GAP: i32 = 12;

    pub fn paint(self, screen: &mut Screen) {
        KeyBar::AREA.fill(screen, Color::LightGray);
        for (area, key, action) in self.entries() {
            let (x, y) = (area.x + KeyBar::GAP / 2, area.y + 3);
            let end = text::write(screen, x, y, Color::Red, &KeyBar::name(key));
            text::write(screen, end + 6, y, Color::Black, action);
        }
    }

    /// Paints the keys, and after them a sentence.
    pub fn paint_with_hint(self, screen: &mut Screen, ink: Color, hint: &str) {
        self.paint(screen);
        let area = self.hint_area();
        Area::new(area.x - KeyBar::GAP / 2, area.y + 2, 1, area.height - 4)
            .fill(screen, Color::Black);
        text::write(screen, area.x, area.y + 3, ink, &text::fit(hint, area.width));
    }

    pub fn hint_area(self) -> Area {
        let x = self.entries().last().map_or(0, |(area, ..)| area.right()) + KeyBar::GAP / 2;
        Area { x, width: KeyBar::AREA.width - x, ..KeyBar::AREA }
    }

    /// Turns a click on the bar into its key, and leaves any other input as it is.
    pub fn translate(self, input: Input) -> Input {
        let Input::Click(pixel) = input else { return input };
        let entry = self.entries().find(|(area, ..)| area.contains(pixel));
        entry.map_or(input, |(_, key, _)| Input::Key(key))
    }

    /// What is printed on a key.
    pub fn name(key: Key) -> String {
        match key {
            Key::F(number) => format!("F{number}"),
            Key::Char(letter) => letter.to_ascii_uppercase().to_string(),
            Key::Ctrl(letter) => format!("Ctrl+{}", letter.to_ascii_uppercase()),
            Key::Alt(letter) => format!("Alt+{}", letter.to_ascii_uppercase()),
            Key::ShiftF(number) => format!("Shift+F{number}"),
            Key::CtrlF(number) => format!("Ctrl+F{number}"),
            Key::Left => say::left_arrow().to_owned(),
            Key::Right => say::right_arrow().to_owned(),
            Key::Space => say::space_bar().to_owned(),
            Key::Backspace => "Bksp".to_owned(),
            Key::Delete => "Del".to_owned(),
            Key::PageUp => "PgUp".to_owned(),
            Key::PageDown => "PgDn".to_owned(),
            other => format!("{other:?}"),
        }
    }

    fn entries(&self) -> impl Iterator<Item = (Area, Key, &str)> {
        self.0.iter().scan(2, |x: &mut i32, &(key, action)| {
            let action = action();
            let width = text::width(&KeyBar::name(key)) + 6 + text::width(action) + KeyBar::GAP;
            *x += width;
            Some((Area { x: *x - width, width, ..KeyBar::AREA }, key, action))
        })
    }
}
