//! What a session tells its front end. `language` has the words for all of it.

use std::fmt;
use std::io;
use std::path::PathBuf;

use super::network::Breach;
use super::network::address::Code;
use super::seating::shown_name;
use crate::games::{AnyPosition, BySide, IllegalMove, Outcome, Side, Square};
use crate::language::{say, sentences};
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

sentences! {
    /// News for a status line. Each name is that of the other player.
    #[derive(Debug, PartialEq, Eq)]
    pub(crate) enum Notice {
        Proposed { name: String, proposal: Proposal } => match proposal {
            Proposal::Draw => say::you_ask_for_draw(shown_name(name)),
            Proposal::TakeBack => say::you_ask_for_take_back(shown_name(name)),
            Proposal::Rematch => say::you_ask_for_rematch(shown_name(name)),
        },
        Declined { name: String, proposal: Proposal } => match proposal {
            Proposal::Draw => say::declines_draw(shown_name(name)),
            Proposal::TakeBack => say::declines_take_back(shown_name(name)),
            Proposal::Rematch => say::declines_rematch(shown_name(name)),
        },
        TookBack { name: String } => say::takes_move_back(shown_name(name)),
        GuestJoined { name: String, side: Side } =>
            say::guest_joined(shown_name(name), side.words()),
        GuestReturned { name: String, side: Side } =>
            say::guest_returned(shown_name(name), side.words()),
        Connected { name: String, our_side: Side } =>
            say::connected_to(shown_name(name), our_side.words()),
        Disconnected(hangup: Hangup) => hangup,
        Adjourned => say::game_adjourned(),
        /// The game that was waiting has made room for one from the port.
        OtherGameLogged => say::other_game_logged(),
    }
}

sentences! {
    /// A failure that the user should not miss. The game goes on.
    #[derive(Debug)]
    pub(crate) enum Warning {
        CannotResume { file: PathBuf, cause: anyhow::Error } =>
            say::cannot_resume(file.display(), cause),
        CannotAutosave { folder: PathBuf, cause: io::Error } =>
            say::cannot_autosave(folder.display(), cause),
        CannotReadDraft { file: PathBuf, cause: anyhow::Error } =>
            say::cannot_read_draft(file.display(), cause),
        CannotRecord { file: PathBuf, cause: WriteError } =>
            say::cannot_record(file.display(), cause),
        BackedUp(backup: Backup) => backup,
        CannotLog(cause: HistoryError) => say::cannot_log(cause),
        CannotReadBook(cause: StoreError) => say::cannot_read_book(cause),
        CannotAddToBook(cause: StoreError) => say::cannot_add_to_book(cause),
        Forfeit { name: String, fault: String } => say::player_forfeits(name, fault),
        SearchFailed => say::search_failed(),
        HostsGameDiffers => say::hosts_game_differs(),
    }
}

sentences! {
    /// Why the session did not do what the user asked.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Refusal {
        Illegal(reason: IllegalMove) => say::cannot_play_there(reason.words()),
        NotYourTurn => say::not_your_turn(),
        GameOver => say::game_is_over(),
        GameNotOver => say::game_is_not_over(),
        Paused => say::game_is_paused(),
        NothingToUndo => say::nothing_to_undo(),
        NothingToRedo => say::nothing_to_redo(),
        NoHuman => say::only_for_humans(),
        OffInNetworkGame => say::off_in_network_game(),
        NotConnected => say::not_connected(),
        AwaitingAnswer => say::awaiting_answer(),
    }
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

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let player = |side: Side| say::player_of_side(shown_name(&self.names[side]), side.words());
        f.pad(&result_in_words(self.outcome, self.ending, self.score, player))
    }
}

/// The sentence for the end of a game, in which `player` names the winner.
pub(crate) fn result_in_words(
    outcome: Outcome,
    ending: Option<Ending>,
    score: Option<BySide<usize>>,
    player: impl Fn(Side) -> String,
) -> String {
    let Outcome::Win(side) = outcome else {
        return match (ending, score) {
            (Some(_), _) => say::verdict_draw_by_agreement().into(),
            (None, Some(score)) => say::verdict_draw_by_score(score.black, score.white),
            (None, None) => say::verdict_draw().into(),
        };
    };
    let winner = player(side);
    match (ending, score) {
        (Some(Ending::OutOfTime(_)), _) => say::verdict_win_on_time(winner),
        (Some(Ending::Resigned(_)), _) => say::verdict_win_by_resignation(winner),
        (Some(Ending::Foul(_)), _) => say::verdict_win_by_foul(winner),
        (Some(Ending::Forfeited(_)), _) => say::verdict_win_by_forfeit(winner),
        (None, Some(score)) => {
            say::verdict_win_by_score(winner, score[side], score[side.opponent()])
        }
        (Some(_), _) | (None, None) => say::verdict_win(winner),
    }
}

sentences! {
    /// How a network game stands. `address` is what a guest gives to `--join`.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum LinkStatus {
        /// No guest has come yet.
        Hosting { address: String, code: Code } => say::link_hosting(address, code),
        /// The host has not answered yet.
        Joining { address: String } => say::link_joining(address),
        Connected => say::link_connected(),
        /// The guest was here and is awaited again.
        GuestLost { address: String, code: Code } => say::link_guest_lost(address, code),
        /// The host was there and is being called again.
        HostLost { address: String } => say::link_host_lost(address),
    }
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

sentences! {
    /// Why a connection has ended.
    #[derive(Debug, PartialEq, Eq)]
    pub(crate) enum Hangup {
        Lost => say::connection_lost(),
        Left => say::other_player_left(),
        /// The other end broke the protocol or the rules.
        Fault(breach: Breach) => say::other_side_sent(breach),
        /// The other end says that we did.
        Blamed(reason: String) => say::other_side_blames(Breach::translate(reason)),
    }
}

sentences! {
    /// Why a guest has given up calling the host at `address`.
    #[derive(Debug, thiserror::Error)]
    pub(crate) enum LinkFailure {
        WrongCode { address: String } => say::wrong_code(address),
        OtherVersion { address: String, theirs: u32, ours: u32 } =>
            say::other_protocol_version(address, theirs, ours),
        SeatTaken { address: String } => say::seat_taken(address),
        Refused { address: String } => say::connection_refused(address),
        NoAnswer { address: String } => say::no_answer_from(address),
        Unreachable { address: String, cause: io::Error } => say::cannot_reach(address, cause),
        NoGameThere { address: String, fault: Breach } =>
            say::no_game_at(address, fault),
        HostAtFault { fault: Breach } => say::host_at_fault(fault),
    }
}
