//! Polygons, outlined and filled.

use super::geometry::Point;
use super::{Color, Screen};

impl Screen {
    /// Joins the (x, y) points with lines. To close the figure, repeat the first point.
    pub fn drawpoly(&mut self, points: &[(i32, i32)]) {
        self.styled_lines(&self.locate_all(points));
    }

    /// Fills the polygon with these corners, then outlines it unless the line colour is `Black`.
    pub fn fillpoly(&mut self, points: &[(i32, i32)]) {
        let mut corners = self.locate_all(points);
        self.fill_polygon(&corners);
        if self.color != Color::Black {
            if corners.first() != corners.last() {
                corners.push(corners[0]);
            }
            self.styled_lines(&corners);
        }
    }

    /// The even-odd rule: on each row, fills from the first edge to the second, from the third
    /// to the fourth, and so on.
    pub(super) fn fill_polygon(&mut self, corners: &[Point]) {
        let clip = self.clip();
        let mut crossings: Vec<Vec<i64>> = vec![Vec::new(); Screen::HEIGHT];
        for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (upper, lower) = if a.y < b.y { (a, b) } else { (b, a) };
            let (dx, dy) = (i128::from(lower.x - upper.x), i128::from(lower.y - upper.y));
            // An edge leaves out its last row, so that a corner is not counted twice.
            for y in upper.y.max(clip.top)..lower.y.min(clip.bottom + 1) {
                crossings[y as usize].push(upper.x + (i128::from(y - upper.y) * dx / dy) as i64);
            }
        }
        for (y, row) in (0..).zip(&mut crossings) {
            row.sort_unstable();
            for span in row.chunks_exact(2) {
                self.fill_span(y, span[0], span[1]);
            }
        }
    }

    fn locate_all(&self, points: &[(i32, i32)]) -> Vec<Point> {
        points.iter().map(|&(x, y)| self.locate(x, y)).collect()
    }
}
