//! Backpropagation: how each weight should change for one position.
//!
//! Both losses are cross-entropy: of the value against the label, and of the softmax of the
//! policy against the move that the search chose.

use super::self_play::{chance, exp};
use crate::games::cpu;
use crate::games::gomoku::eval::weights::{Feature, HIDDEN, INPUTS, Layer, WIDTH, Weights};
use crate::games::gomoku::eval::{
    Board, EMPTY_SUM, Features, HALF_OPEN, JUNCTION_SHARE, Junction, LINES, add_scaled, dot,
    rectify,
};
use crate::games::gomoku::rules::{POINTS, Point};

/// How much the policy's loss counts beside the value's, in the layers that they share.
pub const POLICY_SHARE: f32 = 0.3;

type Row = [f32; WIDTH];

/// What the policy and the value share: either the numbers, or the loss's slopes at them.
struct Shared {
    lines: [Row; LINES],
    junctions: Vec<Row>,
    hidden: [f32; HIDDEN],
}

/// Adds a position's gradient to `gradient`. Returns the chances that the net gave to a win and
/// to the `best` move.
pub fn add(
    weights: &Weights,
    board: &Board,
    (label, best): (f32, Option<Point>),
    gradient: &mut Weights,
) -> (f32, Option<f32>) {
    cpu::fastest(
        #[inline(always)]
        || {
            let (features, head) = (Features::of(board), &weights.head);
            let mut junctions = Vec::with_capacity(128);
            features.junctions(|junction| junctions.push(junction));
            let mut shared = Shared::of(weights, &junctions);
            let mut sums = [0.0; INPUTS];
            let (parts, rows) = (sums.as_chunks_mut().0, rows_of_points(&features));
            for &(whose, row) in &rows {
                add_scaled(&mut parts[whose], &weights.rows[row], 1.0);
            }
            for line in &shared.lines {
                add_scaled(&mut parts[2], line, 1.0);
            }
            for junction in &shared.junctions {
                add_scaled(&mut parts[3], junction, JUNCTION_SHARE);
            }
            let net = head.run(&sums, features.case);
            shared.hidden = net.hidden;

            let mut at = Shared::filled(0.0, junctions.len());
            let chance_of_best = match best {
                Some(best) => {
                    let position = (&features, &junctions[..]);
                    of_policy(weights, position, best, (&shared, &mut at), gradient)
                }
                None => None,
            };

            let (error, slopes) = (chance(net.value) - label, &mut gradient.head);
            add_scaled(&mut slopes.output, &net.hidden, error);
            add_scaled(&mut slopes.direct, &sums, error);
            add_scaled(&mut at.hidden, &head.output, error);
            through_rectifier(&mut at.hidden, &net.hidden);
            let layers = (&head.hidden, &mut slopes.hidden);
            let mut at_sums = through_layer(layers, features.case, &net.inputs, &at.hidden);
            through_rectifier(&mut at_sums, &net.inputs);
            add_scaled(&mut slopes.input_biases[features.case], &at_sums, 1.0);
            add_scaled(&mut at_sums, &head.direct, error);

            let at_parts = at_sums.as_chunks().0;
            for &(whose, row) in &rows {
                add_scaled(&mut gradient.rows[row], &at_parts[whose], 1.0);
            }
            for line in &mut at.lines {
                add_scaled(line, &at_parts[2], 1.0);
            }
            for junction in &mut at.junctions {
                add_scaled(junction, &at_parts[3], JUNCTION_SHARE);
            }
            shared.pass_back(weights, &junctions, &mut at, gradient);
            (chance(net.value), chance_of_best)
        },
    )
}

impl Shared {
    #[inline(always)]
    fn filled(number: f32, junctions: usize) -> Shared {
        let (lines, junctions) = ([[number; WIDTH]; LINES], vec![[number; WIDTH]; junctions]);
        Shared { lines, junctions, hidden: [0.0; HIDDEN] }
    }

    /// The rectified sums of the lines, and then of the junctions.
    #[inline(always)]
    fn of(weights: &Weights, junctions: &[Junction]) -> Shared {
        let mut shared = Shared::filled(EMPTY_SUM, junctions.len());
        for junction in junctions {
            for direction in 0..4 {
                let row = &weights.rows[junction.on_line(direction).row()];
                add_scaled(&mut shared.lines[junction.line(direction)], row, 1.0);
            }
        }
        rectify(shared.lines.as_flattened_mut());
        for (sums, &junction) in shared.junctions.iter_mut().zip(junctions) {
            add_scaled(sums, &weights.rows[junction.start().row()], 1.0);
            for direction in 0..4 {
                let line = &shared.lines[junction.line(direction)];
                add_products(sums, line, &gate(weights, junction, direction));
            }
            rectify(sums);
        }
        shared
    }

    /// Takes the slopes back through [`Shared::of`], in the opposite order.
    #[inline(always)]
    fn pass_back(
        &self,
        weights: &Weights,
        junctions: &[Junction],
        at: &mut Shared,
        gradient: &mut Weights,
    ) {
        through_rectifier(at.junctions.as_flattened_mut(), self.junctions.as_flattened());
        for (slopes, &junction) in at.junctions.iter().zip(junctions) {
            add_scaled(&mut gradient.rows[junction.start().row()], slopes, 1.0);
            for direction in 0..4 {
                let (line, row) = (junction.line(direction), junction.gate(direction).row());
                add_products(&mut at.lines[line], slopes, &gate(weights, junction, direction));
                add_products(&mut gradient.rows[row], slopes, &self.lines[line]);
            }
        }
        through_rectifier(at.lines.as_flattened_mut(), self.lines.as_flattened());
        for junction in junctions {
            for direction in 0..4 {
                let row = &mut gradient.rows[junction.on_line(direction).row()];
                add_scaled(row, &at.lines[junction.line(direction)], 1.0);
            }
        }
    }
}

