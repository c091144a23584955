//! The computer player: it chooses among the book, the lessons and the searches.

use std::time::{Duration, Instant};

use rand::prelude::*;

use super::bits::{Cell, cells};
use super::board::Board;
use super::eval::{DISC, EMBEDDED, Evaluation};
use super::lessons::{self, Lessons};
use super::levels::{Method, Style};
use super::think::{Limit, Pass, Root, Stopped, Team};
use super::{Position, book};
use crate::game::{Engine, Game, Move, Outcome, Rating, Request, StopFlag, Thought, Value};
use crate::search::{Algorithm, Trace};

const RATING_DEPTH: i32 = 10;
const RATING_EXACT_EMPTIES: i32 = 20;
const RATING_TABLE: usize = 8 << 20;

/// The tables, made when first needed. Ratings have their own, which they can afford to clear.
#[derive(Default)]
pub(crate) struct Memory {
    playing: Option<Team<'static>>,
    rating: Option<Team<'static>>,
}

impl Memory {
    /// The team for a request, with a table large enough for the time that it has.
    fn team(&mut self, request: &Request, method: Method, time: Duration) -> &mut Team<'static> {
        let is_timed = matches!(method, Method::AgainstTheClock);
        let bytes = match method {
            Method::Plain { .. } => 1 << 14,
            Method::ToDepth(depth) => 1 << (12 + depth),
            // To make a table takes time too, out of the first move's.
            Method::AgainstTheClock => (time.as_millis().clamp(8, 512) as usize) << 17,
        };
        self.playing.take_if(|team| {
            if is_timed { team.table().bytes() * 2 < bytes } else { team.table().bytes() != bytes }
        });
        let team = self.playing.get_or_insert_with(|| Team::new(&EMBEDDED, bytes));
        if is_timed {
            team.set_threads(request.threads);
            team.table().grow_older();
        } else {
            // With nothing left over from earlier moves, the seed alone decides this one.
            team.set_threads(std::num::NonZeroUsize::MIN);
            team.forget();
        }
        team.nodes = 0;
        team
    }
}

impl Engine for Position {
    type Memory = Memory;
    type Lessons = Lessons;

    fn think(
        &self,
        request: &Request,
        lessons: &Lessons,
        memory: &mut Memory,
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought> {
        let board = self.board();
        if board.moves() == 0 {
            let thought = at_a_glance(Move::Pass, self.glance(), 1);
            return (!board.is_over()).then_some(thought).inspect(|thought| report(thought));
        }
        let style = Style::of(request.level);
        let time =
            request.move_time.or(matches!(style.method, Method::AgainstTheClock)
                .then_some(Request::FULL_STRENGTH_TIME));
        let mut random = StdRng::seed_from_u64(request.seed);
        let mut moves: Vec<Cell> = cells(board.moves()).collect();
        moves.shuffle(&mut random);
        let mut choice = Choice { position: self, request, style, time, random, memory, report };

        let learns = request.use_book && style.book_moves > 0;
        let penalty = |cell| if learns { lessons.penalty(board.play(cell)) } else { 0 };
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
    ) -> Option<Vec<Rating>> {
        let team = memory.rating.get_or_insert_with(|| Team::new(&EMBEDDED, RATING_TABLE));
        team.limit = Limit { stop: stop.clone(), deadline: None };
        let mut ratings = Vec::new();
        for mv in self.moves().into_iter().filter(|mv| only.is_none_or(|only| only.contains(mv))) {
            let value = rate(team, self.board(), mv).ok()?;
            ratings.push(Rating { mv, value });
        }
        ratings.sort_by_key(|rating| -rating.value.hundredths());
        Some(ratings)
    }

    fn glance(&self) -> i32 {
        Evaluation::Patterns.value(self.board())
    }

    fn lesson(&self, moves: &[Move], outcome: Outcome) -> Option<String> {
        match outcome {
            Outcome::Win(winner) if !moves.is_empty() => {
                Some(lessons::describe(self, moves, winner))
            }
            _ => None,
        }
    }

    fn learn(lessons: &mut Lessons, lesson: &str) -> Result<(), String> {
        lessons.learn(lesson)
    }
}

/// The worth of a legal move, the same whichever others are rated with it.
fn rate(team: &mut Team, board: Board, mv: Move) -> Result<Value, Stopped> {
    let is_exact = board.empties() <= RATING_EXACT_EMPTIES;
    // An exact result cannot depend on what the table holds, and is found sooner with it.
    if is_exact {
        team.table().grow_older()
    } else {
        team.forget()
    }
    let (searched, moves) = match mv.square().and_then(Cell::of) {
        Some(cell) => (board, cell.bit()),
        None => (board.pass(), board.pass().moves()),
    };
    let mut root = Root::new(searched, cells(moves));
    if is_exact {
        root.run(team, Pass::to_solve(board.empties()))?;
    } else {
        root.run(team, Pass::up_to(RATING_DEPTH))?;
    }
    let hundredths = root.value().hundredths() * if mv == Move::Pass { -1 } else { 1 };
    let ends_the_game = searched.play(root.best()).is_over();
    Ok(if is_exact || ends_the_game {
        Value::Exact(hundredths / DISC)
    } else {
        Value::Estimate(hundredths)
    })
}

fn at_a_glance(best: Move, value: i32, depth: u8) -> Thought {
    Thought { best, value: Value::Estimate(value), depth, line: vec![best], nodes: 0 }
}

/// The choice of one move in one position.
struct Choice<'a> {
    position: &'a Position,
    request: &'a Request,
    style: Style,
    time: Option<Duration>,
    random: StdRng,
    memory: &'a mut Memory,
    report: &'a mut dyn FnMut(&Thought),
}

