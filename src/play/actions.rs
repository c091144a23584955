//! What the user can do to a game in progress.

use std::io;
use std::path::Path;

use super::network::{Guest, Host, Link};
use super::timeline::{Step, Timeline};
use super::{Code, HostAddress, Proposal, Refusal, Session, keeper, reseat, same_again};
use crate::game::{BySide, Engine, Move, Side, Square};
use crate::record::{Ending, Record, Seat};

impl<G: Engine> Session<G> {
    /// Places a piece for the human whose turn it is.
    pub fn play(&mut self, square: Square) -> Result<(), Refusal> {
        self.check_live()?;
        if !self.is_humans_turn() {
            return Err(Refusal::NotYourTurn);
        }
        self.position().play(Move::Place(square)).map_err(Refusal::Illegal)?;
        self.take(Step::Place(square))
    }

    /// Goes back to a human's last decision. In a network game, asks for a take-back.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        if self.link.is_some() {
            return self.propose(Proposal::TakeBack);
        }
        self.jump(Timeline::undo, Refusal::NothingToUndo)
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.check_local()?;
        self.jump(Timeline::redo, Refusal::NothingToRedo)
    }

    fn jump(
        &mut self,
        jump: fn(&mut Timeline<G>, BySide<bool>) -> bool,
        nowhere: Refusal,
    ) -> Result<(), Refusal> {
        if self.is_paused {
            return Err(Refusal::Paused);
        }
        // Someone who watches two computers steps through the moves of both.
        let deciders = BySide::from_fn(|side| self.is_human(side) || self.acting_side().is_none());
        if !jump(&mut self.table.timeline, deciders) {
            return Err(nowhere);
        }
        self.table.jumped();
        Ok(())
    }

    /// The side for which the user resigns or offers a draw: of two humans, the one to move.
    pub fn acting_side(&self) -> Option<Side> {
        let turn = self.table.turn();
        [turn, turn.opponent()].into_iter().find(|&side| self.is_human(side))
    }

    pub fn resign(&mut self) -> Result<(), Refusal> {
        self.check_live()?;
        let side = self.acting_side().ok_or(Refusal::NoHuman)?;
        self.take(Step::End(Ending::Resigned(side)))
    }

    /// The computer answers at once; a human, here or elsewhere, is asked.
    pub fn offer_draw(&mut self) -> Result<(), Refusal> {
        self.check_live()?;
        let opponent = self.acting_side().ok_or(Refusal::NoHuman)?.opponent();
        if self.link.is_some() {
            self.propose(Proposal::Draw)?;
        } else if self.is_human(opponent) {
            self.table.ask(Proposal::Draw);
        } else if self.prospects(opponent) <= 0 {
            self.take(Step::End(Ending::DrawAgreed))?;
        } else {
            self.table.notify_declined(opponent, Proposal::Draw);
        }
        Ok(())
    }

    /// What the computer with `side` thinks of its game: by its last search, or else at a glance.
    fn prospects(&self, side: Side) -> i32 {
        match &self.table.player.thought {
            Some((thinker, thought)) if *thinker == side => thought.value.hundredths(),
            _ if self.table.turn() == side => self.position().static_value(),
            _ => -self.position().static_value(),
        }
    }

    /// Starts a new game between the same players. In a network game, asks for a rematch.
    pub fn play_again(&mut self) -> Result<(), Refusal> {
        if self.link.is_some() {
            return self.propose(Proposal::Rematch);
        }
        let mut record = same_again(&self.table.header);
        reseat(&mut record, self.local_seats());
        // The usual start of a variant that is being played cannot be refused.
        let _ = self.start(record);
        Ok(())
    }

    /// Answers [`Event::Asked`](super::Event::Asked), unless that question has lapsed.
    pub fn answer(&mut self, proposal: Proposal, agrees: bool) {
        if self.table.asked.take_if(|asked| *asked == proposal).is_none() {
            return;
        }
        match &mut self.link {
            Some(Link::Host(host)) => host.answer(&mut self.table, proposal, agrees),
            Some(Link::Guest(guest)) => guest.answer(proposal, agrees),
            None if agrees => drop(self.table.apply(Step::End(Ending::DrawAgreed))),
            None => self.table.notify_declined(self.table.turn().opponent(), proposal),
        }
    }

    /// Stops the clocks and the computer, or lets them go on.
    pub fn pause(&mut self, is_paused: bool) -> Result<(), Refusal> {
        if is_paused {
            self.check_local()?;
            self.table.player.cancel();
        }
        self.is_paused = is_paused;
        Ok(())
    }

    /// Has the best move looked for; [`Session::hint`] gives it when it is found.
    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.check_local()?;
        self.check_live()?;
        self.table.is_hint_wanted = self.is_humans_turn();
        if self.table.is_hint_wanted { Ok(()) } else { Err(Refusal::NotYourTurn) }
    }

    /// Whether to rate the moves, for [`Session::values`], whenever a human is to move.
    pub fn show_values(&mut self, shows_values: bool) {
        self.shows_values = shows_values;
    }

    /// Writes the game as SGF, replacing any file at `path`.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        keeper::save(&self.record(), path)
    }

    /// Waits for a guest with `code` to take the [`Seat::Remote`] of `record`, which may be a new
    /// game or an old one. Until the guest comes, the present game stays, with its clocks stopped.
    pub fn host(&mut self, record: Record, at: &HostAddress, code: Code) -> Result<(), String> {
        Timeline::<G>::new(&record)?;
        // An earlier link may hold the very port.
        self.leave();
        self.open_link(Link::Host(Box::new(Host::listen(record, at, code)?)));
        Ok(())
    }

    /// Calls the host at `HOST:PORT`, whose game replaces the present one when it answers.
    pub fn join(&mut self, address: &str, code: Code, seat: Seat, name: &str) {
        self.open_link(Link::Guest(Box::new(Guest::call(address, code, seat, name))));
    }

    fn open_link(&mut self, link: Link) {
        (self.link, self.is_paused) = (Some(link), false);
        self.table.player.cancel();
        self.table.adviser.cancel();
        self.table.drop_proposals();
    }

    /// Stops hosting, calling or playing over the network. The game stays on the board.
    pub fn leave(&mut self) {
        self.link = None;
        self.table.drop_proposals();
        if self.table.remote_side().is_some() && self.moves().is_empty() && !self.table.is_over() {
            let mut record = self.record();
            reseat(&mut record, self.local_seats());
            // It is the game on the table, so it can be played.
            let _ = self.start(record);
        }
    }

    /// The seats, with a human here in the place of a remote one.
    fn local_seats(&self) -> BySide<Seat> {
        BySide::from_fn(|side| if self.is_human(side) { Seat::Human } else { self.seat(side) })
    }

    /// Takes a step of ours: at once, or as a guest by way of the host.
    pub(super) fn take(&mut self, step: Step) -> Result<(), Refusal> {
        match &mut self.link {
            None => self.table.apply(step),
            Some(Link::Host(host)) => host.commit(&mut self.table, step),
            Some(Link::Guest(guest)) => guest.request(step),
        }
    }

    fn propose(&mut self, proposal: Proposal) -> Result<(), Refusal> {
        let is_busy = self.table.proposed.is_some() || self.is_move_under_way();
        let link = self.link.as_mut().filter(|link| link.is_up());
        let (link, remote) = link.zip(self.table.remote_side()).ok_or(Refusal::NotConnected)?;
        self.table.allows(proposal, remote.opponent())?;
        if self.table.asked == Some(proposal) && proposal != Proposal::TakeBack {
            self.answer(proposal, true);
        } else if is_busy {
            return Err(Refusal::AwaitingAnswer);
        } else {
            link.propose(proposal);
            self.table.proposed = Some(proposal);
            self.table.notify(format!("You ask {} for {proposal}.", self.name(remote)));
        }
        Ok(())
    }

    fn check_local(&self) -> Result<(), Refusal> {
        if self.link.is_some() { Err(Refusal::OffInNetworkGame) } else { Ok(()) }
    }

    fn check_live(&self) -> Result<(), Refusal> {
        match () {
            () if self.is_live() => Ok(()),
            () if self.is_paused => Err(Refusal::Paused),
            () if self.table.is_over() => Err(Refusal::GameOver),
            () => Err(Refusal::NotConnected),
        }
    }
}
