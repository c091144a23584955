//! Balanced starts for matches and for training.
//!
//! From an empty board the first player wins, so a fair game starts from a few scattered stones
//! that a search finds about even.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::eval::NeuralNet;
use super::rules::Position;
use super::search::{Limits, TranspositionTable, search};
use crate::games::{Game, Move, Square};

/// An endless supply of even starts from an empty board.
pub(crate) fn balanced_starts(start: &Position, seed: u64) -> impl Iterator<Item = Vec<Move>> {
    let mut random = StdRng::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        // The margin grows with each miss, so that every board and rule gets a start.
        let mut margin = 60;
        loop {
            let (moves, position) = scatter(start, &mut random);
            let table = TranspositionTable::new(1 << 16);
            let is_even = |(nodes, slack)| {
                let limits = Limits::nodes(nodes);
                let result = search(&position, NeuralNet::embedded(), &table, &limits, &mut |_| {});
                result.is_some_and(|result| result.score.abs() <= slack * margin)
            };
            if [(200, 3), (8_000, 1)].into_iter().all(is_even) {
                return moves;
            }
            margin += 1;
        }
    })
}

/// Two to six random moves close together, anywhere on the board, and the position after them.
pub(super) fn scatter(start: &Position, random: &mut impl Rng) -> (Vec<Move>, Position) {
    let mut coordinate = || random.random_range(2..start.size() - 2);
    let middle = Square::new(coordinate(), coordinate());
    let radius = random.random_range(2..=4);
    let is_close = |point: &Square| {
        point.column().abs_diff(middle.column()).max(point.row().abs_diff(middle.row())) <= radius
    };
    let points: Vec<Square> = Square::all(start.size()).filter(is_close).collect();
    let count = random.random_range(2..=6);
    let moves: Vec<Move> = points.sample(random, count).copied().map(Move::Place).collect();
    let position = moves.iter().try_fold(start.clone(), |position, &mv| position.play(mv));
    (moves, position.expect("three stones a side make neither a five nor a foul"))
}
