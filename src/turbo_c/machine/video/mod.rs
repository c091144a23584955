//! The video card and its BIOS. The console and the graphics screen are those of `pc`.
//!
//! | Module | Job |
//! |---|---|
//! | `cells` | the console's cells as bytes, and as the memory at B800:0000 |
//! | `printing` | the teletypes of DOS, of the BIOS and of `conio.h` |
//! | `monitor` | what the window and a screenshot show |
//! | `bios` | interrupt 10h |

mod bios;
mod cells;
mod monitor;
mod printing;

use std::ops::Range;

use cells::Codes;
pub use monitor::BLINK;
use printing::Pen;

use super::Machine;
use crate::graphics::Screen;
use crate::pc::Picture;
use crate::pc::video::{COLUMNS, Console, TEXT_ROWS};
use crate::turbo_c::code_page::CodePage;

/// Light grey on black. An attribute has the text's colour in its low four bits, the background
/// in the next three, and blinking in the highest.
pub const NORMAL: u8 = 0x07;
/// A cursor's shape has its first line in the high byte, and its last in the low one.
pub const UNDERLINE: u16 = 0x0607;
const COLOUR_TEXT_MODE: u8 = 3;

/// A rectangle of cells on the screen. Columns and rows count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
}

impl Area {
    /// Each cell's column and row, row by row.
    pub fn places(&self) -> impl Iterator<Item = (i32, i32)> {
        self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| (column, row)))
    }
}

#[derive(Clone)]
pub struct Video {
    console: Console,
    /// The BIOS's number for the mode.
    mode: u8,
    codes: Codes,
    /// The text memory that comes after the screen's.
    unseen: Vec<u8>,
    /// Printed bytes that may yet turn out to start a Chinese character.
    held: Option<(Pen, Vec<u8>)>,
    /// The text window of `conio.h`. Printing by DOS can take the cursor out of it.
    pub window: Area,
    /// The colours of `conio.h`.
    pub attribute: u8,
    cursor_shape: u16,
    /// A bell was printed. Whoever runs the machine takes this, and sounds it.
    pub has_rung: bool,
    /// The monitor's picture at a step of the blinking, until something changes.
    shown: Option<(u8, Picture)>,
    /// What `closegraph` took away, until the program asks something on the text screen.
    last_picture: Option<Picture>,
}

impl Video {
    pub(super) fn new(page: CodePage) -> Video {
        Video {
            console: Console::new(Screen::new(), true),
            mode: COLOUR_TEXT_MODE,
            codes: Codes::new(page),
            unseen: Vec::new(),
            held: None,
            window: Area { columns: 0..COLUMNS, rows: 0..TEXT_ROWS },
            attribute: NORMAL,
            cursor_shape: UNDERLINE,
            has_rung: false,
            shown: None,
            last_picture: None,
        }
    }

    /// The screen to draw on, in a mode of the BGI.
    pub fn graphics(&mut self) -> Option<&mut Screen> {
        if self.shows_text() { None } else { Some(self.console().display.graphics_mut()) }
    }

    pub fn start_graphics(&mut self, screen: Screen) {
        let mode = match screen.getmaxy() {
            ..200 => 0x0e,
            200..350 => 0x10,
            _ => 0x12,
        };
        self.last_picture = None;
        self.start(mode, Console::new(screen, false));
    }

    /// Shows an empty text screen, and keeps the last drawing for the screenshot.
    pub fn start_text(&mut self) {
        if let Some(screen) = self.graphics() {
            self.last_picture = Some(Picture::of(screen));
        }
        self.start(COLOUR_TEXT_MODE, Console::new(Screen::new(), true));
    }

    fn start(&mut self, mode: u8, console: Console) {
        *self.console() = console;
        (self.mode, self.cursor_shape) = (mode, UNDERLINE);
        self.unseen.clear();
        self.reset_window();
    }

    pub const fn mode(&self) -> u8 {
        self.mode
    }

    pub const fn shows_text(&self) -> bool {
        self.console.display.shows_text()
    }

    pub const fn screen(&self) -> Area {
        Area { columns: 0..COLUMNS, rows: 0..self.console.height }
    }

    /// `conio.h` knows of 25 rows, even on the graphics screen.
    pub fn reset_window(&mut self) {
        self.window = Area { columns: 0..COLUMNS, rows: 0..self.console.height.min(TEXT_ROWS) };
    }

    /// A rectangle as `conio.h` gives it, if it is on the screen.
    pub fn area(&self, corners: [i32; 4]) -> Option<Area> {
        let (columns, rows) = self.console.rectangle(corners)?;
        (rows.end <= TEXT_ROWS).then_some(Area { columns, rows })
    }

    /// The cursor's column and row on the screen.
    pub fn cursor(&mut self) -> (i32, i32) {
        self.release();
        (self.console.column, self.console.row)
    }

    /// The place must be on the screen.
    pub fn move_cursor(&mut self, column: i32, row: i32) {
        let console = self.console();
        (console.column, console.row) = (column, row);
    }

    pub fn shape_cursor(&mut self, shape: u16) {
        (self.cursor_shape, self.shown) = (shape, None);
    }

    /// The console, to change it.
    fn console(&mut self) -> &mut Console {
        self.release();
        self.shown = None;
        &mut self.console
    }

    /// The console, set to work in this area and with these colours.
    fn console_in(&mut self, area: &Area, attribute: u8) -> &mut Console {
        // The graphics screen has no backgrounds.
        let attribute = if self.shows_text() { attribute } else { attribute & 0x0f };
        let console = self.console();
        (console.columns, console.rows) = (area.columns.clone(), area.rows.clone());
        console.blank = cells::coloured(' ', attribute);
        console
    }
}

impl Machine {
    /// Fills an area with spaces.
    pub fn clear_cells(&mut self, area: &Area, attribute: u8) {
        self.charge_cells(area);
        let console = self.video.console_in(area, attribute);
        area.rows.clone().for_each(|row| console.clear(area.columns.clone(), row));
    }

    /// Moves what is in an area up, or down for a negative number. Empty rows come in.
    pub fn scroll(&mut self, area: &Area, rows: i32, attribute: u8) {
        self.charge_cells(area);
        let console = self.video.console_in(area, attribute);
        let shift = if rows > 0 { Console::delete_row } else { Console::insert_row };
        area.rows
            .clone()
            .take(rows.unsigned_abs() as usize)
            .for_each(|_| shift(console, area.rows.start));
    }

    /// Lets the time pass that it takes to fill or copy an area.
    pub fn charge_cells(&mut self, area: &Area) {
        let each = if self.video.shows_text() { 0.1 } else { 3.5 };
        self.charge(5.0 + each * (area.columns.len() * area.rows.len()) as f64);
    }
}
