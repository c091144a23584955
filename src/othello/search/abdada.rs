//! How threads share one search, by the method called ABDADA, and how they are stopped.
//!
//! Every thread runs the whole search, and they meet in the hash table. A thread posts a claim
//! on each large node that it enters. The others still follow it into a first move, which most
//! often decides the node alone, but put off any later move that is claimed. So they spread
//! out, and come back to help only when nothing else is left.

use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::transposition::Key;

/// Why a search is unwinding without a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The limit is reached, or another thread has finished the whole search.
    Stopped,
    /// Another thread has finished the node of this one of ours claims, counted from the root.
    Overtaken(u8),
}

const POSTS: usize = 4096;
const VACANT: u64 = 0;

/// A node together with the question asked of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim(u64);

impl Claim {
    #[inline(always)]
    pub fn new(key: Key, alpha: i32, depth: i32) -> Claim {
        Claim(key.lock ^ (alpha as u64) << 32 ^ (depth as u64) << 24)
    }
}

/// What the threads of one search have in common, besides the table.
pub struct Crew {
    posts: Box<[AtomicU64]>,
    is_done: AtomicBool,
}

impl Crew {
    pub fn new() -> Crew {
        Crew { posts: (0..POSTS).map(|_| VACANT.into()).collect(), is_done: false.into() }
    }

    fn post(&self, claim: Claim) -> &AtomicU64 {
        &self.posts[claim.0 as usize % POSTS]
    }

    pub fn holds(&self, claim: Claim) -> bool {
        self.post(claim).load(Acquire) == claim.0
    }

    /// Posts a claim, or joins the same one. Fails if another node's has the place.
    pub fn join(&self, claim: Claim) -> bool {
        let before = self.post(claim).compare_exchange(VACANT, claim.0, AcqRel, Acquire);
        before.is_ok() || before == Err(claim.0)
    }

    /// Takes a claim down, which sends whoever else is in that node back to the table.
    pub fn release(&self, claim: Claim) {
        let _ = self.post(claim).compare_exchange(claim.0, VACANT, AcqRel, Acquire);
    }

    pub fn finish(&self) {
        self.is_done.store(true, Relaxed);
    }

    pub fn is_done(&self) -> bool {
        self.is_done.load(Relaxed)
    }
}
