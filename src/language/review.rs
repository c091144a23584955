//! Chooses the catalogue's entry for each finding of the review.

use std::fmt;

use super::say;
use super::names::{illegal, side};
use crate::full_game::study::{Decision, Effect, Flaw, Judgement, Lead, Remark, ReviewError};
use crate::games::{Game, Kind, Rules, Side, Variant};

/// What the review says of one move.
pub fn verdict(decision: &Decision, judgement: &Judgement) -> String {
    let variant = decision.before.variant();
    let (side, mv) = (side(decision.before.turn()), variant.move_name(decision.mv));
    let (lead, best) = (judgement.lead_after(judgement.played), judgement.best);
    let end = decision.before.play(decision.mv).ok().filter(|after| after.outcome().is_some());
    if let Some(end) = end.filter(|_| variant.kind() == Kind::Othello && judgement.loss() == 0) {
        let [black, white] = Side::BOTH.map(|side| end.count(side));
        let has_bonus = black + white < 64 && black != white;
        let ends = if has_bonus { say::move_ends_game_early } else { say::move_ends_game };
        return ends(side, mv, black, white, lead);
    }
    let loss = match (variant.kind(), judgement.is_exact()) {
        (Kind::Othello, true) => say::exact_loss(judgement.loss_in_figures()),
        (Kind::Othello, false) => say::estimated_loss(judgement.loss_in_figures()),
        (Kind::Gomoku, _) => judgement.loss_in_figures(),
    };
    let (best, best_lead) = (variant.move_name(best.mv), judgement.lead_after(best));
    match &judgement.remark {
        _ if decision.before.moves().len() == 1 => say::move_is_forced(side, mv, lead),
        _ if judgement.loss() == 0 => say::move_is_best(side, mv, lead),
        Some(remark) => say::move_is_turning_point(side, mv, lead, remark, best, best_lead, loss),
        None => say::move_is_worse(side, mv, lead, loss, best, best_lead),
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Remark::Flaw(flaw) => flaw.words(),
            Remark::Effect(effect) => effect.words(),
            Remark::Both(flaw, effect) => say::flaw_and_effect(flaw.words(), effect.words()),
        })
    }
}

impl Flaw {
    fn words(self) -> String {
        let name = |corner| Variant::Othello.square_name(corner);
        match self {
            Flaw::GivesCorner(corner) => say::gives_corner(name(corner)),
            Flaw::MissesCorner(corner) => say::misses_corner(name(corner)),
            Flaw::MissesForcedPass(opponent) => say::misses_forced_pass(side(opponent)),
            Flaw::NextToCorner(corner) => say::next_to_corner(name(corner)),
            Flaw::GivesMobility { opponent, moves, fewest } => {
                say::gives_mobility(side(opponent), moves, fewest)
            }
            Flaw::MissesFive(variant, mv) => say::misses_five(variant.move_name(mv)),
            Flaw::AllowsFive(opponent, variant, mv) => {
                say::allows_five(side(opponent), variant.move_name(mv))
            }
            Flaw::MissesWin(moves, variant, mv) => say::misses_win(moves, variant.move_name(mv)),
            Flaw::AllowsWin(opponent, moves) => say::allows_win(side(opponent), moves),
        }
    }
}

impl Effect {
    fn words(self) -> String {
        match self {
            Effect::WinToLoss => say::win_to_loss().into(),
            Effect::WinToDraw => say::win_to_draw().into(),
            Effect::DrawToLoss => say::draw_to_loss().into(),
            Effect::LosesLead => say::loses_lead().into(),
            Effect::ShrinksLead => say::shrinks_lead().into(),
            Effect::FallsBehind => say::falls_behind().into(),
            Effect::GivesAdvantage(opponent) => say::gives_advantage(side(opponent)),
            Effect::LosesAdvantage => say::loses_advantage().into(),
        }
    }
}

impl fmt::Display for Lead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Lead::Even => say::even().into(),
            Lead::By(leader, lead) => say::leads_by(side(leader), lead),
            Lead::WinIn(leader, moves) => say::leader_wins_in(side(leader), moves),
        })
    }
}

impl fmt::Display for ReviewError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ReviewError::Start(cause) => cause.fmt(f),
            ReviewError::Move(number, cause) => {
                f.pad(&say::review_illegal_move(number, illegal(*cause)))
            }
        }
    }
}

impl std::error::Error for ReviewError {}
