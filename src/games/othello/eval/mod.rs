//! What a board is worth without search: four answers, from the naive to the learned.

mod evaluation;
mod neural_net;
mod patterns;
mod score;
mod terms;

pub(crate) use evaluation::Evaluation;
pub(super) use neural_net::{
    FEATURE_SCALE, FEATURES, NeuralNet, OUTPUT_SCALE, OutputLayer, STAGES, rows_of, shared_rows,
    stage_of,
};
pub(super) use patterns::PatternIndices;
pub(super) use score::{DISC, UNBOUNDED, WIPE_OUT};
pub(super) use terms::{Formula, Formulas};
