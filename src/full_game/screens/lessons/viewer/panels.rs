//! The panels under the tree: the pseudo-code or the variables, and the four searches' counts.

use super::code::Code;
use super::snapshot::Snapshot;
use super::tree::{FullTree, Order};
use crate::games::search::{Algorithm, INFINITY, Status, Window};
use crate::graphics::{Color, Fill, Screen};
use crate::language::{Label, say};
use crate::pc::Pixel;
use crate::widgets::text::{self, CELL, LINE};
use crate::widgets::{Area, frame};

pub const BOARD: Area = Area::new(8, 298, 158, 158);
const MIDDLE: Area = Area::new(170, 296, 238, 156);
const COUNTS: Area = Area::new(418, 296, 210, 156);
pub const ORDER_SWITCH: Area = Area::new(COUNTS.x + 9, COUNTS.y + 20, COUNTS.width - 18, LINE + 2);
pub const CODE: Area = Area::new(MIDDLE.x + 9, MIDDLE.y + 20, MIDDLE.width - 18, 8 * LINE);

/// What the middle panel shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Code,
    /// The window, or the open list.
    Variables,
}

/// Each tab with its label, and its half of the middle panel's top edge.
fn tabs() -> impl Iterator<Item = (Tab, &'static str, Area)> {
    const TABS: [(Tab, Label); 2] =
        [(Tab::Code, say::tab_code), (Tab::Variables, say::tab_variables)];
    let half =
        |n: i32| Area::new(CODE.x + n * CODE.width / 2, MIDDLE.y + 2, CODE.width / 2, LINE + 1);
    (0..).zip(TABS).map(move |(n, (tab, label))| (tab, label(), half(n)))
}

pub fn tab_at(pixel: Pixel) -> Option<Tab> {
    tabs().find(|(.., area)| area.contains(pixel)).map(|(tab, ..)| tab)
}

/// The middle panel, empty.
pub fn paint_tabs(screen: &mut Screen, shown: Tab) {
    frame::window(screen, MIDDLE, "");
    for (tab, label, area) in tabs() {
        let (paper, inks) = match tab == shown {
            true => (Color::Blue, [Color::White, Color::Yellow]),
            false => (Color::Cyan, [Color::Black, Color::Red]),
        };
        area.fill(screen, paper);
        text::write_label(
            screen,
            area.centre().x - text::label_width(label) / 2,
            area.y + 1,
            inks,
            label,
        );
    }
}

pub fn paint_code(screen: &mut Screen, code: &Code) {
    for (index, line) in code.text.lines().enumerate() {
        let row = Area { y: CODE.y + index as i32 * LINE, height: LINE, ..CODE };
        if index == code.marked_line {
            row.fill(screen, Color::Yellow);
        }
        text::write(screen, row.x + 2, row.y + 1, Color::Black, &text::fit(line, row.width - 2));
    }
}

/// How much of the tree one search needs.
#[derive(Clone, Copy)]
pub struct Count {
    pub algorithm: Algorithm,
    pub nodes: u64,
    pub leaves: u64,
}

fn count_rows() -> impl Iterator<Item = Area> {
    (COUNTS.y + 57..).step_by(17).map(|y| Area { y, height: 17, ..ORDER_SWITCH })
}

pub fn algorithm_at(pixel: Pixel) -> Option<Algorithm> {
    Algorithm::ALL.into_iter().zip(count_rows()).find(|(_, row)| row.contains(pixel)).map(|it| it.0)
}

/// In the panel of the counts, which is to be painted first.
pub fn paint_order_switch(screen: &mut Screen, order: Order) {
    ORDER_SWITCH.fill(screen, Color::Cyan);
    let mark = if order == Order::Given { "[ ]" } else { "[x]" };
    let y = ORDER_SWITCH.y + 2;
    let x = text::write(screen, ORDER_SWITCH.x + 4, y, Color::Black, mark);
    text::write_label(screen, x + CELL, y, [Color::Black, Color::Red], say::switch_move_ordering());
}

