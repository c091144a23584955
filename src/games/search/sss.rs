//! SSS*: best first, where the others go depth first.
//!
//! The side at the root is Max, the other Min. An open list holds states: a node, live or
//! solved, and a merit, the most that Max can get by way of it. The state of greatest merit is
//! always the next to be worked on. SSS* never values a leaf that alpha-beta skips, and pays
//! for that with the memory and the upkeep of the list.

use std::cmp::Reverse;
use std::rc::Rc;

use super::{Answer, Event, INFINITY, OpenState, Reason, Status, Trace, Tree, children_within};

pub fn search<T: Tree>(root: &T, depth: u8, trace: &mut Trace<T::Edge>) -> Answer<T::Edge> {
    let mut open = OpenList(Vec::new());
    let mut best = None;
    let mut state = State { node: Node::root(root), status: Status::Live, merit: INFINITY };
    loop {
        trace.jump(&state.node.path);
        trace.note(|| Event::Take { open: open.shown_after(&state) });
        let State { node, status, merit } = state;
        match (status, &node.parent) {
            (Status::Live, _) => {
                trace.enter(None);
                let children = children_within(&node.tree, depth - node.path.len() as u8);
                // Any one of Max's moves may do, but all of Min's must be met, one by one.
                let wanted = if node.is_max() { children.len() } else { 1 };
                if children.is_empty() {
                    let value = node.sign() * trace.leaf(&node.tree).value;
                    open.insert(node, Status::Solved, merit.min(value));
                } else {
                    let parent = Rc::new(Parent { node, children });
                    for index in 0..wanted {
                        open.insert(Node::child(&parent, index), Status::Live, merit);
                    }
                }
            }
            (Status::Solved, None) => return Answer { value: merit, best },
            // One of Min's moves is met. On to the next, or else Min has nothing better.
            (Status::Solved, Some(parent)) if node.is_max() => {
                let next = node.index() + 1;
                if next < parent.children.len() {
                    open.insert(Node::child(parent, next), Status::Live, merit);
                } else {
                    trace.jump(&parent.node.path);
                    trace.note(|| Event::Return(-merit));
                    open.insert(parent.node.clone(), Status::Solved, merit);
                }
            }
            // One of Max's moves gets the greatest merit in the list: no other can do better.
            (Status::Solved, Some(parent)) => {
                trace.jump(&parent.node.path);
                let answer = trace.best(parent.children[node.index()].0, merit);
                if parent.children.len() > 1 {
                    let cause = Reason::Solved { merit };
                    trace.note(|| Event::Prune { edges: parent.edges_but(node.index()), cause });
                }
                best = trace.leave(answer).best;
                open.remove_below(&parent.node);
                open.insert(parent.node.clone(), Status::Solved, merit);
            }
        }
        state = open.0.pop().expect("every case puts a state into the list");
    }
}

struct State<T: Tree> {
    node: Node<T>,
    status: Status,
    merit: i32,
}

/// Sorted, with the greatest merit last; among equals, the leftmost node.
struct OpenList<T: Tree>(Vec<State<T>>);

impl<T: Tree> OpenList<T> {
    fn insert(&mut self, node: Node<T>, status: Status, merit: i32) {
        let key = (merit, Reverse(&node.address));
        let place =
            self.0.partition_point(|other| (other.merit, Reverse(&other.node.address)) < key);
        self.0.insert(place, State { node, status, merit });
    }

    fn remove_below(&mut self, node: &Node<T>) {
        self.0.retain(|state| !state.node.address.starts_with(&node.address));
    }

    fn shown_after(&self, head: &State<T>) -> Vec<OpenState<T::Edge>> {
        let show = |state: &State<T>| OpenState {
            path: state.node.path.clone(),
            status: state.status,
            merit: state.merit,
        };
        std::iter::once(head).chain(self.0.iter().rev()).map(show).collect()
    }
}

/// A node that knows its place in the tree.
#[derive(Clone)]
struct Node<T: Tree> {
    tree: T,
    parent: Option<Rc<Parent<T>>>,
    path: Vec<T::Edge>,
    /// Which child is taken at each step from the root, counted from the left.
    address: Vec<usize>,
}

struct Parent<T: Tree> {
    node: Node<T>,
    children: Vec<(T::Edge, T)>,
}

impl<T: Tree> Node<T> {
    fn root(tree: &T) -> Node<T> {
        Node { tree: tree.clone(), parent: None, path: Vec::new(), address: Vec::new() }
    }

    fn child(parent: &Rc<Parent<T>>, index: usize) -> Node<T> {
        let (edge, tree) = parent.children[index].clone();
        let path = [&parent.node.path[..], &[edge]].concat();
        let address = [&parent.node.address[..], &[index]].concat();
        Node { tree, parent: Some(Rc::clone(parent)), path, address }
    }

    fn index(&self) -> usize {
        self.address.last().copied().unwrap_or_default()
    }

    fn is_max(&self) -> bool {
        self.path.len().is_multiple_of(2)
    }

    /// Turns a value for the side to move here into one for Max.
    fn sign(&self) -> i32 {
        if self.is_max() { 1 } else { -1 }
    }
}

impl<T: Tree> Parent<T> {
    fn edges_but(&self, index: usize) -> Vec<T::Edge> {
        let others = self.children.iter().enumerate().filter(|&(other, _)| other != index);
        others.map(|(_, &(edge, _))| edge).collect()
    }
}
