//! The program's process: starting it, serving its requests, and telling how it ended.

use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use super::dos::{Dos, State};
use super::pipe::{self, Garbled};
use super::text::CodePage;
use crate::pc::{Closed, Window};

/// How often the window gets its turn while the program is silent or floods us.
const FRAME: Duration = Duration::from_millis(16);
/// With the pipe's own buffer, these bound what a flood of requests can make us hold.
const CHUNK_BYTES: usize = 1 << 16;
const CHUNKS_AHEAD: usize = 4;

pub(crate) struct Options<'a> {
    pub encoding: Option<&'static encoding_rs::Encoding>,
    /// For `randomize`.
    pub seed: u32,
    pub timeout: Option<Duration>,
    /// Gets a copy of what the program prints.
    pub transcript: &'a mut dyn Write,
    /// Is told, once, of each thing that cannot work here.
    pub complain: &'a dyn Fn(&str),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The program ended by itself. `has_waited` if the last thing that it did was to take a key.
    Exited {
        has_waited: bool,
    },
    /// The window was closed, or the script had no more input.
    Closed,
    TimedOut,
    Crashed(Crash),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Crash {
    BadAddress,
    DivisionByZero,
    Aborted,
    /// It wrote over the memory of the runtime.
    Garbled,
    Other(ExitStatus),
}

/// Ends the process when it is dropped, so that none is ever left behind.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Runs `program` until it ends or has to be ended. `started` is called once it has been started.
pub(crate) fn run(
    mut program: Command,
    window: &mut Window,
    options: Options,
    started: impl FnOnce(),
) -> io::Result<Ending> {
    let Options { encoding, seed, timeout, transcript, complain } = options;
    let mut process = Process(program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?);
    started();
    let pipes = process.0.stdout.take().zip(process.0.stdin.take());
    let (output, input) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
    let (requests, replies) = (read_in_background(output), write_in_background(input));
    let code_page = CodePage(encoding);
    let mut dos = Dos { window, code_page, seed, transcript, complain, state: State::default() };
    let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
    let is_late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);

    let (mut unread, mut has_waited) = (Vec::<u8>::new(), false);
    loop {
        match requests.recv_timeout(FRAME) {
            Ok(chunk) => unread.extend(chunk),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => match process.0.try_wait()? {
                Some(status) => {
                    return Ok(crash(status).map_or(Ending::Exited { has_waited }, Ending::Crashed));
                }
                None => std::thread::sleep(Duration::from_millis(1)),
            },
        }
        let mut rest = unread.as_slice();
        loop {
            // One chunk can hold seconds of drawing, so these are looked at after every request.
            if is_late() {
                return Ok(Ending::TimedOut);
            }
            if dos.window.refresh() == Err(Closed) {
                return Ok(Ending::Closed);
            }
            let request = match pipe::next_request(&mut rest) {
                Ok(Some(request)) => request,
                Ok(None) => break,
                Err(Garbled) => return Ok(Ending::Crashed(Crash::Garbled)),
            };
            let Ok(result) = dos.serve(&request.call) else { return Ok(Ending::Closed) };
            has_waited = match request.call.name {
                "getch" | "getche" | "readkey" | "readline" | "peekkey" | "mouse" => true,
                // These only tidy up.
                "closegraph" | "restorecrtmode" | "cleardevice" | "clrscr" | "sound" | "clock" => {
                    has_waited
                }
                _ => false,
            };
            if request.wants_reply && replies.try_send(pipe::reply(&result)).is_err() {
                // The program no longer reads its replies: its end will show in its status.
                continue;
            }
        }
        unread.drain(..unread.len() - rest.len());
    }
}

fn read_in_background(mut output: ChildStdout) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::sync_channel(CHUNKS_AHEAD);
    std::thread::spawn(move || {
        let mut buffer = vec![0; CHUNK_BYTES];
        while let Ok(count @ 1..) = output.read(&mut buffer)
            && sender.send(buffer[..count].to_vec()).is_ok()
        {}
    });
    chunks
}

/// A program that has stopped reading must not hold up the window.
fn write_in_background(mut input: ChildStdin) -> SyncSender<Vec<u8>> {
    let (sender, replies) = mpsc::sync_channel::<Vec<u8>>(CHUNKS_AHEAD);
    std::thread::spawn(move || replies.iter().try_for_each(|reply| input.write_all(&reply)));
    sender
}

/// DOS programs return anything from `main`, so an ordinary exit status is no failure.
#[cfg(unix)]
fn crash(status: ExitStatus) -> Option<Crash> {
    const SIGABRT: i32 = 6;
    const SIGBUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
    const SIGFPE: i32 = 8;
    const SIGSEGV: i32 = 11;
    Some(match std::os::unix::process::ExitStatusExt::signal(&status)? {
        SIGSEGV | SIGBUS => Crash::BadAddress,
        SIGFPE => Crash::DivisionByZero,
        SIGABRT => Crash::Aborted,
        _ => Crash::Other(status),
    })
}

#[cfg(not(unix))]
fn crash(status: ExitStatus) -> Option<Crash> {
    const ACCESS_VIOLATION: u32 = 0xc000_0005;
    const INTEGER_DIVIDE_BY_ZERO: u32 = 0xc000_0094;
    const FAST_FAIL: u32 = 0xc000_0409;
    const STACK_OVERFLOW: u32 = 0xc000_00fd;
    match status.code()?.cast_unsigned() {
        ACCESS_VIOLATION | STACK_OVERFLOW => Some(Crash::BadAddress),
        INTEGER_DIVIDE_BY_ZERO => Some(Crash::DivisionByZero),
        FAST_FAIL => Some(Crash::Aborted),
        0xc000_0000..0xd000_0000 => Some(Crash::Other(status)),
        _ => None,
    }
}
