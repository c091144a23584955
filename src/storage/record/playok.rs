//! PlayOK's Gomoku and Renju: PGN whose tags name the two seats, and not the colours.
//!
//! The seats take turns to fill a slot: with a stone, with the choice `black` or `white`, or with
//! `--` for nothing.

use super::error::Fault;
use super::replay::Replay;
use super::text::gomoku_size;
use super::tokens::{Token, tokens};
use super::{Ending, Hints, Record};
use crate::games::{BySide, Rule, Setup, Side};

/// The board's size, if the tag `GameType` is that of such a game: its kind, a comma and its size.
pub(super) fn size(game_type: &str) -> Option<&str> {
    game_type.split_once(',').map(|(_, size)| size.trim())
}

/// `seats` and `result` have the first seat in Black's place.
pub(super) fn game(
    size: &str,
    seats: BySide<String>,
    result: &str,
    moves: &str,
    hints: &Hints,
) -> Result<Record, Fault> {
    // Six in a row wins for Black in neither of the site's games.
    let variant = hints.gomoku(Some(gomoku_size(size)?), hints.rule.or(Some(Rule::Standard)));
    let mut replay = Replay::new(Setup::usual(variant, Side::Black))?;
    let slots = tokens(moves).filter(|token| !matches!(token, Token::Number(_) | Token::Score(_)));
    let mut has_swapped = false;
    for (slot, seat) in slots.zip(Side::BOTH.into_iter().cycle()) {
        match (slot, slot.as_move()) {
            (Token::Mover(colour), _) => has_swapped = colour != seat,
            (_, None | Some("--")) => {}
            (_, Some(written)) => replay.push(None, variant.parse_move(written), written)?,
        }
    }
    let other = |side: Side| if has_swapped { side.opponent() } else { side };
    let ending = match result {
        "1-0" => Some(Ending::Lost(other(Side::White))),
        "0-1" => Some(Ending::Lost(other(Side::Black))),
        "1/2-1/2" => Some(Ending::DrawAgreed),
        _ => None,
    };
    Ok(Record {
        names: BySide::from_fn(|side| seats[other(side)].clone()),
        ..replay.finish_with(ending)
    })
}
