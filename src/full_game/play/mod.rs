//! A game in progress, the same for the window, the console and the network.
//!
//! A front end holds one [`Session`]. It calls [`Session::poll`] with the time, shows the
//! [`Event`]s that come out, and passes on what the user does.
//!
//! | Module | Job |
//! |---|---|
//! | `session` | the one struct, and the one function through which every move and ending passes |
//! | `timeline` | the positions, moves and clocks, with undo and redo |
//! | `seating` | who plays which side, and under what name |
//! | `keeper` | the one owner of a game's identity and its document, its autosave and its logging |
//! | `drafts` | notes that are not saved yet |
//! | `logger`, `record_file` | the keeper's thread for the history, and the file of `--record` |
//! | `computer` | the searches on other threads |
//! | `network` | the link to a player on another machine |

mod computer;
mod drafts;
mod event;
mod keeper;
mod logger;
mod network;
mod record_file;
mod seating;
mod session;
mod tally;
#[cfg(test)]
mod tests;
mod timeline;

pub(crate) use computer::Thinking;
pub(crate) use event::result_in_words;
pub(crate) use event::{Event, LinkStatus, Proposal, Refusal, Verdict, Warning};
pub(crate) use keeper::Keeper;
pub(crate) use network::{Code, HostAddress};
pub(crate) use record_file::RecordFile;
pub(crate) use seating::shown_name;
pub(crate) use seating::{
    SeatRequest, change_sides, given_names, new_game, play_opening, reseat, same_again,
};
pub(crate) use session::{Session, Subject};
