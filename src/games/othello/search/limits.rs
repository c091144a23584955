//! When a search must stop.

use std::time::Instant;

use crate::games::StopFlag;

#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub stop: StopFlag,
    pub deadline: Option<Instant>,
    /// The most that a searcher with one thread may count. Unlike a deadline, this is repeatable.
    pub nodes: Option<u64>,
}

impl Limits {
    pub fn is_reached(&self) -> bool {
        self.stop.is_raised() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
