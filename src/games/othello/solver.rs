//! Exact results of endgames, for the `solve` command.

use std::collections::TryReserveError;
use std::num::NonZeroUsize;

use super::eval::{DISC, NeuralNet};
use super::rules::{Board, Position, cells};
use super::search::{Iteration, Root, Searcher, perfect_play};
use crate::games::Move;

pub(crate) struct Solver(Searcher<'static>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    /// A pass if the mover has no move, also when the game is over.
    pub best: Move,
    /// The mover's final lead; empty squares go to the winner.
    pub score: i32,
    pub nodes: u64,
}

impl Solver {
    /// Fails if there is no room for the table.
    pub fn new(table_bytes: usize, threads: NonZeroUsize) -> Result<Solver, TryReserveError> {
        let mut searcher = Searcher::with_table(NeuralNet::embedded(), table_bytes)?;
        searcher.set_threads(threads);
        Ok(Solver(searcher))
    }

    /// Leaves the vector instructions unused, even if the processor has them.
    pub fn set_portable(&mut self, is_portable: bool) {
        self.0.is_portable = is_portable;
    }

    pub fn solve(&mut self, position: &Position) -> Solution {
        self.0.table.next_generation();
        self.0.nodes = 0;
        let (best, score) = self.solve_board(position.board());
        Solution { best, score, nodes: self.0.nodes }
    }

    /// Best play from the position just solved to the end of the game; empty if it is over.
    pub fn line(&mut self, position: &Position, solution: &Solution) -> Vec<Move> {
        if position.board().is_over() {
            return Vec::new();
        }
        perfect_play(&mut self.0, position.board(), solution.best, solution.score)
            .expect("the solver has no limit")
    }

    fn solve_board(&mut self, board: Board) -> (Move, i32) {
        if board.is_over() {
            return (Move::Pass, board.final_score());
        }
        if board.moves() == 0 {
            return (Move::Pass, -self.solve_board(board.pass()).1);
        }
        let mut root = Root::new(board, cells(board.moves()));
        root.run(&mut self.0, Iteration::to_solve(board.empties()))
            .expect("the solver has no limit");
        (root.best().into(), root.value().hundredths() / DISC)
    }
}
