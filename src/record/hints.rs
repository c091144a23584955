//! What the user says about a file, for where the file itself is silent.

use super::Encoding;
use crate::game::{Kind, Rule, Side, Variant};

/// What the user knows of a file. Where the file itself says otherwise, the file is believed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hints {
    pub game: Option<Kind>,
    pub size: Option<u8>,
    pub rule: Option<Rule>,
    pub first: Option<Side>,
    pub encoding: Option<Encoding>,
}

impl Hints {
    /// Gomoku as the file states it, or else as the user does, or else as usual.
    pub(super) fn gomoku(&self, size: Option<u8>, rule: Option<Rule>) -> Variant {
        Variant::Gomoku {
            size: size.or(self.size).unwrap_or(Variant::USUAL_GOMOKU_SIZE),
            rule: rule.or(self.rule).unwrap_or_default(),
        }
    }
}
