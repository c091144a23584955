//! Why a file, or one game of it, could not be read.

use std::io;

/// Nothing in the file could be read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is larger than the limit of {0} MiB")]
    TooLarge(u64),
    #[error("the file has more than {0} games, too many to hold at once")]
    TooManyGames(usize),
    #[error("the file is not valid {0}; name its encoding with --encoding")]
    WrongEncoding(&'static str),
    #[error("the file is empty")]
    Empty,
    #[error("no game found: the file is not SGF, GGF, PGN, WTHOR, psq or a list of moves")]
    Unrecognised,
    #[error("this table does not hold whole games; export the history as SGF to read it again")]
    Table,
    #[error("{0}")]
    Unsupported(String),
}

/// One game could not be read. The others of its file still can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {number}: {fault}")]
pub(crate) struct GameError {
    /// Counted from 1.
    pub number: usize,
    pub fault: Fault,
}

impl GameError {
    /// What the user could tell us, through the hints, to have the game read.
    pub fn question(&self) -> Option<Question> {
        match self.fault {
            Fault::Ambiguous { question, .. } => Some(question),
            Fault::Move { .. } | Fault::Other(_) => None,
        }
    }
}

/// What is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    /// `number` counts the moves as the file writes them, from 1.
    #[error("move {number} ({written}): {cause}")]
    Move { number: usize, written: String, cause: String },
    #[error("{cause}; {}", question.remedy())]
    Ambiguous { question: Question, cause: String },
    #[error("{0}")]
    Other(String),
}

impl Fault {
    pub fn other(cause: impl Into<String>) -> Fault {
        Fault::Other(cause.into())
    }
}

/// What a file leaves open, and a field of the hints settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    WhoMovedFirst,
    WhichGame,
}

impl Question {
    const fn remedy(self) -> &'static str {
        match self {
            Question::WhoMovedFirst => "say which with --first white or --first black",
            Question::WhichGame => "if this is Gomoku, say so with --game gomoku",
        }
    }
}
