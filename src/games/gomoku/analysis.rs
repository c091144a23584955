//! A value and a line for every move, for hints, reviews and study.
//!
//! A search for the best move only shows that the others are no better. Here each move gets a
//! short search of its own, and those that come out on top a longer one.

use std::cmp::Reverse;

use super::eval::{Board, NeuralNet, Score, score};
use super::rules::Position;
use super::search::{Limits, SearchResult, TranspositionTable, ordered_moves, root_moves, search};
use crate::games::{Game, Move, Outcome, RatedLine, StopFlag, Value};

/// The nodes of the two searches in a rating of fixed effort.
const SHORT_SEARCH: u64 = 700;
const LONG_SEARCH: u64 = 25_000;
/// In a lost position each best move in turn may prove to lose. This limits the time.
const MOST_LONG_SEARCHES: usize = 24;

/// An analysis first gives each move so many nodes, and each further search so many times more.
const FIRST_SEARCH: u64 = 192;
const GROWTH: u64 = 3;
/// The best moves get this many times the nodes of the others.
const LEADERS_SHARE: u64 = GROWTH.pow(4);
/// An analysis ends after so many nodes, which take about a minute.
pub const ANALYSIS_NODES: u64 = 80_000_000;

/// The nodes of the searches that try in turn to find the next move of a proof again.
const PROOF_SEARCHES: [u64; 4] = [500, 4_000, 30_000, 250_000];

/// A legal move and what its last search found.
struct Candidate {
    /// Finer than the line's value.
    score: Score,
    line: RatedLine,
    /// The nodes that the search was allowed.
    effort: u64,
}

impl Candidate {
    /// `None` if stopped.
    fn search(
        position: &Position,
        mv: Move,
        effort: u64,
        table: &TranspositionTable,
        stop: &StopFlag,
    ) -> Option<Candidate> {
        let next = position.play(mv).expect("only legal moves are rated");
        let reply = next.outcome().is_none().then(|| best_move(&next, effort, table, stop));
        let (mut moves, mut depth) = (vec![mv], 1);
        let score = match reply.flatten() {
            Some(reply) => {
                moves.extend(reply.line.iter().map(|point| Move::Place(point.square())));
                depth += reply.depth;
                -score::from_earlier(reply.score, 1)
            }
            None if matches!(next.outcome(), Some(Outcome::Win(_))) => score::win_at(1),
            None => 0,
        };
        let line = RatedLine { value: score::value(score), depth, moves };
        (!stop.is_raised()).then_some(Candidate { score, line, effort })
    }

    /// Whether a search of so many nodes could tell more. A longer one may find a shorter win.
    fn wants(&self, effort: u64) -> bool {
        let is_settled =
            score::is_loss(self.score) || score::is_win(self.score) && self.effort >= LONG_SEARCH;
        self.effort < effort && !is_settled
    }
}

fn best_move(
    position: &Position,
    nodes: u64,
    table: &TranspositionTable,
    stop: &StopFlag,
) -> Option<SearchResult> {
    let limits = Limits { stop: stop.clone(), ..Limits::nodes(nodes) };
    search(position, NeuralNet::embedded(), table, &limits, &mut |_| {})
}

/// See [`crate::games::Engine::rate_lines`].
pub fn rate_lines(
    position: &Position,
    only: Option<&[Move]>,
    stop: &StopFlag,
) -> Option<Vec<RatedLine>> {
    // A table of its own makes a move's value the same whichever others are rated with it.
    let look = |mv: Move, nodes: u64| {
        Candidate::search(position, mv, nodes, &TranspositionTable::new(8 * nodes as usize), stop)
    };
    let mut rated = Vec::new();
    for mv in moves_to_rate(position, only) {
        rated.push(look(mv, if only.is_some() { LONG_SEARCH } else { SHORT_SEARCH })?);
    }
    rated.sort_by_key(|rated| Reverse(rated.score));
    for _ in 0..MOST_LONG_SEARCHES {
        let unsettled =
            rated.iter_mut().take(RatedLine::LEADERS).find(|rated| rated.wants(LONG_SEARCH));
        let Some(leader) = unsettled else { break };
        *leader = look(leader.line.moves[0], LONG_SEARCH)?;
        rated.sort_by_key(|rated| Reverse(rated.score));
    }
    Some(rated.into_iter().map(|rated| rated.line).collect())
}

