//! Finds the turning points of a game, and what went wrong at each.
//!
//! The engine decides that a move is bad. The remark comes from comparing the board after it with
//! the board after the best move, so it names what a player can see, not all that the search saw.

use super::worth::worth;
use crate::games::{AnyPosition, Game, Kind, Move, RatedMove, Rules, Side, Square, Value, Variant};
use crate::language::{say, sentences};

/// In hundredths of a disc. A smaller loss is a turning point only if it changes who is ahead.
const OTHELLO_BLUNDER: i32 = 800;
const OTHELLO_SLIP: i32 = 500;
/// In hundredths of a clear advantage.
const GOMOKU_BLUNDER: i32 = 100;

const CORNERS: [Square; 4] =
    [Square::new(0, 0), Square::new(7, 0), Square::new(0, 7), Square::new(7, 7)];

sentences! {
    /// What went wrong at a turning point.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Remark {
        Flaw(flaw: Flaw) => flaw,
        Effect(effect: Effect) => effect,
        Both(flaw: Flaw, effect: Effect) => say::flaw_and_effect(flaw, effect),
    }
}

sentences! {
    /// What a player can see on the board. A side is the opponent of the one who moved.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Flaw {
        GivesCorner(corner: Square) => say::gives_corner(Variant::Othello.square_name(*corner)),
        MissesCorner(corner: Square) => say::misses_corner(Variant::Othello.square_name(*corner)),
        MissesForcedPass(opponent: Side) => say::misses_forced_pass(opponent.words()),
        NextToCorner(corner: Square) => say::next_to_corner(Variant::Othello.square_name(*corner)),
        GivesMobility { opponent: Side, moves: usize, fewest: usize } =>
            say::gives_mobility(opponent.words(), moves, fewest),
        MissesFive(variant: Variant, mv: Move) => say::misses_five(variant.move_name(*mv)),
        AllowsFive(opponent: Side, variant: Variant, mv: Move) =>
            say::allows_five(opponent.words(), variant.move_name(*mv)),
        MissesWin(moves: u8, variant: Variant, mv: Move) =>
            say::misses_win(moves, variant.move_name(*mv)),
        AllowsWin(opponent: Side, moves: u8) => say::allows_win(opponent.words(), moves),
    }
}

sentences! {
    /// What the move does to the result.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Effect {
        WinToLoss => say::win_to_loss(),
        WinToDraw => say::win_to_draw(),
        DrawToLoss => say::draw_to_loss(),
        LosesLead => say::loses_lead(),
        ShrinksLead => say::shrinks_lead(),
        FallsBehind => say::falls_behind(),
        GivesAdvantage(opponent: Side) => say::gives_advantage(opponent.words()),
        LosesAdvantage => say::loses_advantage(),
    }
}

/// How large a loss must be to get a remark.
#[derive(Clone, Copy)]
pub enum Scrutiny {
    Usual,
    /// Half of a blunder is enough.
    Close,
}

/// What is wrong with `played`, if it has lost enough.
pub fn on(
    before: &AnyPosition,
    played: RatedMove,
    best: RatedMove,
    scrutiny: Scrutiny,
) -> Option<Remark> {
    let least = |blunder: i32| if let Scrutiny::Close = scrutiny { blunder / 2 } else { blunder };
    match before.variant().kind() {
        Kind::Othello => on_othello(before, played, best, least(OTHELLO_BLUNDER)),
        Kind::Gomoku => on_gomoku(before, played, best, least(GOMOKU_BLUNDER)),
    }
}

fn on_othello(
    before: &AnyPosition,
    played: RatedMove,
    best: RatedMove,
    least: i32,
) -> Option<Remark> {
    let [got, possible] = [played, best].map(|it| worth(it.value));
    let effect = match (played.value.is_exact(), possible.signum(), got.signum()) {
        (true, 1, -1) => Some(Effect::WinToLoss),
        (true, 1, 0) => Some(Effect::WinToDraw),
        (true, 0, -1) => Some(Effect::DrawToLoss),
        (false, 1, -1) if possible - got >= OTHELLO_SLIP => Some(Effect::LosesLead),
        _ => None,
    };
    if effect.is_none() && possible - got < least {
        return None;
    }
    Some(match (othello_flaw(before, played.mv, best.mv), effect) {
        (Some(flaw), Some(effect)) => Remark::Both(flaw, effect),
        (Some(flaw), None) => Remark::Flaw(flaw),
        (None, Some(effect)) => Remark::Effect(effect),
        (None, None) if got > 0 => Remark::Effect(Effect::ShrinksLead),
        (None, None) => Remark::Effect(Effect::FallsBehind),
    })
}

