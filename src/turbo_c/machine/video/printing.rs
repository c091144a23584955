//! Printing at the cursor, which DOS, the BIOS and `conio.h` each do in their own way.

use super::{Area, Console, Machine, NORMAL, Video};
use crate::turbo_c::machine::bytecode::Width;

const BELL: u8 = 7;
const BACKSPACE: u8 = 8;
const LONGEST_CHARACTER: usize = 4;

/// A way to print.
#[derive(Clone, PartialEq)]
pub(super) struct Pen {
    area: Area,
    /// `None` leaves each cell its colours.
    attribute: Option<u8>,
    /// Under DOS a `\n` starts a new line, and a tab goes to the next stop.
    is_dos: bool,
    wraps_down: bool,
}

impl Pen {
    pub fn in_colours(self, attribute: u8) -> Pen {
        Pen { attribute: Some(attribute), ..self }
    }
}

impl Video {
    /// The BIOS's own way. The colour counts only on the graphics screen.
    pub(super) fn teletype(&self, colour: u8) -> Pen {
        let attribute = (!self.shows_text()).then_some(colour);
        Pen { area: self.screen(), attribute, is_dos: false, wraps_down: true }
    }

    fn dos_pen(&self) -> Pen {
        Pen { is_dos: true, ..self.teletype(NORMAL) }
    }

    /// Prints bytes that are in the encoding of the sources or else the PC's signs. It holds back
    /// those that need more bytes to be understood.
    fn print(&mut self, pen: Pen, bytes: &[u8]) {
        let joined = self.held.take_if(|held| held.0 == pen).map(|held| [&held.1, bytes].concat());
        let mut rest = joined.as_deref().unwrap_or(bytes);
        self.release();
        while let [first, ..] = *rest {
            let length = match self.codes.page.character(rest) {
                Some((character, length)) => {
                    self.codes.learn(character, &rest[..length]);
                    self.put(&pen, character);
                    length
                }
                None if rest.len() < LONGEST_CHARACTER && !rest.iter().any(u8::is_ascii) => {
                    (self.held, self.shown) = (Some((pen, rest.to_vec())), None);
                    break;
                }
                None => {
                    self.obey(&pen, first);
                    1
                }
            };
            rest = &rest[length..];
        }
    }

    /// Prints the bytes that were held back as signs, since something else happens now.
    pub(super) fn release(&mut self) {
        if let Some((pen, bytes)) = self.held.take() {
            bytes.iter().for_each(|&byte| self.obey(&pen, byte));
        }
    }

    /// Obeys a control character, or prints any other byte's sign.
    fn obey(&mut self, pen: &Pen, byte: u8) {
        let column = self.console.column;
        match byte {
            BELL => self.has_rung = true,
            b'\t' if pen.is_dos => (column % 8..8).for_each(|_| self.put(pen, ' ')),
            b'\n' | b'\r' | BACKSPACE => {
                self.console_for(pen).print(byte.into());
                if byte == b'\n' && !pen.is_dos {
                    self.console.column = column;
                }
            }
            _ => self.put(pen, self.codes.sign(byte)),
        }
    }

    fn put(&mut self, pen: &Pen, character: char) {
        self.console_for(pen).put(character);
    }

    fn console_for(&mut self, pen: &Pen) -> &mut Console {
        let (column, row) = self.cursor();
        let attribute = pen.attribute.unwrap_or_else(|| self.attribute_at(column, row));
        let console = self.console_in(&pen.area, attribute);
        console.wraps_down = pen.wraps_down;
        console
    }
}

impl Machine {
    /// Writes to the screen as DOS does for standard output. A `\n` starts a new line.
    pub fn print(&mut self, bytes: &[u8]) {
        self.print_with(self.video.dos_pen(), bytes);
    }

    /// Writes as `cputs` does: in the text window and its colours. A `\n` only goes down.
    pub fn print_in_window(&mut self, bytes: &[u8]) {
        let wscroll = self.program.global("_wscroll");
        let wraps_down = wscroll.is_none_or(|it| self.memory.load(it.linear(), Width::I16) != 0);
        let (area, attribute) = (self.video.window.clone(), Some(self.video.attribute));
        self.print_with(Pen { area, attribute, is_dos: false, wraps_down }, bytes);
    }

    pub(super) fn print_with(&mut self, pen: Pen, bytes: &[u8]) {
        self.charge(bytes.len() as f64 * if self.video.shows_text() { 3.0 } else { 40.0 });
        self.transcript.extend(bytes.iter().filter(|&&byte| byte != b'\r' && byte != BELL));
        self.video.print(pen, bytes);
        self.note_video();
    }

    /// Shows bytes as [`Machine::print`] does, but leaves them out of the transcript.
    pub fn echo(&mut self, bytes: &[u8]) {
        self.video.print(self.video.dos_pen(), bytes);
        self.note_video();
    }

    /// Takes back so many cells of an echo, on the row above too.
    pub fn rub_out(&mut self, cells: usize) {
        let pen = self.video.dos_pen();
        (0..cells).for_each(|_| self.video.console_for(&pen).rub_out());
    }
}
