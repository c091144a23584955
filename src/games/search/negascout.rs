//! NegaScout, or principal variation search: alpha-beta that expects the first child to be best.
//!
//! Each later child is only tested, with a null window (no value lies inside): is it better than
//! `alpha`, yes or no? Such a test prunes the most. Where the answer is yes,
//! the child is searched again, so the method pays when good moves come first.

use super::{Answer, Event, Trace, Tree, Window, children_within};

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
    for (index, &(edge, ref child)) in children.iter().enumerate() {
        let within = |low: i32, high: i32, trace: &mut Trace<T::Edge>| {
            -trace.below(edge, |trace| search(child, depth - 1, -high, -low, trace)).value
        };
        let mut value = within(alpha, if index == 0 { beta } else { alpha + 1 }, trace);
        // The value of a leaf is exact whatever the window, and needs no second search.
        if index > 0 && depth > 1 && alpha < value && value < beta {
            trace.note(|| Event::SearchAgain { edge, value });
            value = within(value, beta, trace);
        }
        if value > best.value {
            best = trace.best(edge, value);
        }
        if value >= beta {
            trace.cut_off(&children[index + 1..], value, beta);
            break;
        }
        alpha = alpha.max(value);
    }
    trace.leave(best)
}
