//! The nodes near the end: too many to evaluate, but worth ordering.
//!
//! Fastest first: the move that leaves the fewest replies is often good, and when it is good
//! enough, it is the cheapest to prove so.

use arrayvec::ArrayVec;

use super::cache::Bounds;
use super::last::{Gaps, NO_MOVE};
use crate::othello::rules::{Bits, Board, CORNERS, Cell, Kernel, cells, compiled, count, spread};
use crate::othello::search::worker::Worker;

/// No board with more empty squares comes here.
const MOST_EMPTIES: usize = 16;

/// With this many, ordering costs as much as it saves.
const LAST_EMPTIES: i32 = 5;

#[derive(Clone, Copy)]
struct Child {
    board: Board,
    replies: Bits,
    /// Greater goes first. The low bits are the child's place in the list.
    rank: i32,
    cell: Cell,
}

const MOST_PROMISE: i32 = 1 << 12;

/// A guess, above zero, at how well a move will serve. The weights are tuned for fewest nodes.
#[inline(always)]
fn promise(cell: Cell, child: Board, replies: Bits, gaps: Gaps) -> i32 {
    let is_in = |set: Bits| i32::from(set & cell.bit() != 0);
    let is_alone = i32::from(spread(cell.bit()) & gaps.empty == cell.bit());
    let potential_replies = spread(child.other) & gaps.empty;
    MOST_PROMISE / 2 + 10 * (is_in(gaps.odd) + is_in(CORNERS) + is_alone)
        - 32 * count(replies)
        - 20 * count(replies & CORNERS)
        - 6 * count(potential_replies)
}

impl<K: Kernel> Worker<'_, K> {
    #[inline(always)]
    pub(super) fn prove_near(&mut self, board: Board, bar: i32) -> i32 {
        if board.empties() < LAST_EMPTIES {
            return self.play_out(board);
        }
        self.descend(board, self.kernel.moves(board), bar, Gaps::of(board))
    }

    #[inline(always)]
    fn descend(&mut self, board: Board, moves: Bits, bar: i32, gaps: Gaps) -> i32 {
        if count(gaps.empty) == LAST_EMPTIES {
            return self.last_five(board, moves, bar, gaps);
        }
        compiled!(self.kernel, self.fastest_first(board, moves, bar, gaps))
    }

    /// A bound below the bar, if the opponent's stable discs alone keep the mover there.
    #[inline(always)]
    pub(super) fn stable_ceiling(&self, board: Board, bar: i32) -> Option<i32> {
        // The count takes time. It is worth it only if the opponent has discs to spare, and the
        // bar is high for so many squares still to be played.
        let empties = board.empties();
        if 64 - 2 * count(board.other) + empties > bar || bar < 2 * empties - 8 {
            return None;
        }
        let ceiling = 64 - 2 * count(self.edges.all_stable(board.pass()));
        (ceiling < bar).then_some(ceiling)
    }

    #[inline(always)]
    fn fastest_first(&mut self, board: Board, moves: Bits, bar: i32, gaps: Gaps) -> i32 {
        self.nodes += 1;
        if let Some(ceiling) = self.stable_ceiling(board, bar) {
            return ceiling;
        }
        if moves == 0 {
            return match self.kernel.moves(board.pass()) {
                0 => board.final_score(),
                replies => -self.descend(board.pass(), replies, -bar, gaps),
            };
        }

        let mut favourite = 0;
        let known = *self.cache.slot(board);
        if known.board == board {
            if i32::from(known.lower) > bar {
                return known.lower.into();
            }
            if i32::from(known.upper) < bar {
                return known.upper.into();
            }
            favourite = known.best.bit();
        }

        let mut children = ArrayVec::<Child, MOST_EMPTIES>::new();
        let mut top = 0;
        for cell in cells(moves) {
            let child = self.kernel.play(board, cell);
            let replies = self.kernel.moves(child);
            if count(gaps.empty) > LAST_EMPTIES + 1 {
                self.kernel.prefetch(self.cache.slot(child));
            }
            let promise = if favourite == cell.bit() {
                MOST_PROMISE
            } else {
                promise(cell, child, replies, gaps)
            };
            let rank = promise << 4 | children.len() as i32;
            top = top.max(rank);
            children.push(Child { board: child, replies, rank, cell });
        }

        let (mut best, mut best_cell) = (NO_MOVE, Cell::default());
        while top > 0 {
            let next = &mut children[top as usize % MOST_EMPTIES];
            next.rank = 0;
            let lead = -self.descend(next.board, next.replies, -bar, gaps.without(next.cell));
            best = best.max(lead);
            if best > bar {
                best_cell = next.cell;
                break;
            }
            top = 0;
            for child in &children {
                top = top.max(child.rank);
            }
        }
        let (lower, upper) = if best > bar { (best as i8, 64) } else { (-64, best as i8) };
        *self.cache.slot(board) = Bounds { board, lower, upper, best: best_cell };
        best
    }
}
