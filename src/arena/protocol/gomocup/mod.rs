//! The protocol of the Gomocup tournament, which Gomoku engines speak.

mod client;
mod inbox;
mod server;
mod time_limits;

pub(crate) use client::GomocupClient;
pub(crate) use server::serve;

use super::error::PointError;
use crate::games::Square;

/// The protocol has no pass. This is what programs that need one use.
const PASS: &str = "-1,-1";

/// The point `x,y` of a board of this size.
fn parse_point(text: &str, size: u8) -> Result<Square, PointError> {
    let coordinate = |word: &str| word.trim().parse::<i64>().ok();
    let pair = text.split_once(',').and_then(|(x, y)| coordinate(x).zip(coordinate(y)));
    let (x, y) = pair.ok_or_else(|| PointError::Unreadable(text.into()))?;
    let index = |number| u8::try_from(number).ok().filter(|&index| index < size);
    let (column, row) = index(x).zip(index(y)).ok_or_else(|| PointError::OffBoard(text.into()))?;
    Ok(Square::new(column, row))
}

fn point_name(square: Square) -> String {
    format!("{},{}", square.column(), square.row())
}
