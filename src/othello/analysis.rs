//! A value for every move, for hints and reviews. Each move gets a search of its own.

use super::eval::{DISC, NeuralNet};
use super::rules::{Board, Cell, Position, cells};
use super::search::{Iteration, Limits, Root, Searcher, Stopped};
use crate::game::{Game, Move, RatedMove, StopFlag, Value};

const DEPTH: i32 = 10;
const EXACT_EMPTIES: i32 = 20;
const TABLE_BYTES: usize = 4 << 20;

/// See [`crate::game::Engine::rate_moves`].
pub fn rate_moves(
    position: &Position,
    only: Option<&[Move]>,
    stop: &StopFlag,
    kept: &mut Option<Searcher<'static>>,
) -> Option<Vec<RatedMove>> {
    let searcher = kept.get_or_insert_with(|| Searcher::new(NeuralNet::embedded(), TABLE_BYTES));
    searcher.limits = Limits { stop: stop.clone(), deadline: None };
    let mut rated = Vec::new();
    for mv in position.moves().into_iter().filter(|mv| only.is_none_or(|only| only.contains(mv))) {
        let value = rate(searcher, position.board(), mv).ok()?;
        rated.push(RatedMove { mv, value });
    }
    rated.sort_by_key(|rated| -rated.value.hundredths());
    Some(rated)
}

/// The worth of a legal move, the same whichever others are rated with it.
fn rate(searcher: &mut Searcher, board: Board, mv: Move) -> Result<Value, Stopped> {
    let is_exact = board.empties() <= EXACT_EMPTIES;
    // An exact result cannot depend on what the table holds, and is found sooner with it.
    if is_exact {
        searcher.table.next_generation()
    } else {
        searcher.clear()
    }
    let (searched, moves) = match mv.square().and_then(Cell::of) {
        Some(cell) => (board, cell.bit()),
        None => (board.pass(), board.pass().moves()),
    };
    let mut root = Root::new(searched, cells(moves));
    let worth = if is_exact {
        root.run(searcher, Iteration::to_solve(board.empties()))?;
        root.value().hundredths()
    } else {
        // An estimate favours the side that moves last. The mean of two depths does not.
        root.run(searcher, Iteration::up_to(DEPTH - 1))?;
        let shallower = root.value().hundredths();
        root.deepen(searcher, Iteration::Plies(DEPTH))?;
        shallower.midpoint(root.value().hundredths())
    };
    let hundredths = if mv == Move::Pass { -worth } else { worth };
    let ends_the_game = searched.play(root.best()).is_over();
    Ok(if is_exact || ends_the_game {
        Value::Exact(hundredths / DISC)
    } else {
        Value::Estimate(hundredths)
    })
}
