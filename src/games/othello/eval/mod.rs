//! What a board is worth without search: four answers, from the naive to the learned.

mod evaluation;
mod neural_net;
mod patterns;
mod terms;

pub(crate) use evaluation::Evaluation;
pub(super) use neural_net::{
    FEATURE_SCALE, FEATURES, NeuralNet, OUTPUT_SCALE, OutputLayer, STAGES, rows_of, shared_rows,
    stage_of,
};
pub(super) use patterns::PatternIndices;
pub(super) use terms::{Formula, Formulas};

/// Scores are in hundredths of a disc.
pub const DISC: i32 = 100;
/// The best that a game can end.
pub const WIPE_OUT: i32 = 64 * DISC;
/// Beyond every value.
pub const UNBOUNDED: i32 = WIPE_OUT + DISC;
