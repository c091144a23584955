//! DOS's megabyte, addressed by segment and offset.
//!
//! | From | Holds |
//! |---|---|
//! | 0000:0000 | The interrupt table |
//! | 0040:0000 | The BIOS's data |
//! | 0050:0000 | The processor's registers, as `_AX` and its kin show them |
//! | 1000:0000 | The data segment: globals, and in the small model the heap and the stack |
//! | 2000:0000 | Far globals, the stack of the large model, and the far heap |
//! | A000:0000 | Video memory |
//!
//! Beside each byte lies its *shadow*, which the program cannot see. It has the colour of the
//! variable or block that the byte belongs to, and tells whether it was ever set.

use super::bytecode::Width;

pub const CODE_SEGMENT: u16 = 0x0800;
pub const DATA_SEGMENT: u16 = 0x1000;
pub const VIDEO_SEGMENT: u16 = 0xa000;
/// The linear address from which on memory is the video card's, or a ROM.
pub(super) const VIDEO: u32 = VIDEO_SEGMENT as u32 * 16;
/// The BIOS's own interrupt handlers seem to lie here. The offset is the interrupt's number.
pub const BIOS_SEGMENT: u16 = 0xf000;
/// No global lies below this offset of the data segment, so that a null pointer does little harm.
pub const NULL_AREA: u16 = 0xaa;

const SIZE: usize = 1 << 20;
/// A value that starts in the last byte must fit too.
const SLACK: usize = 16;

/// The bits of a shadow. Colour 0 is for memory that is not checked.
pub const COLOUR: u8 = 0x3f;
pub const FORBIDDEN: u8 = 0x40;
pub const UNSET: u8 = 0x80;

/// The colour of the object with this number. Neighbours get different ones.
pub const fn colour(number: usize) -> u8 {
    (number % (COLOUR as usize - 1)) as u8 + 1
}

/// A near pointer is one into [`DATA_SEGMENT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pointer {
    pub segment: u16,
    pub offset: u16,
}

impl Pointer {
    pub const NULL: Pointer = Pointer { segment: 0, offset: 0 };

    pub const fn near(offset: u16) -> Pointer {
        Pointer { segment: DATA_SEGMENT, offset }
    }

    pub const fn from_bits(bits: u32) -> Pointer {
        Pointer { segment: (bits >> 16) as u16, offset: bits as u16 }
    }

    /// The pointer to this byte whose offset is below 16, as a huge pointer has it.
    pub const fn from_linear(address: u32) -> Pointer {
        Pointer { segment: (address >> 4) as u16, offset: address as u16 & 15 }
    }

    pub const fn bits(self) -> u32 {
        (self.segment as u32) << 16 | self.offset as u32
    }

    pub const fn linear(self) -> u32 {
        (self.segment as u32 * 16 + self.offset as u32) % SIZE as u32
    }

    pub const fn is_null(self) -> bool {
        self.offset == 0 && (self.segment == 0 || self.segment == DATA_SEGMENT)
    }

    /// The offset wraps round within the segment.
    pub const fn plus(self, bytes: usize) -> Pointer {
        Pointer { offset: self.offset.wrapping_add(bytes as u16), ..self }
    }
}

#[derive(Clone)]
pub struct Memory {
    pub(super) bytes: Box<[u8; SIZE + SLACK]>,
    pub(super) shadow: Box<[u8; SIZE + SLACK]>,
}

impl Memory {
    pub(super) fn new() -> Memory {
        let zeros = || vec![0; SIZE + SLACK].try_into().expect("the vector has the array's length");
        let mut memory = Memory { bytes: zeros(), shadow: zeros() };
        memory.paint(0, 4, FORBIDDEN | COLOUR);
        memory.paint(Pointer::near(0).linear(), NULL_AREA.into(), FORBIDDEN | COLOUR);
        memory
    }

    /// Some bytes as they are, without any check, cut off at the end of memory.
    pub fn slice(&self, address: u32, length: usize) -> &[u8] {
        &self.bytes[span(address, length)]
    }

    pub fn slice_mut(&mut self, address: u32, length: usize) -> &mut [u8] {
        &mut self.bytes[span(address, length)]
    }

    #[inline(always)]
    pub fn shadow(&self, address: u32) -> u8 {
        self.shadow[address as usize % SIZE]
    }

    /// Gives some bytes a new shadow.
    pub fn paint(&mut self, address: u32, length: usize, shadow: u8) {
        self.shadow[span(address, length)].fill(shadow);
    }

    pub(super) fn shadows_mut(&mut self, address: u32, length: usize) -> &mut [u8] {
        &mut self.shadow[span(address, length)]
    }

    /// The value as a register holds it.
    #[inline(always)]
    pub fn load(&self, address: u32, width: Width) -> i64 {
        decode(&self.bytes[address as usize % SIZE..][..SLACK], width)
    }

    #[inline(always)]
    pub fn store(&mut self, address: u32, width: Width, value: i64) {
        encode(&mut self.bytes[address as usize % SIZE..][..SLACK], width, value);
    }

