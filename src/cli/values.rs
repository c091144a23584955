//! The values of options that several commands share.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::games::{Kind, Rule, Side, Variant};

/// `--seed`, if it was given.
#[derive(Clone, Copy, Debug)]
pub struct Seed(pub Option<u64>);

impl Seed {
    pub fn or_random(self) -> u64 {
        self.0.unwrap_or_else(rand::random)
    }
}

/// Options that do not go together: exit status 2, like the mistakes that `clap` finds.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

impl ValueEnum for Kind {
    fn value_variants<'a>() -> &'a [Kind] {
        &Kind::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}

// `Side` and `Rule` are public, and an `impl ValueEnum` would make `clap` a part of their API.

/// The `value_parser` of `--first`.
pub fn side(word: &str) -> Result<Side, &'static str> {
    Side::BOTH.into_iter().find(|side| side.word() == word).ok_or("choose black or white")
}

/// The `value_parser` of `--rule`.
pub fn rule(word: &str) -> Result<Rule, &'static str> {
    let known = Rule::ALL.into_iter().find(|rule| rule.word() == word);
    known.ok_or("choose freestyle, standard or renju")
}

/// The `value_parser` of `--size`.
pub fn size(number: &str) -> Result<u8, &'static str> {
    let size = number.parse().ok().filter(|size| Variant::GOMOKU_SIZES.contains(size));
    size.ok_or("a board has from 5 to 22 lines")
}
