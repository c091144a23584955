//! What the debugger shows: the source above, and below it the variables and the program's picture.

use std::collections::{BTreeSet, HashMap};

use super::variables::Row;
use crate::graphics::{Color, Screen};
use crate::pc::{Key, Pixel};
use crate::turbo_c::code_page::visible;
use crate::turbo_c::run::Line;
use crate::turbo_c::source::{FileId, Sources};
use crate::widgets::Area;
use crate::widgets::text::{self, CELL, LINE};

pub const SOURCE: Area = Area::new(0, 20, 640, 11 * LINE + 4);
pub const MESSAGE: Area = Area::new(0, SOURCE.bottom(), 640, 20);
pub const VARIABLES: Area = Area::new(0, MESSAGE.bottom(), 320, 240);
pub const PICTURE: Area = Area::new(320, MESSAGE.bottom(), 320, 240);
/// The lines' numbers stand here, and a click on one sets a breakpoint.
pub const GUTTER: i32 = 6 * CELL;
const TAB: usize = 8;

/// A list that scrolls, with a cursor on one of its rows.
pub struct Pane {
    area: Area,
    pub cursor: usize,
    top: usize,
    /// How many cells the rows are moved to the left.
    shift: i32,
}

impl Pane {
    pub const fn new(area: Area) -> Pane {
        Pane { area, cursor: 0, top: 0, shift: 0 }
    }

    const fn height(&self) -> usize {
        (self.area.height / LINE) as usize
    }

    /// Moves the cursor, and keeps it `margin` rows from the edges.
    pub fn go_to(&mut self, row: usize, count: usize, margin: usize) {
        self.cursor = row.min(count.saturating_sub(1));
        let lowest = (self.cursor + margin + 1).saturating_sub(self.height());
        self.top = self.top.clamp(lowest, self.cursor.saturating_sub(margin).max(lowest));
        self.top = self.top.min(count.saturating_sub(self.height()));
    }

    /// Shows a row from its start, with some rows around it.
    pub fn jump_to(&mut self, row: usize, count: usize) {
        self.shift = 0;
        self.go_to(row, count, 3);
    }

    pub fn press(&mut self, key: Key, count: usize) {
        match key {
            Key::Up => self.go_to(self.cursor.saturating_sub(1), count, 0),
            Key::Down => self.go_to(self.cursor + 1, count, 0),
            Key::PageUp => self.scroll(-(self.height() as isize), count),
            Key::PageDown => self.scroll(self.height() as isize, count),
            Key::Home => self.go_to(0, count, 0),
            Key::End => self.go_to(count, count, 0),
            Key::Left => self.shift = (self.shift - 8).max(0),
            Key::Right => self.shift = (self.shift + 8).min(400),
            _ => {}
        }
    }

    pub fn scroll(&mut self, rows: isize, count: usize) {
        self.top = self.top.saturating_add_signed(rows);
        self.go_to(self.cursor.saturating_add_signed(rows), count, 0);
    }

    pub const fn row_at(&self, pixel: Pixel) -> usize {
        self.top + ((pixel.y - self.area.y) / LINE) as usize
    }

    /// Each row in view, with its number and its place.
    fn rows<T>(&self, all: impl Iterator<Item = T>) -> impl Iterator<Item = (usize, T, Area)> {
        let places = (0..self.height() as i32).map(|it| self.area.y + it * LINE);
        let places = places.map(|y| Area { y, height: LINE, ..self.area });
        all.enumerate().skip(self.top).zip(places).map(|((number, it), area)| (number, it, area))
    }
}

/// The lines that stand out in the source.
pub struct Marks<'a> {
    pub next: Option<Line>,
    pub breakpoints: &'a BTreeSet<Line>,
}

impl Pane {
    pub fn paint_source(
        &self,
        screen: &mut Screen,
        (sources, file): (&Sources, FileId),
        marks: Marks,
        has_focus: bool,
    ) {
        self.area.fill(screen, Color::Blue);
        for (index, words, area) in self.rows(sources.file(file).text.lines()) {
            let line = Line { file, number: index as u32 + 1 };
            let is_breakpoint = marks.breakpoints.contains(&line);
            let (paper, ink) = match is_breakpoint {
                _ if marks.next == Some(line) => (Color::Cyan, Color::Black),
                true => (Color::Red, Color::White),
                false => (Color::Blue, Color::Yellow),
            };
            area.fill(screen, paper);
            if index == self.cursor && has_focus {
                area.outline(screen, Color::White);
            }
            text::write(screen, GUTTER - self.shift * CELL, area.y + 1, ink, &expanded(words));
            let gutter = Area { width: GUTTER - 4, ..area };
            gutter.fill(screen, if is_breakpoint { Color::Red } else { Color::Blue });
            if index == self.cursor {
                text::write(screen, 0, area.y + 1, Color::White, "►");
            }
            let number = line.number.to_string();
            text::write_right(screen, gutter.right() - 2, area.y + 1, Color::LightGray, &number);
        }
    }

    /// `earlier` has the values of the stop before this one.
    pub fn paint_variables(
        &self,
        screen: &mut Screen,
        rows: &[Row],
        earlier: &HashMap<String, String>,
        has_focus: bool,
    ) {
        self.area.fill(screen, Color::Cyan);
        for (index, row, area) in self.rows(rows.iter()) {
            if index == self.cursor && has_focus {
                area.outline(screen, Color::White);
            }
            let mut x = CELL / 2 - self.shift * CELL;
            for span in &row.spans {
                let before = span.path.as_ref().and_then(|it| earlier.get(it));
                let mut ink = if span.path.is_some() { Color::White } else { Color::Black };
                let words = text::fit(&span.text, (area.right() - x).max(CELL));
                if before.is_some_and(|it| it.trim() != span.text.trim()) {
                    let width = text::width(words.trim_start());
                    Area { x: x + text::width(&words) - width - 2, width: width + 4, ..area }
                        .fill(screen, Color::Yellow);
                    ink = Color::Red;
                }
                x = text::write(screen, x, area.y + 1, ink, &words);
                if x >= area.right() - CELL {
                    break;
                }
            }
        }
        if rows.len() > self.height() {
            let part = |rows_above: usize| self.area.height * rows_above as i32 / rows.len() as i32;
            let (y, height) = (self.area.y + part(self.top), part(self.height()).max(4));
            Area::new(self.area.right() - 4, y, 4, height).fill(screen, Color::Blue);
        }
    }
}

/// A line with spaces for its tabs.
fn expanded(line: &str) -> String {
    let mut cells = String::new();
    for letter in line.chars().take(500) {
        match letter {
            '\t' => cells += &" ".repeat(TAB - (text::width(&cells) / CELL) as usize % TAB),
            _ => cells.push(visible(letter)),
        }
    }
    cells
}
