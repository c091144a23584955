//! What a search did: its counts, and if wanted every step, for a viewer to replay.
//!
//! Values and windows are for the side to move at the step's own node, as in negamax. Only the
//! merits of SSS* are all for the side at the root.

use super::{Answer, Tree};

/// One thing that a search did at one node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step<E> {
    /// The edges from the root to the node; empty for the root.
    pub path: Vec<E>,
    pub event: Event<E>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event<E> {
    /// The search arrives. Minimax and SSS* have no window.
    Enter(Option<Window>),
    /// The node is a leaf with this value. No `Return` follows.
    Leaf(i32),
    /// This child is the best so far, and gives the node this value.
    Best { edge: E, value: i32 },
    /// These children need no search, or no more of it.
    Prune { edges: Vec<E>, cause: Reason },
    /// NegaScout: the test showed that this child is worth at least `value`, which is better
    /// than the best so far, so it is searched again to learn how much better.
    SearchAgain { edge: E, value: i32 },
    /// The node is done. A value on or outside its window is only a bound.
    Return(i32),
    /// SSS*: the node's state is taken from the head of the open list, which is given as it
    /// stood, best first. The steps up to the next `Take` tell what becomes of it.
    Take { open: Vec<OpenState<E>> },
}

/// Only values between these two can matter. Either may be infinite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

/// Why children are pruned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The node is worth `value` or more, and the opponent can hold the mover to `beta` elsewhere.
    Cutoff { value: i32, beta: i32 },
    /// SSS*: a child is solved at `merit`, and nothing in the open list promises more.
    Solved { merit: i32 },
}

/// An entry of SSS*'s open list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OpenState<E> {
    pub path: Vec<E>,
    pub status: Status,
    /// The most that the side at the root can get by way of this node.
    pub merit: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// Still to be examined.
    Live,
    /// Examined as far as its merit needs.
    Solved,
}

/// Follows one search.
#[derive(Clone, Debug)]
pub(crate) struct Trace<E> {
    /// How often a node was entered, leaves included; a second search counts again.
    pub nodes: u64,
    /// How often a leaf was valued.
    pub leaves: u64,
    pub steps: Vec<Step<E>>,
    most_steps: usize,
    path: Vec<E>,
}

impl<E: Copy> Trace<E> {
    /// Counts, and keeps no steps.
    pub fn counting() -> Trace<E> {
        Trace::recording(0)
    }

    /// Counts, and keeps the first `most_steps` steps.
    pub fn recording(most_steps: usize) -> Trace<E> {
        Trace { nodes: 0, leaves: 0, steps: Vec::new(), most_steps, path: Vec::new() }
    }

    pub(super) fn note(&mut self, event: impl FnOnce() -> Event<E>) {
        if self.steps.len() < self.most_steps {
            self.steps.push(Step { path: self.path.clone(), event: event() });
        }
    }

    /// Runs `search` one edge further down.
    pub(super) fn below<R>(&mut self, edge: E, search: impl FnOnce(&mut Self) -> R) -> R {
        self.path.push(edge);
        let result = search(self);
        self.path.pop();
        result
    }

    /// Moves to any node: a best-first search does not walk along edges.
    pub(super) fn jump(&mut self, path: &[E]) {
        path.clone_into(&mut self.path);
    }

    pub(super) fn enter(&mut self, window: Option<Window>) {
        self.nodes += 1;
        self.note(|| Event::Enter(window));
    }

    pub(super) fn leaf(&mut self, node: &impl Tree) -> Answer<E> {
        let value = node.value();
        self.leaves += 1;
        self.note(|| Event::Leaf(value));
        Answer { value, best: None }
    }

    pub(super) fn best(&mut self, edge: E, value: i32) -> Answer<E> {
        self.note(|| Event::Best { edge, value });
        Answer { value, best: Some(edge) }
    }

    pub(super) fn cut_off<T>(&mut self, rest: &[(E, T)], value: i32, beta: i32) {
        if !rest.is_empty() {
            let edges = rest.iter().map(|(edge, _)| *edge);
            let cause = Reason::Cutoff { value, beta };
            self.note(|| Event::Prune { edges: edges.collect(), cause });
        }
    }

    pub(super) fn leave(&mut self, answer: Answer<E>) -> Answer<E> {
        self.note(|| Event::Return(answer.value));
        answer
    }
}
