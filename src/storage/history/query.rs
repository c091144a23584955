//! Finding games in the history. What users type is only ever a parameter of these queries.

use std::ops::RangeInclusive;

use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension, Row, params_from_iter};

use super::database::History;
use super::error::{HistoryError, HistoryFault};
use crate::games::{BySide, Kind, Outcome};
use crate::storage::record::{Provenance, Record, read_own};
use crate::text::printable;

/// Which games are wanted. The default is all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    /// A whole name, on either side, in either letter case.
    pub player: Option<String>,
    /// A part of a name, on either side, in either letter case. It is text, not a pattern.
    pub name_part: Option<String>,
    pub game: Option<Kind>,
    /// `YYYY-MM-DD`, `YYYY-MM` or `YYYY`, inclusive. A game dated only by its year or month
    /// counts if any day of that does.
    pub since: Option<String>,
    pub until: Option<String>,
    pub winner: Option<ResultFilter>,
    pub id: Option<i64>,
    pub provenance: Option<Provenance>,
    /// The games that an import added under these ids, unless they have changed since.
    pub import: Option<RangeInclusive<i64>>,
}

/// How a game stands in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ResultFilter {
    Finished(Outcome),
    Unfinished,
}

/// A part of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Page {
    pub offset: usize,
    pub limit: usize,
}

impl Page {
    pub const ALL: Page = Page { offset: 0, limit: usize::MAX };
}

/// One game of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListedGame {
    pub id: i64,
    pub game: Kind,
    /// Empty where unknown.
    pub names: BySide<String>,
    /// `None` while unfinished.
    pub outcome: Option<Outcome>,
    pub date: Option<String>,
    /// Passes aside.
    pub moves: u32,
    /// On the board at the end.
    pub pieces: BySide<u32>,
    pub provenance: Provenance,
    /// Goes up with every change to the game.
    pub(super) revision: i64,
}

impl ListedGame {
    /// Othello's discs, Black's first, as in `36-28`. Gomoku has no score.
    pub fn score(&self) -> Option<String> {
        (self.game == Kind::Othello).then(|| format!("{}-{}", self.pieces.black, self.pieces.white))
    }
}

impl History {
    /// The games that pass `filter`, the last logged first.
    pub fn list(&self, filter: &Filter, page: Page) -> Result<Vec<ListedGame>, HistoryError> {
        let [limit, offset] =
            [page.limit, page.offset].map(|n| i64::try_from(n).unwrap_or(i64::MAX));
        self.entries(filter, &format!("ORDER BY id DESC LIMIT {limit} OFFSET {offset}"))
    }

    /// How many games pass `filter`.
    pub fn count(&self, filter: &Filter) -> Result<usize, HistoryError> {
        self.with(|connection| {
            let query = format!("SELECT count(*) FROM games WHERE {CONDITION}");
            let count: u32 = connection.query_row(&query, filter.parameters(), |row| row.get(0))?;
            Ok(count as usize)
        })
    }

    /// The game with this [`ListedGame::id`], to look at or to play on.
    pub fn record(&self, id: i64) -> Result<Option<Record>, HistoryError> {
        self.with(|connection| fetch(connection, id))
    }

    /// All that [`History::for_each_entry`] gives.
    pub(super) fn entries(
        &self,
        filter: &Filter,
        rest: &str,
    ) -> Result<Vec<ListedGame>, HistoryError> {
        let mut entries = Vec::new();
        self.for_each_entry(filter, rest, |entry| entry.map(|entry| entries.push(entry)))?;
        Ok(entries)
    }

    /// `rest` is the SQL that follows the filter's condition.
    pub(super) fn for_each_entry(
        &self,
        filter: &Filter,
        rest: &str,
        mut visit: impl FnMut(Result<ListedGame, HistoryFault>) -> Result<(), HistoryFault>,
    ) -> Result<(), HistoryError> {
        self.with(|connection| {
            let mut statement = connection.prepare(&format!(
                "SELECT id, game, black_name, white_name, winner, date, moves, black, white,
                        is_imported, revision
                 FROM games WHERE {CONDITION} {rest}"
            ))?;
            let mut rows = statement.query(filter.parameters())?;
            while let Some(row) = rows.next()? {
                let id: i64 = row.get(0)?;
                visit(entry(row).ok_or(HistoryFault::UnreadableGame(id)))?;
            }
            Ok(())
        })
    }
}

/// Takes [`Filter::parameters`].
pub(super) const CONDITION: &str = "
        (?1 IS NULL OR black_name = ?1 COLLATE NOCASE OR white_name = ?1 COLLATE NOCASE)
    AND (?2 IS NULL OR game = ?2)
    AND (?3 IS NULL OR date >= substr(?3, 1, length(date)))
    AND (?4 IS NULL OR substr(date, 1, length(?4)) <= ?4)
    AND (?5 IS NULL OR ifnull(winner, '') = ?5)
    AND (?6 IS NULL OR id = ?6)
    AND (?7 IS NULL OR instr(lowercase(black_name), ?7) OR instr(lowercase(white_name), ?7))
    AND (?8 IS NULL OR id BETWEEN ?8 AND ?9 AND revision = 0)
    AND (?10 IS NULL OR is_imported = ?10)";

impl Filter {
    pub(super) fn parameters(&self) -> impl rusqlite::Params {
        let winner = self.winner.map(|verdict| match verdict {
            ResultFilter::Finished(outcome) => outcome.word(),
            ResultFilter::Unfinished => "",
        });
        params_from_iter([
            Value::from(self.player.as_deref().map(printable)),
            Value::from(self.game.map(|game| game.word().to_owned())),
            Value::from(self.since.clone()),
            Value::from(self.until.clone()),
            Value::from(winner.map(str::to_owned)),
            Value::from(self.id),
            Value::from(self.name_part.as_deref().map(str::to_lowercase)),
            Value::from(self.import.as_ref().map(|ids| *ids.start())),
            Value::from(self.import.as_ref().map(|ids| *ids.end())),
            Value::from(self.provenance.map(|it| it == Provenance::Imported)),
        ])
    }
}

fn entry(row: &Row) -> Option<ListedGame> {
    // Other tools can write to the database too, so its text is no safer than a file's.
    let text = |column| Some(row.get::<_, Option<String>>(column).ok()?.as_deref().map(printable));
    let (game, winner) = (text(1)?, text(4)?);
    Some(ListedGame {
        id: row.get(0).ok()?,
        game: Kind::ALL.into_iter().find(|kind| Some(kind.word()) == game.as_deref())?,
        names: BySide { black: text(2)?.unwrap_or_default(), white: text(3)?.unwrap_or_default() },
        outcome: winner.as_deref().and_then(Outcome::from_word),
        date: text(5)?,
        moves: row.get(6).ok()?,
        pieces: BySide { black: row.get(7).ok()?, white: row.get(8).ok()? },
        provenance: if row.get(9).ok()? { Provenance::Imported } else { Provenance::Played },
        revision: row.get(10).ok()?,
    })
}

pub(super) fn fetch(connection: &Connection, id: i64) -> Result<Option<Record>, HistoryFault> {
    let mut statement = connection.prepare_cached("SELECT sgf FROM records WHERE id = ?")?;
    let sgf = statement.query_row([id], |row| Ok(row.get::<_, String>(0).ok())).optional()?;
    let read = |sgf: Option<String>| read_own(&sgf?).ok();
    sgf.map(|sgf| read(sgf).ok_or(HistoryFault::UnreadableGame(id))).transpose()
}
