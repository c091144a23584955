//! The words for the errors of the two games.

use std::fmt;

use super::say;
use crate::games::error::{BookLineError, InvalidPosition, ObfError, SetupError};
use crate::games::othello::TranscriptError;
use crate::games::training::CheckpointError;
use crate::games::{Square, Variant};

fn name(square: Square) -> String {
    Variant::Othello.square_name(square)
}

/// In quotation marks, and with any invisible character spelled out.
fn quoted(text: impl fmt::Debug) -> String {
    format!("{text:?}")
}

impl fmt::Display for InvalidPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let from_one = |index: u8| u16::from(index) + 1;
        f.write_str(&match *self {
            Self::Size(size) => say::setup_gomoku_size(size),
            Self::OffBoard(at) => {
                say::setup_stone_off_board(from_one(at.column()), from_one(at.row()))
            }
            Self::Occupied(at) => say::setup_two_stones(from_one(at.column()), from_one(at.row())),
            Self::TwoWinners => say::setup_two_winners().into(),
        })
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::NotOthello(variant) => say::setup_not_othello(say::variant(variant)),
            Self::NotGomoku(variant) => say::setup_not_gomoku(say::variant(variant)),
            Self::DiscOffBoard(square) => say::setup_disc_off_board(name(square)),
            Self::TwoDiscs(square) => say::setup_two_discs(name(square)),
            Self::Gomoku(cause) => cause.to_string(),
        })
    }
}

impl fmt::Display for ObfError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Length(length) => say::obf_length(length),
            Self::Square(square, letter) => say::obf_square(name(square), quoted(letter)),
            Self::NoTurn => say::obf_no_turn().into(),
            Self::Turn(letter) => say::obf_turn(quoted(letter)),
            Self::AfterTurn(letter) => say::obf_after_turn(quoted(letter)),
        })
    }
}

impl fmt::Display for TranscriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotASquare { number, name } => say::move_list_not_a_square(number, quoted(name)),
            Self::Illegal { number, name, cause } => {
                say::move_list_illegal(number, name, say::illegal(*cause))
            }
        })
    }
}

impl fmt::Display for BookLineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoGame => say::book_line_no_game().into(),
            Self::Version { expected } => say::book_line_version(expected),
            Self::Winner => say::book_line_winner().into(),
            Self::Start(cause) => cause.to_string(),
            Self::NotAMove(name) => say::book_line_not_a_move(quoted(name)),
            Self::Illegal(name, cause) => say::book_line_illegal(name, say::illegal(*cause)),
        })
    }
}

impl fmt::Display for CheckpointError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherVersion => say::checkpoint_other_version(),
            Self::Damaged => say::checkpoint_damaged(),
        })
    }
}
