//! The explorer's table: what the games of the history played next, and how they ended.

use super::list::{HEADING, rows};
use super::view::{ROWS, View};
use crate::games::{Move, Side};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::Pixel;
use crate::storage::history::Continuation;
use crate::widgets::{Area, text};

fn continuations(view: &View) -> impl Iterator<Item = (&Continuation, Area)> {
    view.continuations().iter().skip(view.explorer_top).zip(rows())
}

pub fn move_at(view: &View, pixel: Pixel) -> Option<Move> {
    continuations(view).find(|(_, area)| area.contains(pixel)).map(|(it, _)| it.mv)
}

pub fn paint(screen: &mut Screen, view: &View) {
    let [black, white] = Side::BOTH.map(say::side);
    let headings = [say::column_move(), say::column_games(), black, white, say::column_draw()];
    write_columns(screen, HEADING, Color::Blue, headings.map(str::to_owned));
    let instead = match view.exploration() {
        None => say::asking_history().to_owned(),
        Some(Err(error)) => error.to_string(),
        Some(Ok(moves)) if moves.is_empty() => say::no_game_goes_on().to_owned(),
        Some(Ok(_)) => String::new(),
    };
    for (line, area) in text::wrap_within(&instead, HEADING.width - 8, ROWS).iter().zip(rows()) {
        text::write(screen, area.x + 4, area.y + 1, Color::Black, line);
    }
    for (&Continuation { mv, games, black, white, draws }, area) in continuations(view) {
        let finished = (black + white + draws).max(1);
        let share = |count| format!("{}%", (100 * count + finished / 2) / finished);
        let name = say::move_name(view.study.record().variant(), mv);
        let columns = [name, games.to_string(), share(black), share(white), share(draws)];
        write_columns(screen, area, Color::Black, columns);
    }
}

fn write_columns(screen: &mut Screen, row: Area, ink: Color, [mv, figures @ ..]: [String; 5]) {
    text::write(screen, row.x + 4, row.y + 1, ink, &mv);
    for (right, figure) in [116, 176, 236, 292].into_iter().zip(figures) {
        text::write_right(screen, row.x + right, row.y + 1, ink, &figure);
    }
}
