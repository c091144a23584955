//! The eight levels. Levels 1 and 2 count lines, and level 8 searches until its time is over.

use super::eval::Score;

/// How often level 1 thinks only of its own lines. It still blocks a four.
pub const ATTACK_ONLY_CHANCE: f64 = 0.5;

/// Levels 3 to 7: the nodes, the horizon in plies, and the noise in the estimates.
pub const SEARCHING_LEVELS: [(u64, usize, Score); 5] =
    [(128, 1, 460), (192, 3, 340), (384, 8, 170), (1_100, 30, 60), (5_000, 60, 10)];
