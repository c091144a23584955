//! Logging the games that are played here, each of them once, and saving their notes.
//!
//! The rule that no game is lost is enforced here, for every caller. A finished game is replaced
//! only against the [`Receipt`] that logging it gave. Anything else that differs from what is
//! logged is a new game, and what is the same is logged once, with the notes of both.

use rusqlite::Connection;

use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::rows::{self, Stage};
use super::schema::begin_writing;
use crate::games::BySide;
use crate::storage::record::{GameId, Provenance, Record, player_name};

/// The right to replace a finished game, for the person who has just played it. It cannot be
/// copied or stored, and it lapses with any change to the game's row.
#[derive(Debug)]
pub(crate) struct Receipt {
    stage: Stage,
    /// Earlier stages of the game with notes that its player did not have, and so cannot delete.
    inherited: Vec<Record>,
}

/// A row, and the game in it.
type Logged = (i64, Record);

impl History {
    /// Logs a game that was played here, finished or not. A finished one replaces the game of
    /// `receipt`, and leaves its own receipt there. No other notes are ever dropped.
    pub fn log(&self, record: &Record, receipt: &mut Option<Receipt>) -> Result<(), HistoryError> {
        // The names as they will be read back, so that the game is known again.
        let names = BySide::from_fn(|side| player_name(&record.names[side]));
        let record = &Record { names, ..record.clone() };
        self.with(|connection| {
            let transaction = begin_writing(connection)?;
            if record.outcome().is_none() {
                log_unfinished(&transaction, record)?;
                return Ok(transaction.commit()?);
            }
            let next = log_finished(&transaction, record, receipt.as_ref())?;
            transaction.commit()?;
            *receipt = next;
            Ok(())
        })
    }

    /// Gives the game that was read or logged as `before` the notes of `now`, and changes nothing
    /// else of it. If it has gained other notes meanwhile, it ends up with both. Returns whether
    /// the history has the game.
    pub fn save_notes(&self, before: &Record, now: &Record) -> Result<bool, HistoryError> {
        self.with(|connection| {
            let transaction = begin_writing(connection)?;
            let Some((row, stored)) = holders(&transaction, before)?.into_iter().next() else {
                return Ok(false);
            };
            let mut edited = Record { tree: now.tree.clone(), ..stored.clone() };
            if !stored.moves.starts_with(&now.moves) {
                edited.add_line(&now.moves);
            }
            if !(Record { tree: before.tree.clone(), ..stored.clone() }).has_notes_of(&stored) {
                let mine = std::mem::replace(&mut edited, stored.clone());
                edited.absorb_notes(&mine);
            }
            if edited.to_sgf() != stored.to_sgf() {
                rows::revise(&transaction, row, &edited)?;
            }
            transaction.commit()?;
            Ok(true)
        })
    }

    /// Every line that has been logged of the game with this id, the first logged first.
    pub fn played(&self, id: GameId) -> Result<Vec<Record>, HistoryError> {
        let lines = self.with(|connection| lines_of(connection, Some(id)))?;
        Ok(lines.into_iter().map(|(_, line)| line).collect())
    }

    /// Whether the history has this game, as it stands or played further, with all its notes.
    pub fn holds(&self, record: &Record) -> Result<bool, HistoryError> {
        let holders = self.with(|connection| holders(connection, record))?;
        Ok(holders.iter().any(|(_, game)| game.has_notes_of(record)))
    }
}

fn log_unfinished(connection: &Connection, record: &Record) -> Result<(), HistoryFault> {
    let lines = lines_of(connection, record.id)?;
    match containing(lines.clone(), record).into_iter().next() {
        Some((row, mut game)) => {
            if game.absorb_notes(record) {
                rows::revise(connection, row, &game)?;
            }
        }
        None => {
            let (freed, stages) = remove_earlier_stages(connection, &lines, record)?;
            let mut game = record.clone();
            game.absorb_all_notes(&stages);
            rows::store(connection, freed, &game, Provenance::Played)?;
        }
    }
    Ok(())
}

/// Gives no receipt if somebody else has logged the same game before.
fn log_finished(
    connection: &Connection,
    record: &Record,
    receipt: Option<&Receipt>,
) -> Result<Option<Receipt>, HistoryFault> {
    let (mut replaced, mut inherited) = (None, Vec::new());
    if let Some(receipt) = receipt
        && rows::remove_if_at(connection, receipt.stage)?
    {
        (replaced, inherited) = (Some(receipt.stage), receipt.inherited.clone());
    }
    let lines = lines_of(connection, record.id)?;
    let (freed, stages) = remove_earlier_stages(connection, &lines, record)?;
    inherited.extend(stages.into_iter().filter(|stage| !record.has_notes_of(stage)));
    let is_same = |line: &Record| line.contains(record) && line.names == record.names;
    if let Some((row, mut game)) = lines.into_iter().find(|(_, line)| is_same(line)) {
        game.absorb_all_notes(inherited.iter().chain([record]));
        // Two copies have now finished this game, so neither may replace it. Even with nothing
        // new, the revision makes the first one's receipt lapse.
        rows::revise(connection, row, &game)?;
        return Ok(None);
    }
    let mut game = record.clone();
    game.absorb_all_notes(&inherited);
    let stage = rows::store(connection, replaced.or(freed), &game, Provenance::Played)?;
    Ok(Some(Receipt { stage, inherited }))
}

/// The rows that have this game, as it stands or played further, the closest first.
fn holders(connection: &Connection, record: &Record) -> Result<Vec<Logged>, HistoryFault> {
    if record.id.is_some() {
        return Ok(containing(lines_of(connection, record.id)?, record));
    }
    let Some(row) = rows::find(connection, record)? else { return Ok(Vec::new()) };
    Ok(Vec::from_iter(rows::readable(connection, row)?.map(|game| (row, game))))
}

/// Those of `lines` that contain `record`, the closest first.
fn containing(mut lines: Vec<Logged>, record: &Record) -> Vec<Logged> {
    lines.retain(|(_, line)| line.contains(record));
    lines.sort_by_key(|(_, it)| {
        (it.moves.len(), it.ending != record.ending, it.names != record.names)
    });
    lines
}

/// The rows with this id: the lines that one game has taken. One that cannot be read is left alone.
fn lines_of(connection: &Connection, id: Option<GameId>) -> Result<Vec<Logged>, HistoryFault> {
    let mut statement =
        connection.prepare("SELECT id FROM games WHERE played_id = ? ORDER BY id")?;
    let mut lines: Vec<Logged> = Vec::new();
    for row in statement.query_map([id.map(|id| id.0.cast_signed())], |row| row.get(0))? {
        let row: i64 = row?;
        lines.extend(rows::readable(connection, row)?.map(|line| (row, line)));
    }
    Ok(lines)
}

/// Removes the unfinished lines that `record` continues. Returns the row of one, and them all.
fn remove_earlier_stages(
    connection: &Connection,
    lines: &[Logged],
    record: &Record,
) -> Result<(Option<Stage>, Vec<Record>), HistoryFault> {
    let (mut freed, mut stages) = (None, Vec::new());
    for (row, line) in lines.iter().filter(|(_, it)| it.outcome().is_none() && record.contains(it))
    {
        freed = Some(rows::remove(connection, *row)?);
        stages.push(line.clone());
    }
    Ok((freed, stages))
}
