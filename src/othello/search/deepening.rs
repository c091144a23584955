//! The top of the search: passes of growing depth, each of which orders the next.
//!
//! A pass costs a few times the one before, so the early ones are nearly free; they leave good
//! moves in the table, and there is always an answer when the time runs out.

use super::probcut::Confidence;
use super::searcher::{Question, Stopped, Team};
use super::worker::Node;
use crate::game::{Move, Thought, Value};
use crate::othello::eval::{DISC, UNBOUNDED};
use crate::othello::rules::{Board, Cell};

/// How far a pass looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Plies(i32),
    ToTheEnd(Confidence),
}

impl Pass {
    pub const EXACT: Pass = Pass::ToTheEnd(Confidence::Exact);

    /// The passes that lead up to a search of `depth` plies.
    pub fn up_to(depth: i32) -> impl Iterator<Item = Pass> {
        (1..=depth).filter(move |plies| (depth - plies) % 2 == 0).map(Pass::Plies)
    }

    /// The passes that lead up to the exact result in the least time. The selective ones cost
    /// a tenth as much as the last, and save more: they find its bar and most of its moves.
    pub fn to_solve(empties: i32) -> impl Iterator<Item = Pass> {
        let selective = [(Confidence::Low, 19), (Confidence::Fair, 20), (Confidence::High, 21)];
        let worthwhile = selective.into_iter().filter(move |&(_, from)| empties >= from);
        Pass::up_to((empties - 12).max(1))
            .chain(worthwhile.map(|(confidence, _)| Pass::ToTheEnd(confidence)))
            .chain([Pass::EXACT])
    }

    /// The passes for a search that the clock will end: each is a little better than the last.
    pub fn against_the_clock(empties: i32) -> impl Iterator<Item = Pass> {
        let selective = [Confidence::Low, Confidence::Fair, Confidence::High].map(Pass::ToTheEnd);
        let worthwhile = selective.into_iter().filter(move |_| empties >= 17);
        (1..=(empties - 13).max(1)).map(Pass::Plies).chain(worthwhile).chain([Pass::EXACT])
    }
}

/// A search for the best of some of a board's moves.
pub struct Root {
    board: Board,
    /// Each move with what it leads to; the best so far is the first.
    moves: Vec<(Cell, Node)>,
    /// Of the best move, in hundredths of a disc.
    value: i32,
    /// The last pass that was finished.
    reached: Pass,
}

impl Root {
    /// `moves` are legal, and at least one. Of equal moves the earlier is chosen.
    pub fn new(board: Board, moves: impl IntoIterator<Item = Cell>) -> Root {
        let node = Node::new(board);
        let moves = moves.into_iter().map(|cell| (cell, node.after(cell, board.flips(cell))));
        Root { board, moves: moves.collect(), value: 0, reached: Pass::Plies(0) }
    }

    pub fn best(&self) -> Cell {
        self.moves[0].0
    }

    pub fn value(&self) -> Value {
        if self.reached == Pass::EXACT {
            Value::Exact(self.value / DISC)
        } else {
            Value::Estimate(self.value)
        }
    }

    pub fn run(
        &mut self,
        team: &mut Team,
        passes: impl IntoIterator<Item = Pass>,
    ) -> Result<(), Stopped> {
        passes.into_iter().try_for_each(|pass| self.deepen(team, pass))
    }

    /// If the pass is stopped, a move that it has already shown to be better still counts.
    pub fn deepen(&mut self, team: &mut Team, pass: Pass) -> Result<(), Stopped> {
        match pass {
            Pass::Plies(depth) => self.estimate(team, depth - 1)?,
            Pass::ToTheEnd(confidence) => self.solve(team, confidence)?,
        }
        self.reached = pass;
        Ok(())
    }

    fn promote(&mut self, index: usize, value: i32) {
        self.moves[..=index].rotate_right(1);
        self.value = value;
    }

    /// NegaScout over the moves, each searched `depth` plies further.
    fn estimate(&mut self, team: &mut Team, depth: i32) -> Result<(), Stopped> {
        let mut within = |child: &Node, low: i32, high: i32| {
            Ok(-team.ask(child, Question::Estimate { depth, alpha: -high, beta: -low })?)
        };
        // The value seldom moves far from one pass to the next, and a narrow window prunes more.
        let mut reach = if depth < 4 { 2 * UNBOUNDED } else { 2 * DISC };
        loop {
            let low = (self.value - reach).max(-UNBOUNDED);
            let high = (self.value + reach).min(UNBOUNDED);
            self.value = within(&self.moves[0].1, low, high)?;
            if low < self.value && self.value < high {
                break;
            }
            reach *= 2;
        }
        for index in 1..self.moves.len() {
            let (child, floor) = (self.moves[index].1, self.value);
            let mut value = within(&child, floor, floor + 1)?;
            if value > floor && depth > 0 {
                value = within(&child, floor, UNBOUNDED)?;
            }
            if value > floor {
                self.promote(index, value);
            }
        }
        Ok(())
    }

    /// Closes in on the final lead by questions of above or below, starting from the last value.
    fn solve(&mut self, team: &mut Team, confidence: Confidence) -> Result<(), Stopped> {
        let (mut lower, mut upper) = (-64, 64);
        let mut guess = (self.value + DISC).div_euclid(2 * DISC) * 2;
        while lower < upper {
            let bar = (guess - 1).clamp(lower + 1, upper - 1);
            guess = -64;
            for index in 0..self.moves.len() {
                let question = Question::Prove { bar: -bar, confidence };
                guess = guess.max(-team.ask(&self.moves[index].1, question)?);
                if guess > bar {
                    self.promote(index, guess * DISC);
                    break;
                }
            }
            *(if guess > bar { &mut lower } else { &mut upper }) = guess;
        }
        self.value = lower * DISC;
        Ok(())
    }

    /// The search's opinion so far, with as much of the best line as the table still holds.
    pub fn thought(&self, team: &Team) -> Thought {
        let depth = match self.reached {
            Pass::Plies(depth) => depth.max(1),
            Pass::ToTheEnd(_) => self.board.empties(),
        };
        let mut line = vec![self.best().into()];
        let mut board = self.moves[0].1.board;
        for _ in 1..depth {
            let is_blocked = board.moves() == 0;
            board = if is_blocked { board.pass() } else { board };
            let Some(cell) = team.favourite(board) else { break };
            line.extend(is_blocked.then_some(Move::Pass).into_iter().chain([cell.into()]));
            board = board.play(cell);
        }
        Thought { best: line[0], value: self.value(), depth: depth as u8, line, nodes: team.nodes }
    }
}
