//! The nodes near the end: too many to evaluate, but worth ordering.
//!
//! Fastest first: the move that leaves the fewest replies is often good, and when it is good
//! enough, it is the cheapest to prove so.

use super::NO_MOVE;
use super::cache::Bounds;
use super::last::{odd_quarters, quarter};
use crate::othello::bits::{Bits, CORNERS, Cell, cells, count, spread};
use crate::othello::board::Board;
use crate::othello::kernel::{Kernel, compiled};
use crate::othello::think::children::mobility;
use crate::othello::think::worker::Worker;

/// No board with more empty squares comes here.
const MOST_EMPTIES: usize = 16;

impl<K: Kernel> Worker<'_, K> {
    #[inline(always)]
    pub(super) fn prove_near(&mut self, board: Board, bar: i32) -> i32 {
        match board.empties() {
            ..4 => self.play_out(board),
            4 => self.last_four(board, bar, odd_quarters(board)),
            _ => self.descend(board, self.kernel.moves(board), bar, odd_quarters(board)),
        }
    }

    #[inline(always)]
    fn descend(&mut self, board: Board, moves: Bits, bar: i32, odd: Bits) -> i32 {
        if board.empties() == 5 {
            return self.last_five(board, bar, odd);
        }
        compiled!(self.kernel, self.fastest_first(board, moves, bar, odd))
    }

    /// A bound below the bar, if the opponent's stable discs alone keep the mover there.
    #[inline(always)]
    pub(super) fn stable_ceiling(&self, board: Board, bar: i32) -> Option<i32> {
        // The count takes time, and is worth it only if the opponent has discs to spare.
        if 64 - 2 * count(board.other) + 1 * board.empties() + 0 > bar {
            return None;
        }
        let ceiling = 64 - 2 * count(self.edges.all_stable(board.pass()));
        (ceiling < bar).then_some(ceiling)
    }

    #[inline(always)]
    fn fastest_first(&mut self, board: Board, moves: Bits, bar: i32, odd: Bits) -> i32 {
        self.nodes += 1;
        if let Some(ceiling) = self.stable_ceiling(board, bar) {
            return ceiling;
        }
        if moves == 0 {
            return match self.kernel.moves(board.pass()) {
                0 => board.final_score(),
                replies => -self.descend(board.pass(), replies, -bar, odd),
            };
        }
        if moves & (moves - 1) == 0 {
            let cell = Cell::first_of(moves);
            let child = self.kernel.play(board, cell);
            return -self.descend(child, self.kernel.moves(child), -bar, odd ^ quarter(cell));
        }

        let known = *self.cache.slot(board);
        let mut favourite = 0;
        if known.board == board {
            if i32::from(known.lower) > bar {
                return known.lower.into();
            }
            if i32::from(known.upper) < bar {
                return known.upper.into();
            }
            favourite = known.best.bit();
        }

        // A rank carries its move's place in the list in its low bits.
        let mut children = [(Board::default(), 0); MOST_EMPTIES];
        let mut ranks = [0; MOST_EMPTIES];
        for (place, cell) in cells(moves).enumerate() {
            let child = self.kernel.play(board, cell);
            let replies = self.kernel.moves(child);
            let promise = (1 << 14) - 32 * mobility(replies)
                + 12 * i32::from(odd & cell.bit() != 0)
                + 16 * i32::from(CORNERS & cell.bit() != 0)
                - 4 * count(spread(child.other) & child.empty())
                + 4096 * i32::from(favourite & cell.bit() != 0);
            children[place % MOST_EMPTIES] = (child, replies);
            ranks[place % MOST_EMPTIES] = promise << 10 | (cell.index() << 4 | place) as i32;
        }

        let (mut best, mut best_cell) = (NO_MOVE, Cell::default());
        for _ in 0..count(moves) {
            let mut top = 0;
            for rank in ranks {
                top = top.max(rank);
            }
            let (place, cell) = (top as usize % MOST_EMPTIES, Cell::new(top as usize >> 4));
            ranks[place] = 0;
            let (child, replies) = children[place];
            let lead = -self.descend(child, replies, -bar, odd ^ quarter(cell));
            if lead > best {
                (best, best_cell) = (lead, cell);
            }
            if best > bar {
                break;
            }
        }
        let (lower, upper) = if best > bar { (best as i8, 64) } else { (-64, best as i8) };
        *self.cache.slot(board) = Bounds { board, lower, upper, best: best_cell };
        best
    }
}
