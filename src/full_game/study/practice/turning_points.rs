//! Which turning points of a review are the user's own, and how hard each is to put right.

use crate::full_game::study::review::{Judgement, Review};
use crate::games::{Kind, Rules, Value};
use crate::storage::data_folder::{Difficulty, Mistake, TurningPoint};
use crate::storage::record::{Record, Seat};

/// The turning points of the sides that a person played here. Other people's games have no seats.
pub(crate) fn own_turning_points(record: &Record, review: &Review) -> Vec<TurningPoint> {
    // A game from elsewhere may be the user's own, unless it names its player.
    let is_own = |it: &Judgement| match record.seats {
        Some(seats) => seats[it.side] == Seat::Human,
        None => record.names[it.side].is_empty(),
    };
    let judged = review.decisions().iter().zip(review.judgements());
    let mistakes =
        judged.enumerate().filter(|&(index, (_, it))| is_own(it) && review.is_plain_mistake(index));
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
