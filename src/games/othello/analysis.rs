//! A value and a line for every move, for hints, reviews and study. Each move gets a search of
//! its own, since a search for the best move only shows that the others are no better.

use std::cmp::Reverse;

use super::eval::{DISC, NeuralNet};
use super::rules::{Board, Cell, Position, cells};
use super::search::{Iteration, Limits, Root, Searcher, Stopped, perfect_play};
use crate::games::{Game, Move, RatedLine, StopFlag, Thought, Value};

/// A rating of fixed effort looks so many plies ahead, or is exact from so many empty squares.
const DEPTH: i32 = 10;
const EXACT_EMPTIES: i32 = 20;
/// The best move alone is solved from so many.
const SOLVED_EMPTIES: i32 = 24;
const RATING_TABLE_BYTES: usize = 4 << 20;

const ANALYSIS_TABLE_BYTES: usize = 16 << 20;
/// The first report of an analysis has this depth, or is exact from so many empty squares.
const FIRST_DEPTH: i32 = 6;
const FIRST_EXACT_EMPTIES: i32 = 13;
/// An analysis ends after so many nodes, which take about a minute.
pub const ANALYSIS_NODES: u64 = 500_000_000;
/// A search to the end of the game seldom evaluates, so this many of its nodes count as one.
const ENDGAME_DISCOUNT: u64 = 3;

/// The tables, made when first needed. Ratings have their own, because they clear it often.
#[derive(Default)]
pub struct Analyst {
    rating: Option<Searcher<'static>>,
    analysis: Option<Searcher<'static>>,
}

impl Analyst {
    /// See [`crate::games::Engine::rate_lines`].
    pub fn rate_lines(
        &mut self,
        position: &Position,
        only: Option<&[Move]>,
        stop: &StopFlag,
    ) -> Result<Vec<RatedLine>, Stopped> {
        let searcher = prepared(&mut self.rating, RATING_TABLE_BYTES, stop);
        let moves = position.moves().into_iter();
        let wanted = moves.filter(|mv| only.is_none_or(|only| only.contains(mv)));
        let mut lines: Vec<RatedLine> =
            wanted.map(|mv| rate(searcher, position.board(), mv)).collect::<Result<_, _>>()?;
        lines.sort_by_key(|line| Reverse(line.value.hundredths()));
        Ok(lines)
    }

    /// See [`crate::games::Engine::play_out`].
    pub fn play_out(
        &mut self,
        position: &Position,
        line: &mut RatedLine,
        stop: &StopFlag,
    ) -> Result<(), Stopped> {
        play_out(prepared(&mut self.rating, RATING_TABLE_BYTES, stop), position.board(), line)
    }

    /// See [`crate::games::Engine::solve`].
    pub fn solve(&mut self, board: Board, played: Cell, stop: &StopFlag) -> Option<[RatedLine; 2]> {
        if !(EXACT_EMPTIES + 1..=SOLVED_EMPTIES).contains(&board.empties()) {
            return None;
        }
        let searcher = prepared(&mut self.analysis, ANALYSIS_TABLE_BYTES, stop);
        searcher.table.next_generation();
        let mut solve = |mut root: Root| {
            root.run(searcher, Iteration::to_solve(board.empties())).ok()?;
            let Thought { value, depth, line: moves, .. } = root.thought(searcher);
            let mut line = RatedLine { value, depth, moves };
            play_out(searcher, board, &mut line).ok().map(|()| line)
        };
        let best = solve(Root::new(board, cells(board.moves())))?;
        let is_best = best.moves[0] == played.into();
        let played = if is_best { best.clone() } else { solve(Root::new(board, [played]))? };
        Some([best, played])
    }

    /// See [`crate::games::Engine::analyse`]. Each round takes every move one iteration further, so
    /// that the values of a report can be compared.
    pub fn analyse(
        &mut self,
        position: &Position,
        mut nodes_left: u64,
        stop: &StopFlag,
        report: &mut dyn FnMut(&[RatedLine]),
    ) {
        let searcher = prepared(&mut self.analysis, ANALYSIS_TABLE_BYTES, stop);
        searcher.table.next_generation();
        let board = position.board();
        let iterations: Vec<Iteration> =
            Iteration::against_the_clock(board.empties(), searcher.selectivity).collect();
        let is_first = |iteration: &&Iteration| match **iteration {
            Iteration::Plies(depth) => depth <= FIRST_DEPTH,
            Iteration::ToTheEnd(_) => board.empties() <= FIRST_EXACT_EMPTIES,
        };
        let first_round = iterations.iter().take_while(is_first).count();
        let mut candidates: Vec<Candidate> =
            position.moves().into_iter().map(|mv| Candidate::new(board, mv)).collect();

        for (round, &iteration) in (1..).zip(&iterations) {
            let mut open = candidates.iter_mut().filter(|it| !it.line.value.is_exact()).peekable();
            if open.peek().is_none()
                || open.any(|it| it.study(searcher, iteration, &mut nodes_left).is_err())
                || stop.is_raised()
            {
                return;
            }
            candidates.sort_by_key(|candidate| Reverse(candidate.line.value.hundredths()));
            if round >= first_round || candidates.iter().all(|it| it.line.value.is_exact()) {
                report(&candidates.iter().map(|it| it.line.clone()).collect::<Vec<_>>());
            }
        }
    }
}

