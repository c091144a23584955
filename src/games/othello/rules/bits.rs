//! Sets of squares as 64-bit numbers: bit 0 is a1, bit 7 is h1 and bit 63 is h8.

use crate::games::{Move, Square, Symmetry};

/// A set of squares.
pub(crate) type Bits = u64;

pub const COLUMN_A: Bits = 0x0101_0101_0101_0101;
pub const COLUMN_H: Bits = COLUMN_A << 7;
pub const ROW_1: Bits = 0xff;
pub const ROW_8: Bits = ROW_1 << 56;
pub const CORNERS: Bits = (COLUMN_A | COLUMN_H) & (ROW_1 | ROW_8);
/// Columns b to g. A run of discs cut to these cannot wrap round to another row.
pub const INNER_COLUMNS: Bits = !(COLUMN_A | COLUMN_H);

/// A square as the number of its bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Cell(u8);

impl Cell {
    #[inline(always)]
    pub const fn new(index: usize) -> Cell {
        Cell(index as u8 & 63)
    }

    /// The lowest square of a set that is not empty.
    #[inline(always)]
    pub const fn first_of(set: Bits) -> Cell {
        Cell(set.trailing_zeros() as u8)
    }

    /// The cell of a square, if the board has it.
    pub const fn of(square: Square) -> Option<Cell> {
        if square.column() < 8 && square.row() < 8 {
            Some(Cell(square.row() * 8 + square.column()))
        } else {
            None
        }
    }

    /// Below 64, in a way that lets the compiler drop its checks of bounds.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize & 63
    }

    #[inline(always)]
    pub const fn bit(self) -> Bits {
        1 << self.index()
    }

    pub const fn square(self) -> Square {
        Square::new(self.0 % 8, self.0 / 8)
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Move {
        Move::Place(cell.square())
    }
}

/// The squares of a set, from a1 to h8.
#[inline(always)]
pub fn cells(set: Bits) -> Cells {
    Cells(set)
}

pub(crate) struct Cells(Bits);

impl Iterator for Cells {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.0 == 0 {
            return None;
        }
        let cell = Cell::first_of(self.0);
        self.0 &= self.0 - 1;
        Some(cell)
    }
}

/// The number of squares in a set.
#[inline(always)]
pub const fn count(set: Bits) -> i32 {
    set.count_ones() as i32
}

/// The squares of a set, and those that touch one.
#[inline(always)]
pub const fn spread(set: Bits) -> Bits {
    set | neighbours(set)
}

/// The squares that touch one of a set.
#[inline(always)]
pub const fn neighbours(set: Bits) -> Bits {
    let beside = (set << 1 & !COLUMN_A) | (set >> 1 & !COLUMN_H);
    beside | (beside | set) << 8 | (beside | set) >> 8
}

/// Column a as a row.
#[inline(always)]
pub const fn column_to_row(set: Bits) -> Bits {
    (set & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// A row as column a, without its ends.
#[inline(always)]
pub const fn row_to_column(row: Bits) -> Bits {
    ((row & 0x7e) * 0x0002_0408_1020_4081) & COLUMN_A
}

/// For each square, the squares beyond it in the four directions in which bit numbers rise,
/// then in the four in which they fall.
pub static RAYS: [[Bits; 8]; 64] = {
    const STEPS: [(i32, i32); 8] =
        [(1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1)];
    let mut rays = [[0; 8]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (cell, direction) = (index / 8, index % 8);
        let (right, down) = STEPS[direction];
        let (mut column, mut row) = (cell as i32 % 8 + right, cell as i32 / 8 + down);
        while 0 <= column && column < 8 && 0 <= row && row < 8 {
            rays[cell][direction] |= 1 << (row * 8 + column);
            column += right;
            row += down;
        }
        index += 1;
    }
    rays
};

impl Symmetry {
    /// Where a set of Othello's squares goes.
    pub const fn bits(self, mut set: Bits) -> Bits {
        if self.mirrors_columns {
            set = set.reverse_bits().swap_bytes();
        }
        if self.mirrors_rows {
            set = set.swap_bytes();
        }
        if self.transposes {
            set = transpose(set);
        }
        set
    }
}

/// Mirrors in the diagonal a1-h8, by swapping blocks of four, two and one squares.
const fn transpose(set: Bits) -> Bits {
    const fn swap(set: Bits, mask: Bits, distance: u32) -> Bits {
        let differing = (set ^ set >> distance) & mask;
        set ^ differing ^ differing << distance
    }
    let set = swap(set, 0x0000_0000_f0f0_f0f0, 28);
    let set = swap(set, 0x0000_cccc_0000_cccc, 14);
    swap(set, 0x00aa_00aa_00aa_00aa, 7)
}
