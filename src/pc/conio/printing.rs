//! Printing, and the functions of `conio.h` that place, colour and clear text.

use std::fmt;
use std::time::Duration;

use crate::graphics::Color;
use crate::pc::video::{Cursor, TEXT_ROWS, TextCell};
use crate::pc::{Closed, Tone, Tune, Window};

/// A program that has not waited for so long has its screen shown. An animation
/// waits more often, so none of its frames is shown half drawn.
const LONGEST_UNSEEN: Duration = Duration::from_millis(50);

const BELL: Tune = &[Tone { hertz: 896, milliseconds: 250 }];

/// The console's settings, as [`Window::gettextinfo`] gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextInfo {
    /// The left, top, right and bottom of the text [`window`](Window::window).
    pub window: [i32; 4],
    /// The colour of characters.
    pub foreground: Color,
    /// The colour behind them.
    pub background: Color,
}

impl Window {
    /// Prints at the cursor. `write!` and `writeln!` call this, and stand for `printf`.
    ///
    /// # Errors
    /// Fails once the window is closed.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Result<(), Closed> {
        text.to_string().chars().for_each(|character| self.print(character));
        self.refresh()
    }

    fn print(&mut self, character: char) {
        if character == '\x07' { self.beep(BELL) } else { self.console.print(character) }
    }

    /// Shows the picture of a program that is busy, and has not waited for some time.
    pub(crate) fn refresh(&mut self) -> Result<(), Closed> {
        let is_due = !self.is_scripted() && self.now() > self.waited_until + LONGEST_UNSEEN;
        if is_due { self.poll() } else { Ok(()) }
    }

    /// Moves the cursor. The text window's top left cell is (1, 1). A place outside the text
    /// window, or below row 25 of the screen, makes the call do nothing.
    pub fn gotoxy(&mut self, x: i32, y: i32) {
        let console = &mut self.console;
        let column = x.saturating_add(console.columns.start - 1);
        let row = y.saturating_add(console.rows.start - 1);
        if console.columns.contains(&column) && console.rows.contains(&row) && row < TEXT_ROWS {
            (console.column, console.row) = (column, row);
        }
    }

    /// The cursor's column in the text window, from 1.
    pub const fn wherex(&self) -> i32 {
        self.console.column - self.console.columns.start + 1
    }

    /// The cursor's row in the text window, from 1.
    pub const fn wherey(&self) -> i32 {
        self.console.row - self.console.rows.start + 1
    }

    /// Fills the text window with the text background, and moves the cursor to (1, 1).
    pub fn clrscr(&mut self) {
        let console = &mut self.console;
        let mut rows = console.rows.clone();
        if rows.end == console.height && !console.display.shows_text() {
            rows.end = 30; // The smaller graphics modes end in a part of a row.
        }
        rows.for_each(|row| console.clear(console.columns.clone(), row));
        console.home();
    }

    /// Clears from the cursor to the end of its row.
    pub fn clreol(&mut self) {
        self.console.clear(self.console.column..self.console.columns.end, self.console.row);
    }

    /// Deletes the cursor's row, and moves the rows below it up.
    pub fn delline(&mut self) {
        self.console.delete_row(self.console.row);
    }

    /// Moves the cursor's row and those below it down, to make an empty row.
    pub fn insline(&mut self) {
        self.console.insert_row(self.console.row);
    }

    /// Sets the colour of the characters to come.
    pub fn textcolor(&mut self, color: Color) {
        self.console.blank.foreground = color;
    }

    /// Sets the colour behind the characters to come, on the text screen only.
    /// As under DOS, a bright colour gives its dark partner: `Yellow` gives `Brown`.
    pub fn textbackground(&mut self, color: Color) {
        self.console.set_background(color);
    }

    /// Sets the shape of the cursor, like `_setcursortype`.
    pub fn setcursortype(&mut self, cursor: Cursor) {
        self.console.cursor = cursor;
    }

    /// Keeps printing, scrolling and clearing inside this rectangle of cells, the text window,
    /// and moves the cursor to its corner. A rectangle that is not on the screen is ignored.
    pub fn window(&mut self, left: i32, top: i32, right: i32, bottom: i32) {
        if let Some(rectangle) = self.console.rectangle([left, top, right, bottom]) {
            (self.console.columns, self.console.rows) = rectangle;
            self.console.home();
        }
    }

    /// The text window and the colours.
    pub const fn gettextinfo(&self) -> TextInfo {
        let (columns, rows) = (&self.console.columns, &self.console.rows);
        let TextCell { foreground, background, .. } = self.console.blank;
        let window = [columns.start + 1, rows.start + 1, columns.end, rows.end];
        TextInfo { window, foreground, background }
    }

    /// The cells of a rectangle of the screen, row by row; none if it is not on the screen.
    pub fn gettext(&self, left: i32, top: i32, right: i32, bottom: i32) -> Vec<TextCell> {
        let places = self.places([left, top, right, bottom]);
        places.map(|(column, row)| self.console.display.grid().get(column, row)).collect()
    }

    /// Puts cells into a rectangle of the screen, row by row, unless it is not on the screen.
    pub fn puttext(&mut self, left: i32, top: i32, right: i32, bottom: i32, cells: &[TextCell]) {
        for ((column, row), &cell) in self.places([left, top, right, bottom]).zip(cells) {
            self.console.display.grid_mut().set(column, row, cell);
        }
    }

    fn places(&self, corners: [i32; 4]) -> impl Iterator<Item = (i32, i32)> + use<> {
        let (columns, rows) = self.console.rectangle(corners).unwrap_or_default();
        rows.flat_map(move |row| columns.clone().map(move |column| (column, row)))
    }
}
