//! Records the pictures of a run as a GIF. Each frame holds only the rectangle that has changed.

use std::io;
use std::path::Path;
use std::time::Duration;

use gif::{AnyExtension, Encoder, EncodingError, Frame, Repeat};

use crate::graphics::Screen;
use crate::pc::Picture;
use crate::pc::screenshot::{SOFTWARE, is_ours};
use crate::user_file::{Backup, UserFile, WriteError};

/// A picture that lasts less than this gives way to the next.
const SHORTEST_FRAME: Duration = Duration::from_millis(40);
/// The last picture stays this long, before the film starts again.
const LAST_FRAME: Duration = Duration::from_secs(2);
/// GIF counts in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);
const COMMENT: AnyExtension = AnyExtension(0xfe);
/// From 1 to 30: how roughly the best 256 colours are chosen, where a frame has more.
const ROUGHNESS: i32 = 20;

pub struct Film {
    encoder: Result<Encoder<Vec<u8>>, EncodingError>,
    /// The picture whose length is not known yet, and the time at which it began.
    current: Option<(Duration, Picture)>,
    /// What the frames so far add up to.
    canvas: Vec<u32>,
    /// Time that the film has and the machine has not.
    added: Duration,
    pub is_cut: bool,
}

impl Film {
    pub const MOST_MEBIBYTES: usize = 64;

    pub fn new() -> Film {
        let encoder = Encoder::new(Vec::new(), Screen::WIDTH as u16, Screen::HEIGHT as u16, &[]);
        let encoder = encoder.and_then(|mut it| {
            it.set_repeat(Repeat::Infinite)?;
            it.write_raw_extension(COMMENT, &[SOFTWARE.as_bytes()])?;
            Ok(it)
        });
        Film { encoder, current: None, canvas: Vec::new(), added: Duration::ZERO, is_cut: false }
    }

    /// Refuses a file that is no GIF.
    pub fn open(path: &Path) -> Result<UserFile, WriteError> {
        UserFile::open(path, |old| old.starts_with(b"GIF8"))
    }

    /// Whether a picture at this time would be a frame of its own.
    pub fn wants(&self, time: Duration) -> bool {
        self.current.as_ref().is_none_or(|it| time + self.added >= it.0 + SHORTEST_FRAME)
    }

    /// From `time` on, the screen shows `picture`.
    pub fn show(&mut self, time: Duration, picture: Picture) {
        let time = time + self.added;
        self.current = Some(match self.current.take() {
            Some((start, old)) if old == picture || time < start + SHORTEST_FRAME => {
                (start, picture)
            }
            Some((start, old)) => (start + self.add_frame(&old, time - start), picture),
            None => (time, picture),
        });
    }

    /// Lets the present picture stay a little longer than it did.
    pub fn linger(&mut self, time: Duration) {
        self.added += time;
    }

    /// Ends the film on `last`, and writes it.
    pub fn save(mut self, last: &Picture, path: &Path) -> Result<Option<Backup>, WriteError> {
        if let Some((_, picture)) = self.current.take().filter(|it| !it.1.is_blank()) {
            self.add_frame(&picture, SHORTEST_FRAME);
        }
        self.add_frame(last, LAST_FRAME);
        let bytes = self.encoder.and_then(Encoder::into_inner).map_err(io::Error::other)?;
        Film::open(path)?.replace(&bytes, is_ours)
    }

    /// Gives the length that the frame has got.
    fn add_frame(&mut self, picture: &Picture, length: Duration) -> Duration {
        let ticks = u32::try_from(length.as_nanos() / TICK.as_nanos()).unwrap_or(u32::MAX);
        let Some(encoder) = self.encoder.as_mut().ok().filter(|_| !self.is_cut) else {
            return length;
        };
        let pixels = at_screen_size(picture);
        let changed = (0..pixels.len()).filter(|&at| self.canvas.get(at) != Some(&pixels[at]));
        let corners = changed.map(|at| [at % Screen::WIDTH, at / Screen::WIDTH]).map(|it| (it, it));
        let around = corners
            .reduce(|(low, high), ([x, y], _)| ([low[0].min(x), low[1]], [high[0].max(x), y]));
        let ([left, top], [right, bottom]) = around.unwrap_or_default();
        let rows = pixels.chunks(Screen::WIDTH).take(bottom + 1).skip(top);
        let inside = rows.flat_map(|row| &row[left..=right]);
        let rgb: Vec<u8> = inside.flat_map(|it| it.to_be_bytes().into_iter().skip(1)).collect();
        let (width, height) = ((right - left + 1) as u16, (bottom - top + 1) as u16);
        let mut frame = Frame::from_rgb_speed(width, height, &rgb, ROUGHNESS);
        (frame.left, frame.top) = (left as u16, top as u16);
        frame.delay = u16::try_from(ticks).unwrap_or(u16::MAX);
        let written = encoder.write_frame(&frame);
        (self.canvas, self.is_cut) =
            (pixels, encoder.get_ref().len() >> 20 >= Film::MOST_MEBIBYTES);
        if let Err(error) = written {
            self.encoder = Err(error);
        }
        TICK * ticks
    }
}

fn at_screen_size(picture: &Picture) -> Vec<u32> {
    let Picture { width, pixels } = picture.on_monitor();
    let places = (0..Screen::HEIGHT).flat_map(|y| (0..Screen::WIDTH).map(move |x| [x, y]));
    let scaled = places.map(|place| place.map(|it| it * width / Screen::WIDTH));
    scaled.map(|[x, y]| pixels[y * width + x]).collect()
}
