//! An outside engine as a child process, which may exit, hang or print anything at any time.

use std::io::{self, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::{EngineError, StartError, next_message};

/// How long an engine has to exit by itself, before it is killed.
const EXIT_TIME: Duration = Duration::from_millis(300);

pub struct Process {
    words: Vec<String>,
    timeout: Duration,
    /// When the answer to the last command is overdue.
    deadline: Instant,
    running: Option<Running>,
}

struct Running {
    child: Child,
    input: ChildStdin,
    /// Read by a thread of its own, because a pipe cannot be read with a time limit.
    output: Receiver<String>,
    /// The last line on standard error, which usually says why a program died.
    last_error: Arc<Mutex<String>>,
}

impl Process {
    pub fn start(command: &str, timeout: Duration) -> Result<Process, StartError> {
        let words = split(command)?;
        let running =
            Running::start(&words).map_err(|error| StartError::Io(words[0].clone(), error))?;
        Ok(Process { words, timeout, deadline: Instant::now(), running: Some(running) })
    }

    pub fn id(&self) -> Option<u32> {
        self.running.as_ref().map(|running| running.child.id())
    }

    /// Sends one or more lines, to a new process if the last one was killed.
    pub fn send(&mut self, lines: &str) -> Result<(), EngineError> {
        let running = match &mut self.running {
            Some(running) => running,
            none => none.insert(Running::start(&self.words).map_err(EngineError::Restart)?),
        };
        self.deadline = Instant::now() + self.timeout;
        running.input.write_all(format!("{lines}\n").as_bytes()).map_err(|_| running.exit_error())
    }

    /// Sends a line that belongs to the last command, and so gives the engine no more time.
    pub fn send_more(&mut self, line: &str) -> Result<(), EngineError> {
        let deadline = self.deadline;
        self.send(line).map(|()| self.deadline = deadline)
    }

    /// The next line of the answer to what was sent last.
    pub fn receive(&mut self) -> Result<String, EngineError> {
        let running = self.running.as_mut().ok_or(EngineError::NotRunning)?;
        // The deadline also ends a stream of lines that never holds the answer.
        let time_left = self.deadline.checked_duration_since(Instant::now());
        match time_left
            .map_or(Err(RecvTimeoutError::Timeout), |time| running.output.recv_timeout(time))
        {
            Ok(line) => Ok(line),
            Err(RecvTimeoutError::Disconnected) => Err(running.exit_error()),
            Err(RecvTimeoutError::Timeout) => Err(EngineError::Hung(self.timeout)),
        }
    }

    pub fn kill(&mut self) {
        self.running = None;
    }

    /// Sends the protocol's last command, and gives the engine a moment to obey.
    pub fn quit(&mut self, command: &str) {
        if let Some(mut running) = self.running.take()
            && writeln!(running.input, "{command}").is_ok()
        {
            running.wait_briefly();
        }
    }
}

impl Running {
    fn start(words: &[String]) -> io::Result<Running> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::piped()).spawn()?;
        let input = child.stdin.take().expect("the input was piped");
        let (sender, output) = mpsc::sync_channel(256);
        listen(child.stdout.take().expect("the output was piped"), move |line| {
            sender.send(line).is_ok()
        });
        let last_error = Arc::new(Mutex::new(String::new()));
        let shared = Arc::clone(&last_error);
        listen(child.stderr.take().expect("the errors were piped"), move |line| {
            line.is_empty() || shared.lock().map(|mut last| *last = line).is_ok()
        });
        Ok(Running { child, input, output, last_error })
    }

    fn wait_briefly(&mut self) -> Option<std::process::ExitStatus> {
        let start = Instant::now();
        while start.elapsed() < EXIT_TIME {
            thread::sleep(Duration::from_millis(5));
            if let Ok(Some(status)) = self.child.try_wait() {
                return Some(status);
            }
        }
        None
    }

    fn exit_error(&mut self) -> EngineError {
        let status = self.wait_briefly().map_or("its pipe closed".into(), |end| end.to_string());
        match self.last_error.lock() {
            Ok(line) if !line.is_empty() => {
                EngineError::DiedSaying { status, message: line.clone() }
            }
            _ => EngineError::Died { status },
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Either fails only if the process is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Hands each line of a pipe to `accept`, on a new thread, for as long as it returns true.
fn listen(
    pipe: impl Read + Send + 'static,
    mut accept: impl FnMut(String) -> bool + Send + 'static,
) {
    thread::spawn(move || {
        let mut pipe = BufReader::new(pipe);
        while next_message(&mut pipe).ok().flatten().is_some_and(&mut accept) {}
    });
}

/// Splits a command at the spaces outside quotes. A backslash is an ordinary character, since
/// Windows paths are full of them.
fn split(command: &str) -> Result<Vec<String>, StartError> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    for character in command.chars() {
        match (quote, character) {
            (None, '"' | '\'') => {
                quote = Some(character);
                word.get_or_insert_default();
            }
            (Some(opening), _) if opening == character => quote = None,
            (None, _) if character.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word);
    match quote {
        Some(_) => Err(StartError::OpenQuote),
        None if words.is_empty() => Err(StartError::NoCommand),
        None => Ok(words),
    }
}

/// The CPU time that a process and its descendants have used, where `/proc` tells it.
pub fn cpu_time(id: u32) -> Option<Duration> {
    let children = std::fs::read_to_string(format!("/proc/{id}/task/{id}/children"));
    // An engine may be started by a script. Our own children are the other player, though.
    let children = children.ok().filter(|_| id != std::process::id()).unwrap_or_default();
    let of_children = children.split_whitespace().filter_map(|child| cpu_time(child.parse().ok()?));
    let status = std::fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    // After the program's name: user and system time, then those of its finished children,
    // in hundredths of a second.
    let times = status.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    let hundredths: u64 = times.map(|time| time.parse::<u64>().ok()).sum::<Option<_>>()?;
    Some(Duration::from_millis(hundredths * 10) + of_children.sum::<Duration>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_keep_words_together_and_backslashes_stay() {
        let words = split(r#" "C:\My Games\x.exe"  -l 3 'a "b"' '' "#).unwrap();
        assert_eq!(words, [r"C:\My Games\x.exe", "-l", "3", r#"a "b""#, ""]);
        assert!(matches!(split("x 'y"), Err(StartError::OpenQuote)));
        assert!(matches!(split("  "), Err(StartError::NoCommand)));
    }
}
