//! Fits the weights to a set of games, by gradient descent with Adam.

use std::num::NonZeroUsize;

use rand::{Rng, RngExt};

use super::self_play::Episode;
use super::{gradient, parts};
use crate::games::gomoku::eval::weights::{MOVE_ROWS, ROWS, SCALE, Weights};
use crate::games::gomoku::eval::{Board, NeuralNet, add_scaled, score};
use crate::games::gomoku::search::Situation;
use crate::parallel::on_threads;

const GAMES_A_BATCH: usize = 40;
/// A batch is split in the same way for any number of threads, since the order of a sum matters.
const GAMES_A_SHARE: usize = 20;
/// An accumulator adds up some hundred rows of points, so these must change more slowly than others.
const POINT_SCALE: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct Pace {
    /// The learning rate.
    pub rate: f32,
    /// Weight decay: how fast a row's own part and a shared part shrink unless the games support them.
    pub decay: [f32; 2],
}

#[derive(Clone)]
pub struct Learner {
    /// Its rows are the [`parts`].
    parts: Weights,
    part_lists: Vec<Vec<usize>>,
    /// Adam's running means of the gradient and of its square.
    momentum: Weights,
    variance: Weights,
}

impl Learner {
    pub fn new(random: &mut impl Rng) -> Learner {
        let part_lists = parts::lists();
        let zero = Weights::zero(1 + part_lists.iter().flatten().max().expect("there are parts"));
        let (mut parts, mut variance) = (zero.clone(), zero.clone());
        // Units that start alike would stay alike.
        let mut randomize = |numbers: &mut [f32], reach: f32| {
            numbers.fill_with(|| reach * (2.0 * random.random::<f32>() - 1.0));
        };
        randomize(parts.rows[ROWS..].as_flattened_mut(), 0.015);
        randomize(parts.head.hidden.weights.as_flattened_mut(), 0.2);
        randomize(parts.head.needs.weights.as_flattened_mut(), 0.03);
        randomize(parts.head.needs.biases.as_flattened_mut(), 0.3);
        randomize(&mut parts.head.output, 0.2);
        randomize(&mut parts.head.direct, 0.05);
        parts.head.input_biases.as_flattened_mut().fill(0.3);
        // This keeps the first steps small.
        variance.head.numbers().for_each(|variance| *variance = 1.0);
        Learner { parts, part_lists, momentum: zero, variance }
    }

    /// All that has been learned, for a checkpoint.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let all = [&mut self.parts, &mut self.momentum, &mut self.variance].into_iter();
        all.flat_map(|Weights { rows, head }| rows.iter_mut().flatten().chain(head.numbers()))
    }

    /// The rows are rounded as the file will round them, so that training allows for that.
    pub fn weights(&self) -> Weights {
        /// A float of this size has no bits left for a fraction of a row's smallest step.
        const LARGE: f32 = (3 << 22) as f32 / SCALE;
        let mut weights = Weights { head: self.parts.head.clone(), ..Weights::zero(ROWS) };
        for (number, (row, part_list)) in weights.rows.iter_mut().zip(&self.part_lists).enumerate()
        {
            let scale = if number < MOVE_ROWS { POINT_SCALE } else { 1.0 };
            part_list.iter().for_each(|&part| add_scaled(row, &self.parts.rows[part], scale));
            row.iter_mut().for_each(|number| *number = *number + LARGE - LARGE);
        }
        weights
    }

    /// Goes through the games in their order, with ever smaller steps.
    pub fn fit(&mut self, episodes: &[&Episode], pace: Pace, threads: NonZeroUsize) {
        // Only the board's patterns are read, so any net will do.
        let file = Weights::zero(ROWS).into_bytes();
        let net = NeuralNet::read(&file);
        let batches = episodes.len().div_ceil(GAMES_A_BATCH);
        for (number, batch) in episodes.chunks(GAMES_A_BATCH).enumerate() {
            let (weights, rows) = (self.weights(), self.parts.rows.len());
            let shares: Vec<&[&Episode]> = batch.chunks(GAMES_A_SHARE).collect();
            let gradients = on_threads(threads, &shares, &|share| {
                let mut gradient = Weights::zero(rows);
                share.iter().for_each(|game| add_gradient(&weights, &net, game, &mut gradient));
                gradient
            });
            let gradient = gradients.into_iter().reduce(Weights::plus).expect("a batch has games");
            let rate = pace.rate * (1.0 - number as f32 / batches as f32);
            self.descend(gradient, Pace { rate, ..pace });
        }
    }

    fn descend(&mut self, mut gradient: Weights, Pace { rate, decay }: Pace) {
        for (row, part_list) in self.part_lists.iter().enumerate() {
            let slopes = gradient.rows[row];
            for &part in part_list.iter().filter(|&&part| part >= ROWS) {
                add_scaled(&mut gradient.rows[part], &slopes, 1.0);
            }
        }
        let Learner { parts, momentum, variance, .. } = self;
        for (number, part) in parts.rows.iter_mut().enumerate() {
            let kept = 1.0 - rate * decay[usize::from(number >= ROWS)];
            let (momenta, variances) = (&mut momentum.rows[number], &mut variance.rows[number]);
            let means = momenta.iter_mut().zip(variances);
            for ((weight, slope), means) in part.iter_mut().zip(gradient.rows[number]).zip(means) {
                *weight = kept * *weight - rate * adam(slope, means);
            }
        }
        let means = momentum.head.numbers().zip(variance.head.numbers());
        for ((weight, slope), means) in parts.head.numbers().zip(gradient.head.numbers()).zip(means)
        {
            *weight -= rate * adam(*slope, means);
        }
    }
}

/// Updates a weight's running means, and returns its step: large where the slopes agree.
#[inline(always)]
fn adam(slope: f32, (momentum, variance): (&mut f32, &mut f32)) -> f32 {
    // The tiny term keeps an idle mean clear of the slow, subnormal floats.
    *momentum += 0.1 * (slope + 1e-12 - *momentum);
    *variance += 0.01 * (slope * slope + 1e-12 - *variance);
    *momentum / (variance.sqrt() + 0.05)
}

/// Replays a game, and adds up the gradient of its positions.
fn add_gradient(weights: &Weights, net: &NeuralNet, episode: &Episode, gradient: &mut Weights) {
    let mut board = Board::new(&episode.empty_board(), net);
    episode.opening.iter().for_each(|&point| board.place(point));
    for (step, label) in episode.steps.iter().zip(episode.labels()) {
        // The search asks the net about no other positions.
        if matches!(board.situation(), Situation::Free | Situation::Threatened) {
            let best = Some(step.best).filter(|_| !score::is_loss(step.score));
            gradient::add(weights, &board, (label, best), gradient);
        }
        board.place(step.played);
    }
}
