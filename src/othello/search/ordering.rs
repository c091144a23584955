//! A node's moves, handed out best first. Most nodes need only the first one or two, so the
//! list is never sorted: each call picks the best of what is left.

use arrayvec::ArrayVec;

use super::transposition::Key;
use crate::othello::rules::{Bits, CORNERS, Cell, count};

/// Well above the most moves that any board has, even one that is set up: that is 34.
const MOST_MOVES: usize = 40;

#[derive(Clone, Copy)]
pub struct Child {
    pub flips: Bits,
    pub key: Key,
    /// Greater goes first.
    pub promise: i32,
    pub cell: Cell,
    /// Whether it has been left to another thread once already.
    pub was_put_off: bool,
}

pub struct Children(ArrayVec<Child, MOST_MOVES>);

impl Children {
    #[inline(always)]
    pub fn new() -> Children {
        Children(ArrayVec::new())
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
            best = best.max(child.promise << 6 | (63 - index as i32));
        }
        self.0.swap_pop(63 - (best & 63) as usize)
    }

    /// Puts a child back, behind all that have not been put off.
    #[inline(always)]
    pub fn put_off(&mut self, child: Child) {
        self.push(Child { promise: child.promise - (1 << 20), was_put_off: true, ..child });
    }
}

/// The number of moves in a set, a corner counting twice.
#[inline(always)]
pub const fn mobility(moves: Bits) -> i32 {
    count(moves) + count(moves & CORNERS)
}
