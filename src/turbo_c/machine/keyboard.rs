//! The keyboard.

use super::{Machine, Stop};

impl Machine {
    /// Lets the user type a line, with echo and Backspace, and gives it with its `\n`. Until Enter
    /// is pressed this is `Stop::Waiting`, and the machine keeps what was typed.
    pub fn read_line(&mut self) -> Result<Vec<u8>, Stop> {
        Err(Stop::Waiting(None))
    }
}