/// See [`crate::games::Engine::analyse`]. Each round allows the moves more nodes. `None` if stopped.
pub fn analyse(
    position: &Position,
    mut nodes_left: u64,
    table: &TranspositionTable,
    stop: &StopFlag,
    report: &mut dyn FnMut(&[RatedLine]),
) -> Option<()> {
    let look = |mv: Move, nodes: u64| Candidate::search(position, mv, nodes, table, stop);
    let moves = moves_to_rate(position, None).into_iter();
    let mut rated: Vec<Candidate> =
        moves.map(|mv| look(mv, FIRST_SEARCH)).collect::<Option<_>>()?;
    let mut reported = Vec::new();
    let mut effort = FIRST_SEARCH;
    loop {
        rated.sort_by_key(|rated| Reverse(rated.score));
        let due = |place| if place < RatedLine::LEADERS { effort } else { effort / LEADERS_SHARE };
        let behind = (0..rated.len()).find(|&place| rated[place].wants(due(place)));
        if let Some(candidate) = behind.map(|place| &mut rated[place])
            && let Some(rest) = nodes_left.checked_sub(candidate.effort * GROWTH)
        {
            nodes_left = rest;
            let deeper = look(candidate.line.moves[0], candidate.effort * GROWTH)?;
            // A proof stays true even if the next search does not come upon it.
            if score::is_win(candidate.score) && deeper.score <= candidate.score {
                candidate.effort = deeper.effort;
            } else {
                *candidate = deeper;
            }
            continue;
        }

        for leader in rated.iter_mut().take(RatedLine::LEADERS) {
            leader.line = play_out(position, leader.line.clone(), table, stop)?;
        }
        let lines: Vec<RatedLine> = rated.iter().map(|rated| rated.line.clone()).collect();
        if lines != reported {
            report(&lines);
            reported = lines;
        }
        if behind.is_some() || !rated.iter().any(|rated| rated.wants(u64::MAX)) {
            return Some(());
        }
        effort *= GROWTH;
    }
}

/// See [`crate::games::Engine::play_out`]. The table seldom holds the whole of a proof, and a chain
/// of fours never enters it, so each move of the line is searched for in turn. These searches
/// may find a quicker win than the value promises, and then the line is shorter.
pub fn play_out(
    position: &Position,
    line: RatedLine,
    table: &TranspositionTable,
    stop: &StopFlag,
) -> Option<RatedLine> {
    let (winner, plies) = match line.value {
        Value::WinIn(moves) => (position.turn(), 2 * usize::from(moves) - 1),
        Value::LossIn(moves) => (position.turn().opponent(), 2 * usize::from(moves)),
        Value::Estimate(_) | Value::Exact(_) => return Some(line),
    };
    let end = line.moves.iter().try_fold(position.clone(), |at, &mv| at.play(mv));
    if line.moves.len() == plies && end.is_ok_and(|end| end.outcome() == Some(Outcome::Win(winner)))
    {
        return Some(line);
    }
    let mut moves = vec![line.moves[0]];
    let mut at = position.play(moves[0]).expect("a line is legal");
    while at.outcome().is_none() {
        let plies_left = plies.saturating_sub(moves.len()) as Score;
        let mut next = Move::Pass;
        for nodes in PROOF_SEARCHES {
            let Some(result) = best_move(&at, nodes, table, stop) else { break };
            next = Move::Place(result.line[0].square());
            if stop.is_raised() {
                return None;
            }
            if score::distance(result.score) <= plies_left {
                break;
            }
            if !score::is_proved(result.score) && PROOF_SEARCHES.last() == Some(&nodes) {
                return Some(line);
            }
        }
        moves.push(next);
        at = at.play(next).expect("the search names a legal move");
    }
    Some(RatedLine { moves, ..line })
}

/// The order decides between moves of equal value, so the sensible ones come first.
fn moves_to_rate(position: &Position, only: Option<&[Move]>) -> Vec<Move> {
    let mut legal = position.moves();
    if let Some(only) = only {
        legal.retain(|mv| only.contains(mv));
        return legal;
    }
    if legal.len() <= 1 {
        return legal;
    }
    let board = Board::new(position, NeuralNet::embedded());
    let sensible = root_moves(&board, position);
    let mut points = ordered_moves(&board, sensible | board.near_stones());
    points.sort_by_key(|&point| !sensible.contains(point));
    points.into_iter().map(|point| Move::Place(point.square())).collect()
}
