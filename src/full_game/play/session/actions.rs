//! What the user can do to a game in progress.

use super::{Link, Session};
use crate::full_game::play::event::{Event, LinkStatus, Notice, Proposal, Refusal};
use crate::full_game::play::network::{Code, Guest, Host, HostAddress, HostError};
use crate::full_game::play::seating::{reseat, same_again};
use crate::full_game::play::timeline::{Step, Timeline};
use crate::games::{BySide, Engine, Game, Move, Side, Square};
use crate::storage::record::{Ending, Record, Seat};

impl Session {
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
        jump: fn(&mut Timeline, BySide<bool>) -> bool,
        nowhere: Refusal,
    ) -> Result<(), Refusal> {
        if self.is_paused {
            return Err(Refusal::Paused);
        }
        // Someone who watches two computers steps through the moves of both.
        let deciders = BySide::from_fn(|side| self.is_human(side) || self.acting_side().is_none());
        if !jump(&mut self.timeline, deciders) {
            return Err(nowhere);
        }
        self.computer.thought = None;
        self.events.push_back(Event::Jumped);
        self.events.extend(self.timeline.passer().map(Event::Passed));
        self.after_change();
        Ok(())
    }

    /// The side for which the user resigns or offers a draw: of two humans, the one to move.
    pub fn acting_side(&self) -> Option<Side> {
        let turn = self.turn();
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
            self.ask(Proposal::Draw);
        } else if self.prospects(opponent) <= 0 {
            self.take(Step::End(Ending::DrawAgreed))?;
        } else {
            self.notify_declined(opponent, Proposal::Draw);
        }
        Ok(())
    }

    /// What the computer with `side` thinks of its game: by its last search, or else without one.
    fn prospects(&self, side: Side) -> i32 {
        match &self.computer.thought {
            Some((thinker, thought)) if *thinker == side => thought.value.hundredths(),
            _ if self.turn() == side => self.position().static_value(),
            _ => -self.position().static_value(),
        }
    }

    /// Starts a new game between the same players. In a network game, asks for a rematch.
    pub fn play_again(&mut self) -> Result<(), Refusal> {
        if self.link.is_some() {
            return self.propose(Proposal::Rematch);
        }
        self.start_here(same_again(&self.timeline.game));
        Ok(())
    }

    /// Answers [`Event::Asked`], unless that question has lapsed.
    pub fn answer(&mut self, proposal: Proposal, agrees: bool) {
        if self.asked.take_if(|asked| *asked == proposal).is_none() {
            return;
        }
        match self.with_link(|link, session| link.answer(session, proposal, agrees)) {
            Some(()) => {}
            None if agrees => drop(self.take(Step::End(Ending::DrawAgreed))),
            None => self.notify_declined(self.turn().opponent(), proposal),
        }
    }

    /// Stops the clocks and the computer, or lets them go on.
    pub fn pause(&mut self, is_paused: bool) -> Result<(), Refusal> {
        if is_paused {
            self.check_local()?;
            self.computer.cancel();
        }
        self.is_paused = is_paused;
        Ok(())
    }

    /// Has the best move looked for; [`Session::hint`] gives it when it is found.
    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.check_local()?;
        self.check_live()?;
        self.is_hint_wanted = self.is_humans_turn();
        if self.is_hint_wanted { Ok(()) } else { Err(Refusal::NotYourTurn) }
    }

    /// Whether to rate the moves, for [`Session::values`], whenever a human is to move.
    pub fn show_values(&mut self, shows_values: bool) {
        self.shows_values = shows_values;
    }

    /// A seed for whatever else is left to chance, so that `--seed` repeats that too.
    pub fn fresh_seed(&mut self) -> u64 {
        self.computer.fresh_seed()
    }

    /// Waits for a guest with `code` to take the [`Seat::Remote`] of `record`, which may be a new
    /// game or an old one. Until the guest comes, the present game stays, with its clocks stopped.
    pub fn host(&mut self, record: Record, at: &HostAddress, code: Code) -> Result<(), HostError> {
        Timeline::new(record.clone()).map_err(HostError::Unplayable)?;
        // An earlier link may hold the very port.
        self.leave();
        self.open_link(Host::listen(record, at, code)?);
        Ok(())
    }

    /// Calls the host at `HOST:PORT`, whose game replaces the present one when it answers.
    pub fn join(&mut self, address: &str, code: Code, seat: Seat, name: &str) {
        self.open_link(Guest::call(address, code, seat, name));
    }

    fn open_link(&mut self, link: impl Link + 'static) {
        self.link = Some(Box::new(link));
        self.is_paused = false;
        self.stop_asking_and_thinking();
    }

    /// Stops hosting, calling or playing over the network. The game stays on the board.
    pub fn leave(&mut self) {
        self.link = None;
        self.drop_proposals();
        if self.is_adjourned() && self.moves().is_empty() {
            self.start_here(self.record());
        }
    }

    /// Starts `record` with the present players, and a human here in the place of a remote one.
    fn start_here(&mut self, mut record: Record) {
        let seat = |side| if self.is_human(side) { Seat::Human } else { self.seat(side) };
        reseat(&mut record, BySide::from_fn(seat), BySide::default());
        // It starts as the game on the board did, so it can be played.
        let _ = self.start(record);
    }

    /// Takes a step of ours, by way of the link if there is one.
    pub(super) fn take(&mut self, step: Step) -> Result<(), Refusal> {
        self.with_link(|link, session| link.take(session, step)).unwrap_or_else(|| {
            // The other player of an adjourned network game has no part in what is done here.
            // Nor has a player in C whose file was not named.
            let is_absent = |side: Side| self.seat(side) != Seat::Human && self.is_human(side);
            self.timeline.game.is_unranked |= Side::BOTH.into_iter().any(is_absent);
            self.apply(step)
        })
    }

    fn propose(&mut self, proposal: Proposal) -> Result<(), Refusal> {
        let is_busy = self.proposed.is_some() || self.is_move_under_way();
        let is_connected = self.link() == Some(LinkStatus::Connected);
        let remote = self.remote_side().filter(|_| is_connected).ok_or(Refusal::NotConnected)?;
        self.allows(proposal, remote.opponent())?;
        if self.asked == Some(proposal) && proposal != Proposal::TakeBack {
            self.answer(proposal, true);
        } else if is_busy {
            return Err(Refusal::AwaitingAnswer);
        } else {
            self.with_link(|link, _| link.propose(proposal));
            self.proposed = Some(proposal);
            self.notify(Notice::Proposed { name: self.name(remote).to_owned(), proposal });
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
            () if self.is_over() => Err(Refusal::GameOver),
            () => Err(Refusal::NotConnected),
        }
    }
}
