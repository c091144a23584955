//! One search's trace, and a place in it.

use super::snapshot::{Snapshot, end_of};
use super::tree::{FullTree, NodeId};
use super::words::Narrator;
use crate::search::{Algorithm, Event, Step, Trace};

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

    fn event(&self, place: usize) -> &Event<NodeId> {
        &self.steps[self.stops[place]].event
    }
}

#[cfg(test)]
mod tests {
    use super::super::snapshot::Progress;
    use super::*;
    use crate::game::Rules;
    use crate::record::{Hints, read_bytes};
    use crate::search::{Example, Tree};
    use crate::ui::lessons::common::caption_lines;

    const SIDES: [&str; 2] = ["Black", "White"];

    #[test]
    fn alpha_beta_on_the_worked_tree_is_told_as_the_report_has_it() {
        let tree = FullTree::of(&Example::Root, 2, &String::from).unwrap();
        let mut playback = Playback::of(Algorithm::AlphaBeta, &tree, 2);
        playback.go_to(&tree, playback.next_cut());
        assert_eq!(
            playback.sentence(&tree, &SIDES),
            "d3 is worth -1, no better for Black than e3: c3's other 2 replies are skipped."
        );
        playback.go_to(&tree, usize::MAX);
        assert!(playback.sentence(&tree, &SIDES).contains("plays e3, worth -1. It took 14"));
        let nodes = tree.nodes.iter().zip(&playback.snapshot.known);
        let pruned = nodes.filter(|(_, known)| known.progress == Progress::Pruned);
        assert_eq!(
            pruned.map(|(node, _)| &node.name).collect::<Vec<_>>(),
            ["e6", "f5", "e6", "f6"]
        );
    }

    /// The value of every node for the side at the root.
    fn true_values(place: impl Tree<Edge = NodeId>, sign: i32, values: &mut Vec<i32>) -> i32 {
        let id = values.len();
        values.push(0);
        let children = place.children().into_iter();
        let best = children.map(|(_, child)| -true_values(child, -sign, values)).max();
        values[id] = sign * best.unwrap_or_else(|| place.value());
        sign * values[id]
    }

    #[test]
    fn every_step_on_real_positions_shows_true_bounds_and_fits_the_caption() {
        for (moves, depth) in [("f5d6c3", 3), ("f5", 4), ("h8 i9 h9", 2), ("d3c3b3d2e1d6d7e3", 3)] {
            let record =
                read_bytes(moves.as_bytes(), &Hints::default()).unwrap().remove(0).unwrap();
            let position = record.last_position().unwrap();
            let tree =
                FullTree::of(&position, depth, &|mv| position.variant().move_name(mv)).unwrap();
            let mut values = Vec::new();
            true_values(tree.root(), 1, &mut values);
            for algorithm in Algorithm::ALL {
                let mut playback = Playback::of(algorithm, &tree, depth);
                for place in 0..=playback.last_place() {
                    playback.go_to(&tree, place);
                    let mut known = playback.snapshot.known.iter().zip(&values);
                    assert!(known.all(|(known, value)| (known.least..=known.most).contains(value)));
                    let sentence = playback.sentence(&tree, &SIDES);
                    assert!(caption_lines(&sentence).len() <= 2, "{sentence}");
                    assert!(!sentence.contains("unknown"), "{algorithm}: {sentence}");
                }
                let mut direct = Trace::counting();
                let value = algorithm.search(&position, depth, &mut direct).value;
                let root = playback.snapshot.known[0];
                assert_eq!((root.least, root.most), (value, value));
                assert_eq!(playback.snapshot.nodes, direct.nodes);
            }
        }
    }
}
