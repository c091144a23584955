//! A game's start and moves as a few bytes, which the explorer reads much faster than SGF.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 1 | 0 for Othello; 1, 2 or 3 for freestyle, standard or Renju Gomoku |
//! | 1 | the size of the board |
//! | 1 | who moves first: 0 for Black, 1 for White |
//! | 2 | the number of pieces at the start, the low byte first |
//! | 3 for each piece | its column, row and colour |
//! | 2 for each move | its column and row; 255 twice for a pass |
//!
//! These bytes are stored, so they can change only with a new format of the database.

use crate::games::{Move, Rule, Setup, Side, Square, Variant};
use crate::storage::record::Record;

const PASS: [u8; 2] = [255, 255];

/// The start and the main line of one game. Other tools can write to the database, so its squares
/// may be off the board, and its moves illegal.
pub(super) struct PackedLine<'a> {
    pub variant: Variant,
    pub first: Side,
    pieces: &'a [[u8; 3]],
    moves: &'a [[u8; 2]],
}

impl<'a> PackedLine<'a> {
    pub fn bytes_of(record: &Record) -> Vec<u8> {
        let Setup { variant, pieces, turn } = &record.start;
        let rule = match variant.rule() {
            None => 0,
            Some(Rule::Freestyle) => 1,
            Some(Rule::Standard) => 2,
            Some(Rule::Renju) => 3,
        };
        let mut bytes = vec![rule, variant.size(), colour(*turn)];
        bytes.extend((pieces.len() as u16).to_le_bytes());
        bytes.extend(pieces.iter().flat_map(|&(at, side)| [at.column(), at.row(), colour(side)]));
        let moves = record.moves.iter().map(|mv| mv.square());
        bytes.extend(moves.flat_map(|square| square.map_or(PASS, |at| [at.column(), at.row()])));
        bytes
    }

    pub fn read(bytes: &'a [u8]) -> Option<PackedLine<'a>> {
        let (&[rule, size, first, low, high], rest) = bytes.split_first_chunk()?;
        let variant = match rule {
            0 => Variant::Othello,
            1 => Variant::Gomoku { size, rule: Rule::Freestyle },
            2 => Variant::Gomoku { size, rule: Rule::Standard },
            3 => Variant::Gomoku { size, rule: Rule::Renju },
            _ => return None,
        };
        let (pieces, moves) =
            rest.split_at_checked(3 * usize::from(u16::from_le_bytes([low, high])))?;
        let (pieces, moves) = (pieces.as_chunks().0, moves.as_chunks().0);
        Some(PackedLine { variant, first: side(first), pieces, moves })
    }

    /// The pieces on the board at the start.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = (Square, Side)> {
        self.pieces.iter().map(|&[column, row, colour]| (Square::new(column, row), side(colour)))
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().map(|&bytes| match bytes {
            PASS => Move::Pass,
            [column, row] => Move::Place(Square::new(column, row)),
        })
    }
}

/// The byte that stands for a side in the database.
pub(super) fn colour(side: Side) -> u8 {
    u8::from(side == Side::White)
}

const fn side(colour: u8) -> Side {
    if colour == 0 { Side::Black } else { Side::White }
}
