//! Draws the tree round the current node: the way down to it, with every branch that leaves it.

use super::snapshot::{Bound, Progress, Snapshot};
use super::tree::{FullTree, NodeId, ROOT};
use crate::language::say;

use crate::graphics::{Color, LineStyle, Screen, Thickness};
use crate::pc::Pixel;
use crate::widgets::text::write_small;
use crate::widgets::{Area, text};

pub const AREA: Area = Area::new(8, 26, 624, 216);
const BOX_HEIGHT: i32 = 32;

/// Where the nodes on show stand.
pub struct Drawing {
    boxes: Vec<(NodeId, Area)>,
    /// Where a row is cut short, and how many nodes are left out there.
    overflows: Vec<(Pixel, usize)>,
}

impl Drawing {
    /// Lays out `depth` rows under the root, of at most `columns` nodes. A row shows the children
    /// of the whole row above if they fit, and else of the one node on the way to `current`.
    pub fn of(tree: &FullTree, current: NodeId, depth: u8, columns: usize) -> Drawing {
        let way: Vec<NodeId> = tree.upwards(current).collect();
        let narrowest = AREA.width / columns as i32;
        let row_pitch = ((AREA.height - 12 - BOX_HEIGHT) / i32::from(depth)).min(84);
        let place = |x, row: u8| {
            let y = AREA.y + 6 + BOX_HEIGHT / 2 + i32::from(row) * row_pitch;
            Area::around(Pixel { x, y }, narrowest - 3, BOX_HEIGHT)
        };
        let mut above = vec![(ROOT, place(AREA.centre().x, 0))];
        let mut drawing = Drawing { boxes: above.clone(), overflows: Vec::new() };
        let mut is_whole = true;
        for row in 1..=depth {
            let children = |&(id, _): &(NodeId, Area)| tree.nodes[id].children.clone();
            let mut nodes: Vec<NodeId> = above.iter().flat_map(children).collect();
            is_whole &= nodes.len() <= columns;
            let mut middle = AREA.centre().x;
            if !is_whole {
                let Some(parent) = above.iter().find(|(id, _)| way.contains(id)) else { break };
                (nodes, middle) = (children(parent), parent.1.centre().x);
            }
            let slots = fit(&nodes, nodes.iter().position(|id| way.contains(id)), columns);
            let count = slots.len().max(1) as i32;
            let pitch = (AREA.width / count).min(if is_whole { 208 } else { 60 });
            let left = (middle - pitch * count / 2).clamp(AREA.x, AREA.right() - pitch * count);
            above.clear();
            for (x, slot) in (left + pitch / 2..).step_by(pitch as usize).zip(slots) {
                match slot {
                    Slot::Node(id) => above.push((id, place(x, row))),
                    Slot::More(hidden) => drawing.overflows.push((place(x, row).centre(), hidden)),
                }
            }
            drawing.boxes.extend(&above);
        }
        drawing
    }

    #[cfg(test)]
    pub fn shows(&self, node: NodeId) -> bool {
        self.boxes.iter().any(|&(id, _)| id == node)
    }

    pub fn node_at(&self, pixel: Pixel) -> Option<NodeId> {
        self.boxes.iter().find(|(_, area)| area.contains(pixel)).map(|&(id, _)| id)
    }

