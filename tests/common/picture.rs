//! Screenshots, for the tests that look at them.

use std::path::Path;

use font8x8::{BASIC_FONTS, UnicodeFonts};

pub const BLUE: u32 = 0x0000aa;
pub const YELLOW: u32 = 0xffff55;
pub const WHITE: u32 = 0xffffff;
pub const DARK_GRAY: u32 = 0x555555;

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<u32>,
}

impl Picture {
    pub fn read(path: &Path) -> Picture {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes
            .chunks(info.color_type.samples())
            .map(|p| u32::from_be_bytes([0, p[0], p[1], p[2]]));
        Picture { width: info.width as usize, pixels: pixels.collect() }
    }

    /// The program's own BMP, which is much cheaper than a PNG to write and to read.
    pub fn from_bmp(bytes: &[u8]) -> Picture {
        let number = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap());
        let (width, palette) =
            (number(18) as usize, Vec::from_iter((54..118).step_by(4).map(number)));
        let mut pixels = Vec::new();
        let size = usize::from(bytes[28] / 8);
        for row in bytes[number(10) as usize..].rchunks(size * width) {
            pixels.extend(row.chunks(size).map(|pixel| match *pixel {
                [blue, green, red] => u32::from_be_bytes([0, red, green, blue]),
                _ => palette[usize::from(pixel[0])],
            }));
        }
        Picture { width, pixels }
    }

    pub fn at(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.width + x]
    }

    /// The pixels of a rectangle, edges included.
    pub fn part(&self, left: usize, top: usize, right: usize, bottom: usize) -> Vec<u32> {
        (top..=bottom).flat_map(|y| (left..=right).map(move |x| self.at(x, y))).collect()
    }

    /// Whether this line of ASCII text is on the screen, in any colours on a plain background.
    pub fn says(&self, text: &str) -> bool {
        // The port has the 8×8 font at two sizes, and the full game has Unifont in bold.
        let small: Vec<_> = text.chars().map(|letter| BASIC_FONTS.get(letter).unwrap()).collect();
        let tall: Vec<_> = text.chars().map(bold_letter).collect();
        let in_port = |size: usize| {
            let is_ink =
                |x: usize, y: usize| small[x / size / 8][y / size] >> (x / size % 8) & 1 == 1;
            self.has_shape(8 * size * small.len(), 8 * size, is_ink)
        };
        // The top rows are empty, and may hold the tails of the line above.
        self.has_shape(8 * tall.len(), 13, |x, y| tall[x / 8][y + 3] >> (x % 8) & 1 == 1)
            || in_port(1)
            || in_port(2)
    }

    /// Whether some rectangle has one colour wherever `is_ink` is false, and nowhere else.
    fn has_shape(
        &self,
        width: usize,
        height: usize,
        is_ink: impl Fn(usize, usize) -> bool,
    ) -> bool {
        let points = (0..width).flat_map(|x| (0..height).map(move |y| (x, y)));
        let mut points: Vec<_> = points.map(|(x, y)| (y * self.width + x, is_ink(x, y))).collect();
        // With the ink first, one comparison rules out a place on a plain background.
        points.sort_by_key(|&(_, is_ink)| !is_ink);
        let paper = points.last().unwrap().0;
        (0..=self.pixels.len() / self.width - height).any(|top| {
            (0..(self.width + 1).saturating_sub(width)).any(|left| {
                let pixels = &self.pixels[top * self.width + left..];
                points.iter().all(|&(at, is_ink)| (pixels[at] != pixels[paper]) == is_ink)
            })
        })
    }

    /// The full game's Othello board.
    pub fn board(&self) -> Vec<u32> {
        self.part(100, 100, 420, 420)
    }

    /// How many of the Othello board's squares have this colour near their centre.
    pub fn discs(&self, color: u32) -> usize {
        (0..64).filter(|n| self.at(120 + n % 8 * 40, 128 + n / 8 * 40) == color).count()
    }
}

fn bold_letter(letter: char) -> [u8; 16] {
    let rows = match unifont::get_glyph(letter) {
        _ if letter == 'l' => [0, 0, 0, 0x0c, 8, 8, 8, 8, 8, 8, 8, 8, 8, 0x30, 0, 0],
        Some(unifont::Glyph::Halfwidth(rows)) => rows.map(u8::reverse_bits),
        _ => panic!("{letter} is not a narrow letter"),
    };
    rows.map(|row| row | row >> 1 & !(row << 1))
}

pub fn count(pixels: &[u32], color: u32) -> usize {
    pixels.iter().filter(|&&pixel| pixel == color).count()
}
