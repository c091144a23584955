//! What a monitor shows: the visual page in the palette's shades, stretched to 640×480.

use std::io;
use std::path::Path;

use super::{Color, Screen};

impl Screen {
    /// What a monitor would show: 640×480 pixels as `0xRRGGBB`, row by row.
    pub fn rgb(&self) -> impl Iterator<Item = u32> + '_ {
        let shades = self.shades();
        let pixels = (0..Screen::HEIGHT).flat_map(|y| self.monitor_line(y));
        pixels.map(move |&pixel| shades[usize::from(pixel)])
    }

    /// Saves what a monitor would show as a BMP file of 640×480 pixels.
    pub fn save_bmp(&self, path: impl AsRef<Path>) -> io::Result<()> {
        std::fs::write(path, self.bmp())
    }

    pub(crate) fn bmp(&self) -> Vec<u8> {
        const HEADERS: u32 = 14 + 40 + 16 * 4;
        let (width, height) = (Screen::WIDTH as u32, Screen::HEIGHT as u32);
        let file_header = [HEADERS + width * height, 0, HEADERS];
        // One plane of 8 bits a pixel, not compressed, at 96 pixels an inch, in 16 colours.
        let image_header = [40, width, height, 8 << 16 | 1, 0, width * height, 3780, 3780, 16, 0];
        let numbers = file_header.into_iter().chain(image_header).chain(self.shades());
        let mut bytes = b"BM".to_vec();
        bytes.extend(numbers.flat_map(u32::to_le_bytes));
        for y in (0..Screen::HEIGHT).rev() {
            bytes.extend_from_slice(self.monitor_line(y));
        }
        bytes
    }

    /// Whether both screens show the same pixels, in the same palette.
    pub(crate) fn looks_like(&self, other: &Screen) -> bool {
        self.palette == other.palette && self.visual_pixels() == other.visual_pixels()
    }

    /// Makes `frame`, which holds `shown.rgb()`, hold `self.rgb()`, and makes `shown` look like
    /// `self`. It converts only the lines that differ, and tells whether there were any.
    pub(crate) fn update_frame(&self, shown: &mut Screen, frame: &mut [u32]) -> bool {
        if self.looks_like(shown) {
            return false;
        }
        let (shades, same_palette) = (self.shades(), self.palette == shown.palette);
        for (y, line) in frame.chunks_exact_mut(Screen::WIDTH).enumerate() {
            let pixels = self.monitor_line(y);
            if !same_palette || pixels != shown.monitor_line(y) {
                // Without optimization, `while` is many times as fast as an iterator.
                let mut x = 0;
                while x < Screen::WIDTH {
                    line[x] = shades[pixels[x] as usize];
                    x += 1;
                }
            }
        }
        shown.clone_from(self);
        true
    }

    fn shades(&self) -> [u32; 16] {
        Color::ALL.map(|color| self.palette[color].rgb())
    }

    pub(crate) fn visual_pixels(&self) -> &[u8] {
        if self.visual_page == self.active_page { &self.pixels } else { &self.other_pixels }
    }

    fn monitor_line(&self, y: usize) -> &[u8] {
        let start = self.row_at(y as i32) as usize * Screen::WIDTH;
        &self.visual_pixels()[start..start + Screen::WIDTH]
    }
}
