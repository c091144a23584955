//! What a front end can read from a session.

use std::sync::Arc;
use std::time::Duration;

use super::Session;
use super::Subject;
use crate::arena::CProgram;
use crate::full_game::play::event::{LinkStatus, Proposal, Verdict};
use crate::full_game::play::network::address::Hosted;
use crate::full_game::play::seating::TWO_HUMANS;
use crate::full_game::play::tally::Tally;
use crate::games::openings::Opening;
use crate::games::{
    AnyPosition, BySide, Game, Kind, Move, Outcome, RatedMove, Rules, Side, Square, Thought,
};
use crate::storage::record::{Record, Seat};

impl Session {
    pub fn position(&self) -> &AnyPosition {
        self.timeline.position()
    }

    /// The moves that led to the position, passes included.
    pub fn moves(&self) -> &[Move] {
        self.timeline.moves()
    }

    /// The moves that redo would bring back.
    pub fn undone_moves(&self) -> &[Move] {
        self.timeline.undone_moves()
    }

    pub fn can_redo(&self) -> bool {
        self.timeline.can_redo()
    }

    /// The piece that was placed last.
    pub fn last_move(&self) -> Option<Square> {
        self.moves().iter().rev().find_map(|mv| mv.square())
    }

    /// The last named position so far. A network game gets no such help while it is played.
    pub fn opening(&self) -> Option<Opening> {
        Opening::last_in(&self.timeline.game.start, self.moves())
            .filter(|_| self.link.is_none() || self.is_over())
    }

    /// The result, by the board or by resignation, agreement or time.
    pub fn outcome(&self) -> Option<Outcome> {
        self.timeline.outcome()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let position = self.position();
        let has_score = position.variant().kind() == Kind::Othello;
        Some(Verdict {
            outcome: self.outcome()?,
            ending: self.timeline.ending(),
            score: has_score.then(|| BySide::from_fn(|side| position.count(side))),
            names: self.timeline.game.names.clone(),
        })
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    pub fn turn(&self) -> Side {
        self.position().turn()
    }

    pub fn remote_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seat(side) == Seat::Remote)
    }

    /// The game as it stands, with its notes, and without what has been undone.
    pub fn record(&self) -> Record {
        Record {
            tree: self.document(Subject::Game).record().tree.clone(),
            ..self.timeline.record()
        }
    }

    pub fn is_live_network_game(&self) -> bool {
        self.link.is_some() && !self.is_over()
    }

    /// Never empty, and free of control characters.
    pub fn name(&self, side: Side) -> &str {
        &self.timeline.game.names[side]
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.timeline.game.seats.unwrap_or(TWO_HUMANS)[side]
    }

    /// Whether someone at this machine moves for `side`. Without a link, that goes for both
    /// sides of a network game, and without its file for a player in C.
    pub fn is_human(&self, side: Side) -> bool {
        match self.seat(side) {
            Seat::Human => true,
            Seat::Computer(_) => false,
            Seat::Remote => self.link.is_none(),
            Seat::Program => self.link.is_none() && self.program(side).is_none(),
        }
    }

    /// The player in C that has this side, if the user has named its file.
    pub(super) fn program(&self, side: Side) -> Option<&Arc<CProgram>> {
        let named = self.computer.thinking.programs.iter().find(|it| it.0 == self.name(side))?;
        let fits = self.seat(side) == Seat::Program && named.1.size == self.position().size();
        fits.then_some(&named.1)
    }

    /// Whether [`Session::play`] would now take a legal move.
    pub fn is_humans_turn(&self) -> bool {
        self.is_live() && self.is_human(self.turn()) && !self.is_move_under_way()
    }

    /// Whether our move has gone to the host, and has not come back yet.
    pub(super) fn is_move_under_way(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.is_guest() && !link.is_confirmed())
    }

    pub fn time_used(&self, side: Side) -> Duration {
        self.timeline.game.time_used[side]
    }

    /// `None` without a time limit.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        Some(self.timeline.game.time_limit?.saturating_sub(self.time_used(side)))
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether the computer is at work on a move, a hint or the values.
    pub fn is_thinking(&self) -> bool {
        self.is_computers_turn() || self.adviser.is_running()
    }

    /// The opinion of the computer that is thinking or moved last, and the side that it speaks for.
    pub fn thought(&self) -> Option<&(Side, Thought)> {
        self.computer.thought.as_ref().filter(|_| self.link.is_none())
    }

    /// The best move, once it has been asked for and found.
    pub fn hint(&self) -> Option<RatedMove> {
        self.adviser.ratings().first().copied().filter(|_| self.is_hint_wanted)
    }

    /// The human's moves, best first, once they have been asked for and rated.
    pub fn values(&self) -> &[RatedMove] {
        if self.shows_values { self.adviser.ratings() } else { &[] }
    }

    /// The question that is open. It lapses when the position changes.
    pub fn asked(&self) -> Option<Proposal> {
        self.asked
    }

    /// The side that has put the open question.
    pub fn asker(&self) -> Side {
        self.remote_side().filter(|_| self.link.is_some()).unwrap_or(self.turn())
    }

    /// What we have asked of the player on the other machine, who has yet to answer.
    pub fn proposed(&self) -> Option<Proposal> {
        self.proposed
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// `None` unless a network game is being set up or played.
    pub fn link(&self) -> Option<LinkStatus> {
        self.link.as_ref().map(|link| link.status())
    }

    /// Whether the other machine, if there is one, is known to have all that was done here.
    pub fn is_delivered(&self) -> bool {
        self.link.as_ref().is_none_or(|link| link.is_confirmed())
    }

    /// Where this game was hosted, and where its guest will come back.
    pub fn hosted(&self) -> Option<&Hosted> {
        self.keeper.hosted()
    }
}
