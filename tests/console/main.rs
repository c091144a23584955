//! `turbo-othello console` from outside: alone, killed, twice at once, and over the loopback
//! address.
#![cfg(feature = "full")]

mod alone;
mod identity;
mod network;
mod program;
mod refusals;
mod relay;
mod saving;
#[cfg(target_os = "linux")]
mod window;

#[cfg(target_os = "linux")]
#[path = "../common/display.rs"]
mod display;
#[cfg(target_os = "linux")]
#[path = "../common/picture.rs"]
mod picture;
