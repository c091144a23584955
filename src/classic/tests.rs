//! The port's rules. `tests/port.rs` compares its pictures with Turbo C's.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::games::othello::Position;
use crate::games::{Game, Move, Rules, Setup, Side, Square, Variant};
use crate::pc::script::Script;

fn player(side: Side) -> Player {
    if side == Side::White { Player::One } else { Player::Two }
}

/// The moves and the turn after these keys, as F10 hands them over.
fn after(keys: &str) -> (Vec<Turn>, Player) {
    let mut window = Window::on(format!("{keys} F10").parse::<Script>().unwrap());
    let Ok(Exit::FullGame(turns, turn)) = main(&mut window, false) else {
        panic!("the game ended")
    };
    (turns, turn)
}

#[test]
fn qp_change_agrees_with_the_bitboards_on_every_square_of_random_games() {
    let mut random = StdRng::seed_from_u64(4);
    let mut window = Window::on(Script::default());
    for _ in 0..40 {
        let mut port = Othello {
            window: &mut window,
            a: Board::default(),
            score1: 0,
            score2: 0,
            turns: Vec::new(),
        };
        port.draw_qp();
        let mut position =
            Position::from_setup(&Setup::usual(Variant::Othello, Side::White)).unwrap();
        while let Some(&chosen) = position.moves().choose(&mut random) {
            let t = player(position.turn());
            assert_eq!(port.can_move(t), chosen != Move::Pass);
            for square in Square::all(8).filter(|&square| position.at(square).is_none()) {
                let (x, y) = (centre(square.column().into()), centre(square.row().into()));
                if position.play(Move::Place(square)).is_err() {
                    assert!(!port.qp_change(x, y, t));
                }
            }
            if let Move::Place(square) = chosen {
                assert!(port.qp_change(
                    centre(square.column().into()),
                    centre(square.row().into()),
                    t
                ));
            }
            position = position.play(chosen).unwrap();
            for square in Square::all(8) {
                let on_array = port.a[usize::from(square.column())][usize::from(square.row())];
                assert_eq!(on_array, position.at(square).map(player));
            }
        }
        assert!(!port.can_move(Player::One) && !port.can_move(Player::Two));
    }
}

#[test]
fn more_failed_attempts_than_empty_squares_lose_the_turn() {
    assert_eq!(after(&format!("Down {}", "Enter ".repeat(60))).1, Player::One);
    assert_eq!(after(&format!("Down {}", "Enter ".repeat(61))), (after("").0, Player::Two));
}

#[test]
fn enter_above_the_board_or_on_a_disc_is_no_failed_attempt() {
    let enters = "Enter ".repeat(70);
    assert_eq!(
        after(&format!("{enters} Down Down Down Down Right Right Right {enters}")),
        after("")
    );
}

#[test]
fn the_cursor_stays_on_the_board() {
    let far = |key: &str| format!("{key} ").repeat(12);
    let to_h8_then_a1 = ["Right", "Down", "Right", "Up", "Left"].map(far).concat();
    let played = after(&format!("{to_h8_then_a1} Down Down Right Right Right Right Enter"));
    assert_eq!(played, (vec![(Player::One, 4, 2)], Player::Two));
}
