//! The console: a cursor that prints, wraps and scrolls in a rectangle of cells.

use std::ops::Range;

use super::display::Display;
use super::grid::{COLUMNS, TextCell};
use crate::graphics::{Color, Screen, is_wide};

/// The rows of the text screen. Turbo C knows of no others, even on the graphics screen.
pub const TEXT_ROWS: i32 = 25;

/// The shape of the cursor on the text screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    /// `_NOCURSOR`
    None,
    /// `_SOLIDCURSOR`: the whole cell.
    Solid,
    /// `_NORMALCURSOR`: a line under the character.
    Normal,
}

/// Columns and rows count from 0 here, and from the corner of the screen.
#[derive(Clone)]
pub struct Console {
    pub display: Display,
    /// The columns of the text window.
    pub columns: Range<i32>,
    /// The rows of the text window.
    pub rows: Range<i32>,
    /// How many whole rows the screen has.
    pub height: i32,
    pub column: i32,
    pub row: i32,
    /// A space in the colours to print with.
    pub blank: TextCell,
    pub cursor: Cursor,
    /// Whether text goes on in the next row when it reaches the right edge, or in the same one.
    pub wraps_down: bool,
}

impl Console {
    pub fn new(graphics: Screen, shows_text: bool) -> Console {
        let height = if shows_text { TEXT_ROWS } else { (graphics.getmaxy() + 1) / 16 };
        Console {
            display: Display::new(graphics, shows_text),
            columns: 0..COLUMNS,
            rows: 0..height,
            height,
            column: 0,
            row: 0,
            blank: TextCell::BLANK,
            cursor: Cursor::Normal,
            wraps_down: true,
        }
    }

    /// The columns and rows of a rectangle as `conio.h` gives it, if it is on the screen.
    pub fn rectangle(&self, corners: [i32; 4]) -> Option<(Range<i32>, Range<i32>)> {
        let [left, top, right, bottom] = corners;
        let fits = |first: i32, last: i32, limit: i32| 1 <= first && first <= last && last <= limit;
        (fits(left, right, COLUMNS) && fits(top, bottom, self.height))
            .then(|| (left - 1..right, top - 1..bottom))
    }

    pub fn home(&mut self) {
        (self.column, self.row) = (self.columns.start, self.rows.start);
    }

    /// Obeys a control character, or prints any other.
    pub fn print(&mut self, character: char) {
        match character {
            '\n' => self.new_line(),
            '\r' => self.column = self.columns.start,
            '\x08' => self.column = self.columns.start.max(self.column - 1),
            '\t' => {
                let to_stop = 8 - (self.column - self.columns.start) % 8;
                for _ in 0..to_stop.min(self.columns.end - self.column) {
                    self.advance(' ');
                }
            }
            _ => _ = self.put(character),
        }
    }

    /// Prints a character's shape, and tells how many cells the cursor has moved on.
    pub fn put(&mut self, character: char) -> usize {
        let cells: &[char] = match character {
            '\0' => &[' '],
            _ if !is_wide(character) => &[character],
            _ if self.columns.len() == 1 => &['?'],
            _ if self.column + 1 >= self.columns.end => &[' ', character, '\0'],
            _ => &[character, '\0'],
        };
        for &cell in cells {
            self.advance(cell);
        }
        cells.len()
    }

    /// Moves the cursor one cell back, to the row above if need be, and clears that cell.
    pub fn rub_out(&mut self) {
        if self.column > self.columns.start {
            self.column -= 1;
        } else if self.row > self.rows.start {
            (self.column, self.row) = (self.columns.end - 1, self.row - 1);
        }
        self.clear(self.column..self.column + 1, self.row);
    }

    pub fn clear(&mut self, columns: Range<i32>, row: i32) {
        self.split(columns.start, row);
        self.split(columns.end, row);
        self.display.grid_mut().fill(columns, row, self.blank);
    }

    pub fn delete_row(&mut self, row: i32) {
        self.display.grid_mut().copy(self.columns.clone(), row + 1..self.rows.end, row);
        self.clear(self.columns.clone(), self.rows.end - 1);
    }

    pub fn insert_row(&mut self, row: i32) {
        self.display.grid_mut().copy(self.columns.clone(), row..self.rows.end - 1, row + 1);
        self.clear(self.columns.clone(), row);
    }

    /// The text screen has eight backgrounds, and the graphics screen only colour 0.
    pub fn set_background(&mut self, color: Color) {
        if self.display.shows_text() {
            self.blank.background = Color::from(color as i32 % 8);
        }
    }

    /// Shows the cursor if it is hidden, and hides it if it is shown.
    pub fn blink(&mut self) {
        let lines = match self.cursor {
            Cursor::None => 0,
            Cursor::Solid => 16,
            Cursor::Normal => 2,
        };
        self.display.invert(self.column, self.row, lines);
    }

    fn advance(&mut self, character: char) {
        self.split(self.column, self.row);
        self.split(self.column + 1, self.row);
        self.display.grid_mut().set(self.column, self.row, TextCell { character, ..self.blank });
        self.column += 1;
        if self.column >= self.columns.end {
            self.print(if self.wraps_down { '\n' } else { '\r' });
        }
    }

    /// Erases a wide character whose second half is in this cell, so that no half is left alone.
    /// On the graphics screen a drawing may have replaced the character, and must stay.
    fn split(&mut self, column: i32, row: i32) {
        if self.display.shows_text() && 0 < column && column < COLUMNS {
            let cell = self.display.grid().get(column, row);
            if cell.character == '\0' {
                let blank = TextCell { character: ' ', ..cell };
                self.display.grid_mut().fill(column - 1..column + 1, row, blank);
            }
        }
    }

    fn new_line(&mut self) {
        self.column = self.columns.start;
        if self.row + 1 < self.rows.end {
            self.row += 1;
        } else {
            self.delete_row(self.rows.start);
        }
    }
}
