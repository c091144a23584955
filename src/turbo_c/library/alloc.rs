//! alloc.h: the heap's functions. `machine::heap` does the work.

use super::{Call, Far};
use crate::turbo_c::machine::{Model, Pointer};

/// The time for a block, whose shadow must be painted byte by byte.
fn charge(call: &mut Call, block: Pointer) {
    let size = call.heap.size_of(block).unwrap_or(0);
    call.charge(2.0 + size as f64 * 0.002);
}

pub(super) fn allocate(call: &mut Call, model: Model, size: u32) -> Pointer {
    resize(call, model, Pointer::NULL, size)
}

fn resize(call: &mut Call, model: Model, block: Pointer, size: u32) -> Pointer {
    charge(call, block);
    let block = call.reallocate(model, block, size);
    charge(call, block);
    block
}

fn allocate_zeros(call: &mut Call, model: Model, size: Option<u32>) -> Pointer {
    let block = allocate(call, model, size.unwrap_or(0));
    call.clear_block(block);
    block
}

natives! { call;
    fn malloc | __allocate(size: u16) -> Pointer { allocate(call, call.model, size.into()) }
    fn calloc(count: u16, size: u16) -> Pointer {
        allocate_zeros(call, call.model, count.checked_mul(size).map(u32::from))
    }
    fn realloc(block: Pointer, size: u16) -> Pointer { resize(call, call.model, block, size.into()) }
    fn free | __release(block: Pointer) { resize(call, call.model, block, 0); }
    fn __block_size(block: Pointer) -> u16 { call.heap.size_of(block).unwrap_or(0) as u16 }
    fn coreleft() -> u32 {
        let model = call.model;
        call.core_left(model)
    }

    fn farmalloc(size: u32) -> Far { Far(allocate(call, Model::Large, size)) }
    fn _fmalloc(size: u16) -> Far { Far(allocate(call, Model::Large, size.into())) }
    fn farcalloc(count: u32, size: u32) -> Far {
        Far(allocate_zeros(call, Model::Large, count.checked_mul(size)))
    }
    fn farrealloc(block: Far, size: u32) -> Far { Far(resize(call, Model::Large, block.0, size)) }
    fn farfree | _ffree(block: Far) { resize(call, Model::Large, block.0, 0); }
    fn farcoreleft() -> u32 { call.core_left(Model::Large) }
}
