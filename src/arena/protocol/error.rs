//! What can go wrong with an outside engine.

use std::io;
use std::time::Duration;

#[derive(Debug, thiserror::Error)]
pub(crate) enum StartError {
    #[error("a quote is not closed")]
    OpenQuote,
    #[error("the command is missing")]
    NoCommand,
    #[error("cannot start {0}")]
    Io(String, #[source] io::Error),
}

/// Why an engine gave no move, worded to follow its name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum EngineError {
    #[error("did not start: {0}")]
    Restart(io::Error),
    #[error("is not running")]
    NotRunning,
    #[error("hung: no answer in {} ms (see --timeout)", .0.as_millis())]
    Hung(Duration),
    #[error("died ({status})")]
    Died { status: String },
    #[error("died ({status}) saying '{message}'")]
    DiedSaying { status: String, message: String },
    #[error("refused '{command}': {answer}")]
    Refused { command: String, answer: String },
    #[error("answered '{0}'")]
    ErrorAnswer(String),
    #[error("answered '{0}', an illegal move")]
    BadVertex(String),
    #[error("played an illegal move: {0}")]
    BadPoint(#[from] PointError),
    #[error("resigned")]
    Resigned,
}

/// Text that is no point `x,y` of the board.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PointError {
    #[error("expected a point x,y but got '{0}'")]
    Unreadable(String),
    #[error("{0} is off the board")]
    OffBoard(String),
}
