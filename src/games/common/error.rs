//! Why a position or a line of the learned book is refused. The words are in `language/`.

use super::{IllegalMove, Square, Variant};

/// Why a Gomoku position could not be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidPosition {
    /// The board would have this many lines.
    Size(u8),
    /// The board has no such point.
    OffBoard(Square),
    /// The point was given more than once.
    Occupied(Square),
    /// No game could end like this.
    TwoWinners,
}

/// Why a setup cannot be played from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SetupError {
    NotOthello(Variant),
    NotGomoku(Variant),
    DiscOffBoard(Square),
    TwoDiscs(Square),
    Gomoku(InvalidPosition),
}

/// Why a line is not an Othello position in OBF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ObfError {
    Length(usize),
    Square(Square, char),
    NoTurn,
    Turn(char),
    AfterTurn(char),
}

/// Why a line of the learned book cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BookLineError {
    NoGame,
    Version { expected: &'static str },
    Winner,
    Start(ObfError),
    NotAMove(String),
    Illegal(String, IllegalMove),
}
