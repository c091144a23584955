//! Reads and writes the part of an SGF game that the main line leaves over: its variations, its
//! comments and marks, and every property that we do not use.

use std::fmt::{self, Write};

use super::values::{is_ours, letter, read_move};
use crate::games::{Move, Side, Variant};
use crate::storage::record::syntax::{MainLine, Part, Parts, capitals};
use crate::storage::record::text::narrow;
use crate::storage::record::tree::{NodeId, Tree};

/// The whole game, unless its main line and our own properties are all that it has.
pub(super) fn read(line: &MainLine, variant: Variant) -> Option<Tree> {
    let is_plain = |name: &str| is_ours(name) || matches!(name, "B" | "W");
    if !line.has_variations && line.properties.iter().all(|property| is_plain(&property.name)) {
        return None;
    }
    let mut tree = Tree::new();
    let (mut at, mut branch_points) = (Tree::ROOT, Vec::<NodeId>::new());
    let (mut is_main_line, mut has_root, mut needs_node) = (true, false, false);
    let mut has_side_line = false;
    let mut last_name = String::new();
    for part in Parts::of(line.text) {
        match part {
            Part::Open => {
                needs_node = !branch_points.is_empty();
                branch_points.push(at);
            }
            Part::Close => (at, is_main_line, needs_node) = (branch_points.pop()?, false, true),
            Part::Node => needs_node |= std::mem::replace(&mut has_root, true),
            Part::Value { name, value } if !name.is_empty() => {
                has_root = true;
                let name = capitals(name);
                let side = Side::BOTH.into_iter().find(|&side| name.chars().eq([letter(side)]));
                let mv = side.zip(side.and_then(|_| read_move(&narrow(value.trim()), variant)));
                // The root is for the game's own properties, and a node holds one move.
                let is_full = mv.is_some() && (at == Tree::ROOT || tree.newest().mv.is_some());
                if std::mem::take(&mut needs_node) || is_full {
                    at = tree.add(at, None);
                    has_side_line |= !is_main_line;
                    last_name.clear();
                }
                if mv.is_some() {
                    tree.newest().mv = mv;
                } else if !(is_main_line && is_ours(&name)) {
                    tree.newest().is_side_line_only |= is_plain(&name);
                    tree.note(if last_name == name { "" } else { &name }, value);
                    last_name = name.into_owned();
                }
            }
            Part::Value { .. } | Part::Junk(_) => {}
        }
    }
    (has_side_line || tree.has_notes_or_variations()).then_some(tree)
}

/// Writes `moves` as the main line, with all that `tree` has along it and beside it.
pub(super) fn write(
    f: &mut fmt::Formatter<'_>,
    tree: Option<&Tree>,
    moves: impl Iterator<Item = (Side, Move)>,
    writes_passes: bool,
) -> fmt::Result {
    let empty = Tree::new();
    let tree = tree.unwrap_or(&empty);
    let mut writer = Writer { f, tree, at: Some(Tree::ROOT), side_lines: Vec::new(), moves: 0 };
    for mv in moves {
        writer.play(Some(mv), writes_passes || mv.1 != Move::Pass)?;
    }
    writer.play(None, false)?;
    while let Some(variations) = writer.side_lines.pop() {
        writer.f.write_char(')')?;
        variations.into_iter().try_for_each(|variation| writer.variation(variation))?;
    }
    Ok(())
}

struct Writer<'a, 'f> {
    f: &'a mut fmt::Formatter<'f>,
    tree: &'a Tree,
    /// `None` once the main line has left the tree.
    at: Option<NodeId>,
    /// At each branch of the main line, the variations that follow when it has ended.
    side_lines: Vec<Vec<NodeId>>,
    moves: usize,
}

impl Writer<'_, '_> {
    /// Writes the main line up to its next move, or for `None` to its end.
    fn play(&mut self, mv: Option<(Side, Move)>, is_written: bool) -> fmt::Result {
        let tree = self.tree;
        while let Some(at) = self.at {
            let mut open = tree.playable_children(at);
            let found = open.clone().find(|&it| mv.is_some() && tree.node(it).mv == mv);
            let remark = open.next().filter(|&it| tree.node(it).mv.is_none());
            if mv.is_some() && !is_written && found.is_none() {
                // The file has left this pass out too.
                return Ok(());
            }
            self.at = found.or(remark);
            let others: Vec<NodeId> = tree.children(at).filter(|&it| Some(it) != self.at).collect();
            if !others.is_empty() {
                // An empty node ends a main line that the tree goes on from.
                self.f.write_str(if mv.is_none() && self.at.is_none() { "\n(;" } else { "\n(" })?;
                self.side_lines.push(others);
            }
            if let Some(next) = self.at {
                self.node(tree.node(next).mv, tree.notes(next))?;
            }
            if found.is_some() {
                return Ok(());
            }
        }
        if is_written { self.node(mv, "") } else { Ok(()) }
    }

    fn variation(&mut self, first: NodeId) -> fmt::Result {
        // The variations that have yet to be written. `None` closes one.
        let mut stack: Vec<Option<NodeId>> = vec![Some(first)];
        while let Some(next) = stack.pop() {
            let Some(mut at) = next else {
                self.f.write_char(')')?;
                continue;
            };
            self.f.write_str("\n(")?;
            stack.push(None);
            loop {
                self.node(self.tree.node(at).mv, self.tree.notes(at))?;
                let start = stack.len();
                stack.extend(self.tree.children(at).map(Some));
                stack[start..].reverse();
                let is_only_child = stack.len() == start + 1;
                let Some(Some(child)) = stack.pop_if(|_| is_only_child) else { break };
                at = child;
            }
        }
        Ok(())
    }

    fn node(&mut self, mv: Option<(Side, Move)>, notes: &str) -> fmt::Result {
        const MOVES_A_LINE: usize = 10;
        let Some((side, mv)) = mv else { return write!(self.f, ";{notes}") };
        if self.moves.is_multiple_of(MOVES_A_LINE) {
            self.f.write_char('\n')?;
        }
        self.moves += 1;
        write!(self.f, ";{}", letter(side))?;
        match mv {
            Move::Place(square) => write!(self.f, "[{}]", square.letters())?,
            Move::Pass => self.f.write_str("[]")?,
        }
        self.f.write_str(notes)
    }
}
