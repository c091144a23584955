//! The queue of key presses. Asking `minifb` which keys are down loses fast ones; its
//! callbacks report every one, in order.
//!
//! They report a key, and then the character that it types, if any. The key alone does not tell
//! the layout or the state of NumLock. So a press queues a guess, and the character corrects it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use minifb::Key as Raw;

use super::input::{Button, Key, Stroke};
use super::layout::hot_key;
use super::scan_code;

/// On X11 each click also arrives as a release of this key, which gives it its place among
/// the key presses.
const CLICK_MARK: Raw = Raw::Pause;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    /// See [`Stroke::code`]. The key that it types comes next.
    Scan(u8),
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
    pub reports_strokes: bool,
    held: Vec<Raw>,
    /// The key whose character may come next.
    just_pressed: Option<Raw>,
    /// There Cmd does the work of Ctrl, and Option types characters.
    is_mac: bool,
    /// Clicks whose marks have not come yet.
    unplaced: VecDeque<Event>,
}

impl Keyboard {
    pub fn new() -> Keyboard {
        Keyboard { is_mac: cfg!(target_os = "macos"), ..Keyboard::default() }
    }

    pub fn release_all(&mut self) {
        self.held.clone().into_iter().for_each(|raw| self.release(raw));
    }

    fn report(&mut self, raw: Raw, released: u8) {
        let code = scan_code::of(raw).filter(|_| self.reports_strokes);
        self.events.extend(code.map(|code| Event::Scan(code | released)));
    }

