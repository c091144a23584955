//! What only some processors can do. Everything here changes the speed and never the result.
#![allow(unsafe_code)]

/// Runs `work`, compiled a second time for AVX2 and BMI if this processor has them.
///
/// Only what is inlined into `work` gains, so the closure and its callees are `inline(always)`.
#[inline(always)]
pub fn fastest<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if x86::is_modern() {
        // SAFETY: the processor has just been seen to have every feature that this enables.
        return unsafe { x86::with_avx2(work) };
    }
    work()
}

/// Starts to fetch `item` from memory, to be read a little later.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither reads nor faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    let _ = item;
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    #[inline(always)]
    pub fn is_modern() -> bool {
        #[cfg(test)]
        if super::IS_PORTABLE.get() {
            return false;
        }
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2")]
    pub fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}

#[cfg(test)]
thread_local! {
    /// Lets a test take the portable path on any processor.
    pub static IS_PORTABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}
