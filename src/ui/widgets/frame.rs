//! Framed boxes with shadows, and buttons.

use super::area::Area;
use super::text::{self, LINE};
use crate::graphics::{Color, Screen};

pub const BUTTON_HEIGHT: i32 = 20;

/// A grey box with a double frame, a title and a shadow.
pub fn window(screen: &mut Screen, area: Area, title: &str) {
    shadow(screen, area, 8);
    area.fill(screen, Color::LightGray);
    area.outline(screen, Color::Black);
    let frame = Area::new(area.x + 4, area.y + 9, area.width - 8, area.height - 13);
    frame.outline(screen, Color::White);
    frame.inset(2).outline(screen, Color::White);
    caption(screen, area, area.y + 3, title);
}

/// A thin frame with a title, round a group of things in a window.
pub fn group(screen: &mut Screen, area: Area, title: &str) {
    area.outline(screen, Color::DarkGray);
    caption(screen, area, area.y - LINE / 2 + 1, title);
}

fn caption(screen: &mut Screen, area: Area, y: i32, title: &str) {
    if !title.is_empty() {
        let title = format!(" {} ", text::fit(title, area.width - 40));
        let width = text::width(&title);
        Area::new(area.centre().x - width / 2, y, width, LINE).fill(screen, Color::LightGray);
        text::write_centred(screen, area.centre().x, y, Color::Black, &title);
    }
}

/// Darkens what lies to the right of `area` and below it.
pub fn shadow(screen: &mut Screen, area: Area, depth: i32) {
    for y in area.y + depth..area.bottom() + depth {
        let left = if y < area.bottom() { area.right() } else { area.x + depth };
        for x in left..area.right() + depth {
            // Every fourth pixel is left, so that the picture shows through.
            if x % 2 == 0 || y % 2 == 0 {
                screen.putpixel(x, y, Color::Black);
            }
        }
    }
}

pub fn button_width(label: &str) -> i32 {
    (text::label_width(label) + 16).max(64)
}

/// A green button. `is_lit` marks the one that Enter presses.
pub fn button(screen: &mut Screen, area: Area, label: &str, is_lit: bool) {
    Area { x: area.x + 4, y: area.y + 4, ..area }.fill(screen, Color::Black);
    area.fill(screen, Color::Green);
    if is_lit {
        area.outline(screen, Color::White);
    }
    let x = area.centre().x - text::label_width(label) / 2;
    let ink = if is_lit { Color::White } else { Color::Black };
    text::write_label(screen, x, area.y + 3, [ink, Color::Yellow], label);
}
