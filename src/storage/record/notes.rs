//! Reads and changes a record's variations and comments.
//!
//! A position is named by the line of moves that leads to it from the start, passes included.
//! A file may have several nodes for one line: it may leave a pass out, put a comment into a node
//! of its own, or begin two variations with the same move. Here they count as one.

use std::sync::Arc;

use super::Record;
use super::syntax::{Part, Parts, unescape};
use super::tree::{NodeId, Tree, escape};
use crate::games::{Move, Side, Square, Variant};

/// What a file's author has put on a point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Sign,
    Label(String),
}

impl Record {
    /// The moves that follow `line`, the main line's first. Only that one is sure to be legal.
    pub fn moves_after(&self, line: &[Move]) -> Vec<Move> {
        let main = self.moves.strip_prefix(line).and_then(<[Move]>::first);
        let mut moves = Vec::from_iter(main.copied());
        let Some(tree) = &self.tree else { return moves };
        for child in self.nodes(line).into_iter().flat_map(|id| tree.playable_children(id)) {
            let mv = tree.node(child).mv.filter(|&(side, _)| side == self.mover(line.len()));
            moves.extend(mv.map(|(_, mv)| mv).filter(|mv| !moves.contains(mv)));
        }
        moves
    }

    /// Empty if there is none.
    pub fn comment(&self, line: &[Move]) -> String {
        self.property(line, "C").join("\n").trim().replace('\t', " ")
    }

    /// The marks and then the labels of the position after `line`. A library puts those of a move
    /// on the move's own point, and they show before it is played.
    pub fn marks(&self, line: &[Move]) -> Vec<(Square, Mark)> {
        let Some(tree) = &self.tree else { return Vec::new() };
        let (here, size, mut marks) = (self.nodes(line), self.variant().size(), Vec::new());
        let next = here.iter().flat_map(|&id| tree.playable_children(id));
        for id in here.iter().copied().chain(next.filter(|&id| tree.node(id).mv.is_some())) {
            let own = tree.node(id).mv.and_then(|(_, mv)| mv.square());
            for name in ["MA", "TR", "SQ", "CR", "LB"] {
                for value in split(tree.notes(id), name).0 {
                    let (point, text) = value.split_once(':').unwrap_or((&value, ""));
                    let square = Square::from_letters(point).filter(|it| {
                        it.column().max(it.row()) < size && (Some(*it) == own) != here.contains(&id)
                    });
                    let mark = if name == "LB" { Mark::Label(text.into()) } else { Mark::Sign };
                    marks.extend(square.map(|square| (square, mark)));
                }
            }
        }
        marks.sort_by_key(|(_, mark)| *mark != Mark::Sign);
        marks
    }

    /// Replaces the comment after `line`, which is added if it is new.
    pub fn set_comment(&mut self, line: &[Move], comment: &str) {
        self.set_property(line, "C", comment.trim());
    }

    /// The values of an SGF property after `line`.
    pub fn property(&self, line: &[Move], name: &str) -> Vec<String> {
        let Some(tree) = &self.tree else { return Vec::new() };
        self.nodes(line).into_iter().flat_map(|id| split(tree.notes(id), name).0).collect()
    }

    /// An empty `value` removes the property.
    pub fn set_property(&mut self, line: &[Move], name: &str, value: &str) {
        self.add_line(line);
        let mut value = Some(value).filter(|it| !it.is_empty());
        for id in self.nodes(line) {
            let tree = self.tree_mut();
            let mut notes = split(tree.notes(id), name).1;
            notes.extend(value.take().map(|it| format!("{name}[{}]", escape(it))));
            tree.set_notes(id, &notes);
        }
    }

    /// About how many bytes the variations and notes take in memory.
    pub fn size_of_notes(&self) -> usize {
        self.tree.as_ref().map_or(0, |tree| tree.size())
    }

