//! What can go wrong with an outside engine.

use std::io;
use std::time::Duration;

use crate::language::{say, sentences};

sentences! {
    #[derive(Debug, thiserror::Error)]
    pub(crate) enum StartError {
        OpenQuote => say::engine_open_quote(),
        NoCommand => say::engine_no_command(),
        Io(program: String, #[source] _cause: io::Error) => say::engine_cannot_start(program),
    }
}

sentences! {
    /// Why an engine gave no move, worded to follow its name.
    #[derive(Debug, thiserror::Error)]
    pub(crate) enum EngineError {
        Restart(cause: io::Error) => say::engine_did_not_start(cause),
        NotRunning => say::engine_not_running(),
        Hung(time: Duration) => say::engine_hung(time.as_millis()),
        Died { status: String } => say::engine_died(status),
        DiedSaying { status: String, message: String } => say::engine_died_saying(status, message),
        Refused { command: String, answer: String } => say::engine_refused(command, answer),
        ErrorAnswer(answer: String) => say::engine_answered(answer),
        BadVertex(answer: String) => say::engine_bad_vertex(answer),
        BadPoint(#[from] cause: PointError) => say::engine_bad_point(cause),
        Resigned => say::engine_resigned(),
    }
}

sentences! {
    /// Text that is no point `x,y` of the board.
    #[derive(Debug, thiserror::Error)]
    pub(crate) enum PointError {
        Unreadable(text: String) => say::point_unreadable(text),
        OffBoard(point: String) => say::point_off_board(point),
    }
}
