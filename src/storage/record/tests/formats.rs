//! The dialects of the other formats, and the limits.

use std::io::{self, Read};
use std::time::Duration;

use super::{BEFORE_PASS, WIPE_OUT, games, only, summary};
use crate::games::{Outcome, Rule, Side, Variant};
use crate::storage::record::{
    Ending, FileError, Hints, Question, Record, Source, read_bytes, read_own,
};

fn read(text: &str) -> Record {
    only(text, &Hints::default())
}

pub(super) fn wthor(stated: u8, moves: &[u8]) -> Vec<u8> {
    let mut bytes = vec![20, 6, 7, 12, stated, 0, 0, 0, 0, 0, 0xc1, 7, 8, 0, 24, 0];
    bytes.extend([0, 0, 1, 0, 2, 0, 36, 30]);
    bytes.extend(moves);
    bytes.resize(16 + 68, 0);
    bytes
}

#[test]
fn dialects_give_the_same_game() {
    let board = format!("{0}O*------*O{0}", "-".repeat(27));
    for text in [
        "(;GM[2]FF[4];B[fe];W[df];B[cc])",
        "Title (final)\n( ;gm[2] ;b[FE] ; ;w[ｄｆ](;b[cc]C[a \\] ) b])(;B[cd];W[aa]))",
        "(;GaMe[2]SiZe[8:8]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];B[c3];)",
        "(;SZ[8];B[fe];W[df];B[cc])",
        &format!("1 (;GM[Othello]TY[8]BO[8 {board} *]B[F5//1.5]W[d6/2/3]B[c3];)"),
        "[Black \"A\"]\n\n1. F5 {a1?} D6 (1... F6 (F4)) 2. C3 *",
        "Club games\n[Black \"A\"]\n1. f5 d6 ; the usual reply\n2. c3\n\nRound two\n",
    ] {
        assert_eq!(summary(text), ["f5d6c3"], "{text}");
    }
}

#[test]
fn a_pass_in_sgf_has_many_spellings() {
    let moves = BEFORE_PASS.as_bytes().chunks(2).zip("BW".chars().cycle());
    let nodes: String =
        moves.map(|(name, side)| format!(";{side}[{}]", name.escape_ascii())).collect();
    for pass in ["", ";B[]", ";B[tt]", ";B[PA]", ";B[pass]"] {
        let found = summary(&format!("(;GM[2]{nodes}{pass};W[cc])"));
        assert_eq!(found, [format!("{BEFORE_PASS}passc3")]);
    }
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    for (text, cause) in [
        ("(;GM[2];B[fe];B[df])", "move 2 (d6): it is Black's move, but White's turn"),
        ("(;GM[2];B[zz])", "move 1 (zz): it is not a square"),
        ("(;GM[2]SZ[10])", "its board is 10x10"),
        ("(;GM[4]SZ[15:19])", "its board size is 15:19"),
        ("(;GM[4]SZ[22]AE[aa:vv][aa:vv][aa:vv])", "more than 1000 points"),
        ("(;GM[3])", "GM[3] is neither"),
        ("(;GM[4];B[aa];AW[bb])", "added or removed after move 1"),
        ("(;GM[4];B[aa]);W[bb])", "moves follow"),
        ("(;GM[4];B[aa];Wbb])", "cannot read 'Wbb"),
        ("(;GM[4]XV[2])", "newer release"),
        ("(;GM[4]XV[1]XS[cat:dog])", "cannot read XS[cat:dog]"),
        ("(;GM[Othello]TY[4];)", "its board is 4x4"),
        ("(;GM[Othello]TY[8a];)", "anti-Othello"),
        ("[FEN \"x\"]\n1. f5", "FEN"),
        ("[Black \"A\"]\n1. f5 {d6", "never closed"),
        ("Piskvorky 15x15\n8,8,0\n16,1,0", "move 2 (16,1,0): it is not a square"),
        ("Piskvorky 15x15\n8,8,0\nx,1,0\n9,9,0", "move 2 (x,1,0): it is not a square"),
        ("Piskvorky 15x15\n8,8,0\nx,1,0", "move 2 (x,1,0): it is not a square"),
        ("Piskvorky 15x15\n8,8,0\nx\n9,9,0", "'x' stands among the moves"),
        ("(;GM[4]RU[Caro];B[hh])", "Caro"),
    ] {
        let found = summary(text);
        assert!(found.len() == 1 && found[0].contains(cause), "{text} gave {found:?}");
    }
}

