//! The panel beside the board: the players, the computer's opinion, the moves and the tally.

use std::time::Duration;

use super::theme::Theme;
use super::widgets::Area;
use super::widgets::frame::{self, BUTTON_HEIGHT};
use super::widgets::text::{self, LINE};
use crate::game::{Game, Kind, Rules, Side, Variant};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::Pixel;
use crate::play::Session;

pub const AREA: Area = Area::new(436, 26, 196, 404);
pub const MOVE_ROWS: i32 = 9;

const LEFT: i32 = AREA.x + 12;
const WIDTH: i32 = AREA.width - 24;
const AGAIN: Area = Area::new(LEFT + 24, 140, WIDTH - 52, BUTTON_HEIGHT);
const MOVES: Area = Area::new(LEFT, 178, WIDTH, MOVE_ROWS * LINE + 14);
const TALLY: Area = Area::new(LEFT, 350, WIDTH, 2 * LINE + 14);

/// Whether `pixel` is on the button that a finished game shows.
pub fn offers_again(session: &Session, pixel: Pixel) -> bool {
    session.outcome().is_some() && AGAIN.contains(pixel)
}

pub fn paint(screen: &mut Screen, session: &Session, theme: Theme, scroll: i32) {
    let title = match session.position().variant() {
        Variant::Othello => say::othello().to_owned(),
        Variant::Gomoku { rule, .. } => say::gomoku_with_rule(say::rule(rule)),
    };
    frame::window(screen, AREA, &title);
    paint_player(screen, session, theme, Side::Black, Area::new(LEFT, 48, WIDTH, 40));
    paint_player(screen, session, theme, Side::White, Area::new(LEFT, 92, WIDTH, 40));
    if session.outcome().is_some() {
        frame::button(screen, AGAIN, say::button_play_again(), false);
    } else {
        let opinion = text::fit(&opinion(session), WIDTH);
        text::write_centred(screen, AREA.centre().x, 143, Color::Blue, &opinion);
    }
    paint_moves(screen, session, scroll);
    paint_tally(screen, session);
    let date = session.date().unwrap_or(say::no_date());
    text::write_centred(screen, AREA.centre().x, 402, Color::Black, date);
}

fn paint_player(screen: &mut Screen, session: &Session, theme: Theme, side: Side, card: Area) {
    let position = session.position();
    let is_to_move = session.outcome().is_none() && position.turn() == side;
    if is_to_move {
        card.fill(screen, Color::Cyan);
        card.outline(screen, Color::Black);
    }
    let on_grey = Theme { background: Color::LightGray, ..theme };
    on_grey.piece(screen, side, Pixel { x: card.x + 17, y: card.centre().y }, 12, 12);
    let x = card.x + 36;
    let name = text::fit(session.name(side), card.right() - x - 2);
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

/// What the computer thinks, from its own side.
fn opinion(session: &Session) -> String {
    let dots = if session.is_thinking() { "…" } else { "" };
    match session.thought() {
        _ if session.link().is_some() => say::panel_network_game().to_owned(),
        Some(thought) if thought.depth == 0 => say::panel_from_the_book().to_owned() + dots,
        Some(thought) => say::depth_and_value(thought.depth, say::value(thought.value)) + dots,
        None if session.is_thinking() => say::panel_thinking().to_owned(),
        None => String::new(),
    }
}

/// Two moves to a row, numbered as the pieces are. Those that were undone follow, faintly.
fn paint_moves(screen: &mut Screen, session: &Session, scroll: i32) {
    let (played, undone) = (session.moves(), session.undone_moves());
    let count = played.iter().filter_map(|mv| mv.square()).count();
    frame::group(screen, MOVES, &say::moves_heading(count));
    if session.is_paused() {
        return;
    }
    let rows = (played.len() + undone.len().min(4)).div_ceil(2) as i32;
    let first_row = (rows - MOVE_ROWS - scroll).max(0);
    let mut number = 0;
    for (index, &mv) in played.iter().chain(undone).enumerate() {
        number += u32::from(mv.square().is_some());
        let row = index as i32 / 2 - first_row;
        if (0..MOVE_ROWS).contains(&row) {
            let (x, y) = (MOVES.x + 8 + index as i32 % 2 * 82, MOVES.y + 11 + row * LINE);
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

fn paint_tally(screen: &mut Screen, session: &Session) {
    let tally = session.tally();
    let title = match tally.games() {
        0 => say::panel_wins().to_owned(),
        games => say::wins_in_games(games),
    };
    frame::group(screen, TALLY, &title);
    for (y, side) in [TALLY.y + 11, TALLY.y + 11 + LINE].into_iter().zip(Side::BOTH) {
        let line = format!("{} {:>5} {:>5}%", say::side(side), tally.wins(side), tally.share(side));
        text::write_centred(screen, TALLY.centre().x, y, Color::Black, &line);
    }
}
