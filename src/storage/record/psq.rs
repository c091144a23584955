//! psq, the format of Piskvork and the Gomocup: a header such as `Piskvorky 15x15, 11:11, 0`,
//! a line `x,y,milliseconds` for each move, then perhaps the names, an error code and the rule.

use std::time::Duration;

use super::error::Fault;
use super::replay::Replay;
use super::text::{self, excerpt, narrow};
use super::{Ending, Hints, Record};
use crate::games::{BySide, Move, Rule, Setup, Side, Square};

pub(super) fn recognises(text: &str) -> bool {
    text.lines().any(|line| header(line).is_some())
}

/// The board's size as the header writes it, if this line is a header.
fn header(line: &str) -> Option<String> {
    if !line.contains(['k', 'K', 'ｋ', 'Ｋ']) {
        return None;
    }
    let line = narrow(line).to_ascii_lowercase();
    let after_name = line.trim_start_matches([' ', '\t', '"']).strip_prefix("piskvork")?;
    let size = fields(after_name.trim_start_matches('y')).next()?;
    let (width, height) = size.split_once(['x', '×'])?;
    Some(if width == height { width } else { size }.to_owned())
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', ' ', '\t', '"']).filter(|field| !field.is_empty())
}

/// One game for each header, since people join files.
pub(super) fn games<'a>(
    text: &'a str,
    hints: &'a Hints,
) -> impl Iterator<Item = Result<Record, Fault>> + 'a {
    let mut lines = text.lines();
    std::iter::from_fn(move || {
        let size = lines.find_map(header)?;
        let body = lines.clone().take_while(|line| header(line).is_none());
        Some(game(&size, body.map(str::trim).filter(|line| !line.is_empty()), hints))
    })
}

fn game<'a>(
    size: &str,
    lines: impl Iterator<Item = &'a str> + Clone,
    hints: &Hints,
) -> Result<Record, Fault> {
    let trailer = Trailer::read(lines.clone().skip_while(|line| is_move(line)))?;
    let variant = hints.gomoku(Some(text::gomoku_size(size)?), trailer.rule);
    let first = hints.first.unwrap_or(Side::Black);
    let mut replay = Replay::new(Setup::usual(variant, first))?;
    let mut time_used = BySide::<Duration>::default();
    let turns = [first, first.opponent()].into_iter().cycle();
    for (line, side) in lines.take_while(|line| is_move(line)).zip(turns) {
        let line = narrow(line);
        let mut numbers = fields(&line);
        let mut coordinate = || {
            let number = numbers.next()?.parse::<u8>().ok()?;
            number.checked_sub(1).filter(|&line| line < variant.size())
        };
        let square = coordinate().zip(coordinate()).map(|(x, y)| Square::new(x, y));
        replay.push(None, square.map(Move::Place), &line)?;
        let milliseconds = numbers.next().and_then(|time| time.parse::<u32>().ok());
        time_used[side] += Duration::from_millis(milliseconds.unwrap_or(0).into());
    }
    let mut names = BySide::<String>::default();
    for (side, name) in [first, first.opponent()].into_iter().zip(trailer.names) {
        names[side] = name;
    }
    Ok(Record {
        is_rule_assumed: hints.assumes(trailer.rule),
        names,
        time_used,
        ..replay.finish_with(trailer.is_draw.then_some(Ending::DrawAgreed))
    })
}

/// A number and then a second field that is no word, or anything and then two numbers. A damaged
/// move must not pass for a name.
fn is_move(line: &str) -> bool {
    let line = narrow(line);
    if line.matches(',').count() == 2
        && fields(&line).skip(1).filter(|it| is_number(it)).count() == 2
    {
        return true;
    }
    let mut fields = fields(&line);
    let is_word = |field: &str| field.len() > 2 && field.starts_with(char::is_alphabetic);
    fields.next().is_some_and(is_number) && fields.next().is_some_and(|second| !is_word(second))
}

fn is_number(field: &str) -> bool {
    field.parse::<i64>().is_ok()
}

/// What follows the moves.
#[derive(Default)]
struct Trailer {
    names: Vec<String>,
    rule: Option<Rule>,
    is_draw: bool,
}

impl Trailer {
    fn read<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Trailer, Fault> {
        let mut trailer = Trailer::default();
        let mut previous = "";
        for line in lines {
            if is_move(line) {
                return Err(Fault::TextAmongMoves(excerpt(previous)));
            }
            previous = line;
            let plain = narrow(line).to_ascii_lowercase();
            let mut fields = fields(&plain);
            match (fields.next().map(is_number), fields.next()) {
                // The name of the tournament's league, which may be that of a rule.
                (Some(true), Some(league)) if league.starts_with("caro") => {
                    return Err(Fault::CaroRule);
                }
                (Some(true), Some(league)) => {
                    // The number before it is the result.
                    trailer.is_draw = plain.trim_start_matches([' ', '"']).starts_with('0');
                    trailer.rule =
                        Rule::ALL.into_iter().find(|rule| league.starts_with(rule.word()));
                }
                (Some(false), _) if trailer.names.len() < 2 => {
                    // A spreadsheet pads and quotes its lines.
                    trailer.names.push(text::name(line.trim_matches([',', ';', '"'])));
                }
                _ => {}
            }
        }
        Ok(trailer)
    }
}
