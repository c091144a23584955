//! The transposition table, or hash table: results of earlier searches, shared by all threads.
//!
//! Stones can be played in many orders, so the same position comes up again and again. An entry
//! is one atomic word, which lets threads share the table without locks or torn entries.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::games::cpu;
use crate::games::gomoku::eval::{Score, score};
use crate::games::gomoku::rules::{POINTS, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableEntry {
    pub best: Option<Point>,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
}

// From the lowest bit: 16 of score, 9 of move, 10 of depth, 2 of bound, 3 of age, 24 of hash.
const MOVE_SHIFT: u32 = 16;
const DEPTH_SHIFT: u32 = 25;
const BOUND_SHIFT: u32 = 35;
const AGE_SHIFT: u32 = 37;
const CHECK_SHIFT: u32 = 40;
const DEEPEST: u64 = 1023;
const AGES: u64 = 8;
const NO_MOVE: usize = POINTS - 1;

#[derive(Default)]
pub struct TranspositionTable {
    /// A position may use either entry of a pair.
    pairs: Vec<[AtomicU64; 2]>,
    age: u64,
}

impl TranspositionTable {
    /// An empty table of at most so many bytes.
    pub fn new(bytes: usize) -> TranspositionTable {
        let pairs = 1 << (bytes / size_of::<[AtomicU64; 2]>()).max(1).ilog2();
        TranspositionTable {
            pairs: std::iter::repeat_with(Default::default).take(pairs).collect(),
            age: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.pairs.as_slice())
    }

    /// Makes what is there now the first to be replaced.
    pub fn next_generation(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    fn pair(&self, hash: u64) -> &[AtomicU64; 2] {
        &self.pairs[hash as usize & (self.pairs.len() - 1)]
    }

    /// A read from main memory takes as long as a move, so it is started before the move.
    pub fn prefetch(&self, hash: u64) {
        cpu::prefetch(self.pair(hash));
    }

    pub fn get(&self, hash: u64, ply: usize) -> Option<TableEntry> {
        let mut words = self.pair(hash).iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|word| (word ^ hash) >> CHECK_SHIFT == 0)?;
        let index = (word >> MOVE_SHIFT) as usize % POINTS;
        Some(TableEntry {
            best: (index != NO_MOVE).then_some(Point::from_index(index)),
            score: score::from_earlier((word as i16).into(), ply as Score),
            bound: match word >> BOUND_SHIFT & 0b11 {
                0 => return None,
                1 => Bound::Upper,
                2 => Bound::Lower,
                _ => Bound::Exact,
            },
            depth: (word >> DEPTH_SHIFT & DEEPEST) as i32,
        })
    }

    /// A win is stored by its distance from the position, which may come up again at another ply.
    pub fn put(&self, hash: u64, ply: usize, entry: TableEntry) {
        let worth = |slot: &AtomicU64| match slot.load(Relaxed) {
            word if (word ^ hash) >> CHECK_SHIFT == 0 => 0,
            word if (word >> AGE_SHIFT) % AGES != self.age => 1,
            word => 2 + (word >> DEPTH_SHIFT & DEEPEST),
        };
        let [first, second] = self.pair(hash);
        let slot = if worth(first) <= worth(second) { first } else { second };
        let word = u64::from(score::from_earlier(entry.score, -(ply as Score)) as u16)
            | (entry.best.map_or(NO_MOVE, Point::index) as u64) << MOVE_SHIFT
            | (entry.depth.max(0) as u64).min(DEEPEST) << DEPTH_SHIFT
            | (entry.bound as u64 + 1) << BOUND_SHIFT
            | self.age << AGE_SHIFT
            | hash >> CHECK_SHIFT << CHECK_SHIFT;
        slot.store(word, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_keeps_its_distance_from_the_position() {
        let table = TranspositionTable::new(1024);
        let hash = 0xabcd_ef01_2345_6789;
        for sign in [1, -1] {
            let score = sign * score::win_at(9);
            let entry = TableEntry {
                best: Some(Point::from_index(483)),
                score,
                bound: Bound::Exact,
                depth: 70,
            };
            table.put(hash, 4, entry);
            assert_eq!(
                table.get(hash, 2),
                Some(TableEntry { score: sign * score::win_at(7), ..entry })
            );
        }
        assert_eq!(table.get(hash ^ 1 << 63, 2), None);
    }
}
