//! A position as one line of text, in the form called OBF: 64 squares from a1 to h8, each
//! `X`, `O` or `-`, then the side to move. Whatever follows a semicolon is a comment.

use std::fmt;

use super::position::Position;
use crate::games::{Game, ObfError, Rules, Setup, Side, Square, Variant};

/// What a sign says of a square, if it is such a sign.
pub(crate) const fn piece(sign: char) -> Option<Option<Side>> {
    match sign {
        'X' | 'x' | '*' => Some(Some(Side::Black)),
        'O' | 'o' => Some(Some(Side::White)),
        '-' | '.' => Some(None),
        _ => None,
    }
}

/// The sign that we write for a square.
pub(crate) fn sign(piece: Option<Side>) -> char {
    piece.map_or('-', |side| if side == Side::Black { 'X' } else { 'O' })
}

/// The discs that 64 signs show. Every format that spells out a board is read with this.
pub(crate) fn read_board(signs: &str) -> Result<Vec<(Square, Side)>, ObfError> {
    let length = signs.chars().count();
    if length != 64 {
        return Err(ObfError::Length(length));
    }
    let mut discs = Vec::new();
    for (square, sign) in Square::all(8).zip(signs.chars()) {
        discs.extend(piece(sign).ok_or(ObfError::Square(square, sign))?.map(|side| (square, side)));
    }
    Ok(discs)
}

impl Position {
    /// Reads a line, or says what is wrong with it.
    pub(crate) fn from_obf(line: &str) -> Result<Position, ObfError> {
        let mut words = line.split(';').next().unwrap_or_default().split_whitespace();
        let pieces = read_board(words.next().unwrap_or_default())?;
        let mut rest = words.flat_map(str::chars);
        let letter = rest.next().ok_or(ObfError::NoTurn)?;
        let turn = piece(letter).flatten().ok_or(ObfError::Turn(letter))?;
        if let Some(extra) = rest.next() {
            return Err(ObfError::AfterTurn(extra));
        }
        let setup = Setup { variant: Variant::Othello, pieces, turn };
        Ok(Position::from_setup(&setup).expect("each square of the board is given once"))
    }

    /// The line for this position. The learned book stores it, so its form must not change.
    pub(crate) fn to_obf(&self) -> String {
        let squares: String = Square::all(8).map(|square| sign(self.at(square))).collect();
        format!("{squares} {}", sign(Some(self.turn())))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_obf())
    }
}
