//! The readers, from the outside: bytes in, games out.

mod formats;
mod merge;
mod notes;
mod properties;
mod transcripts;

use super::{GameError, Hints, Record, read_bytes};

/// Black must pass after these moves, and White then has c3.
const BEFORE_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
/// Over at 13-0.
const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

fn games(text: &str, hints: &Hints) -> Vec<Result<Record, GameError>> {
    read_bytes(text.as_bytes(), hints).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn only(text: &str, hints: &Hints) -> Record {
    match games(text, hints).as_slice() {
        [Ok(record)] => record.clone(),
        other => panic!("{text} gave {other:?}"),
    }
}

/// Each game's moves run together, or its error.
fn summary(text: &str) -> Vec<String> {
    let moves = |record: Record| -> String {
        record.moves.iter().map(|&mv| record.variant().move_name(mv)).collect()
    };
    let games = games(text, &Hints::default()).into_iter();
    games.map(|game| game.map_or_else(|error| error.to_string(), moves)).collect()
}
