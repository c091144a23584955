//! The screens that teach, and what they share: a title above, the keys below, and a caption.

mod flip;
mod practice;
mod viewer;

use super::theme::Theme;
use crate::graphics::{Color, Screen};
use crate::pc::layout::hot_key;
use crate::pc::{Input, Key};
use crate::widgets::text::{self, LINE};
use crate::widgets::{Area, KeyBar, menu};
pub use {flip::flip_lesson, practice::practise, viewer::search_viewer};

/// Clears the screen, and paints the bars at its top and its bottom.
pub fn paint_bars(screen: &mut Screen, theme: Theme, title: &str, status: &str, keys: KeyBar) {
    theme.paint_desktop(screen);
    menu::BAR.fill(screen, Color::LightGray);
    let end = text::write(screen, 16, 3, Color::Black, title);
    text::write_right(screen, 624, 3, Color::Blue, &text::fit(status, 608 - end));
    keys.paint(screen);
}

/// A cyan band across the screen with room for two lines.
pub const fn caption_at(y: i32) -> Area {
    Area::new(8, y, 624, 2 * LINE + 8)
}

#[cfg(test)]
pub fn caption_lines(sentence: &str) -> Vec<String> {
    text::wrap(sentence, caption_at(0).width - 16)
}

pub fn caption(screen: &mut Screen, area: Area, sentence: &str) {
    area.plate(screen, Color::Cyan, Color::Black);
    let lines = text::wrap_within(sentence, area.width - 16, 2);
    let top = area.centre().y - lines.len() as i32 * LINE / 2 + 1;
    for (y, line) in (top..).step_by(LINE as usize).zip(lines) {
        text::write(screen, area.x + 8, y, Color::Black, &line);
    }
}

/// `input`, with a click on the status line turned into its key, and a letter in lower case.
pub fn normalise(input: Input, keys: KeyBar) -> Input {
    match keys.translate(input) {
        Input::Key(Key::Char(letter)) => Input::Key(Key::Char(hot_key(letter))),
        other => other,
    }
}

/// Where a key or the wheel takes a place among `0..=last`; `None` for any other input.
pub fn navigate(input: Input, place: usize, last: usize) -> Option<usize> {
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

/// After the last comes the first again.
fn after<T: Copy + PartialEq>(current: T, all: &[T], steps: usize) -> T {
    let place = all.iter().position(|&it| it == current).unwrap_or(0);
    all[(place + steps) % all.len()]
}
