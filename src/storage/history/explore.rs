//! The explorer: what was played next from a position, and in which games.
//!
//! Each question reads the [`PackedLine`] of every game that passes the filter. A table of positions
//! would answer sooner, but it would have 60 rows for a game, and make an import far too slow.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::line::PackedLine;
use super::query::{CONDITION, Filter, ListedGame, ResultFilter};
use super::target::{Target, Visit};
use crate::games::{Move, Outcome, Side, StopFlag};

/// A move that was played from a position, with the results of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Continuation {
    /// On the board as asked. It may be a pass, in Renju even one that is not forced.
    pub mv: Move,
    pub games: u32,
    /// The games that Black won.
    pub black: u32,
    /// The games that White won.
    pub white: u32,
    pub draws: u32,
}

impl Continuation {
    fn of_one_game(mv: Move, outcome: Option<Outcome>) -> Continuation {
        let [black, white, draws] =
            [Outcome::Win(Side::Black), Outcome::Win(Side::White), Outcome::Draw]
                .map(|it| u32::from(outcome == Some(it)));
        Continuation { mv, games: 1, black, white, draws }
    }

    const fn add(&mut self, other: Continuation) {
        self.games += other.games;
        self.black += other.black;
        self.white += other.white;
        self.draws += other.draws;
    }
}

impl History {
    /// What was played from the position in the games that pass `filter`, the most played first.
    /// Unfinished games count only if the filter asks for them. Once `stop` is raised, the answer
    /// comes at once, and is incomplete.
    pub fn explore(
        &self,
        target: &Target,
        filter: &Filter,
        stop: &StopFlag,
    ) -> Result<Vec<Continuation>, HistoryError> {
        let wants_unfinished = filter.winner == Some(ResultFilter::Unfinished);
        let mut by_move: BTreeMap<Move, Continuation> = BTreeMap::new();
        self.for_each_visit(target, filter, stop, |_, outcome, visit| {
            if let Some(mv) = visit.next.filter(|_| outcome.is_some() || wants_unfinished) {
                let game = Continuation::of_one_game(mv, outcome);
                by_move.entry(mv).and_modify(|total| total.add(game)).or_insert(game);
            }
        })?;
        Ok(merge_mirrored(target, by_move.into_values().collect()))
    }

    /// Like [`History::list`], for the games that pass through the position or end there.
    pub fn list_through(
        &self,
        target: &Target,
        filter: &Filter,
    ) -> Result<Vec<ListedGame>, HistoryError> {
        let mut ids: Vec<String> = Vec::new();
        self.for_each_visit(target, filter, &StopFlag::default(), |id, _, _| {
            ids.push(id.to_string());
        })?;
        self.entries(filter, &format!("AND id IN ({}) ORDER BY id DESC", ids.join(",")))
    }

    /// Gives the id and the result of each game that visits the position, with its visit.
    fn for_each_visit(
        &self,
        target: &Target,
        filter: &Filter,
        stop: &StopFlag,
        mut note: impl FnMut(i64, Option<Outcome>, Visit),
    ) -> Result<(), HistoryError> {
        self.with(|connection| {
            let mut statement = connection.prepare(&format!(
                "SELECT id, winner, line FROM games JOIN lines USING (id) WHERE {CONDITION}"
            ))?;
            let mut rows = statement.query(filter.parameters())?;
            while let Some(row) = rows.next()?.filter(|_| !stop.is_raised()) {
                let Some(line) = row.get_ref(2)?.as_blob().ok().and_then(PackedLine::read) else {
                    return Err(HistoryFault::UnreadableGame(row.get(0)?));
                };
                if let Some(visit) = target.visit(&line) {
                    note(
                        row.get(0)?,
                        row.get_ref(1)?.as_str().ok().and_then(Outcome::from_word),
                        visit,
                    );
                }
            }
            Ok(())
        })
    }
}

/// Moves that mirror each other become one, under the name by which it was played most.
fn merge_mirrored(target: &Target, mut moves: Vec<Continuation>) -> Vec<Continuation> {
    moves.sort_by_key(|it| Reverse(it.games));
    let mut merged: Vec<Continuation> = Vec::new();
    for next in moves {
        match merged.iter_mut().find(|it| target.are_mirrored(it.mv, next.mv)) {
            Some(total) => total.add(next),
            None => merged.push(next),
        }
    }
    merged.sort_by_key(|it| Reverse(it.games));
    merged
}
