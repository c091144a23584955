//! Adding the games of a file. An import replaces nothing, and drops no notes.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rusqlite::Connection;

use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::rows;
use super::schema::begin_writing;
use crate::games::StopFlag;
use crate::storage::record::{Provenance, Record};

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub added: usize,
    /// The games of the file that the history had already.
    pub duplicates: usize,
    /// The games of the history that gained notes from those.
    pub annotated: usize,
    /// The ids of the games that it added. They have no gaps, and are never given out again.
    pub ids: Option<RangeInclusive<i64>>,
}

impl History {
    /// Adds the games and the notes that the history does not hold yet: all of them, or none on
    /// failure or once `stop` is raised.
    pub fn import(
        &self,
        records: impl IntoIterator<Item = Record>,
        stop: &StopFlag,
    ) -> Result<Imported, HistoryError> {
        self.with(|connection| {
            // In KiB: room for the index of fingerprints, which is written all over.
            connection.pragma_update(None, "cache_size", -32_768)?;
            let transaction = begin_writing(connection)?;
            let mut imported = Imported::default();
            // Many lessons may share one main line, and its row is written once for them all.
            let mut copies: BTreeMap<i64, Vec<Record>> = BTreeMap::new();
            for record in records.into_iter().take_while(|_| !stop.is_raised()) {
                let Some(row) = rows::find(&transaction, &record)? else {
                    imported.add(&transaction, &record)?;
                    continue;
                };
                imported.duplicates += 1;
                if record.tree.is_some() {
                    copies.entry(row).or_default().push(record);
                }
            }
            for (row, copies) in copies.into_iter().take_while(|_| !stop.is_raised()) {
                imported.annotate(&transaction, row, &copies)?;
            }
            if stop.is_raised() {
                return Ok(Imported::default());
            }
            transaction.commit()?;
            Ok(imported)
        })
    }
}

impl Imported {
    fn add(&mut self, connection: &Connection, record: &Record) -> Result<(), HistoryFault> {
        let provenance = record.provenance.unwrap_or(Provenance::Imported);
        let row = rows::store(connection, None, record, provenance)?.row;
        self.ids = Some(self.ids.as_ref().map_or(row, |ids| *ids.start())..=row);
        self.added += 1;
        Ok(())
    }

    /// Gives the game in `row` the notes of its copies, of which there is at least one.
    fn annotate(
        &mut self,
        connection: &Connection,
        row: i64,
        copies: &[Record],
    ) -> Result<(), HistoryFault> {
        let Some(mut game) = rows::readable(connection, row)? else {
            // A damaged row is left alone, so the notes need another.
            let mut game = copies[0].clone();
            game.absorb_all_notes(copies);
            self.duplicates -= 1;
            return self.add(connection, &game);
        };
        if !game.absorb_all_notes(copies) {
            return Ok(());
        }
        self.annotated += 1;
        // A game that this import has added can still be taken back with it.
        let is_own = self.ids.as_ref().is_some_and(|ids| ids.contains(&row));
        (if is_own { rows::write_notes } else { rows::revise })(connection, row, &game)
    }
}
