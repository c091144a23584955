//! A value for every move, for hints and reviews.
//!
//! A search for the best move only shows that the others are no better. Here each move gets a
//! short search of its own, and those that come out on top a longer one.

use std::cmp::Reverse;

use super::eval::{Board, NeuralNet, Score, score};
use super::rules::Position;
use super::search::{Limits, TranspositionTable, ordered_moves, root_moves, search};
use crate::game::{Game, Move, Outcome, RatedMove, StopFlag};

const SHORT_SEARCH: u64 = 700;
const LONG_SEARCH: u64 = 25_000;
/// So many of the best moves get the long search.
const LEADERS: usize = 5;
/// In a lost position each best move in turn may prove to lose. This limits the time.
const MOST_LONG_SEARCHES: usize = 24;

struct ScoredMove {
    mv: Move,
    score: Score,
    is_settled: bool,
}

/// See [`crate::game::Engine::rate_moves`].
pub fn rate_moves(
    position: &Position,
    only: Option<&[Move]>,
    stop: &StopFlag,
) -> Option<Vec<RatedMove>> {
    let look = |mv: Move, nodes: u64| {
        let limits = Limits { stop: stop.clone(), ..Limits::nodes(nodes) };
        let score = score_of(position, mv, &limits);
        let is_settled = nodes == LONG_SEARCH || score::is_loss(score);
        (!stop.is_raised()).then_some(ScoredMove { mv, score, is_settled })
    };
    let mut rated = Vec::new();
    for mv in moves_to_rate(position, only) {
        rated.push(look(mv, if only.is_some() { LONG_SEARCH } else { SHORT_SEARCH })?);
    }
    rated.sort_by_key(|rated| Reverse(rated.score));
    for _ in 0..MOST_LONG_SEARCHES {
        let unsettled = rated.iter_mut().take(LEADERS).find(|rated| !rated.is_settled);
        let Some(leader) = unsettled else { break };
        *leader = look(leader.mv, LONG_SEARCH)?;
        rated.sort_by_key(|rated| Reverse(rated.score));
    }
    let value = |ScoredMove { mv, score, .. }| RatedMove { mv, value: score::value(score) };
    Some(rated.into_iter().map(value).collect())
}

/// The order decides between moves of equal value, so the sensible ones come first.
fn moves_to_rate(position: &Position, only: Option<&[Move]>) -> Vec<Move> {
    let mut legal = position.moves();
    if let Some(only) = only {
        legal.retain(|mv| only.contains(mv));
        return legal;
    }
    if legal.len() <= 1 {
        return legal;
    }
    let board = Board::new(position, NeuralNet::embedded());
    let sensible = root_moves(&board, position);
    let mut points = ordered_moves(&board, sensible | board.near_stones());
    points.sort_by_key(|&point| !sensible.contains(point));
    points.into_iter().map(|point| Move::Place(point.square())).collect()
}

/// The score of a legal move for the side that makes it.
fn score_of(position: &Position, mv: Move, limits: &Limits) -> Score {
    let next = position.play(mv).expect("only legal moves are rated");
    match next.outcome() {
        Some(Outcome::Win(_)) => score::win_at(1),
        Some(Outcome::Draw) => 0,
        None => {
            let table = TranspositionTable::new(8 * limits.nodes as usize);
            let result = search(&next, NeuralNet::embedded(), &table, limits, &mut |_| {});
            result.map_or(0, |result| -score::from_earlier(result.score, 1))
        }
    }
}
