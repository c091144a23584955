//! Whether a game passes through a position, by any order of moves and in any mirror image.
//!
//! In both games a piece never leaves its square. So a game can reach the position only at the
//! moment when it has as many pieces, and only if each of them so far stands on a square that
//! the position has filled. That takes no rules to check, and rules out most games within a few
//! moves. In Gomoku, where stones keep their colour, it is the whole test. In Othello the games
//! that are left are then played.

use super::line::PackedLine;
use crate::games::{
    AnyPosition, BySide, Game, Kind, Move, Rules, Setup, Side, Square, Symmetry, Variant, othello,
};

/// A set of symmetries, with a bit for each of [`Symmetry::ALL`].
type Symmetries = u8;

/// The position that the explorer looks for.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    position: AnyPosition,
    variant: Variant,
    takes_any_rule: bool,
    pieces: usize,
    /// For each square, row by row: the symmetries under which a game that is on its way to the
    /// position may put a piece of that colour there.
    allowed: Vec<BySide<Symmetries>>,
}

/// A game's visit to the position.
pub(super) struct Visit {
    /// What was played there, on the board as asked. `None` if the game stops there.
    pub next: Option<Move>,
}

impl Target {
    /// Looks for `position` in the games of its own size and rule.
    pub fn new(position: &AnyPosition) -> Target {
        let (variant, size) = (position.variant(), position.size());
        let allowed = |square: Square, side: Side| {
            let is_corner = [square.column(), square.row()].iter().all(|it| it % (size - 1) == 0);
            let can_flip = variant.kind() == Kind::Othello && !is_corner;
            let fits = |symmetry: Symmetry| {
                position.at(symmetry.square(square, size)).is_some_and(|it| it == side || can_flip)
            };
            (0..).zip(Symmetry::ALL).map(|(bit, it)| Symmetries::from(fits(it)) << bit).sum()
        };
        Target {
            position: position.clone(),
            variant,
            takes_any_rule: false,
            pieces: position.count(Side::Black) + position.count(Side::White),
            allowed: Square::all(size).map(|at| BySide::from_fn(|it| allowed(at, it))).collect(),
        }
    }

    /// Looks in the Gomoku games of the other rules too.
    pub fn under_any_rule(self) -> Target {
        Target { takes_any_rule: true, ..self }
    }

    /// The game's first visit to the position, if it makes one.
    pub(super) fn visit(&self, line: &PackedLine) -> Option<Visit> {
        let size = self.variant.size();
        let is_same_board =
            line.variant.kind() == self.variant.kind() && line.variant.size() == size;
        if line.variant != self.variant && !(self.takes_any_rule && is_same_board) {
            return None;
        }
        let (played, possible) = self.fill_squares(line)?;
        let mut symmetries = (0..).zip(Symmetry::ALL).filter(|(bit, _)| possible >> bit & 1 == 1);
        let (_, symmetry) = match &self.position {
            AnyPosition::Gomoku(_) => symmetries.next()?,
            AnyPosition::Othello(wanted) => {
                let reached = replay(line, played)?.board();
                symmetries.find(|&(_, symmetry)| reached.turned(symmetry) == wanted.board())?
            }
        };
        let is_on_board = |mv: &Move| mv.square().is_none_or(|at| self.index(at).is_some());
        let next = line.moves().nth(played).filter(is_on_board);
        Some(Visit { next: next.map(|mv| symmetry.mv(mv, size)) })
    }

    /// Whether the two moves lead to mirror images of one position, or are the same.
    pub(super) fn are_mirrored(&self, one: Move, other: Move) -> bool {
        let (position, size) = (&self.position, self.variant.size());
        let changes_nothing = |symmetry: Symmetry| {
            Square::all(size).all(|at| position.at(at) == position.at(symmetry.square(at, size)))
        };
        Symmetry::ALL.into_iter().any(|it| it.mv(one, size) == other && changes_nothing(it))
    }

    /// After how many moves the game has filled just the position's squares, with the same side
    /// to move, and under which symmetries.
    fn fill_squares(&self, line: &PackedLine) -> Option<(usize, Symmetries)> {
        let narrow = |possible: Symmetries, (square, side): (Square, Side)| {
            Some(possible & self.allowed[self.index(square)?][side]).filter(|&left| left != 0)
        };
        let mut missing = self.pieces.checked_sub(line.pieces().len())?;
        let mut possible = line.pieces().try_fold(Symmetries::MAX, narrow)?;
        let (mut moves, mut played, mut turn) = (line.moves(), 0, line.first);
        while missing > 0 || turn != self.position.turn() {
            if let Move::Place(square) = moves.next()? {
                missing = missing.checked_sub(1)?;
                possible = narrow(possible, (square, turn))?;
            }
            (played, turn) = (played + 1, turn.opponent());
        }
        Some((played, possible))
    }

    fn index(&self, square: Square) -> Option<usize> {
        let [column, row, size] =
            [square.column(), square.row(), self.variant.size()].map(usize::from);
        (column < size && row < size).then_some(row * size + column)
    }
}

/// The position of an Othello game after so many moves.
fn replay(line: &PackedLine, moves: usize) -> Option<othello::Position> {
    let start = Setup { variant: line.variant, pieces: line.pieces().collect(), turn: line.first };
    let start = othello::Position::from_setup(&start).ok()?;
    line.moves().take(moves).try_fold(start, |position, mv| position.play(mv).ok())
}