/// The plainest way in which `played` is worse than `best`.
fn othello_flaw(before: &AnyPosition, played: Move, best: Move) -> Option<Flaw> {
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
        Some(Flaw::GivesCorner(corner))
    } else if CORNERS.contains(&best) && !CORNERS.contains(&played) {
        Some(Flaw::MissesCorner(best))
    } else if best_replies.is_empty() && !replies.is_empty() {
        Some(Flaw::MissesForcedPass(opponent))
    } else if let Some(corner) = CORNERS.into_iter().find(is_exposed) {
        Some(Flaw::NextToCorner(corner))
    } else if replies.len() >= best_replies.len() + 2 {
        Some(Flaw::GivesMobility { opponent, moves: replies.len(), fewest: best_replies.len() })
    } else {
        None
    }
}

fn on_gomoku(
    before: &AnyPosition,
    played: RatedMove,
    best: RatedMove,
    least: i32,
) -> Option<Remark> {
    use Value::{Estimate, LossIn, WinIn};
    let variant = before.variant();
    let opponent = before.turn().opponent();
    Some(Remark::Flaw(match (best.value, played.value) {
        _ if played.mv == best.mv => return None,
        (WinIn(1), _) => Flaw::MissesFive(variant, best.mv),
        (_, LossIn(1)) => Flaw::AllowsFive(opponent, variant, best.mv),
        (WinIn(moves), _) => Flaw::MissesWin(moves, variant, best.mv),
        (_, LossIn(moves)) => Flaw::AllowsWin(opponent, moves),
        (Estimate(possible), Estimate(got)) if possible - got >= least => {
            return Some(Remark::Effect(match (possible, got) {
                (..0, _) => Effect::FallsBehind,
                (_, ..0) => Effect::GivesAdvantage(opponent),
                _ => Effect::LosesAdvantage,
            }));
        }
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::Value::{Estimate, Exact, LossIn, WinIn};
    use super::*;
    use crate::storage::record::{Hints, read_bytes};

    fn remark(moves: &str, played: (&str, Value), best: (&str, Value)) -> Option<String> {
        let record = read_bytes(moves.as_bytes(), &Hints::default()).unwrap().remove(0).unwrap();
        let rating = |(name, value)| RatedMove {
            mv: Move::Place(record.variant().parse_square(name).unwrap()),
            value,
        };
        let position = record.last_position().unwrap();
        on(&position, rating(played), rating(best), Scrutiny::Usual).map(|it| it.to_string())
    }

    #[test]
    fn othello_names_the_corner_and_the_change_of_result() {
        // Black is to move, and after b2 White can cross it to a1.
        let said = |got, possible| remark("d3c3c4c5b3c2", ("b2", got), ("c6", possible));
        assert_eq!(said(Estimate(-900), Estimate(-100)).unwrap(), "gives away a1");
        assert_eq!(said(Exact(0), Exact(2)).unwrap(), "gives away a1 and turns a win into a draw");
        assert_eq!(said(Exact(2), Exact(4)), None);
        assert_eq!(said(Exact(44), Exact(60)).unwrap(), "gives away a1");
        assert_eq!(said(Estimate(-50), Estimate(50)), None);
    }

    #[test]
    fn gomoku_names_missed_wins_and_blocks() {
        let said = |got, possible| remark("h8 i9", ("a1", got), ("j10", possible));
        assert_eq!(said(WinIn(2), WinIn(1)).unwrap(), "misses five in a row at j10");
        assert_eq!(said(Estimate(0), WinIn(4)).unwrap(), "misses a win in 4 that starts at j10");
        assert_eq!(said(LossIn(1), LossIn(5)).unwrap(), "fails to block White's five at j10");
        assert_eq!(said(LossIn(2), Estimate(0)).unwrap(), "fails to block White's win in 2");
    }
}
