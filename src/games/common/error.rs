//! Why a position or a line of the learned book is refused. The words are in `language/`.

use super::{IllegalMove, Square, Variant};
use crate::language::{say, sentences};

sentences! {
    /// Why a Gomoku position could not be set up.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[non_exhaustive]
    pub enum InvalidPosition {
        /// The board would have this many lines.
        Size(size: u8) => say::setup_gomoku_size(size),
        /// The board has no such point.
        OffBoard(at: Square) =>
            say::setup_stone_off_board(u16::from(at.column()) + 1, u16::from(at.row()) + 1),
        /// The point was given more than once.
        Occupied(at: Square) =>
            say::setup_two_stones(u16::from(at.column()) + 1, u16::from(at.row()) + 1),
        /// No game could end like this.
        TwoWinners => say::setup_two_winners(),
    }
}

sentences! {
    /// Why a setup cannot be played from.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    pub(crate) enum SetupError {
        NotOthello(variant: Variant) => say::setup_not_othello(variant.words()),
        NotGomoku(variant: Variant) => say::setup_not_gomoku(variant.words()),
        DiscOffBoard(square: Square) =>
            say::setup_disc_off_board(Variant::Othello.square_name(*square)),
        TwoDiscs(square: Square) => say::setup_two_discs(Variant::Othello.square_name(*square)),
        Gomoku(cause: InvalidPosition) => cause,
    }
}

sentences! {
    /// Why a line is not an Othello position in OBF.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    pub(crate) enum ObfError {
        Length(length: usize) => say::obf_length(length),
        Square(square: Square, letter: char) =>
            say::obf_square(Variant::Othello.square_name(*square), format!("{letter:?}")),
        NoTurn => say::obf_no_turn(),
        Turn(letter: char) => say::obf_turn(format!("{letter:?}")),
        AfterTurn(letter: char) => say::obf_after_turn(format!("{letter:?}")),
    }
}

sentences! {
    /// Why a line of the learned book cannot be used.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    pub(crate) enum BookLineError {
        NoGame => say::book_line_no_game(),
        Version { expected: &'static str } => say::book_line_version(expected),
        Winner => say::book_line_winner(),
        Start(cause: ObfError) => cause,
        NotAMove(name: String) => say::book_line_not_a_move(format!("{name:?}")),
        Illegal(name: String, cause: IllegalMove) => say::book_line_illegal(name, cause.words()),
    }
}
