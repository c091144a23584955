//! Futility pruning: the evaluation alone shows that a search is very unlikely to matter.
//!
//! Most nodes are in the last two plies, where ProbCut has no shallower search to ask. Leaving out
//! those that lie far from the window makes the whole search about two plies deeper.

use super::ordering::USUAL_REPLIES_COST;
use super::probcut::usual_error;

/// `alpha` or `beta`, if `estimate` lies too far beyond it for one or two plies to change that.
#[inline(always)]
pub fn cutoff(estimate: i32, empties: i32, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
    // In percent of the usual error. The best of many moves seldom falls short of the estimate.
    let (above, below) = if depth == 1 { (50, 130) } else { (160, 160) };
    let error = usual_error(empties);
    if estimate - error * above / 100 >= beta {
        Some(beta)
    } else {
        (estimate + error * below / 100 <= alpha).then_some(alpha)
    }
}

/// The most that a search of `depth` plies is likely to make of a move with this order score.
#[inline(always)]
pub fn best_case(order_score: i32, empties: i32, depth: i32) -> i32 {
    order_score + USUAL_REPLIES_COST + usual_error(empties) * (20 + 30 * depth) / 100
}
