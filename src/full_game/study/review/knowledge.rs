//! All that is known of one position: a value and a line for each move.
//!
//! The review's searches and the study's deeper ones both end up here, and so does what the
//! positions before and after have found. Whatever is shown of the position is read from here.

use std::cmp::Reverse;

use crate::games::{AnyPosition, Game, Kind, Move, RatedLine, Rules, Square, Symmetry, Value};

/// The most that an estimate at Gomoku may be worth, which is less than any proved win.
const BEST_GUESS: i32 = 800;

#[derive(Clone)]
pub(in crate::full_game::study) struct Knowledge {
    pub position: AnyPosition,
    /// Those that leave the position as it is. A move is worth the same as its images.
    symmetries: Vec<Symmetry>,
    /// The best first.
    lines: Vec<RatedLine>,
    /// The best line, if the position is solved though some of its moves are not.
    solution: Option<RatedLine>,
}

impl Knowledge {
    pub fn new(position: &AnyPosition) -> Knowledge {
        let size = position.size();
        let keeps = |symmetry: &Symmetry| {
            Square::all(size).all(|it| position.at(it) == position.at(symmetry.square(it, size)))
        };
        let symmetries = Symmetry::ALL.into_iter().filter(keeps).collect();
        Knowledge { position: position.clone(), symmetries, lines: Vec::new(), solution: None }
    }

    pub fn lines(&self) -> &[RatedLine] {
        &self.lines
    }

    pub fn line_of(&self, mv: Move) -> Option<&RatedLine> {
        self.lines.iter().find(|line| line.moves[0] == mv)
    }

    /// Takes those of a search's `lines` that tell more than is known.
    pub fn learn(&mut self, lines: &[RatedLine]) {
        for line in lines.iter().rev() {
            if self.line_of(line.moves[0]).is_none_or(|known| tells_more(line, known)) {
                self.put(line);
            }
        }
        if let Some(best) = self.solution.clone() {
            self.limit_to(&best);
        }
    }

    pub(super) fn learn_solution(&mut self, best: RatedLine) {
        self.put(&best);
        self.limit_to(&best);
        self.solution = Some(best);
    }

    pub(super) fn absorb(&mut self, other: &Knowledge) {
        self.solution.clone_from(&other.solution);
        self.learn(&other.lines);
    }

    /// Replaces what is known of a move. It then comes first among its equals.
    pub(super) fn put(&mut self, line: &RatedLine) {
        let value = match (line.value, self.position.variant().kind()) {
            (Value::Estimate(guess), Kind::Gomoku) => {
                Value::Estimate(guess.clamp(-BEST_GUESS, BEST_GUESS))
            }
            (value, _) => value,
        };
        for symmetry in self.symmetries.iter().rev() {
            let image = |&mv: &Move| symmetry.mv(mv, self.position.size());
            let moves: Vec<Move> = line.moves.iter().map(image).collect();
            self.lines.retain(|known| known.moves[0] != moves[0]);
            self.lines.insert(0, RatedLine { value, depth: line.depth, moves });
        }
        self.sort();
    }

    /// A search has found `best` for the whole position, so no move that it has seen more clearly
    /// than we have is worth more.
    pub(super) fn limit_to(&mut self, best: &RatedLine) {
        for line in &mut self.lines {
            if line.value.hundredths() > best.value.hundredths() && tells_more(best, line) {
                line.value = match best.value {
                    Value::Estimate(_) | Value::Exact(_) => {
                        Value::Estimate(best.value.hundredths())
                    }
                    proved => {
                        // The rest of its line is no part of the proof.
                        line.moves.truncate(1);
                        proved
                    }
                };
            }
        }
        self.sort();
    }

    /// Makes the moves that seem better than `mv` by less than `noise` its equals.
    pub(super) fn level_with(&mut self, mv: Move, noise: i32) {
        let Some(own) = self.line_of(mv).cloned() else { return };
        let worth = own.value.hundredths();
        for line in &mut self.lines {
            if matches!(line.value, Value::Estimate(it) if (worth..worth + noise).contains(&it)) {
                line.value = Value::Estimate(worth);
            }
        }
        self.put(&own);
    }

    fn sort(&mut self) {
        self.lines.sort_by_key(|line| Reverse((line.value.hundredths(), line.value.is_exact())));
    }
}

/// A proof tells more than an estimate, a shorter win more than a longer one, and a deeper search
/// more than a shallower one.
fn tells_more(new: &RatedLine, known: &RatedLine) -> bool {
    use Value::{Estimate, LossIn, WinIn};
    match (new.value, known.value) {
        (Estimate(_), Estimate(_)) => new.depth >= known.depth,
        (Estimate(_), _) => false,
        (_, Estimate(_)) => true,
        (WinIn(one), WinIn(other)) | (LossIn(one), LossIn(other)) if one != other => one < other,
        _ => new.moves.len() > known.moves.len(),
    }
}
