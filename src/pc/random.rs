//! Borland's random numbers, so that a ported program draws the same "random" picture.

use std::cell::Cell;

thread_local! {
    static SEED: Cell<u32> = const { Cell::new(1) };
    /// During a replay `randomize` does nothing, so that the run can be repeated.
    pub(super) static IS_REPLAYING: Cell<bool> = const { Cell::new(false) };
}

/// The next number from 0 to 32767. Without [`randomize`], every run gives the same ones.
///
/// ```
/// assert_eq!([(); 3].map(|()| turbo_othello::rand()), [346, 130, 10982]);
/// ```
pub fn rand() -> i32 {
    let mut seed = SEED.get();
    let number = next_random(&mut seed);
    SEED.set(seed);
    number
}

/// Borland's formula, for whoever keeps a seed of their own.
pub(crate) const fn next_random(seed: &mut u32) -> i32 {
    *seed = seed.wrapping_mul(22_695_477).wrapping_add(1);
    (*seed >> 16 & 0x7fff).cast_signed()
}

/// A number from 0 to `count - 1`; 0 if `count` is 0.
///
/// ```
/// assert_eq!([100, 0, 100].map(turbo_othello::random), [1, 0, 33]);
/// ```
pub fn random(count: i32) -> i32 {
    (i64::from(rand()) * i64::from(count) / 32_768) as i32
}

/// Starts the numbers of [`rand`] and [`random`] from `seed`.
pub fn srand(seed: u32) {
    SEED.set(seed);
}

/// Makes the numbers differ from one run to the next, but for a replay.
pub fn randomize() {
    if !IS_REPLAYING.get() {
        srand(rand::random());
    }
}
