//! What the trainings of both games have in common.

/// What decides the outcome of a training.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub seed: u64,
    pub games: u64,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum CheckpointError {
    OtherVersion,
    Damaged,
}
