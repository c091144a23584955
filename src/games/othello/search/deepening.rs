//! Iterative deepening: searches of growing depth, each of which orders the moves for the next.
//!
//! An iteration costs a few times the one before, so the early ones are nearly free. They leave
//! good moves in the table, and there is always an answer when the time runs out.

use super::probcut::{Confidence, Selectivity};
use super::searcher::{Query, Searcher, Stopped};
use super::worker::Node;
use crate::games::othello::eval::{DISC, UNBOUNDED};
use crate::games::othello::rules::{Board, Cell};
use crate::games::{Move, Thought, Value};

/// How far an iteration looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Iteration {
    Plies(i32),
    ToTheEnd(Confidence),
}

impl Iteration {
    pub const EXACT: Iteration = Iteration::ToTheEnd(Confidence::Exact);

    /// The iterations that lead up to a search of `depth` plies.
    pub fn up_to(depth: i32) -> impl Iterator<Item = Iteration> {
        (1..=depth).filter(move |plies| (depth - plies) % 2 == 0).map(Iteration::Plies)
    }

    /// The iterations that reach the exact result in the least time. The selective ones cost a
    /// tenth as much as the last, and save more: they find its threshold and most of its moves.
    pub fn to_solve(empties: i32) -> impl Iterator<Item = Iteration> {
        let selective = [(Confidence::Low, 19), (Confidence::Fair, 20), (Confidence::High, 21)];
        let worthwhile = selective.into_iter().filter(move |&(_, from)| empties >= from);
        Iteration::up_to((empties - 12).max(1))
            .chain(worthwhile.map(|(confidence, _)| Iteration::ToTheEnd(confidence)))
            .chain([Iteration::EXACT])
    }

    /// The iterations for a search that the clock will end: each is a little better than the last.
    pub fn against_the_clock(
        empties: i32,
        selectivity: Selectivity,
    ) -> impl Iterator<Item = Iteration> {
        // Bold plies are so cheap that they are the better use of time until they nearly reach the end.
        let (plies_short, least) = match selectivity {
            Selectivity::Bold => (5, Confidence::Fair),
            _ => (13, Confidence::Low),
        };
        let worthwhile = [Confidence::Low, Confidence::Fair, Confidence::High]
            .into_iter()
            .filter(move |&confidence| empties >= 17 && confidence >= least)
            .map(Iteration::ToTheEnd);
        (1..=(empties - plies_short).max(1))
            .map(Iteration::Plies)
            .chain(worthwhile)
            .chain([Iteration::EXACT])
    }
}

struct RootMove {
    cell: Cell,
    /// What the move leads to.
    node: Node,
    /// How many nodes all iterations have spent on it.
    nodes: u64,
}

impl RootMove {
    /// The answer to a query about the board after the move, for the side that makes the move.
    fn ask(&mut self, searcher: &mut Searcher, query: Query) -> Result<i32, Stopped> {
        let before = searcher.nodes;
        let answer = searcher.ask(&self.node, query)?;
        self.nodes += searcher.nodes - before;
        Ok(-answer)
    }
}

/// A search for the best of some of a board's moves.
pub struct Root {
    board: Board,
    /// The best so far is the first.
    moves: Vec<RootMove>,
    /// Of the best move, in hundredths of a disc.
    value: i32,
    /// The last iteration that was finished.
    reached: Iteration,
}

impl Root {
    /// `moves` are legal, and at least one. Of equal moves the earlier is chosen.
    pub fn new(board: Board, moves: impl IntoIterator<Item = Cell>) -> Root {
        let node = Node::new(board);
        let moves = moves.into_iter().map(|cell| RootMove {
            cell,
            node: node.after(cell, board.flips(cell)),
            nodes: 0,
        });
        Root { board, moves: moves.collect(), value: 0, reached: Iteration::Plies(0) }
    }

    pub fn best(&self) -> Cell {
        self.moves[0].cell
    }

    /// The share of the nodes that went into moves other than the best, from 0 to 1. Weak moves
    /// are refuted quickly, so a large share means that a deeper search may well choose another.
    pub fn doubt(&self) -> f64 {
        let all: u64 = self.moves.iter().map(|mv| mv.nodes).sum();
        (all - self.moves[0].nodes) as f64 / all.max(1) as f64
    }

