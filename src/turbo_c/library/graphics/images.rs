//! Images in the program's memory, laid out as Borland's are, since programs keep them in files.
//!
//! An image starts with its width and its height, each less one, in 16 bits. Then each row comes
//! four times, once for each bit of the colours, the highest first. With 2 or 4 colours it comes
//! once, with the bits of each pixel side by side.

use super::{ERROR, choose, draw, has_256_colours, ints, open_screen, refuse, store_ints};
use crate::graphics::{Image, Screen, WriteMode};
use crate::language::say;
use crate::turbo_c::library::{Call, Far};
use crate::turbo_c::machine::bytecode::Width;

const HEADER: usize = 4;
const MODES: [WriteMode; 5] =
    [WriteMode::Copy, WriteMode::Xor, WriteMode::Or, WriteMode::And, WriteMode::Not];

#[derive(Clone, Copy)]
struct Size {
    width: usize,
    height: usize,
    planes: usize,
    /// Of one pixel in one plane.
    bits: usize,
}

impl Size {
    fn new(call: &Call, width: usize, height: usize) -> Size {
        let (planes, bits) = match call.video.last_colour() {
            1 => (1, 1),
            3 => (1, 2),
            _ => (4, 1),
        };
        Size { width, height, planes, bits }
    }

    fn of(call: &Call, [left, top, right, bottom]: [i32; 4]) -> Size {
        Size::new(call, left.abs_diff(right) as usize + 1, top.abs_diff(bottom) as usize + 1)
    }

    /// The bytes of one plane of one row.
    const fn stride(self) -> usize {
        (self.width * self.bits).div_ceil(8)
    }

    const fn bytes(self) -> usize {
        self.planes * self.stride() * self.height
    }

    /// What `imagesize` gives: a little more than is used, or the largest number.
    fn room(self) -> u16 {
        let row = self.planes * self.bits * self.width.div_ceil(8);
        u16::try_from(HEADER + row * self.height + 2).unwrap_or(u16::MAX)
    }

    fn fits(self) -> bool {
        self.width <= Screen::WIDTH && self.height <= Screen::HEIGHT && self.room() < u16::MAX
    }

    fn pack(self, pixels: &[u8]) -> Vec<u8> {
        let (mut bytes, mask) = (Vec::with_capacity(self.bytes()), (1 << self.bits) - 1);
        for row in pixels.chunks(self.width) {
            for plane in (0..self.planes).rev() {
                bytes.extend(row.chunks(8 / self.bits).map(|some| {
                    some.iter().fold(0, |byte, pixel| byte << self.bits | pixel >> plane & mask)
                        << (8 - self.bits * some.len())
                }));
            }
        }
        bytes
    }

    fn unpack(self, bytes: &[u8]) -> Vec<u8> {
        let (mut pixels, mask) = (vec![0; self.width * self.height], (1 << self.bits) - 1);
        let rows = bytes.chunks(self.planes * self.stride());
        for (row, planes) in pixels.chunks_mut(self.width).zip(rows) {
            for plane in planes.chunks(self.stride()) {
                for (at, pixel) in (0..).step_by(self.bits).zip(row.iter_mut()) {
                    *pixel = *pixel << 1 | plane[at / 8] >> (8 - self.bits - at % 8) & mask;
                }
            }
        }
        pixels
    }
}

natives! { call;
    fn imagesize() -> u16 {
        let edges = ints(call);
        Size::of(call, edges).room()
    }
    fn getimage() {
        let (edges @ [left, top, right, bottom], to) = (ints(call), call.next::<Far>());
        let size = Size::of(call, edges);
        store_ints(call, to, &[size.width as i32 - 1, size.height as i32 - 1]);
        if has_256_colours(call) {
            call.lacks("getimage (SVGA256)".into());
        } else if !size.fits() {
            call.library.graphics.result = ERROR;
            call.warn(|| say::drawing_image_too_large().into());
        } else if let Some(screen) = open_screen(call) {
            let pixels = screen.getimage(left, top, right, bottom).into_bytes();
            call.write(to.0.plus(HEADER), &size.pack(&pixels));
            call.charge(size.height as f64 * (7.0 + 0.06 * size.width as f64));
        }
    }
    fn putimage(left: i16, top: i16, from: Far, mode: i16) {
        let [width, height] = [0, 2].map(|at| call.load(from.0.plus(at), Width::U16) as usize + 1);
        let size = Size::new(call, width, height);
        match choose(&MODES, mode).filter(|_| size.fits()) {
            _ if has_256_colours(call) => call.lacks("putimage (SVGA256)".into()),
            Some(mode) => {
                let bytes = call.read(from.0.plus(HEADER), size.bytes());
                call.charge(bytes.len() as f64 / 100.0);
                draw(call, &|it| {
                    let image = Image::from_bytes(&size.unpack(&bytes), width);
                    it.putimage(left.into(), top.into(), &image, mode);
                    height as f64 * (20.0 + 0.4 * width as f64)
                });
            }
            None => refuse(call, ERROR),
        }
    }
}
