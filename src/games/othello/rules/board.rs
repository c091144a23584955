//! The rules on two bitboards, seen from the side to move. Colours play no part here.

use super::bits::{Bits, Cell, INNER_COLUMNS, RAYS, cells, count};
use crate::games::Symmetry;

/// The discs of the side to move, and its opponent's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Board {
    pub own: Bits,
    pub other: Bits,
}

impl Board {
    /// The usual start, with Black to move.
    pub const START: Board = Board { own: 1 << 28 | 1 << 35, other: 1 << 27 | 1 << 36 };

    #[inline(always)]
    pub const fn empty(self) -> Bits {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub const fn empties(self) -> i32 {
        count(self.empty())
    }

    /// The squares that the mover can play, all found at once, a direction at a time.
    #[inline(always)]
    pub fn moves(self) -> Bits {
        let inner = self.other & INNER_COLUMNS;
        let ends = beyond_runs(self.own, inner, 1)
            | beyond_runs(self.own, self.other, 8)
            | beyond_runs(self.own, inner, 9)
            | beyond_runs(self.own, inner, 7);
        ends & self.empty()
    }

    /// The discs that a move on this empty square would flip; none if it is not legal.
    #[inline(always)]
    pub fn flips(self, cell: Cell) -> Bits {
        let (rising, falling) = RAYS[cell.index()].split_at(4);
        let mut flips = 0;
        // Along each ray, the nearest square that is not the opponent's must be the mover's.
        for &ray in rising {
            let stops = ray & !self.other;
            let anchor = stops & stops.wrapping_neg() & self.own;
            flips |= anchor.saturating_sub(1) & ray;
        }
        for &ray in falling {
            let stops = ray & !self.other;
            let anchor = 1 << (stops | 1).ilog2() & ray & self.own;
            flips |= (anchor.wrapping_neg() << 1) & ray;
        }
        flips
    }

    /// The board, seen by the opponent, after a move that flips `flips`.
    #[inline(always)]
    pub const fn after(self, cell: Cell, flips: Bits) -> Board {
        Board { own: self.other ^ flips, other: self.own ^ flips ^ cell.bit() }
    }

    /// The board after a legal move.
    #[inline(always)]
    pub fn play(self, cell: Cell) -> Board {
        self.after(cell, self.flips(cell))
    }

    #[inline(always)]
    pub const fn pass(self) -> Board {
        Board { own: self.other, other: self.own }
    }

    /// Each legal move, with the board that it leads to.
    pub fn children(self) -> impl Iterator<Item = (Cell, Board)> {
        cells(self.moves()).map(move |cell| (cell, self.play(cell)))
    }

    pub fn is_over(self) -> bool {
        self.moves() == 0 && self.pass().moves() == 0
    }

    /// The mover's lead if the game ends here: the empty squares go to the winner.
    #[inline(always)]
    pub const fn final_score(self) -> i32 {
        let lead = count(self.own) - count(self.other);
        lead + lead.signum() * self.empties()
    }

    pub const fn turned(self, symmetry: Symmetry) -> Board {
        Board { own: symmetry.bits(self.own), other: symmetry.bits(self.other) }
    }

    /// The one board that stands for this one and its seven mirror images.
    pub fn canonical(self) -> Board {
        Symmetry::ALL.into_iter().map(|symmetry| self.turned(symmetry)).fold(self, Board::min)
    }
}

/// The squares just past each run of `runs` that starts beside a disc of `own`, both ways
/// along one line. Runs grow by one square twice, then by two twice: six is the longest.
#[inline(always)]
fn beyond_runs(own: Bits, runs: Bits, step: u32) -> Bits {
    let mut rising = runs & own << step;
    let mut falling = runs & own >> step;
    rising |= runs & rising << step;
    falling |= runs & falling >> step;
    let pairs = runs & runs << step;
    for _ in 0..2 {
        rising |= pairs & rising << (2 * step);
        falling |= pairs >> step & falling >> (2 * step);
    }
    rising << step | falling >> step
}
