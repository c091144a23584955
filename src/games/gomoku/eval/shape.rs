//! What a stone would make along one line, looked up from the five points on either side.
//!
//! No shape is listed by hand. Each is named after the best that one more stone makes of it: a
//! four can become a five, an open three an open four, and so on down. So the same few lines
//! serve all three rules.

use std::sync::LazyLock;

use crate::games::gomoku::rules::overline_wins;
use crate::games::{Rule, Side};

/// From the weakest up. Twos and threes are split by how many ways they have to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// There is no room for five.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    NarrowTwo,
    OpenTwo,
    WideTwo,
    ClosedThree,
    WideClosedThree,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
    /// Two fours in one line, as in `X_XXX_X`.
    DoubleFour,
    /// Six or more, where that does not win.
    Overline,
}

impl Shape {
    #[rustfmt::skip]
    pub const ALL: [Shape; 16] = {
        use Shape::*;
        [Dead, ClosedOne, OpenOne, ClosedTwo, NarrowTwo, OpenTwo, WideTwo, ClosedThree,
         WideClosedThree, OpenThree, WideThree, Four, OpenFour, Five, DoubleFour, Overline]
    };
}

/// Eleven points of a line in two bits each: 0 if empty, else [`stone_bits`] or [`WALL`].
pub type Segment = u64;

/// How many points of a segment lie on each side of its centre.
pub const ARM: usize = 5;
pub const WALL: u64 = 0b11;

pub const fn stone_bits(side: Side) -> u64 {
    side as u64 + 1
}

/// One side's view along an arm: a bit for each point from the centre outwards, set for an own
/// stone, and then a closing 1 where a wall or an enemy stone ends what matters.
type Arm = u32;
const ARMS: usize = 2 << ARM;
type ByArms = [[Shape; ARMS]; ARMS];

pub struct ShapeTable {
    /// For each half of a segment and each content of it, what it adds to Black's and to White's
    /// index into `shapes`, in 16 bits each.
    halves: [[u32; 1 << (2 * ARM)]; 2],
    /// For each side and pair of arms. Going by arms keeps the table within the fastest cache.
    shapes: [ByArms; 2],
}

impl ShapeTable {
    pub fn of(rule: Rule) -> &'static ShapeTable {
        static TABLES: LazyLock<[ShapeTable; 3]> = LazyLock::new(|| Rule::ALL.map(ShapeTable::new));
        &TABLES[rule as usize]
    }

    /// What a black and a white stone would make in the centre of `segment`.
    #[inline(always)]
    pub fn shapes(&self, segment: Segment) -> [Shape; 2] {
        let half = |bits: Segment| bits as usize % (1 << (2 * ARM));
        let both = self.halves[0][half(segment)] + self.halves[1][half(segment >> (2 * ARM + 2))];
        let shapes = self.shapes.as_flattened().as_flattened();
        [
            shapes[both as usize % (ARMS * ARMS)],
            shapes[ARMS * ARMS + (both >> 16) as usize % (ARMS * ARMS)],
        ]
    }

    fn new(rule: Rule) -> ShapeTable {
        let halves =
            [([4, 3, 2, 1, 0], ARMS as u32), ([0, 1, 2, 3, 4], 1)].map(|(outwards, stride)| {
                std::array::from_fn(|half| {
                    let [black, white] = Side::BOTH.map(|side| arm(half as u64, outwards, side));
                    (black | white << 16) * stride
                })
            });
        let shapes = Side::BOTH.map(|side| {
            let mut shapes = [[Shape::Dead; ARMS]; ARMS];
            // One more stone makes an arm a larger number, so what a shape can become is known
            // by the time that its turn comes.
            for before in (1..ARMS).rev() {
                for after in (1..ARMS).rev() {
                    shapes[before][after] = classify(before, after, &shapes, rule, side);
                }
            }
            shapes
        });
        ShapeTable { halves, shapes }
    }
}