pub fn paint_counts(screen: &mut Screen, counts: &[Count], shown: Algorithm, so_far: u64) {
    frame::window(screen, COUNTS, say::title_searches());
    let mut write = |y, ink, paper: Option<Area>, [name, nodes, leaves]: [&str; 3]| {
        paper.inspect(|row| row.fill(screen, Color::Blue));
        text::write(screen, COUNTS.x + 13, y, ink, name);
        text::write_right(screen, COUNTS.right() - 70, y, ink, nodes);
        text::write_right(screen, COUNTS.right() - 13, y, ink, leaves);
    };
    write(COUNTS.y + 41, Color::Blue, None, ["", say::column_nodes(), say::column_leaves()]);
    for (count, row) in counts.iter().zip(count_rows()) {
        let is_shown = count.algorithm == shown;
        let cells = [count.algorithm.words(), count.nodes.to_string(), count.leaves.to_string()];
        let ink = if is_shown { Color::White } else { Color::Black };
        write(row.y + 1, ink, is_shown.then_some(row), cells.each_ref().map(String::as_str));
    }
    write(COUNTS.y + 130, Color::Blue, None, [say::column_so_far(), &so_far.to_string(), ""]);
}

/// Writes lines into the middle panel, from so far below its top.
fn paragraph(screen: &mut Screen, down: i32, words: &str) {
    for (y, line) in (MIDDLE.y + down..).step_by(17).zip(text::wrap(words, MIDDLE.width - 26)) {
        text::write(screen, MIDDLE.x + 13, y, Color::Black, &line);
    }
}

/// The current node's window, as a number line with the parts that cannot matter hatched.
pub fn paint_window(
    screen: &mut Screen,
    tree: &FullTree,
    snapshot: &Snapshot,
    [max, min]: &[&str; 2],
) {
    let Some(Window { alpha, beta }) = snapshot.known[snapshot.current].window else {
        return paragraph(screen, 34, say::no_window());
    };
    let line = Area::new(MIDDLE.x + 13, MIDDLE.y + 48, MIDDLE.width - 26, 18);
    line.fill(screen, Color::LightGray);
    screen.setfillstyle(Fill::LtSlash, Color::LightGray);
    screen.bar(line.x, line.y, line.right() - 1, line.bottom() - 1);
    let width = i64::from(beta) - i64::from(alpha);
    let half = if width > 1 { line.width / 4 } else { 2 };
    let left = if alpha == -INFINITY { line.x } else { line.centre().x - half };
    let right = if beta == INFINITY { line.right() } else { line.centre().x + half };
    let color = if width > 0 { Color::LightGreen } else { Color::LightRed };
    Area { x: left, width: right - left, ..line }.fill(screen, color);
    line.outline(screen, Color::Black);
    let [low, high] = [alpha, beta].map(|value| tree.figure(value));
    text::write(screen, line.x, line.y - 20, Color::Blue, &format!("α = {low}"));
    text::write_right(screen, line.right(), line.y - 20, Color::Blue, &format!("β = {high}"));
    let meaning = match width {
        ..=0 => say::window_is_shut().to_owned(),
        1 => say::window_is_null().to_owned(),
        _ => say::window_is_open(max, min),
    };
    paragraph(screen, 73, &meaning);
}

/// The best states of SSS*'s open list.
pub fn paint_open_list(screen: &mut Screen, tree: &FullTree, snapshot: &Snapshot) {
    const ROWS: usize = 6;
    paragraph(screen, 24, &say::open_list_heading(snapshot.open.len()));
    for (index, state) in snapshot.open.iter().take(ROWS).enumerate() {
        let names: Vec<&str> = state.path.iter().map(|&id| &*tree.nodes[id].name).collect();
        let path = if names.is_empty() { say::node_root().to_owned() } else { names.join(" ") };
        let status =
            if state.status == Status::Live { say::node_live() } else { say::node_solved() };
        let y = MIDDLE.y + 44 + 17 * index as i32;
        let ink = if index == 0 { Color::Blue } else { Color::Black };
        text::write(screen, MIDDLE.x + 13, y, ink, &text::fit_end(&path, 92));
        text::write(screen, MIDDLE.x + 112, y, ink, status);
        text::write_right(screen, MIDDLE.right() - 13, y, ink, &tree.figure(state.merit));
    }
}
