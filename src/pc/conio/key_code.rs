//! The numbers that a PC's BIOS gives to the keys.

use crate::pc::Key;

/// Each row of a US keyboard: its first scan code, and its characters without and with Shift.
const ROWS: [(u8, &str, &str); 4] = [
    (0x02, "1234567890-=", "!@#$%^&*()_+"),
    (0x10, "qwertyuiop[]", "QWERTYUIOP{}"),
    (0x1e, "asdfghjkl;'`", "ASDFGHJKL:\"~"),
    (0x2b, "\\zxcvbnm,./", "|ZXCVBNM<>?"),
];

impl Key {
    /// What Turbo C's `bioskey(0)` returns: the scan code of a US keyboard in the high byte, and
    /// the ASCII character, or 0, in the low one. A key that such a keyboard lacks gives 0.
    ///
    /// ```
    /// use turbo_othello::Key;
    ///
    /// assert_eq!(Key::Up.code(), 0x4800);
    /// assert_eq!(Key::Char('a').code(), 0x1e61);
    /// ```
    pub fn code(self) -> u16 {
        match self {
            Key::Up => 0x4800,
            Key::Down => 0x5000,
            Key::Left => 0x4b00,
            Key::Right => 0x4d00,
            Key::Enter => 0x1c0d,
            Key::Esc => 0x011b,
            Key::Space => 0x3920,
            Key::Tab => 0x0f09,
            Key::BackTab => 0x0f00,
            Key::Backspace => 0x0e08,
            Key::Delete => 0x5300,
            Key::Home => 0x4700,
            Key::End => 0x4f00,
            Key::PageUp => 0x4900,
            Key::PageDown => 0x5100,
            Key::F(number @ 1..=10) => (0x3a + u16::from(number)) << 8,
            Key::F(number @ 11..=12) => (0x7a + u16::from(number)) << 8,
            Key::ShiftF(number @ 1..=10) => (0x53 + u16::from(number)) << 8,
            Key::ShiftF(number @ 11..=12) => (0x7c + u16::from(number)) << 8,
            Key::CtrlF(number @ 1..=10) => (0x5d + u16::from(number)) << 8,
            Key::CtrlF(number @ 11..=12) => (0x7e + u16::from(number)) << 8,
            Key::F(_) | Key::ShiftF(_) | Key::CtrlF(_) => 0,
            Key::Char(character) => code(character, character as u8),
            Key::Ctrl(letter) => code(letter, letter as u8 & 0x1f),
            Key::Alt(letter) => code(letter, 0),
        }
    }
}

/// The code of the key that has `label` on it, when it gives `ascii`.
fn code(label: char, ascii: u8) -> u16 {
    let scan_code = ROWS.iter().find_map(|(first, plain, shifted)| {
        Some(first + plain.find(label).or_else(|| shifted.find(label))? as u8)
    });
    scan_code.map_or(0, |scan_code| u16::from_be_bytes([scan_code, ascii]))
}
