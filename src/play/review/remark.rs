//! Finds the turning points of a game, and says in plain words what went wrong.
//!
//! The engine decides that a move is bad. The words come from comparing the board after it with
//! the board after the best move, so they name what a player can see, not all that the search saw.

use super::worth;
use crate::game::{Kind, Move, RatedMove, Rules, Square, Value, Variant};

/// In hundredths of a disc. A smaller loss is a turning point only if it changes who is ahead.
const OTHELLO_BLUNDER: i32 = 800;
const OTHELLO_SLIP: i32 = 500;
/// What is lost beyond a lead this large turns nothing.
const OTHELLO_DECIDED: i32 = 1600;
/// In hundredths of a clear advantage.
const GOMOKU_BLUNDER: i32 = 100;

const CORNERS: [Square; 4] =
    [Square::new(0, 0), Square::new(7, 0), Square::new(0, 7), Square::new(7, 7)];

/// What is wrong with `played`, to follow its name; `None` unless it is a turning point.
pub fn on<G: Rules>(before: &G, played: RatedMove, best: RatedMove) -> Option<String> {
    match before.variant().kind() {
        Kind::Othello => on_othello(before, played, best),
        Kind::Gomoku => on_gomoku(before, played, best),
    }
}

fn on_othello<G: Rules>(before: &G, played: RatedMove, best: RatedMove) -> Option<String> {
    let [got, possible] =
        [played, best].map(|it| worth(it.value).clamp(-OTHELLO_DECIDED, OTHELLO_DECIDED));
    let effect = match (played.value.is_exact(), possible.signum(), got.signum()) {
        (true, 1, -1) => Some("turns a win into a loss"),
        (true, 1, 0) => Some("turns a win into a draw"),
        (true, 0, -1) => Some("turns a draw into a loss"),
        (false, 1, -1) if possible - got >= OTHELLO_SLIP => Some("loses the lead"),
        _ => None,
    };
    if effect.is_none() && possible - got < OTHELLO_BLUNDER {
        return None;
    }
    Some(match (othello_cause(before, played.mv, best.mv), effect) {
        (Some(cause), Some(effect)) => format!("{cause} and {effect}"),
        (Some(cause), None) => cause,
        (None, Some(effect)) => effect.to_owned(),
        (None, None) if got > 0 => "lets part of the lead slip".to_owned(),
        (None, None) => "falls further behind".to_owned(),
    })
}

/// The plainest way in which `played` is worse than `best`.
fn othello_cause<G: Rules>(before: &G, played: Move, best: Move) -> Option<String> {
    let name = |square| Variant::Othello.square_name(square);
    let replies = |mv| -> Option<Vec<Square>> {
        Some(before.play(mv).ok()?.moves().into_iter().filter_map(Move::square).collect())
    };
    let (replies, best_replies) = (replies(played)?, replies(best)?);
    let (played, best) = (played.square()?, best.square()?);
    let opponent = before.turn().opponent();
    let is_given = |corner: &Square| replies.contains(corner) && !best_replies.contains(corner);
    let touches = |square: Square, corner: Square| {
        square.column().abs_diff(corner.column()).max(square.row().abs_diff(corner.row())) == 1
    };
    let is_exposed = |&corner: &Square| {
        before.at(corner).is_none() && touches(played, corner) && !touches(best, corner)
    };
    if let Some(corner) = CORNERS.into_iter().find(is_given) {
        Some(format!("gives away {}", name(corner)))
    } else if CORNERS.contains(&best) && !CORNERS.contains(&played) {
        Some(format!("misses the corner {}", name(best)))
    } else if best_replies.is_empty() && !replies.is_empty() {
        Some(format!("misses the chance to leave {opponent} without a move"))
    } else if let Some(corner) = CORNERS.into_iter().find(is_exposed) {
        Some(format!("plays next to the empty corner {}", name(corner)))
    } else if replies.len() >= best_replies.len() + 2 {
        Some(format!("leaves {opponent} {} moves instead of {}", replies.len(), best_replies.len()))
    } else {
        None
    }
}

fn on_gomoku<G: Rules>(before: &G, played: RatedMove, best: RatedMove) -> Option<String> {
    use Value::{Estimate, LossIn, WinIn};
    let point = before.variant().move_name(best.mv);
    let opponent = before.turn().opponent();
    Some(match (best.value, played.value) {
        _ if played.mv == best.mv => return None,
        (WinIn(1), _) => format!("misses five in a row at {point}"),
        (_, LossIn(1)) => format!("fails to block {opponent}'s five at {point}"),
        // A slower win is still a win, and a lost game cannot be lost again.
        (_, WinIn(_)) | (LossIn(_), _) => return None,
        (WinIn(moves), _) => format!("misses a win in {moves} that starts at {point}"),
        (_, LossIn(moves)) => format!("fails to block {opponent}'s win in {moves}"),
        (Estimate(possible), Estimate(got)) if possible - got >= GOMOKU_BLUNDER => {
            match (possible, got) {
                (..0, _) => "falls further behind".to_owned(),
                (_, ..0) => format!("gives {opponent} the upper hand"),
                _ => "lets the advantage slip".to_owned(),
            }
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::Value::{Estimate, Exact, LossIn, WinIn};
    use super::*;
    use crate::record::{Hints, read_bytes};

    fn remark(moves: &str, played: (&str, Value), best: (&str, Value)) -> Option<String> {
        let record = read_bytes(moves.as_bytes(), &Hints::default()).unwrap().remove(0).unwrap();
        let rating = |(name, value)| RatedMove {
            mv: Move::Place(record.variant().parse_square(name).unwrap()),
            value,
        };
        on(&record.last_position().unwrap(), rating(played), rating(best))
    }

    #[test]
    fn othello_names_the_corner_and_the_change_of_result() {
        // Black is to move, and after b2 White can cross it to a1.
        let said = |got, possible| remark("d3c3c4c5b3c2", ("b2", got), ("c6", possible));
        assert_eq!(said(Estimate(-900), Estimate(-100)).unwrap(), "gives away a1");
        assert_eq!(said(Exact(0), Exact(2)).unwrap(), "gives away a1 and turns a win into a draw");
        assert_eq!(said(Exact(2), Exact(4)), None);
        assert_eq!(said(Exact(44), Exact(60)), None);
        assert_eq!(said(Estimate(-50), Estimate(50)), None);
    }

    #[test]
    fn gomoku_names_missed_wins_and_blocks() {
        let said = |got, possible| remark("h8 i9", ("a1", got), ("j10", possible));
        assert_eq!(said(WinIn(2), WinIn(1)).unwrap(), "misses five in a row at j10");
        assert_eq!(said(Estimate(0), WinIn(4)).unwrap(), "misses a win in 4 that starts at j10");
        assert_eq!(said(LossIn(1), LossIn(5)).unwrap(), "fails to block White's five at j10");
        assert_eq!(said(LossIn(2), Estimate(0)).unwrap(), "fails to block White's win in 2");
        assert_eq!(said(WinIn(5), WinIn(3)), None);
        assert_eq!(said(LossIn(2), LossIn(3)), None);
    }
}