    /// Joins a scan code with the key that follows it.
    pub fn stroke(&mut self, code: u8) -> Stroke {
        let key = match self.events.front() {
            Some(&Event::Key(key)) if code < Stroke::RELEASED => {
                self.events.pop_front().and(Some(key))
            }
            _ => None,
        };
        Stroke { code, key }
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

    pub fn press(&mut self, raw: Raw) {
        let is_repeat = self.held.contains(&raw);
        if !is_repeat {
            self.held.push(raw);
        }
        self.just_pressed = Some(raw);
        self.report(raw, 0);
        match special(raw).or_else(|| self.guess(raw)) {
            Some(Key::F(4)) if self.alt() => self.events.push_back(Event::Close),
            // Holding one of these must not play move after move, or close dialog after dialog.
            Some(Key::Enter | Key::Space | Key::Esc | Key::F(_)) if is_repeat => {}
            Some(Key::F(number)) if self.ctrl() => {
                self.events.push_back(Event::Key(Key::CtrlF(number)))
            }
            Some(Key::F(number)) if self.shift() => {
                self.events.push_back(Event::Key(Key::ShiftF(number)))
            }
            Some(Key::Tab) if self.shift() => {
                self.events.push_back(Event::Key(Key::BackTab));
            }
            None if raw == Raw::Insert && self.shift() => {
                self.events.push_back(Event::Key(Key::Ctrl('v')));
            }
            key => self.events.extend(key.map(Event::Key)),
        }
    }

    pub fn release(&mut self, raw: Raw) {
        self.held.retain(|&held| held != raw);
        self.just_pressed = None;
        self.report(raw, Stroke::RELEASED);
        if raw == CLICK_MARK {
            self.events.push_back(Event::ClickMark);
        }
    }

    /// What a letter or a key of the keypad means, unless a character follows.
    fn guess(&self, raw: Raw) -> Option<Key> {
        match letter(raw) {
            Some(letter) => self.shortcut().map(|shortcut| shortcut(letter)),
            // With Alt, the keypad enters the number of a character.
            None => keypad(raw).filter(|_| !self.alt()),
        }
    }

    fn type_character(&mut self, character: char) {
        let raw = self.just_pressed.take();
        // Enter, Tab and the like type control characters, and are in the queue already.
        if character.is_control() && raw.and_then(special).is_some() {
            return;
        }
        let Some(key) = self.key_that_types(character) else { return };
        let guess = raw.and_then(|raw| self.guess(raw));
        if guess.is_some_and(|guess| self.events.back() == Some(&Event::Key(guess))) {
            self.events.pop_back();
        }
        self.events.push_back(Event::Key(key));
    }

    fn key_that_types(&self, character: char) -> Option<Key> {
        let letter = match character {
            '\x01'..='\x1a' if self.ctrl() => char::from(b'a' + character as u8 - 1),
            _ => hot_key(character),
        };
        // macOS reports arrows and function keys as characters of the private use area.
        let is_text =
            !character.is_control() && !matches!(character, ' ' | '\u{f700}'..='\u{f8ff}');
        match self.shortcut() {
            Some(shortcut) if letter.is_ascii_lowercase() => Some(shortcut(letter)),
            // The right Alt key is AltGr on many keyboards.
            Some(_) if !self.held.contains(&Raw::RightAlt) => None,
            _ => is_text.then_some(Key::Char(character)),
        }
    }

    /// Ctrl or Alt, but not both: together they are AltGr, which types characters.
    fn shortcut(&self) -> Option<fn(char) -> Key> {
        match (self.ctrl(), self.alt()) {
            (true, false) => Some(Key::Ctrl),
            (false, true) => Some(Key::Alt),
            _ => None,
        }
    }

    fn shift(&self) -> bool {
        self.holds([Raw::LeftShift, Raw::RightShift])
    }

    fn ctrl(&self) -> bool {
        self.holds([Raw::LeftCtrl, Raw::RightCtrl])
            || self.is_mac && self.holds([Raw::LeftSuper, Raw::RightSuper])
    }

    fn alt(&self) -> bool {
        !self.is_mac && self.holds([Raw::LeftAlt, Raw::RightAlt])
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

/// The keypad with NumLock off.
fn keypad(raw: Raw) -> Option<Key> {
    Some(match raw {
        Raw::NumPad1 => Key::End,
        Raw::NumPad2 => Key::Down,
        Raw::NumPad3 => Key::PageDown,
        Raw::NumPad4 => Key::Left,
        Raw::NumPad6 => Key::Right,
        Raw::NumPad7 => Key::Home,
        Raw::NumPad8 => Key::Up,
        Raw::NumPad9 => Key::PageUp,
        Raw::NumPadDot => Key::Delete,
        _ => return None,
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

    /// What arrives when `keys` go down, the system types `text`, and they go up again.
    fn strike(keyboard: &mut Keyboard, keys: &[Raw], text: &str) -> Vec<Event> {
        keys.iter().for_each(|&raw| keyboard.press(raw));
        text.chars().for_each(|character| keyboard.type_character(character));
        keys.iter().for_each(|&raw| keyboard.release(raw));
        keyboard.events.drain(..).collect()
    }

    fn check(mut keyboard: Keyboard, cases: &[(&[Raw], &str, Key)]) {
        for &(keys, text, key) in cases {
            assert_eq!(strike(&mut keyboard, keys, text), [Event::Key(key)], "{keys:?} {text:?}");
        }
    }

    #[test]
    fn the_keypad_moves_unless_it_types() {
        let cases: [(&[Raw], _, _); 4] = [
            (&[Raw::NumPad8], "", Key::Up),
            (&[Raw::NumPad8], "8", Key::Char('8')),
            (&[Raw::NumPadDot], "\x7f", Key::Delete),
            (&[Raw::NumPadDot], ",", Key::Char(',')),
        ];
        check(Keyboard::default(), &cases);
        assert_eq!(strike(&mut Keyboard::default(), &[Raw::LeftAlt, Raw::NumPad2], ""), []);
    }

    #[test]
    fn a_shortcut_follows_the_layout() {
        let cases: [(&[Raw], _, _); 8] = [
            // German, on Windows.
            (&[Raw::LeftCtrl, Raw::Y], "\x1a", Key::Ctrl('z')),
            (&[Raw::LeftAlt, Raw::Y], "z", Key::Alt('z')),
            // Russian. Without a Latin layout, X11 reports no key.
            (&[Raw::LeftAlt, Raw::G], "п", Key::Alt('g')),
            (&[Raw::LeftCtrl], "я", Key::Ctrl('z')),
            (&[Raw::W], "ц", Key::Char('ц')),
            // Greek: the key's place decides.
            (&[Raw::LeftAlt, Raw::G], "γ", Key::Alt('g')),
            (&[Raw::RightAlt, Raw::G], "g", Key::Alt('g')),
            (&[Raw::LeftCtrl, Raw::Enter], "\n", Key::Enter),
        ];
        check(Keyboard::default(), &cases);
    }

    #[test]
    fn strokes_tell_releases_and_the_shift_keys() {
        use Event::Scan;
        let mut keyboard = Keyboard { reports_strokes: true, ..Keyboard::default() };
        let expected = [Scan(0x2a), Scan(0x42), Event::Key(Key::ShiftF(8)), Scan(0xaa), Scan(0xc2)];
        assert_eq!(strike(&mut keyboard, &[Raw::LeftShift, Raw::F8], ""), expected);
        check(Keyboard::default(), &[(&[Raw::RightCtrl, Raw::F9], "", Key::CtrlF(9))]);
    }

    #[test]
    fn shift_and_insert_paste() {
        check(Keyboard::default(), &[(&[Raw::LeftShift, Raw::Insert], "", Key::Ctrl('v'))]);
        assert_eq!(strike(&mut Keyboard::default(), &[Raw::Insert], ""), []);
    }

    #[test]
    fn altgr_types_and_alt_f4_closes() {
        let cases: [(&[Raw], _, _); 3] = [
            (&[Raw::LeftCtrl, Raw::RightAlt, Raw::Minus], "\\", Key::Char('\\')),
            (&[Raw::LeftCtrl, Raw::LeftAlt, Raw::Q], "@", Key::Char('@')),
            (&[Raw::RightAlt, Raw::Q], "@", Key::Char('@')),
        ];
        check(Keyboard::default(), &cases);
        assert_eq!(strike(&mut Keyboard::default(), &[Raw::LeftAlt, Raw::F4], ""), [Event::Close]);
    }

    #[test]
    fn on_a_mac_cmd_is_ctrl_and_option_types() {
        let cases: [(&[Raw], _, _); 5] = [
            (&[Raw::LeftSuper, Raw::Y], "z", Key::Ctrl('z')),
            (&[Raw::RightSuper, Raw::C], "c", Key::Ctrl('c')),
            (&[Raw::LeftCtrl, Raw::Z], "", Key::Ctrl('z')),
            (&[Raw::LeftAlt, Raw::L], "@", Key::Char('@')),
            (&[Raw::Up], "\u{f700}", Key::Up),
        ];
        check(Keyboard { is_mac: true, ..Keyboard::default() }, &cases);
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
