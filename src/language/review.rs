//! Chooses the catalogue's entry for each finding of the review.

use std::fmt;

use super::english as say;
use super::names::side;
use crate::game::Variant;
use crate::play::{Effect, Flaw, Lead, Remark, ReviewError};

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
            ReviewError::Move(number, cause) => f.pad(&say::review_illegal_move(number, cause)),
        }
    }
}

impl std::error::Error for ReviewError {}
