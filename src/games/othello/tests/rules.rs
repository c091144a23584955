use super::*;
use crate::games::othello::rules::perft;
use crate::games::{IllegalMove, Outcome, Rules, Side, Square, Symmetry};

#[test]
fn perft_gives_the_published_counts() {
    let counts = [1, 4, 12, 56, 244, 1396, 8200, 55092, 390_216, 3_005_288, 24_571_284];
    for (depth, count) in (0..).zip(counts) {
        assert_eq!(perft(&Position::new(), depth), count, "depth {depth}");
    }
}

#[test]
fn a_blocked_side_must_pass() {
    let blocked = after(BLOCKED);
    assert_eq!((blocked.turn(), blocked.moves()), (Side::Black, vec![Move::Pass]));
    assert_eq!(names(blocked.play(Move::Pass).unwrap().moves()), ["c3", "g3", "b4"]);
    assert_eq!(after(&format!("{BLOCKED}c3")), after(&format!("{BLOCKED}passc3")));
}

#[test]
fn games_end_as_they_should() {
    let two_passes = "e6f6d3c5d6c3b5e3d2c2e2f2b1d7g1b4c7c1d8a5d1c6c4b6b7f5a6e1b2g3g5a2f7f4h2b8a1h6h5\
                      h4a3c8a8a4f1e7a7g4f8g7g8g2h8h7b3h3g6f3e8";
    let drawn = "f5d6c5f4e3d2d3c3e7b5c6f8a4c7g4g3e2h4d7f6c2a5a6f3f7e8c4d8h2g5h6b3h5h3b2b4b8d1g7a1g2\
                 e6a2g6b7g8f2c8h8a3h7e1b6a7f1b1a8h1c1g1";
    let won = Outcome::Win(Side::Black);
    for (moves, discs, outcome, margin) in [
        (WIPED_OUT, [13, 0], won, 64),
        (two_passes, [57, 6], won, 52),
        (drawn, [32, 32], Outcome::Draw, 0),
    ] {
        let end = after(moves);
        assert_eq!(Side::BOTH.map(|side| end.count(side)), discs);
        assert_eq!((end.outcome(), end.final_score().abs()), (Some(outcome), margin));
        assert_eq!((end.moves(), end.play(Move::Pass)), (vec![], Err(IllegalMove::GameOver)));
    }
}

#[test]
fn a_refused_move_has_its_cause() {
    let place = |column, row| Position::new().play(Move::Place(Square::new(column, row)));
    assert_eq!(place(8, 0), Err(IllegalMove::OffBoard));
    assert_eq!(place(3, 3), Err(IllegalMove::Occupied));
    assert_eq!(place(0, 0), Err(IllegalMove::FlipsNothing));
    let refusal = after("f5").play(Move::Pass).unwrap_err();
    assert_eq!(refusal, IllegalMove::NeedlessPass(Side::White));
}

#[test]
fn the_discs_keep_their_colours_when_the_turn_is_changed() {
    let mut setup = after("f5d6").setup();
    setup.turn = Side::White;
    assert_eq!(Position::from_setup(&setup).unwrap().setup(), setup);
}

#[test]
fn a_position_survives_being_written_as_obf() {
    for seed in 0..20 {
        let position = random_position(seed, 3 * seed as i32);
        assert_eq!(Position::from_obf(&(position.to_obf() + "; A1:+2;")), Ok(position));
    }
}

#[test]
fn the_rules_are_the_same_in_every_mirror() {
    for board in random_game(&mut SmallRng::seed_from_u64(3)) {
        for symmetry in Symmetry::ALL {
            assert_eq!(board.turned(symmetry).moves(), symmetry.bits(board.moves()));
            assert_eq!(board.turned(symmetry).canonical(), board.canonical());
        }
    }
}
