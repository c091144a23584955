//! What the window and a screenshot show. Looking changes nothing that a program can see.

use std::time::Duration;

use super::{Kind, Machine, Video, vesa};
use crate::graphics::Screen;
use crate::pc::Picture;

/// The picture of a machine that only waits can change this often, since the cursor blinks.
/// Text blinks at half that pace.
pub const BLINK: Duration = Duration::from_millis(230);
/// The bits of a step of the blinking.
const HIDES_CURSOR: u8 = 1;
const HIDES_TEXT: u8 = 2;

impl Video {
    /// To be called whenever the program asks for input. After a question on the text screen, the
    /// screenshot shows that screen. A `getch` on an empty one only holds up the program's end.
    pub fn note_question(&mut self) {
        if (self.console.column, self.console.row) != (0, 0) || self.held.is_some() {
            self.last_picture = None;
        }
    }

    /// A copy without the monitor's picture, which is large and can be painted again.
    pub fn without_picture(&self) -> Video {
        Video { shown: None, ..self.clone() }
    }

    fn picture(&mut self, step: u8) -> Picture {
        let step = if self.shows_text() { step } else { 0 };
        if let Some((_, picture)) = self.shown.as_ref().filter(|shown| shown.0 == step) {
            return picture.clone();
        }
        let picture = if self.held.is_some() { self.clone().paint(step) } else { self.paint(step) };
        self.shown = Some((step, picture.clone()));
        picture
    }

    /// The picture for a screenshot. Its pixels are square, so 640 columns get 480 rows.
    pub(super) fn still(&mut self) -> Picture {
        let picture = self.picture(HIDES_CURSOR);
        if !matches!(self.mode.kind, Kind::Planar(_)) || picture.width < Screen::WIDTH {
            return picture;
        }
        let lines: Vec<_> = picture.pixels.chunks(picture.width).collect();
        let lines: Vec<_> =
            (0..Screen::HEIGHT).map(|y| lines[y * lines.len() / Screen::HEIGHT]).collect();
        Picture { pixels: lines.concat().into(), ..picture }
    }

    fn paint(&mut self, step: u8) -> Picture {
        let ((width, height), shades) = (self.size(), self.shades());
        let mut pixels = vec![0; width * height];
        let lines = pixels.chunks_mut(width).enumerate();
        match self.mode.kind {
            Kind::Text => self.paint_text(&mut pixels, shades, step),
            Kind::Planar(_) => {
                for ((_, line), colours) in
                    lines.zip(self.bgi().visual_pixels().chunks(Screen::WIDTH))
                {
                    line.iter_mut()
                        .zip(colours)
                        .for_each(|(to, &it)| *to = shades[usize::from(it)]);
                }
            }
            Kind::Packed(bits) => {
                let colours: [u32; 256] = std::array::from_fn(|it| self.dac.rgb(it as u8));
                let (left, top) = self.frame.corner;
                for (y, line) in lines {
                    for (x, rgb) in line.iter_mut().enumerate() {
                        let pixel = self.frame.pixel(left + x, top + y);
                        *rgb = if bits == 8 {
                            colours[usize::from(pixel)]
                        } else {
                            vesa::to_rgb(pixel, bits)
                        };
                    }
                }
            }
        }
        Picture { width, pixels: pixels.into() }
    }

    fn paint_text(&mut self, pixels: &mut [u32], shades: [u32; 16], step: u8) {
        let (cursor, mode) = (self.cursor(), self.mode);
        let (width, height) = (mode.width / mode.columns() as usize, mode.cell_height);
        for (column, row) in self.screen().places() {
            let attribute = usize::from(self.attribute_at(column, row));
            let blinks = self.dac.blinks && attribute >= 0x80;
            let colours = [attribute >> 4 & if blinks { 7 } else { 15 }, attribute & 15];
            let is_hidden = blinks && step & HIDES_TEXT != 0;
            let mut shape = if is_hidden { [0; 16] } else { self.shape_at(column, row) };
            let has_cursor = (column, row) == cursor && step & HIDES_CURSOR == 0;
            if let Some((top, bottom)) = self.cursor_lines().filter(|_| has_cursor) {
                (top..=bottom).for_each(|y| shape[y as usize * height / 16] = 0xff);
            }
            for (y, bits) in shape.into_iter().enumerate().take(height) {
                let start = (row as usize * height + y) * mode.width + column as usize * width;
                for (x, rgb) in pixels[start..start + width].iter_mut().enumerate() {
                    *rgb = shades[colours[usize::from(bits >> (x * 8 / width) & 1)]];
                }
            }
        }
    }

    /// Programs give the shape for a cell of 8 lines, and the BIOS stretches it to 16.
    fn cursor_lines(&self) -> Option<(i32, i32)> {
        let [top, bottom] = self.cursor_shape.to_be_bytes().map(i32::from);
        (top <= bottom && top < 16).then(|| match bottom {
            ..8 => ((top * 7 / 3).min(2 * bottom), 2 * bottom + 1),
            _ => (top, bottom.min(15)),
        })
    }
}

impl Machine {
    /// What the monitor shows at `time`, which matters to what blinks. It is cheap while nothing
    /// changes.
    pub fn picture(&mut self, time: Duration) -> Picture {
        self.video.picture((time.as_millis() / BLINK.as_millis() % 4) as u8)
    }

    /// What a screenshot shows: the monitor without its cursor, or the picture before `closegraph`.
    pub fn photograph(&mut self) -> Picture {
        self.video.last_picture.clone().unwrap_or_else(|| self.video.still())
    }

    /// The colour of the photograph's pixels on which nothing is drawn.
    pub fn background(&mut self) -> u32 {
        if self.video.last_picture.is_some() {
            self.video.last_background
        } else {
            self.video.shades()[0]
        }
    }

    /// An animation often rubs its figures out just before it looks for a key. If that is how the
    /// screen differs from `earlier`, which the user has really seen, that is the photograph.
    pub fn prefer_unerased(&mut self, earlier: Picture) {
        let (now, background) = (self.photograph(), self.background());
        let changed = || now.pixels.iter().zip(earlier.pixels.iter()).filter(|it| it.0 != it.1);
        let erased = changed().filter(|it| *it.0 == background).count();
        if now.pixels.len() == earlier.pixels.len() && 4 * erased > 3 * changed().count() {
            (self.video.last_picture, self.video.last_background) = (Some(earlier), background);
        }
    }
}
