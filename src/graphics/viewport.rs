//! The viewport: where the origin is, and what is clipped.

use super::{Screen, Viewport};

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
        self.clear(self.viewport.rect());
        self.current = (0, 0);
    }
}
