//! The tree that the course report works through by hand: three moves, and their replies.

use super::Tree;

/// A reply, and what it leaves to the side at the root, which is then to move again.
type Reply = (&'static str, i32);

const MOVES: [(&str, &[Reply]); 3] = [
    ("e3", &[("f2", 84), ("f3", 36), ("f4", 12), ("f5", 5), ("f6", -1)]),
    ("c3", &[("c2", 11), ("d3", -1), ("e6", 6), ("f5", 6)]),
    ("c5", &[("b6", 6), ("c6", 0), ("d6", -5), ("e6", 3), ("f6", 5)]),
];

/// A node of the worked tree. It has no board; an edge is the name of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Example {
    Root,
    Moved(&'static [Reply]),
    Replied(i32),
}

impl Example {
    /// The depth to search: the report gives values for the leaves alone.
    pub const DEPTH: u8 = 2;
}

impl Tree for Example {
    type Edge = &'static str;

    fn children(&self) -> Vec<(&'static str, Example)> {
        match self {
            Example::Root => MOVES.map(|(name, replies)| (name, Example::Moved(replies))).to_vec(),
            Example::Moved(replies) => {
                replies.iter().map(|&(name, value)| (name, Example::Replied(value))).collect()
            }
            Example::Replied(_) => Vec::new(),
        }
    }

    fn value(&self) -> i32 {
        match *self {
            Example::Replied(value) => value,
            Example::Root | Example::Moved(_) => 0,
        }
    }
}
