//! A screen of ours with the program's picture in it.

use crate::graphics::{Color, Screen};
use crate::pc::{Picture, Pixel};
use crate::widgets::Area;

pub struct Inset {
    backdrop: Screen,
    area: Area,
}

impl Inset {
    /// The picture shows where the backdrop has this colour, so a menu can lie over it.
    pub const HOLE: Color = Color::Magenta;

    pub fn new(backdrop: &Screen, area: Area) -> Inset {
        Inset { backdrop: backdrop.clone(), area }
    }

    /// Each pixel of the area is the mean of four, so that thin lines stay.
    pub fn around(&self, picture: &Picture) -> Picture {
        let Area { x: left, y: top, width, height } = self.area;
        let sample = |x: i32, y: i32| {
            let row = y as usize * picture.height() / (2 * height as usize);
            picture.pixels[row * picture.width + x as usize * picture.width / (2 * width as usize)]
        };
        let mut pixels: Vec<u32> = self.backdrop.rgb().collect();
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            if self.backdrop.getpixel(left + x, top + y) == Inset::HOLE {
                let four =
                    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|it| sample(2 * x + it.0, 2 * y + it.1));
                let mean = |mask: u32| (four.iter().map(|it| it & mask).sum::<u32>() / 4) & mask;
                pixels[(top + y) as usize * Screen::WIDTH + (left + x) as usize] =
                    mean(0xff00ff) | mean(0xff00);
            }
        }
        Picture { width: Screen::WIDTH, pixels: pixels.into() }
    }

    /// Where a pixel of the backdrop is in `picture`.
    pub fn within(&self, pixel: Pixel, picture: &Picture) -> Pixel {
        Pixel {
            x: (pixel.x - self.area.x) * picture.width as i32 / self.area.width,
            y: (pixel.y - self.area.y) * picture.height() as i32 / self.area.height,
        }
    }
}
