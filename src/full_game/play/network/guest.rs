//! The guest's end: it follows the host's game, checks every step of it, and calls again when
//! the link is cut.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use super::Breach;
use super::address::Code;
use super::call::Call;
use super::connection::Connection;
use super::protocol::{Checksum, Denial, Message, Serial, VERSION};
use crate::full_game::play::event::{
    Event, Hangup, LinkFailure, LinkStatus, Notice, Proposal, Refusal, Warning,
};
use crate::full_game::play::seating;
use crate::full_game::play::session::{Link, Session};
use crate::full_game::play::timeline::{Clocks, Step, Timeline};
use crate::games::{BySide, Side};
use crate::storage::record::{Ending, Record, Seat};

/// How long a first call may go without an answer. Later ones go on until the user gives up.
const TIME_TO_JOIN: Duration = Duration::from_secs(15);

pub(in crate::full_game::play) struct Guest {
    address: String,
    hello: Message,
    seat: Seat,
    state: State,
    /// Until the host has first sent its game.
    deadline: Option<Instant>,
    serial: Serial,
    /// For the game that the host is about to send.
    names: BySide<String>,
    /// Our move or resignation, kept until the host confirms it, and sent again after a cut.
    requested: Option<Step>,
    /// The host's proposal that we have agreed to.
    accepted: Option<Proposal>,
    /// A take-back had been asked for when the link was cut, so the host's game may be shorter.
    may_have_gone_back: bool,
}

enum State {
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
    Unreachable(io::Error),
}

impl From<Hangup> for Trouble {
    fn from(hangup: Hangup) -> Trouble {
        Trouble::Hangup(hangup)
    }
}

impl Link for Guest {
    fn poll(&mut self, session: &mut Session) -> bool {
        let Err(trouble) = self.hear_host(session) else { return true };
        if let (Trouble::Hangup(hangup), Some(connection)) = (&trouble, self.connection()) {
            connection.explain(hangup);
        }
        let agreed = [self.accepted.take(), session.proposed()];
        self.may_have_gone_back |= agreed.contains(&Some(Proposal::TakeBack));
        session.drop_proposals();
        match self.give_up_or_retry(trouble) {
            Err(failure) => {
                session.announce(Event::LinkFailed(failure));
                return false;
            }
            Ok(Trouble::Hangup(hangup)) if self.status() == LinkStatus::Connected => {
                let has_left = hangup == Hangup::Left;
                session.notify(Notice::Disconnected(hangup));
                if has_left && session.is_over() {
                    return false;
                }
            }
            Ok(_) => {}
        }
        self.state = State::Calling(Call::new(&self.address, &self.hello, true));
        true
    }

    fn status(&self) -> LinkStatus {
        let address = self.address.clone();
        match (&self.state, self.deadline) {
            (State::Open { is_up: true, .. }, _) => LinkStatus::Connected,
            (_, Some(_)) => LinkStatus::Joining { address },
            (_, None) => LinkStatus::HostLost { address },
        }
    }

    fn is_confirmed(&self) -> bool {
        self.requested.is_none() && self.accepted.is_none()
    }

    /// Asks the host for our move or our resignation.
    fn take(&mut self, _: &mut Session, step: Step) -> Result<(), Refusal> {
        if self.requested.is_some() {
            return Err(Refusal::AwaitingAnswer);
        }
        self.requested = Some(step);
        self.send_request();
        Ok(())
    }

    fn propose(&mut self, proposal: Proposal) {
        self.send(&Message::Offer(self.serial, proposal));
    }

    fn answer(&mut self, _: &mut Session, proposal: Proposal, agrees: bool) {
        self.accepted = agrees.then_some(proposal);
        let answer = if agrees { Message::Accept } else { Message::Decline };
        self.send(&answer(self.serial, proposal));
    }

    fn is_guest(&self) -> bool {
        true
    }
}

