//! What a stone would make along all four lines through a point.
//!
//! Gomoku is won where lines cross, so this is the unit that the engine thinks in: the search
//! asks for a pattern's [`Threat`], and the net has a row of weights for each pattern.

use std::sync::LazyLock;

use super::shape::Shape;

/// What a move forces, from the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    /// Looks forbidden to Black in Renju. Only the recursive rule can tell whether it is.
    MaybeForbidden,
    Three,
    DoubleThree,
    /// A four that builds nothing along its other lines.
    BareFour,
    Four,
    FourThree,
    /// An open four or two fours: one reply cannot stop the five.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Threat::Five as usize + 1;
    pub const ALL: [Threat; Threat::COUNT] = {
        use Threat::*;
        [None, MaybeForbidden, Three, DoubleThree, BareFour, Four, FourThree, OpenFour, Five]
    };
}

/// A point's shapes in the four directions, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crossing(u16);

impl Crossing {
    pub fn shape(self, direction: usize) -> Shape {
        Shape::ALL[self.along(direction)]
    }

    /// The number of the shape in this direction.
    #[inline(always)]
    pub fn along(self, direction: usize) -> usize {
        usize::from(self.0 >> (4 * direction) & 0xf)
    }

    /// The directions in which the shape is at least `least`.
    pub fn directions(self, least: Shape) -> impl Iterator<Item = usize> {
        (0..4).filter(move |&direction| self.shape(direction) >= least)
    }

    /// The two strongest shapes in the other three directions, as the number of their pair.
    #[inline(always)]
    pub fn across(self, direction: usize) -> usize {
        static PAIRS: [u8; 1 << 12] = {
            let (mut pairs, mut bits) = ([0; 1 << 12], 0);
            while bits < pairs.len() {
                let (a, b, c) = (bits & 0xf, bits >> 4 & 0xf, bits >> 8);
                let (low, high) = if a < b { (a, b) } else { (b, a) };
                pairs[bits] = pair(high, if c > low { c } else { low }) as u8;
                bits += 1;
            }
            pairs
        };
        PAIRS[usize::from(self.0.rotate_right(4 * direction as u32) >> 4)].into()
    }

    pub fn with(self, direction: usize, shape: Shape) -> Crossing {
        Crossing(self.0 & !(0xf << (4 * direction)) | (shape as u16) << (4 * direction))
    }
}

/// Numbers the pairs of shapes, whatever their order.
pub const fn pair(one: usize, other: usize) -> usize {
    let (low, high) = if one < other { (one, other) } else { (other, one) };
    high * (high + 1) / 2 + low
}

/// A crossing with the directions forgotten: its row of weights, and its threat above that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

impl Pattern {
    /// Row 0 is for the points that no stone supports, so that the board's size does not count.
    pub fn row(self) -> usize {
        usize::from(self.0 & 0xfff)
    }

    /// Whether the stone would make a three of any kind, two open twos, or more.
    #[inline(always)]
    pub fn is_notable(self) -> bool {
        self.row() >= QUIET_ROWS
    }

    /// Whether a point's patterns change so that either side gains or loses a serious threat.
    #[inline(always)]
    pub fn changes_a_threat(old: [Pattern; 2], new: [Pattern; 2]) -> bool {
        let changes_a_threat = |Pattern(old), Pattern(new): Pattern| {
            ((old ^ new) >> 12 != 0) & (new.max(old) >> 12 >= Threat::DoubleThree as u16)
        };
        changes_a_threat(old[0], new[0]) | changes_a_threat(old[1], new[1])
    }

    pub fn threat(self) -> Threat {
        use Threat::*;
        match self.0 >> 12 {
            0 => None,
            1 => MaybeForbidden,
            2 => Three,
            3 => DoubleThree,
            4 => BareFour,
            5 => Four,
            6 => FourThree,
            7 => OpenFour,
            _ => Five,
        }
    }
}

/// How many [`rows`] there are, and how many of them come before the notable ones.
pub const ROWS: usize = 2366;
const QUIET_ROWS: usize = 81;

/// The sorted shapes of each row of weights. Shapes beyond the five borrow another's row.
pub fn rows() -> Vec<[Shape; 4]> {
    let shapes = &Shape::ALL[..=Shape::Five as usize];
    let mut rows = vec![[Shape::Dead; 4]];
    for &a in shapes.iter().filter(|&&strongest| strongest > Shape::OpenOne) {
        for &b in &shapes[..=a as usize] {
            for &c in &shapes[..=b as usize] {
                rows.extend(shapes[..=c as usize].iter().map(|&d| [d, c, b, a]));
            }
        }
    }
    let is_notable = |&[.., second, strongest]: &[Shape; 4]| {
        strongest >= Shape::ClosedThree || second >= Shape::NarrowTwo
    };
    rows.sort_by_key(is_notable);
    debug_assert_eq!((rows.len(), rows.iter().position(is_notable)), (ROWS, Some(QUIET_ROWS)));
    rows
}

pub struct PatternTable(Box<[Pattern; 1 << 16]>);

impl PatternTable {
    pub fn of(is_restricted: bool) -> &'static PatternTable {
        static FREE: LazyLock<PatternTable> = LazyLock::new(|| PatternTable::new(false));
        static RESTRICTED: LazyLock<PatternTable> = LazyLock::new(|| PatternTable::new(true));
        if is_restricted { &RESTRICTED } else { &FREE }
    }

    pub fn pattern(&self, crossing: Crossing) -> Pattern {
        self.0[usize::from(crossing.0)]
    }

    fn new(is_restricted: bool) -> PatternTable {
        let key =
            |sorted: [Shape; 4]| sorted.iter().fold(0, |key, &shape| key << 4 | shape as usize);
        let mut row_of = vec![0; 1 << 16];
        rows().into_iter().zip(0..).for_each(|(shapes, row)| row_of[key(shapes)] = row);
        let patterns = (0..=u16::MAX).map(|bits| {
            let shapes = [0, 1, 2, 3].map(|direction| Crossing(bits).shape(direction));
            let mut alike = shapes.map(|shape| match shape {
                Shape::DoubleFour => Shape::OpenFour,
                Shape::Overline => Shape::Dead,
                _ => shape,
            });
            alike.sort_unstable();
            let threat = if is_restricted && looks_forbidden(shapes) {
                Threat::MaybeForbidden
            } else {
                threat(alike)
            };
            Pattern((threat as u16) << 12 | row_of[key(alike)])
        });
        PatternTable(patterns.collect::<Vec<_>>().try_into().expect("one for each crossing"))
    }
}

fn looks_forbidden(shapes: [Shape; 4]) -> bool {
    use Shape::*;
    let count = |kinds: [Shape; 2]| shapes.iter().filter(|shape| kinds.contains(shape)).count();
    let is_double = count([Four, OpenFour]) >= 2 || count([OpenThree, WideThree]) >= 2;
    !shapes.contains(&Five) && (is_double || count([DoubleFour, Overline]) > 0)
}

fn threat([.., second, strongest]: [Shape; 4]) -> Threat {
    use Shape::*;
    match (strongest, second) {
        (Five, _) => Threat::Five,
        (OpenFour, _) | (Four, Four) => Threat::OpenFour,
        (Four, OpenThree | WideThree) => Threat::FourThree,
        (Four, _) if second >= NarrowTwo => Threat::Four,
        (Four, _) => Threat::BareFour,
        (_, OpenThree | WideThree) => Threat::DoubleThree,
        (OpenThree | WideThree, _) => Threat::Three,
        _ => Threat::None,
    }
}
