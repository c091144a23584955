//! What a search needs of a game, and what it answers.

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
pub fn children_within<T: Tree>(node: &T, depth: u8) -> Vec<(T::Edge, T)> {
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
    pub const NONE: Answer<E> = Answer { value: -INFINITY, best: None };
}
