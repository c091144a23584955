//! The moves that Renju forbids to Black: the overline, the double four and the double three.
//!
//! A *four* is a row that one more stone turns into exactly five. A *straight four* can be
//! completed at either end. A *three* is a row that one more stone turns into a straight four,
//! and that stone must itself be allowed, which makes the rule recursive.

use super::grid::{Direction, Grid, Run};
use crate::games::{IllegalMove, Side, Square};

/// Why Black may not play on this empty point, if it may not.
pub(crate) fn foul(grid: &Grid, square: Square) -> Option<IllegalMove> {
    // A five ends the game before anything else that the move makes is looked at.
    if makes_five(grid, square) {
        return None;
    }
    if Direction::ALL.iter().any(|&direction| black_run(grid, square, direction).length() > 5) {
        return Some(IllegalMove::Overline);
    }
    let grid = grid.with(square, Side::Black);
    let fours: usize = Direction::ALL.iter().map(|&way| count_fours(&grid, square, way)).sum();
    if fours >= 2 {
        return Some(IllegalMove::DoubleFour);
    }
    // Most moves fail this first count, and so never reach the recursion.
    let count_threes = |is_allowed: &dyn Fn(Square) -> bool| {
        let is_three =
            |way: &&Direction| straight_four_points(&grid, square, **way).any(is_allowed);
        Direction::ALL.iter().filter(is_three).count()
    };
    let is_allowed = |point| !makes_five(&grid, point) && foul(&grid, point).is_none();
    (count_threes(&|_| true) >= 2 && count_threes(&is_allowed) >= 2)
        .then_some(IllegalMove::DoubleThree)
}

fn black_run(grid: &Grid, square: Square, direction: Direction) -> Run {
    grid.run(square, direction, Side::Black)
}

fn makes_five(grid: &Grid, square: Square) -> bool {
    Direction::ALL.iter().any(|&direction| black_run(grid, square, direction).length() == 5)
}

/// The empty points at the two ends of Black's row through `square`. Only these can lengthen it.
fn open_ends(grid: &Grid, square: Square, direction: Direction) -> impl Iterator<Item = Square> {
    let run = black_run(grid, square, direction);
    [run.first - 1, run.last + 1]
        .into_iter()
        .filter_map(move |steps| grid.step(square, direction, steps))
        .filter(|&end| grid.at(end).is_none())
}

/// How many points turn the row through `square` into exactly five.
fn count_five_points(grid: &Grid, square: Square, direction: Direction) -> usize {
    let ends = open_ends(grid, square, direction);
    ends.filter(|&end| black_run(grid, end, direction).length() == 5).count()
}

fn is_straight_four(grid: &Grid, square: Square, direction: Direction) -> bool {
    black_run(grid, square, direction).length() == 4
        && count_five_points(grid, square, direction) == 2
}

/// One line can hold two fours, as `X_XXX_X` does; a straight four is only one.
fn count_fours(grid: &Grid, square: Square, direction: Direction) -> usize {
    if is_straight_four(grid, square, direction) {
        1
    } else {
        count_five_points(grid, square, direction)
    }
}

fn straight_four_points(
    grid: &Grid,
    square: Square,
    direction: Direction,
) -> impl Iterator<Item = Square> {
    open_ends(grid, square, direction)
        .filter(move |&end| is_straight_four(&grid.with(end, Side::Black), end, direction))
}
