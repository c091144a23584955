//! A position and its rules: which moves are legal, and who has won.

use super::grid::{Direction, Grid};
use super::renju;
use crate::games::error::{InvalidPosition, SetupError};
use crate::games::{Game, IllegalMove, Move, Outcome, Rule, Rules, Setup, Side, Square, Variant};

/// A Gomoku board with its rule and the side to move.
///
/// ```
/// use turbo_othello::game::{Game, Move, Rule, Side, Square};
/// use turbo_othello::gomoku::Position;
///
/// let start = Position::new(15, Rule::Renju, Side::Black)?;
/// let next = start.play(Move::Place(Square::new(7, 7)))?;
/// assert_eq!(next.turn(), Side::White);
/// assert_eq!(next.moves().len(), 224);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) grid: Grid,
    rule: Rule,
    turn: Side,
    empties: u16,
    winner: Option<Side>,
}

/// Whether a row of more than five wins for `side`.
pub(crate) fn overline_wins(rule: Rule, side: Side) -> bool {
    match rule {
        Rule::Freestyle => true,
        Rule::Standard => false,
        Rule::Renju => side == Side::White,
    }
}

impl Position {
    /// An empty board of `size` by `size` points.
    ///
    /// # Errors
    /// If `size` is not from 5 to 22.
    pub fn new(size: u8, rule: Rule, first: Side) -> Result<Position, InvalidPosition> {
        Position::with_stones(size, rule, [], first)
    }

    /// A board with any stones on it. If they include a winning row, the game is over.
    ///
    /// # Errors
    /// If `size` is not from 5 to 22, a stone has no free point, or both sides have won.
    pub fn with_stones(
        size: u8,
        rule: Rule,
        stones: impl IntoIterator<Item = (Square, Side)>,
        turn: Side,
    ) -> Result<Position, InvalidPosition> {
        if !Variant::GOMOKU_SIZES.contains(&size) {
            return Err(InvalidPosition::Size(size));
        }
        let empties = u16::from(size).pow(2);
        let mut position = Position { grid: Grid::new(size), rule, turn, empties, winner: None };
        for (square, side) in stones {
            if !position.grid.contains(square) {
                return Err(InvalidPosition::OffBoard(square));
            }
            if position.at(square).is_some() {
                return Err(InvalidPosition::Occupied(square));
            }
            position.grid.toggle(square, side);
            position.empties -= 1;
        }
        // Judged only now, since a later stone can turn a five into an overline.
        let grid = position.grid;
        for (square, side) in grid.stones() {
            if position.makes_five(square, side)
                && position.winner.replace(side) == Some(side.opponent())
            {
                return Err(InvalidPosition::TwoWinners);
            }
        }
        Ok(position)
    }

    /// What wins this game.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whether a stone of `side` on `square` is, or would be, part of a winning row.
    pub(crate) fn makes_five(&self, square: Square, side: Side) -> bool {
        Direction::ALL.into_iter().any(|direction| self.wins_along(square, direction, side))
    }

    fn wins_along(&self, square: Square, direction: Direction, side: Side) -> bool {
        let length = self.grid.run(square, direction, side).length();
        length == 5 || length > 5 && overline_wins(self.rule, side)
    }

    /// Why the rule denies this empty point to `side`, if it does.
    pub(crate) fn foul(&self, square: Square, side: Side) -> Option<IllegalMove> {
        let is_restricted = self.rule == Rule::Renju && side == Side::Black;
        if is_restricted { renju::foul(&self.grid, square) } else { None }
    }

    /// The points that the side to move may take.
    pub(crate) fn open_points(&self) -> impl Iterator<Item = Square> {
        self.grid.empty_points().filter(|&square| self.foul(square, self.turn).is_none())
    }
}

impl crate::games::sealed::Sealed for Position {}

impl Game for Position {
    fn size(&self) -> u8 {
        self.grid.size()
    }

    fn at(&self, square: Square) -> Option<Side> {
        self.grid.at(square)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> Vec<Move> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let moves: Vec<Move> = self.open_points().map(Move::Place).collect();
        if moves.is_empty() { vec![Move::Pass] } else { moves }
    }

    fn play(&self, mv: Move) -> Result<Position, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let turn = self.turn.opponent();
        let Move::Place(square) = mv else {
            return match self.open_points().next() {
                Some(_) => Err(IllegalMove::NeedlessPass(self.turn)),
                None => Ok(Position { turn, ..*self }),
            };
        };
        if !self.grid.contains(square) {
            return Err(IllegalMove::OffBoard);
        }
        if self.at(square).is_some() {
            return Err(IllegalMove::Occupied);
        }
        if let Some(foul) = self.foul(square, self.turn) {
            return Err(foul);
        }
        Ok(Position {
            grid: self.grid.with(square, self.turn),
            rule: self.rule,
            turn,
            empties: self.empties - 1,
            winner: self.makes_five(square, self.turn).then_some(self.turn),
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner.map(Outcome::Win).or((self.empties == 0).then_some(Outcome::Draw))
    }
}

impl Rules for Position {
    fn from_setup(setup: &Setup) -> Result<Position, SetupError> {
        let Variant::Gomoku { size, rule } = setup.variant else {
            return Err(SetupError::NotGomoku(setup.variant));
        };
        Position::with_stones(size, rule, setup.pieces.iter().copied(), setup.turn)
            .map_err(SetupError::Gomoku)
    }

    fn variant(&self) -> Variant {
        Variant::Gomoku { size: self.size(), rule: self.rule }
    }

    fn forbidden(&self) -> Vec<(Square, IllegalMove)> {
        let with_reason = |square| Some((square, self.foul(square, Side::Black)?));
        self.grid.empty_points().filter_map(with_reason).collect()
    }

    fn winning_line(&self) -> Vec<Square> {
        let Some(winner) = self.winner else { return Vec::new() };
        // The stones come row by row, so the first one found is where the winning row starts.
        for square in Square::all(self.size()).filter(|&square| self.grid.has(square, winner)) {
            for direction in Direction::ALL {
                if self.wins_along(square, direction, winner) {
                    let run = self.grid.run(square, direction, winner);
                    let point = |steps| self.grid.step(square, direction, steps);
                    return (run.first..=run.last).filter_map(point).collect();
                }
            }
        }
        Vec::new()
    }
}
