//! The blocks of `malloc` and `farmalloc`.
//!
//! Blocks lie as Borland laid them out, each behind four bytes of its own, so that a small overrun
//! harms no neighbour. The books are kept outside DOS's memory, where no program can damage them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use super::memory::{COLOUR, FORBIDDEN, UNSET, VIDEO_SEGMENT, colour};
use super::{Machine, Model, Pointer, Program};
use crate::language::say;

const HEADER: u32 = 4;
/// The near heap keeps this far away from the stack.
const STACK_MARGIN: u32 = 544;
/// The shadow of the bytes between blocks.
const BETWEEN: u8 = FORBIDDEN | COLOUR;
const NEAR: usize = 0;
const FAR: usize = 1;
const LOW: usize = 2;

#[derive(Clone)]
pub struct Heap {
    /// The near heap, the far heap, and what the far heap takes below the data segment when it is
    /// full. With that, a program has about as much memory as it had under DOS.
    arenas: Arc<[Arena; 3]>,
    /// By their first bytes. A freed one stays until its place is used again.
    blocks: Arc<BTreeMap<u32, Block>>,
    allocations: usize,
}

#[derive(Clone)]
pub struct Block {
    /// The linear addresses of the bytes that were asked for.
    pub bytes: Range<u32>,
    pub is_freed: bool,
    arena: usize,
}

/// A stretch of linear addresses that is given out from the bottom up.
#[derive(Clone, Default)]
struct Arena {
    top: u32,
    end: u32,
    /// The gaps below `top`: each one's size by its start, and all in the order of their sizes.
    gaps: BTreeMap<u32, u32>,
    gaps_by_size: BTreeSet<(u32, u32)>,
}

impl Arena {
    /// Takes from the smallest gap that is large enough, or else from the top.
    fn take(&mut self, size: u32) -> Option<u32> {
        if let Some(&(room, start)) = self.gaps_by_size.range((size, 0)..).next() {
            self.close_gap(start);
            self.give_back(start + size..start + room);
            return Some(start);
        }
        let start = self.top;
        self.extend(start, size).then_some(start)
    }

    /// Takes the bytes from `start` on, if they are free.
    fn extend(&mut self, start: u32, size: u32) -> bool {
        if start == self.top && start + size <= self.end {
            self.top += size;
        } else if let Some(&room) = self.gaps.get(&start).filter(|&&room| room >= size) {
            self.close_gap(start);
            self.give_back(start + size..start + room);
        } else {
            return false;
        }
        true
    }

    fn give_back(&mut self, Range { mut start, mut end }: Range<u32>) {
        if start == end {
            return;
        }
        end += self.close_gap(end);
        let below = self.gaps.range(..start).next_back();
        if let Some((&below, _)) = below.filter(|&(below, size)| below + size == start) {
            start -= self.close_gap(below);
        }
        if end == self.top {
            self.top = start;
        } else {
            self.gaps.insert(start, end - start);
            self.gaps_by_size.insert((end - start, start));
        }
    }

    /// Forgets the gap that starts here, and tells its size.
    fn close_gap(&mut self, start: u32) -> u32 {
        let size = self.gaps.remove(&start).unwrap_or(0);
        self.gaps_by_size.remove(&(size, start));
        size
    }
}

/// What a block of `size` bytes takes with its header.
fn footprint(arena: usize, size: u32) -> u32 {
    (size.min(1 << 20) + HEADER).next_multiple_of(if arena == NEAR { 2 } else { 16 }).max(8)
}

impl Heap {
    pub(super) fn new(program: &Program) -> Heap {
        let data = Pointer::near(0).linear();
        let arenas = [
            (data + u32::from(program.end_of_near_data).next_multiple_of(2), data + 0xfff0),
            (u32::from(program.first_free_segment) * 16, u32::from(VIDEO_SEGMENT - 1) * 16),
            (0x1000, data - 16),
        ];
        let arenas = Arc::new(arenas.map(|(top, end)| Arena { top, end, ..Arena::default() }));
        Heap { arenas, blocks: Arc::default(), allocations: 0 }
    }

    /// The block that has this linear address, or had it last.
    pub fn block_at(&self, address: u32) -> Option<Block> {
        let (_, block) = self.blocks.range(..=address).next_back()?;
        block.bytes.contains(&address).then(|| block.clone())
    }

    /// The size of the block in use that starts here.
    pub fn size_of(&self, pointer: Pointer) -> Option<usize> {
        self.blocks.get(&pointer.linear()).filter(|it| !it.is_freed).map(|it| it.bytes.len())
    }

    /// Enters a block, and forgets the freed ones whose place it takes.
    fn record(&mut self, arena: usize, bytes: Range<u32>) {
        let blocks = Arc::make_mut(&mut self.blocks);
        while let Some((&start, _)) = blocks
            .range(..bytes.end)
            .next_back()
            .filter(|(_, old)| old.bytes.end > bytes.start - HEADER)
        {
            blocks.remove(&start);
        }
        blocks.insert(bytes.start, Block { bytes, is_freed: false, arena });
    }
}

