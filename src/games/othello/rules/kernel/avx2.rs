//! The kernel for x86-64 processors with AVX2: a vector holds four copies of a
//! bitboard, so the row, the column and both diagonals are worked on at once.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::Kernel;
use crate::games::cpu::Avx2;
use crate::games::othello::rules::bits::{Bits, Cell, INNER_COLUMNS, RAYS};
use crate::games::othello::rules::board::Board;

impl Kernel for Avx2 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.enable(work)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> Bits {
        // SAFETY: `detect` has found AVX2.
        unsafe { moves(board) }
    }

    #[inline(always)]
    fn flips(self, board: Board, cell: Cell) -> Bits {
        // SAFETY: `detect` has found AVX2.
        unsafe { flips(board, cell) }
    }
}

/// How far apart neighbours are in each lane, in the order of [`RAYS`].
const STEPS: [Bits; 4] = [1, 8, 9, 7];

#[inline]
#[target_feature(enable = "avx2")]
fn lanes(sets: &[Bits]) -> __m256i {
    _mm256_setr_epi64x(sets[0] as i64, sets[1] as i64, sets[2] as i64, sets[3] as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(sets: __m256i) -> Bits {
    let halves = _mm_or_si128(_mm256_castsi256_si128(sets), _mm256_extracti128_si256::<1>(sets));
    _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as Bits
}

/// The method of [`Board::moves`], a line to a lane.
#[inline]
#[target_feature(enable = "avx2")]
fn moves(board: Board) -> Bits {
    use {_mm256_and_si256 as and, _mm256_or_si256 as or};
    use {_mm256_sllv_epi64 as up, _mm256_srlv_epi64 as down};

    let (one, two) = (lanes(&STEPS), lanes(&STEPS.map(|step| 2 * step)));
    let own = _mm256_set1_epi64x(board.own as i64);
    let no_wrap = lanes(&[INNER_COLUMNS, !0, INNER_COLUMNS, INNER_COLUMNS]);
    let runs = and(_mm256_set1_epi64x(board.other as i64), no_wrap);
    let mut rising = and(runs, up(own, one));
    let mut falling = and(runs, down(own, one));
    rising = or(rising, and(runs, up(rising, one)));
    falling = or(falling, and(runs, down(falling, one)));
    let pairs = and(runs, up(runs, one));
    for _ in 0..2 {
        rising = or(rising, and(pairs, up(rising, two)));
        falling = or(falling, and(down(pairs, one), down(falling, two)));
    }
    union(or(up(rising, one), down(falling, one))) & board.empty()
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips(board: Board, cell: Cell) -> Bits {
    use {_mm256_and_si256 as and, _mm256_andnot_si256 as outside, _mm256_or_si256 as or};

    let own = _mm256_set1_epi64x(board.own as i64);
    let other = _mm256_set1_epi64x(board.other as i64);
    let (rising, falling) = RAYS[cell.index()].split_at(4);

    // Rising: subtracting one borrows its way up to the first square that is not the
    // opponent's. The run below it flips if that square is the mover's.
    let ray = lanes(rising);
    let borrowed = _mm256_add_epi64(outside(other, ray), _mm256_set1_epi64x(-1));
    let anchor = outside(borrowed, and(own, ray));
    let is_open = _mm256_cmpeq_epi64(anchor, _mm256_setzero_si256());
    let rising = outside(is_open, and(borrowed, and(other, ray)));

    // Falling: a borrow cannot run downwards, so each of the mover's discs masks all squares beyond
    // it. The rest of the ray flips unless it has a gap. As a number, any gap is greater than all
    // of those discs, so one comparison finds it.
    let ray = lanes(falling);
    let anchors = and(own, ray);
    let mut masked = anchors;
    for length in [1, 2, 4] {
        masked = or(masked, _mm256_srlv_epi64(masked, lanes(&STEPS.map(|step| length * step))));
    }
    let run = outside(masked, ray);
    let falling = and(run, _mm256_cmpgt_epi64(anchors, outside(other, run)));

    union(or(rising, falling))
}