#[test]
fn pgn_tags_may_share_a_line() {
    let record = read("[Black \"A \\\"]\\\"\"] [White \"B\"]\n1. f5");
    assert_eq!([record.names.black, record.names.white], ["A \"]\"", "B"]);
}

#[test]
fn plain_moves_beside_another_format_are_not_passed_over() {
    assert_eq!(summary("f5f6e6\n\n[Black \"A\"]\n1. f5 d6"), ["f5f6e6", "f5d6"]);
    let found = summary("(;GM[2];B[fe])\nf5f6e6\n(;GM[2];B[dc])");
    assert_eq!([&found[0], &found[2]], ["f5", "d3"]);
    assert!(found[1].starts_with("game 2: it is a plain list of moves"), "{found:?}");
}

#[test]
fn a_game_of_go_is_not_taken_for_gomoku() {
    let error = games("(;GM[1]SZ[19];B[pd])", &Hints::default()).remove(0).unwrap_err();
    assert_eq!(error.question(), Some(Question::WhichGame));
}

#[test]
fn a_game_that_is_cut_short_does_not_swallow_the_next() {
    for cut in ["(;GM[2];B[fe]", "(;GM[2];B[f"] {
        let found = summary(&format!("(;GM[2];B[dc])\n{cut}\n(;GM[2];B[cd])"));
        assert_eq!(found, ["d3", "game 2: it is cut short: a closing bracket is missing", "c4"]);
    }
}

#[test]
fn only_a_stated_ending_decides_an_unfinished_game() {
    for (text, ending) in [
        ("(;GM[4]RE[W+Resign];B[hh])", Some(Ending::Resigned(Side::Black))),
        ("(;GM[2]RE[B+T];B[fe])", Some(Ending::OutOfTime(Side::White))),
        ("(;GM[Othello]RE[-64.00:r]B[f5];)", Some(Ending::Resigned(Side::Black))),
        ("[Result \"64-0\"]\n[Termination \"time\"]\nf5", Some(Ending::OutOfTime(Side::White))),
        ("(;GM[2]RE[B+12];B[fe])", None),
        ("(;GM[2]RE[0];B[fe])", Some(Ending::DrawAgreed)),
        ("[Result \"32-32\"]\n1. f5", None),
        ("[Result \"36-28\"]\n1. f5", None),
    ] {
        assert_eq!(read(text).outcome(), ending.map(Ending::outcome), "{text}");
        assert_eq!(read(&read(text).to_sgf()).ending, ending, "{text}");
    }
    let mistaken = read(&format!("[Result \"0-64\"]\n{WIPE_OUT}"));
    assert_eq!(mistaken.outcome(), Some(Outcome::Win(Side::Black)));
}

#[test]
fn psq_gives_names_times_and_the_rule() {
    let text =
        "Piskvorky 20x20, 11:11, 0\r\n1,1,250\r\n20,2,1000\r\na.exe\r\nb.zip\r\n-1\r\n1,Renju";
    let record = only(text, &Hints { rule: Some(Rule::Standard), ..Hints::default() });
    assert_eq!(summary(text), ["a20t19"]);
    assert_eq!(record.variant(), Variant::Gomoku { size: 20, rule: Rule::Renju });
    assert_eq!([record.names.black, record.names.white], ["a.exe", "b.zip"]);
    assert_eq!(record.time_used.white, Duration::from_secs(1));
}

