//! The speaker of the bare port, which has no sound.

use super::Tune;

#[derive(Default)]
pub struct Speaker {}

impl Speaker {
    pub fn play(&mut self, _tune: Tune) {}
}
