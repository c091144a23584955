//! A running console, with a data folder of its own, to type at and to read from.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// Only a failing test waits this long.
pub const LONGEST_WAIT: Duration = Duration::from_secs(40);
pub const CODE: &str = "123456";
pub const TWO_HUMANS: &str = "--black human --white human";
pub const SHORTEST_GAME: &str = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

/// One user's machine: a working folder, and in it the data folder `data`.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_turbo-othello"));
        command.args(arguments.split_whitespace());
        command.current_dir(&self.0).env("TURBO_OTHELLO_HOME", self.path("data"));
        command
    }

    pub fn start(&self, options: &str) -> Program {
        Program::start(self.command(&format!("console {options}")))
    }

    /// All that the console prints for these space-separated lines. It has to end well.
    pub fn run(&self, options: &str, lines: &str) -> String {
        let mut program = self.start(options);
        program.type_words(lines);
        program.finish(0)
    }

    /// Hosts on a free port of the loopback address, and gives that address.
    pub fn host(&self, options: &str) -> (Program, String) {
        let mut host = self.start(&format!("{options} --host 127.0.0.1:0 --code {CODE}"));
        host.expect("Waiting for a guest at ");
        let address = host.expect(" with code 123456");
        (host, address)
    }

    pub fn join(&self, address: &str, options: &str) -> Program {
        self.start(&format!("{options} --join {address} --code {CODE}"))
    }

    fn json(&self, arguments: &str) -> Vec<Value> {
        let output = self.command(arguments).arg("--json").output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::Deserializer::from_slice(&output.stdout)
            .into_iter()
            .map(Result::unwrap)
            .collect()
    }

    pub fn history(&self) -> Vec<Value> {
        self.json("history list")
    }

    pub fn ranking(&self) -> Vec<Value> {
        self.json("history ranking")
    }

    /// What `show` makes of a file.
    pub fn show(&self, file: &str) -> Value {
        self.json(&format!("show {file}")).remove(0)
    }

    pub fn moves(&self, file: &str) -> String {
        let game = self.show(file);
        let moves = game["moves"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap());
        moves.collect::<Vec<_>>().join(" ")
    }
}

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
