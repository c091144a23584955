//! The computer player.

use rand::prelude::*;

use super::Position;
use super::bits::count;
use crate::game::{Engine, Game, Move, Rating, Request, StopFlag, Thought, Value};

impl Engine for Position {
    type Memory = ();
    type Lessons = ();

    fn think(
        &self,
        request: &Request,
        _lessons: &(),
        memory: &mut (),
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought> {
        let mut ratings = self.rate_moves(None, &StopFlag::default(), memory)?;
        let top = ratings.first()?.value;
        ratings.retain(|rating| rating.value == top);
        let best = ratings.choose(&mut StdRng::seed_from_u64(request.seed))?.mv;
        let thought = Thought { best, value: top, depth: 1, line: vec![best], nodes: 1 };
        report(&thought);
        Some(thought)
    }

    fn rate_moves(&self, only: Option<&[Move]>, _: &StopFlag, _: &mut ()) -> Option<Vec<Rating>> {
        let wanted = self.moves().into_iter().filter(|mv| only.is_none_or(|o| o.contains(mv)));
        let rate = |mv| Some(Rating { mv, value: Value::Estimate(-self.play(mv).ok()?.glance()) });
        let mut ratings: Vec<Rating> = wanted.filter_map(rate).collect();
        ratings.sort_by_key(|rating| -rating.value.hundredths());
        Some(ratings)
    }

    fn glance(&self) -> i32 {
        100 * (count(self.board().own) - count(self.board().other))
    }
}
