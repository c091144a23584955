//! Which game is played, on what board, from what position; and how its squares are named.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Move, Side, Square};

/// Othello or Gomoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Othello,
    Gomoku,
}

impl Kind {
    pub const ALL: [Kind; 2] = [Kind::Othello, Kind::Gomoku];

    /// The word that options, JSON and files use.
    pub const fn word(self) -> &'static str {
        match self {
            Kind::Othello => "othello",
            Kind::Gomoku => "gomoku",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Kind::Othello => "Othello",
            Kind::Gomoku => "Gomoku",
        })
    }
}

/// What wins a game of Gomoku.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Exactly five in a row.
    Standard,
    /// Black needs exactly five, and may make no overline, double four or double three.
    Renju,
}

impl Rule {
    pub(crate) const ALL: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

    /// The word that options, JSON and files use.
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Rule::Freestyle => "freestyle",
            Rule::Standard => "standard",
            Rule::Renju => "renju",
        }
    }
}

/// A game with its board and its rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Variant {
    Othello,
    Gomoku { size: u8, rule: Rule },
}

impl Variant {
    pub const GOMOKU_SIZES: RangeInclusive<u8> = 5..=22;
    pub const USUAL_GOMOKU_SIZE: u8 = 15;

    /// The variant of `kind`; Othello has no use for a size or a rule.
    pub const fn new(kind: Kind, size: u8, rule: Rule) -> Variant {
        match kind {
            Kind::Othello => Variant::Othello,
            Kind::Gomoku => Variant::Gomoku { size, rule },
        }
    }

    pub const fn kind(self) -> Kind {
        match self {
            Variant::Othello => Kind::Othello,
            Variant::Gomoku { .. } => Kind::Gomoku,
        }
    }

    /// Gomoku's rule. Othello has no choice of one.
    pub const fn rule(self) -> Option<Rule> {
        match self {
            Variant::Othello => None,
            Variant::Gomoku { rule, .. } => Some(rule),
        }
    }

    pub const fn size(self) -> u8 {
        match self {
            Variant::Othello => 8,
            Variant::Gomoku { size, .. } => size,
        }
    }

    /// The number of a row: Othello counts from the top, Gomoku from the bottom.
    pub const fn row_number(self, row: u8) -> u8 {
        match self {
            Variant::Othello => row.saturating_add(1),
            Variant::Gomoku { size, .. } => size.saturating_sub(row),
        }
    }

    /// A square as players write it, such as `f5` or `h12`.
    pub fn square_name(self, square: Square) -> String {
        let letter = char::from(b'a'.saturating_add(square.column()));
        format!("{letter}{}", self.row_number(square.row()))
    }

    /// A move as players write it: its square, or `pass`.
    pub fn move_name(self, mv: Move) -> String {
        mv.square().map_or_else(|| "pass".to_owned(), |square| self.square_name(square))
    }

    /// A square's name, or any of the ways to write a pass.
    pub fn parse_move(self, name: &str) -> Option<Move> {
        let is_pass = || ["pass", "pa", "ps", "--"].iter().any(|it| it.eq_ignore_ascii_case(name));
        self.parse_square(name).map(Move::Place).or_else(|| is_pass().then_some(Move::Pass))
    }

    /// The square of this board with such a name, in either letter case.
    pub fn parse_square(self, name: &str) -> Option<Square> {
        let (letter, digits) = name.split_at_checked(1)?;
        let column = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
        let number: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        let row = match self {
            Variant::Othello => number.checked_sub(1)?,
            Variant::Gomoku { size, .. } => size.checked_sub(number)?,
        };
        (column < self.size() && row < self.size()).then_some(Square::new(column, row))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Variant::Othello => write!(f, "Othello"),
            Variant::Gomoku { size, rule } => write!(f, "Gomoku {size}x{size} {}", rule.word()),
        }
    }
}

/// A position of either game as plain data: what files, the editor and the network exchange.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Setup {
    pub variant: Variant,
    /// In the order of [`Square::all`], so that equal positions compare equal.
    pub pieces: Vec<(Square, Side)>,
    pub turn: Side,
}

impl Setup {
    /// The usual start: Othello's four discs, or an empty Gomoku board.
    pub fn usual(variant: Variant, first: Side) -> Setup {
        let pieces = match variant {
            Variant::Othello => vec![
                (Square::new(3, 3), Side::White),
                (Square::new(4, 3), Side::Black),
                (Square::new(3, 4), Side::Black),
                (Square::new(4, 4), Side::White),
            ],
            Variant::Gomoku { .. } => Vec::new(),
        };
        Setup { variant, pieces, turn: first }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a1_is_at_the_top_in_othello_and_at_the_bottom_in_gomoku() {
        let gomoku = Variant::Gomoku { size: 15, rule: Rule::Renju };
        assert_eq!(Variant::Othello.parse_square("A1"), Some(Square::new(0, 0)));
        assert_eq!(gomoku.parse_square("a1"), Some(Square::new(0, 14)));
        assert_eq!(gomoku.square_name(Square::new(8, 0)), "i15");
        for name in ["", "a", "a0", "a16", "p1", "a+1", "é1", "11"] {
            assert_eq!(gomoku.parse_square(name), None, "{name}");
        }
    }
}
