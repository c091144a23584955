//! A game tree written out in full to some depth, so that the viewer can also draw the nodes
//! that a search never visits. The searches run on it as on any other tree.

use crate::games::search::{Algorithm, INFINITY, Trace, Tree};
use crate::language::say;

/// A node's place in [`FullTree::nodes`]. A node comes before all that are below it.
pub type NodeId = usize;

pub const ROOT: NodeId = 0;

pub struct FullTree {
    pub nodes: Vec<Node>,
    /// True for a position's values, and false for those of the worked example.
    pub is_in_hundredths: bool,
}

pub struct Node {
    /// The move that leads here.
    pub name: String,
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    pub depth: u8,
    /// The evaluation, for the side to move; only a leaf has one.
    value: i32,
}

impl Node {
    /// Whether the side at the root is to move here.
    pub const fn is_max(&self) -> bool {
        self.depth.is_multiple_of(2)
    }

    /// Turns a value for the side to move here into one for the side at the root, and back.
    pub const fn sign(&self) -> i32 {
        if self.is_max() { 1 } else { -1 }
    }
}

/// The order of a node's children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// As the game gives them.
    Given,
    /// By their evaluation, with the mover's best first.
    PromisingFirst,
}

impl FullTree {
    /// More would take long to make, and nobody would step through them.
    const MOST_NODES: usize = 50_000;

    /// `None` if the tree is too large down to the depth `limit`.
    pub fn of<T: Tree>(
        root: &T,
        limit: u8,
        order: Order,
        name_of: &dyn Fn(T::Edge) -> String,
    ) -> Option<FullTree> {
        let mut nodes: Vec<Node> = Vec::new();
        let mut waiting = vec![(None, say::node_root().to_owned(), root.clone())];
        while let Some((parent, name, position)) = waiting.pop() {
            let id = nodes.len();
            if id == FullTree::MOST_NODES {
                return None;
            }
            let depth = parent.map_or(0, |parent: NodeId| {
                nodes[parent].children.push(id);
                nodes[parent].depth + 1
            });
            let mut children = if depth < limit { position.children() } else { Vec::new() };
            if order == Order::PromisingFirst {
                // A child's value is for the opponent, so the least is the best.
                children.sort_by_cached_key(|(_, child)| child.value());
            }
            let value = if children.is_empty() { position.value() } else { 0 };
            nodes.push(Node { name, parent, children: Vec::new(), depth, value });
            let children = children.into_iter().rev();
            waiting.extend(children.map(|(edge, child)| (Some(id), name_of(edge), child)));
        }
        Some(FullTree { nodes, is_in_hundredths: false })
    }

    /// A value in figures.
    pub fn figure(&self, value: i32) -> String {
        self.rounded_figure(value, 2)
    }

    pub fn rounded_figure(&self, value: i32, decimals: usize) -> String {
        /// No estimate comes near it: beyond lie the finished games of Gomoku.
        const DECIDED: i32 = 10_000;
        match value {
            INFINITY => "+∞".to_owned(),
            _ if value == -INFINITY => "-∞".to_owned(),
            DECIDED.. => say::node_win().to_owned(),
            _ if value <= -DECIDED => say::node_loss().to_owned(),
            0 => "0".to_owned(),
            _ if self.is_in_hundredths => format!("{:+.decimals$}", f64::from(value) / 100.0),
            _ => format!("{value:+}"),
        }
    }

    pub const fn root(&self) -> Subtree<'_> {
        Subtree { tree: self, id: ROOT }
    }

    /// A node, its parent, and so on up to the root.
    pub fn upwards(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.nodes[id].parent)
    }

    /// The nodes from the root's child down to this one.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = self.upwards(id).filter(|&id| id != ROOT).collect();
        path.reverse();
        path
    }

    /// The moves that lead to a node, as in `f5-d6`. One move's name may occur all over the tree,
    /// but this names one node alone.
    pub fn line_to(&self, id: NodeId) -> String {
        let names: Vec<&str> = self.path(id).into_iter().map(|id| &*self.nodes[id].name).collect();
        names.join("-")
    }

    /// A node's minimax value, for the side to move there.
    pub fn true_value(&self, id: NodeId) -> i32 {
        let node = Subtree { tree: self, id };
        Algorithm::AlphaBeta.search(&node, u8::MAX, &mut Trace::counting()).value
    }

    /// Everything below a node.
    pub fn below(&self, id: NodeId) -> std::ops::Range<NodeId> {
        let last_children =
            std::iter::successors(Some(id), |&id| self.nodes[id].children.last().copied());
        id + 1..last_children.last().unwrap_or(id) + 1
    }
}

/// A node as the searches see it. An edge is the node that it leads to.
#[derive(Clone, Copy)]
pub struct Subtree<'a> {
    tree: &'a FullTree,
    id: NodeId,
}

impl Tree for Subtree<'_> {
    type Edge = NodeId;

    fn children(&self) -> Vec<(NodeId, Self)> {
        let children = self.tree.nodes[self.id].children.iter();
        children.map(|&id| (id, Subtree { id, ..*self })).collect()
    }

    fn value(&self) -> i32 {
        self.tree.nodes[self.id].value
    }
}
