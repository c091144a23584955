//! A tournament in which every player meets every other.

use std::cmp::Reverse;
use std::fmt;
use std::num::NonZeroUsize;

use serde_json::{Value, json};

use super::entry::{Conditions, Entry, MatchGame};
use super::figures::MatchScore;
use super::referee::{Entrant, play_match};
use crate::games::Move;
use crate::language::say;
use crate::parallel::on_threads;

/// What each pair of players plays.
pub struct Meeting<'a, P> {
    pub start: &'a P,
    /// The pairs take them in turn, so that no one opening decides the ranking.
    pub openings: Vec<Vec<Move>>,
    pub games: usize,
    pub conditions: Conditions,
    pub seed: u64,
}

/// One player's row of the cross table.
struct Standing {
    name: String,
    /// By the opponents' places in the list of entries.
    scores: Vec<Option<MatchScore>>,
    place_in_list: usize,
    forfeits: usize,
    /// Why it first lost a game off the board, or did not play at all.
    reason: Option<String>,
}

/// The best player is first.
pub struct Ranking(Vec<Standing>);

impl<P: MatchGame> Meeting<'_, P> {
    /// `played` is called after each pair, with how many pairs there are.
    pub fn round_robin(
        &self,
        entries: &[Entry],
        played: &(dyn Fn(usize) + Sync),
    ) -> anyhow::Result<Ranking> {
        let standing = |(place_in_list, entry): (usize, &Entry)| Standing {
            name: entry.name.clone(),
            scores: vec![None; entries.len()],
            place_in_list,
            forfeits: 0,
            reason: entry.refusal().map(say::player_not_built),
        };
        let mut standings: Vec<Standing> = entries.iter().enumerate().map(standing).collect();
        let able = || (0..entries.len()).filter(|&it| entries[it].refusal().is_none());
        let pairs: Vec<[usize; 2]> =
            able().flat_map(|a| able().filter(move |&b| a < b).map(move |b| [a, b])).collect();
        // A player that goes by the real clock must have the computer to itself.
        let is_timed = entries.iter().any(|it| it.goes_by_real_time(&self.conditions));
        let threads = if is_timed { NonZeroUsize::MIN } else { self.conditions.request.threads };
        let results = on_threads(threads, &Vec::from_iter(0..pairs.len()), &|&number| {
            self.meet(pairs[number].map(|it| &entries[it]), number).inspect(|_| played(pairs.len()))
        });
        for (&[a, b], result) in pairs.iter().zip(results) {
            for ((own, other), (score, forfeits)) in [(a, b), (b, a)].into_iter().zip(result?) {
                let standing = &mut standings[own];
                standing.scores[other] = Some(score);
                standing.forfeits += forfeits.len();
                standing.reason = standing.reason.take().or(forfeits.into_iter().next());
            }
        }
        standings.sort_by_key(|it| Reverse(it.merit()));
        Ok(Ranking(standings))
    }

    fn meet(
        &self,
        [a, b]: [&Entry; 2],
        number: usize,
    ) -> anyhow::Result<[(MatchScore, Vec<String>); 2]> {
        let mut entrants = [
            Entrant::new('A', a.contestant(&self.conditions)?),
            Entrant::new('B', b.contestant(&self.conditions)?),
        ];
        let first = number * self.games.div_ceil(2) % self.openings.len();
        let (openings, seed) =
            (self.openings.iter().cycle().skip(first), self.seed ^ (number as u64) << 48);
        let games = play_match(self.start, openings.cloned(), &mut entrants, seed);
        games.take(self.games).try_for_each(|game| game.map(drop))?;
        Ok(entrants.map(|it| (it.score, it.forfeits)))
    }
}

impl Standing {
    fn total(&self) -> MatchScore {
        self.scores.iter().flatten().fold(MatchScore::default(), MatchScore::plus)
    }

    /// The half points. A player that did not build comes after one that lost every game.
    fn merit(&self) -> Option<u32> {
        let total = self.total();
        (total != MatchScore::default()).then_some(2 * total.wins + total.draws)
    }
}

impl Ranking {
    /// Players with equal points share a rank.
    fn rank(&self, standing: &Standing) -> usize {
        1 + self.0.iter().filter(|it| it.merit() > standing.merit()).count()
    }

    /// Against each player, in the order of the ranking.
    fn points_of(&self, standing: &Standing) -> Vec<Option<f64>> {
        self.0.iter().map(|it| standing.scores[it.place_in_list].map(MatchScore::points)).collect()
    }

    pub fn json(&self) -> Value {
        let player = |it: &Standing| {
            let total = it.total();
            json!({
                "rank": self.rank(it), "player": it.name, "points": total.points(),
                "wins": total.wins, "draws": total.draws, "losses": total.losses,
                "forfeits": it.forfeits, "reason": it.reason, "against": self.points_of(it),
            })
        };
        json!({ "players": self.0.iter().map(player).collect::<Vec<_>>() })
    }
}

/// A name stands last in its line, since it may be of any width.
impl fmt::Display for Ranking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |points: Option<f64>| points.map_or("-".into(), |it| it.to_string());
        let cells = |it: &Standing| self.points_of(it).into_iter().map(cell).collect();
        let rows: Vec<Vec<String>> = self.0.iter().map(cells).collect();
        let width = 1 + rows.iter().flatten().map(String::len).fold(2, usize::max);
        write!(f, "{}\n    ", say::tournament_cross_table())?;
        (1..=rows.len()).try_for_each(|number| write!(f, "{number:>width$}"))?;
        for ((number, row), standing) in (1..).zip(&rows).zip(&self.0) {
            write!(f, "\n{number:>4}")?;
            row.iter().try_for_each(|cell| write!(f, "{cell:>width$}"))?;
            write!(f, "  {}", standing.name)?;
        }
        writeln!(f, "\n\n{}", say::tournament_headings())?;
        for it @ Standing { name, forfeits, .. } in &self.0 {
            let total @ MatchScore { wins, draws, losses } = it.total();
            let (rank, points) = (self.rank(it), total.points());
            writeln!(
                f,
                "{rank:>4}{points:>8.1}{wins:>6}{draws:>7}{losses:>6}{forfeits:>10}  {name}"
            )?;
        }
        let reasons = self.0.iter().filter_map(|it| Some((&it.name, it.reason.as_ref()?)));
        reasons.into_iter().try_for_each(|(name, reason)| write!(f, "\n{name} {reason}"))
    }
}