impl Choice<'_> {
    /// The best of `moves`, which are legal, shuffled, and at least one.
    fn among(&mut self, moves: &[Cell]) -> Thought {
        let empties = self.position.board().empties();
        let thought = match (self.look_up(moves), self.style.method) {
            (Some(thought), _) => thought,
            _ if empties <= self.style.exact_empties => {
                return self.search(moves, Pass::to_solve(empties));
            }
            (_, Method::ToDepth(depth)) => return self.search(moves, Pass::up_to(depth)),
            (_, Method::AgainstTheClock) => {
                return self.search(moves, Pass::against_the_clock(empties));
            }
            (_, Method::Plain { evaluation, depth, noise }) => {
                self.look_ahead(moves, evaluation, depth, noise)
            }
        };
        (self.report)(&thought);
        thought
    }

    fn look_up(&self, moves: &[Cell]) -> Option<Thought> {
        let board = self.position.board();
        if !self.request.use_book || self.style.book_moves <= (60 - board.empties()).max(0) {
            return None;
        }
        let good = book::good_moves(board);
        let &(cell, value) =
            moves.iter().find_map(|&cell| good.iter().find(|good| good.0 == cell))?;
        Some(at_a_glance(cell.into(), value, 0))
    }

    fn look_ahead(
        &mut self,
        moves: &[Cell],
        evaluation: Evaluation,
        depth: u8,
        noise: i32,
    ) -> Thought {
        let mut trace = Trace::counting();
        let judged = moves.iter().filter_map(|&cell| {
            let tree = evaluation.tree(&self.position.play(cell.into()).ok()?);
            let value = -Algorithm::AlphaBeta.search(&tree, depth - 1, &mut trace).value;
            Some((value + self.random.random_range(-noise..=noise), cell, value))
        });
        let (_, cell, value) = judged.max_by_key(|&(felt, ..)| felt).expect("there is a move");
        Thought { nodes: trace.nodes, ..at_a_glance(cell.into(), value, depth) }
    }

    fn search(&mut self, moves: &[Cell], passes: impl Iterator<Item = Pass>) -> Thought {
        let started = Instant::now();
        let board = self.position.board();
        let is_timed = matches!(self.style.method, Method::AgainstTheClock);
        let time = self.time.unwrap_or(Duration::MAX);
        let team = self.memory.team(self.request, self.style.method, time);
        // The last twentieth is for unwinding the search and sending the answer.
        let deadline = started.checked_add(time - time / 20);
        let mut root = Root::new(board, moves.iter().copied());
        // The first ply is searched in any case: it takes microseconds, and beats a blind move.
        team.limit = Limit::default();
        let _never_stopped = root.deepen(team, Pass::Plies(1));
        team.limit = Limit { stop: self.request.stop.clone(), deadline };
        for pass in passes {
            let is_stopped = root.deepen(team, pass).is_err();
            (self.report)(&root.thought(team));
            // The next pass would take longer than all before it, and not get far.
            let is_late = started.elapsed() > time / 2;
            let is_forced = board.moves().is_power_of_two() && started.elapsed() > time / 50;
            if is_stopped || (is_timed && (is_late || is_forced)) {
                break;
            }
        }
        root.thought(team)
    }
}
