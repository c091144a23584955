//! What the rest of the crate needs of a position, beyond the public [`Game`].

use super::{Game, IllegalMove, Setup, SetupError, Side, Square, Variant};

pub(crate) trait Rules: Game + std::fmt::Debug + PartialEq + Sync {
    /// The position that `setup` describes, if it belongs to this game and can be played from.
    fn from_setup(setup: &Setup) -> Result<Self, SetupError>;

    fn variant(&self) -> Variant;

    /// The empty points that the rule denies to Black, whoever is to move, each with its reason.
    fn forbidden(&self) -> Vec<(Square, IllegalMove)> {
        Vec::new()
    }

    /// The row of stones that won the game, where a game is won by one.
    fn winning_line(&self) -> Vec<Square> {
        Vec::new()
    }

    fn setup(&self) -> Setup {
        let pieces = Square::all(self.size()).filter_map(|square| Some((square, self.at(square)?)));
        Setup { variant: self.variant(), pieces: pieces.collect(), turn: self.turn() }
    }

    /// How many pieces `side` has on the board.
    fn count(&self, side: Side) -> usize {
        Square::all(self.size()).filter(|&square| self.at(square) == Some(side)).count()
    }
}
