//! One search's trace, and a place in it.

use super::moment::{Moment, end_of};
use super::outline::{NodeId, Outline};
use super::words::Narrator;
use crate::search::{Algorithm, Event, Step, Trace};

pub struct Playback {
    pub algorithm: Algorithm,
    steps: Vec<Step<NodeId>>,
    /// The steps that are worth a stop of their own.
    stops: Vec<usize>,
    place: usize,
    pub moment: Moment,
}

impl Playback {
    /// Runs the real search, and stands at its first step.
    pub fn of(algorithm: Algorithm, outline: &Outline, depth: u8) -> Playback {
        let mut trace = Trace::recording(usize::MAX);
        algorithm.search(&outline.root(), depth, &mut trace);
        let steps = trace.steps;
        let is_stop = |&index: &usize| match (&steps[index].event, steps.get(index + 1)) {
            // Arriving at a leaf and valuing it are told as one.
            (Event::Enter(_), Some(Step { event: Event::Leaf(_), .. })) => false,
            // SSS* says it all when it takes a node, but takes the root once more at the end.
            (Event::Enter(_), _) => algorithm != Algorithm::Sss,
            (Event::Take { .. }, next) => next.is_some(),
            _ => true,
        };
        let stops: Vec<usize> = (0..steps.len()).filter(is_stop).collect();
        let moment = Moment::after(outline, &steps[..=stops[0]]);
        Playback { algorithm, steps, stops, place: 0, moment }
    }

    pub const fn place(&self) -> usize {
        self.place
    }

    pub const fn last_place(&self) -> usize {
        self.stops.len() - 1
    }

    /// Going back is going forward from the start again, so no step needs an undo.
    pub fn go_to(&mut self, outline: &Outline, place: usize) {
        self.place = place.min(self.last_place());
        self.moment = Moment::after(outline, &self.steps[..=self.stops[self.place]]);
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

    pub fn sentence(&self, outline: &Outline, sides: &[String; 2]) -> String {
        Narrator { outline, moment: &self.moment, sides }.tell(self.event(self.place))
    }

    fn event(&self, place: usize) -> &Event<NodeId> {
        &self.steps[self.stops[place]].event
    }
}

#[cfg(test)]
mod tests {
    use super::super::moment::Progress;
    use super::*;
    use crate::game::Rules;
    use crate::record::{Hints, read_bytes};
    use crate::search::{Example, Tree};
    use crate::ui::lessons::caption_lines;

    fn sides() -> [String; 2] {
        ["Black", "White"].map(String::from)
    }

    #[test]
    fn alpha_beta_on_the_worked_tree_is_told_as_the_report_has_it() {
        let outline = Outline::of(&Example::Root, 2, &String::from).unwrap();
        let mut playback = Playback::of(Algorithm::AlphaBeta, &outline, 2);
        playback.go_to(&outline, playback.next_cut());
        assert_eq!(
            playback.sentence(&outline, &sides()),
            "d3 is worth -1, no better for Black than e3: c3's other 2 replies are skipped."
        );
        playback.go_to(&outline, usize::MAX);
        assert!(playback.sentence(&outline, &sides()).contains("plays e3, worth -1. It took 14"));
        let nodes = outline.nodes.iter().zip(&playback.moment.known);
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
            let outline =
                Outline::of(&position, depth, &|mv| position.variant().move_name(mv)).unwrap();
            let mut values = Vec::new();
            true_values(outline.root(), 1, &mut values);
            for algorithm in Algorithm::ALL {
                let mut playback = Playback::of(algorithm, &outline, depth);
                for place in 0..=playback.last_place() {
                    playback.go_to(&outline, place);
                    let mut known = playback.moment.known.iter().zip(&values);
                    assert!(known.all(|(known, value)| (known.least..=known.most).contains(value)));
                    let sentence = playback.sentence(&outline, &sides());
                    assert!(caption_lines(&sentence).len() <= 2, "{sentence}");
                    assert!(!sentence.contains("unknown"), "{algorithm}: {sentence}");
                }
                let mut direct = Trace::counting();
                let value = algorithm.search(&position, depth, &mut direct).value;
                let root = playback.moment.known[0];
                assert_eq!(
                    (root.least, root.most, playback.moment.nodes),
                    (value, value, direct.nodes)
                );
            }
        }
    }
}
