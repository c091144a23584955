//! How time drives a session: the clocks, the network and the computer's searches.

use std::time::{Duration, Instant};

use super::Session;
use crate::full_game::play::event::{Event, LinkStatus, Notice, Warning};
use crate::full_game::play::timeline::Step;
use crate::games::{BySide, Game, Move};
use crate::storage::record::{Ending, Seat};

impl Session {
    /// Lets the clocks, the network and the computer catch up with `now`, which may count from
    /// any moment. Tells whether there is anything new to show.
    pub fn poll(&mut self, now: Duration) -> bool {
        let before = (self.seconds_shown(), self.link());
        let elapsed = now.saturating_sub(self.last_poll.replace(now).unwrap_or(now));
        self.run_clock(elapsed);
        if self.with_link(|link, session| link.poll(session)) == Some(false) {
            self.link = None;
        }
        self.note_adjournment();
        let heard = self.consult_computer(false);
        if self.time_since_change >= self.computer.thinking.pace {
            self.play_computers_move();
        }
        self.hear_keeper(false);
        heard || !self.events.is_empty() || before != (self.seconds_shown(), self.link())
    }

    /// Stops a human's clock, or lets it run again. Unlike a pause, this stops nothing else: the
    /// computer thinks on, in its own time, and a network game waits for nobody.
    pub const fn hold_clock(&mut self, is_held: bool) {
        self.is_clock_held = is_held;
    }

    /// Blocks until the computer has found its move, hint or values, which the next `poll` then
    /// brings without delay. False, at once, if the computer has nothing to do.
    pub fn wait_for_computer(&mut self) -> bool {
        // A run without a window repeats exactly only if the logger keeps in step too.
        self.hear_keeper(true);
        let has_advised = self.consult_computer(true);
        let is_to_move = self.is_computers_turn();
        if is_to_move {
            self.time_since_change = Duration::MAX;
        }
        has_advised || is_to_move
    }

    /// Waits for the computer's search, but lets no time pass.
    #[cfg(test)]
    pub fn let_search_finish(&mut self) {
        self.computer.listen(self.turn(), true);
    }

    /// Gives what was last done a moment to reach the history and the other machine, before
    /// the program ends.
    pub fn wait_for_delivery(&mut self) {
        const LONGEST_WAIT: Duration = Duration::from_secs(3);
        let (start, now) = (Instant::now(), self.last_poll.unwrap_or_default());
        while !self.is_delivered() && start.elapsed() < LONGEST_WAIT {
            std::thread::sleep(Duration::from_millis(10));
            self.poll(now);
        }
        self.hear_keeper(true);
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.hear_keeper(false);
        self.events.pop_front()
    }

    fn hear_keeper(&mut self, is_blocking: bool) {
        self.events.extend(self.keeper.take_warnings(is_blocking).into_iter().map(Event::Warning));
    }

    fn seconds_shown(&self) -> BySide<(u64, Option<u64>)> {
        BySide::from_fn(|side| {
            (self.time_used(side).as_secs(), self.time_left(side).map(|left| left.as_secs()))
        })
    }

    /// Whether this is an unfinished network game without its link. Its clocks stand still.
    pub(super) fn is_adjourned(&self) -> bool {
        self.link.is_none() && self.remote_side().is_some() && !self.is_over()
    }

    fn note_adjournment(&mut self) {
        let is_adjourned = self.is_adjourned();
        if !std::mem::replace(&mut self.has_told_of_adjournment, is_adjourned) && is_adjourned {
            self.notify(Notice::Adjourned);
        }
    }

    fn run_clock(&mut self, elapsed: Duration) {
        self.time_since_change = self.time_since_change.saturating_add(elapsed);

        // A computer that has its move and only keeps the pace is not thinking.
        let is_stopped = self.is_adjourned() || self.is_replaying() || self.computer.is_done();
        // Nobody loses on time by looking at a record, or at a dialog.
        let is_held = self.is_clock_held && self.is_human(self.turn());
        let is_looking = (self.keeper.is_only_viewing() || is_held) && self.link.is_none();
        if !self.is_live() || is_stopped || is_looking {
            return;
        }
        let side = self.turn();
        let left = self.time_left(side);
        let clock = &mut self.timeline.game.time_used[side];
        *clock = clock.saturating_add(left.map_or(elapsed, |left| elapsed.min(left)));
        // In a network game only the host's clocks count.
        if left.is_some_and(|left| left <= elapsed)
            && !self.link.as_ref().is_some_and(|link| link.is_guest())
        {
            let _ = self.take(Step::End(Ending::OutOfTime(side)));
        }
    }

    /// Whether the game is going on: not over, not paused and not waiting for a connection.
    pub(super) fn is_live(&self) -> bool {
        !self.is_over()
            && !self.is_paused
            && self.link().is_none_or(|status| status == LinkStatus::Connected)
    }

    /// Whether a game between computers has been undone. They wait until it is redone.
    fn is_replaying(&self) -> bool {
        !self.undone_moves().is_empty() && !self.is_human(self.turn())
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        let side = self.turn();
        let is_computer =
            matches!(self.seat(side), Seat::Computer(_)) || self.program(side).is_some();
        is_computer && self.is_live() && !self.is_replaying() && !self.is_move_under_way()
    }

    /// Starts the searches that the position calls for, and tells whether they have news.
    fn consult_computer(&mut self, is_blocking: bool) -> bool {
        let side = self.turn();
        if self.is_computers_turn() {
            let (position, left) = (self.timeline.position(), self.time_left(side));
            if let Some(program) = self.program(side).cloned() {
                self.computer.ask(&program, position, self.timeline.start().turn());
            } else if let Seat::Computer(level) = self.seat(side) {
                self.computer.think(position, self.timeline.moves().len(), level, left);
            }
            return self.computer.listen(side, is_blocking);
        }
        let is_wanted = self.is_hint_wanted || self.shows_values;
        if is_wanted && self.is_humans_turn() && self.link.is_none() {
            return self.adviser.consult(self.timeline.position(), is_blocking);
        }
        if self.adviser.is_running() {
            self.adviser.cancel();
        }
        false
    }

    fn play_computers_move(&mut self) {
        if !self.is_computers_turn() || !self.computer.is_done() {
            return;
        }
        let square = match self.computer.answer().cloned() {
            Some(Err(fault)) => {
                let name = self.name(self.turn()).to_owned();
                self.events.push_back(Event::Warning(Warning::Forfeit { name, fault }));
                let _ = self.take(Step::End(Ending::Forfeited(self.turn())));
                return;
            }
            choice => choice.and_then(|mv| mv.ok()?.square()),
        };
        if square.is_none_or(|square| self.take(Step::Place(square)).is_err()) {
            // Only a fault in a search leads here, and the game should not hang on it.
            let fallback = self.position().moves().into_iter().find_map(Move::square);
            let _ = fallback.map(|square| self.take(Step::Place(square)));
            self.events.push_back(Event::Warning(Warning::SearchFailed));
        }
    }
}
