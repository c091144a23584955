//! Reads the main line of an SGF game, in the dialects of Othello and Renju programs.

use std::sync::Arc;
use std::time::Duration;

use super::values::{CENTRE, VERSION, letter, read_move};
use super::variations;
use crate::games::{BySide, Kind, Rule, Setup, Side, Square, Variant};
use crate::storage::record::error::Fault;
use crate::storage::record::replay::Replay;
use crate::storage::record::syntax::{MainLine, Property};
use crate::storage::record::text::{self, excerpt, narrow, parse_date};
use crate::storage::record::{Ending, GameId, Hints, Provenance, Record, Seat, ggf, rule};

/// Twice the largest board. A few letters can name a whole board, over and over.
const MOST_POINTS_SET: usize = 1000;

pub(in crate::storage::record) fn read_game(
    line: &MainLine,
    hints: &Hints,
) -> Result<Record, Fault> {
    if private(line, "XV", |version| version.parse::<u32>().ok())? > Some(VERSION) {
        return Err(Fault::NewerRelease);
    }
    let variant = variant(line, hints)?;
    let first_move = line.properties.iter().position(|property| mover(property).is_some());
    let (before, moves) = line.properties.split_at(first_move.unwrap_or(line.properties.len()));
    let mut replay = Replay::new(start(before, moves.first().and_then(mover), variant, hints)?)?;
    let mut played = 0;
    for property in moves {
        if let Some(side) = mover(property) {
            let written = narrow(property.value.trim());
            let mv = read_move(&written, variant);
            // Players know a move by its name on the board, not by SGF's two letters.
            match mv {
                Some(mv) => replay.push(Some(side), Some(mv), &variant.move_name(mv))?,
                None => replay.push(Some(side), None, &written)?,
            }
            played += 1;
        } else if matches!(&*property.name, "AB" | "AW" | "AE") {
            return Err(Fault::SetupAfterMove(played));
        }
    }
    let time_limit = line.get("TM").and_then(seconds).filter(|limit| !limit.is_zero());
    let time_used = private(line, "XT", |used| pair(used, seconds))?;
    let is_gomoku = variant.kind() == Kind::Gomoku;
    Ok(Record {
        rule_words: line.get("RU").filter(|_| is_gomoku).and_then(rule::own_words),
        is_rule_assumed: is_gomoku && hints.assumes(stated_rule(line)?),
        names: BySide::from_fn(|side| {
            text::name(line.get(&format!("P{}", letter(side))).unwrap_or_default())
        }),
        date: line.get("DT").and_then(parse_date),
        event: text::name(line.get("EV").unwrap_or_default()),
        tree: variations::read(line, variant).map(Arc::new),
        recorded_result: line.get("RE").or(line.get("XR")).and_then(text::result),
        time_limit,
        time_used: time_used.unwrap_or_else(|| time_used_by_time_left(line, time_limit)),
        seats: private(line, "XS", |seats| pair(seats, seat))?,
        id: private(line, "XI", |id| u64::from_str_radix(id, 16).ok().map(GameId))?,
        is_unranked: private(line, "XU", |flag| Some(flag == "1"))?.unwrap_or(false),
        provenance: private(line, "XH", provenance)?,
        ..replay.finish_with(ending(line))
    })
}

/// Whether the game calls itself Go, and is read as Gomoku for want of a size.
pub(in crate::storage::record) fn may_be_go(line: &MainLine, hints: &Hints) -> bool {
    line.get("GM") == Some("1") && line.get("SZ").is_none() && hints.game.is_none()
}

fn mover(property: &Property) -> Option<Side> {
    match &*property.name {
        "B" => Some(Side::Black),
        "W" => Some(Side::White),
        _ => None,
    }
}

fn variant(line: &MainLine, hints: &Hints) -> Result<Variant, Fault> {
    let size = line.get("SZ").map(narrow);
    let size = size.as_deref().map(|size| match size.split_once(':') {
        Some((width, height)) if width == height => width,
        _ => size,
    });
    let game = line.get("GM").map(narrow);
    let kind = match (game.as_deref(), hints.game, size) {
        (Some("2"), ..) => Kind::Othello,
        (Some("4"), ..) => Kind::Gomoku,
        // 1 is Go and 5 backgammon, but Renju programs write both.
        (None | Some("1" | "5"), Some(kind), _) => kind,
        (None, None, Some("8")) => Kind::Othello,
        (None | Some("1" | "5"), None, None | Some("15")) => Kind::Gomoku,
        (None | Some("1" | "5"), None, Some(size)) => {
            return Err(Fault::MayBeGo { size: excerpt(size) });
        }
        (Some(other), ..) => return Err(Fault::OtherSgfGame(excerpt(other))),
    };
    if kind == Kind::Othello {
        return size.map_or(Ok(()), ggf::check_size).map(|()| Variant::Othello);
    }
    let size = size.map(text::gomoku_size).transpose()?;
    Ok(hints.gomoku(size, stated_rule(line)?))
}

/// Our own `XL` has the rule where `RU` has words that we do not know.
fn stated_rule(line: &MainLine) -> Result<Option<Rule>, Fault> {
    let own = private(line, "XL", |word| Rule::ALL.into_iter().find(|it| it.word() == word))?;
    Ok(line.get("RU").map_or(Ok(None), rule::named)?.or(own))
}

