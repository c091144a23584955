//! The cells that the console prints in.

use std::ops::Range;

use super::geometry::Point;
use super::glyph::Glyph;
use super::{Color, Screen};

impl Screen {
    /// Gives these cells of `row` the pixels that they have in `source_row` of `source`.
    pub(crate) fn copy_cells(
        &mut self,
        columns: Range<i32>,
        row: i32,
        source: &Screen,
        source_row: i32,
    ) {
        let pixels = |row: i32, down: usize| {
            let start = (16 * row as usize + down) * Screen::WIDTH;
            start + 8 * columns.start as usize..start + 8 * columns.end as usize
        };
        for down in 0..16 {
            self.pixels[pixels(row, down)]
                .copy_from_slice(&source.pixels[pixels(source_row, down)]);
        }
    }

    /// Paints a whole cell of 8×16 pixels, or two for a wide character, whatever the viewport
    /// and the settings are. Columns and rows count from 0. What is off the screen is left out.
    pub(crate) fn put_cell(
        &mut self,
        column: i32,
        row: i32,
        character: char,
        foreground: Color,
        background: Color,
    ) {
        let glyph = Glyph::of_cell(character);
        let corner = Point { x: 8 * i64::from(column), y: 16 * i64::from(row) };
        let width = (glyph.width as usize).min((Screen::WIDTH as i64 - corner.x).max(0) as usize);
        for (down, bits) in (0..).zip(glyph.rows) {
            let start = corner.offset(0, down);
            if self.bounds().contains(start) {
                let pixels = &mut self.pixels[Screen::index(start)..];
                let mut x = 0;
                while x < width {
                    pixels[x] = if bits >> x & 1 == 1 { foreground } else { background } as u8;
                    x += 1;
                }
            }
        }
    }
}
