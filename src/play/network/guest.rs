//! The guest's end: it follows the host's game, checks every step of it, and calls again when
//! the link is cut.

use std::time::{Duration, Instant};

use super::call::Call;
use super::connection::Connection;
use super::protocol::{Checksum, Denial, Message, Serial, VERSION};
use super::{Code, Hangup, LinkStatus};
use crate::game::{BySide, Engine, Move, Side};
use crate::play::table::Table;
use crate::play::timeline::{Clocks, Step, Timeline};
use crate::play::{Event, Proposal, Refusal, seating};
use crate::record::{Ending, Record, Seat};

/// How long a first call may go without an answer. Later ones go on until the user gives up.
const TIME_TO_JOIN: Duration = Duration::from_secs(15);

pub(in crate::play) struct Guest {
    address: String,
    hello: Message,
    seat: Seat,
    line: Line,
    /// Until the host has first sent its game.
    deadline: Option<Instant>,
    serial: Serial,
    /// For the game that the host is about to send.
    names: BySide<String>,
    /// Our move or resignation, kept until the host confirms it, and sent again after a cut.
    requested: Option<Step>,
    /// The host's proposal that we have agreed to.
    accepted: Option<Proposal>,
    /// A take-back was in the air when the link was cut, so the host's game may be shorter.
    may_have_gone_back: bool,
}

enum Line {
    Calling(Call),
    /// `is_up` once the host has sent its game.
    Open {
        connection: Connection,
        is_up: bool,
    },
}

/// What ends one connection.
enum Trouble {
    Hangup(Hangup),
    Denied(Denial),
    Unreachable(String),
}

impl From<Hangup> for Trouble {
    fn from(hangup: Hangup) -> Trouble {
        Trouble::Hangup(hangup)
    }
}

impl Guest {
    pub fn call(address: &str, code: Code, seat: Seat, name: &str) -> Guest {
        let name = match seat {
            Seat::Computer(level) if name.is_empty() => seating::computer_name(level),
            _ => name.to_owned(),
        };
        let hello = Message::Hello { code, name };
        Guest {
            address: address.to_owned(),
            line: Line::Calling(Call::new(address, &hello, false)),
            hello,
            seat,
            deadline: Some(Instant::now() + TIME_TO_JOIN),
            serial: 0,
            names: BySide::default(),
            requested: None,
            accepted: None,
            may_have_gone_back: false,
        }
    }

    pub fn status(&self) -> LinkStatus {
        let address = self.address.clone();
        match (&self.line, self.deadline) {
            (Line::Open { is_up: true, .. }, _) => LinkStatus::Connected,
            (_, Some(_)) => LinkStatus::Joining { address },
            (_, None) => LinkStatus::HostLost { address },
        }
    }

    pub fn is_settled(&self) -> bool {
        self.requested.is_none() && self.accepted.is_none()
    }

    /// Asks the host for our move or our resignation.
    pub fn request(&mut self, step: Step) -> Result<(), Refusal> {
        if self.requested.is_some() {
            return Err(Refusal::AwaitingAnswer);
        }
        self.requested = Some(step);
        self.send_request();
        Ok(())
    }

    fn send_request(&mut self) {
        match self.requested {
            Some(Step::Place(square)) => self.send(&Message::Play(self.serial, square)),
            Some(_) => self.send(&Message::Resign(self.serial)),
            None => {}
        }
    }

    pub fn propose(&mut self, proposal: Proposal) {
        self.send(&Message::Offer(self.serial, proposal));
    }

    pub fn answer(&mut self, proposal: Proposal, agrees: bool) {
        self.accepted = agrees.then_some(proposal);
        let answer = if agrees { Message::Accept } else { Message::Decline };
        self.send(&answer(self.serial, proposal));
    }

    fn connection(&mut self) -> Option<&mut Connection> {
        match &mut self.line {
            Line::Calling(_) => None,
            Line::Open { connection, .. } => Some(connection),
        }
    }

    fn send(&mut self, message: &Message) {
        if let Some(connection) = self.connection() {
            connection.send(message);
        }
    }