fn arm(half: u64, outwards: [usize; ARM], side: Side) -> Arm {
    let points = outwards.map(|place| half >> (2 * place) & 0b11);
    let open = points.into_iter().take_while(|&bits| bits == 0 || bits == stone_bits(side));
    open.enumerate().fold(1, |arm, (distance, bits)| arm + ((1 + Arm::from(bits != 0)) << distance))
}

fn classify(before: usize, after: usize, known: &ByArms, rule: Rule, side: Side) -> Shape {
    use Shape::*;
    let stones = |arm: usize| arm.trailing_ones().min(arm.ilog2());
    let run = 1 + stones(before) + stones(after);
    if run >= 5 {
        return if run == 5 || overline_wins(rule, side) { Five } else { Overline };
    }
    let grown = |arm: usize| {
        let within_a_five = 0..arm.ilog2().min(4);
        within_a_five.map(move |distance| arm | 1 << distance).filter(move |&next| next != arm)
    };
    let mut counts = [0; Shape::ALL.len()];
    grown(before).for_each(|next| counts[known[next][after] as usize] += 1);
    grown(after).for_each(|next| counts[known[before][next] as usize] += 1);
    let ways = |shapes: &[Shape]| shapes.iter().map(|&shape| counts[shape as usize]).sum::<u32>();
    let is_restricted = rule == Rule::Renju && side == Side::Black;
    let unstoppable = if is_restricted { ways(&[OpenFour]) } else { ways(&[OpenFour, DoubleFour]) };
    let threes = ways(&[OpenThree, WideThree]);
    match (ways(&[Five]), unstoppable, ways(&[Four]), threes) {
        (2.., ..) if run == 4 => OpenFour,
        (2.., ..) => DoubleFour,
        (1, ..) => Four,
        (_, 2.., ..) => WideThree,
        (_, 1, ..) => OpenThree,
        (_, _, 3.., _) => WideClosedThree,
        (_, _, 1.., _) => ClosedThree,
        (.., 4..) => WideTwo,
        (.., 3) => OpenTwo,
        (.., 1..) => NarrowTwo,
        _ if ways(&[ClosedThree, WideClosedThree]) > 0 => ClosedTwo,
        _ if ways(&[NarrowTwo, OpenTwo, WideTwo]) > 0 => OpenOne,
        _ if ways(&[ClosedTwo]) > 0 => ClosedOne,
        _ => Dead,
    }
}

#[cfg(test)]
mod tests {
    use super::Shape::*;
    use super::*;

    /// Black's shape at the `*` in the middle of eleven points.
    fn shape(rule: Rule, picture: &str) -> Shape {
        let bits = |point| match point {
            'X' => stone_bits(Side::Black),
            'O' => stone_bits(Side::White),
            '|' => WALL,
            _ => 0,
        };
        let segment = picture.chars().rev().fold(0, |segment, point| segment << 2 | bits(point));
        ShapeTable::of(rule).shapes(segment)[0]
    }

    #[test]
    fn shapes_have_their_usual_names() {
        for (picture, expected) in [
            ("_____*_____", OpenOne),
            ("|||||*_____", ClosedOne),
            ("___O_*X_O__", Dead),
            ("____O*X____", ClosedTwo),
            ("_____*__X__", NarrowTwo),
            ("_____*_X___", OpenTwo),
            ("_____*X____", WideTwo),
            ("____O*XX___", ClosedThree),
            ("___X_*X____", OpenThree),
            ("____X*X____", WideThree),
            ("___XX*_X___", Four),
            ("___XX*X____", OpenFour),
            ("__X_X*X_X__", DoubleFour),
            ("___XX*XX___", Five),
        ] {
            assert_eq!(shape(Rule::Freestyle, picture), expected, "{picture}");
        }
    }

    #[test]
    fn a_row_that_would_grow_too_long_counts_only_in_freestyle() {
        for (picture, freestyle, standard) in
            [("__XXX*XX___", Five, Overline), ("X_XXX*_____", OpenFour, Four)]
        {
            assert_eq!(shape(Rule::Freestyle, picture), freestyle, "{picture}");
            assert_eq!(shape(Rule::Standard, picture), standard, "{picture}");
        }
    }
}
