//! The search viewer: steps through the trace of a textbook search.
//!
//! `tree` writes the game tree out, `playback` runs the search on it, `snapshot` works out what
//! is known at a step, and `words`, `code`, `drawing` and `panels` show that.

mod code;
mod drawing;
mod panels;
mod playback;
mod snapshot;
#[cfg(test)]
mod tests;
mod tree;
mod words;

use std::time::Duration;

use super::{after, caption, caption_at, navigate, normalise, paint_bars};
use crate::full_game::screens::board::{BoardView, middle};
use crate::full_game::screens::theme::Theme;
use crate::games::search::{Algorithm, Example, Trace, Tree};
use crate::games::{AnyPosition, Game, Kind, Rules};
use crate::graphics::{Color, Screen};
use crate::language::{Label, say};
use crate::pc::{Input, Key, Pixel, REFUSAL};
use crate::widgets::{Area, Events, Flow, KeyBar, text};
use drawing::Drawing;
use panels::{Count, Tab};
use playback::Playback;
use tree::{FullTree, Order};

const fn keys(is_running: bool, is_example: bool) -> [(Key, Label); 8] {
    [
        (Key::Left, say::key_back),
        (Key::Right, say::key_step),
        (Key::Char('r'), if is_running { say::key_stop } else { say::key_run }),
        (Key::Char('c'), say::key_cut_off),
        (Key::Char('a'), say::key_algorithm),
        (Key::Char('d'), say::key_depth),
        (Key::Char('e'), if is_example { say::key_my_game } else { say::key_example }),
        (Key::Esc, say::key_close),
    ]
}

/// How far the search has come; a click on it goes there.
const PROGRESS: Area = Area { y: drawing::AREA.bottom(), height: 10, ..drawing::AREA };
const CAPTION: Area = caption_at(PROGRESS.bottom() + 2);
const DEEPEST: u8 = 4;

pub fn search_viewer(ui: &mut impl Events, position: &AnyPosition, theme: Theme) -> Flow {
    let position = Some(position.clone()).filter(|it| it.outcome().is_none());
    if position.is_none() {
        ui.message(say::title_search_viewer(), say::nothing_to_search())?;
    }
    let mut viewer = Viewer::new(position.clone(), 2, Options::FIRST);
    // While the search runs by itself, the time of its next step.
    let mut next_step: Option<Duration> = None;
    loop {
        let keys = keys(next_step.is_some(), viewer.position.is_none());
        let timeout = next_step.map_or(Duration::MAX, |at| at.saturating_sub(ui.window().now()));
        let input = ui.poll_input(&|screen| viewer.paint(screen, theme, KeyBar(&keys)), timeout)?;
        let (place, last) = (viewer.playback.place(), viewer.playback.last_place());
        let input = input.map(|input| normalise(input, KeyBar(&keys)));
        let Some(input) = input.filter(|input| !matches!(input, Input::Move(_))) else {
            if let Some(due) = next_step.filter(|&due| due <= ui.window().now()) {
                viewer.go_to(Some(place + 1));
                next_step = (place + 1 < last).then(|| due.max(ui.window().now()) + viewer.pace());
            }
            continue;
        };
        let was_running = next_step.take().is_some();
        match input {
            Input::Key(Key::Esc) => return Ok(()),
            Input::Key(Key::Space | Key::Char('r')) if was_running => {}
            Input::Key(Key::Space | Key::Char('r')) => {
                viewer.go_to((place == last).then_some(0));
                next_step = Some(ui.window().now() + viewer.pace());
            }
            Input::Key(Key::Enter) => viewer.go_to(Some(place + 1)),
            Input::Key(Key::Char('c')) => viewer.go_to(Some(viewer.playback.next_cut())),
            Input::Key(Key::Tab | Key::Char('a')) => viewer.turn_to_next_search(1),
            Input::Key(Key::BackTab) => viewer.turn_to_next_search(Algorithm::ALL.len() - 1),
            Input::Key(Key::Char('o')) => viewer.switch_order(),
            Input::Key(Key::Char('p')) => viewer.options.tab = Tab::Code,
            Input::Key(Key::Char('v')) => viewer.options.tab = Tab::Variables,
            Input::Key(Key::Char('d')) if viewer.position.is_some() => {
                viewer = Viewer::new(position.clone(), viewer.depth + 1, viewer.options);
            }
            Input::Key(Key::Char('e')) if position.is_some() => {
                let other = position.clone().filter(|_| viewer.position.is_none());
                viewer = Viewer::new(other, 2, viewer.options);
            }
            Input::Key(Key::Char('d' | 'e')) => ui.window().beep(REFUSAL),
            Input::Click(pixel) => viewer.click(pixel),
            input => viewer.go_to(navigate(input, place, last)),
        }
    }
}

