//! The weights as they are being learned, and how one labelled position corrects them.
//!
//! This is stochastic gradient descent: every weight that had a part in the error moves a
//! little, in proportion to that part, in the direction that would have made the error less.

use rand::prelude::*;

use super::self_play::Sample;
use crate::othello::eval::{
    Fillings, Formula, Formulas, PRICE_SCALE, Prices, STAGES, TRAIT_SCALE, TRAITS, Weights,
    rows_of, shared_rows, stage_of,
};

/// A row moves by this, over the root of how often it has been seen: rare fillings learn from
/// the few cases that they get, and common ones average over many.
const ROW_RATE: f32 = 1.1;
/// Counted as seen from the start, so that the first case does not decide everything.
const HEAD_START: f32 = 1500.0;
const PRICE_RATE: f32 = 0.000_15;
const FORMULA_RATE: f32 = 0.000_05;
/// A greater error, in discs, counts only as this: it is mostly a trap that no pattern can see.
const GREATEST_ERROR: f32 = 20.0;
const GREATEST_TRAIT: f32 = i8::MAX as f32 / TRAIT_SCALE as f32;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; TRAITS]);

pub struct Model {
    rows: Vec<Row>,
    /// For each row, how often.
    seen: Vec<f32>,
    prices: [Prices<f32>; STAGES],
    pub formulas: Formulas,
}

impl Model {
    /// Knows nothing. The faint noise is what lets the traits grow apart.
    pub fn new(random: &mut impl Rng) -> Model {
        let mut noise = || Row(std::array::from_fn(|_| random.random_range(-0.01..0.01)));
        let slope = std::array::from_fn(|n| if n % 2 == 0 { 1.0 } else { -1.0 });
        Model {
            rows: (0..shared_rows()).map(|_| noise()).collect(),
            seen: vec![HEAD_START; shared_rows()],
            prices: [Prices { slope, bend: slope.map(|slope| -2.0 * slope) }; STAGES],
            formulas: Formulas::new(),
        }
    }

    /// Corrects the patterns at a `pace` of up to 1. Returns the error that they made, in discs.
    #[inline(always)]
    pub fn fit_patterns(&mut self, Sample { board, label }: Sample, pace: f32) -> f32 {
        let rows = rows_of(&Fillings::of(board), board.empties(), board.moves());
        let mut traits = [0.0; TRAITS];
        for row in rows {
            for (sum, part) in traits.iter_mut().zip(&self.rows[row].0) {
                *sum += part;
            }
        }
        let Prices { slope, bend } = &mut self.prices[stage_of(board.empties())];
        let rates: [f32; TRAITS] =
            std::array::from_fn(|n| slope[n] + if traits[n] > 0.0 { bend[n] } else { 0.0 });
        let error = label - (0..TRAITS).map(|n| rates[n] * traits[n]).sum::<f32>();

        let step = pace * error.clamp(-GREATEST_ERROR, GREATEST_ERROR);
        for n in 0..TRAITS {
            slope[n] += PRICE_RATE * step * traits[n];
            bend[n] += PRICE_RATE * step * traits[n].max(0.0);
        }
        let step = ROW_RATE * step / (1.0 + rates.iter().map(|rate| rate * rate).sum::<f32>());
        for row in rows {
            self.seen[row] += 1.0;
            let step = step / self.seen[row].sqrt();
            for (part, rate) in self.rows[row].0.iter_mut().zip(rates) {
                *part = (*part + step * rate).clamp(-GREATEST_TRAIT, GREATEST_TRAIT);
            }
        }
        error
    }

    /// The same for the square table and the mobility formula.
    pub fn fit_formulas(&mut self, Sample { board, label }: Sample, pace: f32) {
        for formula in [&mut self.formulas.squares, &mut self.formulas.mobility] {
            let counts: Vec<f32> = formula.counts(board).collect();
            let step = FORMULA_RATE * pace * (label - formula.discs(board));
            for (by_stage, count) in formula.weights.iter_mut().zip(counts) {
                by_stage[Formula::stage(board)] += step * count;
            }
        }
    }

    /// The file of pattern weights, rounded to whole numbers.
    pub fn weights_file(&self) -> Vec<u8> {
        let prices = self.prices.iter().flat_map(|prices| prices.slope.iter().chain(&prices.bend));
        let traits = self.rows.iter().flat_map(|row| &row.0);
        Weights::write(
            prices.map(|price| (price * PRICE_SCALE as f32).round() as i16),
            traits.map(|part| (part * TRAIT_SCALE as f32).round() as i8),
        )
    }

    /// Everything that has been learned, in a fixed order, for saving and restoring.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let prices =
            self.prices.iter_mut().flat_map(|Prices { slope, bend }| slope.iter_mut().chain(bend));
        let traits = self.rows.iter_mut().flat_map(|row| &mut row.0);
        traits.chain(&mut self.seen).chain(prices).chain(self.formulas.weights_mut())
    }
}