#[test]
fn wthor_takes_names_from_the_file_beside_it_and_notices_a_cut() {
    let folder = tempfile::tempdir().unwrap();
    let mut names = vec![0; 16 + 3 * 20];
    names[36..40].copy_from_slice(b"Ren\xe9");
    std::fs::write(folder.path().join("wthor.jou"), names).unwrap();
    let path = folder.path().join("games");
    std::fs::write(&path, wthor(2, &[56, 64])).unwrap();
    let games = Source::open(&path, &Hints::default()).unwrap().all_games().unwrap();
    let record = games[0].as_ref().unwrap();
    assert_eq!(record.to_transcript(&Hints::default()).unwrap(), "f5d6");
    assert_eq!((record.names.black.as_str(), record.date.as_deref()), ("René", Some("1985")));
    assert_eq!(record.recorded_result.as_deref(), Some("36-28"));
    assert!(games[1].as_ref().unwrap_err().to_string().contains("cut short"));

    assert_eq!(Source::open(&path, &Hints::default()).unwrap().caveats().len(), 0);
    std::fs::rename(folder.path().join("wthor.jou"), folder.path().join("WTH.JOU")).unwrap();
    assert_eq!(Source::open(&path, &Hints::default()).unwrap().all_games().unwrap()[0], games[0]);
    let alone = Source::from_reader(&wthor(1, &[56])[..], &Hints::default()).unwrap();
    assert!(alone.caveats()[0].to_string().contains("WTHOR.JOU"));
}

#[test]
fn utf16_is_read_by_its_mark_or_by_its_name() {
    let text = "(;GM[4]CA[UTF-8]PB[谢伟];B[hh])";
    let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let marked = little(&format!("\u{feff}{text}"));
    assert_eq!(read_bytes(&marked, &Hints::default()).unwrap(), [Ok(read(text))]);

    let refusal = read_bytes(&little(text), &Hints::default()).unwrap_err();
    assert!(refusal.to_string().contains("--encoding"), "{refusal}");
    let wrong = Hints { encoding: "utf-8".parse().ok(), ..Hints::default() };
    assert!(matches!(read_bytes(b"PB[\xc1\xc2]", &wrong), Err(FileError::WrongEncoding(_))));
    let named = Hints { encoding: "utf-16le".parse().ok(), ..Hints::default() };
    assert_eq!(read_bytes(&little(text), &named).unwrap(), [Ok(read(text))]);
}

#[test]
fn our_own_sgf_is_read_back_and_a_newer_one_is_told_from_a_damaged_one() {
    let game = read("(;GM[2]PB[Әсел];B[fe])");
    let sgf = game.to_sgf();
    assert_eq!(read_own(&sgf), Ok(game));
    assert!(read_own(&sgf.replace("XV[1]", "XV[2]")).unwrap_err().is_from_newer_release());
    for damaged in ["", "f5d6", &sgf[..sgf.len() - 3]] {
        assert!(!read_own(damaged).unwrap_err().is_from_newer_release(), "{damaged}");
    }
}

#[test]
fn the_limits_are_refusals() {
    let endless = b"(;GM[2]".chain(io::repeat(b';'));
    let too_large = Source::from_reader(endless, &Hints::default());
    assert!(matches!(too_large, Err(FileError::TooLarge { mebibytes: 256 })));
    let nested = |depth| format!("(;GM[2]{}{})", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(summary(&nested(9_999)), [""]);
    assert!(summary(&nested(10_000))[0].contains("deeper than the limit"));
    let long = format!("(;GM[2]{})(;GM[2];B[fe])", ";".repeat(200_000));
    assert!(
        matches!(&summary(&long)[..], [first, next] if first.contains("limit") && next == "f5")
    );
    assert!(matches!(read_bytes(b" \n", &Hints::default()), Err(FileError::Empty)));
    assert!(matches!(read_bytes(b"Dear all", &Hints::default()), Err(FileError::Unrecognised)));
}
