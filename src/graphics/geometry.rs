//! Points and rectangles in screen coordinates.
//!
//! They hold `i64`, so that no sum of a caller's `i32` values can overflow.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub const fn offset(self, right: i64, down: i64) -> Point {
        Point { x: self.x + right, y: self.y + down }
    }
}

/// A rectangle that includes its edges.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rect {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Rect {
    /// The rectangle with these opposite corners, in either order.
    pub fn between(a: Point, b: Point) -> Rect {
        Rect { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x), bottom: a.y.max(b.y) }
    }

    pub const fn contains(self, point: Point) -> bool {
        self.left <= point.x
            && point.x <= self.right
            && self.top <= point.y
            && point.y <= self.bottom
    }
}
