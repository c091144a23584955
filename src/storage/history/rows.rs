//! One game's rows in the tables: finding them, writing them and removing them.

use rusqlite::{Connection, OptionalExtension, params};

use super::error::HistoryFault;
use super::line::{PackedLine, colour};
use super::query::fetch;
use crate::games::{Game, Outcome, Rules, Side};
use crate::storage::record::{Ending, Provenance, Record};
use crate::text::printable;

/// A row as it stood at one time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stage {
    pub row: i64,
    pub revision: i64,
}

/// The row that has the same game, notes aside.
///
/// A game with an id is the same only as one with that id. Other games are known by their
/// fingerprint, and by their result if they have one.
pub(super) fn find(connection: &Connection, record: &Record) -> Result<Option<i64>, HistoryFault> {
    let fingerprint = fingerprint(record);
    let winner = record.ending.map(|ending| ending.outcome().word());
    let mut same_id = connection.prepare_cached(
        "SELECT id FROM games
         WHERE fingerprint = ?1 AND played_id IS ?2 AND (?3 IS NULL OR winner = ?3)
         ORDER BY winner IS NOT NULL, id DESC",
    )?;
    let id = record.id.map(|id| id.0.cast_signed());
    for row in same_id.query_map(params![fingerprint, id, winner], |row| row.get(0))? {
        let row: i64 = row?;
        let is_same = |game: Record| game.contains(record) && game.moves == record.moves;
        if id.is_none() || readable(connection, row)?.is_some_and(is_same) {
            return Ok(Some(row));
        }
    }
    // Most formats lose a game's id, but an export of the history does not.
    if id.is_some() || record.provenance.is_some() {
        return Ok(None);
    }
    let mut any_id = connection.prepare_cached(
        "SELECT id FROM games WHERE fingerprint = ?1 AND (?2 IS NULL OR winner = ?2)",
    )?;
    Ok(any_id.query_row(params![fingerprint, winner], |row| row.get(0)).optional()?)
}

/// The game in a row, unless it is damaged.
pub(super) fn readable(connection: &Connection, row: i64) -> Result<Option<Record>, HistoryFault> {
    match fetch(connection, row) {
        Err(HistoryFault::UnreadableGame(_)) => Ok(None),
        game => game,
    }
}

/// Writes a game into a row that was just freed, or else into a new one.
pub(super) fn store(
    connection: &Connection,
    freed: Option<Stage>,
    record: &Record,
    provenance: Provenance,
) -> Result<Stage, HistoryFault> {
    let board = record.last_position().ok_or(HistoryFault::IllegalGame)?;
    let outcome = board.outcome().or(record.ending.map(Ending::outcome));
    let revision = freed.map_or(0, |stage| stage.revision.saturating_add(1));
    let mut add_game = connection.prepare_cached(
        "INSERT INTO games (id, game, black_name, white_name, winner, date, moves, black, white,
                            played_id, fingerprint, is_imported, is_ranked, revision)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    let row = add_game.insert(params![
        freed.map(|stage| stage.row),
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
        provenance == Provenance::Imported,
        !record.is_unranked,
        revision,
    ])?;
    // The provenance has its column, and only an export writes it into the record.
    let sgf = match record.provenance {
        Some(_) => Record { provenance: None, ..record.clone() }.to_sgf(),
        None => record.to_sgf(),
    };
    connection.prepare_cached("INSERT INTO records VALUES (?, ?)")?.execute(params![row, sgf])?;
    let mut add_line = connection.prepare_cached("INSERT INTO lines VALUES (?, ?)")?;
    add_line.execute(params![row, PackedLine::bytes_of(record)])?;
    Ok(Stage { row, revision })
}

/// Writes a game that was read from `row` back with other notes.
pub(super) fn write_notes(
    connection: &Connection,
    row: i64,
    game: &Record,
) -> Result<(), HistoryFault> {
    let mut update = connection.prepare_cached("UPDATE records SET sgf = ? WHERE id = ?")?;
    update.execute(params![game.to_sgf(), row])?;
    Ok(())
}

/// Like [`write_notes`], and counts it as a change, which ends every right to the row as it was.
pub(super) fn revise(connection: &Connection, row: i64, game: &Record) -> Result<(), HistoryFault> {
    let count = "UPDATE games SET revision = revision + 1 WHERE id = ?";
    connection.prepare_cached(count)?.execute([row])?;
    write_notes(connection, row, game)
}

pub(super) fn remove(connection: &Connection, row: i64) -> Result<Stage, HistoryFault> {
    let delete = "DELETE FROM games WHERE id = ? RETURNING revision";
    Ok(Stage { row, revision: connection.query_row(delete, [row], |it| it.get(0))? })
}

/// Removes a game unless it has changed since `stage`, and returns whether it did.
pub(super) fn remove_if_at(connection: &Connection, stage: Stage) -> Result<bool, HistoryFault> {
    let mut delete =
        connection.prepare_cached("DELETE FROM games WHERE id = ? AND revision = ?")?;
    Ok(delete.execute([stage.row, stage.revision])? > 0)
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
