//! The fonts in the card's ROM, and the shapes that a program loads in their place.

use std::collections::BTreeMap;

use super::{Machine, Video};
use crate::graphics::{Glyph, is_wide, of_default_font};
use crate::turbo_c::code_page::sign;
use crate::turbo_c::machine::CpuRegister::{Ax, Bp, Bx, Cx, Dx, Es};
use crate::turbo_c::machine::Pointer;

/// Each font's address, height and number of characters. The last is the one of the first PC.
const FONTS: [(u32, usize, usize); 4] =
    [(0xc1000, 8, 256), (0xc2000, 14, 256), (0xc3000, 16, 256), (0xffa6e, 8, 128)];

/// The program's own shapes, for the text screen.
pub type Font = BTreeMap<char, [u16; 16]>;

/// A character's shape in a cell of this height.
fn glyph(character: char, height: usize) -> Glyph {
    let Glyph { rows, width } = Glyph::of_cell(character);
    let rows = match height {
        9.. => std::array::from_fn(|y| rows[(y + (16 - height) / 2) % 16]),
        _ if is_wide(character) => {
            std::array::from_fn(|y| rows[2 * y % 16] | rows[(2 * y + 1) % 16])
        }
        _ => {
            let rows = of_default_font(character);
            std::array::from_fn(|y| rows[y % 8].into())
        }
    };
    Glyph { rows, width }
}

pub(super) fn read_rom(address: u32) -> Option<u8> {
    FONTS.iter().find_map(|&(start, height, count)| {
        let at = address.checked_sub(start).filter(|&it| (it as usize) < height * count)? as usize;
        let character = if at < height { ' ' } else { sign((at / height) as u8) };
        Some((glyph(character, height).rows[at % height] as u8).reverse_bits())
    })
}

impl Video {
    pub(super) fn glyph(&self, character: char) -> Glyph {
        let own = self.font.get(&character).map(|&rows| Glyph { rows, width: 8 });
        own.unwrap_or_else(|| glyph(character, self.mode.cell_height))
    }
}

impl Machine {
    /// Function 11h of interrupt 10h. Gives `None` for a service that the card lacks.
    pub(super) fn font_service(&mut self) -> Option<()> {
        let [ax, bx, count, first] = [Ax, Bx, Cx, Dx].map(|it| self.register(it));
        let (service, bh) = (ax as u8, usize::from(bx >> 8));
        let height = match service {
            0x00 | 0x10 if (1..=16).contains(&bh) => {
                let table = Pointer { segment: self.register(Es), offset: self.register(Bp) };
                let shapes = self.read(table, bh * usize::from(count.min(256)));
                for (byte, shape) in (first as u8..=u8::MAX).zip(shapes.chunks(bh)) {
                    let row = |y| shape.get(y).map_or(0, |it: &u8| it.reverse_bits().into());
                    self.video.font.insert(self.video.codes.sign(byte), std::array::from_fn(row));
                }
                bh
            }
            0x01 | 0x02 | 0x04 | 0x11 | 0x12 | 0x14 => {
                self.video.font.clear();
                [14, 8, 0, 16][usize::from(service & 7) - 1]
            }
            0x30 => {
                let mode = self.video.mode;
                let font = match (bh, mode.cell_height) {
                    (2 | 5, _) | (1, 14) => FONTS[1].0,
                    (6 | 7, _) | (1, 16) => FONTS[2].0,
                    (0 | 4, _) => FONTS[0].0 + 8 * 128,
                    _ => FONTS[0].0,
                };
                self.set_register(Es, 0xc000);
                self.set_register(Bp, font as u16);
                self.set_register(Cx, mode.cell_height as u16);
                self.set_register(Dx, mode.rows() as u16 - 1);
                return Some(());
            }
            _ => return None,
        };
        self.video.shown = None;
        if service >= 0x10 {
            self.set_font_height(height);
        }
        Some(())
    }
}
