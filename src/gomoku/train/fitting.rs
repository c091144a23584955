//! Fits the weights to a set of games, by gradient descent with Adam.
//!
//! Most patterns are rare. So a pattern's row is learned as the sum of a part of its own and six
//! shared parts, one for each pair of its shapes. A rare pattern then starts like similar ones.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::gradient;
use super::self_play::{Episode, empty_board};
use crate::gomoku::eval::{Board, NeuralNet, Shape, WIDTH, Weights, add_scaled, patterns, score};
use crate::gomoku::search::Situation;

const GAMES_A_BATCH: usize = 24;
const LEARNING_RATE: f32 = 0.012;
/// Weight decay: a pattern's own part shrinks towards zero unless the games support it.
const DECAY: f32 = 0.5;
const SHAPES: usize = Shape::ALL.len();

pub struct Learner {
    /// Its rows are the patterns' own parts, and then the shared ones.
    parts: Weights,
    /// For each pattern, the rows of `parts` that add up to its row.
    part_lists: Vec<[usize; 7]>,
    /// Adam's running means of the gradient and of its square.
    momentum: Weights,
    variance: Weights,
    steps: i32,
}

impl Learner {
    pub fn new(random: &mut impl Rng) -> Learner {
        let patterns = patterns::rows();
        let pair = |low: Shape, high: Shape| patterns.len() + low as usize * SHAPES + high as usize;
        let part_list = |(own, &[a, b, c, d]): (usize, &[Shape; 4])| {
            [own, pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d)]
        };
        let zero = Weights::zero(patterns.len() + SHAPES * SHAPES);
        let mut parts = zero.clone();
        // Units that start alike would stay alike.
        let mut randomize = |numbers: &mut [f32], reach: f32| {
            numbers.fill_with(|| random.random_range(-reach..reach));
        };
        parts.rows[patterns.len()..].iter_mut().for_each(|row| randomize(&mut row[..WIDTH], 0.01));
        randomize(parts.head.hidden.as_flattened_mut(), 0.3);
        randomize(&mut parts.head.output, 0.3);
        randomize(&mut parts.head.direct, 0.05);
        parts.head.input_bias.fill(0.3);
        let part_lists = patterns.iter().enumerate().map(part_list).collect();
        Learner { parts, part_lists, momentum: zero.clone(), variance: zero, steps: 0 }
    }

    pub fn weights(&self) -> Weights {
        let mut weights = Weights::zero(self.part_lists.len());
        (weights.nearness, weights.head) = (self.parts.nearness, self.parts.head.clone());
        for (row, part_list) in weights.rows.iter_mut().zip(&self.part_lists) {
            part_list.iter().for_each(|&part| add_scaled(row, &self.parts.rows[part], 1.0));
        }
        weights.rows[0][..WIDTH].fill(0.0);
        weights
    }

    /// Goes through the games so many times, with ever smaller steps.
    pub fn fit(&mut self, episodes: &[Episode], epochs: usize, random: &mut impl Rng) {
        let mut order: Vec<&Episode> = Vec::new();
        for _ in 0..epochs {
            let start = order.len();
            order.extend(episodes);
            order[start..].shuffle(random);
        }
        // Only the board's patterns are read, so any net will do.
        let net = NeuralNet::new(&Weights::zero(0));
        let mut board = Board::new(&empty_board(), &net);
        let batches = order.len().div_ceil(GAMES_A_BATCH);
        for (number, batch) in order.chunks(GAMES_A_BATCH).enumerate() {
            let weights = self.weights();
            let mut gradient = Weights::zero(self.parts.rows.len());
            batch
                .iter()
                .for_each(|episode| add_gradient(&weights, &mut board, episode, &mut gradient));
            self.descend(gradient, LEARNING_RATE * (1.0 - number as f32 / batches as f32));
        }
    }

    fn descend(&mut self, mut gradient: Weights, rate: f32) {
        for (own, part_list) in self.part_lists.iter().enumerate() {
            let slopes = gradient.rows[own];
            part_list[1..]
                .iter()
                .for_each(|&part| add_scaled(&mut gradient.rows[part], &slopes, 1.0));
            self.parts.rows[own].iter_mut().for_each(|weight| *weight *= 1.0 - rate * DECAY);
        }
        self.steps = self.steps.saturating_add(1);
        let rate = rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt();
        let state = self.momentum.parts().into_iter().zip(self.variance.parts());
        let parts = self.parts.parts().into_iter().zip(gradient.parts()).zip(state);
        for ((weights, slopes), (momenta, variances)) in parts {
            let state = momenta.iter_mut().zip(variances);
            for ((weight, &slope), (momentum, variance)) in
                weights.iter_mut().zip(&*slopes).zip(state)
            {
                // The tiny term keeps an idle mean clear of the slow, subnormal floats.
                *momentum += 0.1 * (slope + 1e-12 - *momentum);
                *variance += 0.001 * (slope * slope + 1e-12 - *variance);
                *weight -= rate * *momentum / (variance.sqrt() + 0.05);
            }
        }
    }
}

/// Replays a game on an empty board, and adds up the gradient of its positions.
fn add_gradient(weights: &Weights, board: &mut Board, episode: &Episode, gradient: &mut Weights) {
    episode.opening.iter().for_each(|&point| board.place(point));
    for (step, label) in episode.steps.iter().zip(episode.labels()) {
        // The search asks the net about no other positions.
        if matches!(board.situation(), Situation::Free | Situation::Threatened) {
            gradient::of_value(weights, board, label, gradient);
            if !score::is_loss(step.score) {
                gradient::of_ordering(weights, board, step.best, gradient);
            }
        }
        board.place(step.played);
    }
    (0..board.ply()).for_each(|_| board.undo());
}
