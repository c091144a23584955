//! Scores: estimates in the middle of the range, and proved results at both ends.

use crate::games::Value;

/// For the side to move. An estimate is the logarithm of the odds of winning, times [`UNIT`].
pub type Score = i32;

pub const UNIT: f32 = 200.0;
pub const LARGEST_ESTIMATE: Score = 5_000;
pub const INFINITE: Score = 30_000;
const PROVED: Score = INFINITE - 1_000;

/// A win by a five that is so many plies from the root: the sooner, the higher.
pub const fn win_at(ply: usize) -> Score {
    INFINITE - ply as Score
}

pub const fn is_win(score: Score) -> bool {
    score > PROVED
}

pub const fn is_loss(score: Score) -> bool {
    score < -PROVED
}

pub const fn is_proved(score: Score) -> bool {
    is_win(score) || is_loss(score)
}

/// The plies to the five of a proved score.
pub const fn distance(score: Score) -> Score {
    INFINITE - score.abs()
}

/// The score as seen from so many plies earlier, or later if `plies` is negative.
pub const fn from_earlier(score: Score, plies: Score) -> Score {
    if is_proved(score) { score - score.signum() * plies } else { score }
}

/// In hundredths of a clear advantage, which is odds of about four to one.
pub const fn hundredths(estimate: Score) -> i32 {
    estimate / 3
}

pub fn value(score: Score) -> Value {
    let moves = u8::try_from((distance(score) + 1) / 2).unwrap_or(u8::MAX);
    match score {
        _ if is_win(score) => Value::WinIn(moves),
        _ if is_loss(score) => Value::LossIn(moves),
        _ => Value::Estimate(hundredths(score)),
    }
}
