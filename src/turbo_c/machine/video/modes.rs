//! The modes of the BIOS and of VESA, and the change from one to another.

use super::{Console, Dac, Font, Frame, Machine, Planes, UNDERLINE, Video};
use crate::graphics::{self, Color, Screen};
use crate::language::say;
use crate::pc::video::COLUMNS;
use Kind::{Packed, Planar, Text};

pub const COLOUR_TEXT_MODE: u16 = 3;
const BIOS_DATA: u32 = 0x400;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Text,
    /// With so many colours. The pixels are those of the BGI's `Screen`.
    Planar(u8),
    /// With so many bits for a pixel. The pixels are those of a [`Frame`].
    Packed(u8),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Mode {
    pub number: u16,
    pub kind: Kind,
    pub width: usize,
    pub height: usize,
    /// The lines of pixels in a row of text.
    pub cell_height: usize,
}

impl Mode {
    pub fn numbered(number: u16) -> Option<Mode> {
        let (kind, (width, height)) = match number {
            0..=3 | 7 => (Text, (640, 400)),
            4 | 5 => (Planar(4), (320, 200)),
            6 => (Planar(2), (640, 200)),
            0x0d => (Planar(16), (320, 200)),
            0x0e => (Planar(16), (640, 200)),
            0x0f => (Planar(2), (640, 350)),
            0x10 => (Planar(16), (640, 350)),
            0x11 => (Planar(2), (640, 480)),
            0x12 => (Planar(16), (640, 480)),
            0x13 => (Packed(8), (320, 200)),
            0x100 => (Packed(8), (640, 400)),
            0x101 => (Packed(8), (640, 480)),
            0x103 => (Packed(8), (800, 600)),
            0x105 => (Packed(8), (1024, 768)),
            0x10d | 0x10e => (Packed(15 + (number - 0x10d) as u8), (320, 200)),
            0x110 | 0x111 => (Packed(15 + (number - 0x110) as u8), (640, 480)),
            0x113 | 0x114 => (Packed(15 + (number - 0x113) as u8), (800, 600)),
            0x116 | 0x117 => (Packed(15 + (number - 0x116) as u8), (1024, 768)),
            _ => return None,
        };
        let cell_height = (height / 25).min(16);
        Some(Mode { number, kind, width, height, cell_height })
    }

    pub fn columns(self) -> i32 {
        if self.number < 2 { 40 } else { COLUMNS.min(self.width as i32 / 8) }
    }

    pub const fn rows(self) -> i32 {
        (self.height / self.cell_height) as i32
    }

    pub(super) fn text() -> Mode {
        Mode::numbered(COLOUR_TEXT_MODE).expect("the table has this mode")
    }
}

impl Video {
    /// Clears the screen and resets the card. The BGI does not learn of it, and keeps its settings.
    fn start(&mut self, mode: Mode) {
        if !self.shows_text() {
            self.last_background = self.shades()[0];
        }
        self.last_picture = match mode.kind {
            Text if self.shows_text() => self.last_picture.take(),
            Text => Some(self.still()),
            _ => None,
        };
        let mut screen = self.bgi().clone();
        (0..2).for_each(|page| screen.page(page).fill(0));
        screen.setallpalette(Default::default());
        self.console = Console::new(screen, mode.kind == Text);
        (self.mode, self.cursor_shape) = (mode, UNDERLINE);
        let size = (self.bgi().getmaxx() as usize + 1, self.bgi().getmaxy() as usize + 1);
        if matches!(mode.kind, Planar(_)) && size != self.size() {
            self.reset_bgi();
        }
        (self.dac, self.planes, self.font) = (Dac::new(mode), Planes::default(), Font::default());
        self.frame = Frame::new(mode);
        self.unseen.clear();
        self.set_cell_height(mode.cell_height);
    }

    pub(super) fn set_cell_height(&mut self, lines: usize) {
        self.mode.cell_height = lines;
        let (rows, console) = (self.mode.rows(), self.console());
        (console.height, console.row) = (rows, console.row.min(rows - 1));
        self.reset_window();
    }

    /// Gives the BGI an empty screen of the mode's size.
    pub fn reset_bgi(&mut self) {
        let rows = match self.mode.height {
            200 => graphics::Mode::VgaLo,
            350 => graphics::Mode::VgaMed,
            _ => graphics::Mode::VgaHi,
        };
        self.bgi().setgraphmode(rows);
        self.fit_bgi();
    }

    /// Fits the first settings of a `Screen` to a mode with fewer columns or colours.
    pub fn fit_bgi(&mut self) {
        let (width, brightest) = (self.mode.width, Color::from(i32::from(self.last_colour())));
        let screen = self.bgi();
        if width < Screen::WIDTH {
            screen.halve();
        }
        screen.setcolor(brightest);
        screen.setfillstyle(graphics::Fill::Solid, brightest);
    }

    /// The highest colour that the BGI can draw in, which is also the mask for a colour.
    pub const fn last_colour(&self) -> u8 {
        if let Planar(colours) = self.mode.kind { colours - 1 } else { 15 }
    }
}

impl Machine {
    /// Changes to a mode and clears the screen. Tells whether the card has that mode.
    pub fn set_video_mode(&mut self, number: u16) -> bool {
        self.charge(1000.0);
        let Some(mut mode) = Mode::numbered(number) else {
            self.warn(|| say::video_mode_lacking(format!("{number:02X}h")));
            return false;
        };
        if mode.kind == Text {
            (mode.height, mode.cell_height) = (self.video.text_lines, self.video.text_lines / 25);
        }
        self.video.start(mode);
        self.note_video();
        true
    }

    /// Changes the number of rows of a text mode, by the height of their font.
    pub fn set_font_height(&mut self, lines: usize) {
        if self.video.shows_text() {
            self.video.set_cell_height(lines.clamp(8, 16));
            self.note_video();
        }
    }

    /// Brings up to date what the BIOS's data say of the screen.
    pub fn note_video(&mut self) {
        let Video { mode, console, cursor_shape, .. } = &self.video;
        let mut set = |offset, bytes: &[u8]| {
            self.memory.slice_mut(BIOS_DATA + offset, bytes.len()).copy_from_slice(bytes);
        };
        let page_size = (2 * mode.columns() * mode.rows()) as u16;
        set(0x49, &[mode.number as u8, mode.columns() as u8, 0]);
        set(0x4c, &page_size.next_multiple_of(0x800).to_le_bytes());
        set(0x50, &[console.column as u8, console.row as u8]);
        set(0x60, &cursor_shape.to_le_bytes());
        set(0x63, &0x3d4u16.to_le_bytes());
        set(0x84, &[mode.rows() as u8 - 1, mode.cell_height as u8, 0]);
    }
}
