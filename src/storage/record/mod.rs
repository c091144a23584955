//! A game's record, and the file formats that hold one.
//!
//! [`Source`] tells the formats apart and gives one result for each game of a file. Every reader
//! hands its moves to a `Replay`, so the rules are checked, and passes filled in, in one place.

mod c5;
mod error;
mod ggf;
mod hints;
mod merge;
mod notes;
mod pgn;
mod playok;
mod position;
mod psq;
mod renjunet;
mod renlib;
mod replay;
mod rule;
mod sgf;
mod source;
mod syntax;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod transcript;
mod tree;
mod wthor;

use std::sync::Arc;
use std::time::Duration;

use crate::games::{
    AnyPosition, BySide, Game, Level, Move, Outcome, Rules, Setup, Side, Square, Variant,
};

pub(crate) use error::{Caveat, Fault, FileError, GameError, Question};
pub(crate) use hints::Hints;
pub(crate) use notes::Mark;
pub(crate) use position::positions;
pub(crate) use sgf::{is_sgf, splice};
pub(crate) use source::{FileText, Source, read_bytes, read_own, read_text};
pub(crate) use text::{name as player_name, narrow, parse_date};
pub(crate) use transcript::TranscriptWriter;
use tree::Tree;

/// One game, finished or not. Its moves are legal from its start, passes included.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub start: Setup,
    /// Gomoku's rule in the file's own words, such as `Soosõrv-8`.
    pub rule_words: Option<String>,
    /// Neither the file nor the user has stated the rule. See [`Record::assumption`].
    pub is_rule_assumed: bool,
    /// The main line.
    pub moves: Vec<Move>,
    /// The variations and the notes, if it came with any.
    pub tree: Option<Arc<Tree>>,
    /// Empty where unknown.
    pub names: BySide<String>,
    /// The tournament; empty where unknown.
    pub event: String,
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
    /// Not all the moves were made by the players who are named, so the result counts for nobody.
    pub is_unranked: bool,
    /// How the game came into the history that it was exported from.
    pub provenance: Option<Provenance>,
}

impl Record {
    /// A game with no moves yet, of which nothing else is known.
    pub fn new(start: Setup) -> Record {
        Record {
            start,
            rule_words: None,
            is_rule_assumed: false,
            moves: Vec::new(),
            names: BySide::default(),
            tree: None,
            event: String::new(),
            date: None,
            ending: None,
            recorded_result: None,
            time_limit: None,
            time_used: BySide::default(),
            seats: None,
            id: None,
            is_unranked: false,
            provenance: None,
        }
    }

    pub fn variant(&self) -> Variant {
        self.start.variant
    }

    /// The position after the last move; `None` only for a record that breaks the rules.
    pub fn last_position(&self) -> Option<AnyPosition> {
        let start = AnyPosition::from_setup(&self.start).ok()?;
        self.moves.iter().try_fold(start, |position, &mv| position.replay(mv).ok())
    }

    /// The result, from the board or else from the ending; `None` for an unfinished game.
    pub fn outcome(&self) -> Option<Outcome> {
        self.last_position()?.outcome().or(self.ending.map(Ending::outcome))
    }

    /// The forbidden point with which Black has ended a game of Renju.
    const fn foul(&self) -> Option<Square> {
        if let Some(Ending::Foul(square)) = self.ending { Some(square) } else { None }
    }

    /// The moves that put a piece on the board.
    pub fn placed(&self) -> impl Iterator<Item = Square> + '_ {
        self.moves.iter().filter_map(|mv| mv.square())
    }

    /// The squares on which `side` has put a piece, in order.
    pub fn moves_of(&self, side: Side) -> impl Iterator<Item = Square> + '_ {
        let first = usize::from(side != self.start.turn);
        self.moves.iter().skip(first).step_by(2).filter_map(|mv| mv.square())
    }

    /// Whether `other` is this game as it stands, or as it stood after an earlier move.
    pub fn contains(&self, other: &Record) -> bool {
        let has_same_end = self.moves.len() == other.moves.len() && self.ending == other.ending;
        self.start == other.start
            && self.moves.starts_with(&other.moves)
            && (other.ending.is_none() || has_same_end)
    }

    /// Whether both are one game, at the same move.
    pub fn is_same_game(&self, other: &Record) -> bool {
        (self.id, &self.start, &self.moves) == (other.id, &other.start, &other.moves)
    }

    /// Whether it [contains](Record::contains) `other`, with all its notes.
    pub fn has_all_of(&self, other: &Record) -> bool {
        self.contains(other) && self.has_notes_of(other)
    }

    /// Whether it has moves that were not made in this program.
    pub fn is_foreign(&self) -> bool {
        self.id.is_none() && !self.is_unranked && !self.moves.is_empty()
    }

    /// Whether nothing has happened yet that would be worth keeping.
    pub fn is_blank(&self) -> bool {
        let is_usual = self.start == Setup::usual(self.variant(), self.start.turn);
        is_usual && self.moves.is_empty() && self.ending.is_none()
    }
}

/// Tells one game that was played here from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub u64);

/// How a game came into a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Provenance {
    Played,
    Imported,
}

/// Who makes a side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Human,
    Computer(Level),
    /// A player on another machine.
    Remote,
    /// A player in C. Only the command line names its file, so a record alone never runs it.
    Program,
}

/// How a game ended before the board decided it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Resigned(Side),
    OutOfTime(Side),
    DrawAgreed,
    /// Renju: Black played on this forbidden point. The stone is not among the moves.
    Foul(Square),
    /// This side broke a rule of the tournament, or did not play on.
    Forfeited(Side),
    /// A record says that this side lost, and not how.
    Lost(Side),
}

impl Ending {
    pub const fn outcome(self) -> Outcome {
        match self {
            Ending::Resigned(loser)
            | Ending::OutOfTime(loser)
            | Ending::Forfeited(loser)
            | Ending::Lost(loser) => Outcome::Win(loser.opponent()),
            Ending::Foul(_) => Outcome::Win(Side::White),
            Ending::DrawAgreed => Outcome::Draw,
        }
    }
}
