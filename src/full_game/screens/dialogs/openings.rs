//! The list of named openings, with a search and a picture of the selected one.

use super::Desktop;
use crate::full_game::screens::board::{BoardView, middle};
use crate::full_game::screens::theme::Theme;
use crate::games::openings::Opening;
use crate::games::{Game, Kind, Rules, Side, Variant};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::widgets::text::{self, LINE};
use crate::widgets::{Answer, Area, Dialog, Flow, List, TextBox, or_cancel};

const PREVIEW_HEIGHT: i32 = 166;
const BOARD_WIDTH: i32 = 136;
/// The stones of a Renju opening, and one line around them.
const GOMOKU_LINES: u8 = 7;
const ROWS: usize = 7;

/// `None` if the user cancels.
pub fn choose_opening(ui: &mut impl Desktop, variant: Variant) -> Flow<Option<Opening>> {
    let theme = Theme::of(ui.settings(), variant.kind());
    let mut search = TextBox::new(say::field_search(), "", say::opening_search_hint());
    let mut dialog = Dialog::new(say::title_openings(), 600, &or_cancel(say::button_ok()))
        .with_picture(PREVIEW_HEIGHT);
    loop {
        let wanted = search.value();
        let found: Vec<Opening> =
            Opening::all(variant).filter(|&opening| is_found(opening, &wanted)).collect();
        let heading = row(say::column_opening(), say::column_opening_moves());
        let rows = found.iter().map(|&it| row(it.words(), &moves_of(it)));
        let mut list = List::new(heading, rows.collect(), ROWS);
        // "Rose" means the Rose, though Rose-Bill comes before it.
        let named = Opening::named(&wanted, variant);
        list.select(found.iter().position(|&it| Some(it) == named).unwrap_or(0));
        while search.value() == wanted {
            let shown = list.selected().map(|row| found[row]);
            let preview = |screen: &mut Screen, area: Area| {
                shown.into_iter().for_each(|it| paint_preview(screen, area, theme, it))
            };
            let answer =
                ui.step_with_picture(&mut dialog, &mut [&mut search, &mut list], &preview)?;
            match (answer, list.selected()) {
                (Some(Answer::Cancelled), _) => return Ok(None),
                (Some(Answer::Pressed(())), Some(row)) => return Ok(Some(found[row])),
                _ => {}
            }
        }
    }
}

/// Whether `wanted` is a part of one of its names, or its first moves.
fn is_found(opening: Opening, wanted: &str) -> bool {
    let as_moves = wanted.replace(' ', "").to_lowercase();
    opening.has_in_name(wanted)
        || opening.words().contains(wanted)
        || moves_of(opening).replace(' ', "").starts_with(&as_moves)
}

fn row(name: &str, moves: &str) -> String {
    format!("{} {moves}", text::column(name, 26))
}

fn moves_of(opening: Opening) -> String {
    let moves = opening.moves(Side::Black).into_iter();
    moves.map(|mv| opening.variant().move_name(mv)).collect::<Vec<String>>().join(" ")
}

/// The opening's position, and beside it the names and the moves.
fn paint_preview(screen: &mut Screen, area: Area, theme: Theme, opening: Opening) {
    let Some(position) = opening.position(Side::Black) else { return };
    let variant = opening.variant();
    let lines = if variant.kind() == Kind::Gomoku { GOMOKU_LINES } else { variant.size() };
    let room = Area::new(area.x + 22, area.y + 16, BOARD_WIDTH, BOARD_WIDTH);
    let board = BoardView::part(variant, theme, room, lines, middle(variant.size()));
    board.paint_frame(screen);
    board.paint(screen, &position.setup());

    let x = room.right() + 24;
    text::write(screen, x, area.y + 4, Color::Blue, opening.words());
    let mut about = vec![moves_of(opening), say::opening_turn(position.turn().words())];
    if !opening.other_names().is_empty() {
        about.push(say::opening_other_names(opening.other_names().join(", ")));
    }
    let place = (x, area.y + 2 * LINE);
    text::write_wrapped(screen, place, area.right() - x, Color::Black, &about.join("\n"));
}
