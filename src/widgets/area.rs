//! Rectangles of the screen.

use crate::graphics::{Color, Fill, Screen};
use crate::pc::Pixel;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const SCREEN: Area = Area::new(0, 0, 640, 480);

    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Area {
        Area { x, y, width, height }
    }

    /// The first column to the right of it.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below it.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn centre(self) -> Pixel {
        Pixel { x: self.x + self.width / 2, y: self.y + self.height / 2 }
    }

    pub const fn around(centre: Pixel, width: i32, height: i32) -> Area {
        Area::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    /// Smaller by so much on every side.
    pub const fn inset(self, margin: i32) -> Area {
        let Area { x, y, width, height } = self;
        Area::new(x + margin, y + margin, width - 2 * margin, height - 2 * margin)
    }

    pub const fn contains(self, pixel: Pixel) -> bool {
        self.x <= pixel.x && pixel.x < self.right() && self.y <= pixel.y && pixel.y < self.bottom()
    }

    pub fn fill(self, screen: &mut Screen, color: Color) {
        #[cfg(test)]
        super::proof::filled(self);
        screen.setfillstyle(Fill::Solid, color);
        screen.bar(self.x, self.y, self.right() - 1, self.bottom() - 1);
    }

    /// Fills the area, and outlines it.
    pub fn plate(self, screen: &mut Screen, paper: Color, rim: Color) {
        self.fill(screen, paper);
        self.outline(screen, rim);
    }

    pub fn outline(self, screen: &mut Screen, color: Color) {
        screen.setcolor(color);
        screen.rectangle(self.x, self.y, self.right() - 1, self.bottom() - 1);
    }
}
