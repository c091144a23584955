//! Whole circles and ellipses, from Turbo C's way of tracing one quadrant.

use super::geometry::Point;
use super::{Screen, Thickness, WriteMode};

/// An ellipse on the screen.
#[derive(Clone, Copy)]
pub(super) struct Ellipse {
    pub centre: Point,
    pub x_radius: i64,
    pub y_radius: i64,
}

impl Ellipse {
    /// Turbo C's radii had 16 bits. Larger ones are cut to this, which bounds the time to draw.
    const MAX_RADIUS: i32 = u16::MAX as i32;

    pub fn new(centre: Point, x_radius: i32, y_radius: i32) -> Ellipse {
        let bounded = |radius: i32| i64::from(radius.clamp(0, Ellipse::MAX_RADIUS));
        Ellipse { centre, x_radius: bounded(x_radius), y_radius: bounded(y_radius) }
    }

    /// One quarter of the outline, as offsets from the centre: from (0, b) round to (a, 0).
    fn quadrant(self) -> Vec<Point> {
        let (a, b) = (self.x_radius.max(1), self.y_radius.max(1));
        // The curve is fx·x² + fy·y² = m, with whole-number factors as Turbo C rounds them.
        let m = 100 * a.max(b).pow(2);
        let (fx, fy) = (m / (a * a), m / (b * b));
        let error = |x: i64, y: i64| fx * x * x + fy * y * y - m;

        let mut points = Vec::new();
        let (mut x, mut y) = (0, b);
        // Where the curve is flat, every step goes right, and some go down.
        loop {
            points.push(Point { x, y });
            x += 1;
            if 2 * error(x, y) >= fy * (2 * y - 1) {
                y -= 1;
            }
            if fx * x >= fy * y {
                break;
            }
        }
        // Where it is steep, every step goes down, and some go right.
        while y >= 0 {
            points.push(Point { x, y });
            y -= 1;
            if -error(x, y) >= fx * (2 * x + 1) / 2 {
                x += 1;
            }
        }
        points
    }

    /// The whole outline, as offsets from the centre.
    pub fn outline(self) -> impl Iterator<Item = Point> {
        let mirrors =
            |Point { x, y }| [(x, y), (-x, y), (-x, -y), (x, -y)].map(|(x, y)| Point { x, y });
        self.quadrant().into_iter().flat_map(mirrors)
    }
}

impl Screen {
    /// Draws a circle.
    pub fn circle(&mut self, x: i32, y: i32, radius: i32) {
        self.draw_outline(Ellipse::new(self.locate(x, y), radius, self.y_radius(radius)));
    }

    /// Fills an ellipse, then draws its outline in the line colour.
    pub fn fillellipse(&mut self, x: i32, y: i32, x_radius: i32, y_radius: i32) {
        let ellipse = Ellipse::new(self.locate(x, y), x_radius, y_radius);
        let centre = ellipse.centre;
        // Of the points on one row, the last is the farthest out.
        for row in ellipse.quadrant().chunk_by(|a, b| a.y == b.y) {
            let edge = row[row.len() - 1];
            self.fill_span(centre.y - edge.y, centre.x - edge.x, centre.x + edge.x);
            self.fill_span(centre.y + edge.y, centre.x - edge.x, centre.x + edge.x);
        }
        self.draw_outline(ellipse);
    }

    fn draw_outline(&mut self, ellipse: Ellipse) {
        match self.line.thickness {
            Thickness::Thick => self.draw_thick_curve(ellipse, 0, 360),
            Thickness::Norm => {
                for Point { x, y } in ellipse.outline() {
                    self.plot(ellipse.centre.offset(x, y), self.color, WriteMode::Copy);
                }
            }
        }
    }
}
