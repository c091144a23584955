//! Taking games out of the history.

use super::database::History;
use super::error::HistoryError;
use super::query::ListedGame;
use super::rows::{Stage, remove_if_at};
use super::schema::{begin_writing, scrub};
use crate::games::StopFlag;

impl History {
    /// Deletes the games of a list, and returns how many went. On failure, or once `stop` is
    /// raised, none does.
    ///
    /// It takes the list and not its filter, because the user has agreed to just these games.
    /// One that was logged, played on or given notes since the list was made stays.
    pub fn delete(&self, games: &[ListedGame], stop: &StopFlag) -> Result<usize, HistoryError> {
        self.with(|connection| {
            let transaction = begin_writing(connection)?;
            let mut comments =
                connection.prepare("SELECT 1 FROM records WHERE id = ? AND instr(sgf, 'C[')")?;
            let (mut deleted, mut had_comments) = (0, false);
            for game in games.iter().take_while(|_| !stop.is_raised()) {
                had_comments = had_comments || comments.exists([game.id])?;
                let stage = Stage { row: game.id, revision: game.revision };
                deleted += usize::from(remove_if_at(connection, stage)?);
            }
            if stop.is_raised() {
                return Ok(0);
            }
            transaction.commit()?;
            if had_comments {
                scrub(connection);
            }
            Ok(deleted)
        })
    }
}
