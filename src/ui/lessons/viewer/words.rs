//! One plain sentence for each step of a search.

use super::moment::{Bound, Moment};
use super::outline::{NodeId, Outline, ROOT};
use crate::search::{Cause, Event, INFINITY, OpenState, Status, Window};

pub struct Narrator<'a> {
    pub outline: &'a Outline,
    /// What the search knows once the step is made.
    pub moment: &'a Moment,
    /// The side at the root, and the other.
    pub sides: &'a [String; 2],
}

impl Narrator<'_> {
    pub fn tell(&self, event: &Event<NodeId>) -> String {
        let id = self.moment.current;
        let name = self.name(id);
        match *event {
            Event::Enter(window) => self.enter(id, window.is_some()),
            Event::Leaf(_) if id == ROOT => "The game is over: there is nothing to search.".into(),
            Event::Leaf(_) => format!(
                "{} tries {name}. It is a leaf, which the evaluation values at {}.",
                self.other(id),
                self.worth(id)
            ),
            Event::Best { edge, .. } => self.best(id, edge),
            Event::Prune { ref edges, cause: Cause::Cutoff { beta, .. } } => {
                self.cutoff(id, edges.len(), beta)
            }
            Event::Prune { cause: Cause::Solved { merit }, .. } => format!(
                "Nothing in the open list promises more than {}, so the other moves from {name} \
                 are dropped from it.",
                self.outline.figure(merit)
            ),
            Event::SearchAgain { edge, .. } => format!(
                "The test shows that {} is better for {} than the best so far, but not by how \
                 much: it is searched again.",
                self.name(edge),
                self.mover(id)
            ),
            Event::Return(_) => self.done(id),
            Event::Take { ref open } => {
                open.first().map(|head| self.take(id, head)).unwrap_or_default()
            }
        }
    }

    fn enter(&self, id: NodeId, has_window: bool) -> String {
        let [max, min] = self.sides;
        if id == ROOT {
            return format!(
                "The search starts at the root. {max} picks the highest value, and {min} the lowest."
            );
        }
        let tries = format!("{} tries {}", self.other(id), self.name(id));
        let Some(Window { alpha, beta }) = self.moment.known[id].window.filter(|_| has_window)
        else {
            return format!("{tries}, and {} is to reply.", self.mover(id));
        };
        let (low, high) = (self.outline.figure(alpha), self.outline.figure(beta));
        match (alpha > -INFINITY, beta < INFINITY) {
            (false, false) => format!("{tries}. Nothing is known yet, so any value can matter."),
            (true, false) => format!("{tries}. {max} is sure of {low}, so only more can matter."),
            (false, true) => format!("{tries}. {min} is sure of {high}, so only less can matter."),
            _ if alpha + 1 == beta => {
                format!("{tries}, but only as a test: is it worth more than {low}, yes or no?")
            }
            _ => format!("{tries}. Only a value between {low} and {high} can matter."),
        }
    }

    fn best(&self, id: NodeId, child: NodeId) -> String {
        let best = format!("{} is {}'s best so far", self.name(child), self.mover(id));
        match self.moment.known[id].bound() {
            Some(_) => format!("{best}, so {} is worth {}.", self.name(id), self.worth(id)),
            None => format!("{best}, but at {} it falls short of the window.", self.worth(child)),
        }
    }

    fn cutoff(&self, id: NodeId, skipped: usize, beta: i32) -> String {
        let (nodes, known) = (&self.outline.nodes, &self.moment.known);
        let child = known[id].best.map_or(id, |(child, _)| child);
        // The move that the opponent would rather make, further up.
        let rival = self.outline.upwards(id).skip(1).step_by(2).find_map(|above| {
            known[above].best.filter(|&(_, value)| value == nodes[id].sign() * beta)
        });
        let reason = match rival {
            Some((rival, _)) => {
                format!("no better for {} than {}", self.other(id), self.name(rival))
            }
            None => "which answers the test".to_owned(),
        };
        let others = match skipped {
            1 => "last reply is".to_owned(),
            _ => format!("other {skipped} replies are"),
        };
        let (child, worth) = (self.name(child), self.worth(child));
        format!("{child} is worth {worth}, {reason}: {}'s {others} skipped.", self.name(id))
    }

    fn done(&self, id: NodeId) -> String {
        let (name, worth) = (self.name(id), self.worth(id));
        let best = self.moment.known[id].best.map(|(child, _)| self.name(child));
        match (self.outline.nodes[id].parent, best) {
            (Some(parent), _) => {
                format!(
                    "{name} is done. It is worth {worth}, which goes back to {}.",
                    self.name(parent)
                )
            }
            (None, best) => format!(
                "The search is over: {} plays {}, worth {worth}. It took {} of the tree's {} nodes.",
                self.sides[0],
                best.unwrap_or_default(),
                self.moment.nodes,
                self.outline.nodes.len(),
            ),
        }
    }

    fn take(&self, id: NodeId, head: &OpenState<NodeId>) -> String {
        let (name, merit) = (self.name(id), self.outline.figure(head.merit));
        let node = &self.outline.nodes[id];
        let next = match (head.status, node.is_max()) {
            (Status::Live, _) if node.children.is_empty() => "It is a leaf, so it is valued".into(),
            (Status::Live, true) => format!("All of {}'s moves go into the list", self.mover(id)),
            (Status::Live, false) => format!("{}'s first reply goes into the list", self.mover(id)),
            (Status::Solved, true) => {
                format!("It is solved, so {}'s next reply, if any, takes its place", self.other(id))
            }
            (Status::Solved, false) => "It is solved, so no move beside it can do better".into(),
        };
        format!("At the head of the open list is {name}, promising {merit}. {next}.")
    }

    fn name(&self, id: NodeId) -> &str {
        if id == ROOT { "the root" } else { &self.outline.nodes[id].name }
    }

    /// The side to move at a node.
    fn mover(&self, id: NodeId) -> &str {
        &self.sides[usize::from(!self.outline.nodes[id].is_max())]
    }

    /// The side whose move led to a node.
    fn other(&self, id: NodeId) -> &str {
        &self.sides[usize::from(self.outline.nodes[id].is_max())]
    }

    fn worth(&self, id: NodeId) -> String {
        match self.moment.known[id].bound() {
            Some((Bound::Exactly, value)) => self.outline.figure(value),
            Some((Bound::AtLeast, value)) => format!("at least {}", self.outline.figure(value)),
            Some((Bound::AtMost, value)) => format!("at most {}", self.outline.figure(value)),
            None => "an unknown amount".to_owned(),
        }
    }
}
