//! Chooses the catalogue's entry for a side, a game, a rule, a move, an opening or an engine's value.

use super::say as entry;
use crate::full_game::play::MadeUpName;
use crate::games::search::Algorithm;
use crate::games::{IllegalMove, Kind, Move, Rule, Side, Value, Variant};

pub fn side(side: Side) -> &'static str {
    match side {
        Side::Black => entry::black(),
        Side::White => entry::white(),
    }
}

pub fn game(kind: Kind) -> &'static str {
    match kind {
        Kind::Othello => entry::othello(),
        Kind::Gomoku => entry::gomoku(),
    }
}

/// A rule's name as it is written inside a sentence.
pub fn rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => entry::freestyle(),
        Rule::Standard => entry::standard(),
        Rule::Renju => entry::renju(),
    }
}

/// A game with its board and its rule.
pub fn variant(variant: Variant) -> String {
    match variant {
        Variant::Othello => entry::othello().to_owned(),
        Variant::Gomoku { size, rule: it } => entry::gomoku_variant(size, rule(it)),
    }
}

/// The rules in a few short lines.
pub fn rules(variant: Variant) -> String {
    match variant.rule() {
        None => entry::othello_rules().to_owned(),
        Some(Rule::Freestyle) => entry::gomoku_rules(entry::freestyle_rules()),
        Some(Rule::Standard) => entry::gomoku_rules(entry::standard_rules()),
        Some(Rule::Renju) => entry::gomoku_rules(entry::renju_rules()),
    }
}

pub fn move_name(variant: Variant, mv: Move) -> String {
    mv.square().map_or_else(|| entry::pass().to_owned(), |square| variant.square_name(square))
}

pub fn value(value: Value) -> String {
    match value {
        Value::WinIn(moves) => entry::win_in(moves),
        Value::LossIn(moves) => entry::loss_in(moves),
        Value::Estimate(_) | Value::Exact(_) => value.to_string(),
    }
}

/// A player's name as it is shown. One that the program made up is stored in English.
pub fn player(name: &str) -> String {
    match MadeUpName::of(name) {
        Some(MadeUpName::Computer(level)) => entry::computer_level(level),
        Some(MadeUpName::Guest) => entry::guest().to_owned(),
        Some(MadeUpName::Host) => entry::host().to_owned(),
        Some(MadeUpName::OnlyHuman) => entry::only_player().to_owned(),
        Some(MadeUpName::Human(number)) => entry::numbered_player(number),
        None => name.to_owned(),
    }
}

pub fn illegal(reason: IllegalMove) -> String {
    match reason {
        IllegalMove::GameOver => entry::illegal_game_over(),
        IllegalMove::OffBoard => entry::illegal_off_board(),
        IllegalMove::Occupied => entry::illegal_occupied(),
        IllegalMove::FlipsNothing => entry::illegal_no_flips(),
        IllegalMove::NeedlessPass(mover) => return entry::illegal_pass(side(mover)),
        IllegalMove::Overline => entry::illegal_overline(),
        IllegalMove::DoubleFour => entry::illegal_double_four(),
        IllegalMove::DoubleThree => entry::illegal_double_three(),
    }
    .to_owned()
}

pub fn algorithm(algorithm: Algorithm) -> String {
    match algorithm {
        Algorithm::Minimax => entry::minimax().to_owned(),
        Algorithm::AlphaBeta => entry::alpha_beta().to_owned(),
        Algorithm::NegaScout | Algorithm::Sss => algorithm.to_string(),
    }
}