fn prepared<'a>(
    kept: &'a mut Option<Searcher<'static>>,
    table_bytes: usize,
    stop: &StopFlag,
) -> &'a mut Searcher<'static> {
    let searcher = kept.get_or_insert_with(|| Searcher::new(NeuralNet::embedded(), table_bytes));
    searcher.limits = Limits { stop: stop.clone(), ..Limits::default() };
    searcher
}

/// The worth of a legal move, the same whichever others are rated with it.
fn rate(searcher: &mut Searcher, board: Board, mv: Move) -> Result<RatedLine, Stopped> {
    // An exact result cannot depend on what the table holds, and is found sooner with it.
    let iterations: Vec<Iteration> = if board.empties() <= EXACT_EMPTIES {
        searcher.table.next_generation();
        Iteration::to_solve(board.empties()).collect()
    } else {
        searcher.clear();
        Iteration::up_to(DEPTH - 1).chain([Iteration::Plies(DEPTH)]).collect()
    };
    let mut candidate = Candidate::new(board, mv);
    iterations.into_iter().try_for_each(|iteration| candidate.deepen(searcher, iteration))?;
    Ok(candidate.line)
}

/// Replaces the line of an exact value, which the table holds only in part, by a whole one.
fn play_out(searcher: &mut Searcher, board: Board, line: &mut RatedLine) -> Result<(), Stopped> {
    if let Value::Exact(lead) = line.value {
        line.moves = perfect_play(searcher, board, line.moves[0], lead)?;
    }
    Ok(())
}

/// A legal move with its own search.
struct Candidate {
    board: Board,
    /// After a pass, this searches the opponent's moves.
    root: Root,
    /// What the last iteration found.
    line: RatedLine,
}

impl Candidate {
    fn new(board: Board, mv: Move) -> Candidate {
        let root = match mv.square().and_then(Cell::of) {
            Some(cell) => Root::new(board, [cell]),
            None => Root::new(board.pass(), cells(board.pass().moves())),
        };
        let line = RatedLine { value: Value::Estimate(0), depth: 0, moves: vec![mv] };
        Candidate { board, root, line }
    }

    fn deepen(&mut self, searcher: &mut Searcher, iteration: Iteration) -> Result<(), Stopped> {
        let shallower = self.root.value().hundredths();
        self.root.deepen(searcher, iteration)?;
        let thought = self.root.thought(searcher);
        let (mut worth, mut moves) = (thought.value.hundredths(), thought.line);
        // An estimate favours the side that moves last. The mean of two depths does not.
        if matches!(iteration, Iteration::Plies(2..)) {
            worth = shallower.midpoint(worth);
        }
        let mut is_exact = thought.value.is_exact();
        if self.line.moves[0] == Move::Pass {
            moves.insert(0, Move::Pass);
            worth = -worth;
        } else {
            is_exact |= self.board.play(self.root.best()).is_over();
        }
        let value = if is_exact { Value::Exact(worth / DISC) } else { Value::Estimate(worth) };
        self.line = RatedLine { value, depth: thought.depth, moves };
        Ok(())
    }

    /// Deepens within the nodes that are left, and plays an exact line out.
    fn study(
        &mut self,
        searcher: &mut Searcher,
        iteration: Iteration,
        nodes_left: &mut u64,
    ) -> Result<(), Stopped> {
        let discount = if matches!(iteration, Iteration::Plies(_)) { 1 } else { ENDGAME_DISCOUNT };
        (searcher.nodes, searcher.limits.nodes) = (0, Some(*nodes_left * discount));
        self.deepen(searcher, iteration)?;
        *nodes_left = nodes_left.saturating_sub(searcher.nodes / discount);
        searcher.limits.nodes = None;
        play_out(searcher, self.board, &mut self.line)
    }
}
