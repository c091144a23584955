//! Framed boxes with shadows, and buttons.

use super::area::Area;
use super::text::{self, CELL, LINE};
use crate::graphics::{Color, Screen};

pub const BUTTON_HEIGHT: i32 = 20;

/// A grey box with a double frame, a title and a shadow.
pub fn window(screen: &mut Screen, area: Area, title: &str) {
    shadow(screen, area, 8);
    area.plate(screen, Color::LightGray, Color::Black);
    let frame = Area::new(area.x + 4, area.y + 9, area.width - 8, area.height - 13);
    frame.outline(screen, Color::White);
    frame.inset(2).outline(screen, Color::White);
    #[cfg(test)]
    super::proof::filled(frame.inset(2));
    caption(screen, area, area.y + 3, title);
}

/// A window with a close box, `[■]`, at the left of its title.
pub fn closable_window(screen: &mut Screen, area: Area, title: &str) {
    let close = close_box(area);
    let room = area.width - 2 * (close.right() - area.x + CELL);
    window(screen, area, &text::fit(title, room));
    close.fill(screen, Color::LightGray);
    text::write(screen, close.x, close.y, Color::Black, "[ ]");
    Area::around(close.centre(), 6, 6).fill(screen, Color::Green);
}

pub const fn close_box(window: Area) -> Area {
    Area::new(window.x + 12, window.y + 3, 3 * CELL, LINE)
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
        Area::new(area.centre().x - width / 2, y - 1, width, LINE + 1)
            .fill(screen, Color::LightGray);
        text::write_centred(screen, area.centre().x, y, Color::Black, &title);
    }
}

/// Darkens what lies to the right of `area` and below it.
pub fn shadow(screen: &mut Screen, area: Area, depth: i32) {
    #[cfg(test)]
    super::proof::covered(area);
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

/// A green button. `is_default` marks the one that Enter presses.
pub fn button(screen: &mut Screen, area: Area, label: &str, is_default: bool) {
    let ink = if is_default { Color::White } else { Color::Black };
    button_face(screen, area, label, Color::Green, ink);
    if is_default {
        area.outline(screen, Color::White);
    }
}

/// The button that has the focus is blue, as the selected row of a list is.
pub fn focused_button(screen: &mut Screen, area: Area, label: &str) {
    button_face(screen, area, label, Color::Blue, Color::White);
}

fn button_face(screen: &mut Screen, area: Area, label: &str, face: Color, ink: Color) {
    Area { x: area.x + 4, y: area.y + 4, ..area }.fill(screen, Color::Black);
    area.fill(screen, face);
    let x = area.centre().x - text::label_width(label) / 2;
    text::write_label(screen, x, area.y + 3, [ink, Color::Yellow], label);
}

/// Marks the field or the button that gets the keys.
pub fn focus_ring(screen: &mut Screen, area: Area) {
    for (distance, color) in (1..).zip([Color::Yellow, Color::Yellow, Color::Black]) {
        area.inset(-distance).outline(screen, color);
    }
}
