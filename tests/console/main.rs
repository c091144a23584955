//! `turbo-othello console` from outside: alone, killed, twice at once, and over the loopback
//! address.
#![cfg(feature = "full")]

mod alone;
mod network;
mod program;
mod refusals;
mod relay;
mod saving;
