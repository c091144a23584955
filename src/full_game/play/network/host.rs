//! The host's end: it has the game that counts, and tells the guest of every change.

use std::io::{self, ErrorKind};

use super::Breach;
use super::address::{Code, HostAddress, Hosted};
use super::connection::Connection;
use super::listener::Listener;
use super::protocol::{Checksum, Message, Serial};
use crate::full_game::play::event::{Hangup, LinkStatus, Notice, Proposal, Refusal};
use crate::full_game::play::seating::{change_sides, same_again};
use crate::full_game::play::session::{Link, Session};
use crate::full_game::play::timeline::{Step, Unplayable};
use crate::games::{BySide, Side};
use crate::language::{say, sentences};
use crate::storage::record::{Ending, Record, Seat};

sentences! {
    /// Why a game cannot be hosted.
    #[derive(Debug, thiserror::Error)]
    pub(crate) enum HostError {
        Unplayable(cause: Unplayable) => cause,
        NeedsOneRemoteSeat => say::needs_one_remote_seat(),
        PortInUse(port: u16) => say::port_in_use(port),
        NoSuchAddress => say::no_such_address(),
        CannotListen { port: u16, cause: io::Error } => say::cannot_listen(port, cause),
    }
}

pub(in crate::full_game::play) struct Host {
    listener: Listener,
    address: String,
    hosted: Hosted,
    /// The game to start when the first guest comes.
    offered: Option<Record>,
    guest: Option<Connection>,
    serial: Serial,
    /// The last serial that the guest has confirmed.
    seen: Serial,
}

impl Link for Host {
    fn poll(&mut self, session: &mut Session) -> bool {
        if let Err(hangup) = self.hear_guest(session) {
            if let Some(mut guest) = self.guest.take() {
                guest.explain(&hangup);
            }
            session.drop_proposals();
            session.notify(Notice::Disconnected(hangup));
        }
        if let Some((connection, name)) = self.listener.poll(self.guest.as_ref()) {
            self.guest = Some(connection);
            self.seat_guest(session, name);
        }
        true
    }

    /// Tells the guest of a step only once it is saved: a host that is killed and restarted is
    /// then never behind its guest.
    fn take(&mut self, session: &mut Session, step: Step) -> Result<(), Refusal> {
        session.apply(step)?;
        self.serial += 1;
        let (clocks, checksum) =
            (BySide::from_fn(|side| session.time_used(side)), Checksum::of(session.position()));
        self.send(&Message::Step { serial: self.serial, clocks, checksum, step });
        Ok(())
    }

    fn propose(&mut self, proposal: Proposal) {
        self.send(&Message::Offer(self.serial, proposal));
    }

    fn answer(&mut self, session: &mut Session, proposal: Proposal, agrees: bool) {
        if agrees {
            self.carry_out(session, proposal, guest_side(session));
        } else {
            self.send(&Message::Decline(self.serial, proposal));
        }
    }

    fn status(&self) -> LinkStatus {
        let (address, code) = (self.address.clone(), self.hosted.code);
        match (&self.guest, &self.offered) {
            (Some(_), _) => LinkStatus::Connected,
            (None, Some(_)) => LinkStatus::Hosting { address, code },
            (None, None) => LinkStatus::GuestLost { address, code },
        }
    }

    fn is_confirmed(&self) -> bool {
        self.seen == self.serial
    }

    fn is_guest(&self) -> bool {
        false
    }
}

impl Host {
    pub fn listen(record: Record, at: &HostAddress, code: Code) -> Result<Host, HostError> {
        let is_remote = |side| record.seats.is_some_and(|seats| seats[side] == Seat::Remote);
        if is_remote(Side::Black) == is_remote(Side::White) {
            return Err(HostError::NeedsOneRemoteSeat);
        }
        let (socket, address) = at.listen().map_err(|cause| match cause.kind() {
            ErrorKind::AddrInUse => HostError::PortInUse(at.port),
            ErrorKind::AddrNotAvailable => HostError::NoSuchAddress,
            _ => HostError::CannotListen { port: at.port, cause },
        })?;
        let hosted = Hosted { code, address: at.as_taken_by(&socket) };
        let (listener, offered) = (Listener::new(socket, code), Some(record));
        Ok(Host { listener, address, hosted, offered, guest: None, serial: 0, seen: 0 })
    }