    pub fn value(&self) -> Value {
        if self.reached == Iteration::EXACT {
            Value::Exact(self.value / DISC)
        } else {
            Value::Estimate(self.value)
        }
    }

    pub fn run(
        &mut self,
        searcher: &mut Searcher,
        iterations: impl IntoIterator<Item = Iteration>,
    ) -> Result<(), Stopped> {
        iterations.into_iter().try_for_each(|iteration| self.deepen(searcher, iteration))
    }

    /// If the iteration is stopped, a move that it has already shown to be better still counts.
    pub fn deepen(&mut self, searcher: &mut Searcher, iteration: Iteration) -> Result<(), Stopped> {
        match iteration {
            Iteration::Plies(depth) => self.estimate(searcher, depth - 1)?,
            Iteration::ToTheEnd(confidence) => self.solve(searcher, confidence)?,
        }
        self.reached = iteration;
        Ok(())
    }

    fn promote(&mut self, index: usize, value: i32) {
        self.moves[..=index].rotate_right(1);
        self.value = value;
    }

    /// NegaScout over the moves, each searched `depth` plies further.
    fn estimate(&mut self, searcher: &mut Searcher, depth: i32) -> Result<(), Stopped> {
        let mut within = |mv: &mut RootMove, low: i32, high: i32| {
            mv.ask(searcher, Query::Estimate { depth, alpha: -high, beta: -low })
        };
        // Aspiration window: the value seldom changes much, and a narrow window prunes more.
        let mut reach = if depth < 4 { 2 * UNBOUNDED } else { 2 * DISC };
        loop {
            let low = (self.value - reach).max(-UNBOUNDED);
            let high = (self.value + reach).min(UNBOUNDED);
            self.value = within(&mut self.moves[0], low, high)?;
            if low < self.value && self.value < high {
                break;
            }
            reach *= 2;
        }
        for index in 1..self.moves.len() {
            let (mv, floor) = (&mut self.moves[index], self.value);
            let mut value = within(mv, floor, floor + 1)?;
            if value > floor && depth > 0 {
                value = within(mv, floor, UNBOUNDED)?;
            }
            if value > floor {
                self.promote(index, value);
            }
        }
        Ok(())
    }

    /// Finds the final lead by null-window searches that start from the last value, as MTD(f) does.
    fn solve(&mut self, searcher: &mut Searcher, confidence: Confidence) -> Result<(), Stopped> {
        let (mut lower, mut upper) = (-64, 64);
        let mut guess = (self.value + DISC).div_euclid(2 * DISC) * 2;
        while lower < upper {
            let threshold = (guess - 1).clamp(lower + 1, upper - 1);
            guess = -64;
            for index in 0..self.moves.len() {
                let query = Query::Prove { threshold: -threshold, confidence };
                guess = guess.max(self.moves[index].ask(searcher, query)?);
                if guess > threshold {
                    self.promote(index, guess * DISC);
                    break;
                }
            }
            *(if guess > threshold { &mut lower } else { &mut upper }) = guess;
        }
        self.value = lower * DISC;
        Ok(())
    }

    /// The search's opinion so far, with as much of the best line as the table still holds.
    pub fn thought(&self, searcher: &Searcher) -> Thought {
        let depth = match self.reached {
            Iteration::Plies(depth) => depth.max(1),
            Iteration::ToTheEnd(_) => self.board.empties(),
        };
        let mut line = vec![self.best().into()];
        let mut board = self.moves[0].node.board;
        for _ in 1..depth {
            let is_blocked = board.moves() == 0;
            board = if is_blocked { board.pass() } else { board };
            let Some(cell) = searcher.table_move(board) else { break };
            line.extend(is_blocked.then_some(Move::Pass).into_iter().chain([cell.into()]));
            board = board.play(cell);
        }
        Thought {
            best: line[0],
            value: self.value(),
            depth: depth as u8,
            line,
            nodes: searcher.nodes,
        }
    }
}
