//! Copying a rectangle from the screen and putting it back.

use super::geometry::{Point, Rect};
use super::{Color, Screen, WriteMode};

/// A rectangle of pixels. It owns its memory, so there is no `imagesize` and no `malloc`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    rows: Vec<Vec<Color>>,
}

impl Screen {
    /// Copies a rectangle, edges included, of at most the screen's size.
    /// What lies off the screen reads as `Black`.
    pub fn getimage(&self, left: i32, top: i32, right: i32, bottom: i32) -> Image {
        let rect = Rect::between(self.locate(left, top), self.locate(right, bottom));
        let row = |y: i64| {
            (rect.left..=rect.right)
                .take(Screen::WIDTH)
                .map(|x| self.read(Point { x, y }))
                .collect()
        };
        Image { rows: (rect.top..=rect.bottom).take(Screen::HEIGHT).map(row).collect() }
    }

    /// Combines an image with the screen, its top left corner at (`left`, `top`).
    pub fn putimage(&mut self, left: i32, top: i32, image: &Image, mode: WriteMode) {
        let corner = self.locate(left, top);
        for (down, row) in (0..).zip(&image.rows) {
            for (right, &color) in (0..).zip(row) {
                self.plot(corner.offset(right, down), color, mode);
            }
        }
    }
}
