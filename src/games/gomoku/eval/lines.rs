//! The stones, stored line by line in all four directions, so that a shape is a shift and a
//! look-up away.

use super::patterns::Crossing;
use super::shape::{ARM, Segment, Shape, ShapeTable, WALL, stone_bits};
use crate::games::gomoku::rules::{Grid, LARGEST_SIZE, POINTS, Point, Position, renju};
use crate::games::{Game, Rule, Side, Square};

/// The rows, the columns and both kinds of diagonal of the largest board.
pub const LINES: usize = 6 * LARGEST_SIZE - 2;

/// For each point and direction: the line through it, and twice its distance along that line.
static PLACES: [[(u8, u8); 4]; POINTS] = {
    let (mut places, mut index) = ([[(0, 0); 4]; POINTS], 0);
    while index < LARGEST_SIZE * LARGEST_SIZE {
        let (column, row) = ((index % LARGEST_SIZE) as u8, (index / LARGEST_SIZE) as u8);
        let size = LARGEST_SIZE as u8;
        places[index] = [
            (row, 2 * column),
            (size + column, 2 * row),
            (3 * size - 1 + column - row, 2 * row),
            (4 * size - 1 + column + row, 2 * row),
        ];
        index += 1;
    }
    places
};

#[inline(always)]
pub fn line_through(point: Point, direction: usize) -> usize {
    PLACES[point.index()][direction].0.into()
}

#[derive(Clone)]
pub struct Lines {
    /// Each line is laid out like a [`Segment`], with walls at both ends.
    lines: [u64; 256],
    /// The same stones again, for Renju's recursive rule.
    grid: Grid,
    shapes: &'static ShapeTable,
    /// The low bit of each place in a segment that a stone in its centre can change.
    reach: u64,
}

/// An empty point in line with another one, and what Black and White would make there.
pub struct Neighbour {
    pub point: Point,
    pub shapes: [Shape; 2],
}

impl Lines {
    pub fn new(position: &Position) -> Lines {
        // Only where an overline does not win can a stone matter from five points away.
        let reach = if position.rule() == Rule::Freestyle { 0x05_5154 } else { 0x15_5155 };
        let shapes = ShapeTable::of(position.rule());
        let mut lines = Lines { lines: [u64::MAX; 256], grid: position.grid, shapes, reach };
        for square in Square::all(position.size()) {
            lines.flip_bits(Point::of(square), WALL ^ position.at(square).map_or(0, stone_bits));
        }
        lines
    }

    /// Puts a stone of `side` on an empty point, or takes that stone away again.
    #[inline(always)]
    pub fn toggle(&mut self, point: Point, side: Side) {
        self.grid.toggle(point.square(), side);
        self.flip_bits(point, stone_bits(side));
    }

    /// Whether Renju would deny this empty point to Black.
    pub fn is_foul(&self, point: Point) -> bool {
        renju::foul(&self.grid, point.square()).is_some()
    }

    /// What a stone of `side` would make on an empty point.
    #[inline(always)]
    pub fn crossing(&self, point: Point, side: Side) -> Crossing {
        let mut crossing = Crossing::default();
        for direction in 0..4 {
            let shapes = self.shapes.shapes(self.segment(point, direction));
            crossing = crossing.with(direction, shapes[side as usize]);
        }
        crossing
    }

    /// The empty points whose shape in this direction depends on `point`.
    #[inline(always)]
    pub fn neighbours(&self, point: Point, direction: usize) -> Neighbours {
        let (line, shift) = PLACES[point.index()][direction];
        let line = self.lines[usize::from(line)];
        let empty = self.empty_places(line >> shift);
        Neighbours { point, direction, line, shift: shift.into(), empty, shapes: self.shapes }
    }

    /// Each of those points, with the shape left to `side` on `point` once it is blocked there.
    pub fn blocks(
        &self,
        point: Point,
        direction: usize,
        side: Side,
    ) -> impl Iterator<Item = (Point, Shape)> {
        let segment = self.segment(point, direction);
        let empty = self.empty_places(segment);
        (0..=2 * ARM).filter(move |place| empty >> (2 * place) & 1 == 1).map(move |place| {
            let shapes = self.shapes.shapes(segment | WALL << (2 * place));
            (point.step(direction, place as i16 - ARM as i16), shapes[side as usize])
        })
    }

    #[inline(always)]
    fn empty_places(&self, segment: Segment) -> u64 {
        !(segment | segment >> 1) & self.reach
    }

    #[inline(always)]
    fn segment(&self, point: Point, direction: usize) -> Segment {
        let (line, shift) = PLACES[point.index()][direction];
        self.lines[usize::from(line)] >> shift
    }

    #[inline(always)]
    fn flip_bits(&mut self, point: Point, bits: u64) {
        for (line, shift) in PLACES[point.index()] {
            self.lines[usize::from(line)] ^= bits << (2 * ARM) << shift;
        }
    }
}

pub struct Neighbours {
    point: Point,
    direction: usize,
    line: u64,
    shift: u32,
    empty: u64,
    shapes: &'static ShapeTable,
}

impl Iterator for Neighbours {
    type Item = Neighbour;

    #[inline(always)]
    fn next(&mut self) -> Option<Neighbour> {
        if self.empty == 0 {
            return None;
        }
        let bit = self.empty.trailing_zeros();
        self.empty &= self.empty - 1;
        Some(Neighbour {
            point: self.point.step(self.direction, (bit / 2) as i16 - ARM as i16),
            shapes: self.shapes.shapes(self.line >> (self.shift + bit - 2 * ARM as u32)),
        })
    }
}