    /// Makes `line` a variation, as far as it is new.
    pub fn add_line(&mut self, line: &[Move]) {
        // The tree needs the main line too, so that a new variation comes after it.
        for line in [&self.moves.clone(), line] {
            let mut nodes = self.tree_mut().with_remarks(vec![Tree::ROOT]);
            for (ply, &mv) in line.iter().enumerate() {
                let (mv, is_othello) = ((self.mover(ply), mv), self.variant() == Variant::Othello);
                let tree = self.tree_mut();
                // We write no pass in Othello, where it is always forced.
                if tree.children_with(&nodes, mv).is_empty() && !(is_othello && mv.1 == Move::Pass)
                {
                    tree.add(nodes[nodes.len() - 1], Some(mv));
                }
                nodes = tree.after(nodes, mv);
            }
        }
    }

    /// Removes the last move of a variation, with all that follows it.
    pub fn remove_variation(&mut self, line: &[Move]) {
        for id in self.nodes(line) {
            self.tree_mut().remove(id);
        }
    }

    /// Makes `line` the main line, and the old one a variation. That is no longer the game that
    /// was played, so it has no identity, no result and no clocks, and counts for nobody.
    pub fn promote(&mut self, line: &[Move]) {
        self.add_line(line);
        if line != self.moves {
            let Record { start, rule_words, tree, names, event, date, .. } = self.clone();
            let bare = Record { moves: line.to_vec(), is_unranked: true, ..Record::new(start) };
            *self = Record { rule_words, tree, names, event, date, ..bare };
        }
    }

    /// Who makes the move with this index.
    fn mover(&self, ply: usize) -> Side {
        if ply.is_multiple_of(2) { self.start.turn } else { self.start.turn.opponent() }
    }

    /// The nodes that stand for the position after `line`.
    fn nodes(&self, line: &[Move]) -> Vec<NodeId> {
        let Some(tree) = &self.tree else { return Vec::new() };
        let moves = line.iter().enumerate().map(|(ply, &mv)| (self.mover(ply), mv));
        moves.fold(tree.with_remarks(vec![Tree::ROOT]), |nodes, mv| tree.after(nodes, mv))
    }

    fn tree_mut(&mut self) -> &mut Tree {
        Arc::make_mut(self.tree.get_or_insert_with(|| Arc::new(Tree::new())))
    }
}

impl Tree {
    fn children_with(&self, nodes: &[NodeId], mv: (Side, Move)) -> Vec<NodeId> {
        let children = nodes.iter().flat_map(|&id| self.playable_children(id));
        children.filter(|&child| self.node(child).mv == Some(mv)).collect()
    }

    /// Where `mv` leads from `nodes`. A pass may be left out, so it also leads to `nodes`.
    fn after(&self, nodes: Vec<NodeId>, mv: (Side, Move)) -> Vec<NodeId> {
        let reached = self.with_remarks(self.children_with(&nodes, mv));
        if mv.1 == Move::Pass { [nodes, reached].concat() } else { reached }
    }

    /// `nodes`, and the nodes without a move that follow them.
    fn with_remarks(&self, mut nodes: Vec<NodeId>) -> Vec<NodeId> {
        let mut done = 0;
        while let Some(&id) = nodes.get(done) {
            nodes.extend(self.playable_children(id).filter(|&it| self.node(it).mv.is_none()));
            done += 1;
        }
        nodes
    }
}

/// The values of a node's `wanted` property as plain text, and its other properties as they are written.
fn split(notes: &str, wanted: &str) -> (Vec<String>, String) {
    let (mut values, mut others, mut last_name) = (Vec::new(), String::new(), "");
    let node = format!("(;{notes})");
    for part in Parts::of(&node) {
        match part {
            Part::Value { name, value } if name == wanted => {
                values.push(unescape(value).into_owned())
            }
            Part::Value { name, value } => {
                let is_further_value = std::mem::replace(&mut last_name, name) == name;
                others.extend([if is_further_value { "" } else { name }, "[", value, "]"]);
            }
            _ => {}
        }
    }
    (values, others)
}
