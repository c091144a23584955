//! Each player's statistics, and the ranking by Elo rating.

use std::collections::HashMap;
use std::fmt;

use super::database::History;
use super::error::HistoryError;
use super::query::{Filter, ListedGame};
use crate::games::{BySide, Outcome, Side};

const FIRST_RATING: f64 = 1500.0;
/// The most that one game can move a rating.
const K_FACTOR: f64 = 32.0;

const RANKED_BY_DATE: &str = "AND is_ranked ORDER BY date, id";

/// The results of finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Results {
    pub const fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// The share of the points, in per cent, a draw counting half. `None` without games.
    pub fn score(self) -> Option<f64> {
        let points = f64::from(self.wins) + f64::from(self.draws) / 2.0;
        (self.games() > 0).then(|| 100.0 * points / f64::from(self.games()))
    }
}

/// Wins, draws and losses, as in `12-1-7`.
impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}-{}-{}", self.wins, self.draws, self.losses))
    }
}

/// What the history knows of one name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayerStatistics {
    pub name: String,
    /// The results with Black and with White.
    pub by_side: BySide<Results>,
    pub unfinished: u32,
    pub rating: f64,
    /// The place in the ranking, from 1; 0 without a finished game.
    pub rank: usize,
}

impl PlayerStatistics {
    pub fn total(&self) -> Results {
        let BySide { black, white } = self.by_side;
        Results {
            wins: black.wins + white.wins,
            losses: black.losses + white.losses,
            draws: black.draws + white.draws,
        }
    }
}

impl History {
    /// Everyone with a game that passes `filter`, the highest rated first.
    ///
    /// The names in `filter` pick players from the result. They do not narrow the games, because
    /// a rating depends on how the opponents did against everybody else.
    pub fn statistics(&self, filter: &Filter) -> Result<Vec<PlayerStatistics>, HistoryError> {
        let mut all = Ratings::default();
        let everyone = Filter { player: None, name_part: None, ..filter.clone() };
        self.for_each_entry(&everyone, RANKED_BY_DATE, |entry| entry.map(|it| all.add(&it)))?;
        let mut players: Vec<PlayerStatistics> = all.0.into_values().collect();
        players.sort_by(|a, b| b.rating.total_cmp(&a.rating).then_with(|| a.name.cmp(&b.name)));
        let ranked = players.iter_mut().filter(|player| player.total().games() > 0);
        ranked.zip(1..).for_each(|(player, rank)| player.rank = rank);
        if let Some(wanted) = &filter.player {
            players.retain(|player| player.name.eq_ignore_ascii_case(wanted.trim()));
        }
        if let Some(part) = filter.name_part.as_deref().map(str::to_lowercase) {
            players.retain(|player| player.name.to_lowercase().contains(&part));
        }
        Ok(players)
    }

    /// The [`History::statistics`] of those who have finished a game.
    pub fn ranking(&self, filter: &Filter) -> Result<Vec<PlayerStatistics>, HistoryError> {
        let mut players = self.statistics(filter)?;
        players.retain(|player| player.rank > 0);
        Ok(players)
    }
}

#[derive(Default)]
struct Ratings(HashMap<String, PlayerStatistics>);

impl Ratings {
    fn add(&mut self, game: &ListedGame) {
        // Nobody beats themselves.
        if game.names.black == game.names.white {
            return;
        }
        let rating =
            |name| self.0.get(name).map_or(FIRST_RATING, |player: &PlayerStatistics| player.rating);
        let ratings = BySide::from_fn(|side| rating(&game.names[side]));
        // Nothing is proved against somebody unknown.
        let is_rated = Side::BOTH.iter().all(|&side| !game.names[side].is_empty());
        for side in Side::BOTH.into_iter().filter(|&side| !game.names[side].is_empty()) {
            let player = self.0.entry(game.names[side].clone()).or_insert_with_key(|name| {
                PlayerStatistics {
                    name: name.clone(),
                    by_side: BySide::default(),
                    unfinished: 0,
                    rating: FIRST_RATING,
                    rank: 0,
                }
            });
            let tally = &mut player.by_side[side];
            let (count, points) = match game.outcome {
                None => (&mut player.unfinished, None),
                Some(Outcome::Draw) => (&mut tally.draws, Some(0.5)),
                Some(Outcome::Win(winner)) if winner == side => (&mut tally.wins, Some(1.0)),
                Some(Outcome::Win(_)) => (&mut tally.losses, Some(0.0)),
            };
            *count += 1;
            if let Some(points) = points.filter(|_| is_rated) {
                let lead = ratings[side] - ratings[side.opponent()];
                let expected = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
                player.rating += K_FACTOR * (points - expected);
            }
        }
    }
}
