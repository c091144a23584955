//! The last few empty squares, where most nodes are. Here the cost is not arithmetic but
//! wrongly guessed branches, so the last two squares are played out with hardly any.
//!
//! Parity: whoever moves last in a region keeps what it flips there, so a move into a quarter
//! of the board with an odd number of empty squares is tried first.

use super::NO_MOVE;
use crate::othello::bits::{Bits, Cell, cells, count};
use crate::othello::board::Board;
use crate::othello::kernel::{Kernel, compiled};
use crate::othello::think::worker::Worker;
use std::hint::select_unpredictable as select;

const QUARTERS: [Bits; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// The quarter of the board that a square is in.
#[inline(always)]
pub fn quarter(cell: Cell) -> Bits {
    static OF: [Bits; 64] = {
        let (mut of, mut index) = ([0; 64], 0);
        while index < 64 {
            of[index] = QUARTERS[index / 32 * 2 + index % 8 / 4];
            index += 1;
        }
        of
    };
    OF[cell.index()]
}

/// The quarters with an odd number of empty squares.
#[inline(always)]
pub fn odd_quarters(board: Board) -> Bits {
    let mut odd = 0;
    for quarter in QUARTERS {
        odd |= select(count(board.empty() & quarter) % 2 == 1, quarter, 0);
    }
    odd
}

/// Takes the first square out of `set`, one of `preferred` if it has any.
#[inline(always)]
fn take(set: &mut Bits, preferred: Bits) -> Cell {
    let cell = Cell::first_of(select(*set & preferred != 0, *set & preferred, *set));
    *set ^= cell.bit();
    cell
}

impl<K: Kernel> Worker<'_, K> {
    /// The final lead of the mover, who has the discs `own`, with only `cell` empty.
    #[inline(always)]
    fn last_one(&self, own: Bits, cell: Cell) -> i32 {
        let (gained, lost) = self.kernel.last_flips(own, cell);
        let lead = 2 * count(own) - 63;
        let unplayed = lead + select(lead > 0, 1, -1);
        let passed = select(lost > 0, lead - 2 * lost - 1, unplayed);
        select(gained > 0, lead + 2 * gained + 1, passed)
    }

    /// The mover's better result on the last two squares, if it can play either.
    #[inline(always)]
    fn better_of_two(&mut self, board: Board, first: Cell, second: Cell) -> Option<i32> {
        let flips = [self.kernel.flips(board, first), self.kernel.flips(board, second)];
        if flips[0] | flips[1] == 0 {
            return None;
        }
        self.nodes += 2;
        let by_first = -self.last_one(board.other ^ flips[0], second);
        let by_second = -self.last_one(board.other ^ flips[1], first);
        Some(select(flips[0] != 0, by_first, NO_MOVE).max(select(
            flips[1] != 0,
            by_second,
            NO_MOVE,
        )))
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board, _bar: i32, _odd: Bits) -> i32 {
        self.nodes += 1;
        let empty = board.empty();
        let (first, second) = (Cell::first_of(empty), Cell::first_of(empty & (empty - 1)));
        if let Some(lead) = self.better_of_two(board, first, second) {
            return lead;
        }
        match self.better_of_two(board.pass(), first, second) {
            Some(lead) => -lead,
            None => board.final_score(),
        }
    }

    /// Tries the moves in odd quarters first; `below` searches what each leads to.
    #[inline(always)]
    fn by_parity(
        &mut self,
        mut board: Board,
        mut bar: i32,
        odd: Bits,
        below: impl Fn(&mut Self, Board, i32, Bits) -> i32,
    ) -> i32 {
        self.nodes += 1;
        let mut moves = self.kernel.moves(board);
        let mut sign = 1;
        if moves == 0 {
            moves = self.kernel.moves(board.pass());
            if moves == 0 {
                return board.final_score();
            }
            (board, bar, sign) = (board.pass(), -bar, -1);
        }
        let mut best = NO_MOVE;
        loop {
            let cell = take(&mut moves, odd);
            best = best.max(-below(self, self.kernel.play(board, cell), -bar, odd ^ quarter(cell)));
            if (best > bar) | (moves == 0) {
                return sign * best;
            }
        }
    }

    #[inline(always)]
    fn last_three(&mut self, board: Board, bar: i32, odd: Bits) -> i32 {
        self.by_parity(board, bar, odd, Self::last_two)
    }

    #[inline(always)]
    pub(super) fn last_four(&mut self, board: Board, bar: i32, odd: Bits) -> i32 {
        compiled!(self.kernel, self.by_parity(board, bar, odd, Self::last_three))
    }

    #[inline(always)]
    pub(super) fn last_five(&mut self, board: Board, bar: i32, odd: Bits) -> i32 {
        compiled!(self.kernel, self.by_parity(board, bar, odd, Self::last_four))
    }

    /// The exact lead, for a search that starts with hardly a square left.
    pub(super) fn play_out(&mut self, board: Board) -> i32 {
        self.nodes += 1;
        let leads = cells(board.moves()).map(|cell| -self.play_out(board.play(cell)));
        match leads.max() {
            Some(lead) => lead,
            None if board.is_over() => board.final_score(),
            None => -self.play_out(board.pass()),
        }
    }
}
