//! Everything that training learns, and how the file stores it.
//!
//! Nearly all of it is one table of rows, from which a position selects a few hundred. The rest is
//! the small `Head`, which every position uses whole.

use super::patterns::{self, Threat};
use super::shape::Shape;

/// How many numbers a row has: as many as one AVX2 register holds.
pub const WIDTH: usize = 16;
/// The head's inputs: the mover's accumulator, the opponent's, and the totals of the lines and junctions.
pub const INPUTS: usize = 4 * WIDTH;
pub const HIDDEN: usize = 32;
/// The mover is free or faces an open three, and Renju restricts it, its opponent or neither.
pub const CASES: usize = 6;
/// How far two points are apart: up to 5 along the longer axis, and so along the shorter.
pub const OFFSETS: usize = 36;
/// Rows are stored and added as whole numbers, with this many to 1.
pub const SCALE: f32 = 256.0;

pub const SHAPES: usize = Shape::ALL.len();
/// The pairs of shapes, whatever their order.
pub const PAIRS: usize = SHAPES * (SHAPES + 1) / 2;

/// What a row of the table stands for. A side *is restricted* if it is Black in Renju, and `whose`
/// is 0 for the mover and 1 for its opponent.
#[derive(Clone, Copy)]
pub enum Feature {
    /// What an empty point adds to a side's accumulator.
    Point { is_restricted: bool, pattern: usize },
    /// What a side's pattern says about a move there.
    Move { is_restricted: bool, pattern: usize },
    /// What a point adds to a line: by the shape along it, and the best pair of shapes across it.
    Line { whose: usize, is_restricted: bool, along: usize, across: usize },
    /// What a line says about a move on it, by the shapes that both sides would make along it.
    MoveOnLine { case: usize, along: [usize; 2] },
    /// What a junction's sum starts from.
    Junction { whose: usize, is_restricted: bool, pattern: usize },
    /// How much of a line's sum reaches a junction, by the shape along that line.
    Gate { whose: usize, along: usize },
    /// What a junction's sum says about a move there.
    MoveOnJunction { case: usize, whose: usize, threat: Threat },
}

// Where the rows of each kind begin. Those of the points come first.
pub const MOVE_ROWS: usize = 2 * patterns::ROWS;
const LINE_ROWS: usize = MOVE_ROWS + 2 * patterns::ROWS;
const MOVE_ON_LINE_ROWS: usize = LINE_ROWS + 4 * SHAPES * PAIRS;
const JUNCTION_ROWS: usize = MOVE_ON_LINE_ROWS + CASES * SHAPES * SHAPES;
const GATE_ROWS: usize = JUNCTION_ROWS + 4 * patterns::ROWS;
const MOVE_ON_JUNCTION_ROWS: usize = GATE_ROWS + 2 * SHAPES;
pub const ROWS: usize = MOVE_ON_JUNCTION_ROWS + 2 * CASES * Threat::COUNT;

impl Feature {
    #[inline(always)]
    pub fn row(self) -> usize {
        match self {
            Feature::Point { is_restricted, pattern } => {
                usize::from(is_restricted) * patterns::ROWS + pattern
            }
            Feature::Move { is_restricted, pattern } => {
                MOVE_ROWS + usize::from(is_restricted) * patterns::ROWS + pattern
            }
            Feature::Line { whose, is_restricted, along, across } => {
                let table = 2 * usize::from(is_restricted) + whose;
                LINE_ROWS + (table * SHAPES + along) * PAIRS + across
            }
            Feature::MoveOnLine { case, along: [own, other] } => {
                MOVE_ON_LINE_ROWS + (case * SHAPES + own) * SHAPES + other
            }
            Feature::Junction { whose, is_restricted, pattern } => {
                JUNCTION_ROWS + (2 * usize::from(is_restricted) + whose) * patterns::ROWS + pattern
            }
            Feature::Gate { whose, along } => GATE_ROWS + whose * SHAPES + along,
            Feature::MoveOnJunction { case, whose, threat } => {
                MOVE_ON_JUNCTION_ROWS + (2 * case + whose) * Threat::COUNT + threat as usize
            }
        }
    }
}

/// A fully connected layer, with biases of its own for each case.
#[derive(Clone)]
pub struct Layer<const FROM: usize, const TO: usize> {
    pub weights: [[f32; TO]; FROM],
    pub biases: [[f32; TO]; CASES],
}

#[derive(Clone)]
pub struct Head {
    pub input_biases: [[f32; INPUTS]; CASES],
    pub hidden: Layer<INPUTS, HIDDEN>,
    pub output: [f32; HIDDEN],
    /// A path around the hidden layer, for what simply adds up.
    pub direct: [f32; INPUTS],
    /// What the position calls for: factors for the two sides' rows of a move.
    pub needs: Layer<HIDDEN, { 2 * WIDTH }>,
    /// For each side, by the threat that it could make on a point and the offset from its last stone.
    pub nearness: [[[f32; OFFSETS]; Threat::COUNT]; 2],
}

impl Head {
    pub const ZERO: Head = Head {
        input_biases: [[0.0; _]; _],
        hidden: Layer { weights: [[0.0; _]; _], biases: [[0.0; _]; _] },
        output: [0.0; _],
        direct: [0.0; _],
        needs: Layer { weights: [[0.0; _]; _], biases: [[0.0; _]; _] },
        nearness: [[[0.0; _]; _]; _],
    };

    /// All the numbers, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let parts = [
            self.input_biases.as_flattened_mut(),
            self.hidden.weights.as_flattened_mut(),
            self.hidden.biases.as_flattened_mut(),
            &mut self.output,
            &mut self.direct,
            self.needs.weights.as_flattened_mut(),
            self.needs.biases.as_flattened_mut(),
            self.nearness.as_flattened_mut().as_flattened_mut(),
        ];
        parts.into_iter().flatten()
    }
}

/// The weights as training needs them, or a number for each weight, such as its gradient.
#[derive(Clone)]
pub struct Weights {
    pub rows: Vec<[f32; WIDTH]>,
    pub head: Head,
}

impl Weights {
    pub fn zero(rows: usize) -> Weights {
        Weights { rows: vec![[0.0; WIDTH]; rows], head: Head::ZERO }
    }

    pub fn plus(mut self, mut other: Weights) -> Weights {
        let rows = self.rows.as_flattened_mut().iter_mut().zip(other.rows.as_flattened());
        rows.for_each(|(sum, number)| *sum += number);
        self.head.numbers().zip(other.head.numbers()).for_each(|(sum, number)| *sum += *number);
        self
    }

    /// The file: the rows in 16-bit whole numbers, and then the head in floats, all little-endian.
    pub fn into_bytes(mut self) -> Vec<u8> {
        let rows = self.rows.as_flattened().iter().map(|number| (number * SCALE).round() as i16);
        let head = self.head.numbers().flat_map(|number| number.to_le_bytes());
        rows.flat_map(i16::to_le_bytes).chain(head).collect()
    }
}
