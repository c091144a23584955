//! What a search knows after some of its steps.
//!
//! The searches count as negamax does, for whoever is to move. The viewer turns every value to
//! the side at the root, as textbooks draw it: that side takes the highest, the other the lowest.

use super::tree::{FullTree, NodeId, ROOT};
use crate::games::search::{Event, INFINITY, OpenState, Step, Window};

/// What is known of one node.
#[derive(Clone, Copy)]
pub struct Knowledge {
    pub progress: Progress,
    /// The node's true value lies between these two.
    pub least: i32,
    pub most: i32,
    /// The best child so far, and the value that it gave.
    pub best: Option<(NodeId, i32)>,
    pub window: Option<Window>,
    /// The value that the search last gave the node.
    latest: Option<i32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Unseen,
    Entered,
    Done,
    Pruned,
}

/// How a number stands to a node's true value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exactly,
    AtLeast,
    AtMost,
}

impl Knowledge {
    const NONE: Knowledge = Knowledge {
        progress: Progress::Unseen,
        least: -INFINITY,
        most: INFINITY,
        best: None,
        window: None,
        latest: None,
    };

    /// The most telling thing that can be said of the value.
    pub fn bound(&self) -> Option<(Bound, i32)> {
        if self.least == self.most {
            Some((Bound::Exactly, self.least))
        } else if self.least > -INFINITY && self.latest != Some(self.most) {
            Some((Bound::AtLeast, self.least))
        } else {
            (self.most < INFINITY).then_some((Bound::AtMost, self.most))
        }
    }
}

pub struct Snapshot {
    /// By [`NodeId`].
    pub known: Vec<Knowledge>,
    /// The node of the last step.
    pub current: NodeId,
    /// The node to keep in view: the current one, or after the last step the end of the best line.
    pub focus: NodeId,
    /// How many nodes have been entered.
    pub nodes: u64,
    /// SSS*'s open list, as it last stood.
    pub open: Vec<OpenState<NodeId>>,
}

/// The node at the end of a path.
pub fn end_of(path: &[NodeId]) -> NodeId {
    path.last().copied().unwrap_or(ROOT)
}

impl Snapshot {
    pub fn after(tree: &FullTree, steps: &[Step<NodeId>]) -> Snapshot {
        let open = steps.iter().rev().find_map(|step| match &step.event {
            Event::Take { open } => Some(open.clone()),
            _ => None,
        });
        let known = vec![Knowledge::NONE; tree.nodes.len()];
        let mut snapshot = Snapshot {
            known,
            current: ROOT,
            focus: ROOT,
            nodes: 0,
            open: open.unwrap_or_default(),
        };
        steps.iter().for_each(|step| snapshot.take(tree, step));
        let is_over = steps
            .last()
            .is_some_and(|last| last.path.is_empty() && matches!(last.event, Event::Return(_)));
        snapshot.focus = if is_over { snapshot.end_of_best_line(tree) } else { snapshot.current };
        snapshot
    }

    /// The true values decide, because NegaScout and SSS* may know only bounds along the line.
    /// Among equal moves it follows the search's own choice.
    fn end_of_best_line(&self, tree: &FullTree) -> NodeId {
        let best_child = |&id: &NodeId| {
            let chosen = self.known[id].best.map(|(child, _)| child);
            tree.nodes[id].children.iter().copied().min_by_key(|&child| {
                let is_done = self.known[child].progress == Progress::Done;
                (tree.true_value(child), Some(child) != chosen, !is_done)
            })
        };
        std::iter::successors(Some(ROOT), best_child).last().unwrap_or(ROOT)
    }

    fn take(&mut self, tree: &FullTree, step: &Step<NodeId>) {
        let id = end_of(&step.path);
        let node = &tree.nodes[id];
        self.current = id;
        let known = &mut self.known[id];
        match step.event {
            Event::Enter(window) => {
                self.nodes += 1;
                let turned = |Window { alpha, beta }| Window { alpha: -beta, beta: -alpha };
                known.window = if node.is_max() { window } else { window.map(turned) };
                (known.progress, known.best, known.latest) = (Progress::Entered, None, None);
            }
            Event::Leaf(value) => {
                known.progress = Progress::Done;
                (known.least, known.most) = (node.sign() * value, node.sign() * value);
            }
            Event::Best { edge, value } => {
                let value = node.sign() * value;
                (known.best, known.latest) = (Some((edge, value)), Some(value));
                match &mut known.window {
                    Some(window) if node.is_max() => window.alpha = window.alpha.max(value),
                    Some(window) => window.beta = window.beta.min(value),
                    None => {}
                }
                self.gather(tree, id);
            }
            Event::Prune { ref edges, .. } => {
                for id in edges.iter().flat_map(|&edge| edge..tree.below(edge).end) {
                    if self.known[id].progress != Progress::Done {
                        self.known[id].progress = Progress::Pruned;
                    }
                }
            }
            // All that is kept of the test is the bound that it proved.
            Event::SearchAgain { edge, .. } => {
                self.known[tree.below(edge)].fill(Knowledge::NONE);
            }
            Event::Return(value) => {
                (known.progress, known.latest) = (Progress::Done, Some(node.sign() * value));
                self.gather(tree, id);
            }
            Event::Take { .. } => {}
        }
        // SSS* has no step that hands a value up: it is in the merit at once.
        if let (Event::Leaf(_), Some(parent), false) =
            (&step.event, node.parent, self.open.is_empty())
        {
            tree.upwards(parent).for_each(|id| self.gather(tree, id));
        }
    }

    /// Narrows a node's bounds to what follows from its children's.
    fn gather(&mut self, tree: &FullTree, id: NodeId) {
        let node = &tree.nodes[id];
        let pick = if node.is_max() { i32::max } else { i32::min };
        let children = node.children.iter().map(|&child| &self.known[child]);
        let bounds = children.map(|child| (child.least, child.most));
        if let Some((least, most)) = bounds.reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1))) {
            let known = &mut self.known[id];
            (known.least, known.most) = (known.least.max(least), known.most.min(most));
        }
    }
}
