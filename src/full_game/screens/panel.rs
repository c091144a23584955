//! The panel beside the board: the players, the computer's opinion or the result, and the moves.

use std::time::Duration;

use super::result;
use super::theme::Theme;
use crate::full_game::play::Session;
use crate::full_game::study::Lead;
use crate::games::{Game, Kind, Rules, Side, Variant};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::Pixel;
use crate::widgets::text::{self, LINE};
use crate::widgets::{Area, frame};

pub const AREA: Area = Area::new(436, 26, 196, 408);

const LEFT: i32 = AREA.x + 12;
const WIDTH: i32 = AREA.width - 24;

/// How many rows the list of moves has. It takes the room that is left.
pub fn move_rows(session: &Session) -> i32 {
    (moves_area(session).height - 12) / LINE
}

fn moves_area(session: &Session) -> Area {
    let top = result::bottom(session).unwrap_or(152) + 14;
    Area::new(LEFT, top, WIDTH, AREA.bottom() - 12 - top)
}

pub fn paint(screen: &mut Screen, session: &Session, theme: Theme, scroll: i32) {
    let title = match session.position().variant() {
        Variant::Othello => say::othello().to_owned(),
        Variant::Gomoku { rule, .. } => say::gomoku_with_rule(say::rule(rule)),
    };
    frame::window(screen, AREA, &title);
    paint_player(screen, session, theme, Side::Black, Area::new(LEFT, 46, WIDTH, 40));
    paint_player(screen, session, theme, Side::White, Area::new(LEFT, 88, WIDTH, 40));
    if let Some(verdict) = session.verdict() {
        result::paint(screen, session, &verdict);
    } else {
        let opinion = text::fit(&opinion(session), WIDTH);
        text::write_centred(screen, AREA.centre().x, 136, Color::Blue, &opinion);
    }
    paint_moves(screen, session, scroll);
}

fn paint_player(screen: &mut Screen, session: &Session, theme: Theme, side: Side, card: Area) {
    let position = session.position();
    let is_to_move = session.outcome().is_none() && position.turn() == side;
    if is_to_move {
        card.plate(screen, Color::Cyan, Color::Black);
    }
    theme.on_grey().piece(screen, side, Pixel { x: card.x + 17, y: card.centre().y }, 12, 12);
    let x = card.x + 36;
    let name = text::fit(&say::player(session.name(side)), card.right() - x - 2);
    text::write(screen, x, card.y + 3, Color::Black, &name);

    let count = position.count(side);
    let is_othello = position.variant().kind() == Kind::Othello;
    let pieces = if is_othello { say::discs(count) } else { say::stones(count) };
    let left = session.time_left(side);
    // A clock that counts down shows 0:00 only when the time is really up.
    let time = left
        .map_or(session.time_used(side), |left| left.saturating_add(Duration::from_millis(999)));
    let is_short = left.is_some_and(|left| left < Duration::from_secs(30));
    let (time, y) = (clock(time), card.y + 21);
    let room = card.right() - x - text::width(&time) - 8;
    let pieces = if text::width(&pieces) <= room { pieces } else { count.to_string() };
    text::write(screen, x, y, Color::Blue, &pieces);
    let ink = if is_short { Color::Red } else { Color::Black };
    text::write_right(screen, card.right() - 4, y, ink, &time);
}

fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours @ 1..=99 => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
        _ => say::clock_overflow().to_owned(),
    }
}

/// Who leads, in the opinion of the computer that is thinking or moved last.
fn opinion(session: &Session) -> String {
    let dots = if session.is_thinking() { "…" } else { "" };
    match session.thought() {
        _ if session.link().is_some() => say::panel_network_game().to_owned(),
        Some((_, thought)) if thought.depth == 0 => say::panel_from_the_book().to_owned() + dots,
        Some((side, thought)) => match Lead::of(*side, thought.value) {
            Lead::WinIn(winner, moves) => say::side_wins_in(say::side(winner), moves) + dots,
            lead if thought.value.is_exact() => say::exact_lead(lead) + dots,
            lead => say::lead_at_depth(lead, thought.depth) + dots,
        },
        None if session.is_thinking() => say::panel_thinking().to_owned(),
        None => String::new(),
    }
}

/// Two moves to a row, numbered as the pieces are. Those that were undone follow, faintly.
fn paint_moves(screen: &mut Screen, session: &Session, scroll: i32) {
    let (played, undone) = (session.moves(), session.undone_moves());
    let count = played.iter().filter_map(|mv| mv.square()).count();
    let (area, rows_shown) = (moves_area(session), move_rows(session));
    frame::group(screen, area, &say::moves_heading(count));
    if session.is_paused() {
        return;
    }
    let rows = (played.len() + undone.len().min(4)).div_ceil(2) as i32;
    let first_row = (rows - rows_shown - scroll).max(0);
    let mut number = 0;
    for (index, &mv) in played.iter().chain(undone).enumerate() {
        number += u32::from(mv.square().is_some());
        let row = index as i32 / 2 - first_row;
        if (0..rows_shown).contains(&row) {
            let (x, y) = (area.x + 8 + index as i32 % 2 * 82, area.y + 11 + row * LINE);
            let ink = match (index + 1).cmp(&played.len()) {
                std::cmp::Ordering::Less => Color::Black,
                std::cmp::Ordering::Equal => Color::Red,
                std::cmp::Ordering::Greater => Color::DarkGray,
            };
            if mv.square().is_some() {
                text::write_right(screen, x + 28, y, Color::DarkGray, &number.to_string());
            }
            text::write(screen, x + 36, y, ink, &say::move_name(session.position().variant(), mv));
        }
    }
}
