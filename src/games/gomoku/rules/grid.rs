//! The stones on a board, and the rows that they form. Knows no turns and no rule.

use crate::games::{BySide, Side, Square, Variant};

pub(crate) const LARGEST_SIZE: usize = *Variant::GOMOKU_SIZES.end() as usize;

/// One of the four ways in which a row of stones can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction {
    right: i8,
    down: i8,
}

impl Direction {
    pub const ALL: [Direction; 4] = [
        Direction { right: 1, down: 0 },
        Direction { right: 0, down: 1 },
        Direction { right: 1, down: 1 },
        Direction { right: -1, down: 1 },
    ];
}

/// An unbroken row of one side's stones, as steps from the point that it was measured through.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub first: i8,
    pub last: i8,
}

impl Run {
    pub fn length(self) -> i8 {
        self.last - self.first + 1
    }
}

/// A bit for each stone, so that a copy is cheap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    size: u8,
    rows: BySide<[u32; LARGEST_SIZE]>,
}

impl Grid {
    pub fn new(size: u8) -> Grid {
        Grid { size, rows: BySide::default() }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn contains(&self, square: Square) -> bool {
        square.column() < self.size && square.row() < self.size
    }

    pub fn has(&self, square: Square, side: Side) -> bool {
        self.contains(square)
            && self.rows[side][usize::from(square.row())] >> square.column() & 1 == 1
    }

    pub fn at(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.has(square, side))
    }

    /// Puts a stone of `side` on an empty point, or takes that stone away again.
    pub fn toggle(&mut self, square: Square, side: Side) {
        self.rows[side][usize::from(square.row())] ^= 1 << square.column();
    }

    /// This grid with one more stone.
    pub fn with(mut self, square: Square, side: Side) -> Grid {
        self.toggle(square, side);
        self
    }

    pub fn stones(&self) -> impl Iterator<Item = (Square, Side)> {
        Square::all(self.size).filter_map(|square| Some((square, self.at(square)?)))
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Square> {
        Square::all(self.size).filter(|&square| self.at(square).is_none())
    }

    /// The point so many steps along `direction`, if it is on the board.
    pub fn step(&self, from: Square, direction: Direction, steps: i8) -> Option<Square> {
        from.step(direction.right * steps, direction.down * steps, self.size)
    }

    /// The row that `side` has through `square`, or would have with a stone there.
    pub fn run(&self, square: Square, direction: Direction, side: Side) -> Run {
        let is_own =
            |steps| self.step(square, direction, steps).is_some_and(|next| self.has(next, side));
        let mut run = Run { first: 0, last: 0 };
        while is_own(run.first - 1) {
            run.first -= 1;
        }
        while is_own(run.last + 1) {
            run.last += 1;
        }
        run
    }

    /// How far `square` is from the middle of the board: the square of twice the distance.
    pub fn remoteness(&self, square: Square) -> i32 {
        let offset = |index: u8| 2 * i32::from(index) + 1 - i32::from(self.size);
        offset(square.column()).pow(2) + offset(square.row()).pow(2)
    }
}
