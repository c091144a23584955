//! Why a file, or one game of it, could not be read. The sentences are in `language/`.

use std::io;

use crate::games::{IllegalMove, SetupError, Side};

/// Nothing in the file could be read.
#[derive(Debug)]
pub(crate) enum FileError {
    Io(io::Error),
    TooLarge {
        mebibytes: u64,
    },
    TooManyGames {
        limit: usize,
    },
    WrongEncoding(&'static str),
    Empty,
    Unrecognised,
    /// It is in a format that we know of, and do not read.
    OtherFormat(&'static str),
    TooManyNodes {
        limit: usize,
    },
    HistoryCsv,
    WthorWithoutGames,
    WthorPuzzles,
    WthorSize(u8),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> FileError {
        FileError::Io(error)
    }
}

/// What may be wrong with a file's games, though they can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    NoWthorNames,
    GuessedEncoding(&'static str),
    GoReadAsGomoku,
    PgnNotesDropped,
    /// The first such line of a transcript.
    TextSkipped {
        line: usize,
    },
}

/// One game could not be read. The others of its file still can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameError {
    /// Counted from 1.
    pub number: usize,
    pub fault: Fault,
}

impl GameError {
    /// What the user could tell us, through the hints, to have the game read.
    pub const fn question(&self) -> Option<Question> {
        match self.fault {
            Fault::EitherMovedFirst { .. } => Some(Question::WhoMovedFirst),
            Fault::MayBeGomoku { .. } | Fault::MayBeGo { .. } => Some(Question::WhichGame),
            _ => None,
        }
    }
}

/// What a file leaves open, and a field of the hints settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    WhoMovedFirst,
    WhichGame,
}

/// What is wrong with a game. A string is an excerpt from the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// `number` counts the moves as the file writes them, from 1.
    Move {
        number: usize,
        written: String,
        cause: MoveFault,
    },
    EitherMovedFirst {
        first_move: String,
    },
    MayBeGomoku {
        first_move: String,
    },
    MayBeGo {
        size: String,
    },
    ImpossibleStart(SetupError),
    OthelloSize(String),
    GomokuSize(String),
    CaroRule,
    AntiOthello,
    NoGame,
    NewerRelease,
    CutShort,
    ListAmongTrees,
    MovesAfterEnd,
    TooDeep {
        limit: usize,
    },
    TooLong {
        limit: usize,
    },
    TooManyPoints {
        limit: usize,
    },
    UnreadableText(String),
    UnreadableProperty {
        name: String,
        value: String,
    },
    NamelessValue(String),
    SetupAfterMove(usize),
    OtherSgfGame(String),
    OtherGgfGame(String),
    GgfBoard,
    BadFen,
    BadBoard,
    LibraryCutShort,
    MovesAfterLibrary,
    /// In the words of the XML reader.
    Xml(String),
    XmlCutShort,
    /// The fault is on this line of the file.
    OnLine(usize, Box<Fault>),
    UnclosedComment,
    MayBeVariation(String),
    TextAmongMoves(String),
    MissingGames {
        stated: usize,
    },
}

impl Fault {
    /// Whether the game is sound for all we know, and only too new for this release.
    pub const fn is_from_newer_release(&self) -> bool {
        matches!(self, Fault::NewerRelease)
    }
}

/// What is wrong with one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveFault {
    Illegal(IllegalMove),
    NotASquare {
        size: u8,
    },
    /// Under another rule, the line that ended the game may not have counted.
    AfterFreestyleWin,
    OutOfTurn(Side),
    Misnumbered(usize),
}
