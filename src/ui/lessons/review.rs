//! The review screen: the board before a move, the list of moves with their losses, and a graph
//! of the game that fills in as the engine works.

use std::time::Duration;

use super::common::{caption, caption_at, navigate, normalise, paint_bars};
use crate::language::say;

use crate::game::{BySide, Game, Kind, Rules, Side, Value};
use crate::graphics::{Color, Screen};
use crate::pc::{Input, Key, Pixel, REFUSAL};
use crate::play::{Judgement, Review};
use crate::record::{Record, Seat};
use crate::ui::board::BoardView;
use crate::ui::state::{Flow, Ui};
use crate::ui::theme::{SURFACE, Theme};
use crate::ui::widgets::{Area, KeyBar, frame, text};

const KEYS: KeyBar = KeyBar(&[
    (Key::Left, say::key_back),
    (Key::Right, say::key_next),
    (Key::Char('t'), say::key_turning_point),
    (Key::Char('r'), say::key_retry_from_here),
    (Key::Esc, say::key_close),
]);

const BOARD: Area = Area::new(28, 40, 272, 272);
const LIST: Area = Area::new(312, 26, 316, 282);
const ROWS: usize = 12;
const CAPTION: Area = caption_at(320);
const GRAPH: Area = Area::new(8, 364, 624, 92);
/// The part of the graph that the moves share.
const PLOT: Area = Area::new(GRAPH.x + 52, GRAPH.y + 10, GRAPH.width - 58, GRAPH.height - 14);

/// How often to look for new judgements.
const TICK: Duration = Duration::from_millis(100);

impl Ui<'_> {
    pub(in crate::ui) fn review(&mut self) -> Flow {
        let record = self.session.record();
        let review = match Review::start(&record) {
            Ok(review) if !review.decisions().is_empty() => review,
            Ok(_) => return self.message(say::title_review(), say::nothing_to_review()),
            Err(cause) => return self.message(say::title_review(), &cause.to_string()),
        };
        let board = BoardView::fit(record.variant(), self.theme(), BOARD);
        let mut view = View { review, board, selected: 0, top: 0 };
        loop {
            while view.review.receive(self.window.is_scripted()).is_some() {}
            let timeout = if view.review.is_working() { TICK } else { Duration::MAX };
            let Some(input) = self.poll_input(&|screen| view.paint(screen), timeout)? else {
                continue;
            };
            match normalise(input, KEYS) {
                Input::Key(Key::Esc) => return Ok(()),
                Input::Key(Key::Char('t') | Key::Tab) => match view.next_turning_point() {
                    Some(index) => view.select(Some(index)),
                    None => self.window.beep(REFUSAL),
                },
                Input::Key(Key::Char('r')) => {
                    let decision = &view.review.decisions()[view.selected];
                    let (mover, number) = (decision.before.turn(), view.selected + 1);
                    if self.start(self.retry(&record, decision.ply, mover))? {
                        // The start of a game wipes the note.
                        self.catch_up();
                        self.scene.note = say::retrying(say::side(mover), number);
                    }
                    return Ok(());
                }
                Input::Click(pixel) => view.select(view.move_at(pixel)),
                input => view.select(navigate(input, view.selected, view.moves() - 1)),
            }
        }
    }

    /// A new game that stands where `record` did before this ply, with the user as `mover`.
    fn retry(&self, record: &Record, ply: usize, mover: Side) -> Record {
        let mut computers = Side::BOTH.map(|side| self.session.seat(side)).into_iter();
        let computer = computers.rfind(|seat| matches!(seat, Seat::Computer(_)));
        let computer = computer.unwrap_or(Seat::Computer(self.settings.values.new_game.level));
        let seats =
            Some(BySide::from_fn(|side| if side == mover { Seat::Human } else { computer }));
        // The players of somebody else's game must not be ranked for this one.
        let names = if seats == record.seats { record.names.clone() } else { BySide::default() };
        let moves = record.moves[..ply].to_vec();
        let is_unranked = record.is_unranked || seats != record.seats;
        Record { moves, names, seats, is_unranked, ..Record::new(record.start.clone()) }
    }
}

struct View {
    review: Review,
    board: BoardView,
    selected: usize,
    /// The move in the list's first row.
    top: usize,
}

impl View {
    fn moves(&self) -> usize {
        self.review.decisions().len()
    }

    /// Goes to a move, and scrolls so that its neighbours show too.
    fn select(&mut self, index: Option<usize>) {
        self.selected = index.unwrap_or(self.selected);
        let lowest = (self.selected + 3).saturating_sub(ROWS);
        let top = self.top.clamp(lowest, self.selected.saturating_sub(2));
        self.top = top.min(self.moves().saturating_sub(ROWS));
    }

    fn turning_points(&self) -> impl Iterator<Item = usize> {
        let judgements = self.review.judgements().iter().enumerate();
        judgements.filter(|(_, judgement)| judgement.remark.is_some()).map(|(index, _)| index)
    }

