//! The main screen: the board with its marks, the line above it and the line below.

use super::board::BoardView;
use super::commands::MENU_BAR;
use super::marks::Numbered;
use super::panel;
use super::state::Ui;
use super::theme::Theme;
use crate::full_game::play::{Session, Verdict, shown_name};
use crate::games::{AnyPosition, BySide, Game, Kind, RatedMove, Rules, Side, Square};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::Pixel;
use crate::storage::data_folder::Settings;
use crate::widgets::{Area, frame, text};

impl Ui<'_> {
    pub(super) fn paint_game(&mut self) {
        let (board, headline, note) = (self.board(), self.headline(), self.note());
        let (status_line, name) = (self.status_line(), self.document_name());
        let Ui { window: screen, session, scene, settings, .. } = self;
        board.theme.paint_desktop(screen);
        let name = name.as_deref().unwrap_or(say::program_name());
        MENU_BAR.paint_with_status(screen, Color::DarkGray, name);
        status_line.paint(screen);
        panel::paint(screen, session, board.theme, scene.scroll);

        let (x, y) = (board.area.centre().x.min(228), (board.area.y - 54).max(24));
        text::write_centred(screen, x, y, Color::Yellow, &headline);
        text::write(screen, 8, 443, Color::White, &text::fit(&note, 624));
        board.paint_frame(screen);
        board.paint_grid(screen);
        if session.is_paused() {
            let cover = Area::around(board.area.centre(), 280, 96);
            frame::window(screen, cover, say::title_paused());
            let (x, y) = (cover.centre().x, cover.y + 42);
            return text::write_centred(screen, x, y, Color::Black, say::how_to_go_on());
        }
        if session.position().variant().kind() == Kind::Othello {
            paint_gauge(screen, session.position(), board.theme);
        }
        if let Some(opening) = session.opening().filter(|_| note.is_empty()) {
            let name = say::opening_is(opening.words());
            text::write(screen, 8, 443, Color::LightGray, &name);
        }
        scene.paint_pieces(screen, board, session.position());
        let numbered = if settings.values.move_numbers { Numbered::All } else { Numbered::None };
        board.mark_played(screen, session.position(), session.moves(), numbered);
        if session.outcome().is_none() {
            mark_choices(screen, board, session, &settings.values, scene.cursor);
        }
    }

    /// Whose turn it is, or who has won.
    fn headline(&self) -> String {
        let session = &self.session;
        let short = |side: Side| text::fit(&shown_name(session.name(side)), 168);
        if let Some(verdict) = session.verdict() {
            return Verdict { names: BySide::from_fn(short), ..verdict }.to_string();
        }
        let turn = session.position().turn();
        match session.link() {
            Some(link) if link.is_setting_up() => String::new(),
            Some(link) if link.is_lost() => text::fit(&self.scene.why_link_lost, 400),
            Some(_) if session.is_human(turn) => say::your_move(turn.words()),
            _ if self.shares_keyboard() => say::to_move_with_keys(turn.words(), keys_of(turn)),
            _ => say::name_to_move(short(turn), turn.words()),
        }
    }

    /// The line under the board.
    fn note(&self) -> String {
        let session = &self.session;
        match (session.link(), session.hint().filter(|_| !session.is_paused())) {
            (Some(status), _) if status.is_lost() => format!("{status}."),
            _ if !self.scene.note.is_empty() => self.scene.note.clone(),
            (_, Some(RatedMove { mv, value })) => {
                say::hint_note(session.position().variant().move_in_words(mv), value.words())
            }
            _ if session.outcome().is_some() && session.tally().games() > 1 => {
                let [black, white] =
                    Side::BOTH.map(|side| text::fit(&shown_name(session.name(side)), 136));
                let [black_wins, white_wins] = Side::BOTH.map(|side| session.tally().wins(side));
                let game = session.position().variant().kind().words();
                let games = session.tally().games();
                say::wins_of_players(games, game, black, black_wins, white, white_wins)
            }
            _ if session.outcome().is_some() => say::after_the_game().to_owned(),
            _ => String::new(),
        }
    }
}

/// A side's keys, when two people play Gomoku.
pub fn keys_of(side: Side) -> &'static str {
    match side {
        Side::Black => say::blacks_keys(),
        Side::White => say::whites_keys(),
    }
}

/// What helps the player to move: legal squares, values, the hint and the cursor.
fn mark_choices(
    screen: &mut Screen,
    board: BoardView,
    session: &Session,
    settings: &Settings,
    cursor: Square,
) {
    let (position, theme) = (session.position(), board.theme);
    if session.is_humans_turn() {
        if settings.show_legal_moves {
            board.mark_legal_moves(screen, position);
        }
        let has_value = session.values().iter().any(|rating| rating.mv.square() == Some(cursor));
        if position.at(cursor).is_none() && !has_value {
            board.piece(screen, cursor, position.turn(), board.radius() * 3 / 5);
        }
    }
    let hint = session.hint().and_then(|hint| hint.mv.square());
    board.mark_values(screen, session.values(), None, hint);
    if let Some(square) = hint {
        board.ring(screen, square, theme.accent);
    }
    if session.acting_side().is_some() {
        board.cursor(screen, cursor, theme.accent);
    }
}

const GAUGE: Area = Area::new(12, 84, 50, 344);
/// Four pixels for each square. Black's discs fill it from the top, and White's from the bottom.
const BAR: Area = Area::new(GAUGE.x + 16, GAUGE.y + 44, 18, 4 * 64);

/// The column to the left of the Othello board: each side's discs, as a number and as a bar.
fn paint_gauge(screen: &mut Screen, position: &AnyPosition, theme: Theme) {
    frame::shadow(screen, GAUGE, 6);
    GAUGE.plate(screen, Color::LightGray, Color::Black);
    BAR.fill(screen, Color::Cyan);
    BAR.inset(-1).outline(screen, Color::Black);
    for side in Side::BOTH {
        let count = position.count(side);
        let height = 4 * count as i32;
        let (top, middle) = match side {
            Side::Black => (BAR.y, GAUGE.y + 22),
            Side::White => (BAR.bottom() - height, GAUGE.bottom() - 22),
        };
        if count > 0 {
            Area { y: top, height, ..BAR }.fill(screen, theme.pieces[side]);
        }
        let centre = Pixel { x: BAR.centre().x, y: middle };
        theme.on_grey().piece(screen, side, centre, 17, 17);
        let ink = Theme::on_piece(side);
        text::write_centred(screen, centre.x + 1, middle - 7, ink, &count.to_string());
    }
    // Whoever is past this mark has more than half of the board.
    Area::around(BAR.centre(), BAR.width + 12, 1).fill(screen, Color::Red);
}
