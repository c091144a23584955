//! Play between two machines, over TCP. `docs/network.md` has the protocol.
//!
//! The host puts all that happens in one order. The guest asks for its moves and plays them when
//! the host has, so that after a cut there is one game to go back to, not two to reconcile.
//!
//! No socket here blocks, and the network's time is always real time.

mod address;
mod call;
mod connection;
mod door;
mod guest;
mod host;
mod protocol;

use std::fmt;

pub(crate) use address::{Code, HostAddress, Hosted};
pub(super) use guest::Guest;
pub(super) use host::Host;

use super::Proposal;
use super::table::Table;
use crate::game::Engine;

/// How a network game stands. It displays as a sentence for a status line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkStatus {
    /// No guest has come yet. `address` is what to give to `--join`.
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

impl fmt::Display for LinkStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hosting { address, code } => {
                write!(f, "Waiting for a guest at {address} with code {code}")
            }
            Self::Joining { address } => write!(f, "Connecting to {address}"),
            Self::Connected => write!(f, "Connected"),
            Self::GuestLost { address, code } => {
                write!(f, "Waiting for the guest to return to {address} with code {code}")
            }
            Self::HostLost { address } => write!(f, "Reconnecting to {address}"),
        }
    }
}

/// Our end of a network game. Dropping it says goodbye.
pub(super) enum Link {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Link {
    /// Deals with all that has arrived. False once the link has ended for good.
    pub fn poll<G: Engine>(&mut self, table: &mut Table<G>) -> bool {
        match self {
            Link::Host(host) => {
                host.poll(table);
                true
            }
            Link::Guest(guest) => guest.poll(table),
        }
    }

    pub fn status(&self) -> LinkStatus {
        match self {
            Link::Host(host) => host.status(),
            Link::Guest(guest) => guest.status(),
        }
    }

    pub fn is_up(&self) -> bool {
        self.status() == LinkStatus::Connected
    }

    /// Whether the other end has confirmed all that was done here.
    pub fn is_settled(&self) -> bool {
        match self {
            Link::Host(host) => host.is_settled(),
            Link::Guest(guest) => guest.is_settled(),
        }
    }

    pub fn propose(&mut self, proposal: Proposal) {
        match self {
            Link::Host(host) => host.propose(proposal),
            Link::Guest(guest) => guest.propose(proposal),
        }
    }
}

/// Why a connection has ended.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
enum Hangup {
    #[error("the connection was lost")]
    Lost,
    #[error("the other player has left")]
    Left,
    /// The other end broke the protocol or the rules.
    #[error("the other side sent {0}")]
    Fault(String),
    /// The other end says that we did.
    #[error("the other side closed the connection over {0}")]
    Blamed(String),
}

impl Hangup {
    fn fault(what: impl Into<String>) -> Hangup {
        Hangup::Fault(what.into())
    }
}
