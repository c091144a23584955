//! What the user says about a file, for where the file itself is silent.

use crate::games::{Kind, Rule, Side, Variant};
use crate::text::Encoding;

/// A game, size, rule or first mover that the file states is believed over these, with two
/// exceptions. `game` overrides SGF's `GM[1]` and `GM[5]`, which Renju programs misuse, and
/// `encoding` overrides everything but a byte-order mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hints {
    pub game: Option<Kind>,
    pub size: Option<u8>,
    pub rule: Option<Rule>,
    /// The rule of the game on the screen, which is assumed where nobody states one.
    pub usual_rule: Rule,
    pub first: Option<Side>,
    pub encoding: Option<Encoding>,
}

impl Hints {
    /// Gomoku as the file states it, or else as the user does, or else as usual.
    pub(super) fn gomoku(&self, size: Option<u8>, rule: Option<Rule>) -> Variant {
        Variant::Gomoku {
            size: size.or(self.size).unwrap_or(Variant::USUAL_GOMOKU_SIZE),
            rule: rule.or(self.rule).unwrap_or(self.usual_rule),
        }
    }

    /// Whether the rule is a guess, given the one that the file has `stated`.
    pub(super) fn assumes(&self, stated: Option<Rule>) -> bool {
        stated.or(self.rule).is_none()
    }
}
