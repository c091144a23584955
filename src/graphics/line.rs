//! Straight lines: their styles, their clipping, and the current point.

use super::geometry::{Point, Rect};
use super::{LineSettings, LineStyle, Screen, Thickness, WriteMode};

impl Screen {
    /// Sets the dashes of straight lines, and the width of lines and curves.
    pub fn setlinestyle(&mut self, style: LineStyle, thickness: Thickness) {
        self.line = LineSettings { style, thickness };
    }

    /// The line style and thickness.
    pub const fn getlinesettings(&self) -> LineSettings {
        self.line
    }

    /// Makes straight lines `Xor` with the screen; any other mode makes them overwrite it.
    /// Fills, curves and text always overwrite.
    pub fn setwritemode(&mut self, mode: WriteMode) {
        self.write_mode = if mode == WriteMode::Xor { mode } else { WriteMode::Copy };
    }

    /// Draws a line, both ends included. The current point stays where it is.
    pub fn line(&mut self, x1: i32, y1: i32, x2: i32, y2: i32) {
        self.styled_lines(&[self.locate(x1, y1), self.locate(x2, y2)]);
    }

    /// Draws four lines, clockwise from the top left.
    pub fn rectangle(&mut self, left: i32, top: i32, right: i32, bottom: i32) {
        self.drawpoly(&[(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]);
    }

    /// Moves the current point.
    pub fn moveto(&mut self, x: i32, y: i32) {
        self.current = (x, y);
    }

    /// Moves the current point by so much.
    pub fn moverel(&mut self, dx: i32, dy: i32) {
        self.moveto(self.getx().saturating_add(dx), self.gety().saturating_add(dy));
    }

    /// Draws a line from the current point, and moves that to the line's end.
    pub fn lineto(&mut self, x: i32, y: i32) {
        self.line(self.getx(), self.gety(), x, y);
        self.moveto(x, y);
    }

    /// Like [`Screen::lineto`], with the end given as a distance.
    pub fn linerel(&mut self, dx: i32, dy: i32) {
        self.lineto(self.getx().saturating_add(dx), self.gety().saturating_add(dy));
    }

    /// The current point's x.
    pub const fn getx(&self) -> i32 {
        self.current.0
    }

    /// The current point's y.
    pub const fn gety(&self) -> i32 {
        self.current.1
    }

    /// Joins the points in the current style and write mode.
    pub(super) fn styled_lines(&mut self, points: &[Point]) {
        self.stroke(points, self.line.style, self.write_mode);
    }

    /// Joins the points as a part of a curve, which has a thickness but no style.
    pub(super) fn solid_lines(&mut self, points: &[Point]) {
        self.stroke(points, LineStyle::Solid, WriteMode::Copy);
    }

    fn stroke(&mut self, points: &[Point], style: LineStyle, mode: WriteMode) {
        for pair in points.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            self.thin_line(from, to, style, mode);
            if self.line.thickness == Thickness::Thick {
                let is_flat = (to.x - from.x).abs() >= (to.y - from.y).abs();
                let (dx, dy) = if is_flat { (0, 1) } else { (1, 0) };
                self.thin_line(from.offset(-dx, -dy), to.offset(-dx, -dy), style, mode);
                self.thin_line(from.offset(dx, dy), to.offset(dx, dy), style, mode);
            }
        }
    }

    pub(super) fn thin_line(&mut self, from: Point, to: Point, style: LineStyle, mode: WriteMode) {
        let Some((from, to)) = clip_line(from, to, self.clip()) else { return };
        // Turbo C draws downwards, which decides how halves round and where the dashes start.
        let (from, to) = if to.y < from.y { (to, from) } else { (from, to) };
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let steps = dx.abs().max(dy);
        for step in 0..=steps {
            let along = |d: i64| d.signum() * ((2 * step * d.abs() + steps) / (2 * steps).max(1));
            if style.bits() >> (step % 16) & 1 == 1 {
                self.plot(from.offset(along(dx), along(dy)), self.color, mode);
            }
        }
    }
}

/// Cohen and Sutherland's clipping: slides each end along the line until it is inside `clip`.
fn clip_line(mut from: Point, mut to: Point, clip: Rect) -> Option<(Point, Point)> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    // The product of two differences of `i32` values needs more than 64 bits.
    let scale = |distance: i64, rise: i64, run: i64| {
        (i128::from(distance) * i128::from(rise) / i128::from(run)) as i64
    };
    loop {
        let span = Rect::between(from, to);
        let beside = span.right < clip.left || span.left > clip.right;
        if beside || span.bottom < clip.top || span.top > clip.bottom {
            return None;
        }
        let end = match (clip.contains(from), clip.contains(to)) {
            (true, true) => return Some((from, to)),
            (false, _) => &mut from,
            (true, false) => &mut to,
        };
        let right = end.x.clamp(clip.left, clip.right) - end.x;
        let down = end.y.clamp(clip.top, clip.bottom) - end.y;
        *end = if right != 0 {
            end.offset(right, scale(right, dy, dx))
        } else {
            end.offset(scale(down, dx, dy), down)
        };
    }
}
