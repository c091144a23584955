//! The board that the search plays on, which knows every empty point's pattern for both sides.
//!
//! A stone changes only the points in line with it, so a move updates those, and with them the
//! sets of threats and the net's sums. Nothing in the search ever scans the board.

use super::lines::{Lines, Neighbour};
use super::neural_net::{Accumulator, NeuralNet, accumulate};
use super::patterns::{Crossing, Pattern, PatternTable, Threat};
use super::weights::Feature;
use crate::games::gomoku::rules::{POINTS, Point, PointSet, Position};
use crate::games::{Game, Rule, Side, Square, cpu};

/// The sets of points that the search wants at hand for each side.
#[derive(Clone, Copy)]
pub enum Makes {
    DoubleThree,
    /// Any four that one reply stops.
    Four,
    OpenFour,
    Five,
}

/// What Black and White would make on a point. Blank where a stone stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(8))]
struct PointState {
    crossings: [Crossing; 2],
    patterns: [Pattern; 2],
}

/// The part of the board that is small enough to copy before a move, and so needs no undoing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Summary {
    sums: [Accumulator; 2],
    /// For each side, the points whose pattern [is notable](Pattern::is_notable).
    notable: [PointSet; 2],
    near_stones: PointSet,
    hash: u64,
}

/// For each side, the points of each kind of [`Makes`], and how many they are. A fifth kind
/// takes in all lesser threats and is never read: that is cheaper than asking.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Threats {
    sets: [[PointSet; 5]; 2],
    counts: [[u16; 5]; 2],
}

/// A move changes at most its own point and ten in each direction; rounded up for a mask.
const MOST_CHANGES: usize = 64;

/// What it takes to undo a move.
#[derive(Clone)]
struct UndoRecord {
    /// `None` for a turn given up.
    point: Option<Point>,
    summary: Summary,
    changed: [Point; MOST_CHANGES],
    replaced: [PointState; MOST_CHANGES],
    changes: usize,
    /// A bit for each of the few changes that concern the sets of threats.
    threatening: u64,
}

pub struct Board<'a> {
    pub net: &'a NeuralNet<'a>,
    /// Whoever changes these puts them back before anything else is asked of the board.
    pub lines: Lines,
    rule: Rule,
    /// Whether Renju forbids some moves to each side.
    is_restricted: [bool; 2],
    tables: [&'static PatternTable; 2],
    turn: Side,
    states: [PointState; POINTS],
    empty: PointSet,
    threats: Threats,
    summary: Summary,
    /// One for each move made. Those beyond `ply` are kept for their memory.
    undo_stack: Vec<UndoRecord>,
    ply: usize,
}

