//! Makes the net's weights from nothing.
//!
//! Rounds of [`self_play`] alternate with rounds of [`fitting`]. A search sees further than the
//! net that guides it, so fitting the net to the search's scores and moves improves it,
//! and with it the next round's search.

pub(super) mod fitting;
pub(super) mod gradient;
pub(super) mod self_play;

use std::num::NonZeroUsize;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::eval::NeuralNet;
use fitting::Learner;
use self_play::Episode;

/// The first games are soon outdated, so rounds start small and grow by a third.
const FIRST_ROUND: usize = 200;

/// A run of so many games. Its result depends on the seed, and not on the number of threads.
pub(crate) struct Training {
    games: usize,
    seed: u64,
    random: StdRng,
    learner: Learner,
    episodes: Vec<Episode>,
}

impl Training {
    pub fn new(games: usize, seed: u64) -> Training {
        let mut random = StdRng::seed_from_u64(seed);
        let learner = Learner::new(&mut random);
        Training { games, seed, random, learner, episodes: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.episodes.len() >= self.games
    }

    /// Plays some games, calling `played` after each, and learns from them.
    pub fn play_round(&mut self, threads: NonZeroUsize, played: &(dyn Fn() + Sync)) {
        let net = NeuralNet::new(&self.learner.weights());
        let so_far = self.episodes.len();
        let numbers = so_far..self.games.min(FIRST_ROUND + so_far * 4 / 3);
        self.episodes.extend(self_play::play_all(&net, numbers, threads, self.seed, played));
        // The oldest games were played by a much weaker net.
        let recent = &self.episodes[self.episodes.len() / 8..];
        let epochs = if self.is_done() { 10 } else { 2 };
        self.learner.fit(recent, epochs, &mut self.random);
    }

    pub fn weights_file(&self) -> Vec<u8> {
        self.learner.weights().into_bytes()
    }
}
