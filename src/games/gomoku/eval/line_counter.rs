//! The computer player of the course reports: it counts stones and looks at no reply.
//!
//! A 15×15 board has 572 *lines*: sets of five points in a row. A line is worth something to a
//! side while the other has no stone in it, and far more with each stone of its own. A point is
//! worth the sum of its lines, for attack and for defence.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::games::gomoku::rules::{Direction, Grid, Position};
use crate::games::{BySide, Game, Side, Square};

/// What a line is worth by the number of stones in it. Attack counts for a little more than
/// defence, because the side that moves gets there first.
const ATTACK: [i32; 5] = [1, 12, 110, 1_200, 20_000];
const DEFENCE: [i32; 5] = [0, 9, 90, 900, 10_000];

/// Whether the player counts the opponent's lines too.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Strategy {
    AttackOnly,
    Balanced,
}

pub(crate) struct LineCounter {
    /// The stones that have been counted.
    grid: Grid,
    /// For each line, each side's stones in it.
    counts: Vec<BySide<u8>>,
    /// For each point, the indices in `counts` of the lines through it: at most 20.
    lines_through: Vec<Vec<usize>>,
}

impl LineCounter {
    pub fn new(size: u8) -> LineCounter {
        let grid = Grid::new(size);
        let mut counts = Vec::new();
        let mut lines_through = vec![Vec::new(); usize::from(size).pow(2)];
        for start in Square::all(size) {
            for direction in Direction::ALL {
                let points: Option<Vec<Square>> =
                    (0..5).map(|steps| grid.step(start, direction, steps)).collect();
                let Some(points) = points else { continue };
                for point in points {
                    lines_through[index(point, size)].push(counts.len());
                }
                counts.push(BySide::default());
            }
        }
        LineCounter { grid, counts, lines_through }
    }

    /// The best point for the side to move; `None` if it has to pass.
    pub fn choose(
        &mut self,
        position: &Position,
        strategy: Strategy,
        random: &mut impl Rng,
    ) -> Option<Square> {
        self.catch_up(&position.grid);
        let side = position.turn();
        let mut points: Vec<Square> = position.open_points().collect();
        points.shuffle(random);
        points.into_iter().max_by_key(|&point| {
            // Counts cannot tell a five from an overline, so the rules are asked about fives.
            let wins = position.makes_five(point, side);
            let blocks = position.makes_five(point, side.opponent());
            (wins, blocks, self.worth(point, side, strategy), Reverse(self.grid.remoteness(point)))
        })
    }

    /// Counts the stones played since the last call, touching only the lines through them.
    fn catch_up(&mut self, grid: &Grid) {
        let is_same_game = self.grid.size() == grid.size()
            && self.grid.stones().all(|(point, side)| grid.has(point, side));
        if !is_same_game {
            *self = LineCounter::new(grid.size());
        }
        for (point, side) in grid.stones().filter(|&(point, side)| !self.grid.has(point, side)) {
            for &line in &self.lines_through[index(point, grid.size())] {
                self.counts[line][side] += 1;
            }
        }
        self.grid = *grid;
    }

    fn worth(&self, empty_point: Square, side: Side, strategy: Strategy) -> i32 {
        let lines = self.lines_through[index(empty_point, self.grid.size())].iter();
        lines
            .map(|&line| match (self.counts[line][side], self.counts[line][side.opponent()]) {
                (own, 0) => ATTACK[usize::from(own)],
                (0, other) if strategy == Strategy::Balanced => DEFENCE[usize::from(other)],
                _ => 0,
            })
            .sum()
    }
}

fn index(point: Square, size: u8) -> usize {
    usize::from(point.row()) * usize::from(size) + usize::from(point.column())
}
