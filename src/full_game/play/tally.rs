//! The wins of the two present players, in the games of one kind that they have played in a row.

use crate::games::{Outcome, Side};

/// The results of this run. A game that is undone and finished again counts once.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    earlier: Vec<Outcome>,
    present: Option<Outcome>,
}

impl Tally {
    /// Tells whether that is a change.
    pub(super) fn set_present_result(&mut self, result: Option<Outcome>) -> bool {
        std::mem::replace(&mut self.present, result) != result
    }

    pub(super) fn next_game(&mut self) {
        self.earlier.extend(self.present.take());
    }

    pub(super) fn forget_earlier_games(&mut self) {
        self.earlier.clear();
    }

    /// Lets the wins go with the players, who have changed colours.
    pub(super) fn change_sides(&mut self) {
        for outcome in &mut self.earlier {
            if let Outcome::Win(side) = outcome {
                *side = side.opponent();
            }
        }
    }

    pub fn games(&self) -> usize {
        self.earlier.len() + usize::from(self.present.is_some())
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
        self.earlier.iter().chain(&self.present).filter(|&&result| result == outcome).count()
    }
}
