//! What the patterns' fillings are worth.
//!
//! A filling does not have one weight but [`TRAITS`] of them, and a board's traits are the sums
//! over its fillings. Training finds out for itself what they stand for. Each stage of the game
//! then prices every trait, at one rate below zero and another above. That bend lets an edge be
//! worth more or less according to the rest of the board, which no plain sum can express; and as
//! the traits lie side by side in memory, they are added as fast as a single weight would be.

use std::sync::LazyLock;

use super::patterns::{FILLINGS, Fillings, PLACES, SHARING};
use super::{DISC, WIPE_OUT};
use crate::othello::huge_pages::{HUGE_PAGE, prefer_huge};
use crate::othello::rules::{Bits, count};

pub const TRAITS: usize = 16;
/// Every number of empty squares is a stage.
pub const STAGES: usize = 61;

/// After the fillings' rows of traits come one for each stage, and one for each number of moves.
const EXTRA_ROWS: usize = STAGES + 65;
/// A trait is stored as a byte, in steps of one over this.
pub const TRAIT_SCALE: i32 = 32;
/// A price is stored in 16 bits, in steps of one disc over this.
pub const PRICE_SCALE: i32 = 256;

/// What a stage pays for each trait: `slope` for every unit, and `bend` more for those above zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prices<T> {
    pub slope: [T; TRAITS],
    pub bend: [T; TRAITS],
}

#[inline(always)]
pub fn stage_of(empties: i32) -> usize {
    (empties as usize).min(STAGES - 1)
}

/// How many rows of traits there are to learn and to store.
pub fn shared_rows() -> usize {
    SHARING.rows + EXTRA_ROWS
}

/// Which of the shared rows make up a board's traits.
pub fn rows_of(fillings: &Fillings, empties: i32, moves: Bits) -> [usize; PLACES + 2] {
    let mut rows = [SHARING.rows; PLACES + 2];
    for (row, entry) in rows[..PLACES].iter_mut().zip(fillings.entries()) {
        *row = SHARING.row_of[entry as usize] as usize;
    }
    rows[PLACES] += stage_of(empties);
    rows[PLACES + 1] += STAGES + count(moves) as usize;
    rows
}

/// Aligned, so that no row straddles two lines of the cache.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Row([i8; TRAITS]);

/// The fillings, rounded up so that a mask can stand in for the check of bounds.
const PADDED: usize = FILLINGS.next_power_of_two();

pub struct Weights {
    /// A row for every filling: mirror images, which the file stores once, each have their own.
    fillings: Vec<Row>,
    /// The rows before this only pad the rest out to the start of a huge page.
    first: usize,
    extras: [Row; EXTRA_ROWS],
    prices: [Prices<i16>; STAGES],
}

const MAGIC: &[u8] = b"Turbo Othello weights 1\n";

impl Weights {
    /// The weights that `turbo-othello train` made. They are unpacked on first use.
    pub fn embedded() -> &'static Weights {
        static NET: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_bytes!("weights.bin")));
        &NET
    }

    /// The file: [`MAGIC`], each stage's slopes and bends in little-endian order, then the rows.
    pub fn write(prices: impl Iterator<Item = i16>, traits: impl Iterator<Item = i8>) -> Vec<u8> {
        let numbers = prices.flat_map(i16::to_le_bytes).chain(traits.map(i8::cast_unsigned));
        MAGIC.iter().copied().chain(numbers).collect()
    }

    /// From what [`Weights::write`] made.
    pub fn read(file: &[u8]) -> Weights {
        let (prices, rows) = file[MAGIC.len()..].split_at(STAGES * size_of::<Prices<i16>>());
        let (prices, rows) = (prices.as_chunks().0, rows.as_chunks::<TRAITS>().0);
        assert_eq!(rows.len(), shared_rows(), "these weights are for other patterns: train again");
        let row = |number: usize| Row(rows[number].map(u8::cast_signed));
        let price_list =
            |number| std::array::from_fn(|n| i16::from_le_bytes(prices[number * TRAITS + n]));

        let page = HUGE_PAGE / size_of::<Row>();
        let mut fillings: Vec<Row> = Vec::with_capacity(page + PADDED);
        prefer_huge(fillings.spare_capacity_mut());
        let first = fillings.as_ptr().align_offset(HUGE_PAGE).min(page);
        fillings.resize(first, Row([0; TRAITS]));
        fillings.extend(SHARING.row_of.iter().map(|&number| row(number as usize)));
        fillings.resize(first + PADDED, Row([0; TRAITS]));
        Weights {
            fillings,
            first,
            extras: std::array::from_fn(|extra| row(SHARING.rows + extra)),
            prices: std::array::from_fn(|stage| Prices {
                slope: price_list(2 * stage),
                bend: price_list(2 * stage + 1),
            }),
        }
    }

    /// The lead that a mover with these `moves` can expect, in hundredths of a disc. It stays
    /// short of what a wipe-out is worth.
    #[inline(always)]
    pub fn value(&self, fillings: &Fillings, empties: i32, moves: Bits) -> i32 {
        let stage = stage_of(empties);
        let mut traits = [0_i16; TRAITS];
        let mut add = |row: &Row| {
            for (sum, &part) in traits.iter_mut().zip(&row.0) {
                *sum += i16::from(part);
            }
        };
        let rows = &self.fillings[self.first..][..PADDED];
        for &entry in &fillings.entries()[..PLACES] {
            add(&rows[entry as usize % PADDED]);
        }
        add(&self.extras[stage]);
        add(&self.extras[STAGES + count(moves) as usize]);

        let Prices { slope, bend } = &self.prices[stage];
        let mut total = 0;
        for n in 0..TRAITS {
            total += i32::from(slope[n]) * i32::from(traits[n]);
        }
        for n in 0..TRAITS {
            total += i32::from(bend[n]) * i32::from(traits[n].max(0));
        }
        let value = i64::from(total) * i64::from(DISC) / i64::from(TRAIT_SCALE * PRICE_SCALE);
        (value as i32).clamp(1 - WIPE_OUT, WIPE_OUT - 1)
    }
}
