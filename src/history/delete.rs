//! Taking games out of the history.

use rusqlite::params;

use super::database::History;
use super::error::HistoryError;
use super::query::Entry;
use super::schema::begin_writing;
use crate::game::{Outcome, StopFlag};

impl History {
    /// Deletes the games of a list, and returns how many went. On failure, or once `stop` is
    /// raised, none does.
    ///
    /// It takes the list and not its filter, because the user has agreed to just these games.
    /// One that was logged or played on since the list was made stays.
    pub fn delete(&self, games: &[Entry], stop: &StopFlag) -> Result<usize, HistoryError> {
        self.with(|connection| {
            let transaction = begin_writing(connection)?;
            let mut delete = connection
                .prepare("DELETE FROM games WHERE id = ? AND moves = ? AND winner IS ?")?;
            let mut deleted = 0;
            for game in games.iter().take_while(|_| !stop.is_raised()) {
                let winner = game.outcome.map(Outcome::word);
                deleted += delete.execute(params![game.id, game.moves, winner])?;
            }
            if stop.is_raised() {
                return Ok(0);
            }
            transaction.commit()?;
            Ok(deleted)
        })
    }
}
