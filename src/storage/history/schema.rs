//! The tables, and the steps that bring an older database up to date.

use std::path::Path;
use std::time::Duration;

use rusqlite::functions::FunctionFlags;
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use super::error::HistoryFault;
use super::line::PackedLine;
use crate::storage::record::read_own;

/// Marks the file as ours: "TOth".
const APPLICATION_ID: i64 = 0x544f_7468;

/// A database of format N has had the first N of these. Add to the end; never change one.
const MIGRATIONS: [&str; 3] = [
    "
    CREATE TABLE games (
        id          INTEGER PRIMARY KEY AUTOINCREMENT,
        game        TEXT NOT NULL,    -- 'othello' or 'gomoku'
        black_name  TEXT NOT NULL,    -- empty where unknown
        white_name  TEXT NOT NULL,
        winner      TEXT,             -- 'black', 'white' or 'draw'; NULL while unfinished
        date        TEXT,             -- YYYY-MM-DD, YYYY-MM or YYYY
        moves       INTEGER NOT NULL, -- passes aside
        black       INTEGER NOT NULL, -- pieces on the board at the end
        white       INTEGER NOT NULL,
        played_id   INTEGER,          -- the id of a game that was played in this program
        fingerprint BLOB NOT NULL     -- of the game, start, moves, names and year
    ) STRICT;
    CREATE INDEX games_by_played_id ON games (played_id) WHERE played_id IS NOT NULL;
    CREATE INDEX games_by_fingerprint ON games (fingerprint);
    -- Apart from the games, so that listing and ranking read little.
    CREATE TABLE records (
        id  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        sgf TEXT NOT NULL
    ) STRICT;
",
    "
    -- What the explorer reads. A record that cannot be read has no line.
    CREATE TABLE lines (
        id   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        line BLOB NOT NULL -- the start and the moves, as line.rs describes
    ) STRICT;
    INSERT OR IGNORE INTO lines SELECT id, line_of(sgf) FROM games JOIN records USING (id);
",
    "
    -- 1 if it came from a file, and has not been played on here.
    ALTER TABLE games ADD COLUMN is_imported INTEGER NOT NULL DEFAULT 0;
    -- 0 if its result counts for nobody.
    ALTER TABLE games ADD COLUMN is_ranked INTEGER NOT NULL DEFAULT 1;
    -- 0 as it was added. Every change to the game or its notes adds 1.
    ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
    -- A space after the record marked a game that was still as an import had left it.
    UPDATE games SET is_imported = played_id IS NULL OR sgf GLOB '* ',
                     is_ranked = is_ranked(sgf),
                     revision = sgf NOT GLOB '* '
        FROM records WHERE records.id = games.id;
    UPDATE records SET sgf = rtrim(sgf, char(10, 32)) || char(10)
        WHERE substr(sgf, -2) IN (char(10, 32), char(10, 10), char(32, 10));
    DROP INDEX games_by_fingerprint;
    CREATE INDEX games_by_fingerprint ON games (fingerprint, played_id);
",
];

/// For each migration after the first: views that show a database as if it had had that one.
const STAND_INS: [&str; MIGRATIONS.len() - 1] = [
    "CREATE TEMP VIEW lines AS
         SELECT id, line_of(sgf) AS line FROM records WHERE line IS NOT NULL",
    "CREATE TEMP VIEW games AS
         SELECT games.*,
                played_id IS NULL OR ifnull(sgf, '') GLOB '* ' AS is_imported,
                is_ranked(sgf) AS is_ranked,
                ifnull(sgf, '') NOT GLOB '* ' AS revision
         FROM main.games LEFT JOIN records USING (id)",
];

pub(super) fn open(path: &Path, wait: Duration) -> Result<Connection, HistoryFault> {
    let connection = connect(path, wait)?;
    bring_up_to_date(&connection)?;
    Ok(connection)
}

pub(super) fn open_to_read(path: &Path, wait: Duration) -> Result<Connection, HistoryFault> {
    let connection = connect(path, wait)?;
    if format(&connection, MIGRATIONS.len())? < MIGRATIONS.len() {
        bring_up_to_date(&connection)?;
    }
    Ok(connection)
}

fn bring_up_to_date(connection: &Connection) -> Result<(), HistoryFault> {
    match migrate(connection, &MIGRATIONS) {
        // A file that is write-protected, or on a full disk, can still be listed and exported.
        Err(HistoryFault::Unusable(_)) if format(connection, MIGRATIONS.len())? > 0 => {
            stand_in(connection)
        }
        result => result,
    }
}

