//! Instructions that only some processors have. They change the speed, and never the result.
#![allow(unsafe_code)]

/// Proof that this processor has AVX2, BMI, LZCNT and POPCNT: only [`Avx2::detect`] makes one.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    #[inline(always)]
    pub fn detect() -> Option<Avx2> {
        #[cfg(test)]
        if IS_PORTABLE.get() {
            return None;
        }
        let is_present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        is_present.then_some(Avx2(()))
    }

    /// Runs `work` in a function that is compiled with these instructions. Only the code that is
    /// inlined into it can use them, so `work` and what it calls are marked `inline(always)`.
    #[inline(always)]
    pub fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` has found these features.
        unsafe { enabled(work) }
    }
}

/// Runs `work` with AVX2 if this processor has it, and as portable code if not.
#[inline(always)]
pub fn fastest<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = Avx2::detect() {
        return avx2.enable(work);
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

#[cfg(test)]
thread_local! {
    /// Lets a test take the portable path on any processor.
    pub static IS_PORTABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}
