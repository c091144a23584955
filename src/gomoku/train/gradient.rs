//! Backpropagation: how each weight should change for one position.
//!
//! Both losses are cross-entropy: of the value against the label, and of the softmax of the
//! moves' ordering scores against the move that the search chose.

use super::self_play::chance;
use crate::gomoku::eval::{Board, HIDDEN, INPUTS, WIDTH, Weights, add_scaled, dot};
use crate::gomoku::rules::Point;
use crate::gomoku::search::Policy;

/// Adds the gradient of the value's loss to `gradient`, and returns the loss.
pub fn of_value(weights: &Weights, board: &Board, label: f32, gradient: &mut Weights) -> f32 {
    let rows = [board.turn(), board.turn().opponent()].map(|side| {
        let rows = board.empty().points().map(|point| board.pattern(point, side).row());
        rows.filter(|&row| row != 0).collect::<Vec<usize>>()
    });
    let mut sums = [0.0; INPUTS];
    for (sums, rows) in sums.chunks_exact_mut(WIDTH).zip(&rows) {
        rows.iter().for_each(|&row| add_scaled(sums, &weights.rows[row][..WIDTH], 1.0));
    }
    let (head, slopes) = (&weights.head, &mut gradient.head);
    let activations = head.run(&sums);
    let predicted = chance(activations.value).clamp(1e-6, 1.0 - 1e-6);
    let error = predicted - label;

    add_scaled(&mut slopes.output, &activations.hidden, error);
    add_scaled(&mut slopes.direct, &sums, error);
    let at_hidden: [f32; HIDDEN] =
        std::array::from_fn(
            |i| if activations.hidden[i] > 0.0 { error * head.output[i] } else { 0.0 },
        );
    add_scaled(&mut slopes.hidden_bias, &at_hidden, 1.0);
    let mut at_sums = head.direct.map(|weight| error * weight);
    for input in (0..INPUTS).filter(|&input| activations.inputs[input] > 0.0) {
        add_scaled(&mut slopes.hidden[input], &at_hidden, activations.inputs[input]);
        let slope = dot(&head.hidden[input], &at_hidden);
        slopes.input_bias[input] += slope;
        at_sums[input] += slope;
    }
    for (at_sums, rows) in at_sums.chunks_exact(WIDTH).zip(&rows) {
        rows.iter().for_each(|&row| add_scaled(&mut gradient.rows[row][..WIDTH], at_sums, 1.0));
    }
    -(label * predicted.ln() + (1.0 - label) * (1.0 - predicted).ln())
}

/// Adds the gradient of the ordering's loss to `gradient`, and returns the loss.
pub fn of_ordering(weights: &Weights, board: &Board, best: Point, gradient: &mut Weights) -> f32 {
    let policy = Policy::new(board);
    let places = |point: Point| {
        [0, 1].map(|whose| {
            let pattern = board.pattern(point, policy.sides[whose]);
            let lane = WIDTH + policy.lane + whose;
            (whose, pattern.row(), lane, pattern.threat() as usize, policy.offset(whose, point))
        })
    };
    let with_odds = |point: Point| {
        let parts = places(point).map(|(whose, row, lane, threat, offset)| {
            weights.rows[row][lane] + weights.nearness[whose][threat][offset]
        });
        (point, (parts[0] + parts[1]).exp())
    };
    let moves: Vec<(Point, f32)> = board.sensible_moves().points().map(with_odds).collect();
    let total: f32 = moves.iter().map(|&(_, odds)| odds).sum();
    let Some(&(_, best_odds)) = moves.iter().find(|&&(point, _)| point == best) else { return 0.0 };
    for (point, odds) in moves {
        let error = odds / total - f32::from(point == best);
        for (whose, row, lane, threat, offset) in places(point) {
            gradient.rows[row][lane] += error;
            gradient.nearness[whose][threat][offset] += error;
        }
    }
    -(best_odds / total).ln()
}
