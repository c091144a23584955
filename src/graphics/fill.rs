//! Fill patterns, and the bars that are filled with them.

use super::geometry::{Point, Rect};
use super::screen::paint;
use super::{Color, Fill, FillSettings, Screen};

impl Screen {
    /// Sets the pattern and the colour of bars, filled shapes and flood fills.
    pub fn setfillstyle(&mut self, pattern: Fill, color: Color) {
        self.fill = FillSettings { pattern, color };
    }

    /// Fills with a pattern of your own: eight rows from the top, the highest bit on the left.
    pub fn setfillpattern(&mut self, rows: [u8; 8], color: Color) {
        self.user_pattern = rows;
        self.setfillstyle(Fill::User, color);
    }

    /// The fill's pattern and colour.
    pub const fn getfillsettings(&self) -> FillSettings {
        self.fill
    }

    /// The rows last given to [`Screen::setfillpattern`].
    pub const fn getfillpattern(&self) -> [u8; 8] {
        self.user_pattern
    }

    /// Fills a rectangle, edges included, and draws no outline.
    pub fn bar(&mut self, left: i32, top: i32, right: i32, bottom: i32) {
        self.fill_rect(Rect::between(self.locate(left, top), self.locate(right, bottom)));
    }

    /// Draws an outlined bar with a side `depth` pixels wide, and a top if `with_top` is set.
    pub fn bar3d(
        &mut self,
        left: i32,
        top: i32,
        right: i32,
        bottom: i32,
        depth: i32,
        with_top: bool,
    ) {
        let Rect { left, top, right, bottom } =
            Rect::between(self.locate(left, top), self.locate(right, bottom));
        self.fill_rect(Rect { left: left + 1, top: top + 1, right: right - 1, bottom: bottom - 1 });

        let [top_left, top_right, bottom_right, bottom_left] =
            [(left, top), (right, top), (right, bottom), (left, bottom)]
                .map(|(x, y)| Point { x, y });
        self.styled_lines(&[top_left, top_right, bottom_right, bottom_left, top_left]);
        if depth == 0 {
            return;
        }
        let depth = i64::from(depth);
        let behind = |corner: Point| corner.offset(depth, -(3 * depth).div_euclid(4));
        self.styled_lines(&[bottom_right, behind(bottom_right), behind(top_right)]);
        if with_top {
            self.styled_lines(&[behind(top_right), behind(top_left), top_left]);
            self.styled_lines(&[top_right, behind(top_right)]);
        }
    }

    fn fill_rect(&mut self, rect: Rect) {
        let clip = self.clip();
        for y in rect.top.max(clip.top)..=rect.bottom.min(clip.bottom) {
            self.fill_span(y, rect.left, rect.right);
        }
    }

    /// Fills a part of one row. Patterns are aligned to the screen, so that neighbours match.
    pub(super) fn fill_span(&mut self, y: i64, left: i64, right: i64) {
        let clip = self.clip();
        let (left, right) = (left.max(clip.left), right.min(clip.right));
        if y < clip.top || y > clip.bottom || left > right {
            return;
        }
        let (bits, color) = (self.pattern_rows()[y as usize % 8], self.fill.color);
        let span = self.span(y, left, right);
        match bits {
            0x00 => paint(span, Color::Black),
            0xff => paint(span, color),
            _ => {
                let pixel = |x: usize| color as u8 * (bits >> (7 - (left as usize + x) % 8) & 1);
                let row = std::array::from_fn::<u8, 8, _>(pixel).repeat(span.len().div_ceil(8));
                span.copy_from_slice(&row[..span.len()]);
            }
        }
    }

    const fn pattern_rows(&self) -> [u8; 8] {
        match self.fill.pattern {
            Fill::Empty => [0x00; 8],
            Fill::Solid => [0xff; 8],
            Fill::Line => [0xff, 0xff, 0x00, 0x00, 0xff, 0xff, 0x00, 0x00],
            Fill::LtSlash => [0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80],
            Fill::Slash => [0xe0, 0xc1, 0x83, 0x07, 0x0e, 0x1c, 0x38, 0x70],
            Fill::BkSlash => [0xf0, 0x78, 0x3c, 0x1e, 0x0f, 0x87, 0xc3, 0xe1],
            Fill::LtBkSlash => [0xa5, 0xd2, 0x69, 0xb4, 0x5a, 0x2d, 0x96, 0x4b],
            Fill::Hatch => [0xff, 0x88, 0x88, 0x88, 0xff, 0x88, 0x88, 0x88],
            Fill::XHatch => [0x81, 0x42, 0x24, 0x18, 0x18, 0x24, 0x42, 0x81],
            Fill::Interleave => [0xcc, 0x33, 0xcc, 0x33, 0xcc, 0x33, 0xcc, 0x33],
            Fill::WideDot => [0x80, 0x00, 0x08, 0x00, 0x80, 0x00, 0x08, 0x00],
            Fill::CloseDot => [0x88, 0x00, 0x22, 0x00, 0x88, 0x00, 0x22, 0x00],
            Fill::User => self.user_pattern,
        }
    }
}
