//! `turbo-othello console` from outside: alone, killed, twice at once, and over the loopback
//! address.

mod alone;
mod identity;
mod network;
mod program;
mod refusals;
mod relay;
mod saving;
#[cfg(target_os = "linux")]
mod window;
