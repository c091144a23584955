//! A game as a tree: its variations, and the notes on each node.
//!
//! The nodes lie in one list and the notes in one string, so a large library takes little memory,
//! and nothing recurses.

use std::ops::Range;

use crate::games::{Move, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NodeId(u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub mv: Option<(Side, Move)>,
    /// Its notes change the board or the game's own properties, so play never leads through it.
    pub is_side_line_only: bool,
    is_removed: bool,
    notes: Range<u32>,
    /// The first and the last.
    children: Option<(NodeId, NodeId)>,
    next_sibling: Option<NodeId>,
}

/// All that a file held beyond what [`Record`](super::Record) has fields for. Play never changes
/// it: writing lays the record's moves over it, and they become its main line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
    /// SGF properties, as a file has them: `C[A good move]LB[dd:A]`.
    notes: String,
}

impl Tree {
    pub(super) const ROOT: NodeId = NodeId(0);

    pub(super) fn new() -> Tree {
        let mut tree = Tree { nodes: Vec::new(), notes: String::new() };
        tree.push(None);
        tree
    }

    fn push(&mut self, mv: Option<(Side, Move)>) -> NodeId {
        let notes = self.notes.len() as u32..self.notes.len() as u32;
        self.nodes.push(Node {
            mv,
            is_side_line_only: false,
            is_removed: false,
            notes,
            children: None,
            next_sibling: None,
        });
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// Adds a node after the other children of `parent`.
    pub(super) fn add(&mut self, parent: NodeId, mv: Option<(Side, Move)>) -> NodeId {
        let id = self.push(mv);
        let children = &mut self.nodes[parent.0 as usize].children;
        if let Some((_, last)) = children.replace((children.map_or(id, |it| it.0), id)) {
            self.nodes[last.0 as usize].next_sibling = Some(id);
        }
        id
    }

    /// The node that was added last.
    pub(super) fn newest(&mut self) -> &mut Node {
        let last = self.nodes.len() - 1;
        &mut self.nodes[last]
    }

    /// Gives the newest node a value, which has its escapes. With an empty `name` it is a further
    /// value of the property before.
    pub(super) fn note(&mut self, name: &str, value: &str) {
        self.notes
            .extend(name.chars().chain(['[']).chain(value.chars().map(printable)).chain([']']));
        self.newest().notes.end = self.notes.len() as u32;
    }

    /// Gives any node further values. If it has the property already, that is its last one.
    pub(super) fn add_values<'a>(
        &mut self,
        id: NodeId,
        name: &str,
        values: impl Iterator<Item = &'a str>,
    ) {
        let mut notes = self.notes(id).to_owned();
        if !notes.starts_with(&format!("{name}[")) && !notes.contains(&format!("]{name}[")) {
            notes.push_str(name);
        }
        notes.extend(values.flat_map(|value| ["[", value, "]"]));
        self.set_notes(id, &notes);
    }

    /// Replaces all the properties of a node.
    pub(super) fn set_notes(&mut self, id: NodeId, notes: &str) {
        let start = self.notes.len() as u32;
        self.notes.extend(notes.chars().map(printable));
        self.nodes[id.0 as usize].notes = start..self.notes.len() as u32;
    }

    /// Removes a node with all that follows it.
    pub(super) fn remove(&mut self, id: NodeId) {
        self.nodes[id.0 as usize].is_removed = true;
    }

    pub(super) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    pub(super) fn notes(&self, id: NodeId) -> &str {
        let Range { start, end } = self.node(id).notes;
        &self.notes[start as usize..end as usize]
    }

    /// Leaves out those that hold nothing at all.
    pub(super) fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        let first = self.node(id).children.map(|(first, _)| first);
        std::iter::successors(first, |&child| self.node(child).next_sibling).filter(|&child| {
            let node = self.node(child);
            !node.is_removed
                && (node.mv.is_some() || node.children.is_some() || !node.notes.is_empty())
        })
    }

    /// The children that play can lead through.
    pub(super) fn playable_children(&self, id: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        self.children(id).filter(|&child| !self.node(child).is_side_line_only)
    }

    pub(super) const fn size(&self) -> usize {
        self.nodes.len() * size_of::<Node>() + self.notes.len()
    }

    /// Whether it holds more than one line of moves.
    pub(super) fn has_notes_or_variations(&self) -> bool {
        !self.notes.is_empty() || self.nodes.iter().any(|node| node.next_sibling.is_some())
    }
}

fn printable(letter: char) -> char {
    if letter.is_control() && !matches!(letter, '\n' | '\t') { ' ' } else { letter }
}

/// `text` as the value of an SGF property.
pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
