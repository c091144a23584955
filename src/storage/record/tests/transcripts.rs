//! Lists of moves as people really keep them.

use super::{BEFORE_PASS, WIPE_OUT, games, only, summary};
use crate::games::{Kind, Rule, Side, Square, Variant};
use crate::storage::record::{Hints, Question, TranscriptWriter};

#[test]
fn every_way_to_type_a_game_gives_the_same_game() {
    for text in [
        "F5D6C3D3C4F4",
        "\u{feff}f5 d6 c3 d3 c4 f4\r\n",
        "f5, d6, c3; d3\tc4-f4.",
        "f5\nd6\nc3\nd3\nc4\nf4",
        "f5\rd6\r\rc3\r\rd3\rc4\rf4",
        "1. f5 d6\n2. c3 d3\n\n3. c4 f4",
        "1.f5 2.d6 3.c3 4.d3 5.c4 6.f4",
        "f5d6c3\nd3c4f4",
        "ｆ５　Ｄ６，ｃ３、ｄ３ｃ４ｆ４",
        "Club night, board B2\n-----\n\nf5d6c3d3c4f4\n\nPlayed in Paris\n",
        "Q3 league final\nf5d6c3d3c4f4",
        "Game 1: f5d6c3d3c4f4 # the Tiger",
        "Ann,Bo,2024-03-05,f5d6c3d3c4f4",
        "Black: Ann\nWhite: Bo\n1. Black f5\n2. White d6\nB c3 (good)\nW d3\n黑c4\n白：f4",
        "(f5 d6) (c3 d3) (c4 f4)",
    ] {
        assert_eq!(summary(text), ["f5d6c3d3c4f4"], "{text}");
    }
}

#[test]
fn labels_and_remarks_do_not_split_a_game_of_gomoku() {
    for text in [
        "Black: h8\nWhite: i9\nBlack: j10\nWhite: k11",
        "Ann: h8\nBo: i9\nAnn: j10\nBo: k11",
        "Move 1: h8\nMove 2: i9\nMove 3: j10\nMove 4: k11",
        "第1手：h8\n第2手：i9\n第3手：j10\n第4手：k11",
        "h8 i9\n(a mistake)\nj10 k11",
        "1. h8 i9\nThat was a mistake\n2. j10 k11",
        "1. h8 i9 3. j10 k11",
    ] {
        assert_eq!(summary(text), ["h8i9j10k11"], "{text}");
    }
}

#[test]
fn only_a_score_is_taken_for_the_result() {
    for (text, result) in
        [("f5d6 36:28", Some("36:28")), ("2024-03-05 f5d6", None), ("f5 0:12\nd6 0:30", None)]
    {
        assert_eq!(only(text, &Hints::default()).recorded_result.as_deref(), result, "{text}");
    }
}

#[test]
fn a_real_pass_may_be_written_or_left_out() {
    for next in ["", "c3"] {
        for pass in ["", "PA", "ps", "pass", "--", " PASS ", "\n--\n"] {
            let text = format!("{BEFORE_PASS}{pass}{next}");
            assert_eq!(summary(&text), [format!("{BEFORE_PASS}pass{next}")], "{text}");
        }
    }
}

#[test]
fn a_bad_move_is_named_with_its_game_and_cause() {
    for (text, error) in [
        ("f5pa", "move 2 (pa): it is a pass, and White can move"),
        ("f5a1", "move 2 (a1): it flips nothing"),
        ("f5\nd6\nc3\nd3\nd3", "move 5 (d3): it is taken (line 5)"),
        ("f5 d6 c33", "move 3 (c33): it is not a square of the 8x8 board"),
        ("f5 d6 oops c3", "move 3 (oops): it is not a square of the 8x8 board"),
        ("f5\nd6\ncc\nc3", "move 3 (cc): it is not a square of the 8x8 board (line 3)"),
        ("f5\nd6\ncc", "move 3 (cc): it is not a square of the 8x8 board (line 3)"),
        ("f5\nd6\nc 3", "move 3 (c): it is not a square of the 8x8 board (line 3)"),
        ("h8\ni9\n10j\nk11", "move 3 (j): it is not a square of the 15x15 board (line 3)"),
        ("Black h8\nBlack i9", "move 2 (i9): it is Black's move, but White's turn (line 2)"),
        (
            "1 h8\t3 j10\n2 i9",
            "move 2 (j10): it is numbered 3, so moves are missing or out of order (line 1)",
        ),
        ("h8 i9 j10 {k11} g7", "(k11) may be a variation; remove it, or its brackets"),
        ("d3c3b3d2e1d6d7e3f4a1", "move 10 (a1): the game is over"),
        ("h8 i9 j10\nk11 i9 c3", "move 5 (i9): it is taken (line 2)"),
    ] {
        assert_eq!(summary(text), [format!("game 1: {error}")], "{text}");
    }
}

