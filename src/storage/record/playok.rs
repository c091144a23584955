//! PlayOK's Gomoku and Renju: PGN whose tags name the two seats, and not the colours.
//!
//! The seats take turns to fill a slot: with a stone, with the choice `black` or `white`, or with
//! `--` for nothing. In Renju, Black offers several fifth moves, and White repeats the one to stay.

use super::error::Fault;
use super::replay::Replay;
use super::tokens::{Token, tokens};
use super::{Ending, Hints, Record};
use crate::games::{BySide, Rule, Setup, Side};

pub(super) const SITES: [&str; 2] = ["playok", "kurnik"];
/// So many stones come before the offers.
const OPENING: usize = 4;

/// The board's size, if the tag `GameType` is that of such a game: its kind, a comma and its size.
pub(super) fn size(game_type: &str) -> Option<&str> {
    game_type.split_once(',').map(|(_, size)| size.trim())
}

/// `seats` and `result` have the first seat in Black's place.
pub(super) fn game(
    (size, mut rule): (Option<u8>, Option<Rule>),
    seats: BySide<String>,
    result: &str,
    moves: &str,
    hints: &Hints,
) -> Result<Record, Fault> {
    let slots = tokens(moves).filter(|token| !matches!(token, Token::Number(_) | Token::Score(_)));
    let (mut stones, mut has_swapped) = (Vec::<(&str, Side)>::new(), false);
    for (slot, seat) in slots.zip(Side::BOTH.into_iter().cycle()) {
        match (slot, slot.as_move()) {
            (Token::Mover(colour), _) => has_swapped = colour != seat,
            (_, None | Some("--")) => {}
            (_, Some(written)) => {
                let offers = stones.get(OPENING..).unwrap_or_default();
                if offers.iter().all(|it| it.1 != seat) && offers.iter().any(|it| it.0 == written) {
                    stones.truncate(OPENING);
                    rule = Some(Rule::Renju);
                }
                stones.push((written, seat));
            }
        }
    }
    // Six in a row wins for Black in neither of the site's games.
    let variant = Hints { usual_rule: Rule::Standard, ..*hints }.gomoku(size, rule);
    let mut replay = Replay::new(Setup::usual(variant, Side::Black))?;
    for (written, _) in stones {
        replay.push(None, variant.parse_move(written), written)?;
    }
    let other = |side: Side| if has_swapped { side.opponent() } else { side };
    let ending = match result {
        "1-0" => Some(Ending::Lost(other(Side::White))),
        "0-1" => Some(Ending::Lost(other(Side::Black))),
        "1/2-1/2" => Some(Ending::DrawAgreed),
        _ => None,
    };
    Ok(Record {
        is_rule_assumed: hints.assumes(rule),
        names: BySide::from_fn(|side| seats[other(side)].clone()),
        ..replay.finish_with(ending)
    })
}