impl Machine {
    /// A new block from the heap that `malloc` uses in this model, or null.
    pub fn allocate(&mut self, model: Model, size: u32) -> Pointer {
        let arenas: &[usize] = if model == Model::Small { &[NEAR] } else { &[FAR, LOW] };
        let found = arenas.iter().filter(|_| size > 0).find_map(|&arena| {
            Some((arena, self.change_arena(arena, |it| it.take(footprint(arena, size)))?))
        });
        let Some((arena, start)) = found else { return Pointer::NULL };
        self.heap.allocations += 1;
        self.heap.record(arena, start + HEADER..start + HEADER + size);
        self.memory.paint(start, (footprint(arena, size) + HEADER) as usize, BETWEEN);
        self.memory.paint(start + HEADER, size as usize, colour(self.heap.allocations) | UNSET);
        match arena {
            NEAR => Pointer::near((start + HEADER) as u16),
            _ => Pointer::from_linear(start + HEADER),
        }
    }

    /// Frees a block. Its bytes stay as they are, as they did under DOS.
    pub fn release(&mut self, pointer: Pointer) {
        let Some(block) = self.block_in_use(pointer) else { return };
        let (start, size) = (block.bytes.start, block.bytes.len());
        let end = start - HEADER + footprint(block.arena, size as u32);
        self.change_arena(block.arena, |it| it.give_back(start - HEADER..end));
        self.memory.paint(start, size, self.memory.shadow(start) & COLOUR | FORBIDDEN);
        Arc::make_mut(&mut self.heap.blocks).insert(start, Block { is_freed: true, ..block });
    }

    /// Like `realloc`. A block moves only if it cannot grow where it is.
    pub fn reallocate(&mut self, model: Model, pointer: Pointer, size: u32) -> Pointer {
        if pointer.is_null() || size == 0 {
            self.release(pointer);
            return self.allocate(model, size);
        }
        let Some(Block { bytes, arena, .. }) = self.block_in_use(pointer) else {
            return Pointer::NULL;
        };
        let [old_end, new_end] =
            [bytes.len() as u32, size].map(|size| bytes.start - HEADER + footprint(arena, size));
        let stays = self.change_arena(arena, |it| {
            it.give_back(new_end.min(old_end)..old_end);
            new_end <= old_end || it.extend(old_end, new_end - old_end)
        });
        if stays {
            let (end, shadow) = (bytes.start + size, self.memory.shadow(bytes.start) | UNSET);
            self.memory.paint(bytes.end, (bytes.end..end).len(), shadow);
            self.memory.paint(end, (end..old_end.max(new_end) + HEADER).len(), BETWEEN);
            self.heap.record(arena, bytes.start..end);
            return pointer;
        }
        let moved = self.allocate(model, size);
        if !moved.is_null() {
            for (from, to) in
                (bytes.start as usize..bytes.end as usize).zip(moved.linear() as usize..)
            {
                self.memory.bytes[to] = self.memory.bytes[from];
                self.memory.shadow[to] &= self.memory.shadow[from] | !UNSET;
            }
            self.charge(bytes.len() as f64 * 0.02);
            self.release(pointer);
        }
        moved
    }

    /// Fills a new block with zeros, which count as values.
    pub fn clear_block(&mut self, pointer: Pointer) {
        let (start, size) = (pointer.linear(), self.heap.size_of(pointer).unwrap_or(0));
        self.memory.slice_mut(start, size).fill(0);
        self.memory.paint(start, size, self.memory.shadow(start) & !UNSET);
    }

    /// The bytes above the highest block, as `coreleft` counts them.
    pub fn core_left(&mut self, model: Model) -> u32 {
        let arena = if model == Model::Small { NEAR } else { FAR };
        self.change_arena(arena, |it| it.end.saturating_sub(it.top + HEADER) & !15)
    }

    /// The near heap and the stack grow towards each other, so each is the other's limit.
    fn change_arena<T>(&mut self, index: usize, change: impl FnOnce(&mut Arena) -> T) -> T {
        let arena = &mut Arc::make_mut(&mut self.heap.arenas)[index];
        if index != NEAR || self.program.model != Model::Small {
            return change(arena);
        }
        arena.end = Pointer::near(self.cpu.top).linear() - STACK_MARGIN;
        let result = change(arena);
        self.cpu.stack_limit = (arena.top - Pointer::near(0).linear()).min(0xffff) as u16;
        result
    }

    /// The block that the program wants to free or resize. Any other pointer but null is a mistake.
    fn block_in_use(&mut self, pointer: Pointer) -> Option<Block> {
        match self.heap.blocks.get(&pointer.linear()) {
            Some(block) if !block.is_freed => return Some(block.clone()),
            Some(_) => self.warn(|| say::heap_freed_twice().into()),
            None if pointer.is_null() => {}
            None => self.warn(|| say::heap_no_block().into()),
        }
        None
    }
}
