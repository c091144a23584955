//! The computer player as the front ends see it: the eight levels, and opinions on moves.
//!
//! Levels 1 and 2 count lines, and level 8 searches until its time is over.

use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::analysis;
use super::eval::{Board, LineCounter, NeuralNet, Score, Strategy, score};
use super::rules::Position;
use super::search::{
    Limits, SearchResult, Situation, TranspositionTable, ordered_moves, root_moves, search,
};
use crate::games::{Engine, Game, Move, Outcome, RatedLine, Request, StopFlag, Thought, Value};

/// How often level 1 thinks only of its own lines. It still blocks a four.
const ATTACK_ONLY_CHANCE: f64 = 0.5;

/// Levels 3 to 7: the nodes, the horizon in plies, and the noise in the estimates.
const SEARCHING_LEVELS: [(u64, usize, Score); 5] =
    [(128, 1, 370), (192, 3, 340), (384, 8, 170), (1_100, 30, 60), (5_000, 60, 10)];

#[derive(Default)]
pub(crate) struct Memory {
    counter: Option<LineCounter>,
    /// For level 8 and analysis: the other levels start afresh, so that a seed repeats their moves.
    table: TranspositionTable,
    most_bytes: Option<u64>,
}

impl Memory {
    /// Keeps the whole process within so many bytes, as far as that is up to the table.
    pub fn limit_to(&mut self, bytes: Option<u64>) {
        self.most_bytes = bytes;
    }

    /// A table that suits this much thinking: a larger one would only miss the cache more.
    fn table_for(&mut self, time: Duration, threads: usize) -> &TranspositionTable {
        const BYTES_A_MILLISECOND: u128 = 16 << 10;
        const REST_OF_THE_PROCESS: u64 = 16 << 20;
        let wanted =
            (time.as_millis() * BYTES_A_MILLISECOND * threads as u128).clamp(1 << 16, 64 << 20);
        let spare =
            self.most_bytes.map_or(u64::MAX, |most| most.saturating_sub(REST_OF_THE_PROCESS));
        let allowed = usize::try_from(spare.max(1 << 16)).unwrap_or(usize::MAX);
        let bytes = (wanted as usize).next_power_of_two().min(allowed);
        if self.table.bytes() <= bytes / 2 || self.table.bytes() > allowed {
            // The old table goes first, so that there are never two.
            self.table = TranspositionTable::default();
            self.table = TranspositionTable::new(bytes);
        }
        self.table.next_generation();
        &self.table
    }
}

impl Engine for Position {
    type Memory = Memory;
    type LearnedBook = ();

    fn think(
        &self,
        request: &Request,
        _learned: &(),
        memory: &mut Memory,
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought> {
        if self.outcome().is_some() {
            return None;
        }
        let thought = if request.level.number() <= 2 {
            self.count_lines(request, memory)
        } else {
            let result = self.search(request, memory, &mut |result| report(&thought(result)));
            result.map_or_else(|| self.unsearched(Move::Pass), |result| thought(&result))
        };
        report(&thought);
        Some(thought)
    }

    fn rate_lines(
        &self,
        only: Option<&[Move]>,
        stop: &StopFlag,
        _: &mut Memory,
    ) -> Option<Vec<RatedLine>> {
        analysis::rate_lines(self, only, stop)
    }

    fn play_out(&self, line: RatedLine, stop: &StopFlag, memory: &mut Memory) -> Option<RatedLine> {
        analysis::play_out(self, line, memory.table_for(Duration::from_millis(50), 1), stop)
    }

    fn analyse(&self, stop: &StopFlag, memory: &mut Memory, report: &mut dyn FnMut(&[RatedLine])) {
        let table = memory.table_for(Duration::from_secs(1), 1);
        analysis::analyse(self, analysis::ANALYSIS_NODES, table, stop, report);
    }

    fn static_value(&self) -> i32 {
        self.plain_value().hundredths()
    }

    fn candidates(&self) -> Vec<Move> {
        const MOST: usize = 12;
        if self.outcome().is_some() {
            return Vec::new();
        }
        let board = Board::new(self, NeuralNet::embedded());
        // The net has never been asked about a position that is won already.
        let is_won = matches!(board.situation(), Situation::Decided(score) if score > 0);
        let winner = board.obvious_move().filter(|_| is_won);
        let others = ordered_moves(&board, root_moves(&board, self));
        let points = winner.into_iter().chain(others.into_iter().filter(|&at| Some(at) != winner));
        let moves: Vec<Move> = points.take(MOST).map(|point| Move::Place(point.square())).collect();
        if moves.is_empty() { vec![Move::Pass] } else { moves }
    }
}

impl Position {
    fn count_lines(&self, request: &Request, memory: &mut Memory) -> Thought {
        let mut random = StdRng::seed_from_u64(request.seed);
        let only_attacks = request.level.number() == 1 && random.random_bool(ATTACK_ONLY_CHANCE);
        let strategy = if only_attacks { Strategy::AttackOnly } else { Strategy::Balanced };
        let counter = memory.counter.get_or_insert_with(|| LineCounter::new(self.size()));
        self.unsearched(counter.choose(self, strategy, &mut random).map_or(Move::Pass, Move::Place))
    }

    fn search(
        &self,
        request: &Request,
        memory: &mut Memory,
        report: &mut dyn FnMut(&SearchResult),
    ) -> Option<SearchResult> {
        let start = Instant::now();
        // Unwinding and answering take a moment too.
        let deadline = |time: Duration| start.checked_add(time.mul_f64(0.98));
        let usual =
            Limits { stop: request.stop.clone(), seed: request.seed, ..Limits::nodes(u64::MAX) };
        let fresh_table;
        let (limits, table) = match SEARCHING_LEVELS.get(usize::from(request.level.number()) - 3) {
            Some(&(nodes, horizon, noise)) => {
                fresh_table = TranspositionTable::new(16 * nodes as usize);
                let deadline = request.move_time.and_then(deadline);
                (Limits { nodes, horizon, noise, deadline, ..usual }, &fresh_table)
            }
            None => {
                let time = request.move_time.unwrap_or(Request::FULL_STRENGTH_TIME);
                let threads = request.threads.get();
                let limits = Limits { deadline: deadline(time), threads, ..usual };
                (limits, memory.table_for(time, threads))
            }
        };
        search(self, NeuralNet::embedded(), table, &limits, report)
    }

    fn unsearched(&self, best: Move) -> Thought {
        Thought { best, value: self.plain_value(), depth: 1, line: vec![best], nodes: 1 }
    }

    /// The value for the side to move, by the threats on the board or else by the net.
    fn plain_value(&self) -> Value {
        match self.outcome() {
            Some(Outcome::Draw) => return Value::Estimate(0),
            Some(Outcome::Win(side)) if side == self.turn() => return Value::WinIn(0),
            Some(Outcome::Win(_)) => return Value::LossIn(0),
            None => {}
        }
        let mut board = Board::new(self, NeuralNet::embedded());
        let mut sign = 1;
        loop {
            let score = match board.situation() {
                Situation::MustBlock(block) => {
                    board.place(block);
                    sign = -sign;
                    continue;
                }
                Situation::Decided(score) => score,
                Situation::Threatened | Situation::Free => board.evaluate(),
            };
            return score::value(sign * score);
        }
    }
}

fn thought(result: &SearchResult) -> Thought {
    let line: Vec<Move> = result.line.iter().map(|point| Move::Place(point.square())).collect();
    let SearchResult { score, depth, nodes, .. } = *result;
    Thought { best: line[0], value: score::value(score), depth, line, nodes }
}
