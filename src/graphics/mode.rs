//! Graphics modes, their pages, the viewport, and the shape of their pixels.

use super::{Mode, Screen, Viewport};

/// For the video card of the Turbo C machine.
#[cfg(feature = "full")]
impl Screen {
    /// Leaves a fresh screen its left half, with pixels that are twice as wide.
    pub(crate) const fn halve(&mut self) {
        (self.last_column, self.viewport.right) = (319, 319);
        self.aspect.0 = 20_000 * self.mode.rows() / Screen::HEIGHT as i32;
    }

    /// A page's colours, in rows of [`Screen::WIDTH`]. A page that the mode lacks is empty.
    pub(crate) fn page(&mut self, page: i32) -> &mut [u8] {
        if page == self.active_page { &mut self.pixels } else { &mut self.other_pixels }
    }
}

impl Screen {
    /// Changes the number of rows, clears every page, and resets every setting.
    pub fn setgraphmode(&mut self, mode: Mode) {
        *self = Screen::in_mode(mode);
    }

    /// The mode, which is `VgaHi` at the start.
    pub const fn getgraphmode(&self) -> Mode {
        self.mode
    }

    /// Chooses the page to draw on, 0 or 1. A page that the mode lacks is ignored.
    pub fn setactivepage(&mut self, page: i32) {
        if self.mode.has_page(page) && page != self.active_page {
            std::mem::swap(&mut self.pixels, &mut self.other_pixels);
            self.active_page = page;
        }
    }

    /// Chooses the page to show, 0 or 1. A page that the mode lacks is ignored.
    pub fn setvisualpage(&mut self, page: i32) {
        if self.mode.has_page(page) {
            self.visual_page = page;
        }
    }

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

    /// A pixel's width and its height, in the same unit. Circles use them to look round.
    pub const fn getaspectratio(&self) -> (i32, i32) {
        self.aspect
    }

    /// Changes the shape that circles, arcs and pie slices take a pixel to have.
    /// A number below 1 makes the call do nothing.
    pub fn setaspectratio(&mut self, width: i32, height: i32) {
        if width > 0 && height > 0 {
            self.aspect = (width, height);
        }
    }

    /// How many rows are as long as `radius` columns.
    pub(crate) fn y_radius(&self, radius: i32) -> i32 {
        let (width, height) = self.aspect;
        let rows = i64::from(radius) * i64::from(width) / i64::from(height);
        rows.clamp(0, i32::MAX.into()) as i32
    }

    /// The row of this mode that is shown on line `y` of the monitor's 480.
    pub(crate) const fn row_at(&self, y: i32) -> i32 {
        (y as i64 * self.mode.rows() as i64).div_euclid(Screen::HEIGHT as i64) as i32
    }
}
