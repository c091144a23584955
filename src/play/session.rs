//! The session: how it starts, how time drives it, and what a front end can read from it.
//! What the user can do to it is in `actions`.

use std::time::{Duration, Instant};

use super::network::Link;
use super::table::Table;
use super::timeline::Step;
use super::{Event, Hosted, Keeper, LinkStatus, Proposal, Tally, Thinking};
use crate::any_position::AnyPosition;
use crate::game::{BySide, Engine, Kind, Level, Move, Outcome, RatedMove, Side, Square, Thought};
use crate::record::{Ending, GameId, Record, Seat};

/// One game in progress after another. Only the `wait_for` methods block.
pub(crate) struct Session<G: Engine = AnyPosition> {
    pub(super) table: Table<G>,
    pub(super) link: Option<Link>,
    pub(super) is_paused: bool,
    pub(super) shows_values: bool,
    last_poll: Option<Duration>,
    /// The game that the user has been told is adjourned.
    adjourned: Option<GameId>,
}

impl<G: Engine> Session<G> {
    /// Sits down to `record`. Fails with the cause if it cannot be played.
    pub fn new(keeper: Keeper, thinking: Thinking, record: Record) -> Result<Self, String> {
        let table = Table::new(keeper, thinking, record)?;
        Ok(Session {
            table,
            link: None,
            is_paused: false,
            shows_values: false,
            last_poll: None,
            adjourned: None,
        })
    }

    /// Goes over to another game, ending any network game. A record without seats gets two
    /// humans. If the record cannot be played, nothing changes.
    pub fn start(&mut self, record: Record) -> Result<(), String> {
        self.table.start(record)?;
        (self.link, self.is_paused) = (None, false);
        Ok(())
    }

    /// See [`Keeper::fork_if_outdated`]. For a record from a file or from the history.
    pub fn fork_if_outdated(&self, record: Record) -> Record {
        self.table.keeper.fork_if_outdated(record)
    }

    /// Lets the clocks, the network and the computer catch up with `now`, which may count from
    /// any moment. Tells whether there is anything new to show.
    pub fn poll(&mut self, now: Duration) -> bool {
        let before = (self.seconds_shown(), self.link());
        let elapsed = now.saturating_sub(self.last_poll.replace(now).unwrap_or(now));
        self.run_clock(elapsed);
        if let Some(link) = &mut self.link
            && !link.poll(&mut self.table)
        {
            self.link = None;
        }
        self.note_adjournment();
        let heard = self.consult_computer(false);
        if self.table.time_since_change >= self.table.player.thinking.pace {
            self.play_computers_move();
        }
        heard || self.has_events() || before != (self.seconds_shown(), self.link())
    }

    /// Blocks until the computer has found its move, hint or values, which the next `poll` then
    /// brings without delay. False, at once, if the computer has nothing to do.
    pub fn wait_for_computer(&mut self) -> bool {
        let has_advised = self.consult_computer(true);
        let is_to_move = self.computer_to_move().is_some();
        if is_to_move {
            self.table.time_since_change = Duration::MAX;
        }
        has_advised || is_to_move
    }

