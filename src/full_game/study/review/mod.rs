//! The review of a game: every move is rated against the best one, on another thread.

mod judgement;
mod knowledge;
mod rating;
mod remark;
mod signed;
#[cfg(test)]
mod tests;
mod worth;

use std::sync::mpsc::TryRecvError;

use crate::full_game::Job;
use crate::games::{AnyPosition, IllegalMove, Move, RatedLine, Rules, Setup, SetupError, Side};
use crate::language::{Language, say, sentences};
use crate::storage::record::Record;
pub(crate) use judgement::{Decision, Judgement, Lead};
pub(super) use knowledge::Knowledge;
pub(super) use rating::judge;
use rating::{Memory, hand_forward};
pub(crate) use remark::Remark;

/// The moves of a game, and as many judgements of them as have arrived. Each new one may correct
/// those before it. Dropping the review stops the work.
#[derive(Default)]
pub(crate) struct Review {
    decisions: Vec<Decision>,
    /// What the searches have found of the position before each decision, and of the last one.
    found: Vec<Knowledge>,
    /// The same, after each position has been made to agree with its neighbours.
    agreed: Vec<Knowledge>,
    /// How many of the decisions the job has rated.
    rated: usize,
    judgements: Vec<Judgement>,
    job: Option<Job<Knowledge>>,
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
        review.go_on_with(decisions_of(&record.start, &record.moves)?);
        Ok(review)
    }

    /// Goes over to another line of the same game, and keeps what the two share.
    pub fn follow(&mut self, record: &Record) {
        match decisions_of(&record.start, &record.moves) {
            Ok(line) => self.go_on_with(line),
            Err(_) => *self = Review::default(),
        }
    }

    fn go_on_with(&mut self, (decisions, end): (Vec<Decision>, AnyPosition)) {
        let shared = self.decisions.iter().zip(&decisions).take_while(|(old, new)| old == new);
        self.rated = self.rated.min(shared.count());
        self.found.truncate(self.rated);
        let positions = decisions[self.rated..].iter().map(|it| &it.before).chain([&end]);
        self.found.extend(positions.map(Knowledge::new));
        self.decisions = decisions.clone();
        self.agree();
        let rated = self.rated;
        let mut reply = rated.checked_sub(1).and_then(|it| decisions[it].reply(&self.found[it]));
        self.job = Some(Job::spawn(move |stop, results| {
            let mut memory = Memory::default();
            for decision in &decisions[rated..] {
                let proof = reply.filter(|it| it.value.is_exact());
                let Some(known) = decision.rate(proof.as_ref(), &stop, &mut memory) else { break };
                reply = decision.reply(&known);
                let _ = results.send(known);
            }
        }));
    }

    fn agree(&mut self) {
        let mut known = self.found.clone();
        for (index, decision) in self.decisions.iter().enumerate() {
            if let Some(reply) = decision.reply(&known[index]) {
                hand_forward(&reply, &mut known[index + 1]);
            }
        }
        for (index, decision) in self.decisions.iter().enumerate().rev() {
            let (before, after) = known.split_at_mut(index + 1);
            decision.carry_back(&mut before[index], &after[0]);
            before[index].level_with(decision.mv, decision.noise());
        }
        let rated = self.decisions.iter().zip(&known).take(self.rated);
        self.judgements = rated.map_while(|(decision, it)| decision.judgement(it)).collect();
        for side in Side::BOTH {
            let own =
                self.judgements.iter_mut().zip(&self.decisions).filter(|it| it.0.side == side);
            if let Some((worst, decision)) = own.max_by_key(|it| it.0.loss()) {
                worst.remark = worst.close_remark(decision);
            }
        }
        self.agreed = known;
    }

    /// Takes in a search's `lines`, and tells whether `position` is one of the game's.
    pub fn learn(&mut self, position: &AnyPosition, lines: &[RatedLine]) -> bool {
        let Some(known) = self.found.iter_mut().find(|it| it.position == *position) else {
            return false;
        };
        known.learn(lines);
        self.agree();
        true
    }

    /// The line of each move, the best first, if `position` is one of the game's.
    pub fn lines(&self, position: &AnyPosition) -> Option<&[RatedLine]> {
        self.agreed.iter().find(|it| it.position == *position).map(Knowledge::lines)
    }

    /// Writes the review into the record that it is of. Each move that lost enough to matter gets
    /// the verdict after any comment that it has, and the better move becomes a variation.
    pub fn annotate(&self, record: &mut Record) {
        let moves = record.moves.clone();
        for (decision, judgement) in self.decisions.iter().zip(&self.judgements) {
            let (before, after) = (&moves[..decision.ply], &moves[..=decision.ply]);
            let verdict = || judgement.verdict(decision);
            signed::erase(record, after, &Language::ALL.map(|it| it.speak(verdict)));
            if judgement.close_remark(decision).is_some() {
                signed::write(record, after, &verdict());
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
                Ok(known) => {
                    self.found[self.rated].absorb(&known);
                    self.rated += 1;
                }
                Err(TryRecvError::Disconnected) => self.job = None,
                Err(TryRecvError::Empty) => break,
            }
            has_news = true;
        }
        if has_news {
            self.agree();
        }
        has_news
    }

    /// Whether the decision with this index is a turning point also without hindsight.
    pub fn is_plain_mistake(&self, index: usize) -> bool {
        let alone = self.decisions[index].judgement(&self.found[index]);
        alone.is_some_and(|it| it.remark.is_some()) && self.judgements[index].remark.is_some()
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
    let mut decisions: Vec<Decision> = Vec::new();
    for (ply, &mv) in moves.iter().enumerate() {
        let after = position.replay(mv).map_err(|cause| ReviewError::Move(ply + 1, cause))?;
        let before = std::mem::replace(&mut position, after);
        if mv != Move::Pass {
            decisions.push(Decision { before, mv, ply, passes: 0 });
        } else if let Some(last) = decisions.last_mut() {
            last.passes += 1;
        }
    }
    Ok((decisions, position))
}
