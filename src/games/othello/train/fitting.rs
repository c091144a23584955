//! The weights as they are being learned, and how one labelled position corrects them.
//!
//! This is stochastic gradient descent: every weight that had a part in the error moves a
//! little, in proportion to that part, in the direction that would have made the error less.

use rand::prelude::*;

use super::self_play::Sample;
use crate::games::othello::eval::{
    FEATURE_SCALE, FEATURES, Formula, Formulas, NeuralNet, OUTPUT_SCALE, OutputLayer,
    PatternIndices, STAGES, rows_of, shared_rows, stage_of,
};

/// A row's learning rate is this, divided by the square root of how often the row was seen. So rare
/// configurations learn from their few samples, and common ones average over many.
const ROW_RATE: f32 = 1.1;
/// Counted as seen from the start, so that the first case does not decide everything.
const INITIAL_COUNT: f32 = 1500.0;
const OUTPUT_RATE: f32 = 0.000_15;
const FORMULA_RATE: f32 = 0.000_05;
/// A greater error, in discs, counts only as this: it is mostly a trap that no pattern can see.
const GREATEST_ERROR: f32 = 20.0;
const GREATEST_FEATURE: f32 = i8::MAX as f32 / FEATURE_SCALE as f32;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct FloatRow([f32; FEATURES]);

pub struct Learner {
    rows: Vec<FloatRow>,
    /// For each row, how often.
    seen: Vec<f32>,
    outputs: [OutputLayer<f32>; STAGES],
    pub formulas: Formulas,
}

impl Learner {
    /// Starts from small random weights. Features that started equal would stay equal.
    pub fn new(random: &mut impl Rng) -> Learner {
        let mut noise = || FloatRow(std::array::from_fn(|_| random.random_range(-0.01..0.01)));
        let linear = std::array::from_fn(|n| if n % 2 == 0 { 1.0 } else { -1.0 });
        Learner {
            rows: (0..shared_rows()).map(|_| noise()).collect(),
            seen: vec![INITIAL_COUNT; shared_rows()],
            outputs: [OutputLayer { linear, relu: linear.map(|linear| -2.0 * linear) }; STAGES],
            formulas: Formulas::new(),
        }
    }

    /// One step of gradient descent. `pace`, at most 1, scales it. Returns the error, in discs.
    #[inline(always)]
    pub fn fit_patterns(&mut self, Sample { board, label }: Sample, pace: f32) -> f32 {
        let rows = rows_of(&PatternIndices::of(board), board.empties(), board.moves());
        let mut features = [0.0; FEATURES];
        for row in rows {
            for (sum, part) in features.iter_mut().zip(&self.rows[row].0) {
                *sum += part;
            }
        }
        let OutputLayer { linear, relu } = &mut self.outputs[stage_of(board.empties())];
        let rates: [f32; FEATURES] =
            std::array::from_fn(|n| linear[n] + if features[n] > 0.0 { relu[n] } else { 0.0 });
        let error = label - (0..FEATURES).map(|n| rates[n] * features[n]).sum::<f32>();

        let step = pace * error.clamp(-GREATEST_ERROR, GREATEST_ERROR);
        for n in 0..FEATURES {
            linear[n] += OUTPUT_RATE * step * features[n];
            relu[n] += OUTPUT_RATE * step * features[n].max(0.0);
        }
        let step = ROW_RATE * step / (1.0 + rates.iter().map(|rate| rate * rate).sum::<f32>());
        for row in rows {
            self.seen[row] += 1.0;
            let step = step / self.seen[row].sqrt();
            for (part, rate) in self.rows[row].0.iter_mut().zip(rates) {
                *part = (*part + step * rate).clamp(-GREATEST_FEATURE, GREATEST_FEATURE);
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
        let outputs =
            self.outputs.iter().flat_map(|outputs| outputs.linear.iter().chain(&outputs.relu));
        let features = self.rows.iter().flat_map(|row| &row.0);
        NeuralNet::write(
            outputs.map(|weight| (weight * OUTPUT_SCALE as f32).round() as i16),
            features.map(|part| (part * FEATURE_SCALE as f32).round() as i8),
        )
    }

    /// Everything that has been learned, in a fixed order, for saving and restoring.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let outputs = self
            .outputs
            .iter_mut()
            .flat_map(|OutputLayer { linear, relu }| linear.iter_mut().chain(relu));
        let features = self.rows.iter_mut().flat_map(|row| &mut row.0);
        features.chain(&mut self.seen).chain(outputs).chain(self.formulas.weights_mut())
    }
}
