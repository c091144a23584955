//! A game in progress, the same for the window, the console and the network.
//!
//! A front end holds one [`Session`]. It calls [`Session::poll`] with the time, shows the
//! [`Event`]s that come out, and passes on what the user does. Inside:
//!
//! | Module | Keeps |
//! |---|---|
//! | `timeline` | the positions, moves and clocks, with undo and redo |
//! | `table` | the one function through which every move and ending passes |
//! | `computer`, `job` | the searches on other threads |
//! | `keeper` | the autosave, the history and the learned book |
//! | `network` | the link to a player on another machine |

mod actions;
mod computer;
mod event;
mod job;
mod keeper;
mod network;
mod review;
mod seating;
mod session;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod timeline;

pub(crate) use computer::Thinking;
pub(crate) use event::{Event, Proposal, Refusal};
pub(crate) use job::Job;
pub(crate) use keeper::Keeper;
pub(crate) use network::{Code, HostAddress, Hosted, LinkStatus};
pub(crate) use review::{Effect, Flaw, Judgement, Lead, Remark, Review, ReviewError};
pub(crate) use seating::{change_sides, new_game, reseat, same_again};
pub(crate) use session::Session;
pub(crate) use tally::Tally;
