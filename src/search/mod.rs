//! The textbook searches, one to a file, over any [`Tree`].
//!
//! All four find the same value; they differ in how much of the tree they need to see.
//! They are written to be read beside a textbook. The searches that play are elsewhere.

mod alpha_beta;
mod example;
mod minimax;
mod negascout;
mod sss;
#[cfg(test)]
mod tests;
mod trace;

pub(crate) use example::Example;
pub(crate) use trace::{Cause, Event, OpenState, Status, Step, Trace, Window};

/// Beyond every value, and still safe to negate.
pub(crate) const INFINITY: i32 = i32::MAX;

/// A node of a game tree in which two sides move by turns.
pub(crate) trait Tree: Clone {
    /// What leads from a node to a child: a move.
    type Edge: Copy;

    /// The children, in the order in which to search them; none when the game is over.
    fn children(&self) -> Vec<(Self::Edge, Self)>;

    /// The worth of this node, without search, to the side that is to move in it.
    fn value(&self) -> i32;
}

/// The children of a node with `depth` plies left to search: none at the horizon.
fn children_within<T: Tree>(node: &T, depth: u8) -> Vec<(T::Edge, T)> {
    if depth == 0 { Vec::new() } else { node.children() }
}

/// What a search finds out about a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer<E> {
    /// For the side to move.
    pub value: i32,
    /// The first edge that has this value; `None` at a leaf.
    pub best: Option<E>,
}

impl<E> Answer<E> {
    /// Worse than any child can be.
    const NONE: Answer<E> = Answer { value: -INFINITY, best: None };
}

/// One of the four searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Algorithm {
    Minimax,
    AlphaBeta,
    NegaScout,
    Sss,
}

impl Algorithm {
    pub const ALL: [Algorithm; 4] =
        [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::NegaScout, Algorithm::Sss];

    /// The word that JSON uses.
    pub const fn word(self) -> &'static str {
        match self {
            Algorithm::Minimax => "minimax",
            Algorithm::AlphaBeta => "alpha-beta",
            Algorithm::NegaScout => "negascout",
            Algorithm::Sss => "sss",
        }
    }

    /// Searches `depth` plies below `root`, and tells `trace` of every step.
    pub fn search<T: Tree>(
        self,
        root: &T,
        depth: u8,
        trace: &mut Trace<T::Edge>,
    ) -> Answer<T::Edge> {
        match self {
            Algorithm::Minimax => minimax::search(root, depth, trace),
            Algorithm::AlphaBeta => alpha_beta::search(root, depth, -INFINITY, INFINITY, trace),
            Algorithm::NegaScout => negascout::search(root, depth, -INFINITY, INFINITY, trace),
            Algorithm::Sss => sss::search(root, depth, trace),
        }
    }
}

impl std::fmt::Display for Algorithm {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Algorithm::Minimax => "Minimax",
            Algorithm::AlphaBeta => "Alpha-beta",
            Algorithm::NegaScout => "NegaScout",
            Algorithm::Sss => "SSS*",
        })
    }
}
