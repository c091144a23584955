//! Turbo C's `graphics.h` in software: a 640×480 [`Screen`] of 16 palette colours.
//!
//! The functions keep Borland's names and draw Borland's pixels. They are methods of the
//! screen, and the constants are enums: `setfillstyle(SOLID_FILL, RED)` becomes
//! `screen.setfillstyle(Fill::Solid, Color::Red)`. This module knows no window; to see a
//! picture, use [`crate::Window`].
//!
//! ```
//! use turbo_othello::graphics::{Color, Fill, Screen};
//!
//! let mut screen = Screen::new();
//! screen.setfillstyle(Fill::Solid, Color::Red);
//! screen.fillellipse(120, 120, 15, 15);
//! assert_eq!(screen.getpixel(120, 120), Color::Red);
//! assert_eq!(screen.getpixel(135, 120), Color::White); // the outline
//! ```
//!
//! Any `i32` is safe as a coordinate, a radius or an angle.

mod arc;
mod cell;
mod color;
mod ellipse;
mod fill;
mod flood;
mod geometry;
mod glyph;
mod image;
mod line;
mod mode;
mod monitor;
mod palette;
mod polygon;
mod screen;
mod settings;
mod stroked;
mod text;
mod typeface;

pub use color::{Color, Ega, Palette};
pub(crate) use glyph::is_wide;
#[cfg(feature = "full")]
pub(crate) use glyph::{Glyph, of_default_font};
pub use image::Image;
pub use screen::Screen;
pub use settings::{
    ArcCoords, Direction, Fill, FillSettings, Font, Horizontal, LineSettings, LineStyle, Mode,
    TextSettings, Thickness, Vertical, Viewport, WriteMode,
};

#[cfg(test)]
mod tests;
