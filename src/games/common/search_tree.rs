//! Lets the textbook searches run on a position of either game.

use super::{Engine, Move};
use crate::games::search::Tree;

impl<P: Engine> Tree for P {
    type Edge = Move;

    fn children(&self) -> Vec<(Move, P)> {
        let child = |mv| Some((mv, self.play(mv).ok()?));
        self.candidates().into_iter().filter_map(child).collect()
    }

    fn value(&self) -> i32 {
        self.static_value()
    }
}