/// Mixes the bits of a number, as the SplitMix generator does: Zobrist keys without a table.
pub fn split_mix(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

fn stone_key(point: Point, side: Side) -> u64 {
    split_mix(2 * point.index() as u64 + side as u64)
}

impl<'a> Board<'a> {
    pub fn new(position: &Position, net: &'a NeuralNet) -> Board<'a> {
        let (rule, size) = (position.rule(), position.size());
        // One hash table may see games on several boards and under several rules.
        let hash = split_mix(u64::from(size) << 32 | (rule as u64) << 16);
        let is_restricted = [rule == Rule::Renju, false];
        let mut board = Board {
            net,
            lines: Lines::new(position),
            rule,
            is_restricted,
            tables: is_restricted.map(PatternTable::of),
            turn: position.turn(),
            states: [PointState::default(); POINTS],
            empty: PointSet::EMPTY,
            threats: Threats::default(),
            summary: Summary { hash, ..Summary::default() },
            undo_stack: Vec::new(),
            ply: 0,
        };
        for square in Square::all(size) {
            let point = Point::of(square);
            if let Some(side) = position.at(square) {
                board.summary.add_stone(point, side);
                continue;
            }
            let crossings = Side::BOTH.map(|side| board.lines.crossing(point, side));
            let (blank, state) = (PointState::default(), PointState::new(crossings, board.tables));
            let Summary { sums, notable, .. } = &mut board.summary;
            update_sums(net, is_restricted, sums, [blank, state]);
            update_notable(notable, point, [blank, state]);
            board.threats.update(point, blank, state);
            board.states[point.index()] = state;
            board.empty.toggle(point);
        }
        board
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn is_restricted(&self, side: Side) -> bool {
        self.is_restricted[side as usize]
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The number of moves made since [`Board::new`].
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The point taken so many moves before the last one, if that is known.
    pub fn recent(&self, before_last: usize) -> Option<Point> {
        self.undo_stack[self.ply.checked_sub(1 + before_last)?].point
    }

    pub fn hash(&self) -> u64 {
        self.summary.hash ^ (self.turn as u64).wrapping_neg()
    }

    /// What [`Board::hash`] will be after a move.
    pub fn hash_after(&self, point: Point) -> u64 {
        !self.hash() ^ stone_key(point, self.turn)
    }

    pub fn empty(&self) -> &PointSet {
        &self.empty
    }

    /// The empty points close enough to a stone to be worth playing.
    pub fn near_stones(&self) -> PointSet {
        self.summary.near_stones & self.empty
    }

    pub fn crossing(&self, point: Point, side: Side) -> Crossing {
        self.states[point.index()].crossings[side as usize]
    }

    pub fn pattern(&self, point: Point, side: Side) -> Pattern {
        self.states[point.index()].patterns[side as usize]
    }

    /// What a crossing threatens under this board's rule.
    pub fn threat_of(&self, crossing: Crossing, side: Side) -> Threat {
        self.tables[side as usize].pattern(crossing).threat()
    }

    pub fn count(&self, side: Side, makes: Makes) -> u16 {
        self.threats.counts[side as usize][makes as usize]
    }

    pub fn threats(&self, side: Side, makes: Makes) -> PointSet {
        self.threats.sets[side as usize][makes as usize]
    }

    pub fn sums(&self, side: Side) -> Accumulator {
        self.summary.sums[side as usize]
    }

    pub fn notable(&self, side: Side) -> PointSet {
        self.summary.notable[side as usize]
    }

    /// Whether the side to move may take this empty point.
    pub fn is_allowed(&self, point: Point) -> bool {
        self.pattern(point, self.turn).threat() != Threat::MaybeForbidden
            || !self.lines.is_foul(point)
    }

    /// Plays a stone of the side to move on an empty point.
    pub fn place(&mut self, point: Point) {
        let mover = self.turn;
        self.advance(Some(point));
        cpu::fastest(
            #[inline(always)]
            || self.add_stone(point, mover),
        );
    }

    /// Gives up the turn, to see what the opponent threatens.
    pub fn pass(&mut self) {
        self.advance(None);
    }

    /// Takes back the last [`Board::place`] or [`Board::pass`].
    pub fn undo(&mut self) {
        self.ply -= 1;
        self.turn = self.turn.opponent();
        let undo = &self.undo_stack[self.ply];
        let Some(point) = undo.point else { return };
        self.summary = undo.summary;
        self.lines.toggle(point, self.turn);
        self.empty.toggle(point);
        for (point, old) in undo.threatening_changes() {
            self.threats.update(point, self.states[point.index()], old);
        }
        for (point, &old) in undo.changed.iter().zip(&undo.replaced).take(undo.changes) {
            self.states[point.index()] = old;
        }
    }

    fn advance(&mut self, point: Option<Point>) {
        if self.ply == self.undo_stack.len() {
            self.undo_stack.push(UndoRecord::blank());
        }
        self.undo_stack[self.ply].point = point;
        self.ply += 1;
        self.turn = self.turn.opponent();
    }

    /// Much of the engine's time is spent here. Whether a neighbour changes is as good as random,
    /// so each is updated without asking, and no branch is mispredicted.
    #[inline(always)]
    fn add_stone(&mut self, point: Point, mover: Side) {
        let undo = &mut self.undo_stack[self.ply - 1];
        undo.summary = self.summary;
        self.summary.add_stone(point, mover);
        self.lines.toggle(point, mover);
        self.empty.toggle(point);

        let (tables, mut changes, mut threatening) = (self.tables, 0, 0);
        let mut replace = |state: &mut PointState, point: Point, new: PointState| {
            let old = std::mem::replace(state, new);
            undo.changed[changes % MOST_CHANGES] = point;
            undo.replaced[changes % MOST_CHANGES] = old;
            threatening |=
                u64::from(Pattern::changes_a_threat(old.patterns, new.patterns)) << changes;
            changes += 1;
        };
        replace(&mut self.states[point.index()], point, PointState::default());
        for direction in 0..4 {
            for Neighbour { point, shapes } in self.lines.neighbours(point, direction) {
                let state = &mut self.states[point.index()];
                let [black, white] = state.crossings;
                let crossings =
                    [black.with(direction, shapes[0]), white.with(direction, shapes[1])];
                replace(state, point, PointState::new(crossings, tables));
            }
        }
        (undo.changes, undo.threatening) = (changes, threatening);

        let mut sums = self.summary.sums;
        for (&point, &old) in undo.changed.iter().zip(&undo.replaced).take(changes) {
            let change = [old, self.states[point.index()]];
            update_sums(self.net, self.is_restricted, &mut sums, change);
            update_notable(&mut self.summary.notable, point, change);
        }
        self.summary.sums = sums;
        for (point, old) in undo.threatening_changes() {
            self.threats.update(point, old, self.states[point.index()]);
        }
    }
}

/// Brings both sides' sums into step with a point's new patterns.
#[inline(always)]
fn update_sums(
    net: &NeuralNet,
    is_restricted: [bool; 2],
    sums: &mut [Accumulator; 2],
    [old, new]: [PointState; 2],
) {
    for (side, is_restricted) in is_restricted.into_iter().enumerate() {
        for (state, sign) in [(old, -1), (new, 1)] {
            let feature = Feature::Point { is_restricted, pattern: state.patterns[side].row() };
            accumulate(&mut sums[side], net.row(feature), sign);
        }
    }
}

#[inline(always)]
fn update_notable(notable: &mut [PointSet; 2], point: Point, [old, new]: [PointState; 2]) {
    for (side, notable) in notable.iter_mut().enumerate() {
        notable
            .toggle_if(old.patterns[side].is_notable() != new.patterns[side].is_notable(), point);
    }
}

impl PointState {
    #[inline(always)]
    fn new(crossings: [Crossing; 2], [black, white]: [&PatternTable; 2]) -> PointState {
        PointState {
            crossings,
            patterns: [black.pattern(crossings[0]), white.pattern(crossings[1])],
        }
    }
}

impl Summary {
    #[inline(always)]
    fn add_stone(&mut self, point: Point, side: Side) {
        self.hash ^= stone_key(point, side);
        self.near_stones = self.near_stones | *point.surroundings();
    }
}

impl Threats {
    #[inline(always)]
    fn update(&mut self, point: Point, old: PointState, new: PointState) {
        /// The place in `sets` for each [`Threat`].
        const KINDS: [usize; Threat::COUNT] = [4, 4, 4, 0, 1, 1, 1, 2, 3];
        for side in 0..2 {
            for (state, change) in [(old, -1), (new, 1)] {
                let kind = KINDS[state.patterns[side].threat() as usize];
                self.sets[side][kind].toggle(point);
                self.counts[side][kind] = self.counts[side][kind].wrapping_add_signed(change);
            }
        }
    }
}

impl UndoRecord {
    #[cold]
    fn blank() -> UndoRecord {
        UndoRecord {
            point: None,
            summary: Summary::default(),
            changed: [Point::from_index(0); MOST_CHANGES],
            replaced: [PointState::default(); MOST_CHANGES],
            changes: 0,
            threatening: 0,
        }
    }

    #[inline(always)]
    fn threatening_changes(&self) -> impl Iterator<Item = (Point, PointState)> {
        let mut bits = self.threatening;
        std::iter::from_fn(move || {
            let index = bits.trailing_zeros() as usize;
            bits &= bits.wrapping_sub(1);
            Some((*self.changed.get(index)?, self.replaced[index]))
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::games::Move;

    fn knowledge(board: &Board) -> impl PartialEq + std::fmt::Debug + use<> {
        let kinds = [Makes::DoubleThree, Makes::Four, Makes::OpenFour, Makes::Five];
        let threats = Side::BOTH
            .map(|side| kinds.map(|kind| (board.threats(side, kind), board.count(side, kind))));
        (board.summary, board.states, board.empty, threats)
    }

    #[test]
    fn updates_agree_with_a_fresh_board_and_with_the_rules() {
        let mut random = StdRng::seed_from_u64(5);
        for (size, rule) in
            [5, 9, 22].into_iter().flat_map(|size| Rule::ALL.map(|rule| (size, rule)))
        {
            let mut position = Position::new(size, rule, Side::Black).unwrap();
            let mut board = Board::new(&position, NeuralNet::embedded());
            let start = knowledge(&board);
            loop {
                let fresh = Board::new(&position, NeuralNet::embedded());
                assert_eq!(knowledge(&board), knowledge(&fresh));
                let side = position.turn();
                for point in board.empty().points() {
                    let is_five = board.pattern(point, side).threat() == Threat::Five;
                    assert_eq!(is_five, position.makes_five(point.square(), side));
                    assert_eq!(
                        board.is_allowed(point),
                        position.foul(point.square(), side).is_none()
                    );
                }
                // Nobody wins, so that the board gets crowded.
                let quiet = position.open_points().filter(|&at| !position.makes_five(at, side));
                let Some(&square) = quiet.collect::<Vec<_>>().choose(&mut random) else { break };
                position = position.play(Move::Place(square)).unwrap();
                board.place(Point::of(square));
            }
            (0..board.ply()).for_each(|_| board.undo());
            assert_eq!(knowledge(&board), start);
        }
    }
}
