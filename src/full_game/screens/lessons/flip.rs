//! The flip lesson: the eight scans of the C program's `QpChange`, one at a time.

use super::{caption, caption_at, normalise, paint_bars};
use crate::full_game::screens::board::{BoardView, middle};
use crate::full_game::screens::theme::Theme;
use crate::games::{AnyPosition, Game, Move, Rules, Setup, Side, Square, Variant};
use crate::graphics::{Color, LineStyle, Screen, Thickness};
use crate::language::{Label, say};
use crate::pc::{Input, Key, Pixel};
use crate::widgets::{Area, Events, Flow, KeyBar, frame, text};

const KEYS: KeyBar = KeyBar(&[
    (Key::Enter, say::key_next_scan),
    (Key::Backspace, say::key_back),
    (Key::Char('a'), say::key_all_eight),
    (Key::Char('t'), say::key_other_side),
    (Key::Esc, say::key_close),
]);

const BOARD: Area = Area::new(32, 60, 320, 320);
const PANEL: Area = Area::new(368, 36, 260, 356);

/// In the order in which `QpChange` takes them: a name, columns right and rows down.
const DIRECTIONS: [(Label, i8, i8); 8] = [
    (say::direction_right, 1, 0),
    (say::direction_left, -1, 0),
    (say::direction_down, 0, 1),
    (say::direction_up, 0, -1),
    (say::direction_up_right, 1, -1),
    (say::direction_down_left, -1, 1),
    (say::direction_up_left, -1, -1),
    (say::direction_down_right, 1, 1),
];

/// The stage after the last scan.
const SUMMARY: usize = DIRECTIONS.len() + 1;

pub fn flip_lesson(
    ui: &mut impl Events,
    position: &AnyPosition,
    theme: Theme,
    cursor: Square,
) -> Flow {
    let board = BoardView::fit(Variant::Othello, theme, BOARD);
    // The cursor may stand on a larger board than this one.
    let cursor = Some(cursor).filter(|&square| board.shows(square));
    // A first press of Enter should have something to show.
    let square = cursor
        .filter(|&square| position.at(square).is_none())
        .or_else(|| position.moves().first()?.square())
        .or(cursor)
        .unwrap_or(middle(position.size()));
    let mut lesson = Lesson { setup: position.setup(), square, stage: 0 };
    loop {
        match normalise(ui.next_input(&|screen| lesson.paint(screen, board))?, KEYS) {
            Input::Key(Key::Esc) => return Ok(()),
            Input::Key(Key::Enter | Key::Space) => lesson.go_to(lesson.stage + 1),
            Input::Key(Key::Backspace) => lesson.go_to(lesson.stage.saturating_sub(1)),
            Input::Key(Key::Char('a')) => lesson.go_to(SUMMARY),
            Input::Key(Key::Char('t')) => lesson.setup.turn = lesson.setup.turn.opponent(),
            Input::Key(key) => lesson.choose(board.step(lesson.square, key)),
            Input::Click(pixel) => {
                if let Some(square) = board.square_at(pixel) {
                    lesson.choose(Some(square));
                    lesson.go_to(lesson.stage + 1);
                } else if let Some(stage) = (1..SUMMARY).find(|&it| row(it).contains(pixel)) {
                    lesson.go_to(stage);
                }
            }
            Input::Scroll(by) => lesson.go_to(lesson.stage.saturating_add_signed(by.into())),
            Input::Move(_) | Input::Button { .. } | Input::Stroke(_) => {}
        }
    }
}

/// The line of the panel for a scan, counted from 1.
const fn row(scan: usize) -> Area {
    Area::new(PANEL.x + 10, PANEL.y + 30 + 26 * scan as i32, PANEL.width - 20, 22)
}

/// One scan: over the opponent's discs, to whatever stops it.
struct Scan {
    direction: Label,
    passed: Vec<Square>,
    stop: Stop,
}

#[derive(Clone, Copy)]
enum Stop {
    Own(Square),
    Empty(Square),
    Edge,
}

impl Scan {
    fn flipped(&self) -> &[Square] {
        if matches!(self.stop, Stop::Own(_)) { &self.passed } else { &[] }
    }

    fn summary(&self) -> String {
        match (self.flipped().len(), self.stop) {
            (0, Stop::Own(_)) => say::summary_own_disc().to_owned(),
            (0, Stop::Empty(square)) => say::summary_empty(name(square)),
            (0, Stop::Edge) => say::summary_edge().to_owned(),
            (discs, _) => say::summary_flips(discs),
        }
    }

