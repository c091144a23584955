//! The neural net (an NNUE): what a position is worth, and which moves to try first.
//!
//! Each pattern has a row of weights. For each side the board keeps an accumulator: the sum of the
//! rows of all empty points, which a move changes by a few additions. One small hidden layer turns
//! the two sums into a value. It can learn what a sum alone cannot: two chances to attack are worth
//! more than twice one, and neither is worth much while the opponent makes threats.

use std::sync::LazyLock;

use super::patterns::{self, Pattern, Threat};
use super::score::{self, Score};
use crate::game::cpu;

/// How many numbers describe one side's chances: as many as one AVX2 register holds.
pub const WIDTH: usize = 16;
pub const INPUTS: usize = 2 * WIDTH;
pub const HIDDEN: usize = 16;
/// A row also has policy weights, for move ordering: for the point's own side and for the other,
/// when the mover is free and when it faces an open three.
pub const POLICY_WIDTH: usize = 4;
/// How far two points are apart: up to 5 along the longer axis, and so along the shorter.
pub const OFFSETS: usize = 36;

/// The search adds whole numbers, with this many to 1.
pub const SCALE: f32 = 256.0;
/// The file is finer, since the hidden layer needs it.
const FILE_SCALE: f32 = 2048.0;

pub type WeightRow = [f32; WIDTH + POLICY_WIDTH];
pub type Accumulator = [i16; WIDTH];
/// Policy weights by a point's offset from a recent stone, and by the threat that this stone's side
/// could make there: for the last stone and for the one before.
pub type Nearness<T> = [[[T; OFFSETS]; Threat::COUNT]; 2];

/// From the two sums to the value.
#[derive(Clone, Default)]
pub struct Head {
    pub input_bias: [f32; INPUTS],
    pub hidden: [[f32; HIDDEN]; INPUTS],
    pub hidden_bias: [f32; HIDDEN],
    pub output: [f32; HIDDEN],
    /// A path around the hidden layer, for what simply adds up.
    pub direct: [f32; INPUTS],
}

/// The layers of one evaluation, which training needs.
pub struct Activations {
    pub inputs: [f32; INPUTS],
    pub hidden: [f32; HIDDEN],
    /// The logarithm of the odds of winning.
    pub value: f32,
}

impl Head {
    #[inline(always)]
    pub fn run(&self, sums: &[f32; INPUTS]) -> Activations {
        let rectify = |number: f32| if number > 0.0 { number } else { 0.0 };
        let inputs: [f32; INPUTS] = std::array::from_fn(|i| rectify(sums[i] + self.input_bias[i]));
        // Four running totals, so that an addition need not wait for the one before.
        let mut totals = [self.hidden_bias, [0.0; HIDDEN], [0.0; HIDDEN], [0.0; HIDDEN]];
        for (inputs, weights) in inputs.chunks_exact(4).zip(self.hidden.chunks_exact(4)) {
            for lane in 0..4 {
                add_scaled(&mut totals[lane], &weights[lane], inputs[lane]);
            }
        }
        let [a, b, c, d] = totals;
        let hidden: [f32; HIDDEN] = std::array::from_fn(|i| rectify((a[i] + b[i]) + (c[i] + d[i])));
        Activations { inputs, hidden, value: dot(&hidden, &self.output) + dot(sums, &self.direct) }
    }
}

#[inline(always)]
pub fn add_scaled(totals: &mut [f32], numbers: &[f32], factor: f32) {
    totals.iter_mut().zip(numbers).for_each(|(total, number)| *total += number * factor);
}

/// Summed in eight lanes: the compiler may not reorder the additions of floats by itself.
#[inline(always)]
pub fn dot<const LENGTH: usize>(left: &[f32; LENGTH], right: &[f32; LENGTH]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.chunks_exact(8).zip(right.chunks_exact(8)) {
        (0..8).for_each(|lane| lanes[lane] += left[lane] * right[lane]);
    }
    let [a, b, c, d] = std::array::from_fn(|lane| lanes[lane] + lanes[lane + 4]);
    (a + c) + (b + d)
}

