//! How the practice screen looks: the board, the choices beside it, and a line of numbered moves.

use super::words;
use crate::full_game::screens::board::{BoardView, middle};
use crate::full_game::screens::lessons::{caption, caption_at, paint_bars};
use crate::full_game::screens::theme::Theme;
use crate::full_game::study::{Attempt, Goal, Practice, Stage, Topic};
use crate::games::{Game, Kind, Move, Rules, Square};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::{Key, Pixel};
use crate::storage::data_folder::{Difficulty, Settings};
use crate::widgets::{Area, KeyBar, frame, text};

pub const KEYS: KeyBar = KeyBar(&[
    (Key::Char('n'), say::key_next),
    (Key::Char('k'), say::key_kind),
    (Key::Char('d'), say::key_difficulty),
    (Key::Char('s'), say::key_solution),
    (Key::Char('r'), say::key_again),
    (Key::F(6), say::key_study_position),
    (Key::Esc, say::key_close),
]);

const BOARD: Area = Area::new(30, 44, 348, 352);
const PANEL: Area = Area::new(396, 28, 232, 368);
const INSIDE: Area = PANEL.inset(10);
/// The list of a line's moves.
const LIST: Area = Area { y: PANEL.y + 206, height: 126, ..INSIDE };
const COLUMNS: usize = 4;
const LISTED: usize = 7 * COLUMNS;

/// What a click can hit.
#[derive(Clone, Copy)]
pub enum Target {
    Square(Square),
    Topic(Topic),
    Difficulty(Difficulty),
    /// A move of the line, counted from 1.
    Step(usize),
}

pub struct View {
    pub practice: Practice,
    pub cursor: Square,
    /// How many moves of the line are played out. With 0 they all lie on the board, as in a book.
    pub step: usize,
    /// Why the last answer was no move, until the next key.
    pub note: Option<String>,
    /// Why the turning points cannot be read.
    failure: Option<String>,
    settings: Settings,
}

impl View {
    pub const fn new(practice: Practice, settings: Settings) -> View {
        View { practice, cursor: Square::new(0, 0), step: 0, note: None, failure: None, settings }
    }

    pub fn choose(&mut self, topic: Topic, difficulty: Difficulty) {
        self.step = 0;
        self.failure = self.practice.choose(topic, difficulty).err().map(|error| error.to_string());
    }

    /// Makes a change after which another line is on show, or none.
    pub fn change(&mut self, change: fn(&mut Practice)) {
        self.step = 0;
        change(&mut self.practice);
    }

    /// Puts the cursor on the legal move that is nearest to the middle.
    pub fn centre_cursor(&mut self) {
        let Some(attempt) = &self.practice.attempt else { return };
        let middle = middle(attempt.now.position.size());
        let distance =
            |it: &Square| it.column().abs_diff(middle.column()) + it.row().abs_diff(middle.row());
        let squares = attempt.now.position.moves().into_iter().filter_map(Move::square);
        self.cursor = squares.min_by_key(distance).unwrap_or(middle);
    }

    pub fn line(&self) -> Option<&[Move]> {
        Some(&self.practice.attempt.as_ref()?.line()?.moves)
    }

    pub fn board(&self) -> Option<BoardView> {
        let variant = self.practice.attempt.as_ref()?.start.position.variant();
        Some(BoardView::fit(variant, Theme::of(&self.settings, variant.kind()), BOARD))
    }

    pub fn target_at(&self, pixel: Pixel) -> Option<Target> {
        let in_panel = self.targets().find(|(_, area)| area.contains(pixel));
        in_panel.map(|it| it.0).or_else(|| self.board()?.square_at(pixel).map(Target::Square))
    }

    /// What can be clicked in the panel. A long line is listed a page at a time.
    fn targets(&self) -> impl Iterator<Item = (Target, Area)> {
        let topics = (0..).zip(Topic::ALL).map(|(row, topic)| {
            (Target::Topic(topic), Area { y: PANEL.y + 28 + 20 * row, height: 20, ..INSIDE })
        });
        let width = INSIDE.width / 3;
        let difficulties = (0..).zip(Difficulty::ALL).map(move |(column, difficulty)| {
            let area = Area::new(INSIDE.x + width * column, PANEL.y + 118, width, 20);
            (Target::Difficulty(difficulty), area)
        });
        let width = LIST.width / COLUMNS as i32;
        let first = self.step.saturating_sub(1) / LISTED * LISTED;
        let steps = (first..self.line().map_or(0, <[Move]>::len)).take(LISTED).map(move |index| {
            let (column, row) = ((index % COLUMNS) as i32, (index % LISTED / COLUMNS) as i32);
            let area = Area::new(LIST.x + width * column, LIST.y + 18 * row, width, 18);
            (Target::Step(index + 1), area)
        });
        topics.chain(difficulties).chain(steps)
    }