    /// After the last comes the first again.
    fn next_turning_point(&self) -> Option<usize> {
        self.turning_points().find(|&index| index > self.selected).or(self.turning_points().next())
    }

    /// The moves that the list shows, each with its row.
    fn rows(&self) -> impl Iterator<Item = (usize, Area)> {
        let row = |y| Area::new(LIST.x + 10, y, LIST.width - 20, 17);
        (self.top..self.moves()).zip((LIST.y + 46..).step_by(17).map(row)).take(ROWS)
    }

    /// A move's strip of the graph.
    fn column(&self, index: usize) -> Area {
        // A short game keeps narrow bars, and leaves the rest of the graph empty.
        let edge = |index: usize| PLOT.x + PLOT.width * index as i32 / self.moves().max(30) as i32;
        Area { x: edge(index), width: edge(index + 1) - edge(index), ..GRAPH }
    }

    fn move_at(&self, pixel: Pixel) -> Option<usize> {
        let columns = (0..self.moves()).map(|index| (index, self.column(index)));
        self.rows().chain(columns).find(|(_, area)| area.contains(pixel)).map(|(index, _)| index)
    }

    fn status(&self) -> String {
        let done = self.review.judgements().len();
        if done < self.moves() {
            return say::rating_move(done + 1, self.moves());
        }
        let [black, white] = Side::BOTH.map(|side| (self.review.total_loss(side) + 50) / 100);
        let points = self.turning_points().count();
        match self.review.decisions()[0].before.variant().kind() {
            Kind::Othello => say::turning_points_and_losses(points, black, white),
            Kind::Gomoku => say::turning_points(points),
        }
    }

    fn sentence(&self) -> String {
        let decision = &self.review.decisions()[self.selected];
        let variant = decision.before.variant();
        let (side, mv) = (say::side(decision.before.turn()), variant.move_name(decision.mv));
        let Some(judgement) = self.review.judgements().get(self.selected) else {
            return say::move_not_rated(side, mv);
        };
        let (lead, best) = (judgement.lead_after(judgement.played), judgement.best);
        let end = decision.before.play(decision.mv).ok().filter(|after| after.outcome().is_some());
        if let Some(end) = end.filter(|_| variant.kind() == Kind::Othello && judgement.loss() == 0)
        {
            let [black, white] = Side::BOTH.map(|side| end.count(side));
            let has_bonus = black + white < 64 && black != white;
            let ends = if has_bonus { say::move_ends_game_early } else { say::move_ends_game };
            return ends(side, mv, black, white, lead);
        }
        let loss = match (variant.kind(), judgement.is_exact()) {
            (Kind::Othello, true) => say::exact_loss(judgement.loss_in_figures()),
            (Kind::Othello, false) => say::estimated_loss(judgement.loss_in_figures()),
            (Kind::Gomoku, _) => judgement.loss_in_figures(),
        };
        let (best, best_lead) = (variant.move_name(best.mv), judgement.lead_after(best));
        match &judgement.remark {
            _ if decision.before.moves().len() == 1 => say::move_is_forced(side, mv, lead),
            _ if judgement.loss() == 0 => say::move_is_best(side, mv, lead),
            Some(remark) => {
                say::move_is_turning_point(side, mv, lead, remark, best, best_lead, loss)
            }
            None => say::move_is_worse(side, mv, lead, loss, best, best_lead),
        }
    }

    fn paint(&self, screen: &mut Screen) {
        paint_bars(screen, self.board.theme, say::title_review(), &self.status(), KEYS);
        self.paint_board(screen);
        self.paint_list(screen);
        self.paint_legend(screen);
        caption(screen, CAPTION, &self.sentence());
        self.paint_graph(screen);
    }

    /// The position before the move, with the move in a box and a better one in a ring.
    fn paint_board(&self, screen: &mut Screen) {
        let (board, decision) = (self.board, &self.review.decisions()[self.selected]);
        board.paint_frame(screen);
        board.paint(screen, &decision.before.setup());
        let best = self.review.judgements().get(self.selected).map(|judgement| judgement.best.mv);
        if let Some(square) = best.filter(|&best| best != decision.mv).and_then(|mv| mv.square()) {
            board.ring(screen, square, board.theme.good);
            board.dot(screen, square, board.theme.good);
        }
        if let Some(square) = decision.mv.square() {
            board.piece(screen, square, decision.before.turn(), board.radius() * 3 / 4);
            let cell = Area::around(board.centre(square), board.cell + 1, board.cell + 1);
            for margin in [0, -1] {
                cell.inset(margin).outline(screen, board.theme.accent);
            }
        }
    }

