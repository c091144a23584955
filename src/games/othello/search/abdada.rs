//! How threads share one search, by the method called ABDADA.
//!
//! Every thread runs the whole search, and they share the transposition table. A thread claims each
//! large node that it enters. The others still follow it into a first move, which most often
//! decides the node alone, but they defer any later move that is claimed. So the threads search
//! different moves, and return to a deferred one only when nothing else is left.

use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::transposition::Key;

/// Why a search is unwinding without a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The limit is reached, or another thread has finished the whole search.
    Stopped,
    /// Another thread has finished a node that this one claimed: the claim with this index.
    FinishedByOther(u8),
}

pub type OrHalt<T> = Result<T, Halt>;

const SLOTS: usize = 4096;
const VACANT: u64 = 0;

/// A node together with its window and depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim(u64);

impl Claim {
    #[inline(always)]
    pub fn new(key: Key, alpha: i32, depth: i32) -> Claim {
        Claim(key.signature ^ (alpha as u64) << 32 ^ (depth as u64) << 24)
    }
}

/// What the threads of one search have in common, besides the table.
pub struct Abdada {
    slots: Box<[AtomicU64]>,
    is_done: AtomicBool,
}

impl Abdada {
    pub fn new() -> Abdada {
        Abdada { slots: (0..SLOTS).map(|_| VACANT.into()).collect(), is_done: false.into() }
    }

    fn slot(&self, claim: Claim) -> &AtomicU64 {
        &self.slots[claim.0 as usize % SLOTS]
    }

    pub fn holds(&self, claim: Claim) -> bool {
        self.slot(claim).load(Acquire) == claim.0
    }

    /// Makes a claim, or joins the same one. Fails if another node's claim has the slot.
    pub fn join(&self, claim: Claim) -> bool {
        let before = self.slot(claim).compare_exchange(VACANT, claim.0, AcqRel, Acquire);
        before.is_ok() || before == Err(claim.0)
    }

    /// Ends a claim. Other threads in that node then leave it and look in the table.
    pub fn release(&self, claim: Claim) {
        let _ = self.slot(claim).compare_exchange(claim.0, VACANT, AcqRel, Acquire);
    }

    pub fn finish(&self) {
        self.is_done.store(true, Relaxed);
    }

    pub fn is_done(&self) -> bool {
        self.is_done.load(Relaxed)
    }
}
