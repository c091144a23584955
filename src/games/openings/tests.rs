//! The table, and finding a name by position or a position by name.

use super::*;

const RENJU: Variant = written_on(Kind::Gomoku);

const fn freestyle(size: u8) -> Variant {
    Variant::Gomoku { size, rule: Rule::Freestyle }
}

fn name_after(variant: Variant, line: &str) -> Option<&'static str> {
    let squares = line.split_whitespace().map(|name| variant.parse_square(name).unwrap());
    let moves: Vec<_> = squares.map(Move::Place).collect();
    Opening::last_in(&Setup::usual(variant, Side::Black), &moves).map(Opening::name)
}

#[test]
fn every_line_is_legal_and_has_a_position_and_names_of_its_own() {
    assert!(Opening::all(Variant::Othello).count() >= 70);
    assert_eq!(Opening::all(RENJU).count(), 26);
    for variant in [Variant::Othello, RENJU, freestyle(5), freestyle(21)] {
        for (opening, first) in Opening::all(variant).flat_map(|it| Side::BOTH.map(|s| (it, s))) {
            assert_eq!(opening.moves(first).len(), opening.row.1.split(' ').count(), "{opening:?}");
            assert_eq!(opening.position(first).and_then(|it| Opening::of(&it)), Some(opening));
            for name in opening.names() {
                assert_eq!(Opening::named(name, variant), Some(opening));
            }
        }
    }
    // `--opening` tells the game by the name.
    let mut othellos_names = Opening::all(Variant::Othello).flat_map(Opening::names);
    assert_eq!(othellos_names.find_map(|name| Opening::named(name, RENJU)), None);
}

#[test]
fn every_opening_is_found_in_every_mirror() {
    for (variant, symmetry) in
        Symmetry::ALL.into_iter().flat_map(|it| [(Variant::Othello, it), (RENJU, it)])
    {
        let mut start = Setup::usual(variant, Side::Black);
        for (square, _) in &mut start.pieces {
            *square = symmetry.square(*square, variant.size());
        }
        for opening in Opening::all(variant) {
            let moves = opening.moves(Side::Black).into_iter();
            let moves: Vec<_> = moves.map(|mv| symmetry.mv(mv, variant.size())).collect();
            assert_eq!(Opening::last_in(&start, &moves), Some(opening));
        }
    }
}

#[test]
fn another_order_of_moves_gives_the_same_name() {
    assert_eq!(name_after(Variant::Othello, "f5 d6 c3 d3 c4"), Some("Tiger"));
    assert_eq!(name_after(Variant::Othello, "f5 d6 c4 d3 c3"), Some("Tiger"));
    assert_eq!(name_after(RENJU, "h8 h9 i9"), Some("Kagetsu"));
    assert_eq!(name_after(RENJU, "i9 h9 h8"), Some("Kagetsu"));
}

#[test]
fn a_game_keeps_the_last_name_that_it_passed() {
    assert_eq!(name_after(Variant::Othello, "f5"), None);
    assert_eq!(name_after(Variant::Othello, "f5 d6 c3 d3"), Some("Perpendicular"));
    assert_eq!(name_after(Variant::Othello, "f5 d6 c3 d3 c4 f4"), Some("Tiger"));
    assert_eq!(name_after(Variant::Othello, "f5 d6 c3 d3 c4 f4 f6"), Some("Stephenson"));
    assert_eq!(name_after(RENJU, "h8 i9 i7 a1 b2"), Some("Hogetsu"));
}

#[test]
fn renjus_openings_start_in_the_centre_and_stay_near_it() {
    assert_eq!(name_after(freestyle(19), "j10 j11 k11"), Some("Kagetsu"));
    assert_eq!(name_after(freestyle(19), "h8 h9 i9"), None);
    assert_eq!(name_after(RENJU, "h8 h9 h11"), None);
    assert_eq!(name_after(freestyle(16), "h8 h9 i9"), None);
    assert_eq!(Opening::all(freestyle(16)).count(), 0);
}

#[test]
fn a_name_can_be_typed_loosely() {
    let named = |name| Opening::named(name, Variant::Othello).map(Opening::name);
    assert_eq!(named("leaders-tiger"), Some("Leader's Tiger"));
    assert_eq!(named("TOBIDASHI"), Some("Heath"));
    assert_eq!(named("Tige"), None);
    assert_eq!(named(""), None);
}
