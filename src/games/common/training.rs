//! What the trainings of both games have in common.

use crate::language::{say, sentences};

/// What decides the outcome of a training.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub seed: u64,
    pub games: u64,
}

sentences! {
    #[derive(Debug, thiserror::Error)]
    pub(crate) enum CheckpointError {
        OtherVersion => say::checkpoint_other_version(),
        Damaged => say::checkpoint_damaged(),
    }
}
