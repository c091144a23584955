//! The last few empty squares, where most nodes are. Here the cost is not arithmetic but
//! wrongly guessed branches, so the last two squares are played out with hardly any.
//!
//! Parity: whoever moves last in a region keeps what it flips there, so a move into a quarter
//! of the board with an odd number of empty squares is tried first.

use std::hint::select_unpredictable as select;

use crate::games::othello::rules::{Bits, Board, Cell, Kernel, cells, count, last_flips};
use crate::games::othello::search::worker::Worker;

/// Below every lead.
pub const NO_MOVE: i32 = -66;

const QUARTERS: [Bits; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// For each square, the quarter of the board that it is in.
static QUARTER_OF: [Bits; 64] = {
    let (mut quarter_of, mut index) = ([0; 64], 0);
    while index < 64 {
        quarter_of[index] = QUARTERS[index / 32 * 2 + index % 8 / 4];
        index += 1;
    }
    quarter_of
};

/// What is left of the board. It is handed down beside the discs, since it is known sooner.
#[derive(Clone, Copy)]
pub struct Empties {
    pub empty: Bits,
    /// The quarters with an odd number of empty squares.
    pub odd: Bits,
}

impl Empties {
    #[inline(always)]
    pub fn of(board: Board) -> Empties {
        let mut rest = Empties { empty: board.empty(), odd: 0 };
        for quarter in QUARTERS {
            rest.odd |= select(count(rest.empty & quarter) % 2 == 1, quarter, 0);
        }
        rest
    }

    #[inline(always)]
    pub fn without(self, cell: Cell) -> Empties {
        Empties { empty: self.empty ^ cell.bit(), odd: self.odd ^ QUARTER_OF[cell.index()] }
    }
}

/// Takes the first square out of `set`, one of `preferred` if it has any.
#[inline(always)]
fn take(set: &mut Bits, preferred: Bits) -> Cell {
    let cell = Cell::first_of(select(*set & preferred != 0, *set & preferred, *set));
    *set ^= cell.bit();
    cell
}

impl<K: Kernel> Worker<'_, K> {
    /// An upper bound below the threshold, if the opponent's stable discs alone give one.
    #[inline(always)]
    pub(super) fn stability_cutoff(
        &self,
        board: Board,
        empties: i32,
        threshold: i32,
    ) -> Option<i32> {
        // Counting takes time. It pays only if the threshold is high for the number of empty
        // squares, and the opponent has many discs.
        if threshold < 2 * empties - 8 || 64 - 2 * count(board.other) + empties > threshold {
            return None;
        }
        let upper_bound = 64 - 2 * count(self.edges.all_stable(board.pass()));
        (upper_bound < threshold).then_some(upper_bound)
    }

    /// The final lead of the mover, who has the discs `own`, with only `cell` empty.
    #[inline(always)]
    fn last_one(&self, own: Bits, cell: Cell) -> i32 {
        let (gained, lost) = (last_flips(own, cell), last_flips(!own, cell));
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
        let best = select(flips[0] != 0, by_first, NO_MOVE);
        Some(best.max(select(flips[1] != 0, by_second, NO_MOVE)))
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board, _bar: i32, Empties { empty, .. }: Empties) -> i32 {
        self.nodes += 1;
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
        mut moves: Bits,
        mut threshold: i32,
        rest: Empties,
        below: impl Fn(&mut Self, Board, i32, Empties) -> i32,
    ) -> i32 {
        self.nodes += 1;
        let mut sign = 1;
        if moves == 0 {
            moves = self.kernel.moves(board.pass());
            if moves == 0 {
                return board.final_score();
            }
            (board, threshold, sign) = (board.pass(), -threshold, -1);
        }
        let mut best = NO_MOVE;
        loop {
            let cell = take(&mut moves, rest.odd);
            let child = self.kernel.play(board, cell);
            best = best.max(-below(self, child, -threshold, rest.without(cell)));
            // One branch, not two, for the two reasons to stop.
            if select(moves == 0, i32::MAX, best) > threshold {
                return sign * best;
            }
        }
    }

    #[inline(always)]
    fn last_three(&mut self, board: Board, threshold: i32, rest: Empties) -> i32 {
        self.by_parity(board, self.kernel.moves(board), threshold, rest, Self::last_two)
    }

    #[inline(always)]
    fn last_four(&mut self, board: Board, threshold: i32, rest: Empties) -> i32 {
        if let Some(upper_bound) = self.stability_cutoff(board, 4, threshold) {
            return upper_bound;
        }
        self.by_parity(board, self.kernel.moves(board), threshold, rest, Self::last_three)
    }

    #[inline(always)]
    pub(super) fn last_five(
        &mut self,
        board: Board,
        moves: Bits,
        threshold: i32,
        rest: Empties,
    ) -> i32 {
        if let Some(upper_bound) = self.stability_cutoff(board, 5, threshold) {
            return upper_bound;
        }
        self.by_parity(board, moves, threshold, rest, Self::last_four)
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
