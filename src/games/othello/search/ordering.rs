//! Move ordering: a node's moves are picked best first. Most nodes need only one or two, so the
//! list is never sorted: each call picks the best of what is left.

use arrayvec::ArrayVec;

use super::transposition::Key;
use crate::games::othello::eval::DISC;
use crate::games::othello::rules::{Bits, CORNERS, Cell, count};

/// Well above the most moves that any board has, even one that is set up: that is 34.
const MOST_MOVES: usize = 40;

/// In the midgame, each reply that a move leaves lowers its order score by this much.
pub const REPLY_COST: i32 = DISC * 2 / 5;
/// A move leaves about nine replies.
pub const USUAL_REPLIES_COST: i32 = 9 * REPLY_COST;

#[derive(Clone, Copy)]
pub struct Child {
    pub flips: Bits,
    pub key: Key,
    /// Greater goes first.
    pub order_score: i32,
    pub cell: Cell,
    /// Whether it has been deferred once already, because another thread was searching it.
    pub was_deferred: bool,
}

pub struct MovePicker(ArrayVec<Child, MOST_MOVES>);

impl MovePicker {
    #[inline(always)]
    pub fn new() -> MovePicker {
        MovePicker(ArrayVec::new())
    }

    #[inline(always)]
    pub fn push(&mut self, child: Child) {
        self.0.push(child);
    }

    #[inline(always)]
    pub fn left(&mut self) -> &mut [Child] {
        &mut self.0
    }

    #[inline(always)]
    pub fn take_best(&mut self) -> Option<Child> {
        // With the index in the low bits, one maximum finds both, and needs no branch.
        let mut best = i32::MIN;
        for (index, child) in self.0.iter().enumerate() {
            best = best.max(child.order_score << 6 | (63 - index as i32));
        }
        self.0.swap_pop(63 - (best & 63) as usize)
    }

    /// Puts a child back, behind all that have not been deferred.
    #[inline(always)]
    pub fn defer(&mut self, child: Child) {
        self.push(Child {
            order_score: child.order_score - (1 << 20),
            was_deferred: true,
            ..child
        });
    }
}

/// The number of moves in a set, a corner counting twice.
#[inline(always)]
pub const fn mobility(moves: Bits) -> i32 {
    count(moves) + count(moves & CORNERS)
}
