//! What the reading and the writing of SGF share.

use crate::games::{Move, Side, Square, Variant};

pub(super) const VERSION: u32 = 1;

/// The four squares that hold Othello's first discs.
pub(super) const CENTRE: [Square; 4] =
    [Square::new(3, 3), Square::new(4, 3), Square::new(3, 4), Square::new(4, 4)];

pub(super) const fn letter(side: Side) -> char {
    match side {
        Side::Black => 'B',
        Side::White => 'W',
    }
}

/// Whether a record has a field for this property, and so writes it anew.
pub(super) fn is_ours(name: &str) -> bool {
    matches!(
        name,
        "GM" | "FF"
            | "CA"
            | "AP"
            | "SZ"
            | "RU"
            | "PB"
            | "PW"
            | "EV"
            | "DT"
            | "TM"
            | "RE"
            | "AB"
            | "AW"
            | "AE"
            | "PL"
            | "XV"
            | "XI"
            | "XU"
            | "XH"
            | "XS"
            | "XT"
            | "XR"
            | "XL"
    )
}

/// SGF's two letters, or a square's own name as Edax writes it, or a pass.
pub(super) fn read_move(written: &str, variant: Variant) -> Option<Move> {
    let is_on_board = |square: &Square| square.column().max(square.row()) < variant.size();
    if let Some(square) = Square::from_letters(&written.to_ascii_lowercase()).filter(is_on_board) {
        return Some(Move::Place(square));
    }
    if matches!(written, "" | "tt" | "TT") { Some(Move::Pass) } else { variant.parse_move(written) }
}
