//! A game in progress, the same for the window, the console and the network.
//!
//! A front end holds one [`Session`]. It calls [`Session::poll`] with the time, shows the
//! [`Event`]s that come out, and passes on what the user does.
//!
//! | Module | Job |
//! |---|---|
//! | `session` | the one struct, and the one function through which every move and ending passes |
//! | `actions`, `status`, `polling` | what the user does to it, what it shows, and how time drives it |
//! | `timeline` | the positions, moves and clocks, with undo and redo |
//! | `seating` | who plays which side, and under what name |
//! | `keeper` | the one owner of a game's identity and its document, its autosave and its logging |
//! | `document`, `editing`, `drafts` | a record with its file and its edits, what the user does to it, and its unsaved notes |
//! | `logger`, `record_file` | the keeper's thread for the history, and the file of `--record` |
//! | `computer`, `job` | the searches on other threads |
//! | `explorer` | questions to the history about a position, on other threads |
//! | `review`, `study` | the rating of a game's moves, and a place in a document |
//! | `practice` | positions to solve, apart from the game |
//! | `network` | the link to a player on another machine |

mod actions;
mod computer;
mod document;
mod drafts;
mod editing;
mod event;
mod explorer;
mod job;
mod keeper;
mod logger;
mod network;
mod polling;
mod practice;
mod record_file;
mod review;
mod seating;
mod session;
mod status;
mod study;
mod tally;
#[cfg(test)]
mod tests;
mod timeline;

pub(crate) use computer::Thinking;
pub(crate) use document::{Edit, FilePlace, Origin};
pub(crate) use editing::Subject;
pub(crate) use event::{
    Event, Hangup, LinkFailure, LinkStatus, Notice, Proposal, Refusal, Verdict, Warning,
};
pub(crate) use explorer::{Explored, explore};
pub(crate) use job::Job;
pub(crate) use keeper::Keeper;
pub(crate) use network::{AddressError, Code, HostAddress, HostError};
pub(crate) use practice::{Attempt, Goal, Line, Practice, Stage, Topic, own_turning_points};
pub(crate) use record_file::RecordFile;
pub(crate) use review::{Decision, Effect, Flaw, Judgement, Lead, Remark, Review, ReviewError};
pub(crate) use seating::{
    MadeUpName, SeatRequest, change_sides, given_names, new_game, play_opening, reseat, same_again,
};
pub(crate) use session::Session;
pub(crate) use study::{Branch, Study};
pub(crate) use timeline::Unplayable;
