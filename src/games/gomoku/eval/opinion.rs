//! The net's opinion of a position: its value, and the *policy*, which says how likely each move is
//! to be the best. `train/gradient` works out the same in floats.

use super::board::Board;
use super::features::{EMPTY_LINE, Features};
use super::lines::LINES;
use super::neural_net::{Accumulator, Activations, accumulate};
use super::score::{self, Score};
use super::weights::{INPUTS, SCALE, WIDTH};
use crate::games::cpu;
use crate::games::gomoku::rules::{Point, PointSet};

/// Aligned so that no sum straddles two cache lines.
#[repr(align(32))]
struct LineSums([Accumulator; LINES]);
const EMPTY_SUM: Accumulator = [(EMPTY_LINE * SCALE) as i16; WIDTH];

impl Board<'_> {
    /// The value for the side to move.
    pub fn evaluate(&self) -> Score {
        let value = cpu::fastest(
            #[inline(always)]
            || run(&Features::of(self), &mut LineSums([EMPTY_SUM; LINES])).value,
        );
        ((value * score::UNIT) as Score).clamp(-score::LARGEST_ESTIMATE, score::LARGEST_ESTIMATE)
    }

    /// Visits each move with its policy: the logarithm of its odds times 256, but for a constant.
    #[inline(always)]
    pub fn policy(&self, moves: PointSet, mut visit: impl FnMut(Point, i32)) {
        let (features, net, mut lines) =
            (Features::of(self), self.net, LineSums([EMPTY_SUM; LINES]));
        let hidden = run(&features, &mut lines).hidden;
        let mut needs = [[0; WIDTH]; 2];
        let exact_needs = net.head.needs.run(&hidden, features.case);
        for (need, exact) in needs.as_flattened_mut().iter_mut().zip(exact_needs) {
            *need = (exact * SCALE) as i16;
        }
        for point in moves.points() {
            let (mut products, mut nearness) = ([0; 4], 0.0);
            for (whose, needs) in needs.iter().enumerate() {
                cpu::add_products(&mut products, &net.row(features.of_move(whose, point)), needs);
                let (threat, offset) = features.nearness(whose, point);
                nearness += net.head.nearness[whose][threat][offset];
            }
            for direction in 0..4 {
                let (line, feature) = features.of_move_on_line(point, direction);
                cpu::add_products(&mut products, &net.row(feature), &lines.0[line]);
            }
            let products = products.into_iter().fold(0, i32::wrapping_add);
            visit(point, products / SCALE as i32 + (nearness * SCALE) as i32);
        }
    }
}

/// Runs the net, and leaves the rectified sums of the lines in `lines`.
#[inline(always)]
fn run(features: &Features, LineSums(lines): &mut LineSums) -> Activations {
    let (board, net) = (features.board, features.board.net);
    features.on_lines(
        #[inline(always)]
        |line, feature| accumulate(&mut lines[line], net.row(feature), 1),
    );
    let mut total = [0; WIDTH];
    for line in lines {
        let mut sums = *line;
        for sum in &mut sums {
            *sum = (*sum).max(0);
        }
        accumulate(&mut total, sums, 1);
        *line = sums;
    }
    let sums = [board.sums(features.sides[0]), board.sums(features.sides[1]), total];
    let mut inputs = [0.0; INPUTS];
    for (input, &sum) in inputs.iter_mut().zip(sums.as_flattened()) {
        *input = f32::from(sum) / SCALE;
    }
    net.head.run(&inputs, features.case)
}
