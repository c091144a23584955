//! Rates each decision by itself, and then makes the ratings of a game agree with each other.
//!
//! The search of a later position sees further than that of an earlier one. So the move that was
//! played is worth what the next position is worth, from the end of the game backwards. The lead
//! then changes only by the losses that the review shows.

use super::judgement::{Decision, Judgement};
use super::remark;
use super::worth::worth;
use crate::games::{AnyPosition, Engine, Game, Kind, Move, RatedLine, Rules, StopFlag, Value};

/// The most that an estimate at Gomoku may be worth, which is less than any proved win.
const BEST_GUESS: i32 = 800;
/// A smaller estimated loss is within the error of the search. In hundredths.
const OTHELLO_NOISE: i32 = 50;
const GOMOKU_NOISE: i32 = 20;
/// A win that is known to be there is looked for until the analysis has deepened so many times.
const MOST_DEEPENINGS: usize = 8;

pub(super) type Memory = <AnyPosition as Engine>::Memory;

/// What the searches of one position have found.
#[derive(Clone)]
pub(super) struct Rating {
    played: RatedLine,
    /// The best of the other moves.
    other: Option<RatedLine>,
}

impl Rating {
    /// `previous` is the rating of the opponent's move just before. `None` if stopped.
    pub fn of(
        Decision { before, mv, .. }: &Decision,
        previous: Option<&Rating>,
        stop: &StopFlag,
        memory: &mut Memory,
    ) -> Option<Rating> {
        let mut lines = before.rate_lines(None, stop, memory)?;
        if !lines.iter().any(|line| line.moves[0] == *mv) {
            // A stone far from all the others is rated only on request.
            lines.extend(before.rate_lines(Some(&[*mv]), stop, memory)?);
        }
        let is_win = |line: &RatedLine| matches!(line.value, Value::WinIn(_));
        match previous.map(|it| it.played.value) {
            // After a winning move every reply loses, and takes no longer to lose.
            Some(Value::WinIn(moves)) => lines.iter_mut().for_each(|line| {
                if !matches!(line.value, Value::LossIn(own) if own < moves) {
                    line.value = Value::LossIn(moves - 1);
                }
            }),
            Some(Value::LossIn(_)) if !lines.iter().any(is_win) => {
                lines.splice(..0, lost_win(before, stop, memory));
            }
            _ => {}
        }
        let mut finished = |line: &RatedLine| {
            let mut line = before.play_out(line.clone(), stop, memory)?;
            if let (Value::Estimate(guess), Kind::Gomoku) =
                (&mut line.value, before.variant().kind())
            {
                *guess = (*guess).clamp(-BEST_GUESS, BEST_GUESS);
            }
            Some(line)
        };
        let played = finished(lines.iter().find(|line| line.moves[0] == *mv)?)?;
        let other = lines.iter().find(|line| line.moves[0] != *mv).and_then(finished);
        (!stop.is_raised()).then_some(Rating { played, other })
    }

    /// The judgement of the decision, given that of the `next` one and the passes between them.
    pub fn judgement(&self, decision: &Decision, next: Option<(usize, &Judgement)>) -> Judgement {
        let before = &decision.before;
        // A pass in Renju may be a free choice, whose cost is not that of the move before it.
        let next =
            next.filter(|&(passes, _)| passes == 0 || before.variant().kind() == Kind::Othello);
        let played = next.and_then(|it| self.carried_back(it)).unwrap_or(self.played.clone());
        let noise =
            if before.variant().kind() == Kind::Othello { OTHELLO_NOISE } else { GOMOKU_NOISE };
        let is_better = |other: &&RatedLine| match (other.value, played.value) {
            // A slower win is still a win, and a lost game cannot be lost again. But to miss a
            // five, or to allow one, is a mistake that any player wants to hear of.
            (Value::WinIn(own), Value::WinIn(moves)) => own == 1 && moves > 1,
            (Value::LossIn(own), Value::LossIn(moves)) => moves == 1 && own > 1,
            (other, played) => worth(other) - worth(played) >= noise,
        };
        let best = self.other.as_ref().filter(is_better).unwrap_or(&played);
        let (line, best, played) = (best.moves.clone(), best.first(), played.first());
        let remark = remark::on(before, played, best);
        Judgement { side: before.turn(), played, best, line, remark }
    }

    /// The move played with the value of the next position, unless its own search knows more.
    fn carried_back(&self, (passes, next): (usize, &Judgement)) -> Option<RatedLine> {
        let value = match (self.played.value, next.best.value) {
            (Value::Estimate(_), Value::Estimate(_) | Value::Exact(_)) => {
                let sign = if passes % 2 == 0 { -1 } else { 1 };
                Value::Estimate(sign * next.best.value.hundredths())
            }
            (Value::WinIn(own), Value::LossIn(moves)) if own <= moves => return None,
            (Value::LossIn(own), Value::WinIn(moves)) if own < moves => return None,
            (_, Value::LossIn(moves)) => Value::WinIn(moves.saturating_add(1)),
            (_, Value::WinIn(moves)) => Value::LossIn(moves),
            _ => return None,
        };
        let moves = [&self.played.moves[..1], &vec![Move::Pass; passes], &next.line].concat();
        Some(RatedLine { value, moves, ..self.played })
    }
}

/// Looks harder for a win that the search of the move before has proved.
fn lost_win(position: &AnyPosition, stop: &StopFlag, memory: &mut Memory) -> Option<RatedLine> {
    let (enough, mut reports, mut win) = (StopFlag::default(), 0, None);
    position.analyse(&enough, memory, &mut |lines| {
        reports += 1;
        win = lines.first().filter(|line| matches!(line.value, Value::WinIn(_))).cloned();
        if win.is_some() || reports == MOST_DEEPENINGS || stop.is_raised() {
            enough.raise();
        }
    });
    win
}

/// Judges one decision, with no knowledge of what followed. `None` if stopped.
pub(in crate::full_game::study) fn judge(
    decision: &Decision,
    stop: &StopFlag,
) -> Option<Judgement> {
    Some(Rating::of(decision, None, stop, &mut Memory::default())?.judgement(decision, None))
}
