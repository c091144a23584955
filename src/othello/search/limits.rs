//! When a search must stop.

use std::time::Instant;

use crate::game::StopFlag;

#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub stop: StopFlag,
    pub deadline: Option<Instant>,
}

impl Limits {
    pub fn is_reached(&self) -> bool {
        self.stop.is_raised() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
