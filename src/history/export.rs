//! Writing the history out, the first logged game first.

use std::io::{self, Write};

use super::{Entry, Filter, History, Page};
use crate::game::Outcome;
use crate::record::Record;

impl History {
    /// Writes the games that pass `filter` as one SGF collection.
    pub fn export_sgf(&self, filter: &Filter, out: &mut dyn Write) -> anyhow::Result<()> {
        self.for_each_game(filter, |_, record| out.write_all(record.to_sgf().as_bytes()))
    }

    /// Writes the games that pass `filter` as a table with a heading.
    pub fn export_csv(&self, filter: &Filter, out: &mut dyn Write) -> anyhow::Result<()> {
        let mut table = csv::Writer::from_writer(out);
        let heading = "id,game,black_name,white_name,winner,date,black,white,moves";
        table.write_record(heading.split(',')).map_err(output_error)?;
        self.for_each_game(filter, |entry, record| {
            let moves = record.moves.iter().map(|&mv| record.variant().move_name(mv));
            let row: [&str; 9] = [
                &entry.id.to_string(),
                entry.game.word(),
                &as_text(&entry.names.black),
                &as_text(&entry.names.white),
                entry.outcome.map_or("", Outcome::word),
                &as_text(entry.date.as_deref().unwrap_or_default()),
                &entry.pieces.black.to_string(),
                &entry.pieces.white.to_string(),
                &moves.collect::<Vec<_>>().join(" "),
            ];
            table.write_record(row).map_err(output_error)
        })?;
        Ok(table.flush()?)
    }

    fn for_each_game(
        &self,
        filter: &Filter,
        mut visit: impl FnMut(&Entry, Record) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        for entry in self.list(filter, Page::ALL)?.iter().rev() {
            if let Some(record) = self.record(entry.id)? {
                visit(entry, record)?;
            }
        }
        Ok(())
    }
}

/// A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text.
fn as_text(cell: &str) -> String {
    let is_formula = cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell.to_owned() }
}

/// Unwraps the error of the output itself, so that a closed pipe is still known for one.
fn output_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
