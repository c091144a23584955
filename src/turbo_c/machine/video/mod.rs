//! The video card and its BIOS. The console and the graphics screen are those of `pc`.
//!
//! | Module | Job |
//! |---|---|
//! | `modes` | the modes, and the change from one to another |
//! | `cells` | the console's cells as bytes, and as the memory at B800:0000 |
//! | `printing` | the teletypes of DOS, of the BIOS and of `conio.h` |
//! | `pixels` | video memory, and the pixels of every graphics mode |
//! | `planes`, `vesa` | the memory of the 16-colour modes, and of those with more colours |
//! | `stencil` | the BGI in 256 colours |
//! | `colours`, `font` | the palette and the DAC; the shapes of the characters |
//! | `monitor` | what the window and a screenshot show |
//! | `bios`, `ports` | interrupt 10h, and the card's ports |

mod bios;
mod cells;
mod colours;
mod font;
mod modes;
mod monitor;
mod pixels;
mod planes;
mod ports;
mod printing;
pub mod stencil;
mod vesa;

use std::ops::Range;

use cells::Codes;
use colours::Dac;
use font::Font;
pub use modes::{COLOUR_TEXT_MODE, Kind, Mode};
pub use monitor::BLINK;
use planes::Planes;
pub use ports::VIDEO_PORTS;
use printing::Pen;
use vesa::Frame;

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
    mode: Mode,
    /// The lines of pixels that the next text mode will have.
    text_lines: usize,
    dac: Dac,
    planes: Planes,
    frame: Frame,
    font: Font,
    ports: ports::Ports,
    /// Whether the console's cells may be ahead of the pixels.
    is_printed_on: bool,
    codes: Codes,
    /// The text memory, or the planes' pixels, that come after the screen's.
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
    last_background: u32,
}

impl Video {
    pub(super) fn new(page: CodePage) -> Video {
        Video {
            console: Console::new(Screen::new(), true),
            mode: Mode::text(),
            text_lines: Mode::text().height,
            dac: Dac::new(Mode::text()),
            planes: Planes::default(),
            frame: Frame::new(Mode::text()),
            font: Font::default(),
            ports: ports::Ports::default(),
            is_printed_on: false,
            codes: Codes::new(page),
            unseen: Vec::new(),
            held: None,
            window: Area { columns: 0..COLUMNS, rows: 0..TEXT_ROWS },
            attribute: NORMAL,
            cursor_shape: UNDERLINE,
            has_rung: false,
            shown: None,
            last_picture: None,
            last_background: 0,
        }
    }

    /// The BGI's screen, unless text is shown. A mode with more than 16 colours does not show it.
    pub fn graphics(&mut self) -> Option<&mut Screen> {
        if self.shows_text() { None } else { Some(self.bgi()) }
    }

    /// The same in any mode. It also holds the palette.
    fn bgi(&mut self) -> &mut Screen {
        self.settle();
        self.shown = None;
        self.console.display.graphics_mut()
    }

    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// The columns and rows of pixels of the present mode.
    pub const fn size(&self) -> (usize, usize) {
        (self.mode.width, self.mode.height)
    }

    pub const fn shows_text(&self) -> bool {
        self.console.display.shows_text()
    }

    pub fn screen(&self) -> Area {
        Area { columns: 0..self.mode.columns(), rows: 0..self.console.height }
    }

    pub fn reset_window(&mut self) {
        self.window = self.whole_window();
    }

    /// On the graphics screen `conio.h` knows of 25 rows.
    fn whole_window(&self) -> Area {
        if self.shows_text() { self.screen() } else { Area { rows: 0..TEXT_ROWS, ..self.screen() } }
    }

    /// A rectangle as `conio.h` gives it, if it is on the screen.
    pub fn area(&self, corners: [i32; 4]) -> Option<Area> {
        let (columns, rows) = self.console.rectangle(corners)?;
        let whole = self.whole_window();
        (columns.end <= whole.columns.end && rows.end <= whole.rows.end)
            .then_some(Area { columns, rows })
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

    /// The graphics screen has no backgrounds, so an attribute is only a colour there.
    const fn ink(&self, attribute: u8) -> u8 {
        if let Kind::Planar(_) = self.mode.kind { attribute & 0x0f } else { attribute }
    }

    /// The console, to change it.
    fn console(&mut self) -> &mut Console {
        self.release();
        (self.shown, self.is_printed_on) = (None, true);
        &mut self.console
    }

    /// The console, set to work in this area and with these colours.
    fn console_in(&mut self, area: &Area, attribute: u8) -> &mut Console {
        let attribute = self.ink(attribute);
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