    /// False once there is no point in calling again.
    pub fn poll<G: Engine>(&mut self, table: &mut Table<G>) -> bool {
        let Err(trouble) = self.hear_host(table) else { return true };
        if let (Trouble::Hangup(hangup), Some(connection)) = (&trouble, self.connection()) {
            connection.explain(hangup);
        }
        let agreed = [self.accepted.take(), table.proposed];
        self.may_have_gone_back |= agreed.contains(&Some(Proposal::TakeBack));
        table.drop_proposals();
        if let Some(failure) = self.failure(&trouble) {
            table.events.push_back(Event::LinkFailed(failure));
            return false;
        }
        if let (Trouble::Hangup(hangup), Line::Open { is_up: true, .. }) = (&trouble, &self.line) {
            table.notify(format!("Disconnected: {hangup}."));
            if *hangup == Hangup::Left && table.is_over() {
                return false;
            }
        }
        self.line = Line::Calling(Call::new(&self.address, &self.hello, true));
        true
    }

    /// What to tell the user, if calling again would not help.
    fn failure(&self, trouble: &Trouble) -> Option<String> {
        let address = &self.address;
        let is_first_call = self.deadline.is_some();
        Some(match trouble {
            Trouble::Denied(Denial::Code) => {
                format!("The code is wrong for the game at {address}.")
            }
            Trouble::Denied(Denial::Version(version)) => format!(
                "The host at {address} speaks protocol version {version}, and this program \
                 version {VERSION}."
            ),
            Trouble::Denied(Denial::Taken) if is_first_call => {
                format!("The game at {address} has two players already.")
            }
            Trouble::Unreachable(why) if is_first_call => why.clone(),
            Trouble::Hangup(Hangup::Fault(what)) if is_first_call => {
                format!("There is no Turbo Othello game at {address}: it sent {what}.")
            }
            Trouble::Hangup(Hangup::Fault(what)) => {
                format!("The connection is closed, because the host sent {what}.")
            }
            _ if self.is_overdue() => format!("There is no answer from {address}."),
            _ => return None,
        })
    }

