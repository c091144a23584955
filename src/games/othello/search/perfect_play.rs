//! A line of best play to the end of the game, once its result is known.
//!
//! The table cannot give it: it holds bounds, forgets, and leaves out the last moves. But a move
//! is a best one if it keeps the known result, and one null-window search shows that. Most of that
//! search is still in the table, and each move makes the next one smaller.

use super::probcut::Confidence;
use super::searcher::{Query, Searcher, Stopped};
use super::worker::Node;
use crate::games::Move;
use crate::games::othello::rules::{Board, Cell, cells};

/// The line that starts with the legal move `first`, after which the mover's final lead is `lead`.
pub fn perfect_play(
    searcher: &mut Searcher,
    mut board: Board,
    first: Move,
    mut lead: i32,
) -> Result<Vec<Move>, Stopped> {
    let mut line = Vec::new();
    let mut next = first.square().and_then(Cell::of);
    loop {
        line.push(next.map_or(Move::Pass, Move::from));
        (board, lead) = (next.map_or(board.pass(), |cell| board.play(cell)), -lead);
        if board.is_over() {
            return Ok(line);
        }
        next = move_that_keeps(searcher, board, lead)?;
    }
}

/// A best move of a board that is worth `lead`; `None` if the mover has to pass.
fn move_that_keeps(
    searcher: &mut Searcher,
    board: Board,
    lead: i32,
) -> Result<Option<Cell>, Stopped> {
    let likely = searcher.table_move(board);
    let mut moves: Vec<Cell> = cells(board.moves()).collect();
    moves.sort_by_key(|&cell| Some(cell) != likely);
    // If no other move keeps the lead, the last one does. And every move keeps the worst result.
    let last = moves.pop();
    if lead == -64 {
        return Ok(last);
    }
    let threshold = 1 - lead;
    for cell in moves {
        let query = Query::Prove { threshold, confidence: Confidence::Exact };
        if searcher.ask(&Node::new(board.play(cell)), query)? < threshold {
            return Ok(Some(cell));
        }
    }
    Ok(last)
}
