//! One TCP connection as a stream of messages, with a heartbeat and with limits on what the
//! other end can make us hold.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use super::Breach;
use super::protocol::{LONGEST_LINE, Message};
use crate::full_game::play::event::Hangup;

const PING_INTERVAL: Duration = Duration::from_secs(1);
const LONGEST_SILENCE: Duration = Duration::from_secs(6);
const MOST_LINES_A_SECOND: u32 = 1000;
const MOST_UNSENT_BYTES: usize = 16 * LONGEST_LINE;

#[derive(Debug)]
pub struct Connection {
    stream: TcpStream,
    /// What has arrived of the next lines.
    received: Vec<u8>,
    unsent: Vec<u8>,
    last_heard: Instant,
    last_sent: Instant,
    /// The start of the second in which lines are being counted, and their count.
    rate: (Instant, u32),
}

impl Connection {
    pub fn new(stream: TcpStream) -> io::Result<Connection> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        let now = Instant::now();
        let (received, unsent) = (Vec::new(), Vec::new());
        Ok(Connection { stream, received, unsent, last_heard: now, last_sent: now, rate: (now, 0) })
    }

    /// Sends as much as the socket takes now, and the rest later. A failure shows in `receive`.
    pub fn send(&mut self, message: &Message) {
        self.unsent.extend(message.to_string().trim_end().bytes().chain([b'\n']));
        self.last_sent = Instant::now();
        self.flush();
    }

    fn flush(&mut self) {
        while !self.unsent.is_empty()
            && let Ok(count @ 1..) = self.stream.write(&self.unsent)
        {
            self.unsent.drain(..count);
        }
    }

    /// Shows the other end that we are still here.
    pub fn keep_alive(&mut self) {
        if self.last_sent.elapsed() >= PING_INTERVAL {
            self.send(&Message::Ping);
        }
        self.flush();
    }

    /// When the last whole line arrived.
    pub fn last_heard(&self) -> Instant {
        self.last_heard
    }

    /// The next message other than a ping, if one has arrived.
    pub fn receive(&mut self) -> Result<Option<Message>, Hangup> {
        while let Some(line) = self.next_line()? {
            self.count_line()?;
            match str::from_utf8(&line).ok().and_then(Message::parse) {
                None => return Err(Hangup::Fault(Breach::NONSENSE)),
                Some(Message::Ping) => {}
                Some(Message::Bye(reason)) if reason.is_empty() => return Err(Hangup::Left),
                Some(Message::Bye(reason)) => return Err(Hangup::Blamed(reason)),
                message => return Ok(message),
            }
        }
        if self.last_heard.elapsed() > LONGEST_SILENCE || self.unsent.len() > MOST_UNSENT_BYTES {
            return Err(Hangup::Lost);
        }
        Ok(None)
    }

    fn next_line(&mut self) -> Result<Option<Vec<u8>>, Hangup> {
        let mut buffer = [0; LONGEST_LINE];
        loop {
            if let Some(end) = self.received.iter().position(|&byte| byte == b'\n') {
                return Ok(Some(self.received.drain(..=end).collect()));
            }
            let room = LONGEST_LINE - self.received.len();
            if room == 0 {
                return Err(Hangup::Fault(Breach::LONG_LINE));
            }
            match self.stream.read(&mut buffer[..room]) {
                Ok(count @ 1..) => self.received.extend(&buffer[..count]),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(None),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => return Err(Hangup::Lost),
            }
        }
    }

    fn count_line(&mut self) -> Result<(), Hangup> {
        self.last_heard = Instant::now();
        if self.rate.0.elapsed() >= Duration::from_secs(1) {
            self.rate = (self.last_heard, 0);
        }
        self.rate.1 += 1;
        if self.rate.1 > MOST_LINES_A_SECOND { Err(Hangup::Fault(Breach::FLOOD)) } else { Ok(()) }
    }

    /// Tells the other end what it did wrong, if that is why the connection ends.
    pub fn explain(&mut self, hangup: &Hangup) {
        if let Hangup::Fault(fault) = hangup {
            self.send(&Message::Bye(fault.reason().to_owned()));
        }
    }
}

impl Drop for Connection {
    /// Closing a socket with unread bytes resets it, which can cost the other end our last line.
    fn drop(&mut self) {
        self.flush();
        let _ = self.stream.read(&mut [0; LONGEST_LINE]);
    }
}
