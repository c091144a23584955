//! Seeded property tests: random games come back whole, and no damaged file upsets a reader.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::{BEFORE_PASS, formats, games, only};
use crate::games::{
    AnyPosition, BySide, Game, Level, Move, Rule, Rules, Setup, Side, Square, Variant,
};
use crate::storage::record::{Ending, GameId, Hints, Record, Seat, read_bytes};
use crate::text::printable;

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Plays one move for each choice, and the passes that fall due.
fn play_out(start: Setup, choices: &[Index]) -> Record {
    let mut board = AnyPosition::from_setup(&start).unwrap();
    let mut record = Record::new(start);
    let squares: Vec<Move> = Square::all(record.variant().size()).map(Move::Place).collect();
    let mut choices = choices.iter();
    loop {
        let tried = match board.play(Move::Pass).ok() {
            Some(_) => vec![Move::Pass],
            None => choices.next().map_or_else(Vec::new, |choice| {
                let (before, after) = squares.split_at(choice.index(squares.len()));
                [after, before].concat()
            }),
        };
        let Some((mv, next)) = tried.into_iter().find_map(|mv| Some((mv, board.play(mv).ok()?)))
        else {
            return record;
        };
        record.moves.push(mv);
        board = next;
    }
}

fn choices(least: usize) -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), least..70)
}

fn start() -> impl Strategy<Value = Setup> {
    let gomoku = (Variant::GOMOKU_SIZES, select(&Rule::ALL));
    let gomoku = gomoku.prop_map(|(size, rule)| Variant::Gomoku { size, rule });
    let pieces =
        prop::option::of(prop::collection::vec((any::<Index>(), select(&Side::BOTH)), 0..40));
    (prop_oneof![Just(Variant::Othello), gomoku], select(&Side::BOTH), pieces)
        .prop_map(|(variant, turn, pieces)| {
            let Some(pieces) = pieces else { return Setup::usual(variant, turn) };
            let squares: Vec<Square> = Square::all(variant.size()).collect();
            let pieces = pieces.into_iter().map(|(index, side)| (*index.get(&squares), side));
            let pieces: std::collections::BTreeMap<_, _> = pieces.collect();
            Setup { variant, pieces: pieces.into_iter().collect(), turn }
        })
        .prop_filter("playable", |start| AnyPosition::from_setup(start).is_ok())
}

fn record() -> impl Strategy<Value = Record> {
    let name = r"x[ -~谢é\\\]\[;()\x1b]{0,20}".prop_map(|name| printable(&name));
    let time = (1..100_000_000_u64).prop_map(Duration::from_millis);
    let seat = select(&[Seat::Human, Seat::Remote, Seat::Computer(Level::STRONGEST)]);
    let endings =
        &[Ending::Resigned(Side::Black), Ending::OutOfTime(Side::White), Ending::DrawAgreed];
    let sides = [(name.clone(), time.clone(), seat.clone()), (name, time.clone(), seat)];
    let extras = (prop::option::of(select(endings)), prop::option::of(time), any::<u64>());
    (start(), choices(0), sides, extras).prop_map(|(start, choices, [black, white], extras)| {
        let played = play_out(start, &choices);
        let (ending, time_limit, id) = extras;
        Record {
            names: BySide { black: black.0, white: white.0 },
            time_used: BySide { black: black.1, white: white.1 },
            seats: Some(BySide { black: black.2, white: white.2 }),
            date: Some("2026-02-28".to_owned()),
            ending: ending.filter(|_| played.outcome().is_none()),
            time_limit,
            id: Some(GameId(id)),
            ..played
        }
    })
}

fn samples() -> Vec<Vec<u8>> {
    let board = format!("{0}O*------*O{0}", "-".repeat(27));
    let texts = [
        "(;GM[2]CA[gbk]SZ[8]PB[谢\\]]TM[60]AB[e4][de]AW[dd:dd][ee]PL[B]XV[1]XT[1:2](;B[fe]BL[5])(;))",
        "(;GM[4]SZ[15]RU[Renju]DT[2024年4月25日]RE[B+R];B[hh];W[ig];B[ii])",
        &format!("1 (;GM[Othello]DT[947375357]TY[8]RE[-2:r]BO[8 {board} *]B[f5//1]W[d6];)"),
        "[Black \"A\"]\n[Date \"19850708\"]\n[Result \"36-28\"]\n1. F5 {x} D6 2. C3 1/2-1/2",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,10\na.exe\nb.exe\n-1\n1,Renju",
        &format!("Title\nGame #1: {BEFORE_PASS} -- c3 B+2\n\n1. ｆ５ d6 # x\nh8 i9"),
    ];
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/records"));
    let mut files: Vec<_> = files.unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    let files = files.into_iter().map(|path| std::fs::read(path).unwrap());
    texts
        .into_iter()
        .map(Vec::from)
        .chain([formats::wthor(1, &[56, 64, 33])])
        .chain(files)
        .collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn sgf_keeps_everything(record in record()) {
        let back = only(&record.to_sgf(), &Hints::default());
        prop_assert_eq!(Record { recorded_result: None, ..back }, record);
    }

    #[test]
    fn transcripts_keep_the_moves_of_each_game(
        choices in prop::collection::vec(choices(8), 1..5),
        moves_a_line in 1..70_usize,
    ) {
        let (start, hints) = (Setup::usual(Variant::Othello, Side::Black), Hints::default());
        let records: Vec<_> = choices.iter().map(|choices| play_out(start.clone(), choices)).collect();
        let lines: Vec<_> = records.iter().map(|game| game.to_transcript(&hints).unwrap()).collect();
        let expected: Vec<_> = records.into_iter().map(Ok).collect();
        prop_assert_eq!(&games(&lines.join("\n"), &hints), &expected);
        let wrapped = lines[0].as_bytes().chunks(2 * moves_a_line).collect::<Vec<_>>().join(&b'\n');
        prop_assert_eq!(&read_bytes(&wrapped, &hints).unwrap(), &expected[..1]);
    }
}

proptest! {
    #![proptest_config(seeded(30_000))]

    #[test]
    fn a_damaged_file_gives_legal_games_or_printable_errors(
        mut bytes in select(samples()),
        edits in prop::collection::vec((0..4, any::<Index>(), any::<Index>(), any::<u8>()), 1..5),
    ) {
        for (kind, here, there, byte) in edits {
            let (here, there) = (here.index(bytes.len()), there.index(bytes.len()));
            match kind {
                0 => bytes[here] = byte,
                1 => bytes.insert(here, bytes[there]),
                2 => drop(bytes.drain(here.min(there)..here.max(there))),
                _ => bytes.extend_from_within(here..),
            }
        }
        let Ok(games) = read_bytes(&bytes, &Hints::default()) else { return Ok(()) };
        prop_assert!(!games.is_empty());
        for game in games {
            match game {
                Ok(record) => {
                    let back = only(&record.to_sgf(), &Hints::default());
                    prop_assert_eq!((back.start, back.moves), (record.start, record.moves));
                }
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
