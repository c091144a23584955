//! What a person reads for a side, a game, a rule, a move or an engine's value, in the present
//! language. Their `Display` is always English, because files and protocols use it.

use super::search::Algorithm;
use super::{IllegalMove, Kind, Move, Rule, Side, Value, Variant};
use crate::language::say;

impl Side {
    pub(crate) fn words(self) -> &'static str {
        match self {
            Side::Black => say::black(),
            Side::White => say::white(),
        }
    }
}

impl Kind {
    pub(crate) fn words(self) -> &'static str {
        match self {
            Kind::Othello => say::othello(),
            Kind::Gomoku => say::gomoku(),
        }
    }
}

impl Rule {
    /// A rule's name as it is written inside a sentence.
    pub(crate) fn words(self) -> &'static str {
        match self {
            Rule::Freestyle => say::freestyle(),
            Rule::Standard => say::standard(),
            Rule::Renju => say::renju(),
        }
    }
}

impl Variant {
    /// A game with its board and its rule.
    pub(crate) fn words(self) -> String {
        match self {
            Variant::Othello => say::othello().to_owned(),
            Variant::Gomoku { size, rule } => say::gomoku_variant(size, rule.words()),
        }
    }

    /// The rules in a few short lines.
    pub(crate) fn rules_in_words(self) -> String {
        match self.rule() {
            None => say::othello_rules().to_owned(),
            Some(Rule::Freestyle) => say::gomoku_rules(say::freestyle_rules()),
            Some(Rule::Standard) => say::gomoku_rules(say::standard_rules()),
            Some(Rule::Renju) => say::gomoku_rules(say::renju_rules()),
        }
    }

    pub(crate) fn move_in_words(self, mv: Move) -> String {
        mv.square().map_or_else(|| say::pass().to_owned(), |square| self.square_name(square))
    }
}

impl Value {
    pub(crate) fn words(self) -> String {
        match self {
            Value::WinIn(moves) => say::win_in(moves),
            Value::LossIn(moves) => say::loss_in(moves),
            Value::Estimate(_) | Value::Exact(_) => self.to_string(),
        }
    }
}

impl IllegalMove {
    pub(crate) fn words(self) -> String {
        match self {
            IllegalMove::GameOver => say::illegal_game_over(),
            IllegalMove::OffBoard => say::illegal_off_board(),
            IllegalMove::Occupied => say::illegal_occupied(),
            IllegalMove::FlipsNothing => say::illegal_no_flips(),
            IllegalMove::NeedlessPass(mover) => return say::illegal_pass(mover.words()),
            IllegalMove::Overline => say::illegal_overline(),
            IllegalMove::DoubleFour => say::illegal_double_four(),
            IllegalMove::DoubleThree => say::illegal_double_three(),
        }
        .to_owned()
    }
}

impl Algorithm {
    pub(crate) fn words(self) -> String {
        match self {
            Algorithm::Minimax => say::minimax().to_owned(),
            Algorithm::AlphaBeta => say::alpha_beta().to_owned(),
            Algorithm::NegaScout | Algorithm::Sss => self.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::openings::Opening;
    use crate::language::Language;

    #[test]
    fn the_public_error_is_english_in_every_language() {
        let pass = IllegalMove::NeedlessPass(Side::White);
        let both = Language::Chinese.speak(|| [pass.to_string(), pass.words()]);
        assert_eq!(both[0], "it is a pass, and White can move");
        assert!(both[1].contains("白方"));
    }

    #[test]
    fn every_opening_is_translated() {
        let variants = [Variant::Othello, Variant::new(Kind::Gomoku, 15, Rule::Renju)];
        for opening in variants.into_iter().flat_map(Opening::all) {
            assert_ne!(Language::Chinese.speak(|| opening.words()), opening.name());
        }
    }
}