#[inline(always)]
fn gate(weights: &Weights, junction: Junction, direction: usize) -> Row {
    let mut gate = [HALF_OPEN; WIDTH];
    add_scaled(&mut gate, &weights.rows[junction.gate(direction).row()], 1.0);
    gate
}

#[inline(always)]
fn add_products(totals: &mut Row, left: &Row, right: &Row) {
    let mut sums = *totals;
    for lane in 0..WIDTH {
        sums[lane] += left[lane] * right[lane];
    }
    *totals = sums;
}

/// The rows that make up the accumulators of the mover (0) and of its opponent (1).
fn rows_of_points(Features { board, sides, .. }: &Features) -> Vec<(usize, usize)> {
    let mut rows = Vec::with_capacity(256);
    for (whose, &side) in sides.iter().enumerate() {
        let is_restricted = board.is_restricted(side);
        let patterns = board.empty().points().map(|point| board.pattern(point, side).row());
        for pattern in patterns.filter(|&pattern| pattern != 0) {
            rows.push((whose, Feature::Point { is_restricted, pattern }.row()));
        }
    }
    rows
}

#[inline(always)]
fn of_policy(
    weights: &Weights,
    (features, junctions): (&Features, &[Junction]),
    best: Point,
    (shared, at): (&Shared, &mut Shared),
    gradient: &mut Weights,
) -> Option<f32> {
    let moves: Vec<Point> = features.board.sensible_moves().points().collect();
    let place_of_best = moves.iter().position(|&point| point == best)?;
    let needs = weights.head.needs.run(&shared.hidden, features.case);
    // For each point: what its junctions add to the policy, and the loss's slope at the policy.
    let (mut of_junctions, mut errors) = ([0.0; POINTS], [0.0; POINTS]);
    for (junction, sums) in junctions.iter().zip(&shared.junctions) {
        let row = &weights.rows[junction.as_move(features.case).row()];
        of_junctions[junction.point.index()] += dot(row, sums);
    }
    let mut policies: Vec<f32> = moves.iter().map(|point| of_junctions[point.index()]).collect();
    for (policy, &point) in policies.iter_mut().zip(&moves) {
        for (whose, needs) in needs.as_chunks().0.iter().enumerate() {
            let (threat, offset) = features.nearness(whose, point);
            *policy += dot(&weights.rows[features.of_move(whose, point).row()], needs)
                + weights.head.nearness[whose][threat][offset];
        }
        for direction in 0..4 {
            let (line, feature) = features.of_move_on_line(point, direction);
            *policy += dot(&weights.rows[feature.row()], &shared.lines[line]);
        }
    }
    let highest = policies.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = policies.iter().map(|policy| exp(policy - highest)).collect();
    let total: f32 = odds.iter().sum();

    let mut at_needs = [0.0; 2 * WIDTH];
    for (&point, odds) in moves.iter().zip(&odds) {
        let error = POLICY_SHARE * (odds / total - f32::from(point == best));
        errors[point.index()] = error;
        for (whose, needs) in needs.as_chunks().0.iter().enumerate() {
            let row = features.of_move(whose, point).row();
            add_scaled(&mut gradient.rows[row], needs, error);
            add_scaled(&mut at_needs.as_chunks_mut().0[whose], &weights.rows[row], error);
            let (threat, offset) = features.nearness(whose, point);
            gradient.head.nearness[whose][threat][offset] += error;
        }
        for direction in 0..4 {
            let (line, feature) = features.of_move_on_line(point, direction);
            add_scaled(&mut gradient.rows[feature.row()], &shared.lines[line], error);
            add_scaled(&mut at.lines[line], &weights.rows[feature.row()], error);
        }
    }
    for ((junction, sums), slopes) in junctions.iter().zip(&shared.junctions).zip(&mut at.junctions)
    {
        let (row, error) = (junction.as_move(features.case).row(), errors[junction.point.index()]);
        add_scaled(&mut gradient.rows[row], sums, error);
        add_scaled(slopes, &weights.rows[row], error);
    }
    let layers = (&weights.head.needs, &mut gradient.head.needs);
    at.hidden = through_layer(layers, features.case, &shared.hidden, &at_needs);
    Some(odds[place_of_best] / total)
}

/// Adds to a layer's gradient, and returns the slopes at its inputs.
#[inline(always)]
fn through_layer<const FROM: usize, const TO: usize>(
    (layer, gradient): (&Layer<FROM, TO>, &mut Layer<FROM, TO>),
    case: usize,
    inputs: &[f32; FROM],
    at_outputs: &[f32; TO],
) -> [f32; FROM] {
    add_scaled(&mut gradient.biases[case], at_outputs, 1.0);
    let mut at_inputs = [0.0; FROM];
    for input in 0..FROM {
        add_scaled(&mut gradient.weights[input], at_outputs, inputs[input]);
        at_inputs[input] = dot(&layer.weights[input], at_outputs);
    }
    at_inputs
}

/// Where the rectifier gave zero, a small change before it has no effect.
#[inline(always)]
fn through_rectifier(slopes: &mut [f32], outputs: &[f32]) {
    for (slope, &output) in slopes.iter_mut().zip(outputs) {
        *slope = if output > 0.0 { *slope } else { 0.0 };
    }
}
