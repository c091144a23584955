//! The mouse, as DOS's driver reports it: its state now, and the clicks that have come.

use std::collections::VecDeque;

use super::input::{Button, Input, Pixel};

/// Where the pointer is, and which buttons are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mouse {
    /// From 0 at the left of the screen, whatever the viewport.
    pub x: i32,
    /// From 0 at the top of the screen.
    pub y: i32,
    /// The left button is down.
    pub left: bool,
    /// The right button is down.
    pub right: bool,
}

/// A button went down at this place on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Click {
    /// From 0 at the left of the screen, whatever the viewport.
    pub x: i32,
    /// From 0 at the top of the screen.
    pub y: i32,
    /// The button that went down.
    pub button: Button,
}

/// Of the clicks that a program has not asked for, only the newest are kept.
const MOST_CLICKS: usize = 64;
/// Enough for a double click between two questions, and too few to replay old clicks for long.
const MOST_CHANGES: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct MouseDriver {
    now: Mouse,
    /// The state at each press and release that the program has not seen yet.
    changes: VecDeque<Mouse>,
    pub clicks: VecDeque<Click>,
}

impl MouseDriver {
    pub fn note(&mut self, input: Input) {
        let (Pixel { x, y }, change) = match input {
            Input::Move(pixel) => (pixel, None),
            Input::Click(pixel) => (pixel, Some((Button::Left, true))),
            Input::Button { pixel, button, is_down } => (pixel, Some((button, is_down))),
            Input::Key(_) | Input::Scroll(_) | Input::Stroke(_) => return,
        };
        (self.now.x, self.now.y) = (x.clamp(0, 639), y.clamp(0, 479));
        let Some((button, is_down)) = change else { return };
        *(if button == Button::Left { &mut self.now.left } else { &mut self.now.right }) = is_down;
        keep(&mut self.changes, self.now, MOST_CHANGES);
        if is_down {
            keep(&mut self.clicks, Click { x: self.now.x, y: self.now.y, button }, MOST_CLICKS);
        }
    }

    /// Each press and release is reported once, so that a quick click is seen down and then up.
    pub fn state(&mut self) -> Mouse {
        self.changes.pop_front().unwrap_or(self.now)
    }
}

fn keep<T>(queue: &mut VecDeque<T>, item: T, most: usize) {
    if queue.len() == most {
        queue.pop_front();
    }
    queue.push_back(item);
}
