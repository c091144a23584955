//! Play between two machines, over TCP. `docs/network.md` has the protocol.
//!
//! The host puts all that happens in one order. The guest asks for its moves and plays them when
//! the host has, so that after a cut there is one game to go back to, not two to reconcile.
//!
//! No socket here blocks, and the network's time is always real time.

pub(super) mod address;
mod breach;
mod call;
mod connection;
mod guest;
mod host;
mod listener;
mod protocol;

pub(crate) use address::{Code, HostAddress};
pub(crate) use breach::Breach;
pub(super) use guest::Guest;
pub(super) use host::Host;
pub(crate) use host::HostError;
