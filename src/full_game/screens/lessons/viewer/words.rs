//! One plain sentence for each step of a search.

use super::snapshot::{Bound, Snapshot};
use super::tree::{FullTree, NodeId, ROOT};
use crate::games::search::{Event, INFINITY, OpenState, Reason, Status, Window};
use crate::language::say;

pub struct Narrator<'a> {
    pub tree: &'a FullTree,
    /// What the search knows once the step is made.
    pub snapshot: &'a Snapshot,
    /// The side at the root, and the other.
    pub sides: &'a [&'a str; 2],
}

impl Narrator<'_> {
    pub fn tell(&self, event: &Event<NodeId>) -> String {
        let id = self.snapshot.current;
        let node = self.name(id);
        match *event {
            Event::Enter(window) => self.enter(id, window.is_some()),
            Event::Leaf(_) if id == ROOT => say::step_game_over().into(),
            Event::Leaf(_) => say::step_leaf(self.other(id), node, self.worth(id)),
            Event::Best { edge, .. } => self.best(id, edge),
            Event::Prune { ref edges, cause: Reason::Cutoff { value, beta } } => {
                self.cutoff(id, edges.len(), value, beta)
            }
            Event::Prune { cause: Reason::Solved { merit }, .. } => {
                say::step_solved(self.tree.figure(merit), node)
            }
            Event::SearchAgain { edge, .. } => {
                say::step_search_again(self.name(edge), self.mover(id))
            }
            Event::Return(_) => self.done(id),
            Event::Take { ref open } => {
                open.first().map(|head| self.take(id, head)).unwrap_or_default()
            }
        }
    }

    fn enter(&self, id: NodeId, has_window: bool) -> String {
        let [max, min] = self.sides;
        if id == ROOT {
            return say::step_root(max, min);
        }
        let (other, node) = (self.other(id), self.name(id));
        let Some(Window { alpha, beta }) = self.snapshot.known[id].window.filter(|_| has_window)
        else {
            return say::step_enter(other, node, self.mover(id));
        };
        let (low, high) = (self.tree.figure(alpha), self.tree.figure(beta));
        match (alpha > -INFINITY, beta < INFINITY) {
            (false, false) => say::step_full_window(other, node),
            (true, false) => say::step_above_alpha(other, node, max, low),
            (false, true) => say::step_below_beta(other, node, min, high),
            _ if alpha + 1 == beta => say::step_null_window(other, node, low),
            _ => say::step_window(other, node, low, high),
        }
    }

    fn best(&self, id: NodeId, child: NodeId) -> String {
        let (best, mover) = (self.name(child), self.mover(id));
        match self.snapshot.known[id].bound() {
            Some(_) => say::step_best(best, mover, self.name(id), self.worth(id)),
            None => say::step_best_outside_window(best, mover, self.worth(child)),
        }
    }

    /// `value` and `beta` are for the side to move at the node.
    fn cutoff(&self, id: NodeId, skipped: usize, value: i32, beta: i32) -> String {
        let (tree, node) = (self.tree, &self.tree.nodes[id]);
        let child = self.snapshot.known[id].best.map_or(id, |(child, _)| child);
        let (reply, line) = (tree.line_to(child), tree.line_to(id));
        let bound = if node.is_max() { say::at_least } else { say::at_most };
        let worth = bound(tree.figure(node.sign() * value));
        match self.rival(id, beta) {
            Some(rival) => {
                say::step_cutoff(skipped, reply, line, worth, self.other(id), tree.line_to(rival))
            }
            None => say::step_cutoff_by_window(skipped, reply, line, worth),
        }
    }

    /// A move further up that is proved to hold the side to move at `id` to `beta`.
    fn rival(&self, id: NodeId, beta: i32) -> Option<NodeId> {
        let known = &self.snapshot.known;
        let opponents_nodes = self.tree.upwards(id).skip(1).step_by(2);
        let mut choices = opponents_nodes.filter_map(|above| Some(known[above].best?.0));
        choices.find(|&rival| match self.tree.nodes[id].is_max() {
            true => known[rival].most <= beta,
            false => known[rival].least >= -beta,
        })
    }

    fn done(&self, id: NodeId) -> String {
        let Narrator { tree, snapshot, sides: [max, _] } = self;
        let worth = self.worth(id);
        match tree.nodes[id].parent {
            Some(parent) => say::step_return(self.name(id), worth, self.name(parent)),
            None => say::step_end(
                tree.line_to(snapshot.focus),
                worth,
                max,
                snapshot.nodes,
                tree.nodes.len(),
            ),
        }
    }

    fn take(&self, id: NodeId, head: &OpenState<NodeId>) -> String {
        let (name, merit) = (self.name(id), self.tree.figure(head.merit));
        let node = &self.tree.nodes[id];
        let next = match (head.status, node.is_max()) {
            (Status::Live, _) if node.children.is_empty() => say::take_leaf().into(),
            (Status::Live, true) => say::take_max_node(self.mover(id)),
            (Status::Live, false) => say::take_min_node(self.mover(id)),
            (Status::Solved, true) => say::take_solved_max_node(self.other(id)),
            (Status::Solved, false) => say::take_solved_min_node().into(),
        };
        say::step_take(name, merit, next)
    }

    fn name(&self, id: NodeId) -> &str {
        if id == ROOT { say::the_root() } else { &self.tree.nodes[id].name }
    }

    /// The side to move at a node.
    fn mover(&self, id: NodeId) -> &str {
        self.sides[usize::from(!self.tree.nodes[id].is_max())]
    }

    /// The side whose move led to a node.
    fn other(&self, id: NodeId) -> &str {
        self.sides[usize::from(self.tree.nodes[id].is_max())]
    }

    fn worth(&self, id: NodeId) -> String {
        match self.snapshot.known[id].bound() {
            Some((Bound::Exactly, value)) => self.tree.figure(value),
            Some((Bound::AtLeast, value)) => say::at_least(self.tree.figure(value)),
            Some((Bound::AtMost, value)) => say::at_most(self.tree.figure(value)),
            None => say::unknown_value().to_owned(),
        }
    }
}
