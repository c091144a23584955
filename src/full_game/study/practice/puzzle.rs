//! A position to solve, and how an answer to it is checked.

use crate::full_game::study::review::{Decision, Remark, judge};
use crate::games::gomoku::{self, Threats, WinSearch};
use crate::games::{AnyPosition, Engine, Game, Move, RatedLine, Side, StopFlag, Value};

/// The longest win by threats that an answer is searched for, and the effort for that.
pub(super) const LONGEST_WIN: u8 = 20;
const CHECKING_NODES: u32 = 400_000;

/// What the user is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Othello: keep the win until the game ends.
    WinEndgame,
    /// Gomoku: make five by force. Such threats are enough for it.
    MakeFive(Threats),
    /// Find one good move, where the user once played this one.
    ImproveOn(Move),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    /// The user is the side to move.
    pub position: AnyPosition,
    pub goal: Goal,
    pub solution: Solution,
}

/// Play from a puzzle's position, and what it is worth to the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub moves: Vec<Move>,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Assessment {
    /// The answer with the computer's defence, and what is left to solve after them.
    Right(Vec<Move>, Option<Puzzle>),
    /// The line starts with the answer. At Gomoku an estimate means that nothing is proved.
    Wrong(Solution, Option<Remark>),
}

impl Puzzle {
    /// Judges a legal move. `None` if stopped.
    pub fn check(&self, answer: Move, stop: &StopFlag) -> Option<Assessment> {
        if let Goal::ImproveOn(_) = self.goal {
            return self.check_as_review_does(answer, stop);
        }
        let line = match self.win_by_threats(answer) {
            Some(win) => win,
            None => best_line(&self.position, Some(&[answer]), stop)?,
        };
        if !matches!(line.value, Value::Exact(1..) | Value::WinIn(_)) {
            return Some(Assessment::Wrong(line, None));
        }
        let user = self.position.turn();
        let (mut position, mut played) = (self.position.clone(), Vec::new());
        let mut rest = line.moves.into_iter();
        // The computer defends, and a user who must pass does so, until there is a move to find.
        while played.is_empty() || !awaits(&position, user) && position.outcome().is_none() {
            let mv = match rest.next() {
                Some(mv) => mv,
                None => *best_line(&position, None, stop)?.moves.first()?,
            };
            position = position.play(mv).ok()?;
            played.push(mv);
        }
        if position.outcome().is_some() {
            return Some(Assessment::Right(played, None));
        }
        let mut solution = Solution { moves: rest.collect(), value: line.value };
        if let Value::WinIn(moves) = &mut solution.value {
            *moves = moves.saturating_sub(1);
        }
        if solution.moves.is_empty() {
            solution = best_line(&position, None, stop)?;
        }
        Some(Assessment::Right(played, Some(Puzzle { position, goal: self.goal, solution })))
    }

    /// The puzzle's own kind of win is tried first, so that its solution stays of that kind.
    fn win_by_threats(&self, answer: Move) -> Option<Solution> {
        let (AnyPosition::Gomoku(position), Goal::MakeFive(own)) = (&self.position, self.goal)
        else {
            return None;
        };
        let other = if own == Threats::Fours { Threats::FoursAndThrees } else { Threats::Fours };
        let (first, most_nodes) = (answer.square(), CHECKING_NODES);
        [own, other].into_iter().find_map(|threats| {
            Solution::of_win(
                WinSearch { threats, most_moves: LONGEST_WIN, first, most_nodes },
                position,
            )
        })
    }

    fn check_as_review_does(&self, answer: Move, stop: &StopFlag) -> Option<Assessment> {
        let decision = Decision { before: self.position.clone(), mv: answer, ply: 0, passes: 0 };
        let judgement = judge(&decision, stop)?;
        // In hundredths: two discs, or less than a third of a clear advantage.
        let small_loss = if matches!(self.position, AnyPosition::Othello(_)) { 200 } else { 30 };
        if judgement.remark.is_none() && judgement.loss() <= small_loss {
            return Some(Assessment::Right(vec![answer], None));
        }
        let moves = best_line(&self.position, Some(&[answer]), stop)?.moves;
        Some(Assessment::Wrong(Solution { moves, value: judgement.played.value }, judgement.remark))
    }
}

impl Solution {
    /// The win that `search` proves, if it does.
    pub(super) fn of_win(search: WinSearch, position: &gomoku::Position) -> Option<Solution> {
        search.run(position).ok().flatten().map(Solution::to_five)
    }

    pub(super) fn to_five(moves: Vec<Move>) -> Solution {
        Solution { value: Value::WinIn(moves.len().div_ceil(2) as u8), moves }
    }
}

/// Whether `side` has a piece to place.
fn awaits(position: &AnyPosition, side: Side) -> bool {
    position.turn() == side && position.moves().iter().any(|&mv| mv != Move::Pass)
}

/// The engine's best line among `moves`, or among all. `None` if stopped.
pub(super) fn best_line(
    position: &AnyPosition,
    moves: Option<&[Move]>,
    stop: &StopFlag,
) -> Option<Solution> {
    let mut memory = Default::default();
    let best = position.rate_lines(moves, stop, &mut memory)?.into_iter().next()?;
    let RatedLine { value, moves, .. } = position.play_out(best, stop, &mut memory)?;
    Some(Solution { moves, value })
}