    fn seat_guest(&mut self, session: &mut Session, name: String) {
        // `Session::host` has replayed the offered game once already, so it can be played.
        let is_first = self.offered.take().map(|record| session.start(record)).is_some();
        let side = guest_side(session);
        session.name_remote_player(name);
        let name = session.name(side).to_owned();
        session.notify(match is_first {
            true => Notice::GuestJoined { name, side },
            false => Notice::GuestReturned { name, side },
        });
        self.send_game(session);
    }

    fn send_game(&mut self, session: &mut Session) {
        let record = Box::new(session.record());
        session.store_as_hosted(self.hosted.clone());
        for side in Side::BOTH {
            self.send(&Message::Name(side, record.names[side].clone()));
        }
        self.serial += 1;
        let (guest, checksum) = (guest_side(session), Checksum::of(session.position()));
        self.send(&Message::Game { serial: self.serial, guest, checksum, record });
    }

    /// The session allowed `proposal` when it was made, and it would have lapsed with any change.
    fn carry_out(&mut self, session: &mut Session, proposal: Proposal, asker: Side) {
        match proposal {
            Proposal::Draw => drop(self.take(session, Step::End(Ending::DrawAgreed))),
            Proposal::TakeBack => drop(self.take(session, Step::TakeBack(asker))),
            Proposal::Rematch => {
                let mut record = same_again(&session.record());
                change_sides(&mut record);
                let _ = session.start(record);
                self.send_game(session);
            }
        }
    }

    fn send(&mut self, message: &Message) {
        if let Some(guest) = &mut self.guest {
            guest.send(message);
        }
    }

    fn hear_guest(&mut self, session: &mut Session) -> Result<(), Hangup> {
        while let Some(guest) = &mut self.guest {
            guest.keep_alive();
            let Some(message) = guest.receive()? else { break };
            self.obey(session, message)?;
        }
        Ok(())
    }

    fn obey(&mut self, session: &mut Session, message: Message) -> Result<(), Hangup> {
        use Message::{Accept, Decline, Offer, Play, Resign, Seen};
        let side = guest_side(session);
        let (Play(serial, _)
        | Resign(serial)
        | Seen(serial, _)
        | Offer(serial, _)
        | Accept(serial, _)
        | Decline(serial, _)) = message
        else {
            return Err(Hangup::Fault(Breach::NOT_FOR_GUESTS));
        };
        match message {
            _ if serial > self.serial => return Err(Hangup::Fault(Breach::AHEAD)),
            // A resignation holds whatever it has crossed, short of the end of the game.
            Resign(_) => drop(self.take(session, Step::End(Ending::Resigned(side)))),
            _ if serial < self.serial => {}
            Play(..) if session.turn() != side => return Err(Hangup::Fault(Breach::OUT_OF_TURN)),
            Play(_, square) => {
                let played = self.take(session, Step::Place(square));
                played.map_err(|_| Hangup::Fault(Breach::ILLEGAL_MOVE))?;
            }
            Seen(_, checksum) if checksum == Checksum::of(session.position()) => self.seen = serial,
            Seen(..) => return Err(Hangup::Fault(Breach::OTHER_POSITION)),
            Offer(_, proposal) if session.allows(proposal, side).is_err() => {
                return Err(Hangup::Fault(Breach::UNFIT_REQUEST));
            }
            // Each has asked the other for the same thing.
            Offer(_, proposal @ (Proposal::Draw | Proposal::Rematch)) | Accept(_, proposal)
                if session.proposed() == Some(proposal) =>
            {
                self.carry_out(session, proposal, side.opponent());
            }
            Offer(_, proposal) if session.asked().is_none() => session.ask(proposal),
            Decline(_, proposal) if session.proposed() == Some(proposal) => {
                session.notify_declined(side, proposal);
            }
            _ => return Err(Hangup::Fault(Breach::REQUEST_OUT_OF_ORDER)),
        }
        Ok(())
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.send(&Message::Bye(String::new()));
    }
}

/// `Host::listen` has made sure that the game has such a seat.
fn guest_side(session: &Session) -> Side {
    session.remote_side().unwrap_or(Side::White)
}
