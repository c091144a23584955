//! A place in a document, with its review: the line on show, and the edits that can be made there.
//!
//! One line is on show at a time. A line that is only walked, such as the engine's, enters the
//! record when the user plays on from it, comments on it or keeps it. Each such change is an
//! [`Edit`], which goes to the document's owner.
//!
//! Beside it stand the `review` of a game, the `explorer` of the history, and `practice`.

mod explorer;
mod practice;
mod review;

pub(crate) use explorer::{Explored, explore};
pub(crate) use practice::{Attempt, Goal, Practice, Solution, Stage, Topic, own_turning_points};
pub(crate) use review::{Decision, Judgement, Lead, Remark, Review, ReviewError};
use review::{Knowledge, decisions_of};

use super::document::{Document, DocumentId, Edit};
use crate::games::{AnyPosition, Game, IllegalMove, Move, RatedLine, Rule};
use crate::storage::record::{Fault, Record};

pub(crate) struct Study {
    pub document: DocumentId,
    /// The document's record, as it was last seen.
    record: Record,
    /// It came without moves, so it gets its main line from the user.
    is_position: bool,
    review: Review,
    /// What is known of the last position outside the main line that was analysed.
    aside: Knowledge,
    /// The line on show, from the start to its end, passes included.
    line: Vec<Move>,
    /// Its moves that put a piece on the board, and the position after all of them.
    decisions: Vec<Decision>,
    end: AnyPosition,
    /// How many of the decisions have been played on the board.
    place: usize,
}

/// What a move of the line on show belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Branch {
    Main,
    Variation,
    /// It is not in the record.
    Walked,
}

impl Study {
    /// Stands after the first move.
    pub fn new(document: &Document) -> Result<Study, ReviewError> {
        let (record, document) = (document.record().clone(), document.id());
        let review = Review::start(&record)?;
        let (decisions, end) = decisions_of(&record.start, &[])?;
        let (is_position, line) = (record.placed().next().is_none(), Vec::new());
        let aside = Knowledge::new(&end);
        let mut study =
            Study { document, record, is_position, review, aside, line, decisions, end, place: 0 };
        study.show(Vec::new(), 1);
        Ok(study)
    }

    /// Takes in what has become of the record outside the study.
    pub fn follow(&mut self, record: &Record) {
        let has_other_main_line =
            self.record.moves != record.moves || self.record.start != record.start;
        self.record = record.clone();
        if has_other_main_line {
            self.is_position = record.placed().next().is_none();
            self.review.follow(record);
            self.show(Vec::new(), self.place);
        }
    }

    /// Goes as far along `line` as the record does.
    pub fn go_along(&mut self, line: &[Move]) {
        let has = |&ply: &usize| {
            line[ply] == Move::Pass || self.record.moves_after(&line[..ply]).contains(&line[ply])
        };
        let line = &line[..(0..line.len()).take_while(has).count()];
        self.show(line.to_vec(), line.iter().filter(|&&mv| mv != Move::Pass).count());
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// The review of the main line.
    pub const fn review(&self) -> &Review {
        &self.review
    }

    /// Takes in the review's new judgements, and tells whether it has changed. A `blocking` call
    /// waits for all of them.
    pub fn receive(&mut self, blocking: bool) -> bool {
        self.review.receive(blocking)
    }

    /// Takes in what a deeper search has found of a position.
    pub fn learn(&mut self, position: &AnyPosition, lines: &[RatedLine]) {
        if !self.review.learn(position, lines) {
            if self.aside.position != *position {
                self.aside = Knowledge::new(position);
            }
            self.aside.learn(lines);
        }
    }

    /// The line of each move from the position on the board, the best first.
    pub fn lines(&self) -> &[RatedLine] {
        let aside = (self.aside.position == *self.position()).then(|| self.aside.lines());
        self.review.lines(self.position()).or(aside).unwrap_or_default()
    }

    pub fn decisions(&self) -> &[Decision] {
        &self.decisions
    }

    pub const fn place(&self) -> usize {
        self.place
    }

    pub fn position(&self) -> &AnyPosition {
        self.decisions.get(self.place).map_or(&self.end, |next| &next.before)
    }

    /// The moves that lead to a place in the line. A pass comes with the move before it.
    pub fn moves_to(&self, place: usize) -> &[Move] {
        &self.line[..self.decisions.get(place).map_or(self.line.len(), |next| next.ply)]
    }

    /// The game up to a place in the line, without notes. Whoever plays on from there has seen the
    /// engine's opinion, so it counts for nobody.
    pub fn game_until(&self, place: usize) -> Record {
        let Record { start, names, seats, .. } = self.record.clone();
        let moves = self.moves_to(place).to_vec();
        Record { moves, names, seats, is_unranked: true, ..Record::new(start) }
    }

    /// Of the decision with this index.
    pub fn branch(&self, index: usize) -> Branch {
        let Decision { mv, ply, .. } = self.decisions[index];
        if self.record.moves.starts_with(&self.line[..=ply]) {
            Branch::Main
        } else if self.alternatives(index).contains(&mv) {
            Branch::Variation
        } else {
            Branch::Walked
        }
    }

    /// What the review says of the decision with this index, once it is rated.
    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.review.judgements().get(index).filter(|_| self.branch(index) == Branch::Main)
    }

