//! The two players of the C program.

use std::fmt;

use super::words;

/// The 1 and 2 of the C program. Player one is white, and moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    One,
    Two,
}

impl Player {
    /// `t % 2 + 1`
    pub const fn other(self) -> Player {
        match self {
            Player::One => Player::Two,
            Player::Two => Player::One,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Player::One => words::white(),
            Player::Two => words::black(),
        })
    }
}
