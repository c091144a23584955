//! The net's opinion of a position: its value, and the *policy*, which says how likely each move is
//! to be the best. `train/gradient` works out the same in floats.

use super::board::Board;
use super::features::{EMPTY_SUM, Features, HALF_OPEN, JUNCTION_SHARE, Junction};
use super::lines::LINES;
use super::neural_net::{Accumulator, Activations, NeuralNet, accumulate};
use super::score::{self, Score};
use super::weights::{INPUTS, SCALE, WIDTH};
use crate::games::cpu;
use crate::games::gomoku::rules::{POINTS, Point, PointSet};

/// Aligned so that no sum straddles two cache lines.
#[repr(align(32))]
struct LineSums([Accumulator; LINES]);
const EMPTY: Accumulator = [(EMPTY_SUM * SCALE) as i16; WIDTH];
/// Hardly any line reaches this, and a larger sum would overflow in a gate.
const LARGEST_LINE_SUM: i16 = i16::MAX >> 4;

impl Board<'_> {
    /// The value for the side to move.
    pub fn evaluate(&self) -> Score {
        let value = cpu::fastest(
            #[inline(always)]
            || run(&Features::of(self), &mut LineSums([EMPTY; LINES]), |_, _| {}).value,
        );
        ((value * score::UNIT) as Score).clamp(-score::LARGEST_ESTIMATE, score::LARGEST_ESTIMATE)
    }

    /// Visits each move with its policy: the logarithm of its odds times 256, but for a constant.
    #[inline(always)]
    pub fn policy(&self, moves: PointSet, mut visit: impl FnMut(Point, i32)) {
        let (features, net) = (Features::of(self), self.net);
        let (mut lines, mut of_junctions) = (LineSums([EMPTY; LINES]), [0i32; POINTS]);
        let Activations { hidden, .. } = run(
            &features,
            &mut lines,
            #[inline(always)]
            |junction, sums| {
                let (mut products, row) = ([0; 4], net.row(junction.as_move(features.case)));
                cpu::add_products(&mut products, &row, sums);
                let total = &mut of_junctions[junction.point.index()];
                *total = products.into_iter().fold(*total, i32::wrapping_add);
            },
        );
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
            let products =
                products.into_iter().fold(of_junctions[point.index()], i32::wrapping_add);
            visit(point, products / SCALE as i32 + (nearness * SCALE) as i32);
        }
    }
}

/// Runs the net. It leaves the rectified sums of the lines in `lines`, and shows `visit` those of
/// each junction.
#[inline(always)]
fn run(
    features: &Features,
    LineSums(lines): &mut LineSums,
    mut visit: impl FnMut(Junction, &Accumulator),
) -> Activations {
    let (board, net) = (features.board, features.board.net);
    features.junctions(
        #[inline(always)]
        |junction| {
            for direction in 0..4 {
                let row = net.row(junction.on_line(direction));
                accumulate(&mut lines[junction.line(direction)], row, 1);
            }
        },
    );
    let (mut of_lines, mut of_junctions) = ([0; WIDTH], [0; WIDTH]);
    for line in lines.iter_mut() {
        *line = clamped(*line, LARGEST_LINE_SUM);
        accumulate(&mut of_lines, *line, 1);
    }
    features.junctions(
        #[inline(always)]
        |junction| {
            let sums = junction_sums(net, lines, junction);
            for lane in 0..WIDTH {
                of_junctions[lane] += i32::from(sums[lane]);
            }
            visit(junction, &sums);
        },
    );
    let sums = [board.sums(features.sides[0]), board.sums(features.sides[1]), of_lines];
    let mut inputs = [0.0; INPUTS];
    for (input, &sum) in inputs.iter_mut().zip(sums.as_flattened()) {
        *input = f32::from(sum) / SCALE;
    }
    for (input, sum) in inputs[3 * WIDTH..].iter_mut().zip(of_junctions) {
        *input = sum as f32 * (JUNCTION_SHARE / SCALE);
    }
    net.head.run(&inputs, features.case)
}

/// A junction's own row, and what the gates let through of its four lines.
#[inline(always)]
fn junction_sums(net: &NeuralNet, lines: &[Accumulator; LINES], junction: Junction) -> Accumulator {
    // One instruction gives the high half of sixteen products. The shifts leave it a bit for rounding.
    let mut doubled = [2; WIDTH];
    for direction in 0..4 {
        let (line, mut gated) =
            (lines[junction.line(direction)], net.row(junction.gate(direction)));
        for lane in 0..WIDTH {
            let gate = gated[lane].wrapping_add((HALF_OPEN * SCALE) as i16);
            gated[lane] = ((i32::from(line[lane] << 4) * i32::from(gate << 5)) >> 16) as i16;
        }
        accumulate(&mut doubled, gated, 1);
    }
    let mut sums = net.row(junction.start());
    for lane in 0..WIDTH {
        sums[lane] = sums[lane].wrapping_add(EMPTY[lane] + (doubled[lane] >> 1));
    }
    clamped(sums, i16::MAX)
}

/// The rectifier, with a ceiling.
#[inline(always)]
fn clamped(mut sums: Accumulator, ceiling: i16) -> Accumulator {
    for sum in &mut sums {
        *sum = (*sum).max(0).min(ceiling);
    }
    sums
}
