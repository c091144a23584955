//! The panel beside the board: the players, the computer's opinion or the result, and the moves.

use super::theme::Theme;
use crate::full_game::play::{Session, Verdict, shown_name};
use crate::full_game::study::Lead;
use crate::games::{Game, Kind, Level, Outcome, Rules, Side, Variant};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::{Input, Key, Pixel};
use crate::storage::record::{Ending, Seat};
use crate::widgets::Area;
use crate::widgets::frame::{self, BUTTON_HEIGHT};
use crate::widgets::text::{self, LINE};
use std::time::Duration;

pub const AREA: Area = Area::new(436, 26, 196, 408);

const LEFT: i32 = AREA.x + 12;
const WIDTH: i32 = AREA.width - 24;

/// How many rows the list of moves has. It takes the room that is left.
pub fn move_rows(session: &Session) -> i32 {
    (moves_area(session).height - 12) / LINE
}

fn moves_area(session: &Session) -> Area {
    let top = result_bottom(session).unwrap_or(152) + 14;
    Area::new(LEFT, top, WIDTH, AREA.bottom() - 12 - top)
}

pub fn paint(screen: &mut Screen, session: &Session, theme: Theme, scroll: i32) {
    let title = match session.position().variant() {
        Variant::Othello => say::othello().to_owned(),
        Variant::Gomoku { rule, .. } => say::gomoku_with_rule(rule.words()),
    };
    frame::window(screen, AREA, &title);
    paint_player(screen, session, theme, Side::Black, Area::new(LEFT, 46, WIDTH, 40));
    paint_player(screen, session, theme, Side::White, Area::new(LEFT, 88, WIDTH, 40));
    if let Some(verdict) = session.verdict() {
        paint_result(screen, session, &verdict);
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
    let name = text::fit(&shown_name(session.name(side)), card.right() - x - 2);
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
            Lead::WinIn(winner, moves) => say::side_wins_in(winner.words(), moves) + dots,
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
            text::write(screen, x + 36, y, ink, &session.position().variant().move_in_words(mv));
        }
    }
}

pub const NEXT_LEVEL_KEY: Key = Key::Char('l');

const CARD: Area = Area::new(448, 134, 172, 42);
const AGAIN: Area = Area::new(CARD.x, CARD.bottom() + 8, 78, BUTTON_HEIGHT);
const REVIEW: Area = Area { x: CARD.x + 90, ..AGAIN };
const NEXT_LEVEL: Area = Area { y: AGAIN.y + 30, width: CARD.width - 4, ..AGAIN };

/// The level above the computer's, if a person here has just beaten it.
pub fn next_level(session: &Session) -> Option<Level> {
    let Outcome::Win(winner) = session.outcome()? else { return None };
    let Seat::Computer(level) = session.seat(winner.opponent()) else { return None };
    Level::new(level.number() + 1).filter(|_| session.seat(winner) == Seat::Human)
}

/// Each button with its label and the key that it presses. None while the game goes on.
fn buttons(session: &Session) -> Vec<(Area, String, Key)> {
    let always = [
        (AGAIN, say::button_again().to_owned(), Key::Char('n')),
        (REVIEW, say::button_review().to_owned(), Key::F(6)),
    ];
    let next = next_level(session)
        .map(|level| (NEXT_LEVEL, say::button_next_level(level), NEXT_LEVEL_KEY));
    always.into_iter().chain(next).filter(|_| session.outcome().is_some()).collect()
}

/// The first row below the result, if there is one.
fn result_bottom(session: &Session) -> Option<i32> {
    buttons(session).last().map(|(area, ..)| area.bottom() + 4)
}

/// Turns a click on a button into its key, and leaves any other input as it is.
pub fn translate(session: &Session, input: Input) -> Input {
    let Input::Click(pixel) = input else { return input };
    let button = buttons(session).into_iter().find(|(area, ..)| area.contains(pixel));
    button.map_or(input, |(.., key)| Input::Key(key))
}

/// The end of a game: who has won, and what to do next.
fn paint_result(screen: &mut Screen, session: &Session, verdict: &Verdict) {
    let headline = match verdict.outcome {
        Outcome::Draw => say::result_is_draw().to_owned(),
        Outcome::Win(side) if session.is_human(side) && !session.is_human(side.opponent()) => {
            say::result_you_win().to_owned()
        }
        Outcome::Win(side) => say::result_side_wins(side.words()),
    };
    let how = match (verdict.ending, verdict.score, verdict.outcome) {
        (Some(Ending::Resigned(loser)), ..) => say::result_resigned(loser.words()),
        (Some(Ending::OutOfTime(loser)), ..) => say::result_out_of_time(loser.words()),
        (Some(Ending::Foul(_)), ..) => say::result_foul().to_owned(),
        (Some(Ending::Forfeited(loser)), ..) => say::result_forfeited(loser.words()),
        (Some(Ending::Lost(_)), ..) => say::result_as_recorded().to_owned(),
        (Some(Ending::DrawAgreed), ..) => say::result_agreed().to_owned(),
        (None, Some(score), _) => {
            say::result_discs(score.black.max(score.white), score.black.min(score.white))
        }
        (None, None, Outcome::Win(_)) => say::result_five().to_owned(),
        (None, None, Outcome::Draw) => say::result_board_full().to_owned(),
    };
    CARD.plate(screen, Color::Blue, Color::Black);
    text::write_centred(screen, CARD.centre().x, CARD.y + 4, Color::Yellow, &headline);
    text::write_centred(screen, CARD.centre().x, CARD.y + 23, Color::White, &how);
    for (area, label, _) in buttons(session) {
        frame::button(screen, area, &label, false);
    }
}
