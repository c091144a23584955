//! Parts of ellipses: arcs, and the pie slices under them.
//!
//! Angles are whole degrees, anticlockwise from three o'clock.

use super::ellipse::Ellipse;
use super::geometry::Point;
use super::{ArcCoords, Screen, Thickness, WriteMode};

impl Screen {
    /// Draws a part of a circle, anticlockwise from `start` to `end` degrees.
    pub fn arc(&mut self, x: i32, y: i32, start: i32, end: i32, radius: i32) {
        self.ellipse(x, y, start, end, radius, self.y_radius(radius));
    }

    /// Draws a part of an ellipse, anticlockwise from `start` to `end` degrees.
    pub fn ellipse(&mut self, x: i32, y: i32, start: i32, end: i32, x_radius: i32, y_radius: i32) {
        let ellipse = Ellipse::new(self.locate(x, y), x_radius, y_radius);
        let at = |angle: i32| {
            let offset = offset_at(ellipse, angle.into());
            (x.saturating_add(offset.x as i32), y.saturating_add(offset.y as i32))
        };
        self.last_arc = ArcCoords { centre: (x, y), start: at(start), end: at(end) };

        match self.line.thickness {
            Thickness::Thick => self.draw_thick_curve(ellipse, start.into(), end.into()),
            Thickness::Norm => {
                for point in arc_points(ellipse, start.into(), end.into()) {
                    self.plot(point, self.color, WriteMode::Copy);
                }
            }
        }
    }

    /// Fills and outlines a slice of a circle.
    pub fn pieslice(&mut self, x: i32, y: i32, start: i32, end: i32, radius: i32) {
        self.sector(x, y, start, end, radius, self.y_radius(radius));
    }

    /// Fills and outlines a slice of an ellipse, from the smaller angle to the larger.
    pub fn sector(&mut self, x: i32, y: i32, start: i32, end: i32, x_radius: i32, y_radius: i32) {
        if start == end {
            return self.putpixel(x, y, self.color);
        }
        let (start, end) = (start.min(end), start.max(end));
        let ellipse = Ellipse::new(self.locate(x, y), x_radius, y_radius);
        let mut corners = arc_points(ellipse, start.into(), end.into());
        corners.push(ellipse.centre);
        self.fill_polygon(&corners);

        self.ellipse(x, y, start, end, x_radius, y_radius);
        for angle in [start, end] {
            self.solid_lines(&[ellipse.centre, point_at(ellipse, angle.into())]);
        }
    }

    /// Where the last arc or slice lay.
    pub const fn getarccoords(&self) -> ArcCoords {
        self.last_arc
    }

    /// A thick curve is a chain of thick lines, one for each degree.
    pub(super) fn draw_thick_curve(&mut self, ellipse: Ellipse, start: i64, end: i64) {
        let span = if (end - start).abs() >= 360 { 360 } else { (end - start).rem_euclid(360) };
        let chain: Vec<Point> =
            (start..=start + span).map(|angle| point_at(ellipse, angle)).collect();
        self.solid_lines(&chain);
    }
}

/// The pixels of the outline from one angle to the other, in that order.
fn arc_points(ellipse: Ellipse, start: i64, end: i64) -> Vec<Point> {
    if start == end {
        return Vec::new();
    }
    let (first, last) =
        (Bearing::of(offset_at(ellipse, start)), Bearing::of(offset_at(ellipse, end)));
    let is_whole = (end - start).abs() >= 360 || (first == last && start > end);
    // What lies before the start comes last: after a full turn.
    let from_start = |bearing: Bearing| (bearing < first, bearing);

    let mut offsets: Vec<Point> = ellipse.outline().collect();
    offsets.retain(|&offset| is_whole || from_start(Bearing::of(offset)) <= from_start(last));
    offsets.sort_by_key(|&offset| from_start(Bearing::of(offset)));
    offsets.into_iter().map(|offset| ellipse.centre.offset(offset.x, offset.y)).collect()
}

/// Orders the points of an ellipse anticlockwise, with no trigonometry.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bearing {
    quadrant: u8,
    progress: i64,
}

impl Bearing {
    const fn of(offset: Point) -> Bearing {
        let (right, up) = (offset.x, -offset.y);
        let (quadrant, progress) = match (right >= 0, up >= 0) {
            (true, true) => (1, up - right),
            (false, true) => (2, -right - up),
            (false, false) => (3, right - up),
            (true, false) => (4, right + up),
        };
        Bearing { quadrant, progress }
    }
}

fn point_at(ellipse: Ellipse, degrees: i64) -> Point {
    let offset = offset_at(ellipse, degrees);
    ellipse.centre.offset(offset.x, offset.y)
}

fn offset_at(ellipse: Ellipse, degrees: i64) -> Point {
    let right = (ellipse.x_radius * sine(degrees + 90)) >> 15;
    let up = (ellipse.y_radius * sine(degrees)) >> 15;
    Point { x: right, y: -up }
}

/// 32768 times the sine, rounded towards zero, as in Turbo C's table.
fn sine(degrees: i64) -> i64 {
    match degrees.rem_euclid(360) {
        30 => 16384, // Floating point falls just short of a half.
        acute @ 0..=90 => (32768.0 * (acute as f64).to_radians().sin()) as i64,
        obtuse @ 91..=180 => sine(180 - obtuse),
        reflex => -sine(reflex - 180),
    }
}
