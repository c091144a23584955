//! How a pixel's number becomes a colour. With 16 colours or fewer, the palette turns it into one
//! of 64 shades. That shade, or a pixel of 8 bits, is an entry of the DAC, which holds the colour.

use super::modes::{Kind, Mode};
use super::{Machine, Video};
use crate::graphics::{Color, Ega};
use crate::turbo_c::machine::CpuRegister::{Ax, Bx, Cx, Dx, Es};
use crate::turbo_c::machine::Pointer;

const ENTRIES: usize = 256;

#[derive(Clone)]
pub struct Dac {
    /// The red, the green and the blue of each entry in turn, from 0 to 63.
    levels: [u8; 3 * ENTRIES],
    /// The levels that the data port writes next, and reads next.
    pub(super) writing: usize,
    pub(super) reading: usize,
    /// The CGA's choice of three colours. Bit 0 is for cyan, magenta and grey, and bit 1 for dark.
    pub cga_palette: u8,
    /// Whether the highest bit of an attribute makes text blink, or its background bright.
    pub(super) blinks: bool,
}

impl Dac {
    pub(super) fn new(mode: Mode) -> Dac {
        let entry = if matches!(mode.kind, Kind::Packed(_)) { vga_colour } else { ega_colour };
        let levels = std::array::from_fn(|at| entry((at / 3) as u8)[at % 3]);
        Dac { levels, writing: 0, reading: 0, cga_palette: 1, blinks: true }
    }

    pub(super) fn write(&mut self, level: u8) {
        self.levels[self.writing] = level & 63;
        self.writing = (self.writing + 1) % self.levels.len();
    }

    pub(super) fn read(&mut self) -> u8 {
        let level = self.levels[self.reading];
        self.reading = (self.reading + 1) % self.levels.len();
        level
    }

    /// As `0xRRGGBB`.
    pub(super) fn rgb(&self, entry: u8) -> u32 {
        let levels = &self.levels[3 * usize::from(entry)..][..3];
        levels.iter().fold(0, |rgb, level| rgb << 8 | u32::from(level << 2 | level >> 4))
    }
}

fn ega_colour(shade: u8) -> [u8; 3] {
    let [_, levels @ ..] = Ega::new(shade).rgb().to_be_bytes();
    levels.map(|level| level >> 2)
}

/// The 16 colours, 16 greys, and nine circles of 24 hues that get paler and darker.
fn vga_colour(entry: u8) -> [u8; 3] {
    const GREYS: [u8; 16] = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];
    #[rustfmt::skip]
    const CIRCLES: [[u8; 5]; 9] = [
        [0, 16, 31, 47, 63], [31, 39, 47, 55, 63], [45, 49, 54, 58, 63],
        [0, 7, 14, 21, 28], [14, 17, 21, 24, 28], [20, 22, 24, 26, 28],
        [0, 4, 8, 12, 16], [8, 10, 12, 14, 16], [11, 12, 13, 15, 16],
    ];
    match usize::from(entry) {
        entry @ ..16 => ega_colour(Ega::of(Color::ALL[entry]).bits()),
        entry @ 16..32 => [GREYS[entry - 16]; 3],
        // Round a circle each level rises, stays, falls and rests, a third of a turn after another.
        entry @ 32..248 => [0, 16, 8].map(|lead| {
            let hue = (entry - 32 + lead) % 24;
            CIRCLES[(entry - 32) / 24][hue.min(16usize.saturating_sub(hue)).min(4)]
        }),
        _ => [0; 3],
    }
}

impl Video {
    /// The DAC, to change it.
    pub fn dac(&mut self) -> &mut Dac {
        self.shown = None;
        &mut self.dac
    }

    /// Sets the entries from `first` on, with three levels for each.
    pub fn set_colours(&mut self, first: u8, levels: &[u8]) {
        self.dac().writing = 3 * usize::from(first);
        levels.iter().for_each(|&level| self.dac.write(level));
    }

    fn colours(&mut self, first: u8, count: usize) -> Vec<u8> {
        self.dac.reading = 3 * usize::from(first);
        (0..3 * count).map(|_| self.dac.read()).collect()
    }

    /// How each pixel or attribute looks, in a mode with 16 colours or fewer.
    pub(super) fn shades(&mut self) -> [u32; 16] {
        let (palette, cga) = (self.bgi().getpalette(), self.dac.cga_palette);
        std::array::from_fn(|pixel| {
            let colour = match (self.mode.kind, pixel as u8 & self.last_colour()) {
                (Kind::Planar(2), 1) => 15,
                (Kind::Planar(4), pixel @ 1..) => 2 * pixel + (cga & 1) + 4 * (!cga & 2),
                (_, pixel) => pixel,
            };
            self.dac.rgb(palette[Color::ALL[usize::from(colour)]].bits())
        })
    }

    pub(super) fn set_shade(&mut self, colour: u8, shade: u8) {
        if let Some(&colour) = Color::ALL.get(usize::from(colour)) {
            self.bgi().setpalette(colour, Ega::new(shade));
        }
    }
}

impl Machine {
    /// Function 10h of interrupt 10h. Gives `None` for a service that the card lacks.
    pub(super) fn palette_service(&mut self) -> Option<()> {
        let [[_, al], [bh, bl], [ch, cl], [dh, dl]] =
            [Ax, Bx, Cx, Dx].map(|it| self.register(it).to_be_bytes());
        let table = Pointer { segment: self.register(Es), offset: self.register(Dx) };
        let count = usize::from(self.register(Cx)).min(ENTRIES);
        let palette = self.video.bgi().getpalette();
        let shades = Color::ALL.map(|colour| palette[colour].bits());
        match al {
            0x00 => self.video.set_shade(bl, bh),
            0x01 => {} // The border is not shown.
            0x02 => (0..).zip(self.read(table, 16)).for_each(|it| self.video.set_shade(it.0, it.1)),
            0x03 => self.video.dac().blinks = bl != 0,
            0x07 => self.set_register(Bx, u16::from_be_bytes([shades[usize::from(bl & 15)], bl])),
            0x09 => self.write(table, &[&shades[..], &[0]].concat()),
            0x10 => self.video.set_colours(bl, &[dh, ch, cl]),
            0x12 => {
                let levels = self.read(table, 3 * count);
                self.video.set_colours(bl, &levels);
            }
            0x15 => {
                let levels = self.video.colours(bl, 1);
                self.set_register(Dx, u16::from_be_bytes([levels[0], dl]));
                self.set_register(Cx, u16::from_be_bytes([levels[1], levels[2]]));
            }
            0x17 => {
                let levels = self.video.colours(bl, count);
                self.write(table, &levels);
            }
            _ => return None,
        }
        Some(())
    }
}