#[test]
fn games_are_told_apart_however_they_are_laid_out() {
    for text in [
        "f5d6c3d3\nf5f6e6f4",
        "f5 d6\nc3 d3\n\nf5 f6\ne6 f4",
        "1. f5 d6\n2. c3 d3\n1. f5 f6\n2. e6 f4",
        "1. f5d6c3d3\n2. f5f6e6f4",
        "f5d6c3d3\nAnn Lee vs Bo Chen f5f6e6f4",
        "First\nf5\nd6\nc3\nd3\nSecond game\nf5\nf6\ne6\nf4",
    ] {
        assert_eq!(summary(text), ["f5d6c3d3", "f5f6e6f4"], "{text}");
    }
    assert_eq!(summary("h8 i9 j10\nh8 g7 f6\nc3 d4 e5"), ["h8i9j10", "h8g7f6", "c3d4e5"]);
    assert_eq!(summary("h8 i9 j10\nc3 d4 e5"), ["h8i9j10c3d4e5"]);
}

#[test]
fn a_bad_line_costs_only_its_own_game() {
    let bad = "game 2: move 2 (a1): it flips nothing (line 2)";
    assert_eq!(summary("f5d6c3\nf5a1c3\nd3c3"), ["f5d6c3", bad, "d3c3"]);
    assert_eq!(summary(&format!("{WIPE_OUT}\nf5a1")), [WIPE_OUT, bad]);
    let found = summary("f5d6c3\na1a2a3\nd3c3c4");
    assert_eq!([&found[0], &found[2]], ["f5d6c3", "d3c3c4"]);
    assert!(found[1].starts_with("game 2: move 1 (a1)"), "{found:?}");
}

#[test]
fn who_moved_first_is_asked_and_not_guessed() {
    for text in ["e3", "F4", "c5", "d6"] {
        let error = games(text, &Hints::default()).remove(0).unwrap_err();
        assert_eq!(error.question(), Some(Question::WhoMovedFirst));
        for first in Side::BOTH {
            let record = only(text, &Hints { first: Some(first), ..Hints::default() });
            assert_eq!(record.start.turn, first);
            assert!(record.start.pieces.contains(&(Square::new(3, 3), first)));
            assert!(record.to_transcript(&Hints::default()).is_err());
        }
    }
}

#[test]
fn gomoku_is_known_by_its_wide_board_or_by_a_hint() {
    let error = games("h8 g7", &Hints::default()).remove(0).unwrap_err();
    assert_eq!(error.question(), Some(Question::WhichGame));
    let gomoku = Hints { game: Some(Kind::Gomoku), ..Hints::default() };
    assert_eq!(only("f5 g7", &gomoku).variant().kind(), Kind::Gomoku);

    let renju = Hints { size: Some(19), rule: Some(Rule::Renju), ..Hints::default() };
    let record = only("h8 g7", &renju);
    assert_eq!(record.variant(), Variant::Gomoku { size: 19, rule: Rule::Renju });
    assert_eq!(record.to_transcript(&renju).unwrap(), "h8 g7");
    assert!(record.to_transcript(&gomoku).is_err());
}

#[test]
fn a_written_transcript_reads_back_or_is_refused() {
    let gomoku = Hints { game: Some(Kind::Gomoku), ..Hints::default() };
    let mut writer = TranscriptWriter::new(Hints::default());
    let mut write = |moves, hints| writer.next(&only(moves, &hints));
    assert!(write("d3 c3", gomoku).unwrap_err().to_string().contains("--game gomoku"));
    let text = write("h8 i9 j10", gomoku).unwrap() + &write("k3 k4 k5", gomoku).unwrap();
    assert_eq!(summary(&text), ["h8i9j10", "k3k4k5"]);
    assert!(write("f5", Hints::default()).unwrap_err().to_string().contains("another kind"));
}
