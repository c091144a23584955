//! The two evaluations that a person could work out at the board: a few things are counted,
//! and each count is multiplied by a weight. `train` fits the weights, for each stage of the
//! game, and `terms.txt` shows them.

use std::fmt;
use std::sync::LazyLock;

use super::{DISC, WIPE_OUT};
use crate::games::Symmetry;
use crate::games::othello::rules::{Bits, Board, CORNERS, EDGES, count, spread};

/// Something to count, and its name.
type Term = (&'static str, fn(Board) -> i32);

/// Turning and mirroring leave ten kinds of square. Each is named after one of its kind.
const SQUARES: &[Term] = &[
    ("a1", discs_like::<0>),
    ("b1", discs_like::<1>),
    ("c1", discs_like::<2>),
    ("d1", discs_like::<3>),
    ("b2", discs_like::<9>),
    ("c2", discs_like::<10>),
    ("d2", discs_like::<11>),
    ("c3", discs_like::<18>),
    ("d3", discs_like::<19>),
    ("d4", discs_like::<27>),
];

const MOBILITY: &[Term] = &[
    ("moves", |board| count(board.moves())),
    // Potential mobility: an empty square beside the opponent's disc may become a move.
    ("potential-moves", |board| count(spread(board.other) & board.empty())),
    ("corners", |board| count(board.own & CORNERS)),
    ("corners-to-take", |board| count(board.moves() & CORNERS)),
    ("beside-empty-corners", |board| count(board.own & spread(board.empty() & CORNERS))),
    ("stable-discs", |board| count(EDGES.all_stable(board))),
    ("discs", |board| count(board.own)),
];

/// The mover's discs on the squares of one kind.
fn discs_like<const CELL: u32>(board: Board) -> i32 {
    let kind: Bits =
        Symmetry::ALL.into_iter().fold(0, |kind, symmetry| kind | symmetry.bits(1 << CELL));
    count(board.own & kind)
}

const STAGES: usize = 6;

/// A weighted sum of terms, each counted for the mover less for the opponent, and of parity.
#[derive(Clone, Debug)]
pub struct Formula {
    terms: &'static [Term],
    /// In discs, by term and then by stage. The last row is parity's.
    pub weights: Vec<[f32; STAGES]>,
}

impl Formula {
    fn new(terms: &'static [Term]) -> Formula {
        Formula { terms, weights: vec![[0.0; STAGES]; terms.len() + 1] }
    }

    pub fn stage(board: Board) -> usize {
        (60 - board.empties()).clamp(0, 59) as usize / 10
    }

    /// What each weight is multiplied by.
    pub fn counts(&self, board: Board) -> impl Iterator<Item = f32> + use<> {
        // With an odd number of squares left, the mover can expect the last move.
        let parity = board.empties() % 2 * 2 - 1;
        let leads = self.terms.iter().map(move |(_, term)| term(board) - term(board.pass()));
        leads.chain([parity]).map(|count| count as f32)
    }

    /// The lead that the mover can expect.
    pub fn discs(&self, board: Board) -> f32 {
        let weights = self.weights.iter().map(|by_stage| by_stage[Formula::stage(board)]);
        weights.zip(self.counts(board)).map(|(weight, count)| weight * count).sum()
    }

    /// The same in hundredths, and short of what a wipe-out is worth.
    pub fn value(&self, board: Board) -> i32 {
        ((self.discs(board) * DISC as f32) as i32).clamp(1 - WIPE_OUT, WIPE_OUT - 1)
    }
}

#[derive(Clone, Debug)]
pub struct Formulas {
    pub squares: Formula,
    pub mobility: Formula,
}

impl Formulas {
    /// With every weight zero.
    pub fn new() -> Formulas {
        Formulas { squares: Formula::new(SQUARES), mobility: Formula::new(MOBILITY) }
    }

    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.squares.weights.iter_mut().chain(&mut self.mobility.weights).flatten()
    }
}

/// The text of `terms.txt`.
impl fmt::Display for Formulas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Made by `turbo-othello train`. In discs; a column for every ten moves.")?;
        for (title, formula) in [("squares", &self.squares), ("mobility", &self.mobility)] {
            writeln!(f, "# {title}")?;
            let names = formula.terms.iter().map(|&(name, _)| name).chain(["parity"]);
            for (name, by_stage) in names.zip(&formula.weights) {
                let columns = by_stage.map(|weight| format!("{weight:7.2}")).concat();
                writeln!(f, "{name:20}{columns}")?;
            }
        }
        Ok(())
    }
}

pub static EMBEDDED: LazyLock<Formulas> = LazyLock::new(|| {
    let rows = include_str!("terms.txt").lines().filter(|line| !line.starts_with('#'));
    let numbers = rows.flat_map(|row| row.split_whitespace().skip(1));
    let mut formulas = Formulas::new();
    for (weight, number) in formulas.weights_mut().zip(numbers) {
        *weight = number.parse().expect("`train` wrote the file");
    }
    formulas
});
