//! A value and a line for every move, for hints, reviews and study. Each move gets a search of
//! its own, since a search for the best move only shows that the others are no better.

use std::cmp::Reverse;

use super::eval::{DISC, NeuralNet};
use super::rules::{Board, Cell, Position, cells};
use super::search::{Iteration, Limits, Root, Searcher, Stopped, perfect_play};
use crate::games::{Game, Move, RatedLine, StopFlag, Value};

/// A rating of fixed effort looks so many plies ahead, or is exact from so many empty squares.
const DEPTH: i32 = 10;
const EXACT_EMPTIES: i32 = 20;
const RATING_TABLE_BYTES: usize = 4 << 20;

const ANALYSIS_TABLE_BYTES: usize = 16 << 20;
/// The first report of an analysis has this depth, or is exact from so many empty squares.
const FIRST_DEPTH: i32 = 6;
const FIRST_EXACT_EMPTIES: i32 = 13;
/// The moves that are not among the best stay so many iterations behind.
const LAG: usize = 4;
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

    /// See [`crate::games::Engine::analyse`]. Each round takes the moves one iteration further.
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

        let mut has_news = false;
        for round in first_round..=iterations.len() + LAG {
            let is_behind = |place: usize, candidate: &Candidate| {
                let lag = if place < RatedLine::LEADERS { 0 } else { LAG };
                let due = round.saturating_sub(lag).max(first_round);
                candidate.iterations < due && !candidate.line.value.is_exact()
            };
            let mut is_stopped = false;
            while !is_stopped
                && let Some(place) =
                    (0..candidates.len()).find(|&at| is_behind(at, &candidates[at]))
            {
                let iteration = iterations[candidates[place].iterations];
                is_stopped = candidates[place].study(searcher, iteration, &mut nodes_left).is_err();
                has_news |= !is_stopped;
                candidates.sort_by_key(|candidate| Reverse(candidate.line.value.hundredths()));
            }
            if std::mem::take(&mut has_news) && !stop.is_raised() {
                report(&candidates.iter().map(|it| it.line.clone()).collect::<Vec<_>>());
            }
            if is_stopped {
                return;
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
    /// How many iterations are finished, and what the last one found.
    iterations: usize,
    line: RatedLine,
}

impl Candidate {
    fn new(board: Board, mv: Move) -> Candidate {
        let root = match mv.square().and_then(Cell::of) {
            Some(cell) => Root::new(board, [cell]),
            None => Root::new(board.pass(), cells(board.pass().moves())),
        };
        let line = RatedLine { value: Value::Estimate(0), depth: 0, moves: vec![mv] };
        Candidate { board, root, iterations: 0, line }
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
        self.iterations += 1;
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