    fn sentence(&self, mover: Side) -> String {
        let (direction, passed) = ((self.direction)(), names(&self.passed));
        let (mover, other) = (mover.words(), mover.opponent().words());
        match (self.passed.is_empty(), self.stop) {
            (true, Stop::Edge) => say::scan_starts_at_edge(direction),
            (true, Stop::Empty(next)) => say::scan_starts_empty(direction, name(next)),
            (true, Stop::Own(next)) => say::scan_starts_own(direction, name(next), mover, other),
            (false, Stop::Edge) => say::scan_ends_at_edge(direction, other, passed),
            (false, Stop::Empty(end)) => say::scan_ends_empty(direction, other, passed, name(end)),
            (false, Stop::Own(end)) => say::scan_flips(direction, mover, name(end), passed),
        }
    }
}

fn name(square: Square) -> String {
    Variant::Othello.square_name(square)
}

/// As in "b2, c3 and d4".
fn names(squares: &[Square]) -> String {
    let names: Vec<String> = squares.iter().copied().map(name).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => {
            say::list_and_last(others.join(say::list_separator()), last)
        }
        _ => names.concat(),
    }
}

struct Lesson {
    setup: Setup,
    square: Square,
    /// How many scans have been made, or [`SUMMARY`].
    stage: usize,
}

impl Lesson {
    fn choose(&mut self, square: Option<Square>) {
        if let Some(square) = square.filter(|&square| square != self.square) {
            (self.square, self.stage) = (square, 0);
        }
    }

    fn go_to(&mut self, stage: usize) {
        if self.at(self.square).is_none() {
            self.stage = stage.min(SUMMARY);
        }
    }

    fn at(&self, square: Square) -> Option<Side> {
        self.setup.pieces.iter().find(|piece| piece.0 == square).map(|piece| piece.1)
    }

    /// The scans made so far.
    fn scans(&self) -> Vec<Scan> {
        let scan = |(direction, right, down)| {
            let mut passed = Vec::new();
            let stop = loop {
                let from = passed.last().unwrap_or(&self.square);
                let Some(square) = from.step(right, down, 8) else { break Stop::Edge };
                match self.at(square) {
                    None => break Stop::Empty(square),
                    Some(side) if side == self.setup.turn => break Stop::Own(square),
                    Some(_) => passed.push(square),
                }
            };
            Scan { direction, passed, stop }
        };
        DIRECTIONS.into_iter().take(self.stage).map(scan).collect()
    }

    /// The position after the move by the real rules, if it is legal.
    fn played(&self) -> Option<Setup> {
        let position = AnyPosition::from_setup(&self.setup).ok()?;
        Some(position.play(Move::Place(self.square)).ok()?.setup())
    }

    fn sentence(&self, scans: &[Scan]) -> String {
        let (square, mover) = (name(self.square), self.setup.turn.words());
        let flipped: usize = scans.iter().map(|scan| scan.flipped().len()).sum();
        match scans.last() {
            None if self.at(self.square).is_some() => say::square_is_taken(square),
            None => say::flip_question(mover, square),
            Some(scan) if self.stage < SUMMARY => scan.sentence(self.setup.turn),
            Some(_) if flipped == 0 => say::move_flips_nothing(mover, square),
            Some(_) => say::move_flips(flipped, mover, square),
        }
    }

    fn paint(&self, screen: &mut Screen, board: BoardView) {
        let scans = self.scans();
        paint_bars(screen, board.theme, say::title_flip_lesson(), say::flip_lesson_subject(), KEYS);
        self.paint_board(screen, board, &scans);
        self.paint_panel(screen, board, &scans);
        caption(screen, caption_at(410), &self.sentence(&scans));
    }

    fn paint_board(&self, screen: &mut Screen, board: BoardView, scans: &[Scan]) {
        let played = self.played().filter(|_| self.stage == SUMMARY);
        board.paint_frame(screen);
        board.paint(screen, played.as_ref().unwrap_or(&self.setup));
        for &square in scans.iter().flat_map(Scan::flipped) {
            board.ring(screen, square, board.theme.accent);
        }
        if let Some(scan) = scans.last().filter(|_| self.stage < SUMMARY) {
            self.paint_ray(screen, board, scan);
        }
        if self.at(self.square).is_none() {
            board.piece(screen, self.square, self.setup.turn, board.radius() / 2);
        }
        if played.is_some() {
            board.piece(screen, self.square, self.setup.turn, board.radius());
        }
        board.cursor(screen, self.square, board.theme.accent);
    }

