//! Checks a file's moves against the rules as they are read, and fills in the passes.

use super::error::{Fault, MoveFault};
use super::text::excerpt;
use super::{Ending, Hints, Record};
use crate::games::{AnyPosition, Game, IllegalMove, Move, Rule, Rules, Setup, Side, Variant};

/// A record that grows by one written move at a time.
pub(super) struct Replay {
    record: Record,
    board: AnyPosition,
    /// How many moves the file has written so far: messages count as the file does.
    written: usize,
    /// A forbidden move ends the game if it is the last. If play goes on, this is the fault.
    foul: Option<Fault>,
}

impl Replay {
    pub fn new(start: Setup) -> Result<Replay, Fault> {
        let board = AnyPosition::from_setup(&start).map_err(Fault::ImpossibleStart)?;
        Ok(Replay { record: Record::new(start), board, written: 0, foul: None })
    }

    /// Starts a game from a list of moves that names no colours, going by its first move.
    pub fn opening_with(first: &str, variant: Variant, hints: &Hints) -> Result<Replay, Fault> {
        if variant != Variant::Othello {
            return Replay::new(Setup::usual(variant, hints.first.unwrap_or(Side::Black)));
        }
        let mut start = Setup::usual(variant, Side::Black);
        match (othello_opener(first), hints.first) {
            (Some(Side::White), Some(Side::White)) => start.turn = Side::White,
            (Some(Side::White), Some(Side::Black)) => {
                start.pieces.iter_mut().for_each(|(_, side)| *side = side.opponent());
            }
            (Some(Side::White), None) => {
                return Err(Fault::EitherMovedFirst { first_move: excerpt(first) });
            }
            (None, _) if hints.game.is_none() && variant.parse_square(first).is_some() => {
                return Err(Fault::MayBeGomoku { first_move: excerpt(first) });
            }
            _ => {}
        }
        Replay::new(start)
    }

    /// Plays the move that the file writes as `written` and that reads as `mv`, if as anything.
    /// `side` is the colour that the file gives it.
    pub fn push(
        &mut self,
        side: Option<Side>,
        mv: Option<Move>,
        written: &str,
    ) -> Result<(), Fault> {
        use IllegalMove::{DoubleFour, DoubleThree, Overline};
        self.foul.take().map_or(Ok(()), Err)?;
        self.written += 1;
        let Err(cause) = self.advance(side, mv) else { return Ok(()) };
        let fault = Fault::Move { number: self.written, written: excerpt(written), cause };
        let (MoveFault::Illegal(DoubleFour | DoubleThree | Overline), Some(Move::Place(square))) =
            (cause, mv)
        else {
            return Err(fault);
        };
        (self.record.ending, self.foul) = (Some(Ending::Foul(square)), Some(fault));
        Ok(())
    }

    fn advance(&mut self, side: Option<Side>, mv: Option<Move>) -> Result<(), MoveFault> {
        let variant = self.record.variant();
        let Some(mv) = mv else {
            return Err(MoveFault::NotASquare { size: variant.size() });
        };
        if self.record.ending.is_some() {
            return Err(MoveFault::Illegal(IllegalMove::GameOver));
        }
        if self.board.outcome().is_some() {
            return match (mv, variant) {
                // Some programs close a game with both sides' passes.
                (Move::Pass, _) => Ok(()),
                (_, Variant::Gomoku { rule: Rule::Freestyle, .. }) => {
                    Err(MoveFault::AfterFreestyleWin)
                }
                _ => Err(MoveFault::Illegal(IllegalMove::GameOver)),
            };
        }
        // Passes alone must not make a record endless.
        if mv == Move::Pass && self.record.moves.ends_with(&[Move::Pass; 2]) {
            return Err(MoveFault::Illegal(IllegalMove::NeedlessPass(self.board.turn())));
        }
        if mv != Move::Pass {
            self.pass_if_forced();
        }
        if let Some(side) = side.filter(|&side| side != self.board.turn()) {
            return Err(MoveFault::OutOfTurn(side));
        }
        // Among bare moves, what looks like a pass may be a slip, unless the rule allows one.
        let is_meant = side.is_some() || variant.rule() == Some(Rule::Renju);
        let after = if is_meant { self.board.replay(mv) } else { self.board.play(mv) };
        self.board = after.map_err(MoveFault::Illegal)?;
        self.record.moves.push(mv);
        Ok(())
    }

    /// Without a `side`, it is the one to move.
    pub fn resign(&mut self, side: Option<Side>) {
        if self.board.outcome().is_none() && self.record.ending.is_none() {
            self.pass_if_forced();
            self.record.ending = Some(Ending::Resigned(side.unwrap_or(self.board.turn())));
        }
    }

    fn pass_if_forced(&mut self) {
        if let Ok(board) = self.board.play(Move::Pass) {
            self.board = board;
            self.record.moves.push(Move::Pass);
        }
    }

    pub fn variant(&self) -> Variant {
        self.record.variant()
    }

    /// The record, with the ending that the file states, unless the moves have ended the game.
    pub fn finish_with(mut self, stated: Option<Ending>) -> Record {
        self.record.ending =
            self.record.ending.or(stated.filter(|_| self.board.outcome().is_none()));
        self.finish()
    }

    /// The record. A pass that is due is made, so that writing it or not gives the same game.
    pub fn finish(mut self) -> Record {
        if self.foul.is_none() {
            self.pass_if_forced();
        }
        self.record
    }
}

/// Who could open a game of Othello on the usual board with the square of this name.
pub(super) fn othello_opener(name: &str) -> Option<Side> {
    let among = |names: [&str; 4]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    if among(["d3", "c4", "f5", "e6"]) {
        Some(Side::Black)
    } else {
        among(["e3", "f4", "c5", "d6"]).then_some(Side::White)
    }
}
