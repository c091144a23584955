//! The shortest win by threats alone, for practice positions.
//!
//! The search that plays wants any win quickly, so it passes over unlikely threats and does not
//! mind a longer way. A position to solve states the kind and the length of its win. So this
//! search tries every threat, one move deeper at a time, and uses no estimates.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::eval::{Board, Makes, NeuralNet, Threat};
use super::rules::{Point, PointSet, Position};
use crate::games::{Move, Square};

/// What the attacker may threaten with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Threats {
    /// Victory by continuous fours (VCF).
    Fours,
    /// Victory by continuous threats (VCT).
    FoursAndThrees,
}

/// Which win to look for, and for how long.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WinSearch {
    pub threats: Threats,
    /// The attacker's stones, up to and including the one that makes five.
    pub most_moves: u8,
    /// The only point to start on, if there is one.
    pub first: Option<Square>,
    pub most_nodes: u32,
}

/// The nodes ran out, so there may be a win or not.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct OutOfNodes;

impl WinSearch {
    /// The shortest win of the side to move against the longest defence, up to the five.
    pub fn run(self, position: &Position) -> Result<Option<Vec<Move>>, OutOfNodes> {
        let board = Board::new(position, NeuralNet::embedded());
        let mut prover = Prover { board, search: self, nodes: 0, failures: HashMap::new() };
        let Some(mut win) = prover.shortest(self.most_moves)? else { return Ok(None) };
        let mut line = vec![win.point];
        while win.moves > 1 {
            prover.board.place(win.point);
            let Some((reply, rest)) = prover.longest_defence(win.moves - 1)? else {
                return Ok(None);
            };
            prover.board.place(reply);
            line.extend([reply, rest.point]);
            win = rest;
        }
        Ok(Some(line.into_iter().map(|point| Move::Place(point.square())).collect()))
    }
}

/// The first stone of a win, and how many of the attacker's stones it takes.
#[derive(Clone, Copy)]
struct Win {
    point: Point,
    moves: u8,
}

struct Prover {
    board: Board<'static>,
    search: WinSearch,
    nodes: u32,
    /// By a position's hash, the most moves that have proved too few to win it.
    failures: HashMap<u64, u8>,
}

impl Prover {
    fn shortest(&mut self, most_moves: u8) -> Result<Option<Win>, OutOfNodes> {
        for moves in 1..=most_moves {
            if let Some(point) = self.attack(moves)? {
                return Ok(Some(Win { point, moves }));
            }
        }
        Ok(None)
    }

    /// The reply that holds out longest, and the win after it.
    fn longest_defence(&mut self, moves: u8) -> Result<Option<(Point, Win)>, OutOfNodes> {
        let mut defences = Vec::new();
        for reply in self.replies() {
            let win = self.after(reply, |prover| prover.shortest(moves))?;
            defences.extend(win.map(|win| (reply, win)));
        }
        Ok(defences.into_iter().min_by_key(|(_, win)| Reverse(win.moves)))
    }

    /// A stone with which the side to move wins within so many moves.
    fn attack(&mut self, moves: u8) -> Result<Option<Point>, OutOfNodes> {
        let (attacker, hash) = (self.board.turn(), self.board.hash());
        if self.failures.get(&hash).is_some_and(|&too_few| too_few >= moves) {
            return Ok(None);
        }
        for point in self.threats(moves) {
            if self.board.pattern(point, attacker).threat() == Threat::Five
                || moves > 1 && self.after(point, |prover| prover.is_lost(moves - 1))?
            {
                return Ok(Some(point));
            }
        }
        self.failures.insert(hash, moves);
        Ok(None)
    }

    /// Whether the side to move faces a threat, and every reply loses within so many moves.
    fn is_lost(&mut self, moves: u8) -> Result<bool, OutOfNodes> {
        let (defender, attacker) = (self.board.turn(), self.board.turn().opponent());
        let is_threatened = self.board.count(attacker, Makes::Five) > 0
            || self.search.threats == Threats::FoursAndThrees
                && moves > 1
                && self.board.count(attacker, Makes::OpenFour) > 0;
        if !is_threatened || self.board.count(defender, Makes::Five) > 0 {
            return Ok(false);
        }
        let replies = self.replies();
        for &reply in &replies {
            if self.after(reply, |prover| prover.attack(moves))?.is_none() {
                return Ok(false);
            }
        }
        Ok(!replies.is_empty())
    }

    /// The attacker's stones that may be threats, the strongest first.
    fn threats(&self, moves: u8) -> Vec<Point> {
        let (board, attacker) = (&self.board, self.board.turn());
        let threat = |point: Point| board.pattern(point, attacker).threat();
        let weakest = match (moves, self.search.threats) {
            (..=1, _) => Threat::Five,
            (2, _) | (_, Threats::Fours) => Threat::BareFour,
            (_, Threats::FoursAndThrees) => Threat::Three,
        };
        if let Some(first) = self.search.first.filter(|_| board.ply() == 0) {
            return vec![Point::of(first)];
        }
        // Blocking a four may leave an earlier three standing, and a point that only looks
        // forbidden may make anything.
        let must_block = board.count(attacker.opponent(), Makes::Five) > 0;
        let may_threaten = |&point: &Point| {
            must_block || threat(point) >= weakest || threat(point) == Threat::MaybeForbidden
        };
        let points = board.sensible_moves().points().filter(may_threaten);
        let mut points: Vec<Point> = points.filter(|&point| board.is_allowed(point)).collect();
        points.sort_by_key(|&point| Reverse(threat(point)));
        points
    }

    /// The replies to a threat. If none is allowed, all other moves lose alike, and one will do.
    fn replies(&self) -> Vec<Point> {
        let board = &self.board;
        let allowed = |points: PointSet| points.points().filter(|&point| board.is_allowed(point));
        let replies: Vec<Point> = allowed(board.sensible_moves()).collect();
        if !replies.is_empty() {
            return replies;
        }
        let blocks = board.threats(board.turn().opponent(), Makes::OpenFour);
        allowed(blocks).chain(allowed(board.near_stones())).take(1).collect()
    }

    fn after<T>(
        &mut self,
        point: Point,
        look: impl FnOnce(&mut Prover) -> Result<T, OutOfNodes>,
    ) -> Result<T, OutOfNodes> {
        self.nodes += 1;
        if self.nodes > self.search.most_nodes {
            return Err(OutOfNodes);
        }
        self.board.place(point);
        let result = look(self);
        self.board.undo();
        result
    }
}
