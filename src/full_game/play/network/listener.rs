//! The host's listening socket. It checks the callers, so that only one with the code reaches the game.

use std::collections::HashMap;
use std::net::{IpAddr, TcpListener};
use std::time::{Duration, Instant};

use super::address::Code;
use super::connection::Connection;
use super::protocol::{Denial, Message, VERSION};

/// Beyond this, the address with the most callers loses its oldest.
const MOST_CALLERS: usize = 64;
const LONGEST_STAY: Duration = Duration::from_secs(10);
/// After a wrong code, no other from that address is looked at for this long. Delaying only the
/// answer would not slow down someone who guesses on many connections at once.
const PAUSE_AFTER_WRONG_CODE: Duration = Duration::from_millis(500);
const DELAY_OF_REFUSAL: Duration = Duration::from_secs(1);

pub struct Listener {
    socket: TcpListener,
    code: Code,
    /// The oldest first.
    callers: Vec<Caller>,
    last_wrong_code: HashMap<IpAddr, Instant>,
}

struct Caller {
    connection: Connection,
    address: IpAddr,
    arrival: Instant,
    stage: Stage,
}

enum Stage {
    Silent,
    Unchecked { code: Code, name: String },
    Wrong { since: Instant },
    Right { since: Instant, name: String },
}

impl Listener {
    pub fn new(socket: TcpListener, code: Code) -> Listener {
        Listener { socket, code, callers: Vec::new(), last_wrong_code: HashMap::new() }
    }

    /// Attends to the callers. If nobody is `seated`, gives one with the right code, and its name.
    pub fn poll(&mut self, seated: Option<&Connection>) -> Option<(Connection, String)> {
        self.accept_callers();
        self.callers.retain_mut(|caller| caller.attend(seated));
        self.check_codes();
        if seated.is_some() {
            return None;
        }
        let right = self.callers.iter().rposition(Caller::has_right_code)?;
        let Caller { connection, stage, .. } = self.callers.remove(right);
        if let Stage::Right { name, .. } = stage { Some((connection, name)) } else { None }
    }

    fn accept_callers(&mut self) {
        // Few enough that each is heard before a crowd can push it out.
        for _ in 0..MOST_CALLERS / 4 {
            let Ok((stream, from)) = self.socket.accept() else { break };
            let Ok(connection) = Connection::new(stream) else { continue };
            let (address, arrival) = (from.ip(), Instant::now());
            self.callers.push(Caller { connection, address, arrival, stage: Stage::Silent });
            if self.callers.len() > MOST_CALLERS {
                self.drop_one_caller();
            }
        }
    }

    fn drop_one_caller(&mut self) {
        let crowd = |address| self.callers.iter().filter(|it| it.address == address).count();
        // Of equals, `max_by_key` takes the last, and so the oldest.
        let by_age = self.callers.iter().enumerate().rev();
        let last_in_line = by_age.max_by_key(|(_, it)| (!it.has_right_code(), crowd(it.address)));
        if let Some((index, _)) = last_in_line {
            self.callers.remove(index);
        }
    }

    /// The newest first, so that a heap of old guesses does not keep the right player waiting.
    fn check_codes(&mut self) {
        self.last_wrong_code.retain(|_, time| time.elapsed() < PAUSE_AFTER_WRONG_CODE);
        for caller in self.callers.iter_mut().rev() {
            if let Stage::Unchecked { code, name } = &caller.stage
                && !self.last_wrong_code.contains_key(&caller.address)
            {
                let since = Instant::now();
                caller.stage = if *code == self.code {
                    Stage::Right { since, name: name.clone() }
                } else {
                    self.last_wrong_code.insert(caller.address, since);
                    Stage::Wrong { since }
                };
            }
        }
    }
}

impl Caller {
    fn has_right_code(&self) -> bool {
        matches!(self.stage, Stage::Right { .. })
    }

    /// Reads what the caller has sent or refuses it, and tells whether it stays.
    fn attend(&mut self, seated: Option<&Connection>) -> bool {
        match (self.connection.receive(), &self.stage) {
            (Ok(None), _) => {}
            (Ok(Some(Message::Hello { code, name })), Stage::Silent) => {
                self.stage = Stage::Unchecked { code, name };
            }
            (Ok(Some(Message::ForeignHello)), Stage::Silent) => {
                return self.refuse(Denial::Version(VERSION));
            }
            _ => return false,
        }
        match self.stage {
            Stage::Silent => {}
            Stage::Wrong { since } if since.elapsed() >= DELAY_OF_REFUSAL => {
                return self.refuse(Denial::Code);
            }
            // This may be our own guest, back before we have noticed that its link is dead. So
            // the seat counts as taken only once the one in it has spoken again.
            Stage::Right { since, .. } if seated.is_some_and(|it| it.last_heard() > since) => {
                return self.refuse(Denial::Taken);
            }
            _ => self.connection.keep_alive(),
        }
        self.arrival.elapsed() < LONGEST_STAY
    }

    fn refuse(&mut self, denial: Denial) -> bool {
        self.connection.send(&Message::Refuse(denial));
        false
    }
}
