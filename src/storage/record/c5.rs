//! The Gomoku of China's university computer games championship:
//! `{[C5][first team][second team][result][date and place][event];B(H,8);W(H,9)}`.

use super::error::Fault;
use super::replay::Replay;
use super::text::{self, excerpt, narrow, parse_date};
use super::{Ending, Hints, Record};
use crate::games::{BySide, Rule, Setup, Side};

const START: &str = "[C5]";

pub(super) fn recognises(text: &str) -> bool {
    text.contains(START)
}

pub(super) fn games<'a>(
    text: &'a str,
    hints: &'a Hints,
) -> impl Iterator<Item = Result<Record, Fault>> + 'a {
    text.split(START).skip(1).map(|game| read(game, hints))
}

fn read(game: &str, hints: &Hints) -> Result<Record, Fault> {
    let (mut rest, _) = game.split_once('}').ok_or(Fault::CutShort)?;
    let fields = std::iter::from_fn(|| {
        let (field, after) = rest.trim_start().strip_prefix('[')?.split_once(']')?;
        rest = after;
        Some(field)
    });
    let fields: Vec<&str> = fields.collect();
    let field = |index: usize| fields.get(index).copied().unwrap_or_default();

    // The championship forbids Black's double threes, double fours and overlines.
    let variant = hints.gomoku(Some(15), hints.rule.or(Some(Rule::Renju)));
    let mut replay = Replay::new(Setup::usual(variant, Side::Black))?;
    for written in narrow(rest).split(';').map(str::trim).filter(|it| !it.is_empty()) {
        let unreadable = || Fault::UnreadableText(excerpt(written));
        let (mover, point) = written.split_once('(').ok_or_else(unreadable)?;
        let side = match mover.trim() {
            "B" | "b" => Side::Black,
            "W" | "w" => Side::White,
            _ => return Err(unreadable()),
        };
        // A judgement such as `MARK[1]` may follow the bracket, but no second move.
        let (point, _) =
            point.split_once(')').filter(|it| !it.1.contains('(')).ok_or_else(unreadable)?;
        let name = point.replace([',', ' '], "");
        replay.push(Some(side), variant.parse_move(&name), &name)?;
    }
    let ending = match field(2) {
        result if result.contains("先手胜") => Some(Ending::Lost(Side::White)),
        result if result.contains("后手胜") => Some(Ending::Lost(Side::Black)),
        result => result.contains(['平', '和']).then_some(Ending::DrawAgreed),
    };
    Ok(Record {
        names: BySide { black: text::name(field(0)), white: text::name(field(1)) },
        recorded_result: text::result(field(2)),
        date: parse_date(field(3)),
        event: text::name(field(4)),
        ..replay.finish_with(ending)
    })
}
