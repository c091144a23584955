//! The menu bar and its pull-down menus.

use super::commands::{Command, Item, MENUS, Menu};
use super::state::{Flow, Ui};
use super::widgets::{Area, KeyBar, frame, text};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::{Input, Key, Pixel};

pub const BAR: Area = Area::new(0, 0, 640, 20);
const ROW: i32 = 20;
const GROUP_GAP: i32 = 7;
const KEYS: KeyBar = KeyBar(&[(Key::Esc, say::key_close)]);

/// A place in [`MENUS`].
type MenuIndex = usize;

/// An item as its menu shows it now.
struct Row {
    item: Item,
    area: Area,
    why_disabled: Option<String>,
    is_ticked: bool,
}

fn title_area(menu: MenuIndex) -> Area {
    let width = |menu: &Menu| text::label_width((menu.title)()) + 16;
    Area { x: 8 + MENUS[..menu].iter().map(width).sum::<i32>(), width: width(&MENUS[menu]), ..BAR }
}

pub fn title_at(pixel: Pixel) -> Option<MenuIndex> {
    (0..MENUS.len()).find(|&menu| title_area(menu).contains(pixel))
}

pub fn title_with(letter: char) -> Option<MenuIndex> {
    MENUS.iter().position(|menu| text::is_hot_key((menu.title)(), letter))
}

/// The colours of a label and of its hot key. Red would not show on the green of a selection.
const fn inks(is_selected: bool) -> [Color; 2] {
    if is_selected { [Color::White, Color::Yellow] } else { [Color::Black, Color::Red] }
}

pub fn paint_bar(screen: &mut Screen, open: Option<MenuIndex>) {
    BAR.fill(screen, Color::LightGray);
    for (index, menu) in MENUS.iter().enumerate() {
        let area = title_area(index);
        if open == Some(index) {
            area.fill(screen, Color::Green);
        }
        text::write_label(screen, area.x + 8, 3, inks(open == Some(index)), (menu.title)());
    }
    text::write_right(screen, 632, 3, Color::DarkGray, say::program_name());
}

impl Ui<'_> {
    /// Pulls a menu down, and gives the command that is chosen from it or from another.
    pub(super) fn menu(&mut self, first: Option<MenuIndex>) -> Flow<Option<Command>> {
        let Some(mut menu) = first else { return Ok(None) };
        let mut selected = 0;
        loop {
            let rows = self.rows(menu);
            let row_at = |pixel: Pixel| rows.iter().position(|row| row.area.contains(pixel));
            let chosen = |row: Option<usize>| Ok(row.map(|row| rows[row].item.0));
            let shown = menu;
            match KEYS.translate(self.next_input(&|screen| paint(screen, shown, &rows, selected))?)
            {
                Input::Key(Key::Esc | Key::F(10)) => return Ok(None),
                Input::Key(Key::Enter | Key::Space) => return chosen(Some(selected)),
                Input::Key(Key::Up) => selected = (selected + rows.len() - 1) % rows.len(),
                Input::Key(Key::Down) => selected = (selected + 1) % rows.len(),
                Input::Key(Key::Left) => menu = (menu + MENUS.len() - 1) % MENUS.len(),
                Input::Key(Key::Right) => menu = (menu + 1) % MENUS.len(),
                Input::Key(Key::Alt(letter)) => menu = title_with(letter).unwrap_or(menu),
                Input::Key(Key::Char(letter)) => {
                    match rows.iter().position(|row| text::is_hot_key((row.item.1)(), letter)) {
                        Some(row) => return chosen(Some(row)),
                        None => menu = title_with(letter).unwrap_or(menu),
                    }
                }
                Input::Key(key) if Command::with_key(key).is_some() => {
                    return Ok(Command::with_key(key));
                }
                Input::Click(pixel) => match title_at(pixel) {
                    Some(other) if other != menu => menu = other,
                    _ => return chosen(row_at(pixel)),
                },
                Input::Move(pixel) => selected = row_at(pixel).unwrap_or(selected),
                Input::Key(_) | Input::Scroll(_) | Input::Button { .. } => {}
            }
            if menu != shown {
                selected = 0;
            }
        }
    }

    fn rows(&mut self, menu: MenuIndex) -> Vec<Row> {
        let needed = |(_, label, keys, _): Item| {
            text::label_width(label())
                + keys.first().map_or(0, |&key| 16 + text::width(&KeyBar::name(key)))
        };
        let width = MENUS[menu].items().map(needed).max().unwrap_or(0) + 32;
        let mut area = Area::new(title_area(menu).x + 2, BAR.bottom() + 8, width, ROW);
        let mut rows = Vec::new();
        for group in MENUS[menu].groups {
            for &item in *group {
                let is_ticked = match item.0 {
                    Command::Toggle(switch) => *switch.of(&mut self.settings.values),
                    command => command == Command::Pause && self.session.is_paused(),
                };
                let why_disabled = self.why_disabled(item.0);
                rows.push(Row { item, area, why_disabled, is_ticked });
                area.y += ROW;
            }
            area.y += GROUP_GAP;
        }
        rows
    }
}

fn paint(screen: &mut Screen, menu: MenuIndex, rows: &[Row], selected: usize) {
    paint_bar(screen, Some(menu));
    match &rows[selected] {
        Row { why_disabled: Some(why), .. } => KEYS.paint_with_hint(screen, Color::Red, why),
        Row { item: (.., hint), .. } => KEYS.paint_with_hint(screen, Color::Black, hint()),
    }
    let (first, last) = (rows[0].area, rows[rows.len() - 1].area);
    let body = Area { height: last.bottom() - first.y, ..first }.inset(-8);
    frame::shadow(screen, body, 8);
    body.fill(screen, Color::LightGray);
    body.inset(4).outline(screen, Color::Black);
    for (index, row) in rows.iter().enumerate() {
        let Row { item: (_, label, keys, _), area, is_ticked, .. } = *row;
        let is_enabled = row.why_disabled.is_none();
        if index > 0 && rows[index - 1].area.bottom() < area.y {
            Area::new(area.x - 4, area.y - 4, area.width + 8, 1).fill(screen, Color::Black);
        }
        if index == selected {
            area.fill(screen, if is_enabled { Color::Green } else { Color::DarkGray });
        }
        let dim = if index == selected { Color::LightGray } else { Color::DarkGray };
        let inks = if is_enabled { inks(index == selected) } else { [dim; 2] };
        let y = area.y + 3;
        if is_ticked {
            screen.setcolor(Color::Black);
            for x in [area.x + 4, area.x + 5] {
                screen.drawpoly(&[(x, y + 8), (x + 3, y + 12), (x + 9, y + 1)]);
            }
        }
        text::write_label(screen, area.x + 22, y, inks, label());
        if let Some(&key) = keys.first() {
            text::write_right(screen, area.right() - 6, y, inks[0], &KeyBar::name(key));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hint_fits_the_status_line() {
        for (.., hint) in MENUS.iter().flat_map(Menu::items) {
            assert!(text::width(hint()) <= KEYS.hint_area().width, "{}", hint());
        }
    }
}