    fn paint_ray(&self, screen: &mut Screen, board: BoardView, scan: &Scan) {
        let (_, right, down) = DIRECTIONS[self.stage - 1];
        let from = board.centre(self.square);
        let half_cells =
            2 * scan.passed.len() as i32 + if let Stop::Edge = scan.stop { 1 } else { 2 };
        let reach = half_cells * board.cell / 2;
        let to =
            Pixel { x: from.x + i32::from(right) * reach, y: from.y + i32::from(down) * reach };
        let color = if scan.flipped().is_empty() { board.theme.bad } else { board.theme.accent };
        screen.setcolor(color);
        screen.setlinestyle(LineStyle::Solid, Thickness::Thick);
        screen.line(from.x, from.y, to.x, to.y);
        screen.setlinestyle(LineStyle::Solid, Thickness::Norm);
        match scan.stop {
            Stop::Own(end) if !scan.passed.is_empty() => {
                Area::around(board.centre(end), 11, 11).fill(screen, color);
            }
            Stop::Own(end) | Stop::Empty(end) => board.cross(screen, end, color),
            Stop::Edge => Area::around(to, 7, 7).fill(screen, color),
        }
    }

    fn paint_panel(&self, screen: &mut Screen, board: BoardView, scans: &[Scan]) {
        frame::window(screen, PANEL, say::title_eight_scans());
        let (mover, heading) = (self.setup.turn, row(0));
        board.theme.on_grey().piece(
            screen,
            mover,
            Pixel { x: heading.x + 16, y: heading.y + 6 },
            9,
            9,
        );
        let title = say::mover_on_square(mover.words(), name(self.square));
        text::write(screen, heading.x + 34, heading.y - 1, Color::Blue, &title);
        for (number, (direction, ..)) in (1..).zip(DIRECTIONS) {
            let (area, scan) = (row(number), scans.get(number - 1));
            let ink = match scan {
                _ if number == self.stage => Color::White,
                None => Color::DarkGray,
                Some(scan) if scan.flipped().is_empty() => Color::Black,
                Some(_) => Color::Blue,
            };
            if number == self.stage {
                area.fill(screen, Color::Blue);
            }
            text::write(screen, area.x + 6, area.y + 4, ink, &format!("{number} {}", direction()));
            let summary = scan.map(Scan::summary).unwrap_or_default();
            text::write(screen, area.x + 122, area.y + 4, ink, &summary);
        }
        let rule = say::flip_rule();
        let corner = (PANEL.x + 16, row(SUMMARY).y + 14);
        text::write_wrapped(screen, corner, PANEL.width - 32, Color::Black, rule);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::full_game::screens::lessons::caption_lines;
    use crate::storage::record::{Hints, read_bytes};

    fn lesson(moves: &str, square: Square, stage: usize) -> Lesson {
        let record = read_bytes(moves.as_bytes(), &Hints::default()).unwrap().remove(0).unwrap();
        Lesson { setup: record.last_position().unwrap().setup(), square, stage }
    }

    #[test]
    fn the_scans_flip_what_the_rules_do() {
        let game =
            "e6f6d3c5d6c3b5e3d2c2e2f2b1d7g1b4c7c1d8a5d1c6c4b6b7f5a6e1b2g3g5a2f7f4h2b8a1h6h5h4";
        for (length, square) in
            (2..game.len()).step_by(2).flat_map(|n| Square::all(8).map(move |s| (n, s)))
        {
            let mut lesson = lesson(&game[..length], square, 0);
            lesson.go_to(SUMMARY);
            let scans = lesson.scans();
            let mut found: Vec<Square> = scans.iter().flat_map(Scan::flipped).copied().collect();
            found.sort();
            let after = lesson.played().map_or_else(Vec::new, |setup| setup.pieces).into_iter();
            let turned = after.filter(|&(at, side)| lesson.at(at) == Some(side.opponent()));
            assert_eq!(found, turned.map(|piece| piece.0).collect::<Vec<_>>());
            assert!(scans.iter().all(|scan| caption_lines(&scan.sentence(Side::Black)).len() <= 2));
        }
    }

    #[test]
    fn each_scan_says_why() {
        let said = |column, row, stage| {
            let lesson = lesson("f5", Square::new(column, row), stage);
            lesson.sentence(&lesson.scans())
        };
        assert_eq!(said(5, 5, 7), "Up-left: White's d4 closes the row, so it flips e5.");
        assert!(said(6, 4, 2).starts_with("Left: after Black's f5, e5 and d5, c5 is empty."));
        assert!(said(2, 3, 1).starts_with("Right: d4 is White's already"));
        assert!(said(0, 0, 2).starts_with("Left: the board ends at once"));
        assert!(said(0, 0, SUMMARY).ends_with("White cannot play a1."));
    }
}
