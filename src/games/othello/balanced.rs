//! Starting points for matches: two engines that always start alike play few different games.

use std::collections::HashSet;

use rand::prelude::*;

use super::eval::{DISC, NeuralNet};
use super::rules::{Board, cells};
use super::search::{Iteration, Root, Searcher};
use crate::games::Move;

const PLIES: usize = 8;
const DEPTH: i32 = 6;
const MOST_LEAD: i32 = 2 * DISC;
/// Far fewer than there are, so that the search for a new one always ends.
const MOST_WITHOUT_REPEAT: usize = 4000;

/// Endless random starts after which a search finds neither side ahead by over two discs.
pub(crate) fn balanced_starts(seed: u64) -> impl Iterator<Item = Vec<Move>> {
    let mut random = StdRng::seed_from_u64(seed);
    let mut searcher = Searcher::new(NeuralNet::embedded(), 1 << 16);
    let mut seen = HashSet::new();
    let attempt = move || {
        let (mut board, mut moves) = (Board::START, Vec::new());
        for _ in 0..PLIES {
            let cell = cells(board.moves()).choose(&mut random)?;
            moves.push(cell.into());
            board = board.play(cell);
        }
        if seen.len() == MOST_WITHOUT_REPEAT {
            seen.clear();
        }
        (is_balanced(board, &mut searcher) && seen.insert(board.canonical())).then_some(moves)
    };
    std::iter::repeat_with(attempt).flatten()
}

fn is_balanced(board: Board, searcher: &mut Searcher) -> bool {
    if board.moves() == 0 {
        return false;
    }
    let mut root = Root::new(board, cells(board.moves()));
    root.run(searcher, Iteration::up_to(DEPTH)).is_ok()
        && root.value().hundredths().abs() <= MOST_LEAD
}
