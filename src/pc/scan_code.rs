//! The number that a PC's keyboard sends for each key.

use minifb::Key::{self as Raw, *};

/// The keys in the order of their scan codes, from 1 on.
#[rustfmt::skip]
const KEYS: [Raw; 83] = [
    Escape, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal, Backspace,
    Tab, Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket, Enter,
    LeftCtrl, A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, Backquote,
    LeftShift, Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash, RightShift,
    NumPadAsterisk, LeftAlt, Space, CapsLock, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10,
    NumLock, ScrollLock, NumPad7, NumPad8, NumPad9, NumPadMinus, NumPad4, NumPad5, NumPad6,
    NumPadPlus, NumPad1, NumPad2, NumPad3, NumPad0, NumPadDot,
];

pub fn of(raw: Raw) -> Option<u8> {
    // A key that the first keyboards lacked has the code of its older twin.
    let twin = match raw {
        F11 => return Some(0x57),
        F12 => return Some(0x58),
        RightCtrl => LeftCtrl,
        RightAlt => LeftAlt,
        NumPadEnter => Enter,
        NumPadSlash => Slash,
        Home => NumPad7,
        Up => NumPad8,
        PageUp => NumPad9,
        Left => NumPad4,
        Right => NumPad6,
        End => NumPad1,
        Down => NumPad2,
        PageDown => NumPad3,
        Insert => NumPad0,
        Delete => NumPadDot,
        _ => raw,
    };
    KEYS.iter().position(|&key| key == twin).map(|index| index as u8 + 1)
}
