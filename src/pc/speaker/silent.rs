//! The speaker of the bare port, which has no sound.

use super::Sound;

#[derive(Default)]
pub struct Speaker {}

impl Speaker {
    pub fn play(&mut self, _sound: Sound) {}
}
