//! A thread's own table for the nodes near the end. It is small enough to stay in the
//! processor's cache: a look-up in the shared table would cost more than such a node saves.
//!
//! Each number of empty squares has a part of its own. Otherwise the many small nodes would push
//! out the few large ones, which save the most.

use crate::games::othello::rules::Board;

const INDEX_BITS: u32 = 11;
/// As many as there are numbers of empty squares that count as near the end.
const PARTS: usize = 6;
const ENTRIES: usize = PARTS << INDEX_BITS;

/// Bounds on the mover's final lead.
#[derive(Clone, Copy, Default)]
pub struct CacheEntry {
    pub board: Board,
    pub lower: i8,
    pub upper: i8,
}

pub struct Cache(Box<[CacheEntry; ENTRIES]>);

impl Cache {
    pub fn new() -> Cache {
        let slots = vec![CacheEntry::default(); ENTRIES];
        Cache(slots.try_into().unwrap_or_else(|_| unreachable!("it was made with this length")))
    }

    pub fn clear(&mut self) {
        self.0.fill(CacheEntry::default());
    }

    /// The one place where `board`, which has so many `empties`, may be kept.
    #[inline(always)]
    pub fn slot(&mut self, board: Board, empties: i32) -> &mut CacheEntry {
        let own = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let other = board.other.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        let index = (own.wrapping_add(other) >> (64 - INDEX_BITS)) as usize;
        &mut self.0[((empties as usize % PARTS) << INDEX_BITS) + index]
    }
}
