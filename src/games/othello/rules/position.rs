//! An Othello position as the rest of the program sees it: a board with colours and a turn.

use super::bits::{Bits, Cell, cells};
use super::board::Board;
use crate::games::{
    Game, IllegalMove, Move, Outcome, Rules, Setup, SetupError, Side, Square, Variant, sealed,
};

/// The discs on an Othello board, and the side to move.
///
/// ```
/// use turbo_othello::game::{Game, Move, Side, Square};
/// use turbo_othello::othello::Position;
///
/// let f5 = Move::Place(Square::new(5, 4));
/// let position = Position::new().play(f5)?;
/// assert_eq!(position.turn(), Side::White);
/// assert_eq!(position.moves().len(), 3);
/// # Ok::<(), turbo_othello::game::IllegalMove>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Side,
}

impl Position {
    /// The standard start: four discs in the centre, and Black to move.
    pub const fn new() -> Position {
        Position { board: Board::START, turn: Side::Black }
    }

    pub(crate) const fn board(&self) -> Board {
        self.board
    }

    /// The lead of the side to move if the game ends here; empty squares go to the winner.
    pub(crate) const fn final_score(&self) -> i32 {
        self.board.final_score()
    }

    const fn discs(&self, side: Side) -> Bits {
        if side as u8 == self.turn as u8 { self.board.own } else { self.board.other }
    }

    /// The board after `mv`. A finished game is not told from other causes, to save the test.
    fn board_after(&self, mv: Move) -> Result<Board, IllegalMove> {
        let Move::Place(square) = mv else {
            let is_forced = self.board.moves() == 0 && self.board.pass().moves() != 0;
            return is_forced
                .then(|| self.board.pass())
                .ok_or(IllegalMove::NeedlessPass(self.turn));
        };
        let cell = Cell::of(square).ok_or(IllegalMove::OffBoard)?;
        if self.board.empty() & cell.bit() == 0 {
            return Err(IllegalMove::Occupied);
        }
        match self.board.flips(cell) {
            0 => Err(IllegalMove::FlipsNothing),
            flips => Ok(self.board.after(cell, flips)),
        }
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::new()
    }
}

impl sealed::Sealed for Position {}

impl Game for Position {
    fn size(&self) -> u8 {
        8
    }

    fn at(&self, square: Square) -> Option<Side> {
        let bit = Cell::of(square)?.bit();
        Side::BOTH.into_iter().find(|&side| self.discs(side) & bit != 0)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> Vec<Move> {
        match self.board.moves() {
            0 if self.board.pass().moves() != 0 => vec![Move::Pass],
            moves => cells(moves).map(Move::from).collect(),
        }
    }

    fn play(&self, mv: Move) -> Result<Position, IllegalMove> {
        match self.board_after(mv) {
            Ok(board) => Ok(Position { board, turn: self.turn.opponent() }),
            Err(_) if self.board.is_over() => Err(IllegalMove::GameOver),
            Err(cause) => Err(cause),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.is_over().then(|| match self.final_score() {
            0 => Outcome::Draw,
            1.. => Outcome::Win(self.turn),
            _ => Outcome::Win(self.turn.opponent()),
        })
    }
}

impl Rules for Position {
    fn from_setup(setup: &Setup) -> Result<Position, SetupError> {
        if setup.variant != Variant::Othello {
            return Err(SetupError::NotOthello(setup.variant));
        }
        let mut board = Board::default();
        for &(square, side) in &setup.pieces {
            let cell = Cell::of(square).ok_or(SetupError::DiscOffBoard(square))?;
            if board.empty() & cell.bit() == 0 {
                return Err(SetupError::TwoDiscs(square));
            }
            *(if side == setup.turn { &mut board.own } else { &mut board.other }) |= cell.bit();
        }
        Ok(Position { board, turn: setup.turn })
    }

    fn variant(&self) -> Variant {
        Variant::Othello
    }

    fn count(&self, side: Side) -> usize {
        self.discs(side).count_ones() as usize
    }
}
