//! The memory of the 16-colour modes. An address stands for eight pixels, and has a byte in each of
//! four planes: one for each bit of their colours. Registers say what a write does to each plane.

use super::Video;
use crate::graphics::Screen;

/// The registers of the graphics controller, by their indexes.
const SET_RESET: usize = 0;
const ENABLE_SET_RESET: usize = 1;
const COLOUR_COMPARE: usize = 2;
const ROTATE: usize = 3;
const READ_MAP: usize = 4;
const MODE: usize = 5;
const COLOUR_CARE: usize = 7;
const BIT_MASK: usize = 8;

#[derive(Clone)]
pub struct Planes {
    pub registers: [u8; 9],
    /// The planes that a write reaches.
    pub map_mask: u8,
    /// What the last read found in each plane.
    latches: [u8; 4],
}

impl Default for Planes {
    fn default() -> Planes {
        Planes { registers: [0, 0, 0, 0, 0, 0, 5, 15, 0xff], map_mask: 15, latches: [0; 4] }
    }
}

/// One bit of a colour, for all eight pixels.
const fn spread(colour: u8, plane: usize) -> u8 {
    (colour >> plane & 1) * 0xff
}

impl Planes {
    fn read(&mut self, pixels: &[u8]) -> u8 {
        let gather = |plane| pixels.iter().fold(0, |byte, pixel| byte << 1 | pixel >> plane & 1);
        self.latches = std::array::from_fn(gather);
        let registers = self.registers;
        if registers[MODE] & 8 == 0 {
            return self.latches[usize::from(registers[READ_MAP] & 3)];
        }
        let matches =
            |pixel| (pixel ^ registers[COLOUR_COMPARE]) & registers[COLOUR_CARE] & 15 == 0;
        pixels.iter().fold(0, |byte, &pixel| byte << 1 | u8::from(matches(pixel)))
    }

    /// What a plane gets when the program writes `byte`.
    fn result(&self, plane: usize, byte: u8) -> u8 {
        let (registers, latch) = (self.registers, self.latches[plane]);
        let rotated = byte.rotate_right(u32::from(registers[ROTATE] & 7));
        let (colour, mask) = (spread(registers[SET_RESET], plane), registers[BIT_MASK]);
        let (bits, mask) = match registers[MODE] & 3 {
            0 if spread(registers[ENABLE_SET_RESET], plane) == 0 => (rotated, mask),
            0 => (colour, mask),
            1 => return latch,
            2 => (spread(byte, plane), mask),
            _ => (colour, mask & rotated),
        };
        let operations = [bits, bits & latch, bits | latch, bits ^ latch];
        operations[usize::from(registers[ROTATE] >> 3 & 3)] & mask | latch & !mask
    }

    fn write(&self, pixels: &mut [u8], byte: u8) {
        for plane in (0..4).filter(|plane| self.map_mask >> plane & 1 == 1) {
            let bits = self.result(plane, byte);
            for (x, pixel) in pixels.iter_mut().enumerate() {
                *pixel = *pixel & !(1 << plane) | (bits >> (7 - x) & 1) << plane;
            }
        }
    }
}

impl Video {
    /// The eight pixels at an offset: on one of the pages, or in the memory that is left over.
    fn eight_pixels(&mut self, offset: usize) -> (&mut Planes, &mut [u8]) {
        self.bgi();
        let pitch = self.mode.width / 8;
        let page_size = (pitch * self.mode.height).next_power_of_two();
        let (page, y, x) =
            (offset / page_size, offset % page_size / pitch, offset % page_size % pitch);
        let pixels = if page < 2 && y < self.mode.height {
            &mut self.console.display.graphics_mut().page(page as i32)[y * Screen::WIDTH + 8 * x..]
        } else {
            self.unseen.resize(8 << 16, 0);
            &mut self.unseen[8 * offset..]
        };
        (&mut self.planes, &mut pixels[..8])
    }

    pub(super) fn read_planes(&mut self, offset: usize) -> u8 {
        let (planes, pixels) = self.eight_pixels(offset);
        planes.read(pixels)
    }

    pub(super) fn write_planes(&mut self, offset: usize, byte: u8) {
        let (planes, pixels) = self.eight_pixels(offset);
        planes.write(pixels, byte);
    }
}