    /// Counts a value of this width as set.
    #[inline(always)]
    pub(super) fn mark_set(&mut self, address: u32, width: Width) {
        let shadows = &mut self.shadow[address as usize % SIZE..][..SLACK];
        if shadows[0] & UNSET != 0 {
            shadows[..width.size().into()].iter_mut().for_each(|shadow| *shadow &= !UNSET);
        }
    }
}

/// The pages of a memory's bytes and of its shadow. Most hold only zeros, and are left out.
pub struct PackedMemory([Vec<Option<Box<[u8]>>>; 2]);

impl PackedMemory {
    const PAGE: usize = 4096;

    pub fn of(memory: &Memory) -> PackedMemory {
        let pack = |page: &[u8]| (*page != [0; Self::PAGE][..page.len()]).then(|| page.into());
        let halves = [&memory.bytes, &memory.shadow];
        PackedMemory(halves.map(|half| half.chunks(Self::PAGE).map(pack).collect()))
    }

    pub fn unpack(&self) -> Memory {
        let mut memory = Memory::new();
        for (half, pages) in [&mut memory.bytes, &mut memory.shadow].into_iter().zip(&self.0) {
            for (place, page) in half.chunks_mut(Self::PAGE).zip(pages) {
                page.iter().for_each(|page| place.copy_from_slice(page));
            }
        }
        memory
    }
}

fn span(address: u32, length: usize) -> std::ops::Range<usize> {
    let start = address as usize % SIZE;
    start..start.saturating_add(length).min(SIZE)
}

#[inline(always)]
pub(super) fn decode(bytes: &[u8], width: Width) -> i64 {
    fn first<const N: usize>(bytes: &[u8]) -> [u8; N] {
        bytes.first_chunk().copied().unwrap_or([0; N])
    }
    // Most values are of type `int`, and a test is quicker than a jump by table.
    if width == Width::I16 {
        return i16::from_le_bytes(first(bytes)).into();
    }
    match width {
        Width::I8 => i8::from_le_bytes(first(bytes)).into(),
        Width::U8 => u8::from_le_bytes(first(bytes)).into(),
        Width::I16 => i16::from_le_bytes(first(bytes)).into(),
        Width::U16 => u16::from_le_bytes(first(bytes)).into(),
        Width::I32 => i32::from_le_bytes(first(bytes)).into(),
        Width::U32 => u32::from_le_bytes(first(bytes)).into(),
        Width::F32 => bits(f32::from_le_bytes(first(bytes)).into()),
        Width::F64 => i64::from_le_bytes(first(bytes)),
        Width::F80 => bits(from_extended(first(bytes))),
    }
}

#[inline(always)]
pub fn encode(bytes: &mut [u8], width: Width, value: i64) {
    if width.size() == 2 {
        return bytes[..2].copy_from_slice(&(value as u16).to_le_bytes());
    }
    match width {
        Width::I8 | Width::U8 => bytes[0] = value as u8,
        Width::I16 | Width::U16 => bytes[..2].copy_from_slice(&(value as u16).to_le_bytes()),
        Width::I32 | Width::U32 => bytes[..4].copy_from_slice(&(value as u32).to_le_bytes()),
        Width::F32 => bytes[..4].copy_from_slice(&(real(value) as f32).to_le_bytes()),
        Width::F64 => bytes[..8].copy_from_slice(&value.to_le_bytes()),
        Width::F80 => bytes[..10].copy_from_slice(&to_extended(real(value))),
    }
}

/// The real number in a register.
pub const fn real(bits: i64) -> f64 {
    f64::from_bits(bits as u64)
}

pub const fn bits(real: f64) -> i64 {
    real.to_bits() as i64
}

/// The 8087's format: 64 bits of mantissa with the leading 1 written out, 15 of exponent, a sign.
#[cold]
fn to_extended(value: f64) -> [u8; 10] {
    let (exponent, fraction) = ((value.to_bits() >> 52) as u16 & 0x7ff, value.to_bits() << 11);
    let (exponent, mantissa) = match exponent {
        0 => (0, 0),
        0x7ff => (0x7fff, fraction | 1 << 63),
        _ => (exponent + (16383 - 1023), fraction | 1 << 63),
    };
    let mut bytes = [0; 10];
    bytes[..8].copy_from_slice(&mantissa.to_le_bytes());
    bytes[8..]
        .copy_from_slice(&(exponent | u16::from(value.is_sign_negative()) << 15).to_le_bytes());
    bytes
}

#[cold]
fn from_extended([mantissa @ .., low, high]: [u8; 10]) -> f64 {
    let (mantissa, exponent) =
        (u64::from_le_bytes(mantissa), i32::from_le_bytes([low, high & 0x7f, 0, 0]));
    let size = match exponent {
        _ if mantissa == 0 => 0.0,
        0x7fff if mantissa << 1 != 0 => f64::NAN,
        _ => mantissa as f64 / (1u64 << 63) as f64 * 2f64.powi(exponent - 16383),
    };
    if high & 0x80 == 0 { size } else { -size }
}
