//! Makes the net's weights from nothing.
//!
//! Rounds of [`self_play`] alternate with rounds of [`fitting`]. A search sees further than the
//! net that guides it, so fitting the net to the search's scores and moves improves it,
//! and with it the next round's search.

mod fitting;
mod gradient;
mod parts;
mod self_play;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::eval::{NeuralNet, split_mix};
use crate::games::training::{CheckpointError, Plan};
use fitting::{Learner, Pace};
use self_play::Episode;

const GAMES_A_ROUND: usize = 400;
/// Playing is slow and learning is fast, so a round learns from this many games, new and older.
const REPLAYS_A_ROUND: usize = 2_000;
/// The steps grow to their full size during these games. Large first steps would push many units
/// below zero, where the rectifier keeps them from ever learning again.
const WARM_UP_GAMES: usize = 4_000;
/// Large steps learn fast, but after the early games their noise does more harm than good.
const EARLY_GAMES: usize = 28_000;
const EARLY_PACE: Pace = Pace { rate: 0.01, decay: [1.0, 0.1] };
const LATE_PACE: Pace = Pace { rate: 0.003, decay: [1.5, 0.1] };
const LAST_PACE: Pace = Pace { rate: 0.005, decay: [0.4, 0.07] };
/// How often the last fit goes through the recent games.
const LAST_EPOCHS: usize = 4;

const MAGIC: &[u8] = b"Turbo Othello Gomoku training 2\n";

/// A run. Its result depends on the plan, and not on the number of threads or on interruptions.
pub(crate) struct Training {
    pub plan: Plan,
    learner: Learner,
    episodes: Vec<Episode>,
}

impl Training {
    pub fn new(plan: Plan) -> Training {
        let learner = Learner::new(&mut StdRng::seed_from_u64(plan.seed));
        Training { plan, learner, episodes: Vec::new() }
    }

    /// All that [`Training::resume`] needs: the plan, the learner, the games, and a checksum.
    pub fn checkpoint(&mut self) -> Vec<u8> {
        let mut bytes =
            [MAGIC, &self.plan.seed.to_le_bytes(), &self.plan.games.to_le_bytes()].concat();
        bytes.extend(self.learner.numbers().flat_map(|number| number.to_le_bytes()));
        bytes.extend(self.episodes.iter().flat_map(Episode::numbers).flat_map(i16::to_le_bytes));
        bytes.extend(checksum(&bytes));
        bytes
    }

    pub fn resume(checkpoint: &[u8]) -> Result<Training, CheckpointError> {
        let rest = checkpoint.strip_prefix(MAGIC).ok_or(CheckpointError::OtherVersion)?;
        let whole = rest
            .split_last_chunk()
            .filter(|&(rest, &sum)| sum == checksum(&checkpoint[..MAGIC.len() + rest.len()]));
        whole.and_then(|(rest, _)| Training::read(rest)).ok_or(CheckpointError::Damaged)
    }

    fn read(bytes: &[u8]) -> Option<Training> {
        let (&seed, bytes) = bytes.split_first_chunk()?;
        let (&games, mut bytes) = bytes.split_first_chunk()?;
        let [seed, games] = [seed, games].map(u64::from_le_bytes);
        let mut training = Training::new(Plan { seed, games });
        for number in training.learner.numbers() {
            let (&first, rest) = bytes.split_first_chunk()?;
            (*number, bytes) = (f32::from_le_bytes(first), rest);
        }
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        while numbers.len() > 0 {
            training.episodes.push(Episode::read(&mut numbers)?);
        }
        Some(training)
    }

    pub fn games_played(&self) -> u64 {
        self.episodes.len() as u64
    }

    pub fn is_done(&self) -> bool {
        self.games_played() >= self.plan.games
    }

    /// Plays some games, calling `played` after each, and learns from them. A round does not depend
    /// on how many are to follow, so a run can be made longer or shorter on its way.
    pub fn play_round(&mut self, threads: NonZeroUsize, played: &(dyn Fn() + Sync)) {
        let (file, first) = (self.weights_so_far(), self.games_played());
        let numbers =
            first..(first + 1).next_multiple_of(GAMES_A_ROUND as u64).min(self.plan.games);
        let net = NeuralNet::read(&file);
        self.episodes.extend(self_play::play_all(&net, numbers, threads, self.plan.seed, played));
        if self.episodes.len().is_multiple_of(GAMES_A_ROUND) {
            let (mut random, recent) = (self.random(), &self.episodes[self.episodes.len() / 2..]);
            let replays = (0..REPLAYS_A_ROUND).filter_map(|_| recent.choose(&mut random));
            let mut pace = if self.episodes.len() < EARLY_GAMES { EARLY_PACE } else { LATE_PACE };
            pace.rate *= (self.episodes.len() as f32 / WARM_UP_GAMES as f32).min(1.0);
            self.learner.fit(&replays.collect::<Vec<_>>(), pace, threads);
        }
    }

    pub fn weights_so_far(&self) -> Vec<u8> {
        self.learner.weights().into_bytes()
    }

    /// Ends the run with one long fit, and returns the file of weights.
    pub fn finish(mut self, threads: NonZeroUsize) -> Vec<u8> {
        // The oldest games were played by a much weaker net.
        let (mut random, recent) = (self.random(), &self.episodes[self.episodes.len() / 6..]);
        let mut order: Vec<&Episode> = (0..LAST_EPOCHS).flat_map(|_| recent).collect();
        order.chunks_mut(recent.len().max(1)).for_each(|epoch| epoch.shuffle(&mut random));
        self.learner.fit(&order, LAST_PACE, threads);
        self.weights_so_far()
    }

    /// Each round has a generator of its own, so that a checkpoint need not hold one.
    fn random(&self) -> StdRng {
        StdRng::seed_from_u64(split_mix(!self.plan.seed) ^ self.games_played())
    }
}

/// The FNV-1a hash.
fn checksum(bytes: &[u8]) -> [u8; 8] {
    let add = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, add).to_le_bytes()
}
