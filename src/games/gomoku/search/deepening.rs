//! Iterative deepening: one search after another, each a ply deeper, until a limit is reached.
//!
//! The shallow iterations are not wasted, as they fill the table with the moves to try first. More
//! threads run the same iterations, and help only through the shared table (Lazy SMP).

use std::sync::atomic::{AtomicBool, Ordering};

use super::Limits;
use super::ordering::ordered_moves;
use super::pvs::PLY;
use super::threats::Situation;
use super::transposition::TranspositionTable;
use super::worker::Worker;
use crate::games::gomoku::eval::{Board, INFINITE, Makes, NeuralNet, Score, score};
use crate::games::gomoku::rules::{Point, PointSet, Position};
use crate::games::{Game, Square};

const GREATEST_DEPTH: u8 = 60;
/// Half the width of the aspiration window, which lies around the last iteration's score.
const ASPIRATION: i32 = 40;
/// How many more iterations look for a shorter win, or a longer defence, after a proof.
const ITERATIONS_AFTER_PROOF: u8 = 4;

/// What a search has found.
#[derive(Clone, Debug)]
pub struct SearchResult {
    pub score: Score,
    pub depth: u8,
    /// The play expected from both sides; never empty.
    pub line: Vec<Point>,
    /// Those of the leading thread.
    pub nodes: u64,
}

/// Searches an unfinished game. `None` if the side to move has to pass.
pub fn search(
    position: &Position,
    net: &NeuralNet,
    table: &TranspositionTable,
    limits: &Limits,
    report: &mut dyn FnMut(&SearchResult),
) -> Option<SearchResult> {
    let finished = AtomicBool::new(false);
    let start = || Worker::new(Board::new(position, net), limits, table, &finished);
    let mut leader = start();
    let moves = root_moves(&leader.board, position);
    let fallback = *ordered_moves(&leader.board, moves).first()?;
    Some(std::thread::scope(|scope| {
        for helper in 1..limits.threads {
            // Different first depths make the threads do different work. If the system refuses a
            // thread, the search runs without it.
            let help = move || start().deepen(moves, fallback, 2 + helper as u8 % 3, &mut |_| {});
            let _ = std::thread::Builder::new().spawn_scoped(scope, help);
        }
        let result = leader.deepen(moves, fallback, 1, report);
        finished.store(true, Ordering::Relaxed);
        result
    }))
}

/// The sensible moves if any is allowed, and otherwise whatever is left.
pub fn root_moves(board: &Board, position: &Position) -> PointSet {
    let mut middle = PointSet::EMPTY;
    if position.grid.stones().next().is_none() {
        middle.toggle(Point::of(Square::new(position.size() / 2, position.size() / 2)));
    }
    // Even a lost player is expected to block something.
    let blocks = board.threats(board.turn().opponent(), Makes::OpenFour);
    let choices = [middle, board.sensible_moves(), blocks, board.near_stones()];
    let is_usable = |moves: &PointSet| moves.points().any(|point| board.is_allowed(point));
    choices.into_iter().find(is_usable).unwrap_or(*board.empty())
}

impl Worker<'_> {
    fn deepen(
        &mut self,
        moves: PointSet,
        fallback: Point,
        first_depth: u8,
        report: &mut dyn FnMut(&SearchResult),
    ) -> SearchResult {
        let estimate = self.board.evaluate();
        let mut result = SearchResult { score: estimate, depth: 1, line: vec![fallback], nodes: 0 };
        if self.board.count(self.board.turn(), Makes::Five) > 0 {
            result.score = score::win_at(1);
            report(&result);
            return result;
        }
        // Nobody likes to wait for a move that is forced.
        let is_forced = self.limits.deadline.is_some() && moves.points().count() == 1;
        let mut last_depth = if is_forced { 4 } else { GREATEST_DEPTH };
        for depth in first_depth..=GREATEST_DEPTH {
            self.aspiration_search(moves, i32::from(depth) * PLY, result.score);
            self.revise(&mut result);
            if self.is_aborted {
                break;
            }
            result.depth = depth;
            report(&result);
            if score::is_proved(result.score) {
                // No win is shorter than five plies without being seen at once.
                let more =
                    if score::distance(result.score) <= 5 { 0 } else { ITERATIONS_AFTER_PROOF };
                last_depth = last_depth.min(depth.max(2) + more);
            }
            if depth >= last_depth {
                break;
            }
        }
        result
    }

    /// Records what the last iteration found. Even one that was stopped may know a better move.
    fn revise(&mut self, result: &mut SearchResult) {
        result.nodes = self.nodes;
        let Some((best, score)) = self.best else { return };
        if self.is_aborted && score::is_loss(score) {
            // That is no proof, as some moves have not been searched.
            if let Some(point) = self.unrefuted_move.filter(|_| !score::is_loss(result.score)) {
                result.line = vec![point];
            }
        } else if !score::is_win(result.score) || score >= result.score {
            (result.score, result.line) = (score, self.expected_line(best));
        }
    }

    /// A narrow window around the expected score cuts more. It is widened when it proves wrong.
    fn aspiration_search(&mut self, moves: PointSet, depth: i32, expected: Score) {
        let mut margin = ASPIRATION;
        let (mut alpha, mut beta) = (-INFINITE, INFINITE);
        if depth > 3 * PLY && !score::is_proved(expected) {
            (alpha, beta) = (expected - margin, expected + margin);
        }
        loop {
            let score = self.root(moves, alpha, beta, depth);
            margin = if score::is_proved(score) { 2 * INFINITE } else { 2 * margin };
            if self.is_aborted || alpha < score && score < beta {
                return;
            } else if score <= alpha {
                alpha = (score - margin).max(-INFINITE);
            } else {
                beta = (score + margin).min(INFINITE);
            }
        }
    }

    /// The play that the table expects, from `first` on.
    fn expected_line(&mut self, first: Point) -> Vec<Point> {
        let mut line = vec![first];
        self.board.place(first);
        loop {
            let next = match self.board.situation() {
                Situation::Decided(_) | Situation::MustBlock(_) => self.board.obvious_move(),
                _ => self.table.get(self.board.hash(), 0).and_then(|entry| entry.best),
            };
            let is_legal =
                |&at: &Point| self.board.empty().contains(at) && self.board.is_allowed(at);
            let Some(point) = next.filter(is_legal) else { break };
            line.push(point);
            if self.board.count(self.board.turn(), Makes::Five) > 0 {
                break;
            }
            self.board.place(point);
        }
        (0..self.board.ply()).for_each(|_| self.board.undo());
        line
    }
}
