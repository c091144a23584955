//! Minimax: look at everything.
//!
//! It is written as negamax. What is good for one side is as bad for the other, so each node
//! takes the greatest of its children's values, negated, and one function serves both sides.

use super::{Answer, Trace, Tree, children_within};

pub fn search<T: Tree>(node: &T, depth: u8, trace: &mut Trace<T::Edge>) -> Answer<T::Edge> {
    trace.enter(None);
    let children = children_within(node, depth);
    if children.is_empty() {
        return trace.leaf(node);
    }
    let mut best = Answer::NONE;
    for (edge, child) in &children {
        let value = -trace.below(*edge, |trace| search(child, depth - 1, trace)).value;
        if value > best.value {
            best = trace.best(*edge, value);
        }
    }
    trace.leave(best)
}