/// The position that the properties before the first move set up.
fn start(
    properties: &[Property],
    first_mover: Option<Side>,
    variant: Variant,
    hints: &Hints,
) -> Result<Setup, Fault> {
    let size = usize::from(variant.size());
    let place = |square: Square| usize::from(square.row()) * size + usize::from(square.column());
    let mut board = vec![None; size * size];
    let mut is_centre_set = false;
    let (mut turn, mut points_set) = (None, 0);
    for Property { name, value } in properties {
        let value = narrow(value.trim());
        let unreadable = || unreadable(name, &value);
        let side = match &**name {
            "AB" => Some(Side::Black),
            "AW" => Some(Side::White),
            "AE" => None,
            "PL" => {
                turn = Some(read_side(&value).ok_or_else(unreadable)?);
                continue;
            }
            _ => continue,
        };
        if !value.is_empty() {
            for square in read_rectangle(&value, variant).ok_or_else(unreadable)? {
                board[place(square)] = side;
                is_centre_set |= CENTRE.contains(&square);
                points_set += 1;
            }
        }
        if points_set > MOST_POINTS_SET {
            return Err(Fault::TooManyPoints { limit: MOST_POINTS_SET });
        }
    }
    // Some programs list Othello's first four discs, and others take them for granted.
    if !is_centre_set {
        for (square, side) in Setup::usual(variant, Side::Black).pieces {
            board[place(square)] = Some(side);
        }
    }
    let squares = Square::all(variant.size()).zip(board);
    let pieces: Vec<_> = squares.filter_map(|(square, side)| Some((square, side?))).collect();
    let black = pieces.iter().filter(|piece| piece.1 == Side::Black).count();
    let is_whites_turn = match variant {
        Variant::Othello => pieces.len() % 2 == 1,
        Variant::Gomoku { .. } => black * 2 > pieces.len(),
    };
    let by_count = if is_whites_turn { Side::White } else { Side::Black };
    Ok(Setup { variant, pieces, turn: turn.or(first_mover).or(hints.first).unwrap_or(by_count) })
}

fn read_side(written: &str) -> Option<Side> {
    match written {
        "B" | "b" | "1" => Some(Side::Black),
        "W" | "w" | "2" => Some(Side::White),
        _ => None,
    }
}

/// A point, or two corners of a rectangle of them, as in `aa:cd`.
fn read_rectangle(written: &str, variant: Variant) -> Option<impl Iterator<Item = Square>> {
    let (from, to) = written.split_once(':').unwrap_or((written, written));
    let (from, to) = (read_move(from, variant)?.square()?, read_move(to, variant)?.square()?);
    let span = |one: u8, other: u8| one.min(other)..=one.max(other);
    Some(span(from.row(), to.row()).flat_map(move |row| {
        span(from.column(), to.column()).map(move |column| Square::new(column, row))
    }))
}

fn ending(line: &MainLine) -> Option<Ending> {
    let result = line.get("RE")?.to_ascii_lowercase();
    if matches!(result.as_str(), "0" | "draw" | "jigo") {
        return Some(Ending::DrawAgreed);
    }
    let (winner, how) = result.split_once('+')?;
    let loser = read_side(winner.trim())?.opponent();
    let is_ours = line.get("XV").is_some();
    // c-gomoku-cli says here why a game has ended.
    let termination =
        line.get("TE").map(str::to_lowercase).filter(|it| !is_ours && it.contains(" win by "));
    match (how.trim(), termination) {
        ("r" | "resign" | "resignation", _) => Some(Ending::Resigned(loser)),
        ("t" | "time" | "timeout", _) => Some(Ending::OutOfTime(loser)),
        ("f" | "forfeit", _) => Some(Ending::Forfeited(loser)),
        // In another program's file, a bare result may belong to moves that are missing.
        ("", _) if is_ours => Some(Ending::Lost(loser)),
        (_, Some(why)) if why.contains("time") => Some(Ending::OutOfTime(loser)),
        (_, Some(why)) if !why.contains("five") => Some(Ending::Forfeited(loser)),
        _ => None,
    }
}

/// To the millisecond, and at most some thirty years, so that no sum of times overflows.
fn seconds(written: &str) -> Option<Duration> {
    let seconds: f64 = written.parse().ok().filter(|seconds| (0.0..1e9).contains(seconds))?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}

/// Other programs note with each move how much time is left.
fn time_used_by_time_left(line: &MainLine, limit: Option<Duration>) -> BySide<Duration> {
    let used = |name: &str| {
        let limit = limit?;
        let last = line.properties.iter().rfind(|property| property.name == name)?;
        limit.checked_sub(seconds(&last.value)?)
    };
    BySide { black: used("BL").unwrap_or_default(), white: used("WL").unwrap_or_default() }
}

/// One of our own properties. In a file without our version, the name means something else.
fn private<T>(
    line: &MainLine,
    name: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Fault> {
    let value = line.get("XV").and(line.get(name));
    value.map(|value| parse(value).ok_or_else(|| unreadable(name, value))).transpose()
}

fn unreadable(name: &str, value: &str) -> Fault {
    Fault::UnreadableProperty { name: name.to_owned(), value: excerpt(value) }
}

fn pair<T>(written: &str, parse: impl Fn(&str) -> Option<T>) -> Option<BySide<T>> {
    let (black, white) = written.split_once(':')?;
    Some(BySide { black: parse(black)?, white: parse(white)? })
}

fn provenance(written: &str) -> Option<Provenance> {
    match written {
        "played" => Some(Provenance::Played),
        "imported" => Some(Provenance::Imported),
        _ => None,
    }
}

fn seat(written: &str) -> Option<Seat> {
    match written.to_ascii_lowercase().as_str() {
        "human" => Some(Seat::Human),
        "remote" => Some(Seat::Remote),
        "program" => Some(Seat::Program),
        other => other.strip_prefix("computer")?.trim().parse().ok().map(Seat::Computer),
    }
}
