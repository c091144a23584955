//! Interrupt 10h: the BIOS's services for the screen.

use super::{Area, COLUMNS, Machine};
use crate::language::say;
use crate::turbo_c::machine::CpuRegister::{Ax, Bp, Bx, Cx, Dx, Es};
use crate::turbo_c::machine::Pointer;

impl Machine {
    /// Changes to a mode of the BIOS, and clears the screen.
    pub fn set_video_mode(&mut self, mode: u8) {
        self.charge(1000.0);
        match mode {
            2 | 3 | 7 => {
                self.video.start_text();
                self.video.mode = mode;
            }
            _ => self.warn(|| say::video_mode_lacking(format!("{mode:02X}h"))),
        }
    }

    /// Carries out the function that AH names.
    pub fn video_interrupt(&mut self) {
        let [[ah, al], [bh, bl], [ch, cl], [dh, dl]] =
            [Ax, Bx, Cx, Dx].map(|it| self.register(it).to_be_bytes());
        let (count, rows) = (self.register(Cx), self.video.screen().rows.end);
        self.charge(5.0);
        // Asking for the cursor would part the two bytes of a Chinese character.
        if ah == 0x0e {
            return self.print_with(self.video.teletype(bl), &[al]);
        }
        let (column, row) = self.video.cursor();
        match ah {
            0x00 => self.set_video_mode(al & 0x7f),
            0x01 => self.video.shape_cursor(count),
            0x02 => self.place_cursor(dl, dh),
            0x03 => {
                self.set_register(Cx, self.video.cursor_shape);
                self.set_register(Dx, (row << 8 | column) as u16);
            }
            0x05 if al == 0 => {} // Chooses the page that is shown already.
            0x06 | 0x07 => {
                let span =
                    |first: u8, last: u8, end: i32| first.into()..end.min(i32::from(last) + 1);
                let area = Area { columns: span(cl, dl, COLUMNS), rows: span(ch, dh, rows) };
                let lines = if al == 0 { rows } else { al.into() };
                if !area.columns.is_empty() {
                    self.scroll(&area, if ah == 0x06 { lines } else { -lines }, bh);
                }
            }
            0x08 => {
                let cell = self.video.cell(column, row);
                self.set_register(Ax, u16::from_le_bytes(cell));
            }
            // Repeats a character, with an attribute or without. The cursor stays.
            0x09 | 0x0a => {
                let (screen, start) = (self.video.screen(), (row * COLUMNS + column) as usize);
                for (column, row) in screen.places().skip(start).take(count.into()) {
                    let attribute = match self.video.shows_text() {
                        true if ah == 0x0a => self.video.attribute_at(column, row),
                        true => bl,
                        false => bl & 0x0f,
                    };
                    self.video.set_cell(column, row, [al, attribute]);
                    self.charge(1.0);
                }
            }
            0x0f => {
                self.set_register(Ax, u16::from_be_bytes([COLUMNS as u8, self.video.mode]));
                self.set_register(Bx, bl.into());
            }
            0x13 => self.write_bios_string(al, bl, count, [dl, dh]),
            _ => self.warn(|| say::video_function_lacking(format!("{ah:02X}h"))),
        }
    }

    /// A place off the screen gives the nearest one on it.
    fn place_cursor(&mut self, column: u8, row: u8) {
        let last_row = self.video.screen().rows.end - 1;
        self.video.move_cursor(i32::from(column).min(COLUMNS - 1), i32::from(row).min(last_row));
    }

    /// Prints the string at ES:BP. Bit 0 of `how` moves the cursor, and bit 1 says that each
    /// character has its own attribute after it.
    fn write_bios_string(&mut self, how: u8, attribute: u8, length: u16, [column, row]: [u8; 2]) {
        let (before, size) = (self.video.cursor(), if how & 2 == 0 { 1 } else { 2 });
        let start = Pointer { segment: self.register(Es), offset: self.register(Bp) };
        self.place_cursor(column, row);
        for cell in self.read(start, size * usize::from(length)).chunks(size) {
            let pen = self.video.teletype(0).in_colours(*cell.get(1).unwrap_or(&attribute));
            self.print_with(pen, &cell[..1]);
        }
        if how & 1 == 0 {
            self.video.move_cursor(before.0, before.1);
        }
    }
}
