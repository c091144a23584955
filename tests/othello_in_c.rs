//! The Othello in C beside its port: the same keys must give the same pixels.

use crate::common::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use turbo_othello::game::{Game, Move};
use turbo_othello::othello::Position;

fn in_c(keys: &str) -> Picture {
    let source = in_project("src/classic/othello.c");
    Home::new().screen(&format!(r#"run "{}" --timeout 120"#, source.display()), keys)
}

/// The screen that both programs show after these keys. Only the bottom line, where the port also
/// names F10, may differ.
fn on_both(keys: &str) -> Picture {
    let c = in_c(keys);
    let rust = Home::new().screen("", keys);
    let mut points = (0..460).flat_map(|y| (0..640).map(move |x| (x, y)));
    let difference = points.find(|&(x, y)| c.at(x, y) != rust.at(x, y));
    assert_eq!(difference, None, "the first pixel that differs after: {keys}");
    c
}

/// The moves of a whole random game, passes included.
fn random_game(seed: u64) -> Vec<Move> {
    let mut random = StdRng::seed_from_u64(seed);
    let (mut position, mut moves) = (Position::default(), Vec::new());
    while let Some(&chosen) = position.moves().choose(&mut random) {
        position = position.play(chosen).unwrap();
        moves.push(chosen);
    }
    moves
}

/// A pass takes no key.
fn keys_for(moves: &[Move]) -> String {
    let transcript = moves.iter().flat_map(|played| match played {
        Move::Place(square) => vec![b'a' + square.column(), b'1' + square.row()],
        Move::Pass => Vec::new(),
    });
    port_keys(&transcript.map(char::from).collect::<String>())
}

#[test]
fn whole_games_look_the_same_in_the_middle_at_a_pass_and_at_the_end() {
    let games = (0..).map(random_game).filter(|moves| moves.contains(&Move::Pass));
    for moves in games.take(3) {
        let pass = moves.iter().position(|&played| played == Move::Pass).unwrap();
        let middle = on_both(&keys_for(&moves[..30]));
        assert!(middle.discs(WHITE) + middle.discs(DARK_GRAY) > 30);
        assert!(on_both(&keys_for(&moves[..pass])).says("has no move, and passes."));
        assert!(on_both(&keys_for(&moves)).says("Neither player can move."));
    }
}

#[test]
fn wandering_cursors_look_the_same() {
    let words = ["Left", "Right", "Right", "Up", "Down", "Down", "Enter", "Enter", "x"];
    for seed in 0..2 {
        let mut random = StdRng::seed_from_u64(seed);
        let keys: Vec<_> = (0..1500).map(|_| *words.choose(&mut random).unwrap()).collect();
        let discs = [40, 400, 1500].map(|count| {
            let picture = on_both(&keys[..count].join(" "));
            picture.discs(WHITE) + picture.discs(DARK_GRAY)
        });
        assert!(discs[0] < discs[2], "some of the keys must have been moves");
    }
}

#[test]
fn refusals_and_a_lost_turn_look_the_same() {
    // After two moves 58 squares are empty, and the corner flips nothing.
    let failures = |count| format!("{} Down {}", port_keys("e6f6"), "Enter ".repeat(count));
    for (keys, message) in [
        ("Right Up Enter", "Press Down to bring the disc onto the board."),
        ("Down Down Down Down Right Right Right Enter", "That square is taken."),
        (&failures(55), "Only 3 failed attempts left in this turn."),
        (&failures(57), "Only 1 failed attempt left in this turn."),
        (&failures(58), "No failed attempts left: the next one loses the turn."),
        (&failures(59), "Too many failed attempts: White loses the turn."),
    ] {
        assert!(on_both(keys).says(message), "{message}");
    }
}

#[test]
fn the_rules_a_new_game_and_esc_look_the_same() {
    let end = port_keys(LONG_GAME);
    assert!(on_both("F1").says("Two players take turns."));
    assert!(on_both(&format!("Down {} F1 Esc Right", "Enter ".repeat(58))).says("Only 2 failed"));
    assert!(on_both(&format!("{end} Down F1 Enter")).says("White wins 57-6"));
    assert_eq!(on_both(&format!("{end} Enter")).discs(WHITE), 2);
    assert_eq!(on_both("Down Esc Down").at(120, 120), WHITE);
}

#[test]
fn the_board_matches_turbo_c_but_for_the_yellow_marker() {
    crate::port::assert_board_matches_turbo_c(in_c);
}

#[test]
fn each_excerpt_in_the_docs_is_in_its_file() {
    let read = |path| std::fs::read_to_string(in_project(path)).unwrap();
    // An excerpt may have less indentation than its file.
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let page = read("docs/c-to-rust.md");
    for (language, path) in [("c", "src/classic/othello.c"), ("rust", "src/classic/mod.rs")] {
        let source = words(&read(path));
        let blocks = page.split("```").filter_map(|block| block.split_once('\n'));
        let excerpts: Vec<_> = blocks.filter(|(tag, _)| tag.trim() == language).collect();
        assert!(!excerpts.is_empty());
        for (_, excerpt) in excerpts {
            assert!(source.contains(&words(excerpt)), "{path} no longer has:\n{excerpt}");
        }
    }
}
