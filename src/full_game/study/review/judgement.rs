//! A move that somebody chose, and what the review says of it.

use super::remark::{self, Remark, Scrutiny};
use super::worth::worth;
use crate::games::{AnyPosition, Game, Kind, Move, RatedMove, Rules, Side, Value};
use crate::language::{say, sentences};

/// A move that somebody chose. A pass is forced, so it is no decision.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Decision {
    pub before: AnyPosition,
    pub mv: Move,
    /// Its place in the record's moves, passes included.
    pub ply: usize,
    /// How many passes follow it.
    pub passes: usize,
}

/// What the engine thinks of one decision. Values are for the side that moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    pub side: Side,
    pub played: RatedMove,
    /// The move played, unless another is better by enough to matter.
    pub best: RatedMove,
    /// The play expected after `best`, starting with it. An exact value is played out.
    pub line: Vec<Move>,
    /// For a turning point, what went wrong.
    pub remark: Option<Remark>,
}

sentences! {
    /// Which side is ahead, and how far.
    #[derive(Clone, Copy)]
    pub(crate) enum Lead {
        Even => say::even(),
        By(leader: Side, lead: Value) => say::leads_by(leader.words(), lead),
        WinIn(leader: Side, moves: u8) => say::leader_wins_in(leader.words(), moves),
    }
}

impl Lead {
    /// From what the position is worth to `side`.
    pub fn of(side: Side, value: Value) -> Lead {
        let leader = if worth(value) > 0 { side } else { side.opponent() };
        match value {
            Value::Estimate(-4..=4) | Value::Exact(0) => Lead::Even,
            Value::Estimate(lead) => Lead::By(leader, Value::Estimate(lead.abs())),
            Value::Exact(lead) => Lead::By(leader, Value::Exact(lead.abs())),
            Value::WinIn(moves) | Value::LossIn(moves) => Lead::WinIn(leader, moves),
        }
    }
}

impl Judgement {
    /// How much worse the move is than the best one, on the scale of [`worth`].
    pub fn loss(&self) -> i32 {
        worth(self.best.value) - worth(self.played.value)
    }

    /// The loss as it is printed: whole discs where Othello is solved, and blank for none.
    pub fn loss_in_figures(&self) -> String {
        match (self.loss(), self.played.value) {
            (0, _) => String::new(),
            (loss, Value::Exact(_)) => (loss / 100).to_string(),
            (loss @ ..10, _) => format!("0.{loss:02}"),
            (loss, _) => format!("{:.1}", f64::from(loss) / 100.0),
        }
    }

    /// What went wrong, even if the loss is only half of what makes a turning point.
    pub(super) fn close_remark(&self, decision: &Decision) -> Option<Remark> {
        remark::on(&decision.before, self.played, self.best, Scrutiny::Close)
    }

    /// Whether the loss is known, not guessed.
    pub const fn is_exact(&self) -> bool {
        self.best.value.is_exact() && self.played.value.is_exact()
    }

    /// Who leads after one of the mover's moves, and by what.
    pub fn lead_after(&self, rating: RatedMove) -> Lead {
        Lead::of(self.side, rating.value)
    }

    /// What the game is worth to Black after the move.
    pub fn blacks_lead(&self) -> i32 {
        if self.side == Side::Black { worth(self.played.value) } else { -worth(self.played.value) }
    }

    /// What the review says of one move.
    pub fn verdict(&self, decision: &Decision) -> String {
        let variant = decision.before.variant();
        let (side, mv) = (decision.before.turn().words(), variant.move_name(decision.mv));
        let (lead, best) = (self.lead_after(self.played), self.best);
        let end = decision.before.play(decision.mv).ok().filter(|after| after.outcome().is_some());
        if let Some(end) = end.filter(|_| variant.kind() == Kind::Othello && self.loss() == 0) {
            let [black, white] = Side::BOTH.map(|side| end.count(side));
            let has_bonus = black + white < 64 && black != white;
            let ends = if has_bonus { say::move_ends_game_early } else { say::move_ends_game };
            return ends(side, mv, black, white, lead);
        }
        let loss = match (variant.kind(), self.is_exact()) {
            (Kind::Othello, true) => say::exact_loss(self.loss_in_figures()),
            (Kind::Othello, false) => say::estimated_loss(self.loss_in_figures()),
            (Kind::Gomoku, _) => self.loss_in_figures(),
        };
        let (best, best_lead) = (variant.move_name(best.mv), self.lead_after(best));
        match &self.remark {
            _ if decision.before.moves().len() == 1 => say::move_is_forced(side, mv, lead),
            _ if self.loss() == 0 => say::move_is_best(side, mv, lead),
            Some(remark) => {
                say::move_is_turning_point(side, mv, lead, remark, best, best_lead, loss)
            }
            None => say::move_is_worse(side, mv, lead, loss, best, best_lead),
        }
    }
}
