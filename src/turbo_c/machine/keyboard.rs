//! The keyboard as its chip and the BIOS have it, and the line that DOS lets the user type.
//!
//! A key is a word: its scan code in the high byte, and its character, or 0, in the low one.

use std::collections::VecDeque;
use std::time::Duration;

use super::bytecode::Width;
use super::{Machine, Memory, Stop};
use crate::pc::{Key, Stroke};

pub const KEYBOARD_INTERRUPT: u8 = 0x09;
/// A key stays down at least so long, or until the next is pressed, so that a game's loop sees it.
const HOLD: Duration = Duration::from_millis(60);
/// Scan codes.
const CTRL: u8 = 0x1d;
const LEFT_SHIFT: u8 = 0x2a;
const RIGHT_SHIFT: u8 = 0x36;
const ALT: u8 = 0x38;
const INSERT: u8 = 0x52;

/// The BIOS's data: which of Shift, Ctrl and Alt are down, and the offsets of the first key and
/// of the first free place in its ring of keys.
pub const SHIFT_STATE: u32 = 0x417;
const HEAD: u32 = 0x41a;
const TAIL: u32 = 0x41c;
const RING_LIMITS: u32 = 0x480;
const BIOS_DATA: u32 = 0x400;
const RING: u32 = 0x1e;
const RING_SIZE: u32 = 32;
const MOST_TYPED_AHEAD: usize = 1 << 20;
pub const LONGEST_LINE: usize = 4096;

#[derive(Clone, Default)]
pub struct Keyboard {
    /// The strokes that the chip has yet to send, with their times.
    pub(super) wire: VecDeque<(Duration, Stroke)>,
    held_until: Duration,
    /// The last stroke. Port 60h shows its code.
    sent: Option<Stroke>,
    /// The keys for which the ring has no room yet.
    overflow: VecDeque<u16>,
    /// What `getch` gives next: the scan code of a key such as an arrow, or what `ungetch` took.
    pub next_byte: Option<u8>,
    /// The line that is being typed.
    line: Option<Vec<u8>>,
}

impl Keyboard {
    pub(super) fn new(memory: &mut Memory) -> Keyboard {
        memory.store(HEAD, Width::U16, RING.into());
        memory.store(TAIL, Width::U16, RING.into());
        memory.store(RING_LIMITS, Width::U32, (RING | ((RING + RING_SIZE) << 16)).into());
        Keyboard::default()
    }

    pub const fn is_reading_line(&self) -> bool {
        self.line.is_some()
    }
}

/// The place in the ring that an offset stands for, whatever a program has made of it.
const fn in_ring(offset: u32) -> u32 {
    RING + ((offset.wrapping_sub(RING) % RING_SIZE) & !1)
}

/// The scan codes of the shift key that a typist holds for `key`, and of the key itself.
fn fingering(key: Key) -> (Option<u8>, u8) {
    let (shift, plain) = match key {
        Key::Char(it) if it.is_ascii_uppercase() || "~!@#$%^&*()_+{}|:\"<>?".contains(it) => {
            (Some(LEFT_SHIFT), key)
        }
        Key::BackTab => (Some(LEFT_SHIFT), key),
        Key::ShiftF(number) => (Some(LEFT_SHIFT), Key::F(number)),
        Key::CtrlF(number) => (Some(CTRL), Key::F(number)),
        Key::Ctrl(_) => (Some(CTRL), key),
        Key::Alt(_) => (Some(ALT), key),
        _ => (None, key),
    };
    (
        shift,
        if let Key::F(number @ 11..=12) = plain {
            0x4c + number
        } else {
            (plain.code() >> 8) as u8
        },
    )
}

impl Machine {
    /// Presses a key, and soon releases it.
    pub(super) fn press(&mut self, key: Key) {
        let (shift, code) = fingering(key);
        let bare = |code| Stroke { code, key: None };
        let presses = shift.map(bare).into_iter().chain([Stroke { code, key: Some(key) }]);
        let releases = [code].into_iter().chain(shift).map(|code| bare(code | Stroke::RELEASED));
        presses.chain(releases).for_each(|stroke| self.strike(stroke));
    }

    pub(super) fn strike(&mut self, stroke: Stroke) {
        let keyboard = &mut self.keyboard;
        if stroke.code < Stroke::RELEASED {
            keyboard.wire.iter_mut().for_each(|waiting| waiting.0 = self.now);
            keyboard.wire.push_back((self.now, stroke));
            keyboard.held_until = self.now + HOLD;
        } else {
            keyboard.wire.push_back((keyboard.held_until, stroke));
        }
    }

    /// The chip raises its interrupt.
    pub(super) fn send_stroke(&mut self, Stroke { code, key }: Stroke) -> Result<(), Stop> {
        // Under DOS every held key repeats, also Space and Enter.
        let repeated = self.keyboard.sent.filter(|it| it.code == code).and_then(|it| it.key);
        self.keyboard.sent = Some(Stroke { code, key: key.or(repeated) });
        let Some(handler) = self.own_handler(KEYBOARD_INTERRUPT) else {
            self.keyboard_interrupt();
            return Ok(());
        };
        self.serve(handler)
    }