    fn paint_list(&self, screen: &mut Screen) {
        let line = |number: &str, played: &str, value: &str, best: &str, loss: &str| {
            // Decimal points stand one below the other.
            let (whole, fraction) = loss.split_at(loss.find('.').unwrap_or(loss.len().min(3)));
            format!("{number:>3}   {played:4}{value:>11}  {best:4}{whole:>3}{fraction:3}")
        };
        frame::window(screen, LIST, &say::title_move_of(self.selected + 1, self.moves()));
        let heading = line(
            "",
            say::column_move(),
            say::column_lead(),
            say::column_best(),
            say::column_loss(),
        );
        text::write(screen, LIST.x + 14, LIST.y + 27, Color::Blue, &heading);
        for (index, area) in self.rows() {
            let decision = &self.review.decisions()[index];
            let name = |mv| decision.before.variant().move_name(mv);
            let judgement = self.review.judgements().get(index);
            let [value, best, loss] = judgement.map_or_else(Default::default, |it| {
                let best = if it.loss() > 0 { name(it.best.mv) } else { String::new() };
                [it.lead_after(it.played).to_string(), best, it.loss_in_figures()]
            });
            let is_turning_point = judgement.is_some_and(|it| it.remark.is_some());
            let ink = match (index == self.selected, is_turning_point) {
                (true, true) => Color::Yellow,
                (true, false) => Color::White,
                (false, true) => Color::Red,
                (false, false) => Color::Black,
            };
            if index == self.selected {
                area.fill(screen, Color::Blue);
            }
            let row = line(&(index + 1).to_string(), &name(decision.mv), &value, &best, &loss);
            let mark = if is_turning_point { " ??" } else { "" };
            text::write(screen, area.x + 4, area.y + 1, ink, &(row + mark));
            let centre = Pixel { x: area.x + 40, y: area.centre().y };
            self.board.theme.on_grey().piece(screen, decision.before.turn(), centre, 5, 5);
        }
    }

    /// What the marks on the board and the bright bars mean.
    fn paint_legend(&self, screen: &mut Screen) {
        let strip = Area::new(LIST.x + 10, LIST.bottom() - 27, LIST.width - 20, 18);
        let Theme { ink, accent, good, .. } = self.board.theme;
        strip.fill(screen, SURFACE);
        let y = strip.centre().y;
        let [played, better, exact] =
            [(16, say::legend_played()), (112, say::legend_better()), (208, say::legend_exact())]
                .map(|(right, word)| {
                    text::write(screen, strip.x + right + 12, y - 7, ink, word);
                    Area::around(Pixel { x: strip.x + right, y }, 13, 13)
                });
        played.outline(screen, accent);
        screen.setcolor(good);
        screen.circle(better.centre().x, y, 6);
        Area::around(exact.centre(), 7, 13).fill(screen, Color::LightGreen);
    }

    /// Bars of Black's lead after each move, bright where it is exact.
    fn paint_graph(&self, screen: &mut Screen) {
        GRAPH.fill(screen, Color::Black);
        GRAPH.outline(screen, Color::LightGray);
        let judgements = self.review.judgements();
        // A proved win at Gomoku goes to the top, and must not flatten the rest.
        let is_proved =
            |it: &Judgement| matches!(it.played.value, Value::WinIn(_) | Value::LossIn(_));
        let leads =
            judgements.iter().filter(|it| !is_proved(it)).map(|it| it.blacks_lead().unsigned_abs());
        let range = leads.max().unwrap_or(0).max(1).next_multiple_of(400) as i32;
        let (middle, reach) = (PLOT.centre().y, PLOT.height / 2);
        let selected = self.column(self.selected);
        Area { y: GRAPH.y + 1, height: GRAPH.height - 2, ..selected }.fill(screen, Color::Blue);
        for (index, judgement) in judgements.iter().enumerate() {
            let Area { x, width, .. } = self.column(index);
            let height = judgement.blacks_lead().clamp(-range, range) * reach / range;
            let bar = Area::new(x, middle - height.max(0), (width - 1).max(1), height.abs() + 1);
            let color = match (index == self.selected, judgement.played.value.is_exact()) {
                (true, _) => Color::Yellow,
                (false, true) => Color::LightGreen,
                (false, false) => Color::Cyan,
            };
            bar.fill(screen, color);
            if judgement.remark.is_some() {
                let centre = Pixel { x: x + width / 2, y: GRAPH.y + 5 };
                text::write_small(screen, centre, Color::LightRed, "?");
            }
        }
        screen.setcolor(Color::LightGray);
        screen.line(PLOT.x, middle, PLOT.right(), middle);
        let top = format!("+{}", range / 100);
        let labels =
            [(-34, &*top), (-22, say::black()), (0, say::even()), (22, say::white()), (34, &*top)];
        for (down, label) in labels {
            let centre = Pixel { x: GRAPH.x + 26, y: middle + down };
            text::write_small(screen, centre, Color::LightGray, label);
        }
    }
}
