//! One thread's share of a search: what it carries from node to node.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::Limits;
use super::ordering::{MoveHistory, MovePicker};
use super::transposition::TranspositionTable;
use crate::games::gomoku::eval::{Board, Score};
use crate::games::gomoku::rules::Point;

const MOST_VALUES: u64 = 1 << 14;

pub struct Worker<'a> {
    pub board: Board<'a>,
    pub limits: &'a Limits,
    pub table: &'a TranspositionTable,
    /// Raised when the leading thread is done.
    finished: &'a AtomicBool,
    pub history: MoveHistory,
    /// Spare pickers, so that no node allocates.
    pub pickers: Vec<MovePicker>,
    /// Recent values of the net, by the position's hash: most leaves are reached again.
    values: Vec<(u32, Score)>,
    pub nodes: u64,
    /// Once this is set, scores mean nothing and the search only unwinds.
    pub is_aborted: bool,
    /// The root's best move so far, and its score.
    pub best: Option<(Point, Score)>,
    /// The root's move that an abort interrupted, if all before it had been seen to lose.
    pub unrefuted_move: Option<Point>,
}

impl<'a> Worker<'a> {
    pub fn new(
        board: Board<'a>,
        limits: &'a Limits,
        table: &'a TranspositionTable,
        finished: &'a AtomicBool,
    ) -> Self {
        Worker {
            board,
            limits,
            table,
            finished,
            history: MoveHistory::new(),
            pickers: Vec::new(),
            values: vec![(0, 0); (limits.nodes.min(MOST_VALUES) as usize).next_power_of_two()],
            nodes: 0,
            is_aborted: false,
            best: None,
            unrefuted_move: None,
        }
    }

    /// The net's value of the board.
    pub fn evaluate(&mut self) -> Score {
        let hash = self.board.hash();
        let (place, check) = (hash as usize & (self.values.len() - 1), (hash >> 32) as u32 | 1);
        if self.values[place].0 != check {
            self.values[place] = (check, self.board.evaluate());
        }
        self.values[place].1
    }

    /// Counts a node, and says whether the search has to stop.
    pub fn count_node(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(64) {
            self.is_aborted |= self.nodes >= self.limits.nodes
                || self.limits.stop.is_raised()
                || self.finished.load(Ordering::Relaxed)
                || self.limits.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        }
        self.is_aborted
    }
}