    fn is_overdue(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    fn hear_host<G: Engine>(&mut self, table: &mut Table<G>) -> Result<(), Trouble> {
        if self.is_overdue() {
            return Err(Hangup::Lost.into());
        }
        if let Line::Calling(call) = &self.line
            && let Some(result) = call.poll(&self.address)
        {
            let connection = result.map_err(Trouble::Unreachable)?;
            self.line = Line::Open { connection, is_up: false };
        }
        while let Some(connection) = self.connection() {
            connection.keep_alive();
            match connection.receive()? {
                Some(Message::Refuse(denial)) => return Err(Trouble::Denied(denial)),
                Some(message) => self.obey(table, message)?,
                None => break,
            }
        }
        Ok(())
    }

    fn obey<G: Engine>(&mut self, table: &mut Table<G>, message: Message) -> Result<(), Hangup> {
        let host =
            table.remote_side().filter(|_| matches!(self.line, Line::Open { is_up: true, .. }));
        match (message, host) {
            (Message::Name(side, name), _) => self.names[side] = name,
            (Message::Game { serial, guest, checksum, record }, _) => {
                if host.is_some() && !self.agrees_to(Proposal::Rematch, table) {
                    return Err(Hangup::fault("a new game that was not agreed"));
                }
                self.adopt(table, *record, guest, checksum)?;
                self.confirm(serial, checksum);
                self.send_request();
            }
            (Message::Step { serial, clocks, checksum, step }, Some(host))
                if self.serial.checked_add(1) == Some(serial) =>
            {
                self.follow(table, step, host, clocks, checksum)?;
                self.confirm(serial, checksum);
            }
            (Message::Offer(serial, proposal), Some(host))
                if serial == self.serial
                    && table.asked.is_none()
                    && table.allows(proposal, host).is_ok() =>
            {
                // If we have asked for the same, the host takes that for our answer.
                if table.proposed != Some(proposal) || proposal == Proposal::TakeBack {
                    table.ask(proposal);
                }
            }
            (Message::Decline(_, proposal), Some(host)) if table.proposed == Some(proposal) => {
                table.proposed = None;
                table.notify_declined(host, proposal);
            }
            _ => return Err(Hangup::fault("a line out of order")),
        }
        Ok(())
    }

    fn agrees_to<G: Engine>(&self, proposal: Proposal, table: &Table<G>) -> bool {
        [self.accepted, table.proposed].contains(&Some(proposal))
    }

    fn confirm(&mut self, serial: Serial, checksum: Checksum) {
        (self.serial, self.accepted) = (serial, None);
        self.send(&Message::Seen(serial, checksum));
    }

    /// Takes the host's step, if it is one that the host may take.
    fn follow<G: Engine>(
        &mut self,
        table: &mut Table<G>,
        step: Step,
        host: Side,
        clocks: Clocks,
        checksum: Checksum,
    ) -> Result<(), Hangup> {
        let is_in_order = match step {
            _ if self.requested == Some(step) => true,
            Step::Place(_) => table.turn() == host,
            Step::End(Ending::Resigned(side)) => side == host,
            Step::End(Ending::DrawAgreed) => self.agrees_to(Proposal::Draw, table),
            Step::End(Ending::OutOfTime(side)) => {
                table.header.time_limit.is_some_and(|limit| clocks[side] >= limit)
            }
            Step::TakeBack(side) if side == host => self.accepted == Some(Proposal::TakeBack),
            Step::TakeBack(_) => table.proposed == Some(Proposal::TakeBack),
        };
        match step {
            _ if is_in_order => {}
            Step::Place(_) => return Err(Hangup::fault("a move out of turn")),
            _ => return Err(Hangup::fault("a decision that is not the host's to make")),
        }
        // Tried on a copy first, so that nothing is saved or logged that the two disagree on.
        let mut trial = Timeline::<G>::new(&table.record()).map_err(Hangup::Fault)?;
        trial.apply(step).map_err(|_| Hangup::fault("an illegal move"))?;
        if Checksum::of(&trial) != checksum {
            return Err(Hangup::fault("a position that differs"));
        }
        table.timeline.clocks = clocks;
        let _ = table.apply(step);
        table.timeline.clocks = clocks;
        // A move was meant for the position that is gone; a resignation is still on its way.
        self.requested.take_if(|request| matches!(request, Step::Place(_)) || table.is_over());
        Ok(())
    }

    /// Takes over the host's whole game, on joining, after a cut and for a rematch.
    fn adopt<G: Engine>(
        &mut self,
        table: &mut Table<G>,
        mut theirs: Record,
        side: Side,
        checksum: Checksum,
    ) -> Result<(), Hangup> {
        let timeline = Timeline::<G>::new(&theirs).map_err(|_| Hangup::fault("an illegal game"))?;
        if Checksum::of(&timeline) != checksum {
            return Err(Hangup::fault("a position that differs"));
        }
        let ours = table.record();
        let is_same_game = ours.id == theirs.id;
        let is_unchanged = is_same_game
            && (&ours.start, &ours.moves, ours.ending)
                == (&theirs.start, &theirs.moves, theirs.ending)
            && table.remote_side() == Some(side.opponent());
        let is_return = self.deadline.take().is_none();
        let follows = || {
            if is_same_game { self.can_explain(table, &theirs, side) } else { table.is_over() }
        };
        if is_return && !is_unchanged && !follows() {
            // Another game is shelved as the new one starts.
            if is_same_game {
                table.keeper.keep_copy(&ours);
            }
            let warning = "The host's game differs from yours, which has been put in the history.";
            table.events.push_back(Event::Warning(warning.to_owned()));
        }
        theirs.names = std::mem::take(&mut self.names);
        theirs.seats =
            Some(BySide::from_fn(|it| if it == side { self.seat } else { Seat::Remote }));
        if is_unchanged && is_return {
            table.timeline.clocks = theirs.time_used;
        } else {
            theirs.date = ours.date.filter(|_| is_same_game);
            table.start(theirs).map_err(Hangup::Fault)?;
            if table.is_over() {
                table.settle_as_played();
            }
            let is_moot = |it: &mut Step| matches!(it, Step::Place(_)) || !is_same_game;
            self.requested.take_if(|request| is_moot(request) || table.is_over());
        }
        self.may_have_gone_back = false;
        if let Line::Open { is_up: is_up @ false, .. } = &mut self.line {
            *is_up = true;
            let host = &table.header.names[side.opponent()];
            table.notify(format!("Connected to {host}. You play {side}."));
        }
        Ok(())
    }

    /// Whether the host's game can have grown out of ours while the link was down.
    fn can_explain<G: Engine>(&self, table: &Table<G>, theirs: &Record, side: Side) -> bool {
        let Some(news) = theirs.moves.strip_prefix(table.timeline.moves()) else {
            return self.may_have_gone_back;
        };
        let movers = [table.turn(), table.turn().opponent()].into_iter().cycle();
        let mut our_moves = news.iter().zip(movers).filter(|(_, mover)| *mover == side);
        let is_ours =
            |mv: Move| mv.square().is_none_or(|it| self.requested == Some(Step::Place(it)));
        !table.is_over()
            && theirs.start == table.header.start
            && our_moves.all(|(&mv, _)| is_ours(mv))
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.send(&Message::Bye(String::new()));
    }
}
