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

/// Adds sixteen products to four totals, two neighbours at a time. The compiler does not find the
/// instruction for this by itself.
#[inline(always)]
pub fn add_products(totals: &mut [i32; 4], left: &[i16; 16], right: &[i16; 16]) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE2, and any bits are valid in all these types.
    unsafe {
        use std::arch::x86_64::{__m128i, _mm_add_epi32, _mm_madd_epi16};
        use std::mem::transmute;
        let [a, b] = transmute::<[i16; 16], [__m128i; 2]>(*left);
        let [c, d] = transmute::<[i16; 16], [__m128i; 2]>(*right);
        let products = _mm_add_epi32(_mm_madd_epi16(a, c), _mm_madd_epi16(b, d));
        let sums = _mm_add_epi32(transmute::<[i32; 4], __m128i>(*totals), products);
        *totals = transmute::<__m128i, [i32; 4]>(sums);
    }
    #[cfg(not(target_arch = "x86_64"))]
    for lane in 0..16 {
        let total = &mut totals[lane / 2 % 4];
        *total = total.wrapping_add(i32::from(left[lane]) * i32::from(right[lane]));
    }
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
