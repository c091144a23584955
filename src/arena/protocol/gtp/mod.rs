//! The Go Text Protocol, which Othello engines speak too.

mod client;
mod server;

pub(crate) use client::GtpClient;
pub(crate) use server::serve;

use crate::games::{Move, Variant};

/// A vertex or a pass, in any letter case.
fn parse_move(word: &str) -> Option<Move> {
    if ["pass", "pa"].iter().any(|pass| word.eq_ignore_ascii_case(pass)) {
        return Some(Move::Pass);
    }
    Variant::Othello.parse_square(word).map(Move::Place)
}
