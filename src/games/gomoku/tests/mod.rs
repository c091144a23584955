//! Tests of the rules and of the computer player, on positions drawn as pictures.

mod analysis;
mod player;
mod rules;

use super::rules::Position;
use crate::games::{Game, Move, Rule, Rules, Side, Square};

/// A 15×15 board with this picture at its top left: `X` is Black and `O` White. Also returns the
/// points marked `*`.
fn picture(rule: Rule, turn: Side, rows: &[&str]) -> (Position, Vec<Move>) {
    let signs = rows.iter().zip(0..).flat_map(|(text, row)| {
        text.chars().zip(0..).map(move |(sign, column)| (Square::new(column, row), sign))
    });
    let stones = signs.clone().filter_map(|(square, sign)| match sign {
        'X' => Some((square, Side::Black)),
        'O' => Some((square, Side::White)),
        _ => None,
    });
    let marks = signs.filter(|&(_, sign)| sign == '*').map(|(square, _)| Move::Place(square));
    (Position::with_stones(15, rule, stones, turn).unwrap(), marks.collect())
}

/// The position after moves such as `h8i9j10` on a 15×15 board.
fn replay(rule: Rule, transcript: &str) -> Position {
    let mut position = Position::new(15, rule, Side::Black).unwrap();
    let spaced: String = transcript
        .chars()
        .flat_map(|c| [c.is_alphabetic().then_some(' '), Some(c)])
        .flatten()
        .collect();
    for name in spaced.split_whitespace() {
        let square = position.variant().parse_square(name).unwrap();
        position = position.play(Move::Place(square)).unwrap();
    }
    position
}

/// A board that is full but for these points, with no row of more than two.
fn crowded(size: u8, rule: Rule, turn: Side, empty: &[Square]) -> Position {
    let colour = |at: Square| Side::BOTH[usize::from((at.column() / 2 + at.row()) % 2)];
    let stones = Square::all(size).filter(|at| !empty.contains(at)).map(|at| (at, colour(at)));
    Position::with_stones(size, rule, stones, turn).unwrap()
}

/// Renju with Black to move, and one point left, which would make an overline.
fn black_is_blocked() -> Position {
    let gap = Square::new(3, 0);
    let rest = crowded(6, Rule::Renju, Side::Black, &[gap]).setup().pieces.into_iter();
    let stones = rest.map(|(at, side)| (at, if at.row() == 0 { Side::Black } else { side }));
    Position::with_stones(6, Rule::Renju, stones, Side::Black).unwrap()
}
