//! Alpha-beta: minimax that skips what cannot change the result.
//!
//! The mover is already sure of `alpha`, and the opponent can already hold it to `beta`. Once
//! a child reaches `beta` the opponent will avoid this node, whatever the other children hold.

use super::{Answer, Trace, Tree, Window, children_within};

pub fn search<T: Tree>(
    node: &T,
    depth: u8,
    mut alpha: i32,
    beta: i32,
    trace: &mut Trace<T::Edge>,
) -> Answer<T::Edge> {
    trace.enter(Some(Window { alpha, beta }));
    let children = children_within(node, depth);
    if children.is_empty() {
        return trace.leaf(node);
    }
    let mut best = Answer::NONE;
    for (index, (edge, child)) in children.iter().enumerate() {
        let value =
            -trace.below(*edge, |trace| search(child, depth - 1, -beta, -alpha, trace)).value;
        if value > best.value {
            best = trace.best(*edge, value);
        }
        if value >= beta {
            trace.cut_off(&children[index + 1..], value, beta);
            break;
        }
        alpha = alpha.max(value);
    }
    trace.leave(best)
}
