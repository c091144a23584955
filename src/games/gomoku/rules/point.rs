//! Points as small numbers, and sets of them as bits.

use std::ops::{BitAnd, BitOr};

use super::grid::LARGEST_SIZE;
use crate::games::Square;

/// The length of an array with a place for every point: a power of two, so that a mask can
/// stand in for a check of the bounds.
pub const POINTS: usize = 512;

/// From one point to the next: right, down, down to the right and down to the left.
const STRIDES: [i16; 4] = {
    let row = LARGEST_SIZE as i16;
    [1, row, row + 1, row - 1]
};

/// A point, numbered as on the largest board, whatever the size of the one in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point(u16);

impl Point {
    pub const fn of(square: Square) -> Point {
        Point::from_index(square.row() as usize * LARGEST_SIZE + square.column() as usize)
    }

    pub const fn from_index(index: usize) -> Point {
        Point((index % POINTS) as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize % POINTS
    }

    pub const fn square(self) -> Square {
        Square::new((self.0 % LARGEST_SIZE as u16) as u8, (self.0 / LARGEST_SIZE as u16) as u8)
    }

    /// The point so many steps along one of the four directions, which must be on the board.
    pub fn step(self, direction: usize, steps: i16) -> Point {
        Point(self.0.wrapping_add_signed(steps * STRIDES[direction]))
    }

    /// How `other` lies from here, alike under rotation and reflection: the distance along the
    /// longer axis times 6, plus that along the shorter. All beyond 5 count as the farthest.
    #[inline(always)]
    pub fn offset_to(self, other: Point) -> usize {
        // With rows this far apart, the difference of two numbers tells both distances.
        const ROW: usize = 64;
        const MIDDLE: usize = 32 * ROW + 32;
        static SPREAD: [u16; POINTS] = {
            let (mut spread, mut index) = ([0; POINTS], 0);
            while index < POINTS {
                spread[index] = (index / LARGEST_SIZE * ROW + index % LARGEST_SIZE) as u16;
                index += 1;
            }
            spread
        };
        static OFFSETS: [u8; ROW * ROW] = {
            let (mut offsets, mut index) = ([0; ROW * ROW], 0);
            while index < ROW * ROW {
                let (right, down) = ((index % ROW).abs_diff(32), (index / ROW).abs_diff(32));
                let (long, short) = if right > down { (right, down) } else { (down, right) };
                offsets[index] = if long > 5 { 35 } else { 6 * long + short } as u8;
                index += 1;
            }
            offsets
        };
        let spread = |point: Point| usize::from(SPREAD[point.index()]);
        OFFSETS[(MIDDLE + spread(other) - spread(self)) % (ROW * ROW)].into()
    }

    /// The points where a stone on this one makes play worth a look.
    pub fn surroundings(self) -> &'static PointSet {
        static SURROUNDINGS: [PointSet; POINTS] = neighbourhoods(2, 3);
        &SURROUNDINGS[self.index()]
    }

    /// The points that could be part of a five with this one.
    pub fn in_line(self) -> &'static PointSet {
        static STARS: [PointSet; POINTS] = neighbourhoods(0, 4);
        &STARS[self.index()]
    }
}

/// For each point, those within `radius` every way, and those within `reach` along its lines.
const fn neighbourhoods(radius: i8, reach: i8) -> [PointSet; POINTS] {
    let mut sets = [PointSet::EMPTY; POINTS];
    let size = LARGEST_SIZE as i8;
    let width = 2 * reach as usize + 1;
    let mut counter = 0;
    while counter < POINTS * width * width {
        let (index, offset) = (counter / (width * width), counter % (width * width));
        let (right, down) = ((offset % width) as i8 - reach, (offset / width) as i8 - reach);
        let centre = Point::from_index(index).square();
        let (column, row) = (centre.column() as i8 + right, centre.row() as i8 + down);
        let is_close = right.abs() <= radius && down.abs() <= radius;
        let is_in_line = right == 0 || down == 0 || right.abs() == down.abs();
        if (is_close || is_in_line) && 0 <= column && column < size && 0 <= row && row < size {
            sets[index].toggle(Point::of(Square::new(column as u8, row as u8)));
        }
        counter += 1;
    }
    sets
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointSet([u64; POINTS / 64]);

impl PointSet {
    pub const EMPTY: PointSet = PointSet([0; POINTS / 64]);

    pub const fn toggle(&mut self, point: Point) {
        self.0[point.index() / 64] ^= 1 << (point.index() % 64);
    }

    /// Takes no branch, and so suits a condition that the processor cannot predict.
    pub fn toggle_if(&mut self, condition: bool, point: Point) {
        self.0[point.index() / 64] ^= u64::from(condition) << (point.index() % 64);
    }

    pub fn insert(&mut self, point: Point) {
        self.0[point.index() / 64] |= 1 << (point.index() % 64);
    }

    pub fn remove(&mut self, point: Point) {
        self.0[point.index() / 64] &= !(1 << (point.index() % 64));
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn points(self) -> Points {
        let occupied = (0..self.0.len()).map(|word| u32::from(self.0[word] != 0) << word).sum();
        Points { words: self.0, occupied }
    }
}

impl BitAnd for PointSet {
    type Output = PointSet;

    fn bitand(self, other: PointSet) -> PointSet {
        PointSet(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for PointSet {
    type Output = PointSet;

    fn bitor(self, other: PointSet) -> PointSet {
        PointSet(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

/// The points of a set, row by row.
pub struct Points {
    words: [u64; POINTS / 64],
    /// A bit for each word that is not zero: skipping the others saves mispredicted branches.
    occupied: u32,
}

impl Iterator for Points {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        let word = self.occupied.trailing_zeros() as usize;
        let bits = self.words.get_mut(word)?;
        let point = Point::from_index(word * 64 + bits.trailing_zeros() as usize);
        *bits &= *bits - 1;
        self.occupied ^= u32::from(*bits == 0) << word;
        Some(point)
    }
}
