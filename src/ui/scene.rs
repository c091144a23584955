//! The main screen: the board with its marks, the line above it and the line below.

use std::time::Duration;

use super::board::BoardView;
use super::theme::Theme;
use super::widgets::{Area, frame, text};
use super::{Ui, menu, middle, panel};
use crate::any_position::AnyPosition;
use crate::game::{Game, Kind, RatedMove, Rules, Side, Square, Value};
use crate::graphics::{Color, Screen};
use crate::play::Session;
use crate::store::Settings;

const FLIP_TIME: Duration = Duration::from_millis(240);

/// What the main screen shows beyond the game itself.
pub struct Scene {
    pub cursor: Square,
    /// The message under the board.
    pub note: String,
    /// Why the link was last lost.
    pub outage: String,
    /// How many rows the move list is scrolled back.
    pub scroll: i32,
    flip: Option<Flip>,
}

/// The discs of the last move, turning over. The game does not wait for them.
struct Flip {
    before: AnyPosition,
    started: Duration,
    /// From 0 to 1.
    progress: f32,
}

impl Scene {
    pub const fn new(size: u8) -> Scene {
        Scene {
            cursor: middle(size),
            note: String::new(),
            outage: String::new(),
            scroll: 0,
            flip: None,
        }
    }

    /// Shows the new position, by way of a flip from `before` if that is given.
    pub fn after_move(&mut self, before: Option<AnyPosition>, now: Duration) {
        self.flip = before.map(|before| Flip { before, started: now, progress: 0.0 });
        self.scroll = 0;
    }

    pub fn animate(&mut self, now: Duration) {
        if let Some(flip) = &mut self.flip {
            flip.progress = (now - flip.started).div_duration_f32(FLIP_TIME);
        }
        self.flip.take_if(|flip| flip.progress >= 1.0);
    }

    pub const fn is_moving(&self) -> bool {
        self.flip.is_some()
    }

    pub fn scroll_moves(&mut self, rows_back: i32, moves: usize) {
        let hidden = (moves.div_ceil(2) as i32 - panel::MOVE_ROWS).max(0);
        self.scroll = (self.scroll + rows_back).clamp(0, hidden);
    }

    fn paint_pieces(&self, screen: &mut Screen, board: BoardView, position: &AnyPosition) {
        let radius = board.radius();
        for (square, side) in position.setup().pieces {
            match self.flip.as_ref().filter(|flip| flip.before.at(square) == Some(side.opponent()))
            {
                None => board.piece(screen, square, side, radius),
                Some(flip) => {
                    let facing = (flip.progress * std::f32::consts::PI).cos();
                    let side = if facing > 0.0 { side.opponent() } else { side };
                    let x_radius = (radius as f32 * facing.abs()) as i32;
                    board.theme.piece(screen, side, board.centre(square), x_radius, radius);
                }
            }
        }
    }
}

impl Ui<'_> {
    pub(super) fn paint_game(&mut self) {
        let (board, headline, note) = (self.board(), self.headline(), self.note());
        let status_line = self.status_line();
        let Ui { window: screen, session, scene, settings, .. } = self;
        Area::SCREEN.fill(screen, board.theme.background);
        menu::paint_bar(screen, None);
        status_line.paint(screen);
        panel::paint(screen, session, board.theme, scene.scroll);

        let y = (board.area.y - 44).max(27);
        text::write_centred(
            screen,
            board.area.centre().x.min(228),
            y,
            board.theme.accent,
            &headline,
        );
        text::write(screen, 8, 441, board.theme.ink, &text::fit(&note, 624));
        if session.is_paused() {
            let cover = Area::around(board.area.centre(), 280, 96);
            frame::window(screen, cover, "Paused");
            text::write_centred(
                screen,
                cover.centre().x,
                cover.y + 42,
                Color::Black,
                "Press P, or click, to go on.",
            );
            return;
        }
        board.paint_grid(screen);
        board.paint_coordinates(screen, board.theme.ink);
        scene.paint_pieces(screen, board, session.position());
        mark_played(screen, board, session, &settings.values);
        if session.outcome().is_none() {
            mark_choices(screen, board, session, &settings.values, scene.cursor);
        }
    }

    /// Whose turn it is, or who has won.
    fn headline(&self) -> String {
        let session = &self.session;
        let short = |side: Side| text::fit(session.name(side), 168);
        if let Some(verdict) = session.verdict() {
            // It starts with the winner's name, and must not lose its end.
            let names = Side::BOTH
                .into_iter()
                .filter(|&side| verdict.starts_with(&format!("{} (", session.name(side))));
            return names.fold(verdict.clone(), |line, side| {
                line.replacen(session.name(side), &short(side), 1)
            });
        }
        let turn = session.position().turn();
        match session.link() {
            Some(link) if link.is_setting_up() => String::new(),
            Some(link) if link.is_lost() => text::fit(&self.scene.outage, 400),
            Some(_) if session.is_human(turn) => format!("Your move, with {turn}"),
            _ if self.shares_keyboard() => format!("{turn} to move: {}", keys_of(turn)),
            _ => format!("{} ({turn}) to move", short(turn)),
        }
    }

    /// The line under the board.
    fn note(&self) -> String {
        let session = &self.session;
        match (session.link(), session.hint().filter(|_| !session.is_paused())) {
            (Some(status), _) if status.is_lost() => format!("{status}."),
            _ if !self.scene.note.is_empty() => self.scene.note.clone(),
            (_, Some(RatedMove { mv, value })) => {
                format!("Hint: {} ({value}).", session.position().variant().move_name(mv))
            }
            _ if session.outcome().is_some() => {
                "N plays again, F5 sets up another game, F6 reviews this one.".to_owned()
            }
            _ => String::new(),
        }
    }
}

