//! The few routines on which a search spends its time, in a portable and a vector form.
//!
//! The searches are generic over [`Kernel`], so each is compiled once for every kernel, and
//! one test of the processor at run time chooses among the copies.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod lines;

pub use lines::last_flips;

use super::bits::{Bits, Cell};
use super::board::Board;
use crate::games::cpu;

/// One implementation of those routines. A value of the type exists only if this processor can run
/// it.
pub trait Kernel: Copy {
    /// Runs `work` in a function that may use this kernel's instructions. See [`compiled`].
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// As [`Board::moves`].
    fn moves(self, board: Board) -> Bits;

    /// As [`Board::flips`].
    fn flips(self, board: Board, cell: Cell) -> Bits;

    /// Starts to fetch `item` from memory, so that it is at hand when it is needed.
    #[inline(always)]
    fn prefetch<T>(self, item: &T) {
        cpu::prefetch(item);
    }

    /// As [`Board::play`].
    #[inline(always)]
    fn play(self, board: Board, cell: Cell) -> Board {
        board.after(cell, self.flips(board, cell))
    }
}

/// Makes a function of an expression, compiled with the kernel's instructions.
///
/// Only what is inlined into that function gains by them. That is why the searches mark their
/// steps `#[inline(always)]`, and pass through here where they recurse.
macro_rules! compiled {
    ($kernel:expr, $work:expr) => {
        $crate::games::othello::rules::Kernel::run(
            $kernel,
            #[inline(always)]
            move || $work,
        )
    };
}
pub(crate) use compiled;

/// Evaluates an expression with `$kernel` bound to the fastest kernel, whatever its type.
macro_rules! with_fastest {
    ($kernel:ident => $work:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = $crate::games::cpu::Avx2::detect() {
                break 'chosen $work;
            }
            let $kernel = $crate::games::othello::rules::Portable;
            $work
        }
    };
}
pub(crate) use with_fastest;

/// Plain 64-bit arithmetic and small tables, for any processor.
#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> Bits {
        board.moves()
    }

    #[inline(always)]
    fn flips(self, board: Board, cell: Cell) -> Bits {
        lines::flips(board, cell)
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::games::othello::rules::bits::{cells, count};

    /// The rule as a player would apply it, a square at a time.
    fn flips_by_walking(board: Board, cell: Cell) -> Bits {
        let mut flips = 0;
        for (right, down) in (0..9).map(|n| (n % 3 - 1, n / 3 - 1)).filter(|&step| step != (0, 0)) {
            let (mut square, mut run) = (cell.square(), 0);
            while let Some(next) = square.step(right, down, 8) {
                let bit = Cell::of(next).unwrap().bit();
                if board.other & bit == 0 {
                    flips |= if board.own & bit == 0 { 0 } else { run };
                    break;
                }
                (square, run) = (next, run | bit);
            }
        }
        flips
    }

    fn check(kernel: impl Kernel) {
        let mut random = SmallRng::seed_from_u64(1);
        for round in 0..6000 {
            let mut bits = || random.random::<Bits>();
            // Lopsided boards have the long runs.
            let colours = (0..round % 3).fold(bits(), |set, _| set & bits());
            let taken = (0..round % 4).fold(bits(), |set, _| set | bits());
            let board = Board { own: taken & colours, other: taken & !colours };
            let mut moves = 0;
            for cell in cells(board.empty()) {
                let flips = flips_by_walking(board, cell);
                assert_eq!(board.flips(cell), flips, "{board:x?} {cell:?}");
                assert_eq!(kernel.flips(board, cell), flips, "{board:x?} {cell:?}");
                moves |= if flips == 0 { 0 } else { cell.bit() };

                let full = Board { own: board.own, other: !board.own ^ cell.bit() };
                let flipped = count(flips_by_walking(full, cell));
                assert_eq!(last_flips(full.own, cell), flipped, "{full:x?}");
            }
            assert_eq!(kernel.moves(board), moves, "{board:x?}");
        }
    }

    #[test]
    fn the_portable_kernel_follows_the_rule() {
        check(Portable);
    }

    #[test]
    fn the_fastest_kernel_follows_the_rule() {
        with_fastest!(kernel => check(kernel));
    }
}
