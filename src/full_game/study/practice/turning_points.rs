//! Which turning points of a review are the user's own, and how hard each is to put right.

use crate::full_game::study::review::{Decision, Judgement, Review};
use crate::games::{Game, Kind, Rules, Value};
use crate::storage::data_folder::{Difficulty, Mistake, TurningPoint};
use crate::storage::record::{Record, Seat};

/// The turning points among the moves that a person made in this program. `opened` is the game as
/// it came from elsewhere, if it did.
pub(crate) fn own_turning_points(
    record: &Record,
    opened: Option<&Record>,
    review: &Review,
) -> Vec<TurningPoint> {
    let first_own_ply = match opened {
        _ if !record.is_unranked => 0,
        Some(opened) => opened.moves.iter().zip(&record.moves).take_while(|(a, b)| a == b).count(),
        // Nothing tells which of its moves the player has made.
        None => usize::MAX,
    };
    let is_own = |decision: &Decision| {
        let seat = record.seats.map(|seats| seats[decision.before.turn()]);
        seat == Some(Seat::Human) && decision.ply >= first_own_ply
    };
    let judged = review.decisions().iter().zip(review.judgements());
    let mistakes =
        judged.enumerate().filter(|&(index, (it, _))| is_own(it) && review.is_plain_mistake(index));
    let points = mistakes.map(|(_, (decision, judgement))| TurningPoint {
        mistake: Mistake { before: decision.before.setup(), played: decision.mv },
        difficulty: difficulty(record.variant().kind(), judgement),
        is_solved: false,
    });
    points.collect()
}

/// A large loss is easier to see than a small one, and a short win than a long one.
fn difficulty(kind: Kind, judgement: &Judgement) -> Difficulty {
    match (kind, judgement.best.value, judgement.played.value) {
        (Kind::Othello, ..) if judgement.loss() >= 1600 => Difficulty::Easy,
        (Kind::Othello, ..) if judgement.loss() >= 800 => Difficulty::Medium,
        (_, Value::WinIn(..=3), _) | (_, _, Value::LossIn(..=3)) => Difficulty::Easy,
        (_, Value::WinIn(..=6), _) | (_, _, Value::LossIn(..=6)) => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