/// What stays when the tree changes.
#[derive(Clone, Copy)]
struct Options {
    algorithm: Algorithm,
    order: Order,
    tab: Tab,
}

impl Options {
    const FIRST: Options =
        Options { algorithm: Algorithm::AlphaBeta, order: Order::Given, tab: Tab::Code };
}

struct Viewer {
    /// `None` for the report's worked tree.
    position: Option<AnyPosition>,
    depth: u8,
    options: Options,
    /// Until the next step, the caption tells what the order of the moves does.
    explains_order: bool,
    tree: FullTree,
    counts: [Count; 4],
    playback: Playback,
}

impl Viewer {
    /// Past the greatest depth at which the tree can be shown comes depth 1 again.
    fn new(position: Option<AnyPosition>, depth: u8, options: Options) -> Viewer {
        let Options { algorithm, order, .. } = options;
        let tree_at = |depth| match &position {
            None => Some((
                FullTree::of(&Example::Root, Example::DEPTH, order, &String::from)?,
                Example::DEPTH,
            )),
            Some(_) if depth > DEEPEST => None,
            Some(it) => {
                Some((FullTree::of(it, depth, order, &|mv| it.variant().move_in_words(mv))?, depth))
            }
        };
        let found = tree_at(depth).or_else(|| tree_at(1));
        let (mut tree, depth) =
            found.expect("no board has as many squares as a tree has room for nodes");
        tree.is_in_hundredths = position.is_some();
        let counts = Algorithm::ALL.map(|algorithm| {
            let mut trace = Trace::counting();
            algorithm.search(&tree.root(), depth, &mut trace);
            Count { algorithm, nodes: trace.nodes, leaves: trace.leaves }
        });
        let playback = Playback::of(algorithm, &tree, depth);
        let explains_order = algorithm == Algorithm::NegaScout;
        Viewer { position, depth, options, explains_order, tree, counts, playback }
    }

    fn go_to(&mut self, place: Option<usize>) {
        if let Some(place) = place {
            self.playback.go_to(&self.tree, place);
            self.explains_order = false;
        }
    }

    fn turn_to(&mut self, algorithm: Algorithm) {
        self.playback = Playback::of(algorithm, &self.tree, self.depth);
        self.options.algorithm = algorithm;
        self.explains_order = algorithm == Algorithm::NegaScout;
    }

    fn switch_order(&mut self) {
        let order =
            if self.options.order == Order::Given { Order::PromisingFirst } else { Order::Given };
        *self = Viewer::new(self.position.take(), self.depth, Options { order, ..self.options });
        self.explains_order = true;
    }

    fn sentence(&self) -> String {
        if !self.explains_order {
            return self.playback.sentence(&self.tree, &self.sides());
        }
        let [_, alpha_beta, scout, _] = self.counts.map(|count| count.nodes);
        match self.options.order {
            _ if scout <= alpha_beta => say::scout_pays(scout, alpha_beta),
            Order::Given => say::scout_needs_ordering(scout, alpha_beta),
            Order::PromisingFirst => say::scout_is_misled(scout, alpha_beta),
        }
    }

    fn turn_to_next_search(&mut self, places: usize) {
        self.turn_to(after(self.playback.algorithm, &Algorithm::ALL, places));
    }

    fn click(&mut self, pixel: Pixel) {
        if let Some(algorithm) = panels::algorithm_at(pixel) {
            self.turn_to(algorithm);
        } else if let Some(tab) = panels::tab_at(pixel) {
            self.options.tab = tab;
        } else if panels::ORDER_SWITCH.contains(pixel) {
            self.switch_order();
        } else if PROGRESS.contains(pixel) {
            let places = self.playback.last_place() + 1;
            self.go_to(Some((pixel.x - PROGRESS.x) as usize * places / PROGRESS.width as usize));
        } else {
            self.go_to(self.drawing().node_at(pixel).and_then(|node| self.playback.place_of(node)));
        }
    }

    /// A short search runs slowly enough to be read, a long one fast enough to be watched.
    fn pace(&self) -> Duration {
        let pace = Duration::from_secs(40) / (self.playback.last_place() + 1) as u32;
        pace.clamp(Duration::from_millis(20), Duration::from_secs(1))
    }

    /// The side at the root, and the other.
    fn sides(&self) -> [&'static str; 2] {
        match self.position.as_ref().map(Game::turn) {
            Some(turn) => [turn, turn.opponent()].map(|side| side.words()),
            None => [say::max_player(), say::min_player()],
        }
    }

