//! One scale for all the values that the review compares.

use crate::games::Value;

/// What a proved win at Gomoku is worth.
const WIN: i32 = 1000;

/// A value in hundredths, on a scale where a proved win at Gomoku can be compared with a guess:
/// it is worth 10, less a hundredth for each move that it takes.
pub fn worth(value: Value) -> i32 {
    match value {
        Value::WinIn(moves) => WIN - i32::from(moves),
        Value::LossIn(moves) => i32::from(moves) - WIN,
        Value::Estimate(_) | Value::Exact(_) => value.hundredths(),
    }
}
