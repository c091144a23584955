//! Each side's wins since the program started, or since the last network opponent came or went.

use std::collections::HashMap;

use crate::game::{Outcome, Side};
use crate::record::GameId;

/// The results of this run. A game that is undone and finished again counts once.
#[derive(Debug, Default)]
pub(crate) struct Tally(HashMap<Option<GameId>, Outcome>);

impl Tally {
    pub(super) fn enter(&mut self, game: Option<GameId>, outcome: Outcome) {
        self.0.insert(game, outcome);
    }

    pub(super) fn withdraw(&mut self, game: Option<GameId>) {
        self.0.remove(&game);
    }

    /// Lets the wins go with the players, who have changed colours.
    pub(super) fn change_sides(&mut self) {
        for outcome in self.0.values_mut() {
            if let Outcome::Win(side) = outcome {
                *side = side.opponent();
            }
        }
    }

    pub fn games(&self) -> usize {
        self.0.len()
    }

    pub fn wins(&self, side: Side) -> usize {
        self.count(Outcome::Win(side))
    }

    pub fn draws(&self) -> usize {
        self.count(Outcome::Draw)
    }

    /// The games that `side` won, in percent of all.
    pub fn share(&self, side: Side) -> usize {
        (100 * self.wins(side) + self.games() / 2) / self.games().max(1)
    }

    fn count(&self, outcome: Outcome) -> usize {
        self.0.values().filter(|&&result| result == outcome).count()
    }
}