/// Lets a database that is not migrated be read as if it were, and only read.
fn stand_in(connection: &Connection) -> Result<(), HistoryFault> {
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    let missing = STAND_INS.iter().skip(format(connection, MIGRATIONS.len())?.saturating_sub(1));
    for view in missing {
        connection.execute_batch(view)?;
    }
    Ok(connection.pragma_update(None, "query_only", true)?)
}

/// Writes the file afresh. SQLite wipes what it deletes, but not every copy that it has left
/// behind in moving a row between pages. The games are right even if this fails.
pub(super) fn scrub(connection: &Connection) {
    let _ = connection.execute_batch("VACUUM");
}

fn connect(path: &Path, wait: Duration) -> Result<Connection, HistoryFault> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)
            .map_err(|error| HistoryFault::Unusable(error.to_string()))?;
    }
    let connection = Connection::open(path)?;
    connection.busy_timeout(wait)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    connection.pragma_update(None, "secure_delete", true)?;
    add_functions(&connection)?;
    Ok(connection)
}

pub(super) fn open_read_only(path: &Path) -> Result<Connection, HistoryFault> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.busy_timeout(Duration::ZERO)?;
    add_functions(&connection)?;
    stand_in(&connection)?;
    Ok(connection)
}

/// Adds `lowercase(text)` for our queries, since SQLite's `lower` knows only A to Z, and
/// `line_of(sgf)` and `is_ranked(sgf)` for the migrations.
fn add_functions(connection: &Connection) -> rusqlite::Result<()> {
    let flags = FunctionFlags::SQLITE_DETERMINISTIC;
    connection.create_scalar_function("lowercase", 1, flags, |call| {
        Ok(call.get_raw(0).as_str().ok().map(str::to_lowercase))
    })?;
    connection.create_scalar_function("is_ranked", 1, flags, |call| {
        // Few records have the mark, and so need to be read.
        let marked = call.get_raw(0).as_str().ok().filter(|sgf| sgf.contains("XU[1]"));
        Ok(!marked.and_then(|sgf| read_own(sgf).ok()).is_some_and(|record| record.is_unranked))
    })?;
    connection.create_scalar_function("line_of", 1, flags, |call| {
        let record = call.get_raw(0).as_str().ok().and_then(|sgf| read_own(sgf).ok());
        Ok(record.as_ref().map(PackedLine::bytes_of))
    })
}

/// Takes the write lock at once: two readers that both went on to write would deadlock.
pub(super) fn begin_writing(connection: &Connection) -> rusqlite::Result<Transaction<'_>> {
    Transaction::new_unchecked(connection, TransactionBehavior::Immediate)
}

fn migrate(connection: &Connection, migrations: &[&str]) -> Result<(), HistoryFault> {
    let found = format(connection, migrations.len())?;
    // Writing to a damaged file could destroy what might still be rescued from it.
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(HistoryFault::Damaged(verdict.lines().last().unwrap_or_default().to_owned()));
    }
    if found == migrations.len() {
        return Ok(());
    }
    let transaction = begin_writing(connection)?;
    // Another copy of the program may have got there first.
    for migration in &migrations[format(&transaction, migrations.len())?..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len() as i64)?;
    transaction.commit()?;
    if found > 0 {
        // Older releases did not wipe what they deleted.
        scrub(connection);
    }
    Ok(())
}

/// The format of the database, 0 if it is new, provided that this release knows it.
fn format(connection: &Connection, newest: usize) -> Result<usize, HistoryFault> {
    let (application, version, tables): (i64, i64, i64) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if application != APPLICATION_ID && (application, version, tables) != (0, 0, 0) {
        return Err(HistoryFault::Foreign);
    }
    usize::try_from(version)
        .ok()
        .filter(|&known| known <= newest)
        .ok_or(HistoryFault::Newer(version))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_runs_once_and_a_failed_one_changes_nothing() {
        let connection = Connection::open_in_memory().unwrap();
        let (first, second) = ("CREATE TABLE t (a)", "INSERT INTO t VALUES (1)");
        let rows = || connection.query_row("SELECT count(*) FROM t", [], |row| row.get(0));
        migrate(&connection, &[first]).unwrap();
        assert!(migrate(&connection, &[first, second, "nonsense"]).is_err());
        assert_eq!(rows(), Ok(0));
        migrate(&connection, &[first, second]).unwrap();
        migrate(&connection, &[first, second]).unwrap();
        assert_eq!(rows(), Ok(1));
        assert!(matches!(migrate(&connection, &[first]), Err(HistoryFault::Newer(2))));
    }
}
