//! The review of a game: every move is rated against the best one, on another thread.

mod judgement;
mod rating;
mod remark;
mod signed;
mod worth;

use std::sync::mpsc::TryRecvError;

use crate::full_game::Job;
use crate::games::{AnyPosition, IllegalMove, Move, Rules, Setup, SetupError, Side};
use crate::language::{Language, say, sentences};
use crate::storage::record::Record;
pub(crate) use judgement::{Decision, Judgement, Lead};
pub(super) use rating::judge;
use rating::{Memory, Rating};
pub(crate) use remark::Remark;

/// The moves of a game, and as many judgements of them as have arrived. Each new one may correct
/// those before it. Dropping the review stops the work.
#[derive(Default)]
pub(crate) struct Review {
    decisions: Vec<Decision>,
    ratings: Vec<Rating>,
    judgements: Vec<Judgement>,
    job: Option<Job<Rating>>,
}

sentences! {
    /// Why a record cannot be reviewed.
    #[derive(Debug, thiserror::Error)]
    pub(crate) enum ReviewError {
        /// The starting position cannot be played from.
        Start(cause: SetupError) => cause,
        /// The move of this number, counted from 1, breaks the rules.
        Move(number: usize, cause: IllegalMove) => say::review_illegal_move(number, cause.words()),
    }
}

impl Review {
    /// Starts work on `record`. Fails with the cause if it breaks the rules.
    pub fn start(record: &Record) -> Result<Review, ReviewError> {
        let mut review = Review::default();
        review.go_on_with(decisions_of(&record.start, &record.moves)?.0);
        Ok(review)
    }

    /// Goes over to another line of the same game, and keeps what the two share.
    pub fn follow(&mut self, record: &Record) {
        self.go_on_with(decisions_of(&record.start, &record.moves).map_or(Vec::new(), |it| it.0));
    }

    fn go_on_with(&mut self, decisions: Vec<Decision>) {
        let shared = self.decisions.iter().zip(&decisions).take_while(|(old, new)| old == new);
        self.ratings.truncate(shared.count());
        self.decisions = decisions;
        self.judge_backwards();
        let (decisions, mut ratings) = (self.decisions.clone(), self.ratings.clone());
        self.job = Some(Job::spawn(move |stop, results| {
            let mut memory = Memory::default();
            for (index, decision) in decisions.iter().enumerate().skip(ratings.len()) {
                let follows_at_once = index > 0 && decisions[index - 1].ply + 1 == decision.ply;
                let previous = ratings.last().filter(|_| follows_at_once);
                let Some(rating) = Rating::of(decision, previous, &stop, &mut memory) else {
                    break;
                };
                let _ = results.send(rating.clone());
                ratings.push(rating);
            }
        }));
    }

    fn judge_backwards(&mut self) {
        self.judgements.clear();
        for (index, (decision, rating)) in
            self.decisions.iter().zip(&self.ratings).enumerate().rev()
        {
            let passes = || self.decisions[index + 1].ply - decision.ply - 1;
            let next = self.judgements.last().map(|next| (passes(), next));
            self.judgements.push(rating.judgement(decision, next));
        }
        self.judgements.reverse();
    }

    /// Writes the review into the record that it is of. Each move gets `words` after any comment
    /// that it has, and a better move becomes a variation with its line.
    pub fn annotate(&self, record: &mut Record, words: impl Fn(&Decision, &Judgement) -> String) {
        let moves = record.moves.clone();
        for (decision, judgement) in self.decisions.iter().zip(&self.judgements) {
            let (before, after) = (&moves[..decision.ply], &moves[..=decision.ply]);
            let verdict = || words(decision, judgement);
            signed::write(record, after, &verdict(), &Language::ALL.map(|it| it.speak(verdict)));
            if judgement.best.mv != decision.mv {
                record.add_line(&[before, &judgement.line].concat());
            }
        }
    }

    pub fn decisions(&self) -> &[Decision] {
        &self.decisions
    }

    /// One for each of the first so many decisions.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    pub const fn is_working(&self) -> bool {
        self.job.is_some()
    }

    /// Takes in what has been rated, and tells whether there was news. A `blocking` call waits for
    /// the whole game.
    pub fn receive(&mut self, blocking: bool) -> bool {
        let mut has_news = false;
        while let Some(job) = &self.job {
            match job.receive(blocking) {
                Ok(rating) => self.ratings.push(rating),
                Err(TryRecvError::Disconnected) => self.job = None,
                Err(TryRecvError::Empty) => break,
            }
            has_news = true;
        }
        if has_news {
            self.judge_backwards();
        }
        has_news
    }

    /// Whether the decision with this index is a turning point also without hindsight.
    pub fn is_plain_mistake(&self, index: usize) -> bool {
        let alone = self.ratings[index].judgement(&self.decisions[index], None);
        alone.remark.is_some() && self.judgements[index].remark.is_some()
    }

    /// The losses of all the moves of `side` that are judged so far.
    pub fn total_loss(&self, side: Side) -> i32 {
        self.judgements.iter().filter(|it| it.side == side).map(Judgement::loss).sum()
    }
}

/// The decisions among `moves`, and the position after them all.
pub(super) fn decisions_of(
    start: &Setup,
    moves: &[Move],
) -> Result<(Vec<Decision>, AnyPosition), ReviewError> {
    let mut position = AnyPosition::from_setup(start).map_err(ReviewError::Start)?;
    let mut decisions = Vec::new();
    for (ply, &mv) in moves.iter().enumerate() {
        let after = position.replay(mv).map_err(|cause| ReviewError::Move(ply + 1, cause))?;
        let before = std::mem::replace(&mut position, after);
        if mv != Move::Pass {
            decisions.push(Decision { before, mv, ply });
        }
    }
    Ok((decisions, position))
}
