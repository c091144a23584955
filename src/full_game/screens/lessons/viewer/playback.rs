//! One search's trace, and a place in it.

use super::code::Code;
use super::snapshot::{Snapshot, end_of};
use super::tree::{FullTree, NodeId};
use super::words::Narrator;
use crate::games::search::{Algorithm, Event, Step, Trace};

pub struct Playback {
    pub algorithm: Algorithm,
    steps: Vec<Step<NodeId>>,
    /// The steps that are worth a stop of their own.
    stops: Vec<usize>,
    place: usize,
    pub snapshot: Snapshot,
}

impl Playback {
    /// Runs the real search, and stands at its first step.
    pub fn of(algorithm: Algorithm, tree: &FullTree, depth: u8) -> Playback {
        let mut trace = Trace::recording(usize::MAX);
        algorithm.search(&tree.root(), depth, &mut trace);
        let steps = trace.steps;
        let is_stop = |&index: &usize| match (&steps[index].event, steps.get(index + 1)) {
            // Arriving at a leaf and valuing it are told as one.
            (Event::Enter(_), Some(Step { event: Event::Leaf(_), .. })) => false,
            // SSS* is told by the nodes that it takes, but not the root taken at the end.
            (Event::Enter(_), _) => algorithm != Algorithm::Sss,
            (Event::Take { .. }, next) => next.is_some(),
            _ => true,
        };
        let stops: Vec<usize> = (0..steps.len()).filter(is_stop).collect();
        let snapshot = Snapshot::after(tree, &steps[..=stops[0]]);
        Playback { algorithm, steps, stops, place: 0, snapshot }
    }

    pub const fn place(&self) -> usize {
        self.place
    }

    pub const fn last_place(&self) -> usize {
        self.stops.len() - 1
    }

    /// Going back is going forward from the start again, so no step needs an undo.
    pub fn go_to(&mut self, tree: &FullTree, place: usize) {
        self.place = place.min(self.last_place());
        self.snapshot = Snapshot::after(tree, &self.steps[..=self.stops[self.place]]);
    }

    /// The first place at which the search is at this node, or cuts it off.
    pub fn place_of(&self, node: NodeId) -> Option<usize> {
        self.stops.iter().map(|&index| &self.steps[index]).position(|step| match &step.event {
            Event::Prune { edges, .. } if edges.contains(&node) => true,
            _ => end_of(&step.path) == node,
        })
    }

    /// The next place at which something is pruned, or else the last.
    pub fn next_cut(&self) -> usize {
        let is_cut = |&place: &usize| matches!(self.event(place), Event::Prune { .. });
        (self.place + 1..self.stops.len()).find(is_cut).unwrap_or(self.last_place())
    }

    pub fn sentence(&self, tree: &FullTree, sides: &[&str; 2]) -> String {
        Narrator { tree, snapshot: &self.snapshot, sides }.tell(self.event(self.place))
    }

    pub fn code(&self, tree: &FullTree) -> Code {
        Code::at(self.algorithm, self.event(self.place), tree, &self.snapshot)
    }

    fn event(&self, place: usize) -> &Event<NodeId> {
        &self.steps[self.stops[place]].event
    }
}
