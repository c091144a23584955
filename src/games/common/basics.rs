//! The public words of both games: sides, squares, moves, outcomes and the [`Game`] trait.

use std::fmt;

use crate::language::Language;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Moves first under the standard rules.
    Black,
    /// Moves second under the standard rules.
    White,
}

impl Side {
    pub(crate) const BOTH: [Side; 2] = [Side::Black, Side::White];

    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Side {
        match self {
            Side::Black => Side::White,
            Side::White => Side::Black,
        }
    }

    /// The word that options, JSON and files use: `black` or `white`.
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Side::Black => "black",
            Side::White => "white",
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::Black => "Black",
            Side::White => "White",
        })
    }
}

/// One thing for each side, indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BySide<T> {
    pub black: T,
    pub white: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut make: impl FnMut(Side) -> T) -> Self {
        BySide { black: make(Side::Black), white: make(Side::White) }
    }
}

impl<T> std::ops::Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Black => &self.black,
            Side::White => &self.white,
        }
    }
}

impl<T> std::ops::IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Black => &mut self.black,
            Side::White => &mut self.white,
        }
    }
}

/// A square of an Othello board or a point of a Gomoku board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    /// The square in this column from the left and this row from the top.
    pub const fn new(column: u8, row: u8) -> Square {
        Square { row, column }
    }

    /// The column and the row as two letters from `a`, as SGF writes a point.
    pub(crate) fn letters(self) -> String {
        [self.column, self.row].iter().map(|line| char::from(b'a' + line)).collect()
    }

    pub(crate) fn from_letters(word: &str) -> Option<Square> {
        let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = word.as_bytes() else { return None };
        Some(Square::new(column - b'a', row - b'a'))
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Every square of a board, row by row.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Square> {
        (0..size).flat_map(move |row| (0..size).map(move |column| Square::new(column, row)))
    }

    /// The square so many columns right and rows down, if a board of this size has it.
    pub(crate) fn step(self, right: i8, down: i8, size: u8) -> Option<Square> {
        let column = self.column.checked_add_signed(right)?;
        let row = self.row.checked_add_signed(down)?;
        (column < size && row < size).then_some(Square::new(column, row))
    }
}

/// What a player does in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Move {
    /// Puts a piece on the board.
    Place(Square),
    /// Gives up the turn; legal only when nothing can be placed.
    Pass,
}

impl Move {
    pub(crate) const fn square(self) -> Option<Square> {
        match self {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        }
    }
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Neither side won.
    Draw,
}

impl Outcome {
    /// The word that options, JSON and files use: `black`, `white` or `draw`.
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Outcome::Win(side) => side.word(),
            Outcome::Draw => "draw",
        }
    }

    pub(crate) fn from_word(word: &str) -> Option<Outcome> {
        let outcomes = [Outcome::Win(Side::Black), Outcome::Win(Side::White), Outcome::Draw];
        outcomes.into_iter().find(|outcome| outcome.word() == word)
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Language::English.speak(|| self.words()))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The board has no such square.
    OffBoard,
    /// A piece stands there already.
    Occupied,
    /// Othello: the disc would enclose none of the opponent's.
    FlipsNothing,
    /// A pass by a side that can place a piece.
    NeedlessPass(Side),
    /// Renju: Black may not make six or more in a row.
    Overline,
    /// Renju: Black may not make two fours at once.
    DoubleFour,
    /// Renju: Black may not make two open threes at once.
    DoubleThree,
}

/// A position of a board game. Sealed: only this crate's positions implement it.
pub trait Game: sealed::Sealed + Clone + Send + 'static {
    /// The number of squares along an edge.
    fn size(&self) -> u8;
    /// Whose piece stands on `square`; `None` if it is empty or off the board.
    fn at(&self, square: Square) -> Option<Side>;
    /// The side to move.
    fn turn(&self) -> Side;
    /// The legal moves: none when the game is over, a lone pass when the mover is blocked.
    fn moves(&self) -> Vec<Move>;
    /// The position after `mv`.
    ///
    /// # Errors
    /// Says why, if the move is not legal.
    fn play(&self, mv: Move) -> Result<Self, IllegalMove>;
    /// The result, once the game is over.
    fn outcome(&self) -> Option<Outcome>;
}

pub(crate) mod sealed {
    pub trait Sealed {}
}
