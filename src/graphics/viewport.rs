//! The viewport: where the origin is, and what is clipped.

use super::geometry::{Point, Rect};
use super::{Color, Screen};

/// The part of the screen that is drawn in, edges included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Viewport {
    /// The first column, and the origin's x.
    pub left: i32,
    /// The first row, and the origin's y.
    pub top: i32,
    /// The last column.
    pub right: i32,
    /// The last row.
    pub bottom: i32,
    /// Whether drawing stops at its edges, rather than at the screen's.
    pub clip: bool,
}

impl Viewport {
    pub(super) const WHOLE_SCREEN: Viewport =
        Viewport { left: 0, top: 0, right: 639, bottom: 479, clip: true };

    const fn rect(self) -> Rect {
        Rect {
            left: self.left as i64,
            top: self.top as i64,
            right: self.right as i64,
            bottom: self.bottom as i64,
        }
    }
}

impl Screen {
    /// Moves the origin and the current point to (`left`, `top`) of the screen.
    ///
    /// As in Turbo C, a viewport that is reversed or not wholly on the screen is ignored.
    pub fn setviewport(&mut self, left: i32, top: i32, right: i32, bottom: i32, clip: bool) {
        let on_screen =
            left >= 0 && top >= 0 && right <= self.getmaxx() && bottom <= self.getmaxy();
        if on_screen && left <= right && top <= bottom {
            self.viewport = Viewport { left, top, right, bottom, clip };
            self.current = (0, 0);
        }
    }

    /// The viewport.
    pub const fn getviewsettings(&self) -> Viewport {
        self.viewport
    }

    /// Fills the viewport with the background, and moves the current point to the origin.
    pub fn clearviewport(&mut self) {
        let Rect { left, top, right, bottom } = self.viewport.rect();
        for y in top..=bottom {
            let row = Screen::index(Point { x: left, y })..=Screen::index(Point { x: right, y });
            self.pixels[row].fill(Color::Black);
        }
        self.current = (0, 0);
    }

    /// Turns a caller's coordinates into the screen's.
    pub(super) const fn locate(&self, x: i32, y: i32) -> Point {
        Point { x: x as i64, y: y as i64 }
            .offset(self.viewport.left as i64, self.viewport.top as i64)
    }

    /// The pixels that may be drawn on.
    pub(super) const fn clip(&self) -> Rect {
        if self.viewport.clip { self.viewport.rect() } else { Screen::BOUNDS }
    }
}
