//! Joins the notes of two records of one game, so that nothing of either is lost.
//!
//! Two files may spell one position with different nodes, as `notes` explains. So the trees are
//! compared position by position, and not node by node.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::Record;
use super::syntax::{Part, Parts, unescape};
use super::tree::{NodeId, Tree, escape};
use crate::games::{Move, Side, Variant};

impl Record {
    /// Adds the variations, comments and other properties of `other`, which has the same start,
    /// and returns whether any was new. The main line stays as it is.
    pub fn absorb_notes(&mut self, other: &Record) -> bool {
        self.absorb_all_notes([other])
    }

    /// Whether [`Record::absorb_notes`] would find nothing new in `other`.
    pub fn has_notes_of(&self, other: &Record) -> bool {
        !self.clone().absorb_notes(other)
    }

    /// Like [`Record::absorb_notes`] for each of `others`, but goes through its own tree once.
    pub fn absorb_all_notes<'a>(&mut self, others: impl IntoIterator<Item = &'a Record>) -> bool {
        let trees = others.into_iter().filter_map(|other| other.tree.as_ref());
        let trees: Vec<&Arc<Tree>> = trees.filter(|&it| Some(it) != self.tree.as_ref()).collect();
        if trees.is_empty() {
            return false;
        }
        let mut merger = Merger::new(self);
        if !merger.absorb(&trees) {
            return false;
        }
        self.tree = Some(match (&self.tree, &trees[..]) {
            // With nothing to join it to, a tree keeps the shape that its author gave it.
            (None, &[only]) => only.clone(),
            _ => Arc::new(merger.tree),
        });
        true
    }
}

/// An index into [`Merger::places`].
type PlaceId = usize;

/// The nodes that stand for one position.
struct Place {
    first: NodeId,
    further: Vec<NodeId>,
    /// The node that new moves follow.
    stem: NodeId,
}

/// What leads from one position to another.
#[derive(PartialEq, Eq, Hash)]
struct Step {
    mv: Option<(Side, Move)>,
    /// The properties of a node that changes the board by other means than a move.
    setup: Option<Box<str>>,
}

struct Merger {
    tree: Tree,
    is_othello: bool,
    /// The start comes first.
    places: Vec<Place>,
    steps: HashMap<(PlaceId, Step), PlaceId>,
}

impl Merger {
    /// Finds the positions of the record's tree and of its main line.
    fn new(record: &Record) -> Merger {
        let own = record.tree.clone().unwrap_or_else(|| Arc::new(Tree::new()));
        let mut merger = Merger {
            tree: Tree::clone(&own),
            is_othello: record.variant() == Variant::Othello,
            places: vec![Place { first: Tree::ROOT, further: Vec::new(), stem: Tree::ROOT }],
            steps: HashMap::new(),
        };
        merger.walk(&own, |merger, from, step, id| {
            let Some(step) = step else {
                let place = &mut merger.places[from];
                if own.playable_children(place.stem).next() == Some(id) {
                    place.stem = id;
                }
                place.further.push(id);
                return from;
            };
            let known = merger.places.len();
            let to = merger.follow(from, step, |_, _| id);
            if to < known {
                merger.places[to].further.push(id);
            }
            to
        });
        let foul = record.foul().map(Move::Place);
        let turns = [record.start.turn, record.start.turn.opponent()].into_iter().cycle();
        let mut at = 0;
        for mv in turns.zip(record.moves.iter().copied().chain(foul)).map(Some) {
            if let Some(step) = merger.step(mv, None) {
                at = merger.follow(at, step, |tree, stem| tree.add(stem, mv));
            }
        }
        merger
    }

    /// `None` where the position stays the same. Othello's passes are forced, and often left out.
    fn step(&self, mv: Option<(Side, Move)>, setup: Option<Box<str>>) -> Option<Step> {
        let is_move = mv.is_some_and(|(_, mv)| !(self.is_othello && mv == Move::Pass));
        (is_move || setup.is_some()).then_some(Step { mv, setup })
    }

    /// Visits the nodes below the root in the order of a file. `visit` gets the position before
    /// the node, and returns the one after it.
    fn walk(
        &mut self,
        tree: &Tree,
        mut visit: impl FnMut(&mut Merger, PlaceId, Option<Step>, NodeId) -> PlaceId,
    ) {
        let mut stack = vec![(0, tree.children(Tree::ROOT))];
        while let Some((from, children)) = stack.last_mut() {
            let Some(id) = children.next() else {
                stack.pop();
                continue;
            };
            let node = tree.node(id);
            let setup = node.is_side_line_only.then(|| Notes::read([tree.notes(id)]).others());
            let step = self.step(node.mv, setup.map(String::into_boxed_str));
            let to = visit(self, *from, step, id);
            stack.push((to, tree.children(id)));
        }
    }

