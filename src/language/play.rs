//! Chooses the catalogue's entry for each event and error of a game in progress.

use std::error::Error;
use std::fmt::{Display, Formatter, Result};

use super::say;
use super::names::{illegal, player, side};
use super::phrases::protocol_fault;
use crate::full_game::play::{
    AddressError, Hangup, HostError, LinkFailure, LinkStatus, Notice, Proposal, Refusal,
    Unplayable, Verdict, Warning,
};
use crate::games::Outcome;
use crate::storage::history::{HistoryError, HistoryFault};
use crate::storage::record::Ending;

impl Display for Notice {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        use Proposal::{Draw, Rematch, TakeBack};
        f.write_str(&match self {
            Self::Proposed { name, proposal: Draw } => say::you_ask_for_draw(player(name)),
            Self::Proposed { name, proposal: TakeBack } => say::you_ask_for_take_back(player(name)),
            Self::Proposed { name, proposal: Rematch } => say::you_ask_for_rematch(player(name)),
            Self::Declined { name, proposal: Draw } => say::declines_draw(player(name)),
            Self::Declined { name, proposal: TakeBack } => say::declines_take_back(player(name)),
            Self::Declined { name, proposal: Rematch } => say::declines_rematch(player(name)),
            Self::TookBack { name } => say::takes_move_back(player(name)),
            Self::GuestJoined { name, side: it } => say::guest_joined(player(name), side(*it)),
            Self::GuestReturned { name, side: it } => say::guest_returned(player(name), side(*it)),
            Self::Connected { name, our_side } => say::connected_to(player(name), side(*our_side)),
            Self::Disconnected(Hangup::Lost) => say::connection_lost().into(),
            Self::Disconnected(Hangup::Left) => say::other_player_left().into(),
            Self::Disconnected(Hangup::Fault(fault)) => say::other_side_sent(protocol_fault(fault)),
            Self::Disconnected(Hangup::Blamed(fault)) => {
                say::other_side_blames(protocol_fault(fault))
            }
            Self::Adjourned => say::game_adjourned().into(),
            Self::OtherGameLogged => say::other_game_logged().into(),
        })
    }
}

impl Display for Warning {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::CannotResume { file, cause } => say::cannot_resume(file.display(), cause),
            Self::CannotAutosave { folder, cause } => say::cannot_autosave(folder.display(), cause),
            Self::CannotRecord { file, cause } => say::cannot_record(file.display(), cause),
            Self::CannotReadDraft { file, cause } => say::cannot_read_draft(file.display(), cause),
            Self::BackedUp(backup) => backup.to_string(),
            Self::CannotLog(cause) => say::cannot_log(cause),
            Self::CannotReadBook(cause) => say::cannot_read_book(cause),
            Self::CannotAddToBook(cause) => say::cannot_add_to_book(cause),
            Self::SearchFailed => say::search_failed().into(),
            Self::HostsGameDiffers => say::hosts_game_differs().into(),
        })
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            Self::Illegal(reason) => return f.write_str(&say::cannot_play_there(illegal(*reason))),
            Self::NotYourTurn => say::not_your_turn(),
            Self::GameOver => say::game_is_over(),
            Self::GameNotOver => say::game_is_not_over(),
            Self::Paused => say::game_is_paused(),
            Self::NothingToUndo => say::nothing_to_undo(),
            Self::NothingToRedo => say::nothing_to_redo(),
            Self::NoHuman => say::only_for_humans(),
            Self::OffInNetworkGame => say::off_in_network_game(),
            Self::NotConnected => say::not_connected(),
            Self::AwaitingAnswer => say::awaiting_answer(),
        })
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Outcome::Win(winner) = self.outcome else {
            return f.write_str(&match (self.ending, self.score) {
                (Some(_), _) => say::verdict_draw_by_agreement().into(),
                (None, Some(score)) => say::verdict_draw_by_score(score.black, score.white),
                (None, None) => say::verdict_draw().into(),
            });
        };
        let (name, colour) = (player(&self.names[winner]), side(winner));
        f.write_str(&match (self.ending, self.score) {
            (Some(Ending::OutOfTime(_)), _) => say::verdict_win_on_time(name, colour),
            (Some(Ending::Resigned(_)), _) => say::verdict_win_by_resignation(name, colour),
            (Some(Ending::Foul(_)), _) => say::verdict_win_by_foul(name, colour),
            (Some(Ending::Forfeited(_)), _) => say::verdict_win_by_forfeit(name, colour),
            (None, Some(score)) => {
                say::verdict_win_by_score(name, colour, score[winner], score[winner.opponent()])
            }
            (Some(_), _) | (None, None) => say::verdict_win(name, colour),
        })
    }
}

impl Display for LinkStatus {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::Hosting { address, code } => say::link_hosting(address, code),
            Self::Joining { address } => say::link_joining(address),
            Self::Connected => say::link_connected().into(),
            Self::GuestLost { address, code } => say::link_guest_lost(address, code),
            Self::HostLost { address } => say::link_host_lost(address),
        })
    }
}

impl Display for LinkFailure {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::WrongCode { address } => say::wrong_code(address),
            Self::OtherVersion { address, theirs, ours } => {
                say::other_protocol_version(address, theirs, ours)
            }
            Self::SeatTaken { address } => say::seat_taken(address),
            Self::Refused { address } => say::connection_refused(address),
            Self::NoAnswer { address } => say::no_answer_from(address),
            Self::Unreachable { address, cause } => say::cannot_reach(address, cause),
            Self::NoGameThere { address, fault } => say::no_game_at(address, protocol_fault(fault)),
            Self::HostAtFault { fault } => say::host_at_fault(protocol_fault(fault)),
        })
    }
}

impl Display for HostError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::Unplayable(cause) => cause.to_string(),
            Self::NeedsOneRemoteSeat => say::needs_one_remote_seat().into(),
            Self::PortInUse(port) => say::port_in_use(port),
            Self::NoSuchAddress => say::no_such_address().into(),
            Self::CannotListen { port, cause } => say::cannot_listen(port, cause),
        })
    }
}

impl Display for AddressError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            Self::BadCode => say::bad_code(),
            Self::BadPort => say::bad_port(),
            Self::NoHostOrPort => say::host_and_port_needed(),
        })
    }
}

impl Display for Unplayable {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Start(cause) => cause.fmt(f),
            Self::Move { number, reason } => {
                f.write_str(&say::illegal_move_in_record(number, illegal(*reason)))
            }
        }
    }
}

impl Display for HistoryError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let file = self.path.display();
        f.write_str(&match &self.cause {
            HistoryFault::Damaged(detail) => say::history_damaged(file, detail),
            HistoryFault::Newer(format) => say::history_newer(file, format),
            HistoryFault::Foreign => say::history_foreign(file),
            HistoryFault::Busy => say::history_busy(file),
            HistoryFault::Unusable(cause) => say::history_unusable(file, cause),
            HistoryFault::UnreadableGame(number) => say::history_game_unreadable(number, file),
            HistoryFault::IllegalGame => say::history_game_illegal(file),
        })
    }
}

impl Error for AddressError {}
impl Error for HistoryError {}
impl Error for HostError {}
impl Error for LinkFailure {}
impl Error for Unplayable {}
