//! What a session tells its front end. `language` has the words for all of it.

use std::io;
use std::path::PathBuf;

use super::network::address::Code;
use crate::games::{AnyPosition, BySide, IllegalMove, Outcome, Side, Square};
use crate::storage::data_folder::StoreError;
use crate::storage::history::HistoryError;
use crate::storage::record::Ending;
use crate::user_file::{Backup, WriteError};

/// Something that has happened, to be shown or sounded once.
#[derive(Debug)]
pub(crate) enum Event {
    /// Another game is on the board, perhaps of the other kind.
    Started,
    Moved {
        side: Side,
        square: Square,
        before: AnyPosition,
    },
    /// This side had no move. The session passes for it.
    Passed(Side),
    /// An undo, a redo or a take-back has changed the position.
    Jumped,
    Ended,
    /// A human here is to say yes or no, through `Session::answer`.
    Asked(Proposal),
    Notice(Notice),
    Warning(Warning),
    /// The network game cannot begin or go on, and the link is closed.
    LinkFailed(LinkFailure),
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

/// News for a status line. Each name is that of the other player.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Proposed {
        name: String,
        proposal: Proposal,
    },
    Declined {
        name: String,
        proposal: Proposal,
    },
    TookBack {
        name: String,
    },
    GuestJoined {
        name: String,
        side: Side,
    },
    GuestReturned {
        name: String,
        side: Side,
    },
    Connected {
        name: String,
        our_side: Side,
    },
    Disconnected(Hangup),
    Adjourned,
    /// The game that was waiting has made room for one from the port.
    OtherGameLogged,
}

/// A failure that the user should not miss. The game goes on.
#[derive(Debug)]
pub(crate) enum Warning {
    CannotResume { file: PathBuf, cause: anyhow::Error },
    CannotAutosave { folder: PathBuf, cause: io::Error },
    CannotReadDraft { file: PathBuf, cause: anyhow::Error },
    CannotRecord { file: PathBuf, cause: WriteError },
    BackedUp(Backup),
    CannotLog(HistoryError),
    CannotReadBook(StoreError),
    CannotAddToBook(StoreError),
    SearchFailed,
    HostsGameDiffers,
}

/// Why the session did not do what the user asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Illegal(IllegalMove),
    NotYourTurn,
    GameOver,
    GameNotOver,
    Paused,
    NothingToUndo,
    NothingToRedo,
    NoHuman,
    OffInNetworkGame,
    NotConnected,
    AwaitingAnswer,
}

/// How a finished game came out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub outcome: Outcome,
    /// `None` if the board decided.
    pub ending: Option<Ending>,
    /// Othello's discs. Gomoku has no score.
    pub score: Option<BySide<usize>>,
    pub names: BySide<String>,
}

/// How a network game stands. `address` is what a guest gives to `--join`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkStatus {
    /// No guest has come yet.
    Hosting {
        address: String,
        code: Code,
    },
    /// The host has not answered yet.
    Joining {
        address: String,
    },
    Connected,
    /// The guest was here and is awaited again.
    GuestLost {
        address: String,
        code: Code,
    },
    /// The host was there and is being called again.
    HostLost {
        address: String,
    },
}

impl LinkStatus {
    /// Whether the two players have yet to meet, so that the board still has the game before.
    pub fn is_setting_up(&self) -> bool {
        matches!(self, LinkStatus::Hosting { .. } | LinkStatus::Joining { .. })
    }

    /// Whether the two players have met and are now cut off.
    pub fn is_lost(&self) -> bool {
        matches!(self, LinkStatus::GuestLost { .. } | LinkStatus::HostLost { .. })
    }
}

/// Why a connection has ended. A fault is named in the protocol's own words, as `bye` sends them.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Hangup {
    Lost,
    Left,
    /// The other end broke the protocol or the rules.
    Fault(&'static str),
    /// The other end says that we did.
    Blamed(String),
}

/// Why a guest has given up calling the host at `address`.
#[derive(Debug)]
pub(crate) enum LinkFailure {
    WrongCode { address: String },
    OtherVersion { address: String, theirs: u32, ours: u32 },
    SeatTaken { address: String },
    Refused { address: String },
    NoAnswer { address: String },
    Unreachable { address: String, cause: io::Error },
    NoGameThere { address: String, fault: &'static str },
    HostAtFault { fault: &'static str },
}
