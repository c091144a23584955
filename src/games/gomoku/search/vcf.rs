//! Victory by continuous fours (VCF).
//!
//! Every four has one reply, so a chain of them can be followed to its end for the price of a
//! few nodes. Doing so at the leaves shows the search wins that lie far beyond its depth.
//!
//! A chain needs no values and concerns few points. So its stones go only into the board's
//! lines, where they cost a tenth of a full move, and patterns are looked up as needed.

use std::sync::atomic::AtomicBool;

use super::worker::Worker;
use super::{Limits, Situation, TranspositionTable};
use crate::games::gomoku::eval::{Board, Crossing, Makes, Score, Shape, Threat, win_at};
use crate::games::gomoku::rules::{Point, PointSet};
use crate::games::{Rule, Side};

/// Longer chains are rare, and the ways to order their fours are many.
const LONGEST_CHAIN: usize = 12;

/// A chain so far, with the attacker to move.
#[derive(Clone, Copy)]
struct Chain {
    ply: usize,
    /// The empty points where the attacker could make a four, unless a block has spoilt it.
    fours: PointSet,
    /// The points in line with the last four. Other fours have been tried without it.
    focus: PointSet,
}

/// Whether a search within these limits would see at a leaf that the side to move wins by fours.
pub fn wins_by_fours(board: Board, limits: &Limits) -> bool {
    let (table, finished) = (TranspositionTable::default(), AtomicBool::new(false));
    matches!(board.situation(), Situation::Free | Situation::Threatened)
        && Worker::new(board, limits, &table, &finished).win_by_fours().is_some()
}

impl Worker<'_> {
    /// A win by fours alone, for a side to move that faces no four itself.
    pub(super) fn win_by_fours(&mut self) -> Option<Score> {
        let attacker = self.board.turn();
        if self.board.count(attacker, Makes::Four) == 0 {
            return None;
        }
        let fours = self.board.threats(attacker, Makes::Four);
        self.try_fours(&Chain { ply: self.board.ply(), fours, focus: PointSet::EMPTY }, fours)
    }

    fn try_fours(&mut self, chain: &Chain, points: PointSet) -> Option<Score> {
        let attacker = self.board.turn();
        // A four that builds nothing leads nowhere, unless the reply is forbidden.
        let may_trap = self.board.rule() == Rule::Renju && attacker == Side::White;
        let mut promising = [(Point::from_index(0), Crossing::default()); 16];
        let mut count = 0;
        for point in points.points() {
            let crossing = self.board.lines.crossing(point, attacker);
            let threat = self.board.threat_of(crossing, attacker);
            if threat == Threat::OpenFour {
                return Some(win_at(chain.ply + 3));
            }
            if (threat > Threat::BareFour || may_trap && threat == Threat::BareFour)
                && count < promising.len()
            {
                promising[count] = (point, crossing);
                promising.swap(count, if threat == Threat::FourThree { 0 } else { count });
                count += 1;
            }
        }
        let chain = Chain { focus: PointSet::EMPTY, ..*chain };
        promising[..count].iter().find_map(|&(four, crossing)| self.try_four(chain, four, crossing))
    }

    fn try_four(&mut self, mut chain: Chain, four: Point, crossing: Crossing) -> Option<Score> {
        let last_ply = (self.board.ply() + 2 * LONGEST_CHAIN).min(self.limits.horizon);
        if chain.ply >= last_ply || self.count_node() {
            return None;
        }
        let attacker = self.board.turn();
        self.board.lines.toggle(four, attacker);
        chain.fours.remove(four);
        chain.focus = chain.focus | *four.in_line();
        for direction in crossing.directions(Shape::ClosedThree) {
            for neighbour in self.board.lines.neighbours(four, direction) {
                if neighbour.shapes[attacker as usize] >= Shape::Four {
                    chain.fours.insert(neighbour.point);
                }
            }
        }
        let win =
            self.five_point(four, crossing, attacker).and_then(|block| self.block(chain, block));
        self.board.lines.toggle(four, attacker);
        win
    }

    fn block(&mut self, mut chain: Chain, block: Point) -> Option<Score> {
        let defender = self.board.turn().opponent();
        let crossing = self.board.lines.crossing(block, defender);
        let threat = self.board.threat_of(crossing, defender);
        if threat == Threat::MaybeForbidden && self.board.lines.is_foul(block) {
            return Some(win_at(chain.ply + 3));
        }
        if threat == Threat::MaybeForbidden || threat >= Threat::OpenFour {
            return None;
        }
        self.board.lines.toggle(block, defender);
        chain.fours.remove(block);
        chain.ply += 2;
        let win = match self.five_point(block, crossing, defender) {
            Some(forced) => self.answer_four(chain, forced),
            None => self.try_fours(&chain, chain.fours & chain.focus),
        };
        self.board.lines.toggle(block, defender);
        win
    }

    /// The block has made a four. The chain goes on only if stopping that makes one too.
    fn answer_four(&mut self, chain: Chain, forced: Point) -> Option<Score> {
        let attacker = self.board.turn();
        let crossing = self.board.lines.crossing(forced, attacker);
        match self.board.threat_of(crossing, attacker) {
            Threat::OpenFour => Some(win_at(chain.ply + 3)),
            Threat::BareFour | Threat::Four | Threat::FourThree => {
                self.try_four(chain, forced, crossing)
            }
            _ => None,
        }
    }

    /// The point that completes the four, if the stone just played with `crossing` made one.
    fn five_point(&self, stone: Point, crossing: Crossing, side: Side) -> Option<Point> {
        let direction = (0..4).find(|&direction| crossing.shape(direction) == Shape::Four)?;
        let mut neighbours = self.board.lines.neighbours(stone, direction);
        neighbours.find(|at| at.shapes[side as usize] == Shape::Five).map(|at| at.point)
    }
}
