//! How the library reads and writes a program's memory. All of it is checked as the program's own
//! accesses are, reaches video memory too, and cannot fail: any address is one of the megabyte's.

use std::ffi::CStr;

use super::bytecode::Width;
use super::memory::{Pointer, UNSET, VIDEO, decode, encode};
use super::{Machine, Model};

const SEGMENT_SIZE: usize = 1 << 16;

/// Whether so many bytes lie in one piece, below video memory.
const fn is_plain(from: Pointer, length: usize) -> bool {
    from.offset as usize + length <= SEGMENT_SIZE
        && from.linear() as usize + length <= VIDEO as usize
}

impl Machine {
    /// The pointer that a value of the model's own pointer type stands for.
    pub fn pointer_from(&self, value: i64) -> Pointer {
        match self.program.model {
            Model::Small => Pointer::near(value as u16),
            Model::Large => Pointer::from_bits(value as u32),
        }
    }

    pub fn value_of(&self, pointer: Pointer) -> i64 {
        self.program.model.pointer_width().wrap(pointer.bits().into())
    }

    /// One byte, without a check.
    pub fn peek(&mut self, at: Pointer) -> u8 {
        match at.linear() {
            address if address >= VIDEO => self.video_at(address).read(address),
            address => self.memory.load(address, Width::U8) as u8,
        }
    }

    pub fn poke(&mut self, at: Pointer, byte: u8) {
        match at.linear() {
            address if address >= VIDEO => self.video_at(address).write(address, byte),
            address => {
                self.memory.mark_set(address, Width::U8);
                self.memory.store(address, Width::U8, byte.into());
            }
        }
    }

    pub fn read(&mut self, from: Pointer, length: usize) -> Vec<u8> {
        self.check_span(from, length, false);
        self.unchecked(from, length)
    }

    fn unchecked(&mut self, from: Pointer, length: usize) -> Vec<u8> {
        match is_plain(from, length) {
            true => self.memory.slice(from.linear(), length).to_vec(),
            false => (0..length).map(|at| self.peek(from.plus(at))).collect(),
        }
    }

    pub fn write(&mut self, to: Pointer, bytes: &[u8]) {
        self.check_span(to, bytes.len(), true);
        if is_plain(to, bytes.len()) {
            self.memory.slice_mut(to.linear(), bytes.len()).copy_from_slice(bytes);
            self.memory
                .shadows_mut(to.linear(), bytes.len())
                .iter_mut()
                .for_each(|it| *it &= !UNSET);
        } else {
            bytes.iter().enumerate().for_each(|(at, &byte)| self.poke(to.plus(at), byte));
        }
    }

    /// Like `memmove`. What was never set stays so in the copy.
    pub fn copy(&mut self, to: Pointer, from: Pointer, length: usize) {
        if !(is_plain(to, length) && is_plain(from, length)) {
            let bytes = self.read(from, length);
            return self.write(to, &bytes);
        }
        self.check_span(from, length, false);
        self.check_span(to, length, true);
        let (to, from) = (to.linear() as usize, from.linear() as usize);
        self.memory.bytes.copy_within(from..from + length, to);
        // A global is never checked for that, so its shadow would never be cleared again.
        let is_tracked = to.abs_diff(from) >= length && self.checks.may_be_unset(to as u32);
        match self.memory.shadow.get_disjoint_mut([to..to + length, from..from + length]) {
            Ok([to, from]) if is_tracked => {
                to.iter_mut().zip(from).for_each(|(to, from)| *to = *to & !UNSET | *from & UNSET)
            }
            _ => self.memory.shadow[to..to + length].iter_mut().for_each(|it| *it &= !UNSET),
        }
    }

    /// The string at `from`, without its NUL.
    pub fn string(&mut self, from: Pointer) -> Vec<u8> {
        self.string_within(from, SEGMENT_SIZE - 1)
    }

    /// The same, but at most so many bytes of it.
    pub fn string_within(&mut self, from: Pointer, most: usize) -> Vec<u8> {
        let length = self.string_length(from, most);
        self.unchecked(from, length)
    }

    pub fn string_length(&mut self, from: Pointer, most: usize) -> usize {
        let plain = CStr::from_bytes_until_nul(self.memory.slice(from.linear(), most));
        let length = match plain.map(CStr::count_bytes) {
            Ok(length) if is_plain(from, length + 1) => length,
            _ => (0..most).find(|&at| self.peek(from.plus(at)) == 0).unwrap_or(most),
        };
        self.check_span(from, most.min(length + 1), false);
        length
    }

    /// A value as a register holds it.
    pub fn load(&mut self, from: Pointer, width: Width) -> i64 {
        self.check_span(from, width.size().into(), false);
        let mut bytes = [0; 10];
        (0..width.size().into()).for_each(|at| bytes[at] = self.peek(from.plus(at)));
        decode(&bytes, width)
    }

    pub fn store(&mut self, to: Pointer, width: Width, value: i64) {
        let mut bytes = [0; 10];
        encode(&mut bytes, width, value);
        self.write(to, &bytes[..width.size().into()]);
    }

    pub fn store_pointer(&mut self, to: Pointer, pointer: Pointer) {
        self.store(to, self.program.model.pointer_width(), self.value_of(pointer));
    }
}
