//! Huge pages for the transposition table and the weights. Look-ups land all over memory, and with
//! pages of the usual size nearly each one would miss the processor's address cache (TLB).

use std::mem::MaybeUninit;

pub const HUGE_PAGE: usize = 2 << 20;

/// Asks the system to back `memory`, not yet touched, with huge pages. It is free to refuse.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub fn prefer_huge<T>(memory: &mut [MaybeUninit<T>]) {
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within `memory`, and this advice changes none of its contents.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub fn prefer_huge<T>(_memory: &mut [MaybeUninit<T>]) {}
