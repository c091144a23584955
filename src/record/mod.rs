//! A game's record, and the file formats that hold one.

use std::time::Duration;

use crate::game::{BySide, Level, Move, Outcome, Setup, Side};

/// One game, finished or not. Its moves are legal from its start, passes included.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub start: Setup,
    pub moves: Vec<Move>,
    /// Empty where unknown.
    pub names: BySide<String>,
    /// `YYYY-MM-DD`, `YYYY-MM` or `YYYY`.
    pub date: Option<String>,
    /// An end that the board does not show.
    pub ending: Option<Ending>,
    /// The result in the file's own words.
    pub recorded_result: Option<String>,
    /// The thinking time that each side has for the whole game.
    pub time_limit: Option<Duration>,
    pub time_used: BySide<Duration>,
    /// Who plays each side, if the file says.
    pub seats: Option<BySide<Seat>>,
    /// Stays the same through undo, saving and opening, so that the history logs a game once.
    pub id: Option<GameId>,
}

/// Tells one game that was played here from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub u64);

/// Who makes a side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Human,
    Computer(Level),
    /// A player on another machine.
    Remote,
}

/// How a game ended before the board decided it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Resigned(Side),
    OutOfTime(Side),
    DrawAgreed,
}

impl Ending {
    pub const fn outcome(self) -> Outcome {
        match self {
            Ending::Resigned(loser) | Ending::OutOfTime(loser) => Outcome::Win(loser.opponent()),
            Ending::DrawAgreed => Outcome::Draw,
        }
    }
}