    pub fn paint(&self, screen: &mut Screen, tree: &FullTree, snapshot: &Snapshot) {
        AREA.fill(screen, Color::Black);
        let way: Vec<NodeId> = tree.upwards(snapshot.focus).collect();
        let mut boxes = self.boxes.clone();
        // Where lines cross, the way to the node in focus lies on top.
        boxes.sort_by_key(|(id, _)| way.contains(id));
        for &(id, area) in &boxes {
            let parent = boxes.iter().find(|(other, _)| Some(*other) == tree.nodes[id].parent);
            let Some(&(parent, from)) = parent else { continue };
            let is_best = snapshot.known[parent].best.is_some_and(|(best, _)| best == id);
            let (color, style, thickness) = match snapshot.known[id].progress {
                _ if way.contains(&id) => (Color::Yellow, LineStyle::Solid, Thickness::Thick),
                Progress::Pruned => (Color::LightRed, LineStyle::Dotted, Thickness::Norm),
                Progress::Unseen => (Color::DarkGray, LineStyle::Solid, Thickness::Norm),
                _ if is_best => (Color::LightGreen, LineStyle::Solid, Thickness::Thick),
                _ => (Color::LightGray, LineStyle::Solid, Thickness::Norm),
            };
            screen.setcolor(color);
            screen.setlinestyle(style, thickness);
            screen.line(from.centre().x, from.bottom(), area.centre().x, area.y - 1);
        }
        screen.setlinestyle(LineStyle::Solid, Thickness::Norm);
        for &(id, area) in &boxes {
            paint_node(screen, area, tree, snapshot, id);
        }
        for &(Pixel { x, y }, hidden) in &self.overflows {
            write_small(screen, Pixel { x, y: y - 6 }, Color::LightGray, &hidden.to_string());
            write_small(screen, Pixel { x, y: y + 7 }, Color::LightGray, say::node_more());
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slot {
    Node(NodeId),
    More(usize),
}

/// At most `columns` slots for `nodes`, among them the one at `wanted`.
fn fit(nodes: &[NodeId], wanted: Option<usize>, columns: usize) -> Vec<Slot> {
    let first =
        wanted.unwrap_or(0).saturating_sub(columns / 2).min(nodes.len().saturating_sub(columns));
    let mut slots: Vec<Slot> =
        nodes[first..].iter().take(columns).map(|&id| Slot::Node(id)).collect();
    let after = nodes.len() - first - slots.len();
    if first > 0 {
        slots[0] = Slot::More(first + 1);
    }
    if after > 0 {
        slots[columns - 1] = Slot::More(after + 1);
    }
    slots
}

fn paint_node(screen: &mut Screen, area: Area, tree: &FullTree, snapshot: &Snapshot, id: NodeId) {
    let known = &snapshot.known[id];
    let (paper, rim, ink) = match known.progress {
        _ if id == snapshot.current => (Color::Yellow, Color::White, Color::Black),
        Progress::Unseen => (Color::Black, Color::DarkGray, Color::LightGray),
        Progress::Entered => (Color::Cyan, Color::Cyan, Color::Black),
        Progress::Done => (Color::LightGray, Color::LightGray, Color::Black),
        Progress::Pruned => (Color::Black, Color::LightRed, Color::LightRed),
    };
    area.plate(screen, paper, rim);
    let middle = area.centre().x;
    write_small(screen, Pixel { x: middle + 1, y: area.y + 8 }, ink, &tree.nodes[id].name);
    let figure = |value| tree.rounded_figure(value, 1);
    let value = match known.bound() {
        Some((Bound::Exactly, value)) => figure(value),
        Some((Bound::AtLeast, value)) => format!("≥{}", figure(value)),
        Some((Bound::AtMost, value)) => format!("≤{}", figure(value)),
        None if known.progress == Progress::Pruned => say::node_cut().to_owned(),
        None => String::new(),
    };
    // Where room is short, a plus sign is the first thing to go.
    let value = if text::width(&value) + 4 > area.width { value.replace('+', "") } else { value };
    text::write_centred(screen, middle + 1, area.y + 17, ink, &value);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_row_keeps_the_wanted_node_and_counts_the_rest() {
        for length in 1..30 {
            let nodes: Vec<NodeId> = (0..length).collect();
            for wanted in 0..length {
                let slots = fit(&nodes, Some(wanted), 12);
                let count = |slot: &Slot| if let Slot::More(hidden) = slot { *hidden } else { 1 };
                assert_eq!(slots.len(), length.min(12));
                assert_eq!(slots.iter().map(count).sum::<usize>(), length);
                assert!(slots.contains(&Slot::Node(wanted)));
            }
        }
    }
}