    /// Gives what was last done a moment to reach the other machine, before the program ends.
    pub fn wait_for_delivery(&mut self) {
        const PATIENCE: Duration = Duration::from_secs(3);
        let (start, now) = (Instant::now(), self.last_poll.unwrap_or_default());
        while !self.is_delivered() && start.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(10));
            self.poll(now);
        }
    }

    pub fn next_event(&mut self) -> Option<Event<G>> {
        self.table
            .events
            .pop_front()
            .or_else(|| self.table.keeper.next_warning().map(Event::Warning))
    }

    fn has_events(&self) -> bool {
        !self.table.events.is_empty() || self.table.keeper.has_warnings()
    }

    fn seconds_shown(&self) -> BySide<(u64, Option<u64>)> {
        BySide::from_fn(|side| {
            (self.time_used(side).as_secs(), self.time_left(side).map(|left| left.as_secs()))
        })
    }

    /// Whether this is an unfinished network game without its link. Its clocks stand still.
    fn is_adjourned(&self) -> bool {
        self.link.is_none() && self.table.remote_side().is_some() && !self.table.is_over()
    }

    fn note_adjournment(&mut self) {
        let game = self.table.header.id.filter(|_| self.is_adjourned());
        if std::mem::replace(&mut self.adjourned, game) != game && game.is_some() {
            self.table.notify("This network game is adjourned. Host or join it again to go on.");
        }
    }

    fn run_clock(&mut self, elapsed: Duration) {
        self.table.time_since_change = self.table.time_since_change.saturating_add(elapsed);

        // A computer that has its move and only keeps the pace is not thinking.
        let is_stopped = self.is_adjourned() || self.is_replaying() || self.table.player.is_done();
        if !self.is_live() || is_stopped {
            return;
        }
        let side = self.table.turn();
        let left = self.time_left(side);
        let clock = &mut self.table.timeline.clocks[side];
        *clock = clock.saturating_add(left.map_or(elapsed, |left| elapsed.min(left)));
        // In a network game only the host's clocks count.
        if left.is_some_and(|left| left <= elapsed) && !matches!(self.link, Some(Link::Guest(_))) {
            let _ = self.take(Step::End(Ending::OutOfTime(side)));
        }
    }

    /// Whether the game is going on: not over, not paused and not waiting for a connection.
    pub(super) fn is_live(&self) -> bool {
        !self.table.is_over() && !self.is_paused && self.link.as_ref().is_none_or(Link::is_up)
    }

    /// Whether a game between computers has been undone. They wait until it is redone.
    fn is_replaying(&self) -> bool {
        !self.undone_moves().is_empty() && !self.is_human(self.table.turn())
    }

    fn computer_to_move(&self) -> Option<Level> {
        let Seat::Computer(level) = self.seat(self.table.turn()) else { return None };
        (self.is_live() && !self.is_replaying() && !self.is_move_under_way()).then_some(level)
    }

    /// Starts the searches that the position calls for, and tells whether they have news.
    fn consult_computer(&mut self, patient: bool) -> bool {
        let side = self.table.turn();
        if let Some(level) = self.computer_to_move() {
            let left = self.time_left(side);
            let Table { player, timeline, .. } = &mut self.table;
            player.think(timeline.position(), timeline.moves().len(), level, left);
            return player.listen(side, patient);
        }
        let is_wanted = self.table.is_hint_wanted || self.shows_values;
        if is_wanted && self.is_humans_turn() && self.link.is_none() {
            return self.table.adviser.consult(self.table.timeline.position(), patient);
        }
        if self.table.adviser.is_running() {
            self.table.adviser.cancel();
        }
        false
    }

    fn play_computers_move(&mut self) {
        if self.computer_to_move().is_none() || !self.table.player.is_done() {
            return;
        }
        let square = self.table.player.answer().and_then(|thought| thought.best.square());
        if square.is_none_or(|square| self.take(Step::Place(square)).is_err()) {
            // Only a fault in a search leads here, and the game should not hang on it.
            let fallback = self.position().moves().into_iter().find_map(Move::square);
            let _ = fallback.map(|square| self.take(Step::Place(square)));
            let warning = "The computer's search failed, so it played its first legal move.";
            self.table.events.push_back(Event::Warning(warning.to_owned()));
        }
    }
}

/// What there is to show.
impl<G: Engine> Session<G> {
    pub fn position(&self) -> &G {
        self.table.timeline.position()
    }

    /// The moves that led to the position, passes included.
    pub fn moves(&self) -> &[Move] {
        self.table.timeline.moves()
    }

    /// The moves that redo would bring back.
    pub fn undone_moves(&self) -> &[Move] {
        self.table.timeline.undone_moves()
    }

    pub fn can_redo(&self) -> bool {
        self.table.timeline.can_redo()
    }

    /// The piece that was placed last.
    pub fn last_move(&self) -> Option<Square> {
        self.moves().iter().rev().find_map(|mv| mv.square())
    }

    /// The result, by the board or by resignation, agreement or time.
    pub fn outcome(&self) -> Option<Outcome> {
        self.table.timeline.outcome()
    }