    /// Port 60h.
    pub(super) fn scan_code(&self) -> u8 {
        self.keyboard.sent.map_or(0, |stroke| stroke.code)
    }

    /// The BIOS's handler. A program's own handler that does not call it keeps the keys from `getch`.
    pub fn keyboard_interrupt(&mut self) {
        let Some(Stroke { code, key }) = self.keyboard.sent else { return };
        let shifts = [RIGHT_SHIFT, LEFT_SHIFT, CTRL, ALT];
        if let Some(bit) = shifts.iter().position(|&it| it == code & !Stroke::RELEASED) {
            let others = self.memory.load(SHIFT_STATE, Width::U8) & !(1 << bit);
            let is_down = code < Stroke::RELEASED;
            self.memory.store(SHIFT_STATE, Width::U8, others | i64::from(is_down) << bit);
        }
        match key {
            None | Some(Key::Ctrl('v')) if code == INSERT => self.queue_key(u16::from(INSERT) << 8),
            None => {}
            Some(Key::Char(character)) if !character.is_ascii() => {
                let bytes = self.program.sources.bytes_of(&character.to_string()).to_vec();
                bytes.into_iter().for_each(|byte| self.queue_key(byte.into()));
            }
            Some(key) => self.queue_key(key.code()),
        }
    }

    pub fn queue_key(&mut self, key: u16) {
        if self.keyboard.overflow.len() < MOST_TYPED_AHEAD {
            self.keyboard.overflow.push_back(key);
        }
        self.fill_ring();
    }

    fn ring_offset(&self, which: u32) -> u32 {
        in_ring(self.memory.load(which, Width::U16) as u32)
    }

    fn fill_ring(&mut self) {
        while in_ring(self.ring_offset(TAIL) + 2) != self.ring_offset(HEAD) {
            let Some(key) = self.keyboard.overflow.pop_front() else { return };
            let tail = self.ring_offset(TAIL);
            self.memory.store(BIOS_DATA + tail, Width::U16, key.into());
            self.memory.store(TAIL, Width::U16, in_ring(tail + 2).into());
        }
    }

    /// The next key, which stays where it is.
    pub fn peek_key(&mut self) -> Option<u16> {
        self.fill_ring();
        let head = self.ring_offset(HEAD);
        (head != self.ring_offset(TAIL))
            .then(|| self.memory.load(BIOS_DATA + head, Width::U16) as u16)
    }

    pub fn has_key(&mut self) -> bool {
        self.keyboard.next_byte.is_some() || self.peek_key().is_some()
    }

    pub fn take_key(&mut self) -> Result<u16, Stop> {
        self.video.note_question();
        let key = self.peek_key().ok_or(Stop::Waiting(None))?;
        self.memory.store(HEAD, Width::U16, in_ring(self.ring_offset(HEAD) + 2).into());
        self.schedule.questions_since_key = 0;
        self.schedule.questions += 1;
        self.fill_ring();
        Ok(key)
    }

    /// A key's character. A key without one gives 0, and then its scan code.
    pub fn take_byte(&mut self) -> Result<u8, Stop> {
        if let Some(byte) = self.keyboard.next_byte.take() {
            return Ok(byte);
        }
        let [scan_code, character] = self.take_key()?.to_be_bytes();
        self.keyboard.next_byte = (character == 0).then_some(scan_code);
        Ok(character)
    }

    /// Lets the user type a line, with echo and Backspace, and gives it with its `\n`. Until Enter
    /// is pressed this is `Stop::Waiting`, and the machine keeps what was typed.
    pub fn read_line(&mut self) -> Result<Vec<u8>, Stop> {
        let line = self.edit_line(LONGEST_LINE, true)?;
        self.print(b"\n");
        Ok([&line[..], b"\n"].concat())
    }

    /// The same for a line of at most `most` bytes. Its Enter is neither shown nor given.
    pub fn edit_line(&mut self, most: usize, is_shown: bool) -> Result<Vec<u8>, Stop> {
        let mut line = self.keyboard.line.take().unwrap_or_default();
        while let Ok(key) = self.take_key() {
            match key as u8 {
                b'\r' => {
                    self.transcript.extend(line.iter().filter(|_| is_shown));
                    return Ok(line);
                }
                b'\x08' => {
                    let cells = self.remove_last_character(&mut line);
                    self.rub_out(if is_shown { cells } else { 0 });
                }
                byte @ (b'\t' | b'\x1a' | b' '..) if line.len() < most => {
                    line.push(byte);
                    if is_shown {
                        self.echo(&[byte.max(b' ')]);
                    }
                }
                _ => {}
            }
        }
        self.keyboard.line = Some(line);
        Err(Stop::Waiting(None))
    }

    /// Gives the number of cells that the character took.
    fn remove_last_character(&self, line: &mut Vec<u8>) -> usize {
        let sources = &self.program.sources;
        let Some(last) = sources.text_of(line).chars().last() else { return 0 };
        let length = sources.bytes_of(&last.to_string()).len().clamp(1, line.len());
        line.truncate(line.len() - length);
        1 + usize::from(crate::graphics::is_wide(last))
    }
}
