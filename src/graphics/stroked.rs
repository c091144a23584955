//! The stroked fonts: Hershey's glyphs, fitted to the widths and heights of Borland's.

use super::geometry::Point;
use super::typeface::Typeface;
use super::{Font, glyph};

/// The height of Hershey's capitals, in his units.
const HERSHEY_CAPITAL: f64 = 21.0;

/// A straight line of a glyph: x runs right, and y up from the baseline.
type Segment = [(f64, f64); 2];

/// A magnification by `times` / `over`, both positive.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ratio {
    pub times: i32,
    pub over: i32,
}

impl Ratio {
    pub const ONE: Ratio = Ratio { times: 1, over: 1 };

    /// Rounds down, as Turbo C does.
    const fn of(self, length: i64) -> i64 {
        length.saturating_mul(self.times as i64) / self.over as i64
    }

    fn nearest(self, length: f64) -> i64 {
        (length * f64::from(self.times) / f64::from(self.over)).round() as i64
    }
}

/// A stroked font in one size.
#[derive(Clone, Copy)]
pub(super) struct StrokedFont {
    font: Font,
    face: &'static Typeface,
    across: Ratio,
    up: Ratio,
}

impl StrokedFont {
    /// `None` for the bitmap font. Size 0 takes the user's ratios, across and up.
    pub const fn new(font: Font, size: i32, user: [Ratio; 2]) -> Option<StrokedFont> {
        const SIZES: [(i32, i32); 10] =
            [(3, 5), (2, 3), (3, 4), (1, 1), (4, 3), (5, 3), (2, 1), (5, 2), (3, 1), (4, 1)];
        let Some(face) = Typeface::of(font) else { return None };
        let [across, up] = if size < 1 {
            user
        } else {
            let (times, over) = SIZES[if size > 10 { 9 } else { size as usize - 1 }];
            [Ratio { times, over }; 2]
        };
        Some(StrokedFont { font, face, across, up })
    }

    /// In pixels, from the top of the text to its baseline.
    pub const fn height(self) -> i64 {
        self.up.of(self.face.height)
    }

    /// How many times a bitmap of 16 rows is magnified, to be about as high as the capitals.
    pub fn zoom(self) -> i64 {
        ((self.up.of(self.face.capital) + 6) / 16).max(1)
    }

    /// A character's width at size 4. One beyond ASCII is as wide as an `H`.
    pub fn advance(self, character: char) -> i64 {
        let known = if matches!(character, ' '..='~') { character } else { 'H' };
        self.face.widths[known as usize - 32].into()
    }

    /// The pixels that so many of [`StrokedFont::advance`]'s units take in this size.
    pub const fn pixels(self, advance: i64) -> i64 {
        self.across.of(advance)
    }

    /// A character's lines in pixels, from the left end of its baseline, with y downwards.
    pub fn lines(self, character: char) -> Vec<[Point; 2]> {
        let segments = hershey(self.font, character).unwrap_or_else(|| traced(character));
        let xs = || segments.iter().flatten().map(|&(x, _)| x);
        let (left, right) = (xs().fold(f64::MAX, f64::min), xs().fold(f64::MIN, f64::max));
        let tall = self.face.capital as f64 / HERSHEY_CAPITAL;
        // The glyph fills its width, but a narrow one such as `1` or `.` is not stretched far.
        let room = (self.advance(character) - self.face.gap).max(0) as f64;
        let wide = (room / (right - left).max(1.0)).min(tall * 1.25);
        let margin = ((room - (right - left) * wide) / 2.0).floor().max(0.0);
        let place = |(x, y): (f64, f64)| Point {
            x: self.across.nearest(margin + (x - left) * wide),
            y: -self.up.nearest(y * tall),
        };
        segments.iter().map(|segment| segment.map(place)).collect()
    }
}

#[cfg(feature = "full")]
fn hershey(font: Font, character: char) -> Option<Vec<Segment>> {
    use vector_text_core::Renderer;
    use vector_text_hershey::{HersheyFont, HersheyRenderer};

    /// Where Hershey's baseline is; his y runs down.
    const BASELINE: f64 = 9.0;
    let face = || match (character, font) {
        // The package has the wrong glyphs for these.
        ('|'..='~' | '\'', Font::Script) | ('{' | '}', Font::SansSerif | Font::Bold) => {
            HersheyFont::Romans
        }
        (_, Font::Triplex) => HersheyFont::Romant,
        (_, Font::SansSerif | Font::Bold) => HersheyFont::Romand,
        (_, Font::Gothic) => HersheyFont::Gotheng,
        (_, Font::Script) => HersheyFont::Scripts,
        (_, Font::TriplexScr) => HersheyFont::Italict,
        (_, Font::Complex) => HersheyFont::Romanc,
        (_, Font::Small | Font::Simplex | Font::European | Font::Default) => HersheyFont::Romans,
    };
    let code = match character {
        ' ' => return Some(Vec::new()),
        '_' => return Some(vec![[(0.0, -4.0), (20.0, -4.0)]]), // The package has none.
        '!'..='~' => character as u8,
        _ => return None,
    };
    // The package joins a few glyphs to the one before, such as 9 to 8. Between the two it reads
    // the second one's heading as five points, of which the first lies far to the left.
    let read = |code: u8| {
        let mut points = HersheyRenderer::render_text(&char::from(code).to_string(), face());
        let end = points.iter().position(|point| point.x < -30).unwrap_or(points.len());
        let joined: Vec<_> = points.drain(end..).skip(5).collect();
        (points, joined)
    };
    let (own, _) = read(code);
    let points = if own.is_empty() { read(code - 1).1 } else { own };
    let at = |point: &vector_text_core::Point| (f64::from(point.x), BASELINE - f64::from(point.y));
    let drawn = points.windows(2).filter(|pair| pair[1].pen);
    Some(drawn.map(|pair| [at(&pair[0]), at(&pair[1])]).collect())
}

/// Hershey's glyphs are a package, which only the feature `full` brings.
#[cfg(not(feature = "full"))]
fn hershey(_: Font, _: char) -> Option<Vec<Segment>> {
    None
}

/// The default font's character in Hershey's units: each pixel is joined to its neighbours.
fn traced(character: char) -> Vec<Segment> {
    let rows = glyph::of_default_font(character);
    let is_set = |x: i32, y: i32| (0..8).contains(&x) && y < 8 && rows[y as usize] >> x & 1 == 1;
    let at = |x: i32, y: i32| (f64::from(x) * 3.5, f64::from(6 - y) * 3.5);
    let mut segments = Vec::new();
    for (x, y) in (0..64).map(|pixel| (pixel % 8, pixel / 8)).filter(|&(x, y)| is_set(x, y)) {
        for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)] {
            let cuts_a_corner = right * down != 0 && (is_set(x + right, y) || is_set(x, y + 1));
            if is_set(x + right, y + down) && !cuts_a_corner {
                segments.push([at(x, y), at(x + right, y + down)]);
            }
        }
    }
    segments
}
