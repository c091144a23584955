//! Asks the history's explorer on a thread of its own, so that nobody waits for the database.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::full_game::Job;
use crate::games::{AnyPosition, StopFlag};
use crate::storage::data_folder::Folder;
use crate::storage::history::{
    Continuation, Filter, History, HistoryError, HistoryFault, LONGEST_WAIT, Target,
};

/// How long one attempt waits for another program's lock. A cancelled question ends after it.
const ATTEMPT_TIME: Duration = Duration::from_millis(50);

/// What was played from a position in the history, the most played first.
pub(crate) type Explored = Result<Vec<Continuation>, HistoryError>;

/// Starts to explore `position`. The job's only news is the answer, and dropping the job ends the
/// work. Where there is no history yet, the answer is empty and no file is made.
pub(crate) fn explore(folder: &Folder, position: &AnyPosition) -> Job<Explored> {
    let (path, target) = (folder.history(), Target::new(position));
    Job::spawn(move |stop, answer| _ = answer.send(ask(&path, &target, &stop)))
}

fn ask(path: &Path, target: &Target, stop: &StopFlag) -> Explored {
    let start = Instant::now();
    while path.exists() && !stop.is_raised() {
        let opened = History::open_to_read(path, ATTEMPT_TIME);
        match opened.and_then(|history| history.explore(target, &Filter::default(), stop)) {
            Err(HistoryError { cause: HistoryFault::Busy, .. })
                if start.elapsed() < LONGEST_WAIT => {}
            answer => return answer,
        }
    }
    Ok(Vec::new())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::othello::Position;
    use crate::storage::record::{Hints, read_bytes};

    #[test]
    fn the_answer_is_empty_without_a_history_and_waits_for_a_locked_one() {
        let home = tempfile::tempdir().unwrap();
        let (folder, start) = (Folder::at(home.path()), AnyPosition::Othello(Position::new()));
        assert_eq!(explore(&folder, &start).receive(true).unwrap().unwrap(), []);
        assert!(!folder.history().exists());

        let games = read_bytes(b"d3c3b3d2e1d6d7e3f4", &Hints::default()).unwrap();
        let history = History::open(&folder.history()).unwrap();
        history.import(games.into_iter().flatten(), &StopFlag::default()).unwrap();
        let other = rusqlite::Connection::open(folder.history()).unwrap();
        other.execute_batch("BEGIN EXCLUSIVE").unwrap();
        let job = explore(&folder, &start);
        std::thread::sleep(3 * ATTEMPT_TIME);
        drop(other);
        assert_eq!(job.receive(true).unwrap().unwrap()[0].black, 1);
    }
}
