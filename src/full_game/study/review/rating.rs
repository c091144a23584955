//! Rates each decision by itself, and then makes neighbouring positions agree.
//!
//! The move that was played is worth what the next position is worth. So a proof or a deep search
//! is handed forward to that position, and its value is carried back, from the end of the game to
//! the start. The lead then changes only by the losses that the review shows.

use super::judgement::{Decision, Judgement};
use super::knowledge::Knowledge;
use super::remark;
use super::worth::worth;
use crate::games::{AnyPosition, Engine, Game, Kind, Move, RatedLine, Rules, StopFlag, Value};

pub(super) type Memory = <AnyPosition as Engine>::Memory;

impl Decision {
    /// Searches the position. `proof` is what the move before has proved of it. `None` if stopped.
    pub(super) fn rate(
        &self,
        proof: Option<&RatedLine>,
        stop: &StopFlag,
        memory: &mut Memory,
    ) -> Option<Knowledge> {
        let Decision { before, mv, .. } = self;
        let mut known = Knowledge::new(before);
        known.learn(&before.rate_lines(None, stop, memory)?);
        if known.line_of(*mv).is_none() {
            // A stone far from all the others is rated only on request.
            known.learn(&before.rate_lines(Some(&[*mv]), stop, memory)?);
        }
        if let Some([best, played]) = before.solve(*mv, stop, memory) {
            known.learn_solution(best);
            known.put(&played);
        }
        proof.into_iter().for_each(|proof| hand_forward(proof, &mut known));
        let other = known.lines().iter().find(|line| line.moves[0] != *mv);
        for line in Vec::from_iter(other.into_iter().chain(known.line_of(*mv)).cloned()) {
            known.put(&before.play_out(line, stop, memory)?);
        }
        (!stop.is_raised()).then_some(known)
    }

    /// What is `known` of the move, as the next position sees it. Its moves may be empty.
    pub(super) fn reply(&self, known: &Knowledge) -> Option<RatedLine> {
        let line = known.line_of(self.mv)?;
        let value = match (line.value, self.sign()?) {
            (Value::Estimate(it), sign) => Value::Estimate(sign * it),
            (Value::Exact(it), sign) => Value::Exact(sign * it),
            (Value::WinIn(moves), _) => Value::LossIn(moves.saturating_sub(1)),
            (Value::LossIn(moves), _) => Value::WinIn(moves),
        };
        let moves = line.moves.get(1 + self.passes..).unwrap_or_default().to_vec();
        Some(RatedLine { value, depth: line.depth.saturating_sub(1), moves })
    }

    /// Gives the move the value and the line of the `next` position.
    pub(super) fn carry_back(&self, known: &mut Knowledge, next: &Knowledge) -> Option<()> {
        let (own, best, sign) = (known.line_of(self.mv)?, next.lines().first()?, self.sign()?);
        let value = match (own.value, best.value) {
            (_, Value::LossIn(moves)) => Value::WinIn(moves.saturating_add(1)),
            (_, Value::WinIn(moves)) => Value::LossIn(moves),
            (Value::Estimate(_), next) => Value::Estimate(sign * next.hundredths()),
            _ => return None,
        };
        let moves = [&[self.mv][..], &vec![Move::Pass; self.passes], &best.moves].concat();
        known.put(&RatedLine { value, moves, depth: own.depth.max(best.depth) });
        Some(())
    }

    /// 1 if the same side moves next. `None` after a pass in Renju, which may be a free choice whose
    /// cost is not that of the move before it.
    fn sign(&self) -> Option<i32> {
        let is_linked = self.passes == 0 || self.before.variant().kind() == Kind::Othello;
        is_linked.then_some(if self.passes.is_multiple_of(2) { -1 } else { 1 })
    }

    /// A smaller estimated loss is within the error of the search. In hundredths.
    pub(super) fn noise(&self) -> i32 {
        if self.before.variant().kind() == Kind::Othello { 50 } else { 20 }
    }

    /// `None` if nothing is known of the move.
    pub(super) fn judgement(&self, known: &Knowledge) -> Option<Judgement> {
        let played = known.line_of(self.mv)?;
        let is_better = |other: &&RatedLine| match (other.value, played.value) {
            // A slower win is still a win, and a lost game cannot be lost again. But to miss a
            // five, or to allow one, is a mistake that any player wants to hear of.
            (Value::WinIn(own), Value::WinIn(moves)) => own == 1 && moves > 1,
            (Value::LossIn(own), Value::LossIn(moves)) => moves == 1 && own > 1,
            (other, played) => worth(other) - worth(played) >= self.noise(),
        };
        let best = known.lines().first().filter(is_better).unwrap_or(played);
        let (line, best, played) = (best.moves.clone(), best.first(), played.first());
        let remark = remark::on(&self.before, played, best, remark::Scrutiny::Usual);
        Some(Judgement { side: self.before.turn(), played, best, line, remark })
    }
}

/// Tells a position what the search of the move before has found as the best `reply`.
pub(super) fn hand_forward(reply: &RatedLine, next: &mut Knowledge) {
    if !reply.moves.is_empty() && !next.lines().is_empty() {
        next.learn(std::slice::from_ref(reply));
    }
    next.limit_to(reply);
}

/// Judges one decision, with no knowledge of what followed. `None` if stopped.
pub(in crate::full_game::study) fn judge(
    decision: &Decision,
    stop: &StopFlag,
) -> Option<Judgement> {
    decision.judgement(&decision.rate(None, stop, &mut Memory::default())?)
}
