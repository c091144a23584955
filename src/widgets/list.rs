//! A list to pick from, with a scroll bar.

use super::area::Area;
use super::field::{Field, Handled};
use super::text::{self, CELL};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::{Input, Key, Pixel};

const ROW: i32 = 18;
const BAR_WIDTH: i32 = 16;

pub struct List {
    /// The titles of the columns.
    heading: String,
    rows: Vec<String>,
    rows_shown: usize,
    top: usize,
    selected: usize,
    /// A second click on the same row chooses it.
    last_click: Option<usize>,
}

impl List {
    pub const fn new(heading: String, rows: Vec<String>, rows_shown: usize) -> List {
        List { heading, rows, rows_shown, top: 0, selected: 0, last_click: None }
    }

    /// `None` if the list is empty.
    pub fn selected(&self) -> Option<usize> {
        (self.selected < self.rows.len()).then_some(self.selected)
    }

    pub fn select(&mut self, row: usize) {
        self.selected = row.min(self.rows.len().saturating_sub(1));
        self.top =
            self.top.clamp((self.selected + 1).saturating_sub(self.rows_shown), self.selected);
    }

    fn move_by(&mut self, rows: isize) {
        self.select(self.selected.saturating_add_signed(rows));
    }

    /// The rows, and the scroll bar beside them.
    fn parts(area: Area) -> (Area, Area) {
        let rows = Area::new(area.x, area.y + ROW, area.width - BAR_WIDTH, area.height - ROW);
        (rows, Area { x: rows.right(), width: BAR_WIDTH, ..rows })
    }

    fn thumb(&self, bar: Area) -> Area {
        let travel = (bar.height - 3 * ROW) as usize;
        let down = self.selected * travel / self.rows.len().saturating_sub(1).max(1);
        Area { y: bar.y + ROW + down as i32, height: ROW, ..bar }
    }

    fn click(&mut self, pixel: Pixel, area: Area) -> Handled {
        let (rows, bar) = List::parts(area);
        let page = self.rows_shown as isize;
        if bar.contains(pixel) {
            self.move_by(match pixel.y {
                y if y < bar.y + ROW => -1,
                y if y >= bar.bottom() - ROW => 1,
                y if y < self.thumb(bar).y => -page,
                _ => page,
            });
        } else if rows.contains(pixel) {
            let row = self.top + ((pixel.y - rows.y) / ROW) as usize;
            if row < self.rows.len() {
                self.select(row);
                if self.last_click.replace(row) == Some(row) {
                    return Handled::Confirmed;
                }
            }
        }
        Handled::Yes
    }
}

impl Field for List {
    fn label(&self) -> &str {
        ""
    }

    fn height(&self) -> i32 {
        (self.rows_shown as i32 + 1) * ROW
    }

    fn paint(&self, screen: &mut Screen, area: Area, has_focus: bool) {
        let (rows, bar) = List::parts(area);
        let room = rows.width - CELL;
        text::write(screen, area.x + 4, area.y, Color::Black, &text::fit(&self.heading, room));
        rows.fill(screen, Color::Cyan);
        if self.rows.is_empty() {
            let (x, y) = (rows.centre().x, rows.y + ROW);
            text::write_centred(screen, x, y, Color::Black, say::nothing_to_list());
        }
        let shown = self.rows.iter().enumerate().skip(self.top).take(self.rows_shown);
        for (y, (index, row)) in (rows.y..).step_by(ROW as usize).zip(shown) {
            let line = Area { y, height: ROW, ..rows };
            let is_lit = index == self.selected && has_focus;
            if is_lit {
                line.fill(screen, Color::Blue);
            } else if index == self.selected {
                line.outline(screen, Color::Blue);
            }
            let ink = if is_lit { Color::White } else { Color::Black };
            text::write(screen, rows.x + 4, y + 2, ink, &text::fit(row, room));
        }
        bar.fill(screen, Color::DarkGray);
        self.thumb(bar).inset(2).fill(screen, Color::LightGray);
        text::write(screen, bar.x + 4, bar.y, Color::White, "▲");
        text::write(screen, bar.x + 4, bar.bottom() - ROW, Color::White, "▼");
    }

    fn handle(&mut self, input: Input, area: Area) -> Handled {
        let page = self.rows_shown as isize;
        match input {
            Input::Key(Key::Up) => self.move_by(-1),
            Input::Key(Key::Down) => self.move_by(1),
            Input::Key(Key::PageUp) => self.move_by(-page),
            Input::Key(Key::PageDown) => self.move_by(page),
            Input::Key(Key::Home) => self.select(0),
            Input::Key(Key::End) => self.select(usize::MAX),
            Input::Scroll(notches) => self.move_by(3 * isize::from(notches)),
            Input::Click(pixel) => return self.click(pixel, area),
            _ => return Handled::No,
        }
        Handled::Yes
    }
}
