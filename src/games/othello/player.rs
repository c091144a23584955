//! The computer player as the front ends see it: it moves, rates moves and learns.

use rand::prelude::*;

use super::analysis::{ANALYSIS_NODES, Analyst};
use super::choice::{Choice, unsearched};
use super::eval::Evaluation;
use super::learned_book::{self, LearnedBook};
use super::levels::LevelSettings;
use super::rules::{Cell, Position, cells};
use super::search::Searcher;
use crate::games::{BookLineError, Engine, Move, Outcome, RatedLine, Request, StopFlag, Thought};

/// The tables, made when first needed.
#[derive(Default)]
pub(crate) struct Memory {
    playing: Option<Searcher<'static>>,
    analyst: Analyst,
}

impl Engine for Position {
    type Memory = Memory;
    type LearnedBook = LearnedBook;

    fn think(
        &self,
        request: &Request,
        learned: &LearnedBook,
        memory: &mut Memory,
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought> {
        let board = self.board();
        if board.moves() == 0 {
            let thought = unsearched(Move::Pass, self.static_value(), 1);
            return (!board.is_over()).then_some(thought).inspect(|thought| report(thought));
        }
        let settings = LevelSettings::of(request.level);
        let time = request.move_time.or(settings.usual_time());
        let mut random = StdRng::seed_from_u64(request.seed);
        let mut moves: Vec<Cell> = cells(board.moves()).collect();
        moves.shuffle(&mut random);
        let searcher = &mut memory.playing;
        let mut choice =
            Choice { position: self, request, settings, time, random, searcher, report };

        let learns = request.use_book && settings.book_moves > 0;
        let penalty = |cell| if learns { learned.penalty(board.play(cell)) } else { 0 };
        let least = moves.iter().map(|&cell| penalty(cell)).min()?;
        let (trusted, penalized): (Vec<Cell>, Vec<Cell>) =
            moves.iter().partition(|&&cell| penalty(cell) == least);
        if penalized.is_empty() {
            return Some(choice.among(&moves));
        }

        // Some moves here have lost before. Two searches, in half the time each, show whether
        // the best move is one of them, and what it would cost to avoid it.
        choice.time = time.map(|time| time / 2);
        let mut best = choice.among(&moves);
        if let Some(&cell) = penalized.iter().find(|&&cell| best.best == cell.into()) {
            let other = choice.among(&trusted);
            if best.value.hundredths() - other.value.hundredths() <= penalty(cell) - least {
                best = other;
            }
            (choice.report)(&best);
        }
        Some(best)
    }

    fn rate_lines(
        &self,
        only: Option<&[Move]>,
        stop: &StopFlag,
        memory: &mut Memory,
    ) -> Option<Vec<RatedLine>> {
        memory.analyst.rate_lines(self, only, stop).ok()
    }

    fn play_out(
        &self,
        mut line: RatedLine,
        stop: &StopFlag,
        memory: &mut Memory,
    ) -> Option<RatedLine> {
        memory.analyst.play_out(self, &mut line, stop).ok().map(|()| line)
    }

    fn solve(&self, played: Move, stop: &StopFlag, memory: &mut Memory) -> Option<[RatedLine; 2]> {
        memory.analyst.solve(self.board(), Cell::of(played.square()?)?, stop)
    }

    fn analyse(&self, stop: &StopFlag, memory: &mut Memory, report: &mut dyn FnMut(&[RatedLine])) {
        memory.analyst.analyse(self, ANALYSIS_NODES, stop, report);
    }

    fn static_value(&self) -> i32 {
        Evaluation::Patterns.value(self.board())
    }

    fn book_line(&self, moves: &[Move], outcome: Outcome) -> Option<String> {
        match outcome {
            Outcome::Win(winner) if !moves.is_empty() => {
                Some(learned_book::describe(self, moves, winner))
            }
            _ => None,
        }
    }

    fn learn(learned: &mut LearnedBook, line: &str) -> Result<(), BookLineError> {
        learned.learn(line)
    }
}