    pub fn paint(&self, screen: &mut Screen) {
        let practice = &self.practice;
        let theme = self.board().map_or(Theme::of(&self.settings, Kind::Othello), |it| it.theme);
        let score = say::practice_score(practice.solved, practice.tried);
        paint_bars(screen, theme, say::title_practice(), &score, KEYS);
        self.paint_panel(screen, theme);
        let (Some(attempt), Some(board)) = (&practice.attempt, self.board()) else {
            let area = Area::new(24, 120, 348, 184);
            frame::window(screen, area, words::topic(practice.topic));
            let corner = (area.x + 16, area.y + 32);
            let why = self.why_empty();
            return text::write_wrapped(screen, corner, area.width - 32, Color::Black, why);
        };
        board.paint_frame(screen);
        match self.line() {
            Some(line) => self.paint_line(screen, board, attempt, line),
            None => self.paint_position(screen, board, attempt),
        }
        let sentence = self.note.clone().unwrap_or_else(|| words::sentence(attempt));
        caption(screen, caption_at(412), &sentence);
    }

    fn why_empty(&self) -> &str {
        match &self.failure {
            Some(failure) => failure,
            None if self.practice.is_working() => say::practice_making(),
            None if self.practice.topic == Topic::TurningPoints => {
                say::practice_no_turning_points()
            }
            None => say::practice_not_made(),
        }
    }

    fn paint_position(&self, screen: &mut Screen, board: BoardView, attempt: &Attempt) {
        let (mut position, theme) = (attempt.position(), board.theme);
        if let Stage::Checking(answer) = attempt.stage {
            position = position.play(answer).unwrap_or(position);
        }
        board.paint(screen, &position.setup());
        let last = attempt.played.iter().rev().find_map(|mv| mv.square());
        board.mark_last_move(screen, &position, last);
        for square in position.winning_line() {
            board.ring(screen, square, theme.bad);
        }
        if attempt.stage != Stage::Asking {
            return;
        }
        if self.settings.show_legal_moves {
            board.mark_legal_moves(screen, &position);
        }
        // White's win may lie in a point that Black cannot take, so these show for both sides.
        for (square, _) in position.forbidden() {
            board.cross(screen, square, theme.bad);
        }
        if let Goal::ImproveOn(Move::Place(square)) = attempt.start.goal {
            Area::around(board.centre(square), board.cell - 3, board.cell - 3)
                .outline(screen, theme.bad);
        }
        board.cursor(screen, self.cursor, theme.accent);
    }

    fn paint_line(&self, screen: &mut Screen, board: BoardView, attempt: &Attempt, line: &[Move]) {
        let played = line[..self.step].iter().try_fold(attempt.position(), |at, &mv| at.play(mv));
        let Ok(position) = played else { return };
        board.paint(screen, &position.setup());
        let (shown, marked) = if self.step == 0 { (line.len(), 1) } else { (self.step, self.step) };
        let movers = [attempt.side(), attempt.side().opponent()].into_iter().cycle();
        for ((number, mv), mover) in (1..=shown).zip(line).zip(movers) {
            let Some(square) = mv.square() else { continue };
            let side = position.at(square).unwrap_or(mover);
            board.piece(screen, square, side, board.radius());
            let ink = if number == marked { Theme::mark_on(side) } else { Theme::on_piece(side) };
            board.number(screen, square, 2 * board.radius() - 2, ink, &number.to_string());
        }
    }

    fn paint_panel(&self, screen: &mut Screen, theme: Theme) {
        frame::window(screen, PANEL, say::title_practice_choices());
        for y in [112, 144] {
            Area { y: PANEL.y + y, height: 1, ..INSIDE }.fill(screen, Color::DarkGray);
        }
        for (target, area) in self.targets() {
            let (label, is_chosen) = self.label(target);
            if is_chosen {
                area.fill(screen, Color::Blue);
            }
            let (y, ink) =
                (area.centre().y - 7, if is_chosen { Color::White } else { Color::Black });
            match target {
                Target::Difficulty(_) => {
                    text::write_centred(screen, area.centre().x, y, ink, &label)
                }
                Target::Step(step) => {
                    let number = Pixel { x: area.x + 9, y: area.centre().y };
                    let number_ink = if is_chosen { ink } else { Color::Blue };
                    text::write_small(screen, number, number_ink, &step.to_string());
                    text::write(screen, area.x + 21, y, ink, &label);
                }
                _ => _ = text::write(screen, area.x + 6, y, ink, &label),
            }
        }
        let Some(attempt) = &self.practice.attempt else { return };
        let (side, x) = (attempt.side(), INSIDE.x + 6);
        theme.on_grey().piece(screen, side, Pixel { x: x + 8, y: PANEL.y + 163 }, 8, 8);
        let yours = say::practice_your_side(side.words());
        text::write(screen, x + 24, PANEL.y + 156, Color::Blue, &yours);
        let game = attempt.start.position.variant().words();
        text::write(screen, x, PANEL.y + 178, Color::Black, &text::fit(&game, INSIDE.width - 6));
        if self.line().is_some() {
            let advice = say::practice_walk_the_line();
            text::write(screen, x, LIST.bottom() + 6, Color::DarkGray, advice);
        }
    }

    /// What stands on a target, and whether it is the chosen one.
    fn label(&self, target: Target) -> (String, bool) {
        let practice = &self.practice;
        match (target, &practice.attempt, self.line()) {
            (Target::Topic(it), ..) => (words::topic(it).to_owned(), it == practice.topic),
            (Target::Difficulty(it), ..) => {
                (words::difficulty(it).to_owned(), it == practice.difficulty)
            }
            (Target::Step(step), Some(attempt), Some(line)) => {
                (words::name(attempt, line[step - 1]), step == self.step)
            }
            _ => Default::default(),
        }
    }
}
