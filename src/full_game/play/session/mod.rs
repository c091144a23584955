//! The session: one game in progress after another. Human, computer and remote moves all pass
//! through [`Session::apply`], which also has them stored and announced.
//!
//! `actions` and `editing` have what the user does to it, `status` what it shows, and `polling`
//! how time drives it. Its fields are theirs alone: the network goes through its methods.

mod actions;
mod editing;
mod polling;
mod status;

use std::collections::VecDeque;
use std::time::Duration;

pub(crate) use editing::Subject;

use super::computer::{Adviser, ComputerPlayer, Thinking};
use super::event::{Event, LinkStatus, Notice, Proposal, Refusal};
use super::keeper::Keeper;
use super::network::address::Hosted;
use super::seating;
use super::tally::Tally;
use super::timeline::{Clocks, Step, Timeline, Unplayable, only};
use crate::full_game::document::Origin;
use crate::games::{BySide, Engine, Game, Side};
use crate::storage::record::{GameId, Record, Seat};

/// One game in progress after another. Only the `wait_for` methods block.
pub(crate) struct Session {
    timeline: Timeline,
    is_paused: bool,
    /// The user is in a menu or a dialog, and not thinking about a move.
    is_clock_held: bool,
    time_since_change: Duration,
    /// The user has been told that this network game is adjourned.
    has_told_of_adjournment: bool,

    // These belong to the current position, and lapse with it.
    computer: ComputerPlayer,
    adviser: Adviser,
    is_hint_wanted: bool,
    /// What a human here has been asked.
    asked: Option<Proposal>,
    /// What the player on the other machine has been asked.
    proposed: Option<Proposal>,

    // These outlast the game.
    link: Option<Box<dyn Link>>,
    keeper: Keeper,
    tally: Tally,
    events: VecDeque<Event>,
    shows_values: bool,
    last_poll: Option<Duration>,
}

/// Our end of a network game, as its host or as its guest. Dropping it says goodbye.
pub(super) trait Link {
    /// Deals with all that has arrived. False once the link has ended for good.
    fn poll(&mut self, session: &mut Session) -> bool;
    /// Takes a step of ours: the host at once, the guest by asking the host.
    fn take(&mut self, session: &mut Session, step: Step) -> Result<(), Refusal>;
    fn propose(&mut self, proposal: Proposal);
    fn answer(&mut self, session: &mut Session, proposal: Proposal, agrees: bool);
    fn status(&self) -> LinkStatus;
    /// Whether the other end has confirmed all that was done here.
    fn is_confirmed(&self) -> bool;
    fn is_guest(&self) -> bool;
}

impl Session {
    /// Starts with `record`: a new game, or what [`Keeper::resume`] or [`Keeper::open`] gave.
    pub fn new(keeper: Keeper, thinking: Thinking, record: Record) -> Result<Session, Unplayable> {
        let mut session = Session {
            timeline: Timeline::new(record)?,
            is_paused: false,
            is_clock_held: false,
            time_since_change: Duration::ZERO,
            has_told_of_adjournment: false,
            computer: ComputerPlayer::new(thinking),
            adviser: Adviser::new(),
            is_hint_wanted: false,
            asked: None,
            proposed: None,
            link: None,
            keeper,
            tally: Tally::default(),
            events: VecDeque::new(),
            shows_values: false,
            last_poll: None,
        };
        session.begin();
        Ok(session)
    }

    /// Goes over to a game that is played here, ending any network game. A record without seats
    /// gets two humans. If the record cannot be played, nothing changes.
    pub fn start(&mut self, record: Record) -> Result<(), Unplayable> {
        let timeline = Timeline::new(record)?;
        let present = self.record();
        if timeline.game.id != present.id || !timeline.game.contains(&present) {
            self.put_away();
        }
        self.go_over_to(timeline);
        Ok(())
    }

    /// Like [`Session::start`], for a record from a file or from the history. It is only looked
    /// at until somebody leaves its line.
    pub fn open(&mut self, record: Record, origin: Origin) -> Result<(), Unplayable> {
        let mut timeline = Timeline::new(record)?;
        self.put_away();
        self.keeper.open(&mut timeline.game, origin);
        self.go_over_to(timeline);
        Ok(())
    }

    /// Like [`Session::start`], for a game from the port. Its player has not seen the game that
    /// was waiting here, and so is told what became of it.
    pub fn carry_over(&mut self, record: Record) -> Result<(), Unplayable> {
        let is_other_game_logged = self.keeper.is_worth_logging(&self.record());
        self.start(record)?;
        if is_other_game_logged {
            self.notify(Notice::OtherGameLogged);
        }
        Ok(())
    }

    fn put_away(&mut self) {
        self.keeper.put_away(&self.record());
        self.tally.next_game();
    }

    /// Puts `timeline` on the board. Unless [`Session::put_away`] came first, it is the same game.
    fn go_over_to(&mut self, timeline: Timeline) {
        self.keeper.log_left_behind();
        let (names, was_remote) = (self.timeline.game.names.clone(), self.remote_side().is_some());
        let is_same_kind = timeline.game.variant().kind() == self.timeline.game.variant().kind();
        (self.timeline, self.link, self.is_paused) = (timeline, None, false);
        self.begin();
        let has_swapped = Side::BOTH.into_iter().all(|it| self.name(it) == names[it.opponent()]);
        let has_stayed = self.timeline.game.names == names;
        if !is_same_kind
            || !(has_stayed || has_swapped)
            || self.remote_side().is_some() != was_remote
        {
            self.tally.forget_earlier_games();
        } else if !has_stayed {
            self.tally.change_sides();
        }
    }

