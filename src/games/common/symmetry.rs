//! The eight symmetries of a square board: the ways to turn or mirror it.

use super::{Move, Square};

/// One way to turn or mirror the board. Its three steps are taken in the order of the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Symmetry {
    /// Left and right change places.
    pub mirrors_columns: bool,
    /// Top and bottom change places.
    pub mirrors_rows: bool,
    /// Rows become columns, and columns rows.
    pub transposes: bool,
}

impl Symmetry {
    /// The symmetry that changes nothing.
    pub const IDENTITY: Symmetry = Symmetry::new(0);

    /// Left and right change places.
    pub const MIRROR: Symmetry = Symmetry::new(1);
    /// Clockwise.
    pub const QUARTER_TURN: Symmetry = Symmetry::new(6);

    /// All eight, with the identity first.
    pub const ALL: [Symmetry; 8] = {
        let (mut all, mut number) = ([Symmetry::IDENTITY; 8], 1);
        while number < 8 {
            all[number] = Symmetry::new(number);
            number += 1;
        }
        all
    };

    const fn new(number: usize) -> Symmetry {
        Symmetry {
            mirrors_columns: number & 1 != 0,
            mirrors_rows: number & 2 != 0,
            transposes: number & 4 != 0,
        }
    }

    /// Where `square` goes, which must be on a board of this size.
    pub const fn square(self, square: Square, size: u8) -> Square {
        let (column, row) = (square.column(), square.row());
        let column = if self.mirrors_columns { size - 1 - column } else { column };
        let row = if self.mirrors_rows { size - 1 - row } else { row };
        if self.transposes { Square::new(row, column) } else { Square::new(column, row) }
    }

    /// What `mv` becomes. A pass stays a pass.
    pub const fn mv(self, mv: Move, size: u8) -> Move {
        match mv {
            Move::Place(square) => Move::Place(self.square(square, size)),
            Move::Pass => Move::Pass,
        }
    }

    /// This one, and after it the `next`.
    pub const fn then(self, next: Symmetry) -> Symmetry {
        let (columns, rows) = match self.transposes {
            true => (next.mirrors_rows, next.mirrors_columns),
            false => (next.mirrors_columns, next.mirrors_rows),
        };
        Symmetry {
            mirrors_columns: self.mirrors_columns ^ columns,
            mirrors_rows: self.mirrors_rows ^ rows,
            transposes: self.transposes ^ next.transposes,
        }
    }

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Symmetry {
        if self.transposes {
            Symmetry {
                mirrors_columns: self.mirrors_rows,
                mirrors_rows: self.mirrors_columns,
                ..self
            }
        } else {
            self
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_square_off_every_axis_has_eight_images() {
        let images = Symmetry::ALL.map(|symmetry| symmetry.square(Square::new(1, 0), 8));
        assert_eq!(images[0], Square::new(1, 0));
        assert_eq!(HashSet::from(images).len(), 8);
    }

    #[test]
    fn two_symmetries_in_a_row_make_a_third() {
        let square = Square::new(1, 0);
        assert_eq!(Symmetry::QUARTER_TURN.square(square, 8), Square::new(7, 1));
        for (one, next) in Symmetry::ALL.into_iter().flat_map(|a| Symmetry::ALL.map(|b| (a, b))) {
            assert_eq!(one.then(next).square(square, 8), next.square(one.square(square, 8), 8));
        }
    }

    #[test]
    fn the_inverse_brings_every_move_back() {
        for (symmetry, size) in Symmetry::ALL.into_iter().flat_map(|it| [(it, 8), (it, 15)]) {
            for mv in Square::all(size).map(Move::Place).chain([Move::Pass]) {
                assert_eq!(symmetry.inverse().mv(symmetry.mv(mv, size), size), mv);
            }
        }
    }
}
