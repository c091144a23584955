//! Writing the history out, the first logged game first.

use std::io::{self, Write};

use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::query::{Filter, ListedGame};
use crate::games::Outcome;
use crate::storage::record::Record;
use crate::text::as_cell;

/// The games that could not be read. They do not stop the others.
type LeftOut = Vec<HistoryError>;

impl History {
    /// Writes the games that pass `filter` as one SGF collection.
    pub fn export_sgf(&self, filter: &Filter, out: &mut dyn Write) -> anyhow::Result<LeftOut> {
        self.for_each_game(filter, |entry, record| {
            let record = Record { provenance: Some(entry.provenance), ..record };
            out.write_all(record.to_sgf().as_bytes())
        })
    }

    /// Writes the games that pass `filter` as a table with a heading.
    pub fn export_csv(&self, filter: &Filter, out: &mut dyn Write) -> anyhow::Result<LeftOut> {
        let mut table = csv::Writer::from_writer(out);
        let heading = "id,game,black_name,white_name,winner,date,black,white,moves";
        table.write_record(heading.split(',')).map_err(output_error)?;
        let left_out = self.for_each_game(filter, |entry, record| {
            let moves = record.moves.iter().map(|&mv| record.variant().move_name(mv));
            let row: [&str; 9] = [
                &entry.id.to_string(),
                entry.game.word(),
                &as_cell(&entry.names.black),
                &as_cell(&entry.names.white),
                entry.outcome.map_or("", Outcome::word),
                &as_cell(entry.date.as_deref().unwrap_or_default()),
                &entry.pieces.black.to_string(),
                &entry.pieces.white.to_string(),
                &moves.collect::<Vec<_>>().join(" "),
            ];
            table.write_record(row).map_err(output_error)
        })?;
        table.flush()?;
        Ok(left_out)
    }

    fn for_each_game(
        &self,
        filter: &Filter,
        mut visit: impl FnMut(&ListedGame, Record) -> io::Result<()>,
    ) -> anyhow::Result<LeftOut> {
        // All are listed first, so that a slow reader of the output keeps no lock on the database.
        let mut entries: Vec<Result<ListedGame, HistoryFault>> = Vec::new();
        self.for_each_entry(filter, "ORDER BY id", |entry| {
            entries.push(entry);
            Ok(())
        })?;
        let mut left_out = LeftOut::new();
        for entry in entries {
            let entry = self.with(|_| entry);
            match entry.and_then(|entry| Ok((self.record(entry.id)?, entry))) {
                Ok((Some(record), entry)) => visit(&entry, record)?,
                // Another copy of the program has replaced the game meanwhile.
                Ok((None, _)) => {}
                Err(error @ HistoryError { cause: HistoryFault::UnreadableGame(_), .. }) => {
                    left_out.push(error);
                }
                Err(error) => return Err(error.into()),
            }
        }
        Ok(left_out)
    }
}

/// Unwraps the error of the output itself, so that a closed pipe is still known for one.
fn output_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