    /// Fills in what the record leaves open, and forgets the game before.
    fn begin(&mut self) {
        seating::fill_in(&mut self.timeline.game);
        self.keeper.begin(&mut self.timeline.game);
        let has_computer = Side::BOTH.iter().any(|&it| matches!(self.seat(it), Seat::Computer(_)));
        let learned = if has_computer { self.keeper.learned_book() } else { Default::default() };
        self.computer.begin_game(learned);
        self.has_told_of_adjournment = false;
        self.events.push_back(Event::Started);
        self.events.extend(self.timeline.passer().map(Event::Passed));
        self.after_change();
    }

    pub(super) fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        let before = self.position().clone();
        self.timeline.apply(step)?;
        match step {
            Step::Place(square) => {
                self.events.push_back(Event::Moved { side: before.turn(), square, before });
                self.events.extend(self.timeline.passer().map(Event::Passed));
            }
            Step::End(_) => {}
            Step::TakeBack(side) => {
                self.events.push_back(Event::Jumped);
                self.notify(Notice::TookBack { name: self.name(side).to_owned() });
            }
        }
        self.keeper.follow(&mut self.timeline.game);
        self.after_change();
        if let Some(outcome) = self.outcome() {
            self.keeper.learn(self.timeline.start().book_line(self.moves(), outcome));
        }
        Ok(())
    }

    /// Forgets what belonged to the position before, stores the game, and announces its end.
    fn after_change(&mut self) {
        self.stop_asking_and_thinking();
        self.is_hint_wanted = false;
        self.time_since_change = Duration::ZERO;
        self.keeper.show(&self.timeline.record());
        self.keeper.store(&self.record());
        let result = self.outcome().filter(|_| !self.keeper.is_only_viewing());
        if self.tally.set_present_result(result) && result.is_some() {
            self.events.push_back(Event::Ended);
        }
    }

    fn stop_asking_and_thinking(&mut self) {
        self.computer.cancel();
        self.adviser.cancel();
        self.drop_proposals();
    }

    /// Lends the link to `work`. The session has none meanwhile, so that both can change.
    fn with_link<T>(&mut self, work: impl FnOnce(&mut dyn Link, &mut Session) -> T) -> Option<T> {
        let mut link = self.link.take()?;
        let result = work(link.as_mut(), self);
        self.link = Some(link);
        Some(result)
    }

    /// Whether `side` may ask for this now.
    pub(super) fn allows(&self, proposal: Proposal, side: Side) -> Result<(), Refusal> {
        match (proposal, self.is_over()) {
            (Proposal::Rematch, false) => Err(Refusal::GameNotOver),
            (Proposal::Draw | Proposal::TakeBack, true) => Err(Refusal::GameOver),
            (Proposal::TakeBack, _) if !self.timeline.can_undo(only(side)) => {
                Err(Refusal::NothingToUndo)
            }
            _ => Ok(()),
        }
    }

    /// Gives the remote player a name, unless the game is over.
    pub(super) fn name_remote_player(&mut self, name: String) {
        if let Some(side) = self.remote_side().filter(|_| !self.is_over()) {
            let (seats, mut names) = (BySide::from_fn(|it| self.seat(it)), BySide::default());
            names[side] = name;
            seating::reseat(&mut self.timeline.game, seats, names);
            seating::fill_in(&mut self.timeline.game);
        }
    }

    /// Stores the game with its code and address, so that it can be hosted again.
    pub(super) fn store_as_hosted(&mut self, hosted: Hosted) {
        self.keeper.set_hosted(hosted);
        if !self.is_over() {
            self.keeper.autosave(&self.record());
        }
    }

    /// Our side of the game with this id. After a restart it is in an autosave or in the history.
    pub(super) fn known_game(&self, id: Option<GameId>) -> Option<Record> {
        if self.timeline.game.id == id { Some(self.record()) } else { self.keeper.stored(id?) }
    }

    /// Puts the host's game on the board: as a later stage of the present one, or as another.
    pub(super) fn take_over(&mut self, timeline: Timeline, is_same_game: bool) {
        if !is_same_game {
            self.put_away();
        }
        self.go_over_to(timeline);
    }

    pub(super) fn set_clocks(&mut self, clocks: Clocks) {
        self.timeline.game.time_used = clocks;
    }

    pub(super) fn announce(&mut self, event: Event) {
        self.events.push_back(event);
    }

    pub(super) fn drop_proposals(&mut self) {
        (self.asked, self.proposed) = (None, None);
    }

    pub(super) fn ask(&mut self, proposal: Proposal) {
        self.asked = Some(proposal);
        self.events.push_back(Event::Asked(proposal));
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.events.push_back(Event::Notice(notice));
    }

    pub(super) fn notify_declined(&mut self, side: Side, proposal: Proposal) {
        self.proposed = None;
        self.notify(Notice::Declined { name: self.name(side).to_owned(), proposal });
    }
}

impl Drop for Session {
    /// Every move is saved already; this adds the time spent on the one still to come.
    fn drop(&mut self) {
        if !self.is_over() {
            self.keeper.autosave(&self.record());
        }
    }
}
