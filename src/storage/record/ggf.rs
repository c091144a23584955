//! GGF, the format of the Othello servers: `(;GM[Othello]BO[8 … *]B[d3/eval/time]…;)`.

use super::error::Fault;
use super::replay::Replay;
use super::syntax::MainLine;
use super::text::{self, excerpt, narrow, parse_date};
use super::{Ending, Record};
use crate::games::othello::obf::{piece, read_board};
use crate::games::{BySide, Setup, Side, Variant};

/// GGF names its game, where SGF numbers it.
pub(super) fn recognises(line: &MainLine) -> bool {
    line.get("GM").is_some_and(|game| game.starts_with(char::is_alphabetic))
}

/// Whether the first game of `text` is GGF.
pub(super) fn starts(text: &str) -> bool {
    super::syntax::main_lines(text).flatten().next().is_some_and(|line| recognises(&line))
}

pub(super) fn read(line: &MainLine) -> Result<Record, Fault> {
    let game = line.get("GM").unwrap_or_default();
    if !["othello", "reversi"].iter().any(|known| known.eq_ignore_ascii_case(game)) {
        return Err(Fault::OtherGgfGame(excerpt(game)));
    }
    if let Some(kind) = line.get("TY") {
        check_type(kind)?;
    }
    let usual = || Ok(Setup::usual(Variant::Othello, Side::Black));
    let mut replay = Replay::new(line.get("BO").map_or_else(usual, start)?)?;
    for property in &line.properties {
        let side = match &*property.name {
            "B" => Side::Black,
            "W" => Side::White,
            _ => continue,
        };
        let value = narrow(&property.value);
        let written = value.split('/').next().unwrap_or_default().trim();
        replay.push(Some(side), Variant::Othello.parse_move(written), written)?;
    }
    let name = |property| text::name(line.get(property).unwrap_or_default());
    Ok(Record {
        names: BySide { black: name("PB"), white: name("PW") },
        date: line.get("DT").and_then(date),
        recorded_result: line.get("RE").and_then(text::result),
        ..replay.finish_with(line.get("RE").and_then(ending))
    })
}

/// A type such as `8`, `s8r20` or `10a`: the board's size among letters for the variants.
fn check_type(kind: &str) -> Result<(), Fault> {
    if kind.contains(['a', 'A']) {
        return Err(Fault::AntiOthello);
    }
    let mut numbers = kind.split(|sign: char| !sign.is_ascii_digit());
    numbers.find(|number| !number.is_empty()).map_or(Ok(()), check_size)
}

pub(super) fn check_size(size: &str) -> Result<(), Fault> {
    if size == "8" { Ok(()) } else { Err(Fault::OthelloSize(excerpt(size))) }
}

/// The size, 64 squares and the side to move.
fn start(board: &str) -> Result<Setup, Fault> {
    let squares = board.trim_start_matches(|digit: char| digit.is_ascii_digit());
    check_size(&board[..board.len() - squares.len()])?;
    let mut signs: String = squares.split_whitespace().collect();
    let turn = signs.pop().and_then(piece).flatten().ok_or(Fault::GgfBoard)?;
    let pieces = read_board(&signs).map_err(|_| Fault::GgfBoard)?;
    Ok(Setup { variant: Variant::Othello, pieces, turn })
}

/// Older games give their date in seconds since 1970.
fn date(written: &str) -> Option<String> {
    match written.parse() {
        Ok(seconds) if written.len() > 8 => {
            let moment = jiff::Timestamp::from_second(seconds).ok()?;
            parse_date(&moment.to_string())
        }
        _ => parse_date(written),
    }
}

/// Black's lead, then `:r` for a resignation or `:t` for a time-out.
fn ending(result: &str) -> Option<Ending> {
    let (lead, how) = result.split_once(':')?;
    let lead: f64 = lead.parse().ok().filter(|&lead| lead != 0.0)?;
    let loser = if lead > 0.0 { Side::White } else { Side::Black };
    match how {
        "r" | "R" => Some(Ending::Resigned(loser)),
        "t" | "T" => Some(Ending::OutOfTime(loser)),
        _ => None,
    }
}
