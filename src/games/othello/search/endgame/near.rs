//! The nodes near the end: too many to evaluate, but worth ordering.
//!
//! Fastest first: the move that leaves the fewest replies is often good, and when it is good
//! enough, it is the cheapest to prove so.

use arrayvec::ArrayVec;

use super::cache::CacheEntry;
use super::last::{Empties, NO_MOVE};
use crate::games::cpu::prefetch;
use crate::games::othello::rules::{
    Bits, Board, CORNERS, Cell, Kernel, cells, compiled, count, neighbours,
};
use crate::games::othello::search::worker::Worker;

/// No board with more empty squares comes here.
const MOST_EMPTIES: usize = 16;

/// With this many, ordering costs as much as it saves.
const LAST_EMPTIES: i32 = 5;
/// From this many, it pays to look up every child before any is searched.
const ENHANCED_EMPTIES: i32 = 9;

#[derive(Clone, Copy)]
struct NearChild {
    board: Board,
    replies: Bits,
    /// Greater goes first. The low bits are the child's place in the list.
    rank: i32,
    cell: Cell,
}

/// The move-ordering score, which is above zero. The weights are tuned for the fewest nodes.
#[inline(always)]
fn order_score(cell: Cell, replies: Bits, rest: Empties) -> i32 {
    let is_in = |set: Bits| i32::from(set & cell.bit() != 0);
    // A move on a square with no empty neighbour gets no answer there.
    let isolated = !neighbours(rest.empty ^ cell.bit());
    2048 + 5 * (is_in(rest.odd) + is_in(isolated)) + 12 * is_in(CORNERS)
        - 10 * is_in(neighbours(rest.empty & CORNERS))
        - 32 * count(replies)
        - 12 * (count(replies & CORNERS) + count(replies & isolated))
}

impl<K: Kernel> Worker<'_, K> {
    #[inline(always)]
    pub(super) fn prove_near(&mut self, board: Board, threshold: i32) -> i32 {
        if board.empties() <= LAST_EMPTIES {
            return self.play_out(board);
        }
        self.descend(board, self.kernel.moves(board), threshold, Empties::of(board))
    }

    #[inline(always)]
    fn descend(&mut self, board: Board, moves: Bits, threshold: i32, rest: Empties) -> i32 {
        compiled!(self.kernel, self.fastest_first(board, moves, threshold, rest))
    }

    #[inline(always)]
    fn fastest_first(&mut self, board: Board, moves: Bits, threshold: i32, rest: Empties) -> i32 {
        self.nodes += 1;
        let empties = count(rest.empty);
        if let Some(upper_bound) = self.stability_cutoff(board, empties, threshold) {
            return upper_bound;
        }
        if moves == 0 {
            return match self.kernel.moves(board.pass()) {
                0 => board.final_score(),
                replies => -self.descend(board.pass(), replies, -threshold, rest),
            };
        }

        let known = *self.cache.slot(board, empties);
        if known.board == board {
            if i32::from(known.lower) > threshold {
                return known.lower.into();
            }
            if i32::from(known.upper) < threshold {
                return known.upper.into();
            }
        }

        let mut children = ArrayVec::<NearChild, MOST_EMPTIES>::new();
        let mut top = 0;
        for cell in cells(moves) {
            let child = self.kernel.play(board, cell);
            let replies = self.kernel.moves(child);
            if empties > LAST_EMPTIES + 1 {
                prefetch(self.cache.slot(child, empties - 1));
            }
            let rank = order_score(cell, replies, rest) << 4 | children.len() as i32;
            top = top.max(rank);
            children.push(NearChild { board: child, replies, rank, cell });
        }

        // Enhanced transposition cutoff: the cache may know that a move is good enough.
        if empties >= ENHANCED_EMPTIES {
            for child in &children {
                let known = self.cache.slot(child.board, empties - 1);
                if known.board == child.board && -i32::from(known.upper) > threshold {
                    return -i32::from(known.upper);
                }
            }
        }

        let mut best = NO_MOVE;
        while top > 0 {
            let next = &mut children[top as usize % MOST_EMPTIES];
            next.rank = 0;
            let rest = rest.without(next.cell);
            let lead = -if empties == LAST_EMPTIES + 1 {
                self.last_five(next.board, next.replies, -threshold, rest)
            } else {
                self.descend(next.board, next.replies, -threshold, rest)
            };
            best = best.max(lead);
            if best > threshold {
                break;
            }
            top = 0;
            for child in &children {
                top = top.max(child.rank);
            }
        }
        let (lower, upper) = if best > threshold { (best as i8, 64) } else { (-64, best as i8) };
        *self.cache.slot(board, empties) = CacheEntry { board, lower, upper };
        best
    }
}
