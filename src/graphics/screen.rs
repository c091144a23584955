//! The framebuffer, the drawing state, and single pixels.

use super::geometry::{Point, Rect};
use super::stroked::Ratio;
use super::{
    ArcCoords, Color, FillSettings, LineSettings, Mode, Palette, TextSettings, Viewport, WriteMode,
};

/// A 640×480 picture, with the colour, styles and viewport that the next call will draw with.
#[derive(Clone)]
pub struct Screen {
    /// The active page, row by row. A pixel is its colour's number in a plain byte, because the
    /// standard library copies and compares bytes quickly even in a build without optimization.
    pub(super) pixels: Vec<u8>,
    /// The page that is not active; empty in a mode with one page.
    pub(super) other_pixels: Vec<u8>,
    pub(super) mode: Mode,
    pub(super) last_column: i64,
    pub(super) active_page: i32,
    pub(super) visual_page: i32,
    pub(super) aspect: (i32, i32),
    pub(super) palette: Palette,
    pub(super) color: Color,
    pub(super) background: Color,
    pub(super) line: LineSettings,
    pub(super) write_mode: WriteMode,
    pub(super) fill: FillSettings,
    pub(super) user_pattern: [u8; 8],
    pub(super) text: TextSettings,
    /// What `setusercharsize` set: across, then up.
    pub(super) user_size: [Ratio; 2],
    pub(super) viewport: Viewport,
    /// Where `lineto` and `outtext` start, in the viewport's coordinates.
    pub(super) current: (i32, i32),
    pub(super) last_arc: ArcCoords,
}

impl Screen {
    pub(crate) const WIDTH: usize = 640;
    pub(crate) const HEIGHT: usize = 480;

    /// A black screen, set to draw in solid white, as `initgraph` leaves it.
    pub fn new() -> Screen {
        Screen::in_mode(Mode::VgaHi)
    }

    pub(super) fn in_mode(mode: Mode) -> Screen {
        let page = || vec![0; Screen::WIDTH * mode.rows() as usize];
        Screen {
            pixels: page(),
            other_pixels: if mode.has_page(1) { page() } else { Vec::new() },
            mode,
            last_column: 639,
            active_page: 0,
            visual_page: 0,
            aspect: (10_000 * mode.rows() / Screen::HEIGHT as i32, 10_000),
            palette: Palette::default(),
            color: Color::White,
            background: Color::Black,
            line: LineSettings::INITIAL,
            write_mode: WriteMode::Copy,
            fill: FillSettings::INITIAL,
            user_pattern: [0xff; 8],
            text: TextSettings::INITIAL,
            user_size: [Ratio::ONE; 2],
            viewport: Viewport { left: 0, top: 0, right: 639, bottom: mode.rows() - 1, clip: true },
            current: (0, 0),
            last_arc: ArcCoords::default(),
        }
    }

    /// Resets every setting, and keeps the mode, its pages and their pictures.
    pub fn graphdefaults(&mut self) {
        *self = Screen {
            pixels: std::mem::take(&mut self.pixels),
            other_pixels: std::mem::take(&mut self.other_pixels),
            active_page: self.active_page,
            visual_page: self.visual_page,
            ..Screen::in_mode(self.mode)
        };
    }

    /// The last column: 639.
    pub const fn getmaxx(&self) -> i32 {
        self.bounds().right as i32
    }

    /// The last row: 479, or less in another [`Mode`].
    pub const fn getmaxy(&self) -> i32 {
        self.bounds().bottom as i32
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
        self.clear(self.bounds());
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

    /// Turns a caller's coordinates into the screen's.
    pub(super) const fn locate(&self, x: i32, y: i32) -> Point {
        Point { x: x as i64, y: y as i64 }
            .offset(self.viewport.left as i64, self.viewport.top as i64)
    }

    /// All the pixels of a page.
    pub(super) const fn bounds(&self) -> Rect {
        Rect { left: 0, top: 0, right: self.last_column, bottom: self.mode.rows() as i64 - 1 }
    }

    /// The pixels that may be drawn on.
    pub(super) const fn clip(&self) -> Rect {
        if self.viewport.clip { self.viewport.rect() } else { self.bounds() }
    }

    /// Writes one pixel, unless it is clipped.
    pub(super) fn plot(&mut self, point: Point, color: Color, mode: WriteMode) {
        if self.clip().contains(point) {
            let pixel = &mut self.pixels[Screen::index(point)];
            *pixel = mode.combine(*pixel, color as u8);
        }
    }

    pub(super) fn read(&self, point: Point) -> Color {
        if self.bounds().contains(point) {
            Color::ALL[usize::from(self.pixels[Screen::index(point)])]
        } else {
            Color::Black
        }
    }

    /// The pixels of row `y` from `left` to `right`, which must all be on the screen.
    pub(super) fn span(&mut self, y: i64, left: i64, right: i64) -> &mut [u8] {
        let start = Screen::index(Point { x: left, y });
        &mut self.pixels[start..start + (right - left + 1) as usize]
    }

    /// Fills a rectangle on the screen with the background.
    pub(super) fn clear(&mut self, rect: Rect) {
        for y in rect.top..=rect.bottom {
            paint(self.span(y, rect.left, rect.right), Color::Black);
        }
    }

    /// Where a point on the screen is in `pixels`.
    pub(super) const fn index(point: Point) -> usize {
        point.y as usize * Screen::WIDTH + point.x as usize
    }
}

/// Gives one colour to a part of a row. Without optimization, `fill` may go pixel by pixel.
pub(super) fn paint(span: &mut [u8], color: Color) {
    static ROWS: [[u8; Screen::WIDTH]; 16] = {
        let mut rows = [[0; Screen::WIDTH]; 16];
        let mut color = 0;
        while color < 16 {
            rows[color] = [color as u8; Screen::WIDTH];
            color += 1;
        }
        rows
    };
    span.copy_from_slice(&ROWS[color as usize][..span.len()]);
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
