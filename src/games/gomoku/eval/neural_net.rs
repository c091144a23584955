//! The neural net (an NNUE): its arithmetic. `features` says what it sees of a position.
//!
//! For each side the board keeps an accumulator: the sum of the rows of all empty points, which a
//! move changes by a few additions. One small hidden layer turns the sums into a value. It can learn
//! what a sum alone cannot: two chances to attack are worth more than twice one, and neither is worth
//! much while the opponent makes threats.

use std::sync::LazyLock;

use super::weights::{Feature, HIDDEN, Head, INPUTS, Layer, ROWS, WIDTH};

/// A row, or a sum of rows.
pub type Accumulator = [i16; WIDTH];

/// The weights, laid out for the search.
pub struct NeuralNet<'a> {
    /// Read in place, so that only the rows in use are ever loaded from the program's file.
    rows: &'a [[[u8; 2]; WIDTH]; ROWS],
    pub head: Box<Head>,
}

impl NeuralNet<'_> {
    pub fn embedded() -> &'static NeuralNet<'static> {
        /// So that no row straddles two cache lines.
        #[repr(align(32))]
        struct Aligned<T: ?Sized>(T);
        static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("weights.bin"));
        static NET: LazyLock<NeuralNet> = LazyLock::new(|| NeuralNet::read(&FILE.0));
        &NET
    }

    /// From what `Weights::into_bytes` made.
    pub fn read(file: &[u8]) -> NeuralNet<'_> {
        let rows = file.as_chunks().0.as_chunks().0.first_chunk().expect("a whole file of weights");
        let mut head = Box::new(Head::ZERO);
        for (number, &bytes) in head.numbers().zip(file[size_of_val(rows)..].as_chunks().0) {
            *number = f32::from_le_bytes(bytes);
        }
        NeuralNet { rows, head }
    }

    #[inline(always)]
    pub fn row(&self, feature: Feature) -> Accumulator {
        let (bytes, mut row) = (&self.rows[feature.row()], [0; WIDTH]);
        for lane in 0..WIDTH {
            row[lane] = i16::from_le_bytes(bytes[lane]);
        }
        row
    }
}

/// The layers of one evaluation.
pub struct Activations {
    pub inputs: [f32; INPUTS],
    pub hidden: [f32; HIDDEN],
    /// The logarithm of the odds of winning.
    pub value: f32,
}

impl Head {
    #[inline(always)]
    pub fn run(&self, sums: &[f32; INPUTS], case: usize) -> Activations {
        let mut inputs = self.input_biases[case];
        add_scaled(&mut inputs, sums, 1.0);
        rectify(&mut inputs);
        let mut hidden = self.hidden.run(&inputs, case);
        rectify(&mut hidden);
        Activations { inputs, hidden, value: dot(&hidden, &self.output) + dot(sums, &self.direct) }
    }
}

impl<const FROM: usize, const TO: usize> Layer<FROM, TO> {
    #[inline(always)]
    pub fn run(&self, inputs: &[f32; FROM], case: usize) -> [f32; TO] {
        let mut outputs = self.biases[case];
        for (weights, &input) in self.weights.iter().zip(inputs) {
            add_scaled(&mut outputs, weights, input);
        }
        outputs
    }
}

/// The rectifier (ReLU): what is negative becomes zero.
#[inline(always)]
pub fn rectify(numbers: &mut [f32]) {
    for number in numbers {
        *number = number.max(0.0);
    }
}

#[inline(always)]
pub fn add_scaled<const LENGTH: usize>(
    totals: &mut [f32; LENGTH],
    numbers: &[f32; LENGTH],
    factor: f32,
) {
    let mut sums = *totals;
    for lane in 0..LENGTH {
        sums[lane] += numbers[lane] * factor;
    }
    *totals = sums;
}

/// Summed in eight lanes: the compiler may not reorder the additions of floats by itself.
#[inline(always)]
pub fn dot<const LENGTH: usize>(left: &[f32; LENGTH], right: &[f32; LENGTH]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    let [a, b, c, d] = std::array::from_fn(|lane| lanes[lane] + lanes[lane + 4]);
    (a + c) + (b + d)
}

/// Adds whole numbers lane by lane. With `-1` as the sign, it subtracts them.
#[inline(always)]
pub fn accumulate(sums: &mut Accumulator, row: Accumulator, sign: i16) {
    for lane in 0..WIDTH {
        sums[lane] = sums[lane].wrapping_add(row[lane].wrapping_mul(sign));
    }
}
