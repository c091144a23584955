//! The order in which moves are tried.
//!
//! Alpha-beta is fast only if the best move comes early, and the search gives late moves less depth
//! or none. A move's ordering score adds the net's *policy*, learned from the moves that searches
//! chose, to the history and countermove heuristics: what has caused cutoffs so far.

use crate::games::cpu;
use crate::games::gomoku::eval::Board;
use crate::games::gomoku::rules::{POINTS, Point, PointSet};

// All in the units of a move-ordering score, where 256 multiplies a move's odds by e.
const HISTORY_LIMIT: i32 = 512;
const HISTORY_STEP: i32 = 18;
const REPLY_BONUS: i32 = 256;

/// The allowed points of a set, in the order of the policy, best first.
pub fn ordered_moves(board: &Board, points: PointSet) -> Vec<Point> {
    let mut moves = Vec::new();
    cpu::fastest(
        #[inline(always)]
        || board.policy(points, |point, policy| moves.push((point, policy))),
    );
    moves.sort_by_key(|&(_, policy)| -policy);
    moves.into_iter().map(|(point, _)| point).filter(|&point| board.is_allowed(point)).collect()
}

/// The history and countermove heuristics: which moves have caused cutoffs in this search.
pub struct MoveHistory {
    counts: [[i16; POINTS]; 2],
    /// For each side and each move of its opponent, the last reply that refuted it.
    replies: [[Option<Point>; POINTS]; 2],
}

impl MoveHistory {
    pub fn new() -> MoveHistory {
        MoveHistory { counts: [[0; POINTS]; 2], replies: [[None; POINTS]; 2] }
    }

    /// Notes that `best` caused a cut-off after the moves in `failed` had not.
    pub fn note_cutoff(&mut self, board: &Board, best: Point, failed: &[Point], plies: i32) {
        let side = board.turn() as usize;
        let bonus = (HISTORY_STEP * plies).min(HISTORY_LIMIT / 2);
        // The nearer a count is to its limit the less it grows, so old results count less.
        let mut adjust = |point: Point, change: i32| {
            let count = &mut self.counts[side][point.index()];
            *count += (change - i32::from(*count) * bonus / HISTORY_LIMIT) as i16;
        };
        adjust(best, bonus);
        failed.iter().for_each(|&point| adjust(point, -bonus));
        if let Some(last) = board.recent(0) {
            self.replies[side][last.index()] = Some(best);
        }
    }
}

/// Hands out a node's moves, doing no more work than is asked for: most nodes need one move.
#[derive(Default)]
pub struct MovePicker {
    /// Each move's ordering score, above the bits of its point.
    waiting: Vec<i32>,
    /// The hash table's move, which is tried before the others are even listed.
    first: Option<Point>,
    is_first_due: bool,
    unlisted: Option<PointSet>,
    highest_score: i32,
}

impl MovePicker {
    pub fn start(&mut self, moves: PointSet, first: Option<Point>) {
        self.first = first.filter(|&point| moves.contains(point));
        self.is_first_due = self.first.is_some();
        self.unlisted = Some(moves);
    }

    /// The next move, and how far its ordering score is below the highest.
    pub fn next(&mut self, board: &Board, history: &MoveHistory) -> Option<(Point, i32)> {
        if std::mem::take(&mut self.is_first_due) {
            return self.first.map(|point| (point, 0));
        }
        cpu::fastest(
            #[inline(always)]
            || self.next_listed(board, history),
        )
    }

    #[inline(always)]
    fn next_listed(&mut self, board: &Board, history: &MoveHistory) -> Option<(Point, i32)> {
        if let Some(moves) = self.unlisted.take() {
            self.list(moves, board, history);
        }
        loop {
            let best = self.waiting.iter().fold(i32::MIN, |best, &packed| best.max(packed));
            let place = self.waiting.iter().position(|&packed| packed == best)?;
            self.waiting.swap_remove(place);
            let (point, order_score) = (Point::from_index(best as usize), best >> POINTS.ilog2());
            self.highest_score = self.highest_score.max(order_score);
            if Some(point) != self.first {
                return Some((point, self.highest_score - order_score));
            }
        }
    }

    #[inline(always)]
    fn list(&mut self, moves: PointSet, board: &Board, history: &MoveHistory) {
        let side = board.turn() as usize;
        let reply = board.recent(0).and_then(|last| history.replies[side][last.index()]);
        self.highest_score = i32::MIN;
        self.waiting.clear();
        board.policy(
            moves,
            #[inline(always)]
            |point, policy| {
                let order_score = policy
                    + i32::from(history.counts[side][point.index()])
                    + if Some(point) == reply { REPLY_BONUS } else { 0 };
                self.waiting.push(order_score << POINTS.ilog2() | point.index() as i32);
            },
        );
    }
}
