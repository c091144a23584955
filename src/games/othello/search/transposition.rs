//! The transposition table, or hash table: results of earlier searches, shared by all threads.
//!
//! It pays twice. A board that is met again by another order of moves needs no search, and
//! where it does, the move that was best before is the one to try first.

use std::collections::TryReserveError;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::Limits;
use crate::games::othello::eval::WIPE_OUT;
use crate::games::othello::huge_pages::{HUGE_PAGE, prefer_huge};
use crate::games::othello::rules::{Board, Cell};

/// Two independent hashes of a board: one says where it belongs, the other tells it from the
/// rest there. A look-up mistakes a board once in 2^62 times.
#[derive(Clone, Copy, Debug, Default)]
pub struct Key {
    place: u64,
    pub signature: u64,
}

impl Key {
    #[inline(always)]
    pub fn of(board: Board) -> Key {
        let own = u128::from(board.own) * 0x9e37_79b9_7f4a_7c15;
        let other = u128::from(board.other) * 0xc2b2_ae3d_27d4_eb4f;
        let fold = |product: u128| product as u64 ^ (product >> 64) as u64;
        Key {
            place: (own as u64).wrapping_add(other as u64),
            signature: fold(own).wrapping_add(fold(other).rotate_left(32)),
        }
    }
}

/// How far a result can be trusted; it serves any search that asks for no more. Depths in plies
/// come first, and the searches that go to the end of the game rank above them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draft(pub u8);

/// What a search found out about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    /// The value is at least this, in hundredths of a disc.
    pub lower: i32,
    /// And at most this.
    pub upper: i32,
    pub best: Option<Cell>,
    pub draft: Draft,
    /// The plies searched. Entries that cost more are kept longer.
    pub plies: u8,
}

impl TableEntry {
    /// The entry for a search that returned `value` when asked about `alpha` to `beta`.
    #[inline(always)]
    pub fn new(
        value: i32,
        alpha: i32,
        beta: i32,
        best: Cell,
        draft: Draft,
        plies: i32,
    ) -> TableEntry {
        TableEntry {
            lower: if value > alpha { value } else { -WIPE_OUT },
            upper: if value < beta { value } else { WIPE_OUT },
            best: (value > alpha).then_some(best),
            draft,
            plies: plies as u8,
        }
    }

    /// The value to return to a search with this window, if the entry is enough for it.
    #[inline(always)]
    pub fn settles(self, alpha: i32, beta: i32, draft: Draft) -> Option<i32> {
        if self.draft < draft {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    /// This entry, with whatever an earlier one for the same board adds to it.
    #[inline(always)]
    fn merged(mut self, old: TableEntry) -> TableEntry {
        if old.draft > self.draft {
            return TableEntry { best: old.best.or(self.best), ..old };
        }
        // Selective searches can contradict each other; then the newer is believed.
        if old.draft == self.draft && old.lower <= self.upper && self.lower <= old.upper {
            self.lower = self.lower.max(old.lower);
            self.upper = self.upper.min(old.upper);
        }
        TableEntry { best: self.best.or(old.best), ..self }
    }

    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let best = self.best.map_or(u8::MAX, |cell| cell.index() as u8);
        let bytes = u32::from_le_bytes([best, self.draft.0, self.plies, age]);
        u64::from(self.lower as u16) | u64::from(self.upper as u16) << 16 | u64::from(bytes) << 32
    }

    #[inline(always)]
    fn unpack(data: u64) -> TableEntry {
        let [.., best, draft, plies, _age] = data.to_le_bytes();
        TableEntry {
            lower: i32::from(data as i16),
            upper: i32::from((data >> 16) as i16),
            best: (best < 64).then_some(Cell::new(best.into())),
            draft: Draft(draft),
            plies,
        }
    }
}

/// Threads write without a mutex. `check` is the key's signature XOR `data`, so a slot that two of
/// them wrote at once matches no board at all.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

/// One line of the processor's cache.
#[derive(Default)]
#[repr(align(64))]
pub struct Bucket([Slot; 4]);

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u8,
}

impl TranspositionTable {
    /// A table of this size. To clear the memory takes time, so it is smaller if the limit is
    /// reached first.
    pub fn within(bytes: usize, limits: &Limits) -> Result<TranspositionTable, TryReserveError> {
        let length = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(length)?;
        prefer_huge(buckets.spare_capacity_mut());
        while buckets.len() < length && (buckets.is_empty() || !limits.is_reached()) {
            let longer = buckets.len() + HUGE_PAGE / size_of::<Bucket>();
            buckets.resize_with(longer.min(length), Bucket::default);
        }
        Ok(TranspositionTable { buckets, age: 0 })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
    }

    /// Marks what is there as the first to be replaced; it can still be found.
    pub fn next_generation(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    pub fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[((u128::from(key.place) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<TableEntry> {
        for slot in &self.bucket(key).0 {
            let data = slot.data.load(Relaxed);
            if slot.check.load(Relaxed) ^ data == key.signature {
                return Some(TableEntry::unpack(data));
            }
        }
        None
    }

    #[inline(always)]
    pub fn put(&self, key: Key, mut entry: TableEntry) {
        let slots = &self.bucket(key).0;
        let (mut chosen, mut least_worth) = (&slots[0], u32::MAX);
        for slot in slots {
            let data = slot.data.load(Relaxed);
            if slot.check.load(Relaxed) ^ data == key.signature {
                (chosen, entry) = (slot, entry.merged(TableEntry::unpack(data)));
                break;
            }
            let [.., plies, age] = data.to_le_bytes();
            let worth = u32::from(plies) + 64 * u32::from(age == self.age);
            if worth < least_worth {
                (chosen, least_worth) = (slot, worth);
            }
        }
        let data = entry.pack(self.age);
        chosen.check.store(key.signature ^ data, Relaxed);
        chosen.data.store(data, Relaxed);
    }
}
