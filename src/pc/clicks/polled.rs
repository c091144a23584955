//! Clicks by polling the button, where nothing better is at hand.

use std::time::Duration;

use minifb::{MouseButton, MouseMode, Window};

use super::keyboard::Event;

pub struct Clicks {
    was_down: bool,
}

impl Clicks {
    /// Often enough to see a quick tap on a touchpad. The bare port has no use for clicks.
    pub const POLL: Duration = Duration::from_millis(if cfg!(feature = "full") { 4 } else { 16 });

    pub fn watch(_window: &Window) -> Clicks {
        Clicks { was_down: false }
    }

    /// What the mouse has done since the last call.
    pub fn collect(&mut self, window: &Window) -> Vec<Event> {
        let is_down = window.get_mouse_down(MouseButton::Left);
        let is_new = is_down && !self.was_down;
        self.was_down = is_down;
        let click = window.get_unscaled_mouse_pos(MouseMode::Discard).filter(|_| is_new);
        let scroll = window.get_scroll_wheel().filter(|&(_, up)| up != 0.0);
        let scroll = scroll.map(|(_, up)| Event::Scroll(if up > 0.0 { -1 } else { 1 }));
        click.map(Event::Click).into_iter().chain(scroll).collect()
    }
}
