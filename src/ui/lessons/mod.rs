//! The screens that teach: the review, the search viewer and the flip lesson.
//!
//! Each has a title above, its keys below, and a caption that says in words what is on show.

mod flip;
mod review;
mod viewer;

use super::menu;
use super::theme::Theme;
use super::widgets::text::{self, LINE};
use super::widgets::{Area, KeyBar};
use crate::graphics::{Color, Screen};
use crate::pc::{Input, Key};

/// Clears the screen, and paints the bars at its top and its bottom.
fn backdrop(screen: &mut Screen, theme: Theme, title: &str, status: &str, keys: KeyBar) {
    Area::SCREEN.fill(screen, theme.background);
    menu::BAR.fill(screen, Color::LightGray);
    let end = text::write(screen, 16, 3, Color::Black, title);
    text::write_right(screen, 624, 3, Color::Blue, &text::fit(status, 608 - end));
    keys.paint(screen);
}

/// A cyan band across the screen with room for two lines.
const fn caption_at(y: i32) -> Area {
    Area::new(8, y, 624, 2 * LINE + 8)
}

fn caption_lines(sentence: &str) -> Vec<String> {
    text::wrap(sentence, caption_at(0).width - 16)
}

fn caption(screen: &mut Screen, area: Area, sentence: &str) {
    area.fill(screen, Color::Cyan);
    area.outline(screen, Color::Black);
    let mut lines = caption_lines(sentence);
    if lines.len() > 2 {
        let rest = lines.split_off(1).join(" ");
        lines.push(text::fit(&rest, area.width - 16));
    }
    let top = area.centre().y - lines.len() as i32 * LINE / 2 + 1;
    for (y, line) in (top..).step_by(LINE as usize).zip(lines) {
        text::write(screen, area.x + 8, y, Color::Black, &line);
    }
}

/// `input`, with a click on the key bar made a key, and a letter made small.
fn plain(input: Input, keys: KeyBar) -> Input {
    match keys.translate(input) {
        Input::Key(Key::Char(letter)) => Input::Key(Key::Char(letter.to_ascii_lowercase())),
        other => other,
    }
}

/// Where a key or the wheel takes a place among `0..=last`; `None` for any other input.
fn travel(input: Input, place: usize, last: usize) -> Option<usize> {
    const PAGE: isize = 10;
    let steps = match input {
        Input::Key(Key::Left | Key::Up | Key::Backspace) => -1,
        Input::Key(Key::Right | Key::Down) => 1,
        Input::Key(Key::PageUp) => -PAGE,
        Input::Key(Key::PageDown) => PAGE,
        Input::Key(Key::Home) => isize::MIN,
        Input::Key(Key::End) => isize::MAX,
        Input::Scroll(notches) => notches.into(),
        _ => return None,
    };
    Some(place.saturating_add_signed(steps).min(last))
}
