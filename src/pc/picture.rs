//! A picture of any size and any colours, for the video modes that are not a `Screen`.

use std::sync::Arc;

#[cfg(feature = "full")]
use crate::graphics::Screen;

/// A copy shares its pixels, so making one and comparing it with its source cost nothing.
#[derive(Clone)]
pub(crate) struct Picture {
    pub width: usize,
    /// Whole rows of `0xRRGGBB`.
    pub pixels: Arc<Vec<u32>>,
}

impl Picture {
    #[cfg(feature = "full")]
    pub fn of(screen: &Screen) -> Picture {
        let mut pixels = Vec::with_capacity(Screen::WIDTH * Screen::HEIGHT);
        screen.rgb().for_each(|pixel| pixels.push(pixel));
        Picture { width: Screen::WIDTH, pixels: Arc::new(pixels) }
    }

    /// Whether it is all of one colour.
    #[cfg(feature = "full")]
    pub fn is_blank(&self) -> bool {
        self.pixels.iter().all(|&pixel| pixel == self.pixels[0])
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// As a monitor shows it, filling a screen of 4 by 3. A line that lies across two rows mixes
    /// them, so that the strokes of letters stay even.
    pub fn on_monitor(&self) -> Picture {
        let (width, rows) = (self.width.max(640), self.height());
        let lines = width * 3 / 4;
        if (width, lines) == (self.width, rows) {
            return self.clone();
        }
        let mut pixels = Vec::with_capacity(width * lines);
        for y in 0..lines {
            let (first, last) = (y * rows / lines, ((y + 1) * rows - 1) / lines);
            let share = (256 * ((first + 1) * lines - y * rows) / rows).min(256) as u32;
            let [upper, lower] =
                [first, last].map(|it| &self.pixels[it * self.width..][..self.width]);
            for (upper, lower) in upper.iter().zip(lower) {
                let mix =
                    |mask| ((upper & mask) * share + (lower & mask) * (256 - share)) >> 8 & mask;
                pixels.extend(std::iter::repeat_n(mix(0xff00ff) | mix(0xff00), width / self.width));
            }
        }
        Picture { width, pixels: pixels.into() }
    }

    /// A BMP file with 24 bits a pixel.
    #[cfg(feature = "full")]
    pub(super) fn bmp(&self) -> Vec<u8> {
        const HEADERS: usize = 14 + 40;
        let stride = (3 * self.width).next_multiple_of(4);
        let size = stride * self.height();
        let file_header = [HEADERS + size, 0, HEADERS];
        let image_header = [40, self.width, self.height(), 24 << 16 | 1, 0, size, 3780, 3780, 0, 0];
        let numbers = file_header.into_iter().chain(image_header);
        let mut bytes = b"BM".to_vec();
        bytes.extend(numbers.flat_map(|number| (number as u32).to_le_bytes()));
        for row in self.pixels.rchunks(self.width) {
            let end = bytes.len() + stride;
            row.iter().for_each(|pixel| bytes.extend(&pixel.to_le_bytes()[..3]));
            bytes.resize(end, 0);
        }
        bytes
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Picture) -> bool {
        self.width == other.width
            && (Arc::ptr_eq(&self.pixels, &other.pixels) || self.pixels == other.pixels)
    }
}
