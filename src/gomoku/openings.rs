//! Openings for matches.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::Position;
use crate::game::{Game, Move, Square};

/// An endless supply of four stones near the middle.
pub(crate) fn balanced_openings(start: &Position, seed: u64) -> impl Iterator<Item = Vec<Move>> {
    let mut random = StdRng::seed_from_u64(seed);
    let points: Vec<Square> =
        Square::all(start.size()).filter(|&point| start.grid.remoteness(point) <= 72).collect();
    std::iter::repeat_with(move || {
        points.sample(&mut random, 4).copied().map(Move::Place).collect()
    })
}
