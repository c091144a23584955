//! What the net sees of a position. The search and the training both ask here.
//!
//! The accumulators tell which patterns are on the board, but not where. An attack goes on only if
//! one threat prepares the next, and for that they must share a line. So each line of the board has
//! a sum of its own, over its *junctions*: the points where a side could make something of note.
//! An attack turns from one line into another, so each junction then sums up its four lines.

use super::board::{Board, Makes};
use super::lines::line_through;
use super::patterns::{Crossing, Pattern};
use super::weights::{Feature, OFFSETS, SCALE};
use crate::games::Side;
use crate::games::gomoku::rules::Point;

/// Where the sum of a line or a junction starts. The rectifier then leaves nothing where little happens.
pub const EMPTY_SUM: f32 = -24.0 / SCALE;
/// What is added to every gate, so that the gates are half open before any training.
pub const HALF_OPEN: f32 = 0.5;
/// The junctions are many, so each counts this much in the head's input.
pub const JUNCTION_SHARE: f32 = 0.25;

/// A point where one side could make something of note. Its methods name its rows of weights.
#[derive(Clone, Copy)]
pub struct Junction {
    pub point: Point,
    whose: usize,
    is_restricted: bool,
    crossing: Crossing,
    pattern: Pattern,
}

impl Junction {
    /// The number of the line in this direction.
    #[inline(always)]
    pub fn line(self, direction: usize) -> usize {
        line_through(self.point, direction)
    }

    #[inline(always)]
    pub fn on_line(self, direction: usize) -> Feature {
        let Junction { whose, is_restricted, crossing, .. } = self;
        let (along, across) = (crossing.along(direction), crossing.across(direction));
        Feature::Line { whose, is_restricted, along, across }
    }

    #[inline(always)]
    pub fn start(self) -> Feature {
        let Junction { whose, is_restricted, pattern, .. } = self;
        Feature::Junction { whose, is_restricted, pattern: pattern.row() }
    }

    #[inline(always)]
    pub fn gate(self, direction: usize) -> Feature {
        Feature::Gate { whose: self.whose, along: self.crossing.along(direction) }
    }

    #[inline(always)]
    pub fn as_move(self, case: usize) -> Feature {
        Feature::MoveOnJunction { case, whose: self.whose, threat: self.pattern.threat() }
    }
}

/// A position as the side to move sees it. `whose` is 0 for that side and 1 for its opponent.
pub struct Features<'a> {
    pub board: &'a Board<'a>,
    /// Which of the net's [`CASES`](super::weights::CASES) this is.
    pub case: usize,
    pub sides: [Side; 2],
    is_restricted: [bool; 2],
    /// The last stone of each side, where known.
    recent: [Option<Point>; 2],
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub fn of(board: &'a Board) -> Features<'a> {
        let sides = [board.turn(), board.turn().opponent()];
        let is_restricted = sides.map(|side| board.is_restricted(side));
        let is_threatened = board.count(sides[1], Makes::OpenFour) > 0;
        let [own, other] = is_restricted.map(usize::from);
        let case = usize::from(is_threatened) + 2 * own + 4 * other;
        Features { board, case, sides, is_restricted, recent: [board.recent(1), board.recent(0)] }
    }

    #[inline(always)]
    pub fn junctions(&self, mut visit: impl FnMut(Junction)) {
        for whose in 0..2 {
            let (side, is_restricted) = (self.sides[whose], self.is_restricted[whose]);
            for point in self.board.notable(side).points() {
                let crossing = self.board.crossing(point, side);
                let pattern = self.board.pattern(point, side);
                visit(Junction { point, whose, is_restricted, crossing, pattern });
            }
        }
    }

    #[inline(always)]
    pub fn of_move(&self, whose: usize, point: Point) -> Feature {
        let pattern = self.board.pattern(point, self.sides[whose]).row();
        Feature::Move { is_restricted: self.is_restricted[whose], pattern }
    }

    /// The line through a move in one direction, and the row to multiply its sum by.
    #[inline(always)]
    pub fn of_move_on_line(&self, point: Point, direction: usize) -> (usize, Feature) {
        let own = self.board.crossing(point, self.sides[0]).along(direction);
        let other = self.board.crossing(point, self.sides[1]).along(direction);
        let feature = Feature::MoveOnLine { case: self.case, along: [own, other] };
        (line_through(point, direction), feature)
    }

    /// The threat that a side could make on a point, and the offset from its last stone.
    #[inline(always)]
    pub fn nearness(&self, whose: usize, point: Point) -> (usize, usize) {
        let threat = self.board.pattern(point, self.sides[whose]).threat();
        (threat as usize, self.recent[whose].map_or(OFFSETS - 1, |stone| stone.offset_to(point)))
    }
}