/// Everything that training learns, as it is stored.
#[derive(Clone)]
pub struct Weights {
    pub rows: Vec<WeightRow>,
    pub nearness: Nearness<f32>,
    pub head: Head,
}

impl Weights {
    pub fn zero(rows: usize) -> Weights {
        let nearness = [[[0.0; OFFSETS]; Threat::COUNT]; 2];
        Weights { rows: vec![[0.0; WIDTH + POLICY_WIDTH]; rows], nearness, head: Head::default() }
    }

    /// All the numbers, in the order of the file.
    pub fn parts(&mut self) -> [&mut [f32]; 7] {
        let Head { input_bias, hidden, hidden_bias, output, direct } = &mut self.head;
        let nearness = self.nearness.as_flattened_mut().as_flattened_mut();
        let (rows, hidden) = (self.rows.as_flattened_mut(), hidden.as_flattened_mut());
        [rows, nearness, input_bias, hidden, hidden_bias, output, direct]
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let numbers = self.parts().into_iter().flatten();
        numbers.flat_map(|number| ((*number * FILE_SCALE).round() as i16).to_le_bytes()).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Weights {
        let mut weights = Weights::zero(patterns::rows().len());
        for (number, pair) in weights.parts().into_iter().flatten().zip(bytes.chunks_exact(2)) {
            *number = f32::from(i16::from_le_bytes([pair[0], pair[1]])) / FILE_SCALE;
        }
        weights
    }
}

/// Aligned so that no row straddles two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct FeatureRow(Accumulator);

/// The weights, laid out for the search.
pub struct NeuralNet {
    features: Box<[FeatureRow; Pattern::ROW_LIMIT]>,
    policy: Box<[[i16; POLICY_WIDTH]; Pattern::ROW_LIMIT]>,
    pub nearness: Nearness<i16>,
    head: Head,
}

impl NeuralNet {
    pub fn embedded() -> &'static NeuralNet {
        static NET: LazyLock<NeuralNet> =
            LazyLock::new(|| NeuralNet::new(&Weights::from_bytes(include_bytes!("weights.bin"))));
        &NET
    }

    pub fn new(weights: &Weights) -> NeuralNet {
        let whole = |number: f32| (number * SCALE).round() as i16;
        let mut net = NeuralNet {
            features: Box::new([FeatureRow::default(); Pattern::ROW_LIMIT]),
            policy: Box::new([[0; POLICY_WIDTH]; Pattern::ROW_LIMIT]),
            nearness: weights.nearness.map(|threats| threats.map(|offsets| offsets.map(whole))),
            head: weights.head.clone(),
        };
        for (number, row) in weights.rows.iter().enumerate() {
            net.features[number] = FeatureRow(std::array::from_fn(|lane| whole(row[lane])));
            net.policy[number] = std::array::from_fn(|lane| whole(row[WIDTH + lane]));
        }
        net
    }

    /// Brings both sides' sums into step with a point's new patterns.
    #[inline(always)]
    pub fn update(&self, sums: &mut [Accumulator; 2], old: [Pattern; 2], new: [Pattern; 2]) {
        for side in 0..2 {
            let (old, new) = (&self.features[old[side].row()].0, &self.features[new[side].row()].0);
            for lane in 0..WIDTH {
                sums[side][lane] = sums[side][lane].wrapping_add(new[lane].wrapping_sub(old[lane]));
            }
        }
    }

    pub fn policy_weights(&self, pattern: Pattern) -> &[i16; POLICY_WIDTH] {
        &self.policy[pattern.row()]
    }

    pub fn evaluate(&self, [own, other]: [&Accumulator; 2]) -> Score {
        let value = cpu::fastest(
            #[inline(always)]
            || {
                let mut sums = [0.0; INPUTS];
                for lane in 0..WIDTH {
                    sums[lane] = f32::from(own[lane]) / SCALE;
                    sums[WIDTH + lane] = f32::from(other[lane]) / SCALE;
                }
                self.head.run(&sums).value
            },
        );
        ((value * score::UNIT) as Score).clamp(-score::LARGEST_ESTIMATE, score::LARGEST_ESTIMATE)
    }
}
