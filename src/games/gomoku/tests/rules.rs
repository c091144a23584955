use super::{black_is_blocked, crowded, picture, replay};
use crate::games::gomoku::InvalidPosition;
use crate::games::gomoku::rules::Position;
use crate::games::{Game, IllegalMove, Move, Outcome, Rule, Rules, Side, Square};

const BLACK_WINS: Option<Outcome> = Some(Outcome::Win(Side::Black));

fn outcome_of_mark(rule: Rule, turn: Side, rows: &[&str]) -> Result<Option<Outcome>, IllegalMove> {
    let (position, marks) = picture(rule, turn, rows);
    position.play(marks[0]).map(|next| next.outcome())
}

#[test]
fn the_forbidden_points_of_150_positions_agree_with_three_other_programs() {
    let lines = include_str!("../../../../tests/fixtures/gomoku/renju-forbidden.txt").lines();
    assert_eq!(lines.clone().count(), 150);
    for line in lines {
        let (moves, expected) = line.split_once(';').unwrap();
        let position = replay(Rule::Renju, moves);
        let name = |&(square, _): &(Square, _)| position.variant().square_name(square);
        let mut found: Vec<String> = position.forbidden().iter().map(name).collect();
        let mut expected: Vec<&str> =
            expected.split_whitespace().filter(|&name| name != "-").collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{moves}");
    }
}

#[test]
fn an_overline_depends_on_the_rule_and_the_side() {
    assert_eq!(outcome_of_mark(Rule::Freestyle, Side::Black, &["XXX*XX"]), Ok(BLACK_WINS));
    assert_eq!(outcome_of_mark(Rule::Standard, Side::Black, &["XXX*XX"]), Ok(None));
    assert_eq!(outcome_of_mark(Rule::Standard, Side::White, &["OOO*OO"]), Ok(None));
    assert_eq!(outcome_of_mark(Rule::Renju, Side::Black, &["XXX*XX"]), Err(IllegalMove::Overline));
    let white_wins = Some(Outcome::Win(Side::White));
    assert_eq!(outcome_of_mark(Rule::Renju, Side::White, &["OOO*OO"]), Ok(white_wins));
}

#[test]
fn a_foul_is_refused_with_its_reason() {
    let renju = |rows| outcome_of_mark(Rule::Renju, Side::Black, rows);
    assert_eq!(renju(&["X.X*X.X"]), Err(IllegalMove::DoubleFour));
    assert_eq!(renju(&["", "", "..*XX", "..X", "..X"]), Err(IllegalMove::DoubleThree));
    assert_eq!(renju(&["", "", ".O*XX", "..X", "..X"]), Ok(None));
}

#[test]
fn a_five_wins_whatever_else_it_makes() {
    let renju = |rows| outcome_of_mark(Rule::Renju, Side::Black, rows);
    assert_eq!(renju(&["X", "X", "*XXXX", "X", "X", "X"]), Ok(BLACK_WINS));
    assert_eq!(renju(&["*XXXX", "XX", "X.X", "X..X"]), Ok(BLACK_WINS));
}

#[test]
fn every_row_of_five_wins_up_to_the_edges_and_none_wraps_round() {
    for size in [5, 15, 22] {
        let mut rows = 0;
        for start in Square::all(size) {
            for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let row: Option<Vec<Square>> =
                    (0..5).map(|n| start.step(n * right, n * down, size)).collect();
                let Some(row) = row else { continue };
                let four = row[1..].iter().map(|&square| (square, Side::Black));
                let position =
                    Position::with_stones(size, Rule::Standard, four, Side::Black).unwrap();
                assert_eq!(position.play(Move::Place(start)).unwrap().winning_line(), row);
                rows += 1;
            }
        }
        assert!(size != 15 || rows == 572);
    }
    assert_eq!(outcome_of_mark(Rule::Freestyle, Side::Black, &["............XXX", "X*"]), Ok(None));
}

#[test]
fn a_full_board_is_a_draw() {
    let last = Square::new(4, 4);
    let end = crowded(15, Rule::Freestyle, Side::Black, &[last]).play(Move::Place(last)).unwrap();
    assert_eq!((end.outcome(), end.moves()), (Some(Outcome::Draw), vec![]));
    assert_eq!(end.play(Move::Pass), Err(IllegalMove::GameOver));
}

#[test]
fn black_passes_only_when_every_point_left_is_forbidden() {
    let position = black_is_blocked();
    assert_eq!(position.moves(), [Move::Pass]);
    let next = position.play(Move::Pass).unwrap();
    assert_eq!(next.play(Move::Pass), Err(IllegalMove::NeedlessPass(Side::White)));
}

#[test]
fn an_impossible_set_up_is_refused() {
    let set_up =
        |size, stones: Vec<_>| Position::with_stones(size, Rule::Freestyle, stones, Side::White);
    let (corner, outside) = (Square::new(0, 0), Square::new(255, 9));
    assert_eq!(set_up(23, vec![]), Err(InvalidPosition::Size(23)));
    assert_eq!(set_up(9, vec![(outside, Side::Black)]), Err(InvalidPosition::OffBoard(outside)));
    assert_eq!(set_up(9, vec![(corner, Side::Black); 2]), Err(InvalidPosition::Occupied(corner)));
    let stripes = Square::all(5).map(|at| (at, Side::BOTH[usize::from(at.row() % 2)]));
    assert_eq!(set_up(5, stripes.collect()), Err(InvalidPosition::TwoWinners));
}