impl Guest {
    pub fn call(address: &str, code: Code, seat: Seat, name: &str) -> Guest {
        let name = match seat {
            Seat::Computer(level) if name.is_empty() => {
                seating::MadeUpName::Computer(level).stored()
            }
            _ => name.to_owned(),
        };
        let hello = Message::Hello { code, name };
        Guest {
            address: address.to_owned(),
            state: State::Calling(Call::new(address, &hello, false)),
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

    fn send_request(&mut self) {
        match self.requested {
            Some(Step::Place(square)) => self.send(&Message::Play(self.serial, square)),
            Some(_) => self.send(&Message::Resign(self.serial)),
            None => {}
        }
    }

    fn connection(&mut self) -> Option<&mut Connection> {
        match &mut self.state {
            State::Calling(_) => None,
            State::Open { connection, .. } => Some(connection),
        }
    }

    fn send(&mut self, message: &Message) {
        if let Some(connection) = self.connection() {
            connection.send(message);
        }
    }

    /// Gives the trouble back if calling again may help, and else what to tell the user.
    fn give_up_or_retry(&self, trouble: Trouble) -> Result<Trouble, LinkFailure> {
        let address = self.address.clone();
        let is_first_call = self.deadline.is_some();
        Err(match trouble {
            Trouble::Denied(Denial::Code) => LinkFailure::WrongCode { address },
            Trouble::Denied(Denial::Version(theirs)) => {
                LinkFailure::OtherVersion { address, theirs, ours: VERSION }
            }
            Trouble::Denied(Denial::Taken) if is_first_call => LinkFailure::SeatTaken { address },
            Trouble::Unreachable(cause) if is_first_call => match cause.kind() {
                ErrorKind::ConnectionRefused => LinkFailure::Refused { address },
                ErrorKind::TimedOut => LinkFailure::NoAnswer { address },
                _ => LinkFailure::Unreachable { address, cause },
            },
            Trouble::Hangup(Hangup::Fault(fault)) if is_first_call => {
                LinkFailure::NoGameThere { address, fault }
            }
            Trouble::Hangup(Hangup::Fault(fault)) => LinkFailure::HostAtFault { fault },
            _ if self.is_overdue() => LinkFailure::NoAnswer { address },
            trouble => return Ok(trouble),
        })
    }

    fn is_overdue(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    fn hear_host(&mut self, session: &mut Session) -> Result<(), Trouble> {
        if self.is_overdue() {
            return Err(Hangup::Lost.into());
        }
        if let State::Calling(call) = &self.state
            && let Some(result) = call.poll()
        {
            let connection = result.map_err(Trouble::Unreachable)?;
            self.state = State::Open { connection, is_up: false };
        }
        while let Some(connection) = self.connection() {
            connection.keep_alive();
            match connection.receive()? {
                Some(Message::Refuse(denial)) => return Err(Trouble::Denied(denial)),
                Some(message) => self.obey(session, message)?,
                None => break,
            }
        }
        Ok(())
    }

    fn obey(&mut self, session: &mut Session, message: Message) -> Result<(), Hangup> {
        let host =
            session.remote_side().filter(|_| matches!(self.state, State::Open { is_up: true, .. }));
        match (message, host) {
            (Message::Name(side, name), _) => self.names[side] = name,
            (Message::Game { serial, guest, checksum, record }, _) => {
                if host.is_some() && !self.agrees_to(Proposal::Rematch, session) {
                    return Err(Hangup::Fault(Breach::UNAGREED_GAME));
                }
                self.adopt(session, *record, guest, checksum)?;
                self.confirm(serial, checksum);
                self.send_request();
            }
            (Message::Step { serial, clocks, checksum, step }, Some(host))
                if self.serial.checked_add(1) == Some(serial) =>
            {
                self.follow(session, step, host, clocks, checksum)?;
                self.confirm(serial, checksum);
            }
            (Message::Offer(serial, proposal), Some(host))
                if serial == self.serial
                    && session.asked().is_none()
                    && session.allows(proposal, host).is_ok() =>
            {
                // If we have asked for the same, the host takes that for our answer.
                if session.proposed() != Some(proposal) || proposal == Proposal::TakeBack {
                    session.ask(proposal);
                }
            }
            (Message::Decline(_, proposal), Some(host)) if session.proposed() == Some(proposal) => {
                session.notify_declined(host, proposal);
            }
            _ => return Err(Hangup::Fault(Breach::LINE_OUT_OF_ORDER)),
        }
        Ok(())
    }

    fn agrees_to(&self, proposal: Proposal, session: &Session) -> bool {
        [self.accepted, session.proposed()].contains(&Some(proposal))
    }

    fn confirm(&mut self, serial: Serial, checksum: Checksum) {
        (self.serial, self.accepted) = (serial, None);
        self.send(&Message::Seen(serial, checksum));
    }

    /// Takes the host's step, if it is one that the host may take.
    fn follow(
        &mut self,
        session: &mut Session,
        step: Step,
        host: Side,
        clocks: Clocks,
        checksum: Checksum,
    ) -> Result<(), Hangup> {
        let is_in_order = match step {
            _ if self.requested == Some(step) => true,
            Step::Place(_) => session.turn() == host,
            Step::End(Ending::Resigned(side)) => side == host,
            Step::End(Ending::DrawAgreed) => self.agrees_to(Proposal::Draw, session),
            Step::End(Ending::OutOfTime(side)) => {
                session.record().time_limit.is_some_and(|limit| clocks[side] >= limit)
            }
            Step::End(Ending::Foul(_) | Ending::Forfeited(_) | Ending::Lost(_)) => false,
            Step::TakeBack(side) if side == host => self.accepted == Some(Proposal::TakeBack),
            Step::TakeBack(_) => session.proposed() == Some(Proposal::TakeBack),
        };
        match step {
            _ if is_in_order => {}
            Step::Place(_) => return Err(Hangup::Fault(Breach::OUT_OF_TURN)),
            _ => return Err(Hangup::Fault(Breach::NOT_FOR_HOSTS)),
        }
        // Tried on a copy first, so that nothing is saved or logged that the two disagree on.
        let mut trial =
            Timeline::new(session.record()).map_err(|_| Hangup::Fault(Breach::ILLEGAL_GAME))?;
        trial.apply(step).map_err(|_| Hangup::Fault(Breach::ILLEGAL_MOVE))?;
        if Checksum::of(trial.position()) != checksum {
            return Err(Hangup::Fault(Breach::OTHER_POSITION));
        }
        session.set_clocks(clocks);
        let _ = session.apply(step);
        session.set_clocks(clocks);
        // A move was meant for the position that is gone; a resignation is still on its way.
        self.requested.take_if(|request| matches!(request, Step::Place(_)) || session.is_over());
        Ok(())
    }

    /// Takes over the host's whole game, on joining, after a cut and for a rematch.
    fn adopt(
        &mut self,
        session: &mut Session,
        mut theirs: Record,
        side: Side,
        checksum: Checksum,
    ) -> Result<(), Hangup> {
        theirs.names = std::mem::take(&mut self.names);
        theirs.seats =
            Some(BySide::from_fn(|it| if it == side { self.seat } else { Seat::Remote }));
        let mut timeline =
            Timeline::new(theirs).map_err(|_| Hangup::Fault(Breach::ILLEGAL_GAME))?;
        if Checksum::of(timeline.position()) != checksum {
            return Err(Hangup::Fault(Breach::OTHER_POSITION));
        }
        let theirs = &mut timeline.game;
        let is_return = self.deadline.take().is_none();
        let (is_on_board, ours) = (session.record().id == theirs.id, session.known_game(theirs.id));
        let is_explained = self.explains(ours.as_ref(), theirs, side, is_return);
        let is_dropped = is_return && !is_on_board && !session.is_over();
        if is_dropped || (!is_explained && ours.is_some()) {
            session.announce(Event::Warning(Warning::HostsGameDiffers));
        }
        let is_unchanged = ours.as_ref().is_some_and(|it| it.contains(theirs) && is_explained)
            && session.moves() == theirs.moves
            && session.remote_side() == Some(side.opponent());
        if is_return && is_on_board && is_unchanged {
            session.set_clocks(theirs.time_used);
        } else {
            // Moves of our side that we know nothing of are not ours to be ranked for.
            theirs.is_unranked = match &ours {
                Some(ours) if is_explained => ours.is_unranked,
                Some(ours) => !ours.contains(theirs),
                None => !is_explained,
            };
            theirs.date = ours.and_then(|ours| ours.date);
            session.take_over(timeline, is_on_board && is_explained);
            let is_outdated = |it: &mut Step| matches!(it, Step::Place(_)) || !is_on_board;
            self.requested.take_if(|request| is_outdated(request) || session.is_over());
        }
        self.may_have_gone_back = false;
        if let State::Open { is_up: is_up @ false, .. } = &mut self.state {
            *is_up = true;
            let name = session.name(side.opponent()).to_owned();
            session.notify(Notice::Connected { name, our_side: side });
        }
        Ok(())
    }

    /// Whether the host's game can have grown out of ours, if we have one, while we were away.
    fn explains(
        &self,
        ours: Option<&Record>,
        theirs: &Record,
        side: Side,
        is_return: bool,
    ) -> bool {
        if let Some(ours) = ours.filter(|ours| !theirs.contains(ours)) {
            return self.may_have_gone_back && ours.outcome().is_none();
        }
        let known = ours.map_or(0, |ours| ours.moves_of(side).count());
        let moves = theirs.moves_of(side).skip(known).map(Step::Place);
        let resignation = Some(Ending::Resigned(side)).filter(|&it| theirs.ending == Some(it));
        let resignation = resignation.filter(|_| ours.is_none_or(|ours| ours.ending.is_none()));
        let our_steps: Vec<Step> = moves.chain(resignation.map(Step::End)).collect();
        match our_steps[..] {
            [] => true,
            [step] if is_return => self.requested == Some(step),
            // A restart forgets the one request that may have been on its way.
            [_] => ours.is_some(),
            _ => false,
        }
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.send(&Message::Bye(String::new()));
    }
}
