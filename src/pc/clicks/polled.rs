//! Clicks by polling the button, where nothing better is at hand.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use minifb::{MouseButton, MouseMode, Window};

use super::input::Button;
use super::keyboard::{Event, Keyboard};

pub struct Clicks {
    /// The left button and the right one.
    were_down: [bool; 2],
}

impl Clicks {
    /// Often enough to see a quick tap on a touchpad. The bare build sees any real click.
    pub const POLL: Duration = Duration::from_millis(if cfg!(feature = "full") { 4 } else { 16 });

    pub fn watch(_window: &Window, _keyboard: &Rc<RefCell<Keyboard>>) -> Clicks {
        Clicks { were_down: [false; 2] }
    }

    /// What the mouse has done since the last call.
    pub fn collect(&mut self, window: &Window) -> Vec<Event> {
        let position = window.get_unscaled_mouse_pos(MouseMode::Pass).unwrap_or_default();
        let buttons = [(Button::Left, MouseButton::Left), (Button::Right, MouseButton::Right)];
        let changes =
            buttons.into_iter().zip(&mut self.were_down).filter_map(|((button, raw), was_down)| {
                let is_down = window.get_mouse_down(raw);
                let has_changed = std::mem::replace(was_down, is_down) != is_down;
                has_changed.then_some(Event::Button { position, button, is_down })
            });
        let scroll = window.get_scroll_wheel().filter(|&(_, up)| up != 0.0);
        let scroll = scroll.map(|(_, up)| Event::Scroll(if up > 0.0 { -1 } else { 1 }));
        changes.chain(scroll).collect()
    }
}
