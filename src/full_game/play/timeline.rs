//! The course of a game: its positions, moves and clocks, and how far it has been undone.

use std::time::Duration;

use super::event::Refusal;
use crate::games::{
    AnyPosition, BySide, Game, IllegalMove, Move, Outcome, Rules, SetupError, Side, Square,
};
use crate::language::{say, sentences};
use crate::storage::record::{Ending, Record};

/// The time that each side has used.
pub(super) type Clocks = BySide<Duration>;

/// A change that cannot be redone away: all that a host has to tell its guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Place(Square),
    End(Ending),
    /// Back to this side's last decision.
    TakeBack(Side),
}

sentences! {
    /// Why a record cannot be played.
    #[derive(Debug, thiserror::Error)]
    pub(crate) enum Unplayable {
        Start(cause: SetupError) => cause,
        Move { number: u32, reason: IllegalMove } =>
            say::illegal_move_in_record(number, reason.words()),
    }
}

/// A game and a cursor in it. The moves beyond the cursor can be redone.
#[derive(Debug)]
pub(super) struct Timeline {
    /// The whole line, with what has been undone. Its `time_used` are the running clocks, and its
    /// notes are with the game's document.
    pub game: Record,
    /// One more than there are moves, each with the clocks as they stood when it arose.
    positions: Vec<(AnyPosition, Clocks)>,
    cursor: usize,
    /// The game's ending is undone and redone as a step of its own.
    is_ending_undone: bool,
    /// What redoing everything brings back.
    clocks_before_undo: Clocks,
}

impl Timeline {
    /// Replays `game`, and adds a pass if one is due.
    pub fn new(game: Record) -> Result<Timeline, Unplayable> {
        let mut position = AnyPosition::from_setup(&game.start).map_err(Unplayable::Start)?;
        let mut positions = vec![(position.clone(), Clocks::default())];
        for (&mv, number) in game.moves.iter().zip(1..) {
            position = position.replay(mv).map_err(|reason| Unplayable::Move { number, reason })?;
            // A record has only the totals, so undo gives back an even share of them.
            let share = |side| game.time_used[side] / (game.moves.len() as u32 + 1) * number;
            positions.push((position.clone(), BySide::from_fn(share)));
        }
        let (cursor, clocks_before_undo) = (game.moves.len(), game.time_used);
        let mut timeline =
            Timeline { game, positions, cursor, is_ending_undone: false, clocks_before_undo };
        timeline.pass_if_blocked();
        Ok(timeline)
    }

    /// The game as it stands, without what has been undone.
    pub fn record(&self) -> Record {
        Record {
            moves: self.moves().to_vec(),
            ending: self.ending(),
            recorded_result: self.game.recorded_result.clone().filter(|_| !self.can_redo()),
            ..self.game.clone()
        }
    }

    pub fn start(&self) -> &AnyPosition {
        &self.positions[0].0
    }

    pub fn position(&self) -> &AnyPosition {
        &self.positions[self.cursor].0
    }

    pub fn moves(&self) -> &[Move] {
        &self.game.moves[..self.cursor]
    }

    pub fn undone_moves(&self) -> &[Move] {
        &self.game.moves[self.cursor..]
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game.ending.filter(|_| !self.is_ending_undone)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or(self.ending().map(Ending::outcome))
    }

    pub fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        match step {
            _ if self.outcome().is_some() => return Err(Refusal::GameOver),
            Step::Place(square) => {
                self.play(Move::Place(square)).map_err(Refusal::Illegal)?;
                self.pass_if_blocked();
            }
            Step::End(ending) => {
                self.forget_undone();
                self.game.ending = Some(ending);
            }
            Step::TakeBack(side) if self.undo(only(side)) => self.forget_undone(),
            Step::TakeBack(_) => return Err(Refusal::NothingToUndo),
        }
        self.game.recorded_result = None;
        Ok(())
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if self.ending().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let next = self.position().play(mv)?;
        self.forget_undone();
        self.positions.push((next, self.game.time_used));
        self.game.moves.push(mv);
        self.cursor += 1;
        Ok(())
    }

    /// Plays the pass if it is the only move, so that nobody is ever asked for one.
    fn pass_if_blocked(&mut self) {
        // One is enough: if the other side is blocked too, the game is over.
        let _ = self.play(Move::Pass);
    }

    /// The side whose pass was the last move.
    pub fn passer(&self) -> Option<Side> {
        (self.moves().last() == Some(&Move::Pass)).then(|| self.position().turn().opponent())
    }

    fn forget_undone(&mut self) {
        self.game.moves.truncate(self.cursor);
        self.positions.truncate(self.cursor + 1);
        (self.game.ending, self.is_ending_undone) = (self.ending(), false);
    }

    /// Whether the move with this index was a choice made by one of the `deciders`.
    fn is_decision(&self, index: usize, deciders: BySide<bool>) -> bool {
        self.game.moves[index] != Move::Pass && deciders[self.positions[index].0.turn()]
    }

    fn undo_target(&self, deciders: BySide<bool>) -> Option<usize> {
        match self.ending() {
            Some(_) => Some(self.cursor),
            None => (0..self.cursor).rfind(|&index| self.is_decision(index, deciders)),
        }
    }

    pub fn can_undo(&self, deciders: BySide<bool>) -> bool {
        self.undo_target(deciders).is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.game.moves.len() || self.is_ending_undone
    }

    /// Goes back to the last decision of one of the `deciders`, if there was one.
    pub fn undo(&mut self, deciders: BySide<bool>) -> bool {
        let Some(target) = self.undo_target(deciders) else { return false };
        if !self.can_redo() {
            self.clocks_before_undo = self.game.time_used;
        }
        self.cursor = target;
        self.is_ending_undone = self.game.ending.is_some();
        self.game.time_used = self.positions[target].1;
        true
    }

    /// Goes on to the next decision of one of the `deciders`, or else to the end.
    pub fn redo(&mut self, deciders: BySide<bool>) -> bool {
        if !self.can_redo() {
            return false;
        }
        let end = self.game.moves.len();
        self.is_ending_undone &= self.cursor < end;
        let next = (self.cursor + 1..end).find(|&index| self.is_decision(index, deciders));
        self.cursor = next.unwrap_or(end);
        self.game.time_used =
            if self.can_redo() { self.positions[self.cursor].1 } else { self.clocks_before_undo };
        true
    }
}

/// One side as the only decider.
pub(super) fn only(side: Side) -> BySide<bool> {
    BySide::from_fn(|other| other == side)
}
