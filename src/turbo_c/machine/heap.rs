//! The blocks of `malloc` and `farmalloc`.

use std::ops::Range;

use super::Program;

#[derive(Clone)]
pub struct Heap;

pub struct Block {
    /// The linear addresses of the bytes that were asked for.
    pub bytes: Range<u32>,
    pub is_freed: bool,
}

impl Heap {
    pub(super) fn new(_: &Program) -> Heap {
        Heap
    }

    /// The block that has this linear address, or had it last.
    pub fn block_at(&self, _address: u32) -> Option<Block> {
        None
    }
}
