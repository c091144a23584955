//! Interrupt 10h: the BIOS's services for the screen.

use super::{Area, Kind, Machine};
use crate::graphics::Color;
use crate::language::say;
use crate::turbo_c::machine::CpuRegister::{Ax, Bp, Bx, Cx, Dx, Es};
use crate::turbo_c::machine::Pointer;

impl Machine {
    /// Carries out the function that AH names.
    pub fn video_interrupt(&mut self) {
        let function = self.register(Ax);
        if self.video_function().is_none() {
            self.warn(|| say::video_function_lacking(format!("{function:04X}h")));
        }
        self.note_video();
    }

    /// Gives `None` for a function that the card lacks.
    fn video_function(&mut self) -> Option<()> {
        let [[ah, al], [bh, bl], [ch, cl], [dh, dl]] =
            [Ax, Bx, Cx, Dx].map(|it| self.register(it).to_be_bytes());
        let (count, mode) = (self.register(Cx), self.video.mode);
        let (columns, rows) = (mode.columns(), mode.rows());
        let (x, y) = (count.into(), self.register(Dx).into());
        self.charge(5.0);
        // Asking for the cursor would part the two bytes of a Chinese character.
        if ah == 0x0e {
            self.print_with(self.video.teletype(bl), &[al]);
            return Some(());
        }
        let (column, row) = self.video.cursor();
        match ah {
            0x00 => {
                self.set_video_mode((al & 0x7f).into());
                // The highest bit asks to keep what video memory holds, which the card cannot.
                (al < 0x80).then_some(())?;
            }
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
                let area = Area { columns: span(cl, dl, columns), rows: span(ch, dh, rows) };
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
                let (screen, start) = (self.video.screen(), (row * columns + column) as usize);
                for (column, row) in screen.places().skip(start).take(count.into()) {
                    let attribute = match self.video.shows_text() {
                        true if ah == 0x0a => self.video.attribute_at(column, row),
                        _ => self.video.ink(bl),
                    };
                    self.video.set_cell(column, row, [al, attribute]);
                    self.charge(1.0);
                }
            }
            0x0b if bh == 1 => self.video.dac().cga_palette = bl & 1,
            0x0b if mode.kind == Kind::Text => {} // The border is not shown.
            0x0b => self.video.bgi().setbkcolor(Color::from(i32::from(bl))),
            // With 16 colours or fewer, the highest bit asks for an exclusive or.
            0x0c => {
                let is_xor = al >= 0x80 && matches!(mode.kind, Kind::Planar(_));
                let old = if is_xor { self.video.pixel(x, y) } else { 0 };
                self.video.set_pixel(x, y, old ^ u16::from(al));
            }
            0x0d => {
                let pixel = self.video.pixel(x, y) as u8;
                self.set_register(Ax, u16::from_be_bytes([ah, pixel]));
            }
            0x0f => {
                self.set_register(Ax, u16::from_be_bytes([columns as u8, mode.number as u8]));
                self.set_register(Bx, bl.into());
            }
            0x13 => self.write_bios_string(al, bl, count, [dl, dh]),
            0x10 => self.palette_service()?,
            0x11 => self.font_service()?,
            // A colour card with 256 KB, as the EGA's BIOS says it.
            0x12 if bl == 0x10 => {
                self.set_register(Bx, 3);
                self.set_register(Cx, 9);
            }
            0x12 if bl == 0x30 && matches!(al, 1 | 2) => {
                self.video.text_lines = if al == 1 { 350 } else { 400 };
                self.set_register(Ax, 0x1212);
            }
            // A VGA with a colour monitor.
            0x1a if al == 0 => {
                self.set_register(Ax, 0x1a);
                self.set_register(Bx, 8);
            }
            0x4f => self.vesa_service()?,
            _ => return None,
        }
        Some(())
    }

    /// A place off the screen gives the nearest one on it.
    fn place_cursor(&mut self, column: u8, row: u8) {
        let (last_column, last_row) = (self.video.mode.columns() - 1, self.video.mode.rows() - 1);
        self.video.move_cursor(i32::from(column).min(last_column), i32::from(row).min(last_row));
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
