//! Tests that span the parts of this module, and the positions that they share.

mod analysis;
mod player;
mod rules;
mod searches;

use rand::prelude::*;

use super::rules::{Board, Position, cells};
use crate::games::{Game, Move};

/// The boards of a game of random moves, from the start to the end, passes included.
pub fn random_game(random: &mut impl Rng) -> Vec<Board> {
    let next = |board: &Board| match cells(board.moves()).choose(random) {
        Some(cell) => Some(board.play(cell)),
        None => (!board.is_over()).then(|| board.pass()),
    };
    std::iter::successors(Some(Board::START), next).collect()
}

/// The position after random moves that leave so many empty squares, if the game lasts.
fn random_position(seed: u64, empties: i32) -> Position {
    let mut random = SmallRng::seed_from_u64(seed);
    let mut position = Position::new();
    while position.board().empties() > empties
        && let Some(&mv) = position.moves().choose(&mut random)
    {
        position = position.play(mv).unwrap();
    }
    position
}

fn after(transcript: &str) -> Position {
    crate::games::othello::book::position_after(&transcript.replace("pass", "pa")).unwrap()
}

fn names(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    moves.into_iter().map(|mv| crate::games::Variant::Othello.move_name(mv)).collect()
}

/// Black has no move here.
const BLOCKED: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
const WIPED_OUT: &str = "d3c3b3d2e1d6d7e3f4";
