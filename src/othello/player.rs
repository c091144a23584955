//! The computer player as the front ends see it: it moves, rates moves and learns.

use rand::prelude::*;

use super::choice::{Choice, unsearched};
use super::eval::{DISC, EMBEDDED, Evaluation};
use super::learned_book::{self, LearnedBook};
use super::levels::Style;
use super::rules::{Board, Cell, Position, cells};
use super::search::{Limit, Pass, Root, Stopped, Team};
use crate::game::{
    BookLineError, Engine, Game, Move, Outcome, RatedMove, Request, StopFlag, Thought, Value,
};

const RATING_DEPTH: i32 = 10;
const RATING_EXACT_EMPTIES: i32 = 20;
const RATING_TABLE: usize = 4 << 20;

/// The tables, made when first needed. Ratings have their own, which they can afford to clear.
#[derive(Default)]
pub(crate) struct Memory {
    playing: Option<Team<'static>>,
    rating: Option<Team<'static>>,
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
        let style = Style::of(request.level);
        let time = request.move_time.or(style.usual_time());
        let mut random = StdRng::seed_from_u64(request.seed);
        let mut moves: Vec<Cell> = cells(board.moves()).collect();
        moves.shuffle(&mut random);
        let team = &mut memory.playing;
        let mut choice = Choice { position: self, request, style, time, random, team, report };

        let learns = request.use_book && style.book_moves > 0;
        let penalty = |cell| if learns { learned.penalty(board.play(cell)) } else { 0 };
        let least = moves.iter().map(|&cell| penalty(cell)).min()?;
        let (trusted, suspect): (Vec<Cell>, Vec<Cell>) =
            moves.iter().partition(|&&cell| penalty(cell) == least);
        if suspect.is_empty() {
            return Some(choice.among(&moves));
        }

        // Some moves here have lost before. Two searches, in half the time each, show whether
        // the best move is one of them, and what it would cost to avoid it.
        choice.time = time.map(|time| time / 2);
        let mut best = choice.among(&moves);
        if let Some(&cell) = suspect.iter().find(|&&cell| best.best == cell.into()) {
            let other = choice.among(&trusted);
            if best.value.hundredths() - other.value.hundredths() <= penalty(cell) - least {
                best = other;
            }
            (choice.report)(&best);
        }
        Some(best)
    }

    fn rate_moves(
        &self,
        only: Option<&[Move]>,
        stop: &StopFlag,
        memory: &mut Memory,
    ) -> Option<Vec<RatedMove>> {
        let team = memory.rating.get_or_insert_with(|| Team::new(&EMBEDDED, RATING_TABLE));
        team.limit = Limit { stop: stop.clone(), deadline: None };
        let mut ratings = Vec::new();
        for mv in self.moves().into_iter().filter(|mv| only.is_none_or(|only| only.contains(mv))) {
            let value = rate(team, self.board(), mv).ok()?;
            ratings.push(RatedMove { mv, value });
        }
        ratings.sort_by_key(|rating| -rating.value.hundredths());
        Some(ratings)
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

/// The worth of a legal move, the same whichever others are rated with it.
fn rate(team: &mut Team, board: Board, mv: Move) -> Result<Value, Stopped> {
    let is_exact = board.empties() <= RATING_EXACT_EMPTIES;
    // An exact result cannot depend on what the table holds, and is found sooner with it.
    if is_exact {
        team.table.grow_older()
    } else {
        team.forget()
    }
    let (searched, moves) = match mv.square().and_then(Cell::of) {
        Some(cell) => (board, cell.bit()),
        None => (board.pass(), board.pass().moves()),
    };
    let mut root = Root::new(searched, cells(moves));
    let worth = if is_exact {
        root.run(team, Pass::to_solve(board.empties()))?;
        root.value().hundredths()
    } else {
        // An estimate leans to whoever moves at its horizon. The mean of two depths does not.
        root.run(team, Pass::up_to(RATING_DEPTH - 1))?;
        let shallower = root.value().hundredths();
        root.deepen(team, Pass::Plies(RATING_DEPTH))?;
        shallower.midpoint(root.value().hundredths())
    };
    let hundredths = if mv == Move::Pass { -worth } else { worth };
    let ends_the_game = searched.play(root.best()).is_over();
    Ok(if is_exact || ends_the_game {
        Value::Exact(hundredths / DISC)
    } else {
        Value::Estimate(hundredths)
    })
}
