//! A running program, to type at and to read from.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// Dropping it kills it without warning.
pub struct Program {
    child: Child,
    output: Receiver<Vec<u8>>,
    /// Standard output and standard error together.
    printed: Vec<u8>,
    /// How much of that `expect` has gone past.
    read: usize,
}

impl Program {
    pub fn start(mut command: Command) -> Program {
        let (mut reader, writer) = std::io::pipe().unwrap();
        command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Program { child: command.spawn().unwrap(), output, printed: Vec::new(), read: 0 }
    }

    pub fn type_line(&mut self, line: impl AsRef<[u8]>) {
        // A program that has ended early shows it by its output and its status.
        let _ = self.child.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat());
    }

    pub fn type_words(&mut self, words: &str) {
        words.split_whitespace().for_each(|word| self.type_line(word));
    }

    /// Waits for `text`, and gives what was printed between the last such text and this.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        let deadline = Instant::now() + LONGEST_WAIT;
        loop {
            let unread = &self.printed[self.read..];
            if let Some(at) = unread.windows(text.len()).position(|it| it == text.as_bytes()) {
                self.read += at + text.len();
                return String::from_utf8_lossy(&unread[..at]).into_owned();
            }
            assert!(self.read_more(deadline), "no {text:?} in:\n{}", self.text());
        }
    }

    /// Ends the input, waits for the exit with this status, and gives all that was printed.
    #[track_caller]
    pub fn finish(mut self, status: i32) -> String {
        self.child.stdin = None;
        let deadline = Instant::now() + LONGEST_WAIT;
        while self.read_more(deadline) {}
        assert_eq!(self.child.wait().unwrap().code(), Some(status), "{}", self.text());
        self.text()
    }

    pub fn kill_when_it_has_written(mut self, file: &Path) {
        while !file.exists() && self.child.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// False once the program has closed its output.
    #[track_caller]
    fn read_more(&mut self, deadline: Instant) -> bool {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(bytes) => self.printed.extend(bytes),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("it is stuck after:\n{}", self.text()),
        }
        true
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.printed).into_owned()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
