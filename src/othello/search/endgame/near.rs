//! The nodes near the end: too many to evaluate, but worth ordering.
//!
//! Fastest first: the move that leaves the fewest replies is often good, and when it is good
//! enough, it is the cheapest to prove so.

use arrayvec::ArrayVec;

use super::cache::CacheEntry;
use super::last::{Empties, NO_MOVE};
use crate::othello::rules::{Bits, Board, CORNERS, Cell, Kernel, cells, compiled, count, spread};
use crate::othello::search::worker::Worker;

/// No board with more empty squares comes here.
const MOST_EMPTIES: usize = 16;

/// With this many, ordering costs as much as it saves.
const LAST_EMPTIES: i32 = 5;

#[derive(Clone, Copy)]
struct NearChild {
    board: Board,
    replies: Bits,
    /// Greater goes first. The low bits are the child's place in the list.
    rank: i32,
    cell: Cell,
}

const HIGHEST_ORDER_SCORE: i32 = 1 << 12;

/// The move-ordering score, which is above zero. The weights are tuned for the fewest nodes.
#[inline(always)]
fn order_score(cell: Cell, child: Board, replies: Bits, rest: Empties) -> i32 {
    let is_in = |set: Bits| i32::from(set & cell.bit() != 0);
    let is_alone = i32::from(spread(cell.bit()) & rest.empty == cell.bit());
    let potential_replies = spread(child.other) & rest.empty;
    HIGHEST_ORDER_SCORE / 2 + 10 * (is_in(rest.odd) + is_in(CORNERS) + is_alone)
        - 32 * count(replies)
        - 20 * count(replies & CORNERS)
        - 6 * count(potential_replies)
}

impl<K: Kernel> Worker<'_, K> {
    #[inline(always)]
    pub(super) fn prove_near(&mut self, board: Board, threshold: i32) -> i32 {
        if board.empties() < LAST_EMPTIES {
            return self.play_out(board);
        }
        self.descend(board, self.kernel.moves(board), threshold, Empties::of(board))
    }

    #[inline(always)]
    fn descend(&mut self, board: Board, moves: Bits, threshold: i32, rest: Empties) -> i32 {
        if count(rest.empty) == LAST_EMPTIES {
            return self.last_five(board, moves, threshold, rest);
        }
        compiled!(self.kernel, self.fastest_first(board, moves, threshold, rest))
    }

    /// An upper bound below the threshold, if the opponent's stable discs alone give one.
    #[inline(always)]
    pub(super) fn stability_cutoff(&self, board: Board, threshold: i32) -> Option<i32> {
        // Counting takes time. It pays only if the opponent has many discs, and the threshold is
        // high for the number of empty squares.
        let empties = board.empties();
        if 64 - 2 * count(board.other) + empties > threshold || threshold < 2 * empties - 8 {
            return None;
        }
        let upper_bound = 64 - 2 * count(self.edges.all_stable(board.pass()));
        (upper_bound < threshold).then_some(upper_bound)
    }

    #[inline(always)]
    fn fastest_first(&mut self, board: Board, moves: Bits, threshold: i32, rest: Empties) -> i32 {
        self.nodes += 1;
        if let Some(upper_bound) = self.stability_cutoff(board, threshold) {
            return upper_bound;
        }
        if moves == 0 {
            return match self.kernel.moves(board.pass()) {
                0 => board.final_score(),
                replies => -self.descend(board.pass(), replies, -threshold, rest),
            };
        }

        let mut table_move = 0;
        let known = *self.cache.slot(board);
        if known.board == board {
            if i32::from(known.lower) > threshold {
                return known.lower.into();
            }
            if i32::from(known.upper) < threshold {
                return known.upper.into();
            }
            table_move = known.best.bit();
        }

        let mut children = ArrayVec::<NearChild, MOST_EMPTIES>::new();
        let mut top = 0;
        for cell in cells(moves) {
            let child = self.kernel.play(board, cell);
            let replies = self.kernel.moves(child);
            if count(rest.empty) > LAST_EMPTIES + 1 {
                self.kernel.prefetch(self.cache.slot(child));
            }
            let order_score = if table_move == cell.bit() {
                HIGHEST_ORDER_SCORE
            } else {
                order_score(cell, child, replies, rest)
            };
            let rank = order_score << 4 | children.len() as i32;
            top = top.max(rank);
            children.push(NearChild { board: child, replies, rank, cell });
        }

        let (mut best, mut best_cell) = (NO_MOVE, Cell::default());
        while top > 0 {
            let next = &mut children[top as usize % MOST_EMPTIES];
            next.rank = 0;
            let lead = -self.descend(next.board, next.replies, -threshold, rest.without(next.cell));
            best = best.max(lead);
            if best > threshold {
                best_cell = next.cell;
                break;
            }
            top = 0;
            for child in &children {
                top = top.max(child.rank);
            }
        }
        let (lower, upper) = if best > threshold { (best as i8, 64) } else { (-64, best as i8) };
        *self.cache.slot(board) = CacheEntry { board, lower, upper, best: best_cell };
        best
    }
}
