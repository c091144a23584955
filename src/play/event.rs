//! What a session tells its front end.

use std::fmt;

use crate::game::{IllegalMove, Outcome, Side, Square};

/// Something that has happened, to be shown or sounded once.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event<G = crate::any_position::AnyPosition> {
    /// Another game is on the board, perhaps of the other kind.
    Started,
    Moved {
        side: Side,
        square: Square,
        before: G,
    },
    /// This side had no move. The session passes for it.
    Passed(Side),
    /// An undo, a redo or a take-back has changed the position.
    Jumped,
    Ended(Outcome),
    /// A human here is to say yes or no, through `Session::answer`.
    Asked(Proposal),
    /// News for a status line.
    Notice(String),
    /// A failure that the user should not miss. The game goes on.
    Warning(String),
    /// The network game cannot begin or go on, and the link is closed.
    LinkFailed(String),
}

/// What one player can ask and the other must agree to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proposal {
    Draw,
    /// Back to the asker's last decision.
    TakeBack,
    /// Another game, with the colours changed.
    Rematch,
}

impl fmt::Display for Proposal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Proposal::Draw => "a draw",
            Proposal::TakeBack => "a take-back",
            Proposal::Rematch => "a rematch",
        })
    }
}

/// Why the session did not do what the user asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("You cannot play there: {0}.")]
    Illegal(IllegalMove),
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("The game is over.")]
    GameOver,
    #[error("The game is not over yet.")]
    GameNotOver,
    #[error("The game is paused.")]
    Paused,
    #[error("There is no move to take back.")]
    NothingToUndo,
    #[error("There is no move to redo.")]
    NothingToRedo,
    #[error("Only a human player can do that.")]
    NoHuman,
    #[error("A network game has no hints, redo, pause, lessons or other games.")]
    OffInNetworkGame,
    #[error("The other player is not connected.")]
    NotConnected,
    #[error("The other player has not answered yet.")]
    AwaitingAnswer,
}