/// A side's keys, when two people play Gomoku.
pub const fn keys_of(side: Side) -> &'static str {
    match side {
        Side::Black => "arrows and Enter",
        Side::White => "W A S D and Space",
    }
}

/// The last move, the moves' numbers and the winning five.
fn mark_played(screen: &mut Screen, board: BoardView, session: &Session, settings: &Settings) {
    let position = session.position();
    let placed = (1..).zip(session.moves().iter().filter_map(|mv| mv.square()));
    for (number, square) in placed {
        let Some(side) = position.at(square) else { continue };
        let is_last = session.last_move() == Some(square);
        // Red would not show on a red piece.
        let bright = if side == Side::White { Color::Red } else { Color::Yellow };
        if settings.move_numbers {
            let ink = if is_last { bright } else { Theme::on_piece(side) };
            board.number(screen, square, 2 * board.radius() - 2, ink, &u32::to_string(&number));
        } else if is_last {
            board.dot(screen, square, bright);
        }
    }
    for square in position.winning_line() {
        board.ring(screen, square, Color::LightRed);
    }
}

/// What helps the player to move: legal and forbidden squares, values, the hint and the cursor.
fn mark_choices(
    screen: &mut Screen,
    board: BoardView,
    session: &Session,
    settings: &Settings,
    cursor: Square,
) {
    let (position, theme) = (session.position(), board.theme);
    let kind = position.variant().kind();
    if session.is_humans_turn() {
        // In Gomoku every free point is legal, and marking them all would say nothing.
        if settings.show_legal_moves && kind == Kind::Othello {
            for square in position.moves().iter().filter_map(|mv| mv.square()) {
                board.piece(screen, square, position.turn(), 4);
            }
        }
        let has_value = session.values().iter().any(|rating| rating.mv.square() == Some(cursor));
        if position.at(cursor).is_none() && !has_value {
            board.piece(screen, cursor, position.turn(), board.radius() * 3 / 5);
        }
    }
    if position.turn() == Side::Black {
        let ink = if theme.background == Color::Blue || theme.background == Color::Black {
            Color::LightRed
        } else {
            Color::Red
        };
        for (square, _) in position.forbidden() {
            board.cross(screen, square, ink);
        }
    }
    if let Some(square) = session.hint().and_then(|hint| hint.mv.square()) {
        board.ring(screen, square, theme.accent);
    }
    let best = session.values().first().map(|rating| rating.value);
    // A value on every free point of a Gomoku board would bury the stones.
    let most = if kind == Kind::Gomoku { 10 } else { usize::MAX };
    for &RatedMove { mv, value } in session.values().iter().take(most) {
        let Some(square) = mv.square() else { continue };
        let ink = if Some(value) == best { theme.accent } else { theme.ink };
        Area::around(board.centre(square), board.cell - 2, 13).fill(screen, theme.background);
        // On the largest boards a plus sign would join one number to the next.
        let label = brief(value);
        let label = if board.cell < 22 { label.trim_start_matches('+') } else { &label };
        board.number(screen, square, board.cell - 4, ink, label);
    }
    if session.acting_side().is_some() {
        board.cursor(screen, cursor, theme.accent);
    }
}

/// A value in at most four characters.
fn brief(value: Value) -> String {
    match value {
        Value::WinIn(moves) => format!("W{moves}"),
        Value::LossIn(moves) => format!("L{moves}"),
        Value::Estimate(hundredths) if hundredths.abs() >= 995 => {
            format!("{:+}", (hundredths + 50 * hundredths.signum()) / 100)
        }
        Value::Estimate(_) | Value::Exact(_) => value.to_string(),
    }
}
