//! Copying a rectangle from the screen and putting it back.

use super::geometry::{Point, Rect};
use super::{Screen, WriteMode};

/// A rectangle of pixels. It owns its memory, so there is no `imagesize` and no `malloc`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    rows: Vec<Vec<u8>>,
}

#[cfg(feature = "full")]
impl Image {
    /// From the number of each pixel's colour, row by row.
    pub(crate) fn from_bytes(pixels: &[u8], width: usize) -> Image {
        let row = |row: &[u8]| row.iter().map(|pixel| pixel & 15).collect();
        Image { rows: pixels.chunks_exact(width).map(row).collect() }
    }

    pub(crate) fn into_bytes(self) -> Vec<u8> {
        self.rows.concat()
    }
}

impl Screen {
    /// Copies a rectangle, edges included, of at most the screen's size.
    /// What lies off the screen reads as `Black`.
    pub fn getimage(&self, left: i32, top: i32, right: i32, bottom: i32) -> Image {
        let rect = Rect::between(self.locate(left, top), self.locate(right, bottom));
        let width = (rect.right - rect.left + 1).min(Screen::WIDTH as i64);
        let bounds = self.bounds();
        let (first, last) = (rect.left.max(0), (rect.left + width - 1).min(bounds.right));
        let row = |y: i64| {
            let mut row = vec![0; width as usize];
            let start = Point { x: first, y };
            if first <= last && bounds.contains(start) {
                let pixels = &self.pixels[Screen::index(start)..][..(last - first + 1) as usize];
                row[(first - rect.left) as usize..][..pixels.len()].copy_from_slice(pixels);
            }
            row
        };
        Image { rows: (rect.top..=rect.bottom).take(Screen::HEIGHT).map(row).collect() }
    }

    /// Combines an image with the screen, its top left corner at (`left`, `top`).
    ///
    /// As in Turbo C, the viewport does not clip it, and an image that crosses the screen's left
    /// or right edge is not drawn at all. One that crosses the top or the bottom is cut.
    pub fn putimage(&mut self, left: i32, top: i32, image: &Image, mode: WriteMode) {
        let (corner, bounds) = (self.locate(left, top), self.bounds());
        for (y, row) in (corner.y..).zip(&image.rows) {
            let (row, width) = (row.as_slice(), row.len());
            let right = corner.x + width as i64 - 1;
            if right > bounds.right || !bounds.contains(Point { x: corner.x, y }) {
                continue;
            }
            let span = self.span(y, corner.x, right);
            if mode == WriteMode::Copy {
                span.copy_from_slice(row);
                continue;
            }
            // Without optimization, `while` is many times as fast as an iterator.
            let mut x = 0;
            while x < width {
                span[x] = mode.combine(span[x], row[x]);
                x += 1;
            }
        }
    }
}
