//! The screen, and the memory from A000:0000 up.

#[derive(Clone, Default)]
pub struct Video;

impl Video {
    pub(super) fn read(&mut self, _address: u32) -> u8 {
        0
    }

    pub(super) fn write(&mut self, _address: u32, _byte: u8) {}
}

impl super::Machine {
    /// Writes to the screen as DOS does for standard output. A `\n` starts a new line.
    pub fn print(&mut self, bytes: &[u8]) {
        self.transcript.extend(bytes);
    }
}
