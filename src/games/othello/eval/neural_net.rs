//! The neural net that turns a board's pattern indices into a score.
//!
//! Each configuration has a row of [`FEATURES`] weights, called features. The sum of a board's rows
//! is the hidden layer. Each stage of the game has its own output layer, with one weight for a
//! feature and one for its positive part (a ReLU). So the value of an edge can depend on the rest
//! of the board, which a plain sum cannot express. One vector instruction adds a whole row.

use std::sync::LazyLock;

use super::patterns::{CONFIGURATIONS, PLACES, PatternIndices, SHARING};
use super::{DISC, WIPE_OUT};
use crate::games::othello::huge_pages::{HUGE_PAGE, prefer_huge};
use crate::games::othello::rules::{Bits, count};

pub const FEATURES: usize = 16;
/// Every number of empty squares is a stage.
pub const STAGES: usize = 61;

/// After the configurations' rows come one for each stage, and one for each number of moves.
const EXTRA_ROWS: usize = STAGES + 65;
/// A feature is stored as a byte, in steps of one divided by this.
pub const FEATURE_SCALE: i32 = 32;
/// An output weight is stored in 16 bits, in steps of one disc divided by this.
pub const OUTPUT_SCALE: i32 = 256;

/// One stage's output layer: `linear` multiplies each feature, and `relu` its positive part.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct OutputLayer<T> {
    pub linear: [T; FEATURES],
    pub relu: [T; FEATURES],
}

#[inline(always)]
pub fn stage_of(empties: i32) -> usize {
    (empties as usize).min(STAGES - 1)
}

/// How many rows of features there are to learn and to store.
pub fn shared_rows() -> usize {
    SHARING.rows + EXTRA_ROWS
}

/// Which of the shared rows make up a board's features.
pub fn rows_of(indices: &PatternIndices, empties: i32, moves: Bits) -> [usize; PLACES + 2] {
    let mut rows = [SHARING.rows; PLACES + 2];
    for (row, entry) in rows[..PLACES].iter_mut().zip(indices.entries()) {
        *row = SHARING.row_of[entry as usize] as usize;
    }
    rows[PLACES] += stage_of(empties);
    rows[PLACES + 1] += STAGES + count(moves) as usize;
    rows
}

/// Aligned, so that no row straddles two lines of the cache.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct FeatureRow([i8; FEATURES]);

/// The configurations, rounded up to a power of two so that a mask replaces the bounds check.
const PADDED: usize = CONFIGURATIONS.next_power_of_two();

pub struct NeuralNet {
    /// A row for every configuration. The file stores mirror images once, but here each has a row.
    rows: Vec<FeatureRow>,
    /// The rows before this only pad the rest out to the start of a huge page.
    first: usize,
    extras: [FeatureRow; EXTRA_ROWS],
    outputs: [OutputLayer<i16>; STAGES],
}

const MAGIC: &[u8] = b"Turbo Othello weights 1\n";

impl NeuralNet {
    /// The weights that `turbo-othello train` made. They are unpacked on first use.
    pub fn embedded() -> &'static NeuralNet {
        static NET: LazyLock<NeuralNet> =
            LazyLock::new(|| NeuralNet::read(include_bytes!("weights.bin")));
        &NET
    }

    /// The file: [`MAGIC`], each stage's output weights in little-endian order, then the rows.
    pub fn write(outputs: impl Iterator<Item = i16>, rows: impl Iterator<Item = i8>) -> Vec<u8> {
        let numbers = outputs.flat_map(i16::to_le_bytes).chain(rows.map(i8::cast_unsigned));
        MAGIC.iter().copied().chain(numbers).collect()
    }

    /// From what [`NeuralNet::write`] made.
    pub fn read(file: &[u8]) -> NeuralNet {
        let (outputs, rows) = file[MAGIC.len()..].split_at(STAGES * size_of::<OutputLayer<i16>>());
        let (outputs, rows) = (outputs.as_chunks().0, rows.as_chunks::<FEATURES>().0);
        assert_eq!(rows.len(), shared_rows(), "these weights are for other patterns: train again");
        let row = |number: usize| FeatureRow(rows[number].map(u8::cast_signed));
        let layer_half =
            |number| std::array::from_fn(|n| i16::from_le_bytes(outputs[number * FEATURES + n]));

        let page = HUGE_PAGE / size_of::<FeatureRow>();
        let mut rows: Vec<FeatureRow> = Vec::with_capacity(page + PADDED);
        prefer_huge(rows.spare_capacity_mut());
        let first = rows.as_ptr().align_offset(HUGE_PAGE).min(page);
        rows.resize(first, FeatureRow([0; FEATURES]));
        rows.extend(SHARING.row_of.iter().map(|&number| row(number as usize)));
        rows.resize(first + PADDED, FeatureRow([0; FEATURES]));
        NeuralNet {
            rows,
            first,
            extras: std::array::from_fn(|extra| row(SHARING.rows + extra)),
            outputs: std::array::from_fn(|stage| OutputLayer {
                linear: layer_half(2 * stage),
                relu: layer_half(2 * stage + 1),
            }),
        }
    }

    /// The lead that a mover with these `moves` can expect, in hundredths of a disc. It stays
    /// short of what a wipe-out is worth.
    #[inline(always)]
    pub fn value(&self, indices: &PatternIndices, empties: i32, moves: Bits) -> i32 {
        let stage = stage_of(empties);
        let mut features = [0_i16; FEATURES];
        let mut add = |row: &FeatureRow| {
            for (sum, &part) in features.iter_mut().zip(&row.0) {
                *sum += i16::from(part);
            }
        };
        let rows = &self.rows[self.first..][..PADDED];
        for &entry in &indices.entries()[..PLACES] {
            add(&rows[entry as usize % PADDED]);
        }
        add(&self.extras[stage]);
        add(&self.extras[STAGES + count(moves) as usize]);

        let OutputLayer { linear, relu } = &self.outputs[stage];
        let mut total = 0;
        for n in 0..FEATURES {
            total += i32::from(linear[n]) * i32::from(features[n]);
        }
        for n in 0..FEATURES {
            total += i32::from(relu[n]) * i32::from(features[n].max(0));
        }
        let value = i64::from(total) * i64::from(DISC) / i64::from(FEATURE_SCALE * OUTPUT_SCALE);
        (value as i32).clamp(1 - WIPE_OUT, WIPE_OUT - 1)
    }
}
