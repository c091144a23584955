//! A position as one line of text, in the form called OBF: 64 squares from a1 to h8, each
//! `X`, `O` or `-`, then the side to move. Whatever follows a semicolon is a comment.

use std::fmt;

use super::position::Position;
use crate::games::{Game, ObfError, Rules, Setup, Side, Square, Variant};

impl Position {
    /// Reads a line, or says what is wrong with it.
    pub(crate) fn from_obf(line: &str) -> Result<Position, ObfError> {
        let mut words = line.split(';').next().unwrap_or_default().split_whitespace();
        let squares = words.next().unwrap_or_default();
        let length = squares.chars().count();
        if length != 64 {
            return Err(ObfError::Length(length));
        }
        let mut pieces = Vec::new();
        for (square, letter) in Square::all(8).zip(squares.chars()) {
            match side_of(letter) {
                Some(side) => pieces.push((square, side)),
                None if matches!(letter, '-' | '.') => {}
                None => return Err(ObfError::Square(square, letter)),
            }
        }
        let mut rest = words.flat_map(str::chars);
        let letter = rest.next().ok_or(ObfError::NoTurn)?;
        let turn = side_of(letter).ok_or(ObfError::Turn(letter))?;
        if let Some(extra) = rest.next() {
            return Err(ObfError::AfterTurn(extra));
        }
        let setup = Setup { variant: Variant::Othello, pieces, turn };
        Ok(Position::from_setup(&setup).expect("each square of the board is given once"))
    }

    /// The line for this position. The learned book stores it, so its form must not change.
    pub(crate) fn to_obf(&self) -> String {
        let letter = |side| if side == Side::Black { 'X' } else { 'O' };
        let squares = Square::all(8).map(|square| self.at(square).map_or('-', letter));
        format!("{} {}", squares.collect::<String>(), letter(self.turn()))
    }
}

fn side_of(letter: char) -> Option<Side> {
    match letter {
        'X' | 'x' | '*' => Some(Side::Black),
        'O' | 'o' => Some(Side::White),
        _ => None,
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_obf())
    }
}