    /// Where `step` leads. If that position is new, `node` gives its node.
    fn follow(
        &mut self,
        from: PlaceId,
        step: Step,
        node: impl FnOnce(&mut Tree, NodeId) -> NodeId,
    ) -> PlaceId {
        *self.steps.entry((from, step)).or_insert_with(|| {
            let first = node(&mut self.tree, self.places[from].stem);
            self.places.push(Place { first, further: Vec::new(), stem: first });
            self.places.len() - 1
        })
    }

    /// Returns whether anything was new.
    fn absorb(&mut self, others: &[&Arc<Tree>]) -> bool {
        let known = self.places.len();
        // The notes for each position, with the number of the tree that they come from.
        let mut offered: BTreeMap<PlaceId, Vec<(usize, &str)>> = BTreeMap::new();
        for (number, &other) in others.iter().enumerate() {
            let mut offer = |place: PlaceId, id: NodeId| {
                if !other.notes(id).is_empty() {
                    offered.entry(place).or_default().push((number, other.notes(id)));
                }
            };
            offer(0, Tree::ROOT);
            self.walk(other, |merger, from, step, id| {
                let copy = |tree: &mut Tree, stem| {
                    let copy = tree.add(stem, other.node(id).mv);
                    tree.newest().is_side_line_only = other.node(id).is_side_line_only;
                    copy
                };
                let to = step.map_or(from, |step| merger.follow(from, step, copy));
                offer(to, id);
                to
            });
        }
        let mut is_new = self.places.len() > known;
        for (place, offers) in offered {
            let Place { first, further, .. } = &self.places[place];
            let nodes = std::iter::once(first).chain(further);
            let mut notes = Notes::read(nodes.map(|&id| self.tree.notes(id)));
            let mut has_gained = false;
            for of_one_tree in offers.chunk_by(|one, next| one.0 == next.0) {
                has_gained |= notes.absorb(Notes::read(of_one_tree.iter().map(|it| it.1)));
            }
            if has_gained {
                further.iter().for_each(|&id| self.tree.set_notes(id, ""));
                self.tree.set_notes(*first, &notes.written());
                is_new = true;
            }
        }
        is_new
    }
}

/// The properties of one position.
#[derive(Default)]
struct Notes {
    /// The lines of the comment, as plain text.
    comment: Vec<String>,
    /// The values of every other property, as they are written.
    values: BTreeMap<String, Vec<String>>,
    known: HashSet<(String, String)>,
}

impl Notes {
    fn read<'a>(nodes: impl IntoIterator<Item = &'a str>) -> Notes {
        let mut notes = Notes::default();
        for part in Parts::of(&format!("(;{})", String::from_iter(nodes))) {
            match part {
                Part::Value { name: "C", value } => {
                    notes.comment.extend(unescape(value).trim_end().lines().map(str::to_owned));
                }
                Part::Value { name, value } => _ = notes.add(name, value),
                _ => {}
            }
        }
        notes
    }

    fn add(&mut self, name: &str, value: &str) -> bool {
        let is_new = self.known.insert((name.to_owned(), value.to_owned()));
        if is_new {
            self.values.entry(name.to_owned()).or_default().push(value.to_owned());
        }
        is_new
    }

    fn absorb(&mut self, other: Notes) -> bool {
        let news = new_lines(&self.comment, &other.comment);
        let mut is_new = !news.is_empty();
        if is_new && new_lines(&other.comment, &self.comment).is_empty() {
            self.comment = other.comment;
        } else {
            self.comment.extend(news);
        }
        for (name, values) in &other.values {
            values.iter().for_each(|value| is_new |= self.add(name, value));
        }
        is_new
    }

    /// All but the comment, as SGF.
    fn others(&self) -> String {
        self.values.iter().map(|(name, values)| format!("{name}[{}]", values.join("]["))).collect()
    }

    fn written(&self) -> String {
        match self.comment.join("\n") {
            comment if comment.is_empty() => self.others(),
            comment => format!("{}C[{}]", self.others(), escape(&comment)),
        }
    }
}

/// The lines of `other` that `own` lacks, each with the empty line before it, if there is one.
/// Two people may have gone on from one comment, and what both have is to stand once.
fn new_lines(own: &[String], other: &[String]) -> Vec<String> {
    let mut unmatched: HashMap<&str, usize> = HashMap::new();
    own.iter().for_each(|line| *unmatched.entry(line.trim()).or_default() += 1);
    let (mut news, mut gap) = (Vec::new(), None);
    for line in other {
        match unmatched.get_mut(line.trim()) {
            _ if line.trim().is_empty() => gap = Some(line),
            Some(count) if *count > 0 => (*count, gap) = (*count - 1, None),
            _ => news.extend(gap.take().into_iter().chain([line]).cloned()),
        }
    }
    news
}