    fn drawing(&self) -> Drawing {
        // The worked tree's values are short, so all its 14 leaves fit side by side.
        let columns = if self.position.is_some() { 12 } else { 14 };
        Drawing::of(&self.tree, self.playback.snapshot.focus, self.depth, columns)
    }

    fn paint(&self, screen: &mut Screen, theme: Theme, keys: KeyBar) {
        let Viewer { tree, playback, depth, .. } = self;
        let (sides, snapshot) = (self.sides(), &playback.snapshot);
        let (step, steps) = (playback.place() + 1, playback.last_place() + 1);
        let status = if self.position.is_some() { say::position_step } else { say::example_step };
        let status = status(playback.algorithm.words(), depth, step, steps);
        paint_bars(screen, theme, say::title_search_viewer(), &status, keys);
        self.drawing().paint(screen, tree, snapshot);
        self.paint_legend(screen, &sides);
        PROGRESS.fill(screen, Color::DarkGray);
        let done = (PROGRESS.width as usize * step / steps).max(1) as i32;
        Area { width: done, ..PROGRESS }.fill(screen, Color::LightGreen);
        caption(screen, CAPTION, &self.sentence());
        self.paint_board(screen, theme);
        panels::paint_tabs(screen, self.options.tab);
        match (self.options.tab, playback.algorithm) {
            (Tab::Code, _) => panels::paint_code(screen, &playback.code(tree)),
            (Tab::Variables, Algorithm::Sss) => panels::paint_open_list(screen, tree, snapshot),
            (Tab::Variables, _) => panels::paint_window(screen, tree, snapshot, &sides),
        }
        panels::paint_counts(screen, &self.counts, playback.algorithm, snapshot.nodes);
        panels::paint_order_switch(screen, self.options.order);
    }

    /// In the empty corners beside the root.
    fn paint_legend(&self, screen: &mut Screen, [max, min]: &[&str; 2]) {
        let unit = match self.position.as_ref().map(|it| it.variant().kind()) {
            Some(Kind::Othello) => say::unit_of_othello(),
            Some(Kind::Gomoku) => say::unit_of_gomoku(),
            None => "",
        };
        let left = [say::values_are_for(max), unit.to_owned()];
        let right = [say::picks_highest(max), say::picks_lowest(min)];
        let Area { x, y, .. } = drawing::AREA;
        for (y, (left, right)) in [y + 10, y + 27].into_iter().zip(left.iter().zip(&right)) {
            let (left_x, right_x) =
                (x + 8 + text::width(left) / 2, drawing::AREA.right() - 8 - text::width(right) / 2);
            text::write_small(screen, Pixel { x: left_x, y }, Color::LightGray, left);
            text::write_small(screen, Pixel { x: right_x, y }, Color::LightGray, right);
        }
    }

    /// The position of the node in focus, with a mark on each move that leads there.
    fn paint_board(&self, screen: &mut Screen, theme: Theme) {
        let Some(mut position) = self.position.clone() else {
            let note = say::example_has_no_board();
            let Area { x, y, width, .. } = panels::BOARD;
            return text::write_wrapped(screen, (x + 4, y + 40), width - 8, Color::White, note);
        };
        let variant = position.variant();
        let first_choice = position.children().first().and_then(|(mv, _)| mv.square());
        let mut squares = Vec::new();
        for id in self.tree.path(self.playback.snapshot.focus) {
            let mut children = position.children().into_iter();
            let name = &self.tree.nodes[id].name;
            let Some((mv, child)) = children.find(|(mv, _)| variant.move_in_words(*mv) == *name)
            else {
                break;
            };
            squares.extend(mv.square());
            position = child;
        }
        // A large board would be too small here, so only the part with the play is shown.
        const MOST_LINES: u8 = 11;
        let Area { x, y, width, height } = panels::BOARD;
        let room = Area::new(x + 18, y + 16, width - 22, height - 22);
        let around = |square| BoardView::part(variant, theme, room, MOST_LINES, square);
        let usual = around(first_choice.unwrap_or(middle(variant.size())));
        let board =
            squares.last().filter(|&&last| !usual.shows(last)).map_or(usual, |&last| around(last));
        board.paint_frame(screen);
        board.paint(screen, &position.setup());
        for &square in squares.iter().filter(|&&square| board.shows(square)) {
            board.dot(screen, square, Color::LightRed);
        }
        if let Some(&last) = squares.last() {
            Area::around(board.centre(last), board.cell + 1, board.cell + 1)
                .outline(screen, theme.accent);
        }
    }
}
