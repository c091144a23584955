//! The opening book: positions that `train` has searched deeply, and their values.
//!
//! A line of `book.txt` is the moves to a position, and its value for the side then to move.
//! One line serves all mirror images of the position, and every order of moves that reaches it.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::eval::DISC;
use super::rules::{Board, Cell, Position};
use crate::games::{Game, Move, Variant};

/// For variety, any move within this margin of the best may be played. The margin is larger in the
/// first few moves, where a search knows the least.
const fn slack(board: Board) -> i32 {
    if board.empties() > 55 { 2 * DISC } else { DISC }
}

/// In hundredths of a disc, by canonical board.
static VALUES: LazyLock<HashMap<Board, i32>> = LazyLock::new(|| {
    let entry = |line: &str| {
        let (transcript, value) = line.split_once(' ')?;
        let board = position_after(transcript)?.board();
        Some((board.canonical(), value.parse().ok()?))
    };
    let lines = include_str!("book.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| entry(line).expect("`train` wrote the file")).collect()
});

/// Plays the moves of a line of the book: two characters each, with the passes left out.
pub(super) fn position_after(moves: &str) -> Option<Position> {
    (0..moves.len()).step_by(2).try_fold(Position::new(), |position, at| {
        let mv = Variant::Othello.parse_move(moves.get(at..at + 2)?)?;
        position.play(mv).or_else(|_| position.play(Move::Pass)?.play(mv)).ok()
    })
}

/// The moves that the book would play here, with their values for the mover.
pub fn good_moves(board: Board) -> Vec<(Cell, i32)> {
    let rated = |(cell, child): (Cell, Board)| Some((cell, -VALUES.get(&child.canonical())?));
    let mut moves: Vec<_> = board.children().filter_map(rated).collect();
    // A move can lead into the book by chance, from a position in which it is not the best.
    let value = match VALUES.get(&board.canonical()) {
        Some(&value) => value,
        None if board.canonical() == Board::START.canonical() => return moves,
        None => return Vec::new(),
    };
    moves.retain(|&(_, worth)| worth >= value - slack(board));
    moves
}
