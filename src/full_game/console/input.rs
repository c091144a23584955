//! Standard input, read on a thread of its own so that clocks and network run while it is silent.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::stdio::read_line;

pub struct Input {
    lines: Receiver<String>,
    /// A line that has been looked at, and has to wait for its turn.
    held: Option<String>,
    has_ended: bool,
    /// A person types in answer to what is shown; a script has all its lines ready at the start.
    pub is_typed: bool,
}

impl Input {
    pub fn open() -> io::Result<Input> {
        let (sender, lines) = mpsc::sync_channel(0);
        thread::Builder::new().spawn(move || {
            let mut stdin = io::stdin().lock();
            while let Ok(Some(line)) = read_line(&mut stdin)
                && sender.send(line).is_ok()
            {}
        })?;
        Ok(Input { lines, held: None, has_ended: false, is_typed: io::stdin().is_terminal() })
    }

    /// The next line, if one comes within `timeout`.
    pub fn next(&mut self, timeout: Duration) -> Option<String> {
        if self.held.is_some() {
            return self.held.take();
        }
        let line = self.lines.recv_timeout(timeout);
        self.has_ended = line == Err(RecvTimeoutError::Disconnected);
        line.ok()
    }

    /// Makes `line` the next one again.
    pub fn hold(&mut self, line: String) {
        self.held = Some(line);
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }
}
