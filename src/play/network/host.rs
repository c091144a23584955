//! The host's end: it has the game that counts, and tells the guest of every change.

use super::connection::Connection;
use super::door::Door;
use super::protocol::{Checksum, Message, Serial};
use super::{Code, Hangup, HostAddress, Hosted, LinkStatus};
use crate::game::{Engine, Side};
use crate::play::table::Table;
use crate::play::timeline::Step;
use crate::play::{Proposal, Refusal, change_sides, same_again};
use crate::record::{Ending, Record, Seat};

pub(in crate::play) struct Host {
    door: Door,
    address: String,
    hosted: Hosted,
    /// The game to start when the first guest comes.
    offered: Option<Record>,
    guest: Option<Connection>,
    serial: Serial,
    /// The last serial that the guest has confirmed.
    seen: Serial,
}

impl Host {
    pub fn listen(record: Record, at: &HostAddress, code: Code) -> Result<Host, String> {
        let is_remote = |side| record.seats.is_some_and(|seats| seats[side] == Seat::Remote);
        if is_remote(Side::Black) == is_remote(Side::White) {
            return Err("A network game needs one seat here and one for the guest.".to_owned());
        }
        let (listener, address) = at.listen()?;
        let hosted = Hosted { code, address: at.as_taken_by(&listener) };
        let door = Door::new(listener, code);
        Ok(Host { door, address, hosted, offered: Some(record), guest: None, serial: 0, seen: 0 })
    }

    pub fn status(&self) -> LinkStatus {
        let (address, code) = (self.address.clone(), self.hosted.code);
        match (&self.guest, &self.offered) {
            (Some(_), _) => LinkStatus::Connected,
            (None, Some(_)) => LinkStatus::Hosting { address, code },
            (None, None) => LinkStatus::GuestLost { address, code },
        }
    }

    pub fn is_settled(&self) -> bool {
        self.seen == self.serial
    }

    pub fn poll<G: Engine>(&mut self, table: &mut Table<G>) {
        if let Err(hangup) = self.hear_guest(table) {
            if let Some(mut guest) = self.guest.take() {
                guest.explain(&hangup);
            }
            table.drop_proposals();
            table.notify(format!("Disconnected: {hangup}."));
        }
        if let Some((connection, name)) = self.door.poll(self.guest.as_ref()) {
            self.guest = Some(connection);
            self.seat_guest(table, name);
        }
    }

    fn seat_guest<G: Engine>(&mut self, table: &mut Table<G>, name: String) {
        let comes = if self.offered.is_some() { "has joined" } else { "is back" };
        if let Some(record) = self.offered.take() {
            // `Session::host` has replayed it once already.
            let _ = table.start(record);
        }
        let side = guest_side(table);
        if !name.is_empty() && !table.is_over() {
            table.header.names[side] = name;
        }
        table.notify(format!("{} {comes} and plays {side}.", table.header.names[side]));
        self.send_game(table);
    }

    fn send_game<G: Engine>(&mut self, table: &mut Table<G>) {
        let record = Box::new(table.record());
        table.keeper.set_hosted(self.hosted.clone());
        if !table.is_over() {
            table.keeper.autosave(&record);
        }
        for side in Side::BOTH {
            self.send(&Message::Name(side, record.names[side].clone()));
        }
        self.serial += 1;
        let (guest, checksum) = (guest_side(table), Checksum::of(&table.timeline));
        self.send(&Message::Game { serial: self.serial, guest, checksum, record });
    }

    /// Takes a step, and tells the guest only once it is saved: a host that is killed and
    /// restarted is then never behind its guest.
    pub fn commit<G: Engine>(&mut self, table: &mut Table<G>, step: Step) -> Result<(), Refusal> {
        table.apply(step)?;
        self.serial += 1;
        let (clocks, checksum) = (table.timeline.clocks, Checksum::of(&table.timeline));
        self.send(&Message::Step { serial: self.serial, clocks, checksum, step });
        Ok(())
    }

    pub fn propose(&mut self, proposal: Proposal) {
        self.send(&Message::Offer(self.serial, proposal));
    }

    pub fn answer<G: Engine>(&mut self, table: &mut Table<G>, proposal: Proposal, agrees: bool) {
        if agrees {
            self.carry_out(table, proposal, guest_side(table));
        } else {
            self.send(&Message::Decline(self.serial, proposal));
        }
    }

    /// The table allowed `proposal` when it was made, and it would have lapsed with any change.
    fn carry_out<G: Engine>(&mut self, table: &mut Table<G>, proposal: Proposal, asker: Side) {
        match proposal {
            Proposal::Draw => drop(self.commit(table, Step::End(Ending::DrawAgreed))),
            Proposal::TakeBack => drop(self.commit(table, Step::TakeBack(asker))),
            Proposal::Rematch => {
                let mut record = same_again(&table.header);
                change_sides(&mut record);
                let _ = table.start(record);
                self.send_game(table);
            }
        }
    }

    fn send(&mut self, message: &Message) {
        if let Some(guest) = &mut self.guest {
            guest.send(message);
        }
    }

    fn hear_guest<G: Engine>(&mut self, table: &mut Table<G>) -> Result<(), Hangup> {
        while let Some(guest) = &mut self.guest {
            guest.keep_alive();
            let Some(message) = guest.receive()? else { break };
            self.obey(table, message)?;
        }
        Ok(())
    }

    fn obey<G: Engine>(&mut self, table: &mut Table<G>, message: Message) -> Result<(), Hangup> {
        use Message::{Accept, Decline, Offer, Play, Resign, Seen};
        let side = guest_side(table);
        let (Play(serial, _)
        | Resign(serial)
        | Seen(serial, _)
        | Offer(serial, _)
        | Accept(serial, _)
        | Decline(serial, _)) = message
        else {
            return Err(Hangup::fault("a line that a guest may not send"));
        };
        match message {
            _ if serial > self.serial => return Err(Hangup::fault("a line ahead of the game")),
            // A resignation holds whatever it has crossed, short of the end of the game.
            Resign(_) => drop(self.commit(table, Step::End(Ending::Resigned(side)))),
            _ if serial < self.serial => {}
            Play(..) if table.turn() != side => return Err(Hangup::fault("a move out of turn")),
            Play(_, square) => {
                let played = self.commit(table, Step::Place(square));
                played.map_err(|_| Hangup::fault("an illegal move"))?;
            }
            Seen(_, checksum) if checksum == Checksum::of(&table.timeline) => self.seen = serial,
            Seen(..) => return Err(Hangup::fault("a position that differs")),
            Offer(_, proposal) if table.allows(proposal, side).is_err() => {
                return Err(Hangup::fault("a request that does not fit the game"));
            }
            // Each has asked the other for the same thing.
            Offer(_, proposal @ (Proposal::Draw | Proposal::Rematch)) | Accept(_, proposal)
                if table.proposed == Some(proposal) =>
            {
                self.carry_out(table, proposal, side.opponent());
            }
            Offer(_, proposal) if table.asked.is_none() => table.ask(proposal),
            Decline(_, proposal) if table.proposed == Some(proposal) => {
                table.proposed = None;
                table.notify_declined(side, proposal);
            }
            _ => return Err(Hangup::fault("a request or an answer out of order")),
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
fn guest_side<G: Engine>(table: &Table<G>) -> Side {
    table.remote_side().unwrap_or(Side::White)
}
