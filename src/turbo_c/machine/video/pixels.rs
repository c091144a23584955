//! Video memory by its addresses, and the pixels of every graphics mode by their places.

use super::cells::SECOND_HALF;
use super::modes::Kind::{Packed, Planar, Text};
use super::{Machine, Mode, Video, font, vesa};
use crate::graphics::Screen;
use crate::language::say;
use crate::pc::Pixel;

const GRAPHICS_MEMORY: u32 = 0xa0000;
const GRAPHICS_END: u32 = 0xb0000;
const ROM: u32 = 0xc0000;

impl Video {
    pub fn read(&mut self, address: u32) -> u8 {
        match (address, self.mode.kind) {
            (ROM.., _) => font::read_rom(address).unwrap_or(0),
            (GRAPHICS_END.., _) | (_, Text) => self.read_text(address),
            (_, Planar(_)) => self.read_planes((address - GRAPHICS_MEMORY) as usize),
            (_, Packed(_)) => {
                self.settle();
                self.frame.read((address - GRAPHICS_MEMORY) as usize)
            }
        }
    }

    pub fn write(&mut self, address: u32, byte: u8) {
        self.ports.polls = 0;
        match (address, self.mode.kind) {
            (GRAPHICS_END.., _) | (_, Text) => self.write_text(address, byte),
            (_, Planar(_)) => self.write_planes((address - GRAPHICS_MEMORY) as usize, byte),
            (_, Packed(_)) => {
                self.settle();
                self.shown = None;
                self.frame.write((address - GRAPHICS_MEMORY) as usize, byte);
            }
        }
    }

    fn has_pixel(&self, x: usize, y: usize) -> bool {
        x < self.mode.width && y < self.mode.height && !self.shows_text()
    }

    pub fn pixel(&mut self, x: usize, y: usize) -> u16 {
        self.settle();
        match self.mode.kind {
            _ if !self.has_pixel(x, y) => 0,
            Packed(_) => self.frame.pixel(x, y),
            _ => (self.bgi().page(0)[y * Screen::WIDTH + x] & self.last_colour()).into(),
        }
    }

    /// A number that changes whenever something else is shown at this pixel, but for the palette.
    pub fn spot(&mut self, pixel: Pixel) -> u32 {
        let Mode { width, height, cell_height, kind, .. } = self.mode;
        let (x, y) = ((pixel.x as usize).min(width - 1), (pixel.y as usize).min(height - 1));
        match kind {
            Text => {
                let column = (x * self.mode.columns() as usize / width) as i32;
                let row = ((y / cell_height) as i32).min(self.console.height - 1);
                (u32::from(self.character(column, row)) << 8)
                    | u32::from(self.attribute_at(column, row))
            }
            Planar(_) => self.bgi().visual_pixels()[y * Screen::WIDTH + x].into(),
            Packed(_) => self.pixel(x, y).into(),
        }
    }

    pub fn set_pixel(&mut self, x: usize, y: usize, pixel: u16) {
        self.settle();
        self.shown = None;
        match self.mode.kind {
            _ if !self.has_pixel(x, y) => {}
            Packed(_) => self.frame.set_pixel(x, y, pixel),
            _ => self.bgi().page(0)[y * Screen::WIDTH + x] = pixel as u8 & self.last_colour(),
        }
    }

    /// Paints what has been printed on a graphics screen, unless the console can do so itself.
    pub(super) fn settle(&mut self) {
        self.release();
        let height = self.mode.cell_height;
        if !std::mem::take(&mut self.is_printed_on)
            || matches!((self.mode.kind, height), (Text, _) | (Planar(_), 16))
        {
            return;
        }
        let changes = self.console.display.grid().changes();
        self.console.display.grid_mut().mark_painted();
        // A cell that has scrolled is read before any is overwritten.
        let mut pixels = Vec::new();
        for (column, row, source) in changes {
            let shape = source.is_none().then(|| self.shape_at(column, row));
            let ink = match (self.mode.kind, self.attribute_at(column, row)) {
                (Packed(bits @ 9..), colour) => vesa::from_rgb(self.dac.rgb(colour), bits),
                (_, colour) => colour.into(),
            };
            for (y, x) in (0..height).flat_map(|y| (0..8).map(move |x| (y, x))) {
                let place = |row: i32| (8 * column as usize + x, height * row as usize + y);
                let (from_x, from_y) = place(source.unwrap_or(row));
                let pixel = match shape {
                    Some(rows) => ink * u16::from(rows[y] >> x & 1),
                    None => self.pixel(from_x, from_y),
                };
                pixels.push((place(row), pixel));
            }
        }
        pixels.into_iter().for_each(|((x, y), pixel)| self.set_pixel(x, y, pixel));
    }

    /// The lines of one cell, with the lowest bit on the left.
    pub(super) fn shape_at(&self, column: i32, row: i32) -> [u8; 16] {
        let (character, shift) = match self.character(column, row) {
            _ if self.starts_wide(column - 1, row) => (self.character(column - 1, row), 8),
            SECOND_HALF => (' ', 0),
            character => (character, 0),
        };
        self.glyph(character).rows.map(|line| (line >> shift) as u8)
    }
}

impl Machine {
    /// The card, for an access to this address. Says so if it is memory that the card lacks.
    pub fn video_at(&mut self, address: u32) -> &mut Video {
        let number = self.video.mode.number;
        let is_lacking = match address {
            ..GRAPHICS_END => number <= 7,
            GRAPHICS_END..ROM => matches!(number, 4..=6),
            _ => false,
        };
        if is_lacking {
            let segment = format!("{:04X}", address >> 4 & 0xf800);
            self.warn(|| say::video_memory_lacking(segment, format!("{number:02X}h")));
        }
        &mut self.video
    }
}
