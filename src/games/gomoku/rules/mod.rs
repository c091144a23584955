//! The rules. Read `grid`, `position` and `renju`; `point` numbers the points for the engine.

mod grid;
mod point;
mod position;
pub(super) mod renju;

pub(crate) use grid::{Direction, Grid, LARGEST_SIZE};
pub(crate) use point::{POINTS, Point, PointSet};
pub use position::Position;
pub(crate) use position::overline_wins;
