//! The framebuffer, the drawing state, and single pixels.

use super::geometry::{Point, Rect};
use super::{
    ArcCoords, Color, FillSettings, LineSettings, Palette, TextSettings, Viewport, WriteMode,
};

/// A 640×480 picture, with the colour, styles and viewport that the next call will draw with.
#[derive(Clone)]
pub struct Screen {
    /// Row by row.
    pub(super) pixels: Vec<Color>,
    pub(super) palette: Palette,
    pub(super) color: Color,
    pub(super) background: Color,
    pub(super) line: LineSettings,
    pub(super) write_mode: WriteMode,
    pub(super) fill: FillSettings,
    pub(super) user_pattern: [u8; 8],
    pub(super) text: TextSettings,
    pub(super) viewport: Viewport,
    /// Where `lineto` and `outtext` start, in the viewport's coordinates.
    pub(super) current: (i32, i32),
    pub(super) last_arc: ArcCoords,
}

impl Screen {
    pub(crate) const WIDTH: usize = 640;
    pub(crate) const HEIGHT: usize = 480;
    pub(super) const BOUNDS: Rect = Rect { left: 0, top: 0, right: 639, bottom: 479 };

    /// A black screen, set to draw in solid white, as `initgraph` leaves it.
    pub fn new() -> Screen {
        Screen {
            pixels: vec![Color::Black; Screen::WIDTH * Screen::HEIGHT],
            palette: Palette::default(),
            color: Color::White,
            background: Color::Black,
            line: LineSettings::INITIAL,
            write_mode: WriteMode::Copy,
            fill: FillSettings::INITIAL,
            user_pattern: [0xff; 8],
            text: TextSettings::INITIAL,
            viewport: Viewport::WHOLE_SCREEN,
            current: (0, 0),
            last_arc: ArcCoords::default(),
        }
    }

    /// Resets every setting, and keeps the picture.
    pub fn graphdefaults(&mut self) {
        *self = Screen { pixels: std::mem::take(&mut self.pixels), ..Screen::new() };
    }

    /// The last column: 639.
    pub const fn getmaxx(&self) -> i32 {
        Screen::BOUNDS.right as i32
    }

    /// The last row: 479.
    pub const fn getmaxy(&self) -> i32 {
        Screen::BOUNDS.bottom as i32
    }

    /// Sets the colour of lines, outlines and text.
    pub fn setcolor(&mut self, color: Color) {
        self.color = color;
    }

    /// The colour of lines, outlines and text.
    pub const fn getcolor(&self) -> Color {
        self.color
    }

    /// Fills the whole screen with the background, and moves the current point to the origin.
    pub fn cleardevice(&mut self) {
        self.pixels.fill(Color::Black);
        self.current = (0, 0);
    }

    /// Sets one pixel.
    pub fn putpixel(&mut self, x: i32, y: i32, color: Color) {
        self.plot(self.locate(x, y), color, WriteMode::Copy);
    }

    /// The colour of one pixel; `Black` off the screen.
    pub fn getpixel(&self, x: i32, y: i32) -> Color {
        self.read(self.locate(x, y))
    }

    /// What a monitor would show: every pixel as `0xRRGGBB`, row by row.
    pub fn rgb(&self) -> impl Iterator<Item = u32> + '_ {
        let shades = Color::ALL.map(|color| self.palette[color].rgb());
        self.pixels.iter().map(move |&color| shades[color as usize])
    }

    /// Whether both screens show the same picture.
    pub(crate) fn looks_like(&self, other: &Screen) -> bool {
        // Without an early exit the compiler compares many pixels at once.
        let pairs = self.pixels.iter().zip(&other.pixels);
        self.palette == other.palette
            && pairs.fold(0, |sum, (&a, &b)| sum | (a as u8 ^ b as u8)) == 0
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

    /// Writes one pixel, unless it is clipped.
    pub(super) fn plot(&mut self, point: Point, color: Color, mode: WriteMode) {
        if self.clip().contains(point) {
            let pixel = &mut self.pixels[Screen::index(point)];
            *pixel = mode.combine(*pixel, color);
        }
    }

    pub(super) fn read(&self, point: Point) -> Color {
        if Screen::BOUNDS.contains(point) {
            self.pixels[Screen::index(point)]
        } else {
            Color::Black
        }
    }

    /// Where a point on the screen is in `pixels`.
    pub(super) const fn index(point: Point) -> usize {
        point.y as usize * Screen::WIDTH + point.x as usize
    }
}

impl Default for Screen {
    fn default() -> Screen {
        Screen::new()
    }
}

impl std::fmt::Debug for Screen {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Screen").finish_non_exhaustive()
    }
}
