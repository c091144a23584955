//! The computer player as the front ends see it.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Position;
use super::line_counter::LineCounter;
use crate::game::{Engine, Game, Move, Rating, Request, StopFlag, Thought, Value};

#[derive(Default)]
pub(crate) struct Memory {
    counter: Option<LineCounter>,
}

impl Memory {
    /// The line counter needs next to nothing.
    pub fn limit_to(&mut self, _bytes: Option<u64>) {}
}

impl Engine for Position {
    type Memory = Memory;
    type Lessons = ();

    fn think(
        &self,
        request: &Request,
        _lessons: &(),
        memory: &mut Memory,
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought> {
        if self.outcome().is_some() {
            return None;
        }
        let counter = memory.counter.get_or_insert_with(|| LineCounter::new(self.size()));
        let point = counter.choose(self, &mut StdRng::seed_from_u64(request.seed));
        let best = point.map_or(Move::Pass, Move::Place);
        let thought =
            Thought { best, value: Value::Estimate(0), depth: 1, line: vec![best], nodes: 1 };
        report(&thought);
        Some(thought)
    }

    fn rate_moves(
        &self,
        only: Option<&[Move]>,
        _stop: &StopFlag,
        _memory: &mut Memory,
    ) -> Option<Vec<Rating>> {
        let rate = |mv: Move| {
            let wins = mv.square().is_some_and(|point| self.makes_five(point, self.turn()));
            Rating { mv, value: if wins { Value::WinIn(1) } else { Value::Estimate(0) } }
        };
        let wanted =
            self.moves().into_iter().filter(|mv| only.is_none_or(|only| only.contains(mv)));
        let mut ratings: Vec<Rating> = wanted.map(rate).collect();
        ratings.sort_by_key(|rating| -rating.value.hundredths());
        Some(ratings)
    }

    fn glance(&self) -> i32 {
        0
    }
}
