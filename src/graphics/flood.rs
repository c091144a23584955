//! Flood fill.

use super::geometry::Point;
use super::{Color, Screen};

impl Screen {
    /// Fills outwards from a point, up to the pixels of the `border` colour.
    pub fn floodfill(&mut self, x: i32, y: i32, border: Color) {
        self.flood(x, y, border);
    }

    /// The same, and gives the number of pixels that it filled.
    pub(crate) fn flood(&mut self, x: i32, y: i32, border: Color) -> i64 {
        let (clip, mut filled) = (self.clip(), 0);
        // The fill may itself paint in the border's colour, or not change a pixel at all,
        // so what is left to do is kept apart from the picture.
        let mut is_open: Vec<bool> =
            self.pixels.iter().map(|&pixel| pixel != border as u8).collect();
        // A list of seeds instead of recursion: a spiral would overflow the stack.
        let mut seeds = vec![self.locate(x, y)];
        while let Some(seed) = seeds.pop() {
            let y = seed.y;
            let can_fill =
                |x: i64| clip.contains(Point { x, y }) && is_open[Screen::index(Point { x, y })];
            if !can_fill(seed.x) {
                continue;
            }
            let (mut left, mut right) = (seed.x, seed.x);
            while can_fill(left - 1) {
                left -= 1;
            }
            while can_fill(right + 1) {
                right += 1;
            }
            self.fill_span(y, left, right);
            filled += right - left + 1;
            for x in left..=right {
                is_open[Screen::index(Point { x, y })] = false;
                seeds.extend([Point { x, y: y - 1 }, Point { x, y: y + 1 }]);
            }
        }
        filled
    }
}
