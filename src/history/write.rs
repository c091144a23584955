//! Putting games into the history, each of them once.

use rusqlite::{Connection, OptionalExtension, params};

use super::query::fetch;
use super::schema::begin_writing;
use super::{Cause, History, HistoryError};
use crate::game::{Game, Outcome, Rules, Side};
use crate::record::{Ending, GameId, Record, printable};

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub added: usize,
    pub duplicates: usize,
}

impl History {
    /// Logs a game that was played here, finished or not.
    ///
    /// A game with the same id is replaced, except that a result is never given up for an
    /// unfinished line: that is kept beside it, until it is finished too.
    pub fn log(&self, record: &Record) -> Result<(), HistoryError> {
        self.with(|connection| {
            let transaction = begin_writing(connection)?;
            match record.id {
                Some(id) => log_played(&transaction, record, id)?,
                None => _ = add_unless_known(&transaction, record.clone())?,
            }
            Ok(transaction.commit()?)
        })
    }

    /// The game with this id as it was last logged.
    pub fn played(&self, id: GameId) -> Result<Option<Record>, HistoryError> {
        self.with(|connection| {
            let row = find_played(connection, id, false)?.or(find_played(connection, id, true)?);
            Ok(row.map(|row| fetch(connection, row)).transpose()?.flatten())
        })
    }

    /// Adds the games that the history does not hold yet: all of them, or on failure none.
    pub fn import(
        &self,
        records: impl IntoIterator<Item = Record>,
    ) -> Result<Imported, HistoryError> {
        self.with(|connection| {
            // In KiB: room for the index of fingerprints, which is written all over.
            connection.pragma_update(None, "cache_size", -32_768)?;
            let transaction = begin_writing(connection)?;
            let mut imported = Imported::default();
            for record in records {
                if add_unless_known(&transaction, record)? {
                    imported.added += 1;
                } else {
                    imported.duplicates += 1;
                }
            }
            transaction.commit()?;
            Ok(imported)
        })
    }
}

fn log_played(connection: &Connection, record: &Record, id: GameId) -> Result<(), Cause> {
    let finished = find_played(connection, id, true)?;
    let unfinished = find_played(connection, id, false)?;
    if record.outcome().is_some() {
        if let (Some(_), Some(superseded)) = (finished, unfinished) {
            connection.execute("DELETE FROM games WHERE id = ?", [superseded])?;
        }
        return store(connection, finished.or(unfinished), record);
    }
    let whole = finished.map(|row| fetch(connection, row)).transpose()?.flatten();
    if whole.is_some_and(|whole| whole.moves.starts_with(&record.moves)) {
        return Ok(());
    }
    store(connection, unfinished, record)
}

fn find_played(connection: &Connection, id: GameId, finished: bool) -> Result<Option<i64>, Cause> {
    let mut statement = connection
        .prepare_cached("SELECT id FROM games WHERE played_id = ? AND (winner NOT NULL) = ?")?;
    Ok(statement.query_row(params![id.0.cast_signed(), finished], |row| row.get(0)).optional()?)
}

/// Says whether the game was new.
fn add_unless_known(connection: &Connection, mut record: Record) -> Result<bool, Cause> {
    let mut same = connection.prepare_cached("SELECT 1 FROM games WHERE fingerprint = ?")?;
    if same.exists([fingerprint(&record)])? {
        return Ok(false);
    }
    // Another state of a logged game is kept as a game of its own: an import replaces nothing.
    let mut same_id = connection.prepare_cached("SELECT 1 FROM games WHERE played_id = ?")?;
    if let Some(id) = record.id
        && same_id.exists([id.0.cast_signed()])?
    {
        record.id = None;
    }
    store(connection, None, &record)?;
    Ok(true)
}

/// Writes a game over the given row, or into a new one.
fn store(connection: &Connection, row: Option<i64>, record: &Record) -> Result<(), Cause> {
    let board = record.last_position();
    let board = board.ok_or_else(|| Cause::Unusable("a game breaks the rules".to_owned()))?;
    let outcome = board.outcome().or(record.ending.map(Ending::outcome));
    if let Some(row) = row {
        connection.execute("DELETE FROM games WHERE id = ?", [row])?;
    }
    let mut add_game = connection.prepare_cached(
        "INSERT INTO games (id, game, black_name, white_name, winner, date, moves, black, white,
                            played_id, fingerprint)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    let row = add_game.insert(params![
        row,
        record.variant().kind().word(),
        printable(&record.names.black),
        printable(&record.names.white),
        outcome.map(Outcome::word),
        record.date,
        record.placed().count() as i64,
        board.count(Side::Black) as i64,
        board.count(Side::White) as i64,
        record.id.map(|id| id.0.cast_signed()),
        fingerprint(record),
    ])?;
    let mut add_record = connection.prepare_cached("INSERT INTO records VALUES (?, ?)")?;
    add_record.execute(params![row, record.to_sgf()])?;
    Ok(())
}

/// Equal for records of the same game, start, moves, names and year.
///
/// Fingerprints are stored, so neither the bytes nor the hash (128-bit FNV-1a) may ever change.
/// The rule is no part of it: many files leave it to the reader's guess.
fn fingerprint(record: &Record) -> [u8; 16] {
    const OFFSET: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = 0x0100_0000_0000_0000_0000_013b;
    const END_OF_PART: u8 = 0xff;
    let (start, variant) = (&record.start, record.variant());
    let colour = |side| u8::from(side == Side::White);
    let pieces = start.pieces.iter().flat_map(|&(at, side)| [at.column(), at.row(), colour(side)]);
    let parts: [Vec<u8>; 7] = [
        variant.kind().word().into(),
        vec![variant.size(), colour(start.turn)],
        pieces.collect(),
        record.placed().flat_map(|square| [square.column(), square.row()]).collect(),
        printable(&record.names.black).into(),
        printable(&record.names.white).into(),
        record.date.iter().flat_map(|date| date.bytes().take(4)).collect(),
    ];
    let bytes = parts.into_iter().flat_map(|part| part.into_iter().chain([END_OF_PART]));
    bytes.fold(OFFSET, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME)).to_be_bytes()
}
