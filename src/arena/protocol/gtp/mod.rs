//! The Go Text Protocol, which Othello engines speak too.

mod client;
mod server;

pub(crate) use client::GtpClient;
pub(crate) use server::serve;