    /// The result as a sentence, such as `Zoë (Black) wins 40-24.`
    pub fn verdict(&self) -> Option<String> {
        let position = self.position();
        let score = |side: Side| match position.variant().kind() {
            Kind::Othello => {
                format!(" {}-{}", position.count(side), position.count(side.opponent()))
            }
            Kind::Gomoku => String::new(),
        };
        let how = match (self.table.timeline.ending(), self.outcome()?) {
            (Some(Ending::Resigned(_)), _) => " by resignation".to_owned(),
            (Some(Ending::OutOfTime(_)), _) => " on time".to_owned(),
            (Some(Ending::DrawAgreed), _) => " by agreement".to_owned(),
            (None, Outcome::Win(winner)) => score(winner),
            (None, Outcome::Draw) => score(Side::Black),
        };
        Some(match self.outcome()? {
            Outcome::Win(winner) => format!("{} ({winner}) wins{how}.", self.name(winner)),
            Outcome::Draw => format!("The game is drawn{how}."),
        })
    }

    /// The game as it stands, without what has been undone.
    pub fn record(&self) -> Record {
        self.table.record()
    }

    /// Never empty, and free of control characters.
    pub fn name(&self, side: Side) -> &str {
        &self.table.header.names[side]
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.table.seats[side]
    }

    /// Whether someone at this machine moves for `side`. Without a link, that goes for both
    /// sides of a network game.
    pub fn is_human(&self, side: Side) -> bool {
        match self.seat(side) {
            Seat::Human => true,
            Seat::Computer(_) => false,
            Seat::Remote => self.link.is_none(),
        }
    }

    /// Whether [`Session::play`] would now take a legal move.
    pub fn is_humans_turn(&self) -> bool {
        self.is_live() && self.is_human(self.table.turn()) && !self.is_move_under_way()
    }

    /// Whether our move has gone to the host, and has not come back yet.
    pub(super) fn is_move_under_way(&self) -> bool {
        matches!(&self.link, Some(Link::Guest(guest)) if !guest.is_settled())
    }

    /// The day on which the game began, if known.
    pub fn date(&self) -> Option<&str> {
        self.table.header.date.as_deref()
    }

    pub fn time_used(&self, side: Side) -> Duration {
        self.table.timeline.clocks[side]
    }

    /// `None` without a time limit.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        self.table.time_left(side)
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether the computer is at work on a move, a hint or the values.
    pub fn is_thinking(&self) -> bool {
        self.computer_to_move().is_some() || self.table.adviser.is_running()
    }

    /// The opinion of the computer that is thinking or moved last, from its own side.
    pub fn thought(&self) -> Option<&Thought> {
        self.table.player.thought.as_ref().filter(|_| self.link.is_none()).map(|(_, it)| it)
    }

    /// The best move, once it has been asked for and found.
    pub fn hint(&self) -> Option<RatedMove> {
        self.table.adviser.ratings().first().copied().filter(|_| self.table.is_hint_wanted)
    }

    /// The human's moves, best first, once they have been asked for and rated.
    pub fn values(&self) -> &[RatedMove] {
        if self.shows_values { self.table.adviser.ratings() } else { &[] }
    }

    /// The question that is open. It lapses when the position changes.
    pub fn asked(&self) -> Option<Proposal> {
        self.table.asked
    }

    /// The side that has put the open question.
    pub fn asker(&self) -> Side {
        self.table.remote_side().filter(|_| self.link.is_some()).unwrap_or(self.table.turn())
    }

    /// What we have asked of the player on the other machine, who has yet to answer.
    pub fn proposed(&self) -> Option<Proposal> {
        self.table.proposed
    }

    pub fn tally(&self) -> &Tally {
        &self.table.tally
    }

    /// `None` unless a network game is being set up or played.
    pub fn link(&self) -> Option<LinkStatus> {
        self.link.as_ref().map(Link::status)
    }

    /// Whether the other machine, if there is one, is known to have all that was done here.
    pub fn is_delivered(&self) -> bool {
        self.link.as_ref().is_none_or(Link::is_settled)
    }

    /// Where this game was hosted, and where its guest will come back.
    pub fn hosted(&self) -> Option<&Hosted> {
        self.table.keeper.hosted()
    }
}
