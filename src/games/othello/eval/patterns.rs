//! The patterns: groups of squares. Each configuration of discs on them has its own weights.
//!
//! A configuration's *pattern index* is a number in base three, with the digit 0 for the opponent's
//! disc, 1 for an empty square and 2 for the mover's. A move changes few digits, so the indices are
//! updated incrementally. To change sides, count from the other end of the table.

use std::sync::LazyLock;

use crate::games::Symmetry;
use crate::games::othello::rules::{Bits, Board, Cell, cells};

/// Each shape stands on the board in every place that turning and mirroring can take it to.
const SHAPES: [&str; 12] = [
    "d1 c2 b3 a4",
    "e1 d2 c3 b4 a5",
    "f1 e2 d3 c4 b5 a6",
    "g1 f2 e3 d4 c5 b6 a7",
    "h1 g2 f3 e4 d5 c6 b7 a8",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
    "a1 c1 d1 e1 f1 h1 c2 d2 e2 f2",
    "a1 b1 c1 d1 e1 a2 b2 a3 a4 a5",
];

/// How many places the shapes have in all.
pub const PLACES: usize = 46;
/// The places, rounded up to whole vectors.
const LANES: usize = PLACES.next_multiple_of(16);
/// The tables of all the shapes, end to end.
pub const CONFIGURATIONS: usize = table_start(SHAPES.len());

const fn length(shape: usize) -> usize {
    SHAPES[shape].len().div_ceil(3)
}

const fn table_start(shape: usize) -> usize {
    if shape == 0 { 0 } else { table_start(shape - 1) + 3_usize.pow(length(shape - 1) as u32) }
}

/// The square of one of a shape's digits, once the shape is turned.
const fn square_of(shape: usize, digit: usize, symmetry: Symmetry) -> Bits {
    let name = SHAPES[shape].as_bytes();
    symmetry.bits(1 << ((name[3 * digit + 1] - b'1') * 8 + name[3 * digit] - b'a'))
}

const fn squares_of(shape: usize, symmetry: Symmetry) -> Bits {
    let (mut squares, mut digit) = (0, 0);
    while digit < length(shape) {
        squares |= square_of(shape, digit, symmetry);
        digit += 1;
    }
    squares
}

struct Layout {
    /// For each place, where its shape's table starts.
    starts: [u32; LANES],
    /// For each place, the index of the empty configuration: the middle of the table.
    middles: [u16; LANES],
    /// For each square, the power of three that it has in each place, or 0.
    powers: [[u16; LANES]; 64],
}

static LAYOUT: Layout = {
    let mut layout = Layout { starts: [0; LANES], middles: [0; LANES], powers: [[0; LANES]; 64] };
    let mut covered = [0; PLACES];
    let (mut places, mut candidate) = (0, 0);
    while candidate < SHAPES.len() * 8 {
        let (shape, symmetry) = (candidate / 8, Symmetry::ALL[candidate % 8]);
        candidate += 1;
        let squares = squares_of(shape, symmetry);
        let mut earlier = 0;
        while earlier < places && covered[earlier] != squares {
            earlier += 1;
        }
        if earlier < places {
            continue;
        }
        covered[places] = squares;
        layout.starts[places] = table_start(shape) as u32;
        let mut digit = 0;
        while digit < length(shape) {
            let power = 3_u16.pow(digit as u32);
            layout.powers[Cell::first_of(square_of(shape, digit, symmetry)).index()][places] =
                power;
            layout.middles[places] += power;
            digit += 1;
        }
        places += 1;
    }
    assert!(places == PLACES);
    layout
};

/// The pattern index in each place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub struct PatternIndices([u16; LANES]);

impl PatternIndices {
    #[inline(always)]
    pub fn of(board: Board) -> PatternIndices {
        let mut own = PatternIndices(LAYOUT.middles);
        for cell in cells(board.other) {
            own.add(cell, 1);
        }
        own = own.pass();
        for cell in cells(board.own) {
            own.add(cell, 1);
        }
        own
    }

    /// As [`Board::after`].
    #[inline(always)]
    pub fn after(mut self, cell: Cell, flips: Bits) -> PatternIndices {
        self.add(cell, 1);
        for flipped in cells(flips) {
            self.add(flipped, 2);
        }
        self.pass()
    }

    /// As [`Board::pass`].
    #[inline(always)]
    pub fn pass(mut self) -> PatternIndices {
        for lane in 0..LANES {
            self.0[lane] = (2 * LAYOUT.middles[lane]).wrapping_sub(self.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn add(&mut self, cell: Cell, amount: u16) {
        let powers = &LAYOUT.powers[cell.index()];
        for (index, power) in self.0.iter_mut().zip(powers) {
            *index = index.wrapping_add(power.wrapping_mul(amount));
        }
    }

    /// Where each place's configuration is in the tables. The lanes past the places hold 0.
    #[inline(always)]
    pub fn entries(&self) -> [u32; LANES] {
        let mut entries = LAYOUT.starts;
        for (entry, &index) in entries.iter_mut().zip(&self.0) {
            *entry += u32::from(index);
        }
        entries
    }
}

/// A configuration and its mirror image share one row of weights. That halves what must be learned
/// and stored, and gives a board the same score however it is turned.
pub struct Sharing {
    /// For each configuration, the number of its row.
    pub row_of: Vec<u32>,
    pub rows: usize,
}

pub static SHARING: LazyLock<Sharing> = LazyLock::new(|| {
    let mut sharing = Sharing { row_of: Vec::with_capacity(CONFIGURATIONS), rows: 0 };
    for shape in 0..SHAPES.len() {
        for (index, image) in mirror_images(shape).into_iter().enumerate() {
            if image < index {
                sharing.row_of.push(sharing.row_of[table_start(shape) + image]);
            } else {
                sharing.row_of.push(sharing.rows as u32);
                sharing.rows += 1;
            }
        }
    }
    sharing
});

/// What becomes of each configuration in the mirror that maps the shape onto itself, if one does.
fn mirror_images(shape: usize) -> Vec<usize> {
    let unturned = Symmetry::IDENTITY;
    let digits = 0..length(shape);
    let reordering = |symmetry| -> Option<Vec<usize>> {
        let moved_to = |digit| {
            let image = square_of(shape, digit, symmetry);
            digits.clone().find(|&other| square_of(shape, other, unturned) == image)
        };
        digits.clone().map(moved_to).collect()
    };
    // The order that changes nothing is the least of all.
    let order = Symmetry::ALL.into_iter().filter_map(reordering).max().unwrap_or_default();
    order.into_iter().fold(vec![0], |lower_digits, digit| {
        let power = 3_usize.pow(digit as u32);
        (0..3).flat_map(|value| lower_digits.iter().map(move |low| low + value * power)).collect()
    })
}