    /// The legal moves that the record has from a place in the line.
    pub fn alternatives(&self, place: usize) -> Vec<Move> {
        let position = self.decisions.get(place).map_or(&self.end, |next| &next.before);
        let mut moves = self.record.moves_after(self.moves_to(place));
        moves.retain(|&mv| mv != Move::Pass && position.play(mv).is_ok());
        moves
    }

    pub fn comment(&self, place: usize) -> String {
        self.record.comment(self.moves_to(place))
    }

    pub fn go_to(&mut self, place: usize) {
        self.place = place.min(self.decisions.len());
    }

    /// Goes to a place in the main line.
    pub fn go_to_main_line(&mut self, place: usize) {
        self.show(Vec::new(), place);
    }

    /// Goes back to where the line on show leaves the main line.
    pub fn leave_variation(&mut self) {
        let shared = (0..self.place).take_while(|&index| self.branch(index) == Branch::Main);
        self.go_to_main_line(shared.count());
    }

    /// Changes the last move, or else the next one that has alternatives, for its next
    /// alternative. Tells whether there is any.
    pub fn next_variation(&mut self) -> bool {
        let other = |index: usize| {
            let (moves, mv) = (self.alternatives(index), self.decisions[index].mv);
            let next = moves.iter().position(|&it| it == mv).map_or(0, |own| own + 1);
            Some((index, *moves.get(next).or(moves.first()).filter(|&&it| it != mv)?))
        };
        let found = (self.place.saturating_sub(1)..self.decisions.len()).find_map(other);
        if let Some((index, mv)) = found {
            self.show([self.moves_to(index), &[mv]].concat(), index + 1);
        }
        found.is_some()
    }

    /// Shows legal `moves` from the position on the board, and plays the first so many of them
    /// that are no passes.
    pub fn walk(&mut self, moves: &[Move], played: usize) {
        self.show([self.moves_to(self.place), moves].concat(), self.place + played);
    }

    /// Plays a move, which becomes a variation unless the record has it.
    pub fn play(&mut self, mv: Move) -> Result<Option<Edit>, IllegalMove> {
        self.position().play(mv)?;
        let is_new = !self.alternatives(self.place).contains(&mv);
        let is_at_end = self.moves_to(self.place).starts_with(&self.record.moves)
            && self.record.placed().count() == self.place;
        self.walk(&[mv], 1);
        Ok(is_new.then(|| match is_at_end && self.is_position {
            true => self.promote(),
            false => self.change(self.place, Record::add_line),
        }))
    }

    /// Adds the whole line on show to the record.
    pub fn keep_line(&mut self) -> Edit {
        self.change(self.decisions.len(), Record::add_line)
    }

    pub fn set_comment(&mut self, comment: &str) -> Option<Edit> {
        let is_new = comment.trim() != self.comment(self.place);
        is_new.then(|| self.change(self.place, |record, line| record.set_comment(line, comment)))
    }

    /// Makes the line on show the main line.
    pub fn promote(&mut self) -> Edit {
        self.change(self.decisions.len(), Record::promote)
    }

    /// Deletes the last move played on the board, with all that follows it.
    pub fn delete(&mut self) -> Option<Edit> {
        let index = self.place.checked_sub(1)?;
        let (before, ply) = (self.moves_to(index).to_vec(), self.decisions[index].ply);
        let is_main = self.branch(index) == Branch::Main;
        let edit = self.change(self.place, |record, line| {
            if is_main {
                record.promote(&before);
            }
            record.remove_variation(&line[..=ply]);
        });
        self.show(before, index);
        Some(edit)
    }

    /// Writes the review into the record. See [`Review::annotate`].
    pub fn annotate(&mut self) -> Edit {
        self.review.annotate(&mut self.record);
        self.change(self.place, |_, _| {})
    }

    /// Goes over to another rule, unless the main line breaks it.
    pub fn change_rule(&mut self, rule: Rule) -> Result<Edit, Fault> {
        let line = self.moves_to(self.place).to_vec();
        self.follow(&self.record.under(rule)?);
        self.go_along(&line);
        Ok(self.change(self.place, |_, _| {}))
    }

    /// Changes the record at a place in the line on show.
    fn change(&mut self, place: usize, change: impl FnOnce(&mut Record, &[Move])) -> Edit {
        let (line, main_line) = (self.moves_to(place).to_vec(), self.record.moves.clone());
        change(&mut self.record, &line);
        if self.record.moves != main_line {
            self.review.follow(&self.record);
        }
        Edit { record: self.record.clone(), line: self.moves_to(self.place).to_vec() }
    }

    /// Shows `line`, and after it what the record has first at each branch.
    fn show(&mut self, mut line: Vec<Move>, place: usize) {
        let Ok((_, mut end)) = decisions_of(&self.record.start, &line) else { return };
        // Passes alone must not make a line endless.
        while !line.ends_with(&[Move::Pass; 3]) {
            let forced = end.play(Move::Pass).ok().map(|after| (Move::Pass, after));
            let mut recorded = self.record.moves_after(&line).into_iter();
            let next = forced.or_else(|| recorded.find_map(|mv| Some((mv, end.replay(mv).ok()?))));
            let Some((mv, after)) = next else { break };
            line.push(mv);
            end = after;
        }
        if let Ok((decisions, end)) = decisions_of(&self.record.start, &line) {
            (self.line, self.decisions, self.end) = (line, decisions, end);
            self.go_to(place);
        }
    }
}
