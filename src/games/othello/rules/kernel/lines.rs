//! Flips by table look-up, a line at a time (kindergarten bitboards).
//!
//! One multiplication gathers the squares of a column or a diagonal into a byte, and another puts
//! them back. What a move does to a byte is in small tables. This needs no special instruction:
//! counting leading zeros and gathering bits (PEXT) are both slow on some processors.

use std::array::from_fn;

use crate::games::othello::rules::bits::{
    Bits, COLUMN_A, Cell, RAYS, column_to_row, row_to_column,
};
use crate::games::othello::rules::board::Board;

/// A line of the board, with a bit for each square.
type LineBits = u8;

/// For each square, the other squares of its two diagonals.
static DIAGONALS: [[Bits; 2]; 64] = {
    let (mut diagonals, mut index) = ([[0; 2]; 64], 0);
    while index < 64 {
        let rays = &RAYS[index];
        diagonals[index] = [rays[2] | rays[6], rays[3] | rays[7]];
        index += 1;
    }
    diagonals
};

/// What a set has of the row, the column and the two diagonals through `cell`.
#[inline(always)]
fn gather(set: Bits, cell: Cell) -> [LineBits; 4] {
    let (row, column) = (cell.index() / 8, cell.index() % 8);
    let diagonal = |n: usize| (set & DIAGONALS[cell.index()][n]).wrapping_mul(COLUMN_A) >> 56;
    [set >> (8 * row), column_to_row(set >> column), diagonal(0), diagonal(1)]
        .map(|l| l as LineBits)
}

/// The reverse of [`gather`], for lines that have neither of their ends.
#[inline(always)]
fn scatter(lines: [LineBits; 4], cell: Cell) -> Bits {
    let (row, column) = (cell.index() / 8, cell.index() % 8);
    let lines = lines.map(Bits::from);
    let diagonal = |n: usize| (lines[2 + n] * COLUMN_A) & DIAGONALS[cell.index()][n];
    lines[0] << (8 * row) | row_to_column(lines[1]) << column | diagonal(0) | diagonal(1)
}

/// What a move on one place of a line does. Each table has an entry for every [`LineBits`].
struct Place {
    /// From the opponent's discs: the first square on each side that has none.
    stops: [LineBits; 256],
    /// From the mover's discs: the squares between the place and the nearest on each side.
    enclosed: [LineBits; 256],
    /// The number of those squares.
    counts: [u8; 256],
}

static PLACES: [Place; 8] = {
    let mut places = [const { Place { stops: [0; 256], enclosed: [0; 256], counts: [0; 256] } }; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, line, bit) = (&mut places[index / 256], index % 256, 1 << (index / 256));
        let (below, above) = nearest(!line as LineBits, bit);
        place.stops[line] = below | above;
        let (below, above) = nearest(line as LineBits, bit);
        place.enclosed[line] = between(below, bit) | between(bit, above);
        place.counts[line] = place.enclosed[line].count_ones() as u8;
        index += 1;
    }
    places
};

/// The nearest square of `line` below `bit`, and the nearest above it; 0 where there is none.
const fn nearest(line: LineBits, bit: LineBits) -> (LineBits, LineBits) {
    let (below, above) = (line & (bit - 1), line & !(bit | (bit - 1)));
    (if below == 0 { 0 } else { 1 << below.ilog2() }, above & above.wrapping_neg())
}

/// The squares between two, if both are there.
const fn between(low: LineBits, high: LineBits) -> LineBits {
    if low == 0 || high == 0 { 0 } else { high - 2 * low }
}

/// The place of `cell` in each of the lines that [`gather`] gives.
#[inline(always)]
fn places_of(cell: Cell) -> [&'static Place; 4] {
    let (row, column) = (&PLACES[cell.index() / 8], &PLACES[cell.index() % 8]);
    [column, row, column, column]
}

/// As [`Board::flips`].
#[inline(always)]
pub fn flips(board: Board, cell: Cell) -> Bits {
    let (own, other, places) =
        (gather(board.own, cell), gather(board.other, cell), places_of(cell));
    let anchors = |n: usize| places[n].stops[usize::from(other[n])] & own[n];
    scatter(from_fn(|n| places[n].enclosed[usize::from(anchors(n))]), cell)
}

/// How many discs the owner of `own` flips on `cell`, if its opponent has all the other squares.
#[inline(always)]
pub fn last_flips(own: Bits, cell: Cell) -> i32 {
    let (own, places) = (gather(own, cell), places_of(cell));
    let count = |n: usize| i32::from(places[n].counts[usize::from(own[n])]);
    count(0) + count(1) + count(2) + count(3)
}
