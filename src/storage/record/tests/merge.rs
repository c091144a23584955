//! Joining the notes of two records.

use rand::prelude::*;

use super::{BEFORE_PASS, only};
use crate::games::{Move, Square};
use crate::storage::record::{Hints, Record, read_own};

fn gomoku(nodes: &str) -> Record {
    read_own(&format!("(;GM[4]SZ[15]{nodes})")).unwrap()
}

/// The SGF of `own` after its header, once it has the notes of `other`.
fn joined(own: &str, other: &str) -> String {
    let (mut game, other) = (gomoku(own), gomoku(other));
    let is_new = game.absorb_notes(&other);
    assert_eq!(is_new, game != gomoku(own));
    let stored = read_own(&game.to_sgf()).unwrap();
    assert!(stored.has_notes_of(&other) && stored.has_notes_of(&gomoku(own)));
    game.to_sgf()
        .split_once("XV[1]")
        .unwrap()
        .1
        .replace(";B", " ;B")
        .replace("\n ", "")
        .replace(" ;", ";")
}

#[test]
fn comments_marks_and_variations_of_both_stand_once() {
    for (own, other, both) in [
        (";B[hh]", "GC[x];B[hh]C[a]", "GC[x];B[hh]C[a])\n"),
        (";B[hh]C[a]", ";B[hh];C[a]", ";B[hh]C[a])\n"),
        (";B[hh]C[a]", ";B[hh]C[b\\]]", ";B[hh]C[a\nb\\]])\n"),
        (";B[hh]C[b]", ";B[hh]C[a\nb]", ";B[hh]C[a\nb])\n"),
        (";B[hh]C[a\nb]", ";B[hh]C[a\nc]", ";B[hh]C[a\nb\nc])\n"),
        (";B[hh]C[a\nb]", ";B[hh]C[c\n\nd\nd\nb]", ";B[hh]C[a\nb\nc\n\nd\nd])\n"),
        (";B[hh]C[not good]", ";B[hh]C[good]", ";B[hh]C[not good\ngood])\n"),
        (";B[hh]LB[aa:A]", ";B[hh]TR[cc]LB[bb:B][aa:A]", ";B[hh]LB[aa:A][bb:B]TR[cc])\n"),
        ("(;B[hh])(;B[aa])", "(;B[hh])(;B[bb])", "\n(;B[hh])\n(;B[aa])\n(;B[bb]))\n"),
    ] {
        assert_eq!(joined(own, other), both, "{own} and {other}");
    }
}

#[test]
fn a_variation_that_changes_the_board_stays_apart() {
    let both = joined("(;B[hh])(;AB[aa]C[x];W[bb])", "(;B[hh])(;AB[cc]C[y];W[bb])(;AB[aa]C[z])");
    assert!(both.ends_with("(;AB[aa]C[x\nz];W[bb])\n(;AB[cc]C[y];W[bb]))\n"), "{both}");
}

#[test]
fn an_othello_pass_may_be_written_or_left_out() {
    let mut game = only(&format!("{BEFORE_PASS}c3"), &Hints::default());
    let line = game.moves.clone();
    game.set_comment(&line, "mine");
    let with_pass = game.to_sgf().replace(";W[cc]", ";B[];W[cc]");
    assert_ne!(with_pass, game.to_sgf());
    assert!(!game.absorb_notes(&read_own(&with_pass).unwrap()));
    assert!(game.absorb_notes(&read_own(&with_pass.replace("mine", "yours")).unwrap()));
    assert_eq!(game.comment(&line), "mine\nyours");
    assert_eq!(game.to_sgf().matches("W[cc]").count(), 1);
}

#[test]
fn no_comment_is_lost_or_doubled_in_any_order_of_joining() {
    let random = &mut StdRng::seed_from_u64(23);
    let mut copies = vec![gomoku(";B[aa];W[ab]"); 3];
    let mut written = Vec::new();
    for number in 0..200 {
        let line: Vec<Move> = (0..random.random_range(0..4))
            .map(|row| Move::Place(Square::new(random.random_range(0..2), row)))
            .collect();
        let (other, word) = (copies.choose(random).unwrap().clone(), format!("<{number}>"));
        let copy = copies.choose_mut(random).unwrap();
        copy.set_comment(&line, &format!("{}\n{word}", copy.comment(&line)));
        if number % 7 == 0 {
            copy.absorb_notes(&other);
            *copy = read_own(&copy.to_sgf()).unwrap();
            assert!(copy.has_notes_of(&other));
        }
        written.push((line, word));
    }
    let mut all = gomoku(";B[aa];W[ab]");
    assert!(all.absorb_all_notes(&copies));
    assert!(!all.absorb_all_notes(&copies));
    for (line, word) in written {
        assert_eq!(all.comment(&line).matches(&word).count(), 1, "{word}");
    }
}

#[test]
fn long_and_wide_trees_are_joined() {
    let long =
        |text| gomoku(&format!("(;B[hh])({})", format!(";B[aa]C[{text}];W[bb]").repeat(30_000)));
    let mut game = long("x");
    assert!(game.absorb_notes(&long("y")));
    assert_eq!(game.to_sgf().matches("C[x\ny]").count(), 30_000);
    let wide: String = (0..30_000).map(|number| format!("(;AB[aa]N[{number}])")).collect();
    assert!(game.absorb_notes(&gomoku(&format!("(;B[hh]){wide}"))));
    assert_eq!(game.to_sgf().matches("AB[aa]").count(), 30_000);
}
