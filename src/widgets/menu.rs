//! A menu bar and its pull-down menus.

use super::{Area, Events, Flow, KeyBar, frame, text};
use crate::graphics::{Color, Screen};
use crate::language::{Label, say};
use crate::pc::{Input, Key, Pixel};

pub const BAR: Area = Area::new(0, 0, 640, 20);
const ROW: i32 = 20;
const GROUP_GAP: i32 = 7;
const KEYS: KeyBar = KeyBar(&[(Key::Esc, say::key_close)]);

/// A command, its label with `&` before the hot key, its shortcuts, and its hint for the status line.
pub type Item<C> = (C, Label, &'static [Key], Label);

pub struct Menu<C: 'static> {
    pub title: Label,
    /// A line is drawn between two groups.
    pub groups: &'static [&'static [Item<C>]],
}

/// All the commands of a screen.
#[derive(Clone, Copy)]
pub struct MenuBar<C: 'static>(pub &'static [Menu<C>]);

/// A place in a [`MenuBar`].
type MenuIndex = usize;

pub struct ItemState {
    /// The item is grey then.
    pub why_disabled: Option<String>,
    pub is_ticked: bool,
}

/// An item as its menu shows it now.
struct Row<C> {
    item: Item<C>,
    area: Area,
    state: ItemState,
}

impl<C: Copy> Menu<C> {
    fn items(&self) -> impl Iterator<Item = Item<C>> + use<C> {
        self.groups.iter().flat_map(|group| group.iter().copied())
    }
}

impl<C: Copy> MenuBar<C> {
    pub fn items(self) -> impl Iterator<Item = Item<C>> {
        self.0.iter().flat_map(Menu::items)
    }

    pub fn command_for(self, key: Key) -> Option<C> {
        self.items().find(|(_, _, keys, _)| keys.contains(&key)).map(|(command, ..)| command)
    }

    /// The menu that `input` pulls down.
    pub fn opened_by(self, input: Input) -> Option<MenuIndex> {
        match input {
            Input::Key(Key::F(10)) => Some(0),
            Input::Key(Key::Alt(letter)) => self.title_with(letter),
            Input::Click(pixel) => {
                (0..self.0.len()).find(|&it| self.title_area(it).contains(pixel))
            }
            _ => None,
        }
    }

    /// Where the last title ends.
    pub fn end(self) -> i32 {
        self.title_area(self.0.len() - 1).right()
    }

    pub fn paint(self, screen: &mut Screen, open: Option<MenuIndex>) {
        Area { width: self.end(), ..BAR }.fill(screen, Color::LightGray);
        for (index, menu) in self.0.iter().enumerate() {
            let area = self.title_area(index);
            if open == Some(index) {
                area.fill(screen, Color::Green);
            }
            text::write_label(screen, area.x + 8, 3, inks(open == Some(index)), (menu.title)());
        }
    }

    /// Paints the bar with no menu open, and `status` at its right end.
    pub fn paint_with_status(self, screen: &mut Screen, ink: Color, status: &str) {
        BAR.fill(screen, Color::LightGray);
        self.paint(screen, None);
        text::write_right(screen, 632, 3, ink, &text::fit(status, 624 - self.end()));
    }

    /// Pulls a menu down, and gives the command that is chosen from it or from another.
    pub fn pull_down<E: Events>(
        self,
        ui: &mut E,
        mut menu: MenuIndex,
        state_of: impl Fn(&mut E, C) -> ItemState,
    ) -> Flow<Option<C>> {
        let mut selected = 0;
        loop {
            let rows = self.rows(menu, |command| state_of(ui, command));
            let row_at = |pixel: Pixel| rows.iter().position(|row| row.area.contains(pixel));
            let chosen = |row: Option<usize>| Ok(row.map(|row| rows[row].item.0));
            let shown = menu;
            let input = ui.next_input(&|screen| {
                self.paint(screen, Some(shown));
                paint(screen, &rows, selected);
            })?;
            match KEYS.translate(input) {
                Input::Key(Key::Esc | Key::F(10)) => return Ok(None),
                Input::Key(Key::Enter | Key::Space) => return chosen(Some(selected)),
                Input::Key(Key::Up) => selected = (selected + rows.len() - 1) % rows.len(),
                Input::Key(Key::Down) => selected = (selected + 1) % rows.len(),
                Input::Key(Key::Left) => menu = (menu + self.0.len() - 1) % self.0.len(),
                Input::Key(Key::Right) => menu = (menu + 1) % self.0.len(),
                Input::Key(Key::Alt(letter)) => menu = self.title_with(letter).unwrap_or(menu),
                Input::Key(Key::Char(letter)) => {
                    match rows.iter().position(|row| text::is_hot_key((row.item.1)(), letter)) {
                        Some(row) => return chosen(Some(row)),
                        None => menu = self.title_with(letter).unwrap_or(menu),
                    }
                }
                Input::Key(key) if self.command_for(key).is_some() => {
                    return Ok(self.command_for(key));
                }
                click @ Input::Click(pixel) => match self.opened_by(click) {
                    Some(other) if other != menu => menu = other,
                    _ => return chosen(row_at(pixel)),
                },
                Input::Move(pixel) => selected = row_at(pixel).unwrap_or(selected),
                Input::Key(_) | Input::Scroll(_) | Input::Button { .. } | Input::Stroke(_) => {}
            }
            if menu != shown {
                selected = 0;
            }
        }
    }

