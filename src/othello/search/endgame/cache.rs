//! A thread's own table for the nodes near the end. It is small enough to stay in the
//! processor's cache: a look-up in the shared table would cost more than such a node saves.

use crate::othello::rules::{Board, Cell};

const INDEX_BITS: u32 = 14;

#[derive(Clone, Copy, Default)]
pub struct CacheEntry {
    pub board: Board,
    pub lower: i8,
    pub upper: i8,
    pub best: Cell,
}

pub struct Cache(Box<[CacheEntry; 1 << INDEX_BITS]>);

impl Cache {
    pub fn new() -> Cache {
        let slots = vec![CacheEntry::default(); 1 << INDEX_BITS];
        Cache(slots.try_into().unwrap_or_else(|_| unreachable!("it was made with this length")))
    }

    pub fn clear(&mut self) {
        self.0.fill(CacheEntry::default());
    }

    /// The one place where `board` may be kept.
    #[inline(always)]
    pub fn slot(&mut self, board: Board) -> &mut CacheEntry {
        let own = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let other = board.other.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        &mut self.0[(own.wrapping_add(other) >> (64 - INDEX_BITS)) as usize]
    }
}
