//! The queue of key presses. Asking `minifb` which keys are down loses fast ones; its
//! callbacks report every one, in order.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use minifb::Key as Raw;

use super::input::{Button, Key};

/// On X11 each click also arrives as a release of this key, which gives it its place among
/// the key presses.
const CLICK_MARK: Raw = Raw::Pause;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    /// A button went down or up, at this position in the window.
    Button {
        position: (f32, f32),
        button: Button,
        is_down: bool,
    },
    Scroll(i8),
    /// Holds a click's place until [`Keyboard::merge_clicks`].
    ClickMark,
    /// Alt+F4, which `minifb` keeps from Windows.
    Close,
}

#[derive(Default)]
pub struct Keyboard {
    pub events: VecDeque<Event>,
    held: Vec<Raw>,
    /// Clicks whose marks have not come yet.
    unplaced: VecDeque<Event>,
}

impl Keyboard {
    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// Puts each click where its mark is. A mark can come one update late, but no later; a
    /// click that has none by then goes to the end.
    pub fn merge_clicks(&mut self, new_clicks: Vec<Event>) {
        let new_count = new_clicks.len();
        self.unplaced.extend(new_clicks);
        for mark in self.events.iter_mut().filter(|event| **event == Event::ClickMark) {
            *mark = self.unplaced.pop_front().unwrap_or(Event::ClickMark);
        }
        let overdue = self.unplaced.len().saturating_sub(new_count);
        self.events.extend(self.unplaced.drain(..overdue));
    }

    fn press(&mut self, raw: Raw) {
        let is_repeat = self.held.contains(&raw);
        if !is_repeat {
            self.held.push(raw);
        }
        let key = match (special(raw), letter(raw)) {
            (Some(Key::F(4)), _) if self.alt() => return self.events.push_back(Event::Close),
            // Holding one of these must not play move after move, or close dialog after dialog.
            (Some(Key::Enter | Key::Space | Key::Esc | Key::F(_)), _) if is_repeat => return,
            (Some(Key::Tab), _) if self.holds([Raw::LeftShift, Raw::RightShift]) => Key::BackTab,
            (Some(key), _) => key,
            (None, Some(letter)) if self.is_shortcut() && self.alt() => Key::Alt(letter),
            (None, Some(letter)) if self.is_shortcut() => Key::Ctrl(letter),
            (None, _) => return,
        };
        self.events.push_back(Event::Key(key));
    }

    fn release(&mut self, raw: Raw) {
        self.held.retain(|&held| held != raw);
        if raw == CLICK_MARK {
            self.events.push_back(Event::ClickMark);
        }
    }

    fn type_character(&mut self, character: char) {
        // macOS reports arrows and function keys as characters of the private use area.
        let is_special = character.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&character);
        if !is_special && character != ' ' && !self.is_shortcut() {
            self.events.push_back(Event::Key(Key::Char(character)));
        }
    }

    /// Ctrl or Alt, but not both: together they are AltGr, which types characters.
    fn is_shortcut(&self) -> bool {
        self.holds([Raw::LeftCtrl, Raw::RightCtrl]) != self.alt()
            && !self.held.contains(&Raw::RightAlt)
    }

    fn alt(&self) -> bool {
        self.held.contains(&Raw::LeftAlt)
    }

    fn holds(&self, either: [Raw; 2]) -> bool {
        either.iter().any(|key| self.held.contains(key))
    }
}

fn special(raw: Raw) -> Option<Key> {
    Some(match raw {
        Raw::Up => Key::Up,
        Raw::Down => Key::Down,
        Raw::Left => Key::Left,
        Raw::Right => Key::Right,
        Raw::Enter | Raw::NumPadEnter => Key::Enter,
        Raw::Escape => Key::Esc,
        Raw::Space => Key::Space,
        Raw::Tab => Key::Tab,
        Raw::Backspace => Key::Backspace,
        Raw::Delete => Key::Delete,
        Raw::Home => Key::Home,
        Raw::End => Key::End,
        Raw::PageUp => Key::PageUp,
        Raw::PageDown => Key::PageDown,
        _ => Key::F(1 + offset(raw, Raw::F1, Raw::F12)?),
    })
}

fn letter(raw: Raw) -> Option<char> {
    offset(raw, Raw::A, Raw::Z).map(|offset| char::from(b'a' + offset))
}

/// How far `raw` is into a run of keys that `minifb` numbers in order.
fn offset(raw: Raw, first: Raw, last: Raw) -> Option<u8> {
    (first as u8..=last as u8).contains(&(raw as u8)).then(|| raw as u8 - first as u8)
}

/// The end of the keyboard that `minifb` holds.
pub struct Listener(pub Rc<RefCell<Keyboard>>);

impl minifb::InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code) {
            self.0.borrow_mut().type_character(character);
        }
    }

    fn set_key_state(&mut self, raw: Raw, is_down: bool) {
        let mut keyboard = self.0.borrow_mut();
        if is_down { keyboard.press(raw) } else { keyboard.release(raw) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_repeat_and_enter_does_not() {
        let mut keyboard = Keyboard::default();
        for raw in [Raw::Left, Raw::Left, Raw::Enter, Raw::Enter, Raw::NumPadEnter] {
            keyboard.press(raw);
        }
        assert_eq!(keyboard.events, [Key::Left, Key::Left, Key::Enter, Key::Enter].map(Event::Key));
    }

    #[test]
    fn a_shortcut_types_no_letter() {
        let mut keyboard = Keyboard::default();
        keyboard.press(Raw::LeftAlt);
        keyboard.press(Raw::G);
        keyboard.type_character('g');
        keyboard.release_all();
        keyboard.press(Raw::F10);
        keyboard.type_character('ë');
        assert_eq!(keyboard.events, [Key::Alt('g'), Key::F(10), Key::Char('ë')].map(Event::Key));
    }

    #[test]
    fn a_click_keeps_its_place_among_the_keys() {
        let mut keyboard = Keyboard::default();
        let click = Event::Button { position: (1.0, 2.0), button: Button::Left, is_down: true };
        keyboard.press(Raw::Up);
        keyboard.release(CLICK_MARK);
        keyboard.press(Raw::Down);
        keyboard.merge_clicks(vec![click, Event::Scroll(1)]);
        assert_eq!(keyboard.events.len(), 3);
        keyboard.merge_clicks(Vec::new());
        let expected = [Event::Key(Key::Up), click, Event::Key(Key::Down), Event::Scroll(1)];
        assert_eq!(keyboard.events, expected);
    }
}
