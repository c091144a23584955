//! Images in the program's memory, laid out as Borland's are, since programs keep them in files.
//!
//! An image starts with its width and its height, each less one, in 16 bits. Then each row comes
//! four times, once for each bit of the colours, the highest first.

use super::{ERROR, choose, draw, has_256_colours, ints, open_screen, refuse, store_ints};
use crate::graphics::{Image, Screen, WriteMode};
use crate::language::say;
use crate::turbo_c::library::Far;
use crate::turbo_c::machine::bytecode::Width;

const HEADER: usize = 4;
const PLANES: usize = 4;
const MODES: [WriteMode; 5] =
    [WriteMode::Copy, WriteMode::Xor, WriteMode::Or, WriteMode::And, WriteMode::Not];

#[derive(Clone, Copy)]
struct Size {
    width: usize,
    height: usize,
}

impl Size {
    const fn of([left, top, right, bottom]: [i32; 4]) -> Size {
        Size { width: left.abs_diff(right) as usize + 1, height: top.abs_diff(bottom) as usize + 1 }
    }

    /// The bytes of one plane of one row.
    const fn stride(self) -> usize {
        self.width.div_ceil(8)
    }

    const fn bytes(self) -> usize {
        PLANES * self.stride() * self.height
    }

    /// What `imagesize` gives: two bytes more than are used, or the largest number.
    fn room(self) -> u16 {
        u16::try_from(HEADER + self.bytes() + 2).unwrap_or(u16::MAX)
    }

    fn fits(self) -> bool {
        self.width <= Screen::WIDTH && self.height <= Screen::HEIGHT && self.room() < u16::MAX
    }

    fn pack(self, pixels: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.bytes());
        for row in pixels.chunks(self.width) {
            for bit in (0..PLANES).rev() {
                bytes.extend(row.chunks(8).map(|eight| {
                    eight.iter().fold(0, |byte, pixel| byte << 1 | pixel >> bit & 1)
                        << (8 - eight.len())
                }));
            }
        }
        bytes
    }

    fn unpack(self, bytes: &[u8]) -> Vec<u8> {
        let mut pixels = vec![0; self.width * self.height];
        for (row, planes) in pixels.chunks_mut(self.width).zip(bytes.chunks(PLANES * self.stride()))
        {
            for plane in planes.chunks(self.stride()) {
                for (x, pixel) in row.iter_mut().enumerate() {
                    *pixel = *pixel << 1 | plane[x / 8] >> (7 - x % 8) & 1;
                }
            }
        }
        pixels
    }
}

natives! { call;
    fn imagesize() -> u16 { Size::of(ints(call)).room() }
    fn getimage() {
        let (edges @ [left, top, right, bottom], to) = (ints(call), call.next::<Far>());
        let size = Size::of(edges);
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
        let size = Size { width, height };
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
