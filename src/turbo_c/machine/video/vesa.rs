//! The modes in which a pixel is a byte or two: mode 13h and VESA's. A program sees their memory
//! at A000:0000, one bank of 64 KB at a time.

use super::Machine;
use super::modes::{Kind, Mode};
use crate::turbo_c::machine::CpuRegister::{Ax, Bx, Cx, Di, Dx, Es};
use crate::turbo_c::machine::Pointer;

const BANK: usize = 1 << 16;
const BANKS: usize = 64;
const SUCCESS: u16 = 0x004f;
const FAILURE: u16 = 0x014f;
/// The bit of a mode's number that asks for memory above DOS's megabyte.
const LINEAR: u16 = 0x4000;
/// Where the list of modes is put in the caller's block about the card.
const MODE_LIST: usize = 0x40;

#[derive(Clone)]
pub struct Frame {
    /// It grows as far as it is written to.
    bytes: Vec<u8>,
    bank: usize,
    /// The bytes of a pixel, and of a line.
    depth: usize,
    pitch: usize,
    /// The pixel that the monitor shows in its corner.
    pub corner: (usize, usize),
}

impl Frame {
    pub(super) fn new(mode: Mode) -> Frame {
        let depth = if let Kind::Packed(9..) = mode.kind { 2 } else { 1 };
        Frame { bytes: Vec::new(), bank: 0, depth, pitch: depth * mode.width, corner: (0, 0) }
    }

    fn byte(&self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or(0)
    }

    fn set_byte(&mut self, at: usize, byte: u8) {
        if at >= self.bytes.len() {
            self.bytes.resize((at + 1).next_multiple_of(BANK), 0);
        }
        self.bytes[at] = byte;
    }

    pub(super) fn read(&self, offset: usize) -> u8 {
        self.byte(self.bank * BANK + offset)
    }

    pub(super) fn write(&mut self, offset: usize, byte: u8) {
        self.set_byte(self.bank * BANK + offset, byte);
    }

    pub(super) fn pixel(&self, x: usize, y: usize) -> u16 {
        let at = y * self.pitch + x * self.depth;
        u16::from_le_bytes([self.byte(at), if self.depth == 2 { self.byte(at + 1) } else { 0 }])
    }

    pub(super) fn set_pixel(&mut self, x: usize, y: usize, pixel: u16) {
        let (at, bytes) = (y * self.pitch + x * self.depth, pixel.to_le_bytes());
        (0..self.depth).for_each(|byte| self.set_byte(at + byte, bytes[byte]));
    }
}

/// The width and the lowest bit of the red, the green and the blue in a pixel of 15 or 16 bits.
const fn fields(bits: u8) -> [[u8; 2]; 3] {
    [[5, bits - 5], [bits - 10, 5], [5, 0]]
}

pub(super) fn to_rgb(pixel: u16, bits: u8) -> u32 {
    fields(bits).iter().fold(0, |rgb, &[width, lowest]| {
        let level = ((pixel >> lowest) as u8) << (8 - width);
        rgb << 8 | u32::from(level | level >> width)
    })
}

pub(super) fn from_rgb(rgb: u32, bits: u8) -> u16 {
    let levels = fields(bits).into_iter().zip(rgb.to_be_bytes().into_iter().skip(1));
    levels.map(|([width, lowest], level)| u16::from(level >> (8 - width)) << lowest).sum()
}

/// A block of 256 bytes that starts with these words.
fn block(words: &[u16]) -> Vec<u8> {
    let mut bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    bytes.resize(256, 0);
    bytes
}

/// Version 1.2, the card's name, its list of modes and its memory.
fn about_card(at: Pointer) -> Vec<u8> {
    let (name, list) = (at.plus(20).offset, at.plus(MODE_LIST).offset);
    let mut bytes = block(&[0, 0, 0x0102, name, at.segment, 0, 0, list, at.segment, BANKS as u16]);
    bytes[..4].copy_from_slice(b"VESA");
    bytes[20..24].copy_from_slice(b"SVGA");
    let modes = (0x100..0x120).filter(|&it| Mode::numbered(it).is_some()).chain([0xffff]);
    bytes.splice(MODE_LIST.., block(&modes.collect::<Vec<_>>())).for_each(drop);
    bytes[..256].to_vec()
}

/// One window of 64 KB at A000:0000, to read and to write, and then the mode's own figures.
fn about_mode(mode: Mode) -> Option<Vec<u8>> {
    let Kind::Packed(bits) = mode.kind else { return None };
    let pitch = Frame::new(mode).pitch;
    let [line, width, height] = [pitch, mode.width, mode.height].map(|it| it as u16);
    let mut bytes = block(&[0x1f, 7, 64, 64, 0xa000, 0, 0, 0, line, width, height]);
    let (model, pages) = (if bits == 8 { 4 } else { 6 }, BANKS * BANK / pitch / mode.height);
    bytes[22..31].copy_from_slice(&[8, 16, 1, bits, 1, model, 0, pages as u8 - 1, 1]);
    if bits > 8 {
        bytes[31..37].copy_from_slice(fields(bits).as_flattened());
    }
    Some(bytes)
}

impl Machine {
    /// Function 4Fh of interrupt 10h. Gives `None` for a service that the card lacks.
    pub(super) fn vesa_service(&mut self) -> Option<()> {
        let [ax, bx, cx, dx] = [Ax, Bx, Cx, Dx].map(|it| self.register(it));
        let to = Pointer { segment: self.register(Es), offset: self.register(Di) };
        let (mode, frame) = (self.video.mode, &mut self.video.frame);
        let mut is_done = true;
        match (ax as u8, bx) {
            (0, _) => self.write(to, &about_card(to)),
            (1, _) => match Mode::numbered(cx & 0x1ff).and_then(about_mode) {
                Some(bytes) => self.write(to, &bytes),
                None => is_done = false,
            },
            (2, _) => is_done = self.set_video_mode(bx & (LINEAR | 0x1ff)),
            (3, _) => self.set_register(Bx, mode.number),
            (5, 0) if usize::from(dx as u8) < BANKS => frame.bank = (dx as u8).into(),
            (5, 0x100) => self.set_register(Dx, self.video.frame.bank as u16),
            (5, _) => is_done = false,
            (6 | 7, _) if !matches!(mode.kind, Kind::Packed(_)) => return None,
            (6, _) => {
                let wanted = match bx as u8 {
                    0 => usize::from(cx) * frame.depth,
                    2 => cx.into(),
                    _ => frame.pitch,
                };
                is_done = (mode.width * frame.depth..=BANKS * BANK / mode.height).contains(&wanted);
                frame.pitch = if is_done { wanted } else { frame.pitch };
                let answers = [frame.pitch, frame.pitch / frame.depth, BANKS * BANK / frame.pitch];
                for (register, answer) in [Bx, Cx, Dx].into_iter().zip(answers) {
                    self.set_register(register, answer as u16);
                }
                self.video.shown = None;
            }
            (7, 1) => {
                let (x, y) = frame.corner;
                self.set_register(Cx, x as u16);
                self.set_register(Dx, y as u16);
            }
            (7, _) => (frame.corner, self.video.shown) = ((cx.into(), dx.into()), None),
            _ => return None,
        }
        self.set_register(Ax, if is_done { SUCCESS } else { FAILURE });
        Some(())
    }
}
