//! Reading and changing variations and comments.

use super::only;
use crate::games::Move;
use crate::storage::record::{Hints, Record};

fn line(record: &Record, names: &str) -> Vec<Move> {
    let mv = |name| record.variant().parse_square(name).map_or(Move::Pass, Move::Place);
    names.split_whitespace().map(mv).collect()
}

#[test]
fn several_nodes_for_one_position_count_as_one() {
    let text = "(;GM[2];B[fe]C[one]TR[aa][bb];C[two](;W[df];B[cc])(;W[df];B[ce])(;AB[aa];W[ff]))";
    let mut record = only(text, &Hints::default());
    let (f5, d6) = (line(&record, "f5"), line(&record, "f5 d6"));
    assert_eq!(record.comment(&f5), "one\ntwo");
    assert_eq!(record.moves_after(&f5), line(&record, "d6"));
    assert_eq!(record.moves_after(&d6), line(&record, "c3 c5"));

    record.set_comment(&f5, "a\\b]");
    let saved = record.to_sgf();
    assert!(saved.contains(r";B[fe]TR[aa][bb]C[a\\b\]];") && saved.contains("AB[aa]"), "{saved}");
    assert_eq!(only(&saved, &Hints::default()).comment(&f5), "a\\b]");
}

#[test]
fn a_pass_may_be_written_or_left_out() {
    for pass in ["", ";B[]"] {
        let text =
            format!("(;GM[2];B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca]{pass};W[ec]C[after])");
        let mut record = only(&text, &Hints::default());
        let moves = record.moves.clone();
        assert_eq!((moves[8], &*record.comment(&moves)), (Move::Pass, "after"));
        let other = [&moves[..9], &line(&record, "f6")].concat();
        record.set_comment(&other, "other");
        let reread = only(&record.to_sgf(), &Hints::default());
        assert_eq!(reread.moves, moves);
        assert_eq!(reread.moves_after(&moves[..9]), line(&record, "e3 f6"));
        assert_eq!(reread.comment(&other), "other");
    }
}

#[test]
fn a_line_beyond_the_end_does_not_change_the_game() {
    let mut record = only("(;GM[2]RE[B+R];B[fe])", &Hints::default());
    record.add_line(&line(&record, "f5 d6"));
    let reread = only(&record.to_sgf(), &Hints::default());
    assert_eq!((&reread.moves, reread.ending), (&record.moves, record.ending));
    assert_eq!(reread.moves_after(&record.moves), line(&record, "d6"));
}
