//! Counts the paths of play to a depth. The counts are published, so they test the rules.

use super::bits::{cells, count};
use super::board::Board;
use super::kernel::{Kernel, compiled, with_fastest};
use super::position::Position;

/// A pass counts as a ply, and a game that ends early as one path.
pub(crate) fn perft(position: &Position, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    with_fastest!(kernel => paths(kernel, position.board(), depth))
}

#[inline(always)]
fn paths(kernel: impl Kernel, board: Board, depth: u8) -> u64 {
    if depth == 1 {
        // The last moves need only be counted, not made.
        return count(kernel.moves(board)).max(1) as u64;
    }
    compiled!(kernel, {
        let moves = kernel.moves(board);
        if moves == 0 {
            return if board.is_over() { 1 } else { paths(kernel, board.pass(), depth - 1) };
        }
        let mut total = 0;
        for cell in cells(moves) {
            total += paths(kernel, kernel.play(board, cell), depth - 1);
        }
        total
    })
}
