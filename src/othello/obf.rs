//! A position as one line of text, in the form called OBF: 64 squares from a1 to h8, each
//! `X`, `O` or `-`, then the side to move. Whatever follows a semicolon is a comment.

use std::fmt;

use super::Position;
use crate::game::{Game, Rules, Setup, Side, Square, Variant};

impl Position {
    /// Reads a line, or says what is wrong with it.
    pub(crate) fn from_obf(line: &str) -> Result<Position, String> {
        let mut words = line.split(';').next().unwrap_or_default().split_whitespace();
        let squares = words.next().unwrap_or_default();
        let length = squares.chars().count();
        if length != 64 {
            return Err(format!("a board has 64 squares, and this has {length}"));
        }
        let mut pieces = Vec::new();
        for (square, letter) in Square::all(8).zip(squares.chars()) {
            match side_of(letter) {
                Some(side) => pieces.push((square, side)),
                None if matches!(letter, '-' | '.') => {}
                None => {
                    let name = Variant::Othello.square_name(square);
                    return Err(format!("{name} is {letter:?}, not X, O or -"));
                }
            }
        }
        let mut rest = words.flat_map(str::chars);
        let letter = rest.next().ok_or("the side to move, X or O, is missing")?;
        let turn = side_of(letter).ok_or(format!("the side to move is {letter:?}, not X or O"))?;
        if let Some(extra) = rest.next() {
            return Err(format!("{extra:?} follows the side to move, where a semicolon belongs"));
        }
        Position::from_setup(&Setup { variant: Variant::Othello, pieces, turn })
    }
}

fn side_of(letter: char) -> Option<Side> {
    match letter {
        'X' | 'x' | '*' => Some(Side::Black),
        'O' | 'o' => Some(Side::White),
        _ => None,
    }
}

/// The squares from a1 to h8 as `X`, `O` or `-`, then the side to move.
impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |side| if side == Side::Black { 'X' } else { 'O' };
        let squares = Square::all(8).map(|square| self.at(square).map_or('-', letter));
        write!(f, "{} {}", squares.collect::<String>(), letter(self.turn()))
    }
}
