//! The pseudo-code of each search, and the line of it that a step carries out.
//!
//! It speaks of Max and Min, as the rest of the viewer does, where `search` counts as negamax.

use super::snapshot::Snapshot;
use super::tree::{FullTree, NodeId, ROOT};
use crate::games::search::{Algorithm, Event, INFINITY, Status, Window};
use crate::language::say;

pub struct Code {
    pub text: String,
    /// Counted from 0.
    pub marked_line: usize,
}

impl Code {
    /// The code at `event`. Its first line has the present values of α and β.
    pub fn at(
        algorithm: Algorithm,
        event: &Event<NodeId>,
        tree: &FullTree,
        snapshot: &Snapshot,
    ) -> Code {
        use Algorithm::{AlphaBeta, Minimax, NegaScout, Sss};
        let id = snapshot.current;
        let full = Window { alpha: -INFINITY, beta: INFINITY };
        let Window { alpha, beta } = snapshot.known[id].window.unwrap_or(full);
        let text = match algorithm {
            Minimax => say::code_of_minimax().to_owned(),
            AlphaBeta => say::code_of_alpha_beta(tree.figure(alpha), tree.figure(beta)),
            NegaScout => say::code_of_negascout(tree.figure(alpha), tree.figure(beta)),
            Sss => say::code_of_sss().to_owned(),
        };
        let node = &tree.nodes[id];
        let by_side = |of_max: usize, of_min: usize| if node.is_max() { of_max } else { of_min };
        let marked_line = match (algorithm, event) {
            (_, Event::Leaf(_)) => 1,
            (_, Event::Take { open }) if open[0].status == Status::Solved => by_side(4, 6),
            (_, Event::Take { .. }) if node.children.is_empty() => 0,
            (_, Event::Take { .. }) => by_side(2, 3),
            (_, Event::Enter(_)) if id == ROOT => 0,
            (_, Event::Enter(_)) => 3,
            (_, Event::SearchAgain { .. }) => 4,
            (Minimax | AlphaBeta, Event::Best { .. }) => by_side(4, 5),
            (NegaScout, Event::Best { .. }) => 5,
            (Sss, Event::Best { .. }) => 6,
            (Sss, Event::Prune { .. } | Event::Return(_)) => by_side(7, 5),
            (_, Event::Prune { .. }) | (Minimax, Event::Return(_)) => 6,
            (_, Event::Return(_)) => 7,
        };
        Code { text, marked_line }
    }
}
