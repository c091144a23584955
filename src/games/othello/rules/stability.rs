//! Stable discs: those that no play can ever flip.
//!
//! They are a term of the evaluation. They also give an upper bound on the opponent's final score,
//! which ends many lines of an endgame search at once (the stability cutoff).

use std::sync::LazyLock;

use super::bits::{Bits, COLUMN_A, COLUMN_H, ROW_1, ROW_8, cells, column_to_row, row_to_column};
use super::board::Board;

const INTERIOR: Bits = !(COLUMN_A | COLUMN_H | ROW_1 | ROW_8);

/// The mover's stable discs on an edge, for every way to fill one, as `[own][other]`.
pub struct Edges(Box<[[u8; 256]; 256]>);

pub static EDGES: LazyLock<Edges> = LazyLock::new(Edges::work_out);

impl Edges {
    /// A disc is stable if it is still there, and stable, after either side has taken any empty
    /// square. Such a move need flip nothing on the edge: another line may make it legal.
    fn work_out() -> Edges {
        let mut table = Box::new([[0_u8; 256]; 256]);
        for taken in (0..=ROW_1).rev() {
            for own in (0..=taken).filter(|own| own & !taken == 0) {
                let edge = Board { own, other: taken ^ own };
                let mut stable = own as u8;
                for cell in cells(ROW_1 ^ taken) {
                    for next in [edge.play(cell).pass(), edge.pass().play(cell)] {
                        stable &= table[next.own as usize][next.other as usize];
                    }
                }
                table[edge.own as usize][edge.other as usize] = stable;
            }
        }
        Edges(table)
    }

    /// The mover's stable discs on the four edges.
    #[inline(always)]
    pub fn stable(&self, board: Board) -> Bits {
        let look_up = |own: Bits, other: Bits| {
            Bits::from(self.0[usize::from(own as u8)][usize::from(other as u8)])
        };
        let Board { own, other } = board;
        look_up(own, other)
            | look_up(own >> 56, other >> 56) << 56
            | row_to_column(look_up(column_to_row(own), column_to_row(other)))
            | row_to_column(look_up(column_to_row(own >> 7), column_to_row(other >> 7))) << 7
    }

    /// Most of the mover's stable discs, and none that is not. Off the edges, a disc counts if
    /// each of its four lines is full or has a stable disc of its colour beside it.
    #[inline(always)]
    pub fn all_stable(&self, board: Board) -> Bits {
        let [across, upright, falling, rising] = full_lines(!board.empty());
        let candidates = board.own & INTERIOR;
        let mut stable = self.stable(board) | (across & upright & falling & rising & candidates);
        loop {
            let held = |step: u32, full: Bits| stable << step | stable >> step | full;
            let more = held(1, across) & held(8, upright) & held(9, falling) & held(7, rising);
            if more & candidates & !stable == 0 {
                return stable;
            }
            stable |= more & candidates;
        }
    }
}

/// The squares whose row, column, and either diagonal have no empty square.
#[inline(always)]
fn full_lines(taken: Bits) -> [Bits; 4] {
    let mut across = taken & taken >> 4;
    across &= across >> 2;
    across &= across >> 1;
    let mut upright = taken & taken.rotate_left(32);
    upright &= upright.rotate_left(16);
    upright &= upright.rotate_left(8);
    // Empty squares spread along the diagonals, by one square, then two, then four.
    let (mut falling, mut rising) = (!taken, !taken);
    for length in [1, 2, 4] {
        let left = COLUMN_A * (0xff >> length);
        let right = left << length;
        falling |= (falling & left) << (9 * length) | (falling & right) >> (9 * length);
        rising |= (rising & right) << (7 * length) | (rising & left) >> (7 * length);
    }
    [(across & COLUMN_A) * 0xff, upright, !falling, !rising]
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::games::othello::tests::random_game;

    #[test]
    fn a_stable_disc_is_never_flipped() {
        let mut interior_seen = 0;
        let mut random = SmallRng::seed_from_u64(2);
        for _ in 0..2000 {
            let mut stable = Board::default();
            for board in random_game(&mut random) {
                assert_eq!((stable.own & !board.own, stable.other & !board.other), (0, 0));
                stable.own |= EDGES.all_stable(board);
                interior_seen |= stable.own & INTERIOR;
                stable = stable.pass();
            }
        }
        assert_eq!(interior_seen, INTERIOR);
    }
}
