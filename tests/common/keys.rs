//! Games that many tests play, and the keys and clicks that play them.

/// The full game's clicks for an Othello transcript.
pub fn clicks(transcript: &str) -> String {
    let centre = |index: u8| 120 + 40 * u32::from(index);
    let click =
        |square: &[u8]| format!("Click:{},{} ", centre(square[0] - b'a'), centre(square[1] - b'1'));
    transcript.as_bytes().chunks(2).map(click).collect()
}

/// The port's keys for a standard transcript. White begins there, so the board is mirrored.
pub fn port_keys(transcript: &str) -> String {
    let keys = |square: &[u8]| {
        let (column, row) = (usize::from(b'h' - square[0]), usize::from(square[1] - b'1'));
        format!("{}{}Enter ", "Down ".repeat(row + 1), "Right ".repeat(column))
    };
    transcript.as_bytes().chunks(2).map(keys).collect()
}

/// Has two passes, and ends 57-6 with a square empty.
pub const LONG_GAME: &str = "e6f6d3c5d6c3b5e3d2c2e2f2b1d7g1b4c7c1d8a5d1c6c4b6b7f5a6e1b2g3g5a2f7f4h2b8a1h6h5h4a3c8a8a4f1e7a7g4f8g7g8g2h8h7b3h3g6f3e8";

/// The shortest game. White's fourth move, e3, lets Black take every disc.
pub const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";
pub const BLACK_MUST_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
pub const TWO_HUMANS: &str = "othello --white human";

/// The keys that type a text.
pub fn typed(text: &str) -> String {
    text.chars().map(|it| if it == ' ' { "Space ".into() } else { format!("{it} ") }).collect()
}
