//! The scale of scores.

/// Scores are in hundredths of a disc.
pub const DISC: i32 = 100;
/// The best that a game can end.
pub const WIPE_OUT: i32 = 64 * DISC;
/// Beyond every value.
pub const UNBOUNDED: i32 = WIPE_OUT + DISC;
