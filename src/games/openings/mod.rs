//! Openings by name: Othello's, and the 26 of Renju.
//!
//! A name belongs to a position, not to a list of moves. So it is found in every mirror image,
//! after any order of moves, and whichever colour moved first.

mod table;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::games::{
    AnyPosition, Game, Kind, Move, Rule, Rules, Setup, Side, Square, Symmetry, Variant,
};
use crate::language::pick;
use table::Row;

/// A named opening, on the board of one variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    row: &'static Row,
    variant: Variant,
}

impl Opening {
    /// Renju's openings serve under every rule of Gomoku, but a board of even size has no centre
    /// for their first stone, and so has none.
    pub fn all(variant: Variant) -> impl Iterator<Item = Opening> + Clone {
        let rows = match variant {
            Variant::Othello => table::OTHELLO,
            Variant::Gomoku { size, .. } if size % 2 == 1 => table::RENJU,
            Variant::Gomoku { .. } => &[],
        };
        rows.iter().map(move |row| Opening { row, variant })
    }

    /// The opening with this name. Letter case, spaces and punctuation do not matter.
    pub fn named(name: &str, variant: Variant) -> Option<Opening> {
        let name = plain(name);
        Opening::all(variant).find(|opening| opening.names().any(|it| plain(it) == name))
    }

    /// The opening that ends in exactly this position.
    pub fn of(position: &AnyPosition) -> Option<Opening> {
        let variant = position.variant();
        let row = Index::of(variant.kind()).rows.get(&Shape::of(position)?)?;
        Some(Opening { row, variant })
    }

    /// The last named position that `moves` pass through, with `start` as the first.
    pub fn last_in(start: &Setup, moves: &[Move]) -> Option<Opening> {
        let mut moves = moves.iter().take(Index::of(start.variant.kind()).most_moves);
        let start = AnyPosition::from_setup(start).ok();
        let line = std::iter::successors(start, |position| position.replay(*moves.next()?).ok());
        line.filter_map(|position| Opening::of(&position)).last()
    }

    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The English name, which options and JSON use.
    pub const fn name(self) -> &'static str {
        self.row.0[0]
    }

    /// The name that a player is shown.
    pub fn words(self) -> &'static str {
        pick(&self.row.0)
    }

    /// The other names that it is known by, such as Renju's `D4`.
    pub const fn other_names(self) -> &'static [&'static str] {
        self.row.2
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name()).chain(self.other_names().iter().copied())
    }

    /// Whether `part` occurs in one of its names, compared as [`Opening::named`] does.
    pub fn has_in_name(self, part: &str) -> bool {
        let part = plain(part);
        self.names().any(|name| plain(name).contains(&part))
    }

    /// Its moves from the usual start, where `first` moves first.
    pub fn moves(self, first: Side) -> Vec<Move> {
        let written_on = written_on(self.variant.kind());
        let size = self.variant.size();
        let shift = (size as i8 - written_on.size() as i8) / 2;
        // White's first moves in Othello are the mirror images of Black's.
        let mirrors_columns = self.variant == Variant::Othello && first == Side::White;
        let symmetry = Symmetry { mirrors_columns, ..Symmetry::IDENTITY };
        let square = |name| written_on.parse_square(name)?.step(shift, shift, size);
        let squares = self.row.1.split(' ').filter_map(square);
        squares.map(|square| symmetry.mv(Move::Place(square), size)).collect()
    }

    /// The position after its moves; `None` only for a row of the table that breaks the rules.
    pub fn position(self, first: Side) -> Option<AnyPosition> {
        let start = AnyPosition::from_setup(&Setup::usual(self.variant, first)).ok()?;
        self.moves(first).into_iter().try_fold(start, |position, mv| position.play(mv).ok())
    }
}

/// The variant whose squares the table names.
const fn written_on(kind: Kind) -> Variant {
    Variant::new(kind, table::RENJU_SIZE, Rule::Renju)
}

/// Only the letters and digits of a name, in lower case.
fn plain(name: &str) -> String {
    name.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// One game's openings by their positions. It is built when it is first needed.
struct Index {
    rows: HashMap<Shape, &'static Row>,
    most_moves: usize,
}

impl Index {
    fn of(kind: Kind) -> &'static Index {
        static OTHELLO: LazyLock<Index> = LazyLock::new(|| Index::new(Kind::Othello));
        static GOMOKU: LazyLock<Index> = LazyLock::new(|| Index::new(Kind::Gomoku));
        match kind {
            Kind::Othello => &OTHELLO,
            Kind::Gomoku => &GOMOKU,
        }
    }

    fn new(kind: Kind) -> Index {
        let openings = Opening::all(written_on(kind));
        let entry = |it: Opening| Some((Shape::of(&it.position(Side::Black)?)?, it.row));
        Index {
            rows: openings.clone().filter_map(entry).collect(),
            most_moves: openings.map(|it| it.moves(Side::Black).len()).max().unwrap_or(0),
        }
    }
}

/// The pieces of the side to move and of its opponent, a bit for each square. All mirror images of
/// a position have the same shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Shape([u64; 2]);

impl Shape {
    /// Renju's openings lie within so many lines around the centre.
    const RENJU_LINES: u8 = 5;

    /// `None` for a Gomoku board that has no centre, or a stone too far from it.
    fn of(position: &AnyPosition) -> Option<Shape> {
        let lines = match position.variant() {
            Variant::Othello => position.size(),
            Variant::Gomoku { size, .. } if size % 2 == 1 => Shape::RENJU_LINES,
            Variant::Gomoku { .. } => return None,
        };
        let margin = (position.size() - lines) as i8 / 2;
        let mut images = [Shape([0; 2]); 8];
        for (square, side) in position.setup().pieces {
            let square = square.step(-margin, -margin, lines)?;
            for (Shape(sets), symmetry) in images.iter_mut().zip(Symmetry::ALL) {
                sets[usize::from(side != position.turn())] |= bit(symmetry.square(square, lines));
            }
        }
        images.into_iter().min()
    }
}

const fn bit(square: Square) -> u64 {
    1 << (8 * square.row() + square.column())
}
