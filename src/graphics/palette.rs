//! Changing the palette, which decides how each colour looks.

use super::{Color, Ega, Palette, Screen};

impl Screen {
    /// Makes the background, entry 0, look as `color` does now; `Black` restores black.
    ///
    /// No pixel changes, so whatever is drawn in `Black` takes on the background's look too.
    pub fn setbkcolor(&mut self, color: Color) {
        self.background = color;
        self.palette[Color::Black] =
            if color == Color::Black { Ega::of(Color::Black) } else { self.palette[color] };
    }

    /// The colour last given to [`Screen::setbkcolor`].
    pub const fn getbkcolor(&self) -> Color {
        self.background
    }

    /// The highest colour: `White`.
    pub const fn getmaxcolor(&self) -> Color {
        Color::White
    }

    /// Changes how `color` looks, everywhere on the screen at once.
    pub fn setpalette(&mut self, color: Color, shade: Ega) {
        self.palette[color] = shade;
    }

    /// Changes how every colour looks.
    pub fn setallpalette(&mut self, palette: Palette) {
        self.palette = palette;
    }

    /// How every colour looks now.
    pub const fn getpalette(&self) -> Palette {
        self.palette
    }
}
