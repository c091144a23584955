//! Makes the network's weights from nothing.
//!
//! Rounds of [`self_play`] alternate with rounds of [`fitting`]. A search sees further than the
//! network that guides it, so fitting the network to the search's scores and moves improves it,
//! and with it the next round's search.

pub(super) mod fitting;
pub(super) mod gradient;
pub(super) mod self_play;

use std::num::NonZeroUsize;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::engine::network::Network;
use fitting::Learner;
use self_play::Episode;

/// The first games teach much and age fast, so rounds start small and grow by a third.
const FIRST_ROUND: usize = 200;

/// Plays so many games and returns the file of weights. The result depends on the seed, and not
/// on the number of threads. `played` is called after each game.
pub(crate) fn train(
    games: usize,
    threads: NonZeroUsize,
    seed: u64,
    played: &(dyn Fn() + Sync),
) -> Vec<u8> {
    let mut random = StdRng::seed_from_u64(seed);
    let mut learner = Learner::new(&mut random);
    let mut episodes: Vec<Episode> = Vec::new();
    while episodes.len() < games {
        let network = Network::new(&learner.weights());
        let numbers = episodes.len()..games.min(FIRST_ROUND + episodes.len() * 4 / 3);
        episodes.extend(self_play::play_all(&network, numbers, threads, seed, played));
        // The oldest games were played by a much weaker network.
        let recent = &episodes[episodes.len() / 4..];
        let epochs = if episodes.len() < games { 2 } else { 8 };
        learner.fit(recent, epochs, &mut random);
    }
    learner.weights().into_bytes()
}
