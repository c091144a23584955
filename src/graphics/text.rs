//! Text: its font, size, direction and justification.

use super::geometry::Point;
use super::glyph::{self, Glyph, is_wide};
use super::stroked::{Ratio, StrokedFont};
use super::{Direction, Font, Horizontal, LineStyle, Screen, TextSettings, Vertical, WriteMode};

impl Screen {
    /// Sets the font, the direction and the size of text.
    ///
    /// In the default font a character is 8 × `size` pixels square, and a Chinese one twice that.
    /// A stroked font has sizes from 1 to 10, of which 4 is the natural one; size 0 is the one
    /// that [`Screen::setusercharsize`] set.
    pub fn settextstyle(&mut self, font: Font, direction: Direction, size: i32) {
        let size = size.max(i32::from(font == Font::Default));
        self.text = TextSettings { font, direction, size, ..self.text };
    }

    /// Makes stroked text `multx` / `divx` times as wide as at size 4, and `multy` / `divy` times
    /// as high, until the next size other than 0. A number below 1 makes the call do nothing.
    pub fn setusercharsize(&mut self, multx: i32, divx: i32, multy: i32, divy: i32) {
        if multx.min(divx).min(multy).min(divy) > 0 {
            self.user_size =
                [Ratio { times: multx, over: divx }, Ratio { times: multy, over: divy }];
            if self.text.font != Font::Default {
                self.text.size = 0;
            }
        }
    }

    /// Sets how text stands to the point that it is drawn at.
    pub fn settextjustify(&mut self, horizontal: Horizontal, vertical: Vertical) {
        self.text = TextSettings { horizontal, vertical, ..self.text };
    }

    /// The style and justification of text.
    pub const fn gettextsettings(&self) -> TextSettings {
        self.text
    }

    /// The length of `text` in pixels.
    pub fn textwidth(&self, text: &str) -> i32 {
        let font = self.stroked_font();
        let (mut strokes, mut bitmaps) = (0, 0_i64);
        for character in text.chars() {
            match font {
                _ if is_wide(character) => bitmaps += 16,
                Some(font) => strokes += font.advance(character),
                None => bitmaps += 8,
            }
        }
        // Turbo C scales the sum of the strokes' widths.
        let strokes = font.map_or(0, |font| font.pixels(strokes));
        let width = bitmaps.saturating_mul(self.zoom()).saturating_add(strokes);
        i32::try_from(width).unwrap_or(i32::MAX)
    }

    /// The height of `text` in pixels. Only a wide character, such as a Chinese one, can make
    /// one text higher than another. In a stroked font, the tails of `g` and `y` hang below it.
    pub fn textheight(&self, text: &str) -> i32 {
        let narrow = self.stroked_font().map_or(8 * self.zoom(), StrokedFont::height);
        let wide = if text.chars().any(is_wide) { 16 * self.zoom() } else { 0 };
        i32::try_from(narrow.max(wide)).unwrap_or(i32::MAX)
    }

    /// Draws text at the current point, which moves on if the text runs right from there.
    pub fn outtext(&mut self, text: &str) {
        self.outtextxy(self.getx(), self.gety(), text);
        if self.text.direction == Direction::Horiz && self.text.horizontal == Horizontal::Left {
            self.moverel(self.textwidth(text), 0);
        }
    }

    /// Draws text in the line colour. A stroked character is clipped as lines are; any other is
    /// left out unless it fits wholly.
    pub fn outtextxy(&mut self, x: i32, y: i32, text: &str) {
        let (height, zoom) = (i64::from(self.textheight(text)), self.zoom());
        let origin = self.text_origin(self.locate(x, y), self.textwidth(text).into(), height);
        let font = self.stroked_font();
        if font.is_none() && origin.x < self.clip().left {
            return; // Turbo C gives up on the whole string.
        }
        let mut end = 0_i64;
        for character in text.chars() {
            // Turbo C rounds each step down, so stroked text can end short of its `textwidth`.
            let start = end;
            end += i64::from(self.textwidth(character.encode_utf8(&mut [0; 4])));
            // Nothing this far away is on the screen, and sums with it cannot overflow.
            end = end.min(1 << 40);
            if is_wide(character) {
                let corner = self.along_text(origin, start, height - 16 * zoom);
                self.draw_bitmap(corner, &Glyph::of_cell(character).rows);
            } else if let Some(font) = font {
                let baseline = self.along_text(origin, start, height);
                for line in font.lines(character) {
                    let [from, to] = line.map(|end| self.along_text(baseline, end.x, end.y));
                    self.thin_line(from, to, LineStyle::Solid, WriteMode::Copy);
                }
            } else {
                let corner = self.along_text(origin, start, (height - 8 * zoom).max(0) / 2);
                self.draw_bitmap(corner, &glyph::of_default_font(character).map(u16::from));
            }
        }
    }

    const fn stroked_font(&self) -> Option<StrokedFont> {
        StrokedFont::new(self.text.font, self.text.size, self.user_size)
    }

    /// How many times bitmaps are magnified.
    fn zoom(&self) -> i64 {
        self.stroked_font().map_or(self.text.size.into(), StrokedFont::zoom)
    }

    /// The point that is so far `right` and `down` from another, as one who reads the text sees it.
    const fn along_text(&self, from: Point, right: i64, down: i64) -> Point {
        match self.text.direction {
            Direction::Horiz => from.offset(right, down),
            Direction::Vert => from.offset(down, -right),
        }
    }

    /// The top left pixel, as its reader sees it, of a text so long and so high.
    fn text_origin(&self, anchor: Point, length: i64, height: i64) -> Point {
        let TextSettings { direction, horizontal, vertical, .. } = self.text;
        let left = match (direction, horizontal) {
            (Direction::Horiz, Horizontal::Left) => 0,
            (Direction::Horiz, Horizontal::Center) => length / 2 - 1,
            (Direction::Horiz, Horizontal::Right) => length,
            (Direction::Vert, Horizontal::Center) => height / 2 - 1,
            (Direction::Vert, Horizontal::Left | Horizontal::Right) => height,
        };
        let up = match (direction, vertical) {
            (Direction::Horiz, Vertical::Bottom) => height,
            (Direction::Horiz, Vertical::Center) => height / 2,
            (Direction::Horiz, Vertical::Top) => 0,
            (Direction::Vert, Vertical::Bottom) => 1,
            (Direction::Vert, Vertical::Center) => 1 - length / 2,
            (Direction::Vert, Vertical::Top) => 1 - length,
        };
        anchor.offset(-left, -up)
    }

    /// Draws a square bitmap, magnified, if all of it fits.
    fn draw_bitmap(&mut self, corner: Point, rows: &[u16]) {
        let (clip, zoom) = (self.clip(), self.zoom());
        let side = rows.len() as i64 * zoom;
        if !clip.contains(corner) || !clip.contains(self.along_text(corner, side - 1, side - 1)) {
            return;
        }
        for down in 0..side {
            let row = rows[(down / zoom) as usize];
            for right in (0..side).filter(|right| row >> (right / zoom) & 1 == 1) {
                self.plot(self.along_text(corner, right, down), self.color, WriteMode::Copy);
            }
        }
    }
}
