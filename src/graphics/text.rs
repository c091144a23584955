//! Text in the default 8×8 font, with its size, direction and justification.

use font8x8::{BASIC_FONTS, BLOCK_FONTS, BOX_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};

use super::geometry::Point;
use super::{Direction, Font, Horizontal, Screen, TextSettings, Vertical, WriteMode};

impl Screen {
    /// Sets the direction of text, and its size: a character is 8 × `size` pixels square.
    pub fn settextstyle(&mut self, font: Font, direction: Direction, size: i32) {
        self.text = TextSettings { font, direction, size: size.max(1), ..self.text };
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
        let characters = i32::try_from(text.chars().count()).unwrap_or(i32::MAX);
        characters.saturating_mul(self.textheight(text))
    }

    /// The height of `text` in pixels, which in this font is the same for any text.
    pub const fn textheight(&self, _text: &str) -> i32 {
        self.text.size.saturating_mul(8)
    }

    /// Draws text at the current point, which moves on if the text runs right from there.
    pub fn outtext(&mut self, text: &str) {
        self.outtextxy(self.getx(), self.gety(), text);
        if self.text.direction == Direction::Horiz && self.text.horizontal == Horizontal::Left {
            self.moverel(self.textwidth(text), 0);
        }
    }

    /// Draws text in the line colour. A character that does not fit wholly is left out.
    pub fn outtextxy(&mut self, x: i32, y: i32, text: &str) {
        let side = i64::from(self.textheight(text));
        let mut corner = self.first_corner(self.locate(x, y), self.textwidth(text).into(), side);
        let clip = self.clip();
        if corner.x < clip.left {
            return; // Turbo C gives up on the whole string.
        }
        for character in text.chars() {
            if clip.contains(corner) && clip.contains(corner.offset(side - 1, side - 1)) {
                self.draw_glyph(corner, glyph(character));
            }
            corner = match self.text.direction {
                Direction::Horiz => corner.offset(side, 0),
                Direction::Vert => corner.offset(0, -side),
            };
        }
    }

    /// The top left corner of the first character of a text so long and so high.
    fn first_corner(&self, anchor: Point, length: i64, height: i64) -> Point {
        let TextSettings { direction, horizontal, vertical, .. } = self.text;
        let left = match (direction, horizontal) {
            (Direction::Horiz, Horizontal::Left) => 0,
            (Direction::Horiz, Horizontal::Center) => length / 2 - 1,
            (Direction::Horiz, Horizontal::Right) => length,
            (Direction::Vert, Horizontal::Center) => height / 2 - 1,
            (Direction::Vert, Horizontal::Left | Horizontal::Right) => height,
        };
        let up = match (direction, vertical) {
            (_, Vertical::Bottom) => height,
            (Direction::Horiz, Vertical::Center) => height / 2,
            (Direction::Horiz, Vertical::Top) => 0,
            (Direction::Vert, Vertical::Center) => height - length / 2,
            (Direction::Vert, Vertical::Top) => height - length,
        };
        anchor.offset(-left, -up)
    }

    fn draw_glyph(&mut self, corner: Point, rows: [u8; 8]) {
        let size = i64::from(self.text.size);
        for down in 0..8 * size {
            for right in 0..8 * size {
                let (column, row) = match self.text.direction {
                    Direction::Horiz => (right / size, down / size),
                    Direction::Vert => (7 - down / size, right / size),
                };
                if rows[row as usize] >> column & 1 == 1 {
                    self.plot(corner.offset(right, down), self.color, WriteMode::Copy);
                }
            }
        }
    }
}

/// A character's eight rows, the lowest bit on the left; a box if the font lacks it.
fn glyph(character: char) -> [u8; 8] {
    const BOX: [u8; 8] = [0x7f, 0x41, 0x41, 0x41, 0x41, 0x41, 0x7f, 0x00];
    let fonts: [&dyn UnicodeFonts; 5] =
        [&BASIC_FONTS, &LATIN_FONTS, &GREEK_FONTS, &BOX_FONTS, &BLOCK_FONTS];
    fonts.iter().find_map(|font| font.get(character)).unwrap_or(BOX)
}
