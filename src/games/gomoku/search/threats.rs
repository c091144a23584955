//! What the threats on the board settle without any search.
//!
//! Against a four there is one reply, and against an open three a handful. Trying only those is
//! what lets a search of a game with 200 moves a turn see twenty plies ahead.

use crate::games::gomoku::eval::{Board, Makes, Score, Shape, Threat, win_at};
use crate::games::gomoku::rules::{Point, PointSet};
use crate::games::{Rule, Side};

/// The threats that the side to move faces.
#[derive(Clone, Copy, PartialEq)]
pub enum Situation {
    /// The result is known without search.
    Decided(Score),
    /// The opponent has a four, and this point stops it.
    MustBlock(Point),
    /// The opponent could make an open four.
    Threatened,
    Free,
}

impl Board<'_> {
    pub fn situation(&self) -> Situation {
        let (own, other, ply) = (self.turn(), self.turn().opponent(), self.ply());
        if self.count(own, Makes::Five) > 0 {
            return Situation::Decided(win_at(ply + 1));
        }
        if self.count(other, Makes::Five) > 0 {
            return match self.threats(other, Makes::Five).points().next() {
                Some(block) if self.count(other, Makes::Five) == 1 && self.is_allowed(block) => {
                    Situation::MustBlock(block)
                }
                _ => Situation::Decided(-win_at(ply + 2)),
            };
        }
        if self.count(own, Makes::OpenFour) > 0 {
            Situation::Decided(win_at(ply + 3))
        } else if self.count(other, Makes::OpenFour) > 0 {
            Situation::Threatened
        } else if self.count(own, Makes::DoubleThree) > 0 && self.count(other, Makes::Four) == 0 {
            // One stone cannot stop two threes, and there is no four to gain time with.
            Situation::Decided(win_at(ply + 5))
        } else {
            Situation::Free
        }
    }

    /// The moves that are worth trying. Under Renju some may be forbidden.
    pub fn sensible_moves(&self) -> PointSet {
        let (own, other) = (self.turn(), self.turn().opponent());
        if self.count(own, Makes::Five) > 0 {
            self.threats(own, Makes::Five)
        } else if self.count(other, Makes::Five) > 0 {
            self.threats(other, Makes::Five)
        } else if self.count(other, Makes::OpenFour) > 0 {
            // Either stop every open four, or keep the opponent busy with a four.
            let open_fours = self.threats(other, Makes::OpenFour).points();
            let stops = open_fours.fold(*self.empty(), |all, at| all & self.defences(at, other));
            stops | self.own_fours()
        } else {
            self.near_stones()
        }
    }

    /// The move that a decided or forced situation calls for.
    pub fn obvious_move(&self) -> Option<Point> {
        let (own, other) = (self.turn(), self.turn().opponent());
        let priorities = [
            (own, Makes::Five),
            (other, Makes::Five),
            (own, Makes::OpenFour),
            (own, Makes::DoubleThree),
        ];
        priorities.into_iter().find_map(|(side, makes)| self.threats(side, makes).points().next())
    }

    /// The empty points where one stone keeps `attacker` from making an open four on `point`.
    fn defences(&self, point: Point, attacker: Side) -> PointSet {
        let crossing = self.crossing(point, attacker);
        let mut defences = PointSet::EMPTY;
        defences.insert(point);
        for direction in crossing.directions(Shape::Four) {
            for (block, shape) in self.lines.blocks(point, direction, attacker) {
                if self.threat_of(crossing.with(direction, shape), attacker) < Threat::OpenFour {
                    defences.insert(block);
                }
            }
        }
        defences
    }

    fn own_fours(&self) -> PointSet {
        let own = self.turn();
        let mut fours = self.threats(own, Makes::Four) | self.threats(own, Makes::OpenFour);
        // A point that only looks forbidden is in no set, but may make a four all the same.
        if self.rule() == Rule::Renju && own == Side::Black {
            let is_four = |&at: &Point| self.crossing(at, own).directions(Shape::Four).count() > 0;
            self.near_stones().points().filter(is_four).for_each(|at| fours.insert(at));
        }
        fours
    }
}
