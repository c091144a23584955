//! Numbers of 3×5 pixels a digit, for the stones of a large Gomoku board.

use crate::graphics::{Color, Screen};
use crate::pc::Pixel;

/// Five rows from the top, an octal digit each.
const fn glyph(character: char) -> u16 {
    match character {
        '0' => 0o75557,
        '1' => 0o26227,
        '2' => 0o71747,
        '3' => 0o71717,
        '4' => 0o55711,
        '5' => 0o74717,
        '6' => 0o74757,
        '7' => 0o71122,
        '8' => 0o75757,
        '9' => 0o75717,
        '+' => 0o02720,
        '-' => 0o00700,
        '.' => 0o00002,
        'W' => 0o55775,
        'L' => 0o44447,
        _ => 0,
    }
}

pub fn write_centred(screen: &mut Screen, centre: Pixel, color: Color, text: &str) {
    let left = centre.x + 1 - 2 * text.len() as i32;
    for (x, character) in (left..).step_by(4).zip(text.chars()) {
        for bit in (0..15).filter(|bit| glyph(character) >> bit & 1 == 1) {
            screen.putpixel(x + 2 - bit % 3, centre.y + 2 - bit / 3, color);
        }
    }
}
