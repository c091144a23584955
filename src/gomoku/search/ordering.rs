//! The order in which moves are tried.
//!
//! Alpha-beta is fast only if the best move comes early, and the search gives late moves less
//! depth or none. The order adds two opinions: the network's, learned from the moves that
//! searches chose, and this search's own record of which moves have refuted others.

use crate::game::{Side, cpu};
use crate::gomoku::eval::{Board, Makes, OFFSETS};
use crate::gomoku::rules::{POINTS, Point, PointSet};

// All in the units of an urge, where 256 multiplies a move's odds by e.
const HISTORY_LIMIT: i32 = 512;
const HISTORY_STEP: i32 = 18;
const REPLY_BONUS: i32 = 256;

/// Which weights decide how inviting a point is. Training reads them from here too.
pub struct Invitation {
    /// The lane of the mover's pattern among a row's urges; the opponent's has the next one.
    pub lane: usize,
    /// The mover and its opponent.
    pub sides: [Side; 2],
    /// The last stone of each of them, where known.
    recent: [Option<Point>; 2],
}

impl Invitation {
    pub fn new(board: &Board) -> Invitation {
        let sides = [board.turn(), board.turn().opponent()];
        let lane = if board.count(sides[1], Makes::OpenFour) > 0 { 2 } else { 0 };
        Invitation { lane, sides, recent: [board.recent(1), board.recent(0)] }
    }

    /// The offset of `point` from the mover's last stone (0) or the opponent's (1).
    #[inline(always)]
    pub fn offset(&self, whose: usize, point: Point) -> usize {
        self.recent[whose].map_or(OFFSETS - 1, |stone| stone.offset_to(point))
    }

    /// The logarithm of the odds that `point` is the best move, but for a constant.
    #[inline(always)]
    pub fn urge(&self, board: &Board, point: Point) -> i32 {
        let part = |whose: usize| {
            let pattern = board.pattern(point, self.sides[whose]);
            let nearness = &board.network.nearness[whose][pattern.threat() as usize];
            i32::from(board.network.urges(pattern)[(self.lane + whose) % 4])
                + i32::from(nearness[self.offset(whose, point)])
        };
        part(0) + part(1)
    }
}

/// The allowed points of a set, the most inviting first.
pub fn by_urge(board: &Board, points: PointSet) -> Vec<Point> {
    let invitation = Invitation::new(board);
    let mut points: Vec<Point> = points.points().filter(|&point| board.is_allowed(point)).collect();
    points.sort_by_cached_key(|&point| -invitation.urge(board, point));
    points
}

/// What has worked so far in this search.
pub struct Experience {
    history: [[i16; POINTS]; 2],
    /// For each side and each move of its opponent, the last reply that refuted it.
    replies: [[Option<Point>; POINTS]; 2],
}

impl Experience {
    pub fn new() -> Experience {
        Experience { history: [[0; POINTS]; 2], replies: [[None; POINTS]; 2] }
    }

    /// Notes that `best` caused a cut-off after the moves in `failed` had not.
    pub fn reward(&mut self, board: &Board, best: Point, failed: &[Point], plies: i32) {
        let side = board.turn() as usize;
        let bonus = (HISTORY_STEP * plies).min(HISTORY_LIMIT / 2);
        // The nearer a count is to its limit the less it grows, so old news fades.
        let mut nudge = |point: Point, change: i32| {
            let count = &mut self.history[side][point.index()];
            *count += (change - i32::from(*count) * bonus / HISTORY_LIMIT) as i16;
        };
        nudge(best, bonus);
        failed.iter().for_each(|&point| nudge(point, -bonus));
        if let Some(last) = board.recent(0) {
            self.replies[side][last.index()] = Some(best);
        }
    }
}

/// Hands out a node's moves, doing no more work than is asked for: most nodes need one move.
#[derive(Default)]
pub struct Picker {
    /// Each move's urge, above the bits of its point.
    waiting: Vec<i32>,
    /// The hash table's move, which is tried before the others are even listed.
    first: Option<Point>,
    is_first_due: bool,
    unlisted: Option<PointSet>,
    greatest_urge: i32,
}

impl Picker {
    pub fn start(&mut self, moves: PointSet, first: Option<Point>) {
        self.first = first.filter(|&point| moves.contains(point));
        self.is_first_due = self.first.is_some();
        self.unlisted = Some(moves);
    }

    /// The next move, and by how much it is less inviting than the most inviting one.
    pub fn next(&mut self, board: &Board, experience: &Experience) -> Option<(Point, i32)> {
        if std::mem::take(&mut self.is_first_due) {
            return self.first.map(|point| (point, 0));
        }
        cpu::fastest(
            #[inline(always)]
            || self.next_listed(board, experience),
        )
    }

    #[inline(always)]
    fn next_listed(&mut self, board: &Board, experience: &Experience) -> Option<(Point, i32)> {
        if let Some(moves) = self.unlisted.take() {
            self.list(moves, board, experience);
        }
        loop {
            let best = self.waiting.iter().fold(i32::MIN, |best, &packed| best.max(packed));
            let place = self.waiting.iter().position(|&packed| packed == best)?;
            self.waiting.swap_remove(place);
            let (point, urge) = (Point::from_index(best as usize), best >> POINTS.ilog2());
            self.greatest_urge = self.greatest_urge.max(urge);
            if Some(point) != self.first {
                return Some((point, self.greatest_urge - urge));
            }
        }
    }

    #[inline(always)]
    fn list(&mut self, moves: PointSet, board: &Board, experience: &Experience) {
        let side = board.turn() as usize;
        let invitation = Invitation::new(board);
        let reply = board.recent(0).and_then(|last| experience.replies[side][last.index()]);
        self.greatest_urge = i32::MIN;
        self.waiting.clear();
        for point in moves.points() {
            let urge = invitation.urge(board, point)
                + i32::from(experience.history[side][point.index()])
                + if Some(point) == reply { REPLY_BONUS } else { 0 };
            self.waiting.push(urge << POINTS.ilog2() | point.index() as i32);
        }
    }
}