    fn title_area(self, menu: MenuIndex) -> Area {
        let width = |menu: &Menu<C>| text::label_width((menu.title)()) + 16;
        let x = 8 + self.0[..menu].iter().map(width).sum::<i32>();
        Area { x, width: width(&self.0[menu]), ..BAR }
    }

    fn title_with(self, letter: char) -> Option<MenuIndex> {
        self.0.iter().position(|menu| text::is_hot_key((menu.title)(), letter))
    }

    fn rows(self, menu: MenuIndex, mut state_of: impl FnMut(C) -> ItemState) -> Vec<Row<C>> {
        let needed = |(_, label, keys, _): Item<C>| {
            text::label_width(label())
                + keys.first().map_or(0, |&key| 16 + text::width(&KeyBar::name(key)))
        };
        let width = self.0[menu].items().map(needed).max().unwrap_or(0) + 32;
        let mut area = Area::new(self.title_area(menu).x + 2, BAR.bottom() + 8, width, ROW);
        let mut rows = Vec::new();
        for group in self.0[menu].groups {
            for &item in *group {
                rows.push(Row { item, area, state: state_of(item.0) });
                area.y += ROW;
            }
            area.y += GROUP_GAP;
        }
        rows
    }
}

/// The colours of a label and of its hot key. Red would not show on the green of a selection.
const fn inks(is_selected: bool) -> [Color; 2] {
    if is_selected { [Color::White, Color::Yellow] } else { [Color::Black, Color::Red] }
}

fn paint<C: Copy>(screen: &mut Screen, rows: &[Row<C>], selected: usize) {
    let Row { item: (.., hint), state, .. } = &rows[selected];
    match &state.why_disabled {
        Some(why) => KEYS.paint_with_hint(screen, Color::Red, why),
        None => KEYS.paint_with_hint(screen, Color::Black, hint()),
    }
    let (first, last) = (rows[0].area, rows[rows.len() - 1].area);
    let body = Area { height: last.bottom() - first.y, ..first }.inset(-8);
    frame::shadow(screen, body, 8);
    body.fill(screen, Color::LightGray);
    body.inset(4).outline(screen, Color::Black);
    for (index, row) in rows.iter().enumerate() {
        let Row { item: (_, label, keys, _), area, .. } = *row;
        let is_enabled = row.state.why_disabled.is_none();
        if index > 0 && rows[index - 1].area.bottom() < area.y {
            Area::new(area.x - 4, area.y - 4, area.width + 8, 1).fill(screen, Color::Black);
        }
        if index == selected {
            area.fill(screen, if is_enabled { Color::Green } else { Color::DarkGray });
        }
        let dim = if index == selected { Color::LightGray } else { Color::DarkGray };
        let inks = if is_enabled { inks(index == selected) } else { [dim; 2] };
        let y = area.y + 3;
        if row.state.is_ticked {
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
impl<C: Copy + PartialEq + std::fmt::Debug> MenuBar<C> {
    /// No two items of a menu share a hot key, no two commands a shortcut, and every hint fits.
    pub fn check(self) {
        for (menu, letter) in self.0.iter().flat_map(|it| ('a'..='z').map(move |key| (it, key))) {
            let items = menu.items().filter(|(_, label, ..)| text::is_hot_key(label(), letter));
            assert!(items.count() <= 1, "{letter} in {}", (menu.title)());
        }
        for (command, _, keys, hint) in self.items() {
            keys.iter().for_each(|&key| assert_eq!(self.command_for(key), Some(command)));
            assert!(text::width(hint()) <= KEYS.hint_area().width, "{}", hint());
        }
    }
}
