//! Writes games to the history on a thread of its own, so that nobody waits for the database.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::full_game::Job;
use crate::storage::data_folder::Slot;
use crate::storage::history::{History, HistoryError, HistoryFault, Receipt};
use crate::storage::record::Record;

/// How long one attempt waits for another program to let go of the database.
const ATTEMPT_TIME: Duration = Duration::from_secs(1);

pub(super) struct Logger {
    requests: Sender<Request>,
    job: Job<Reply>,
    /// How many games are on their way.
    pending: usize,
    /// The last reply said that another program holds the database.
    is_locked_out: bool,
}

enum Request {
    /// Log this game, and then clear its autosave.
    Log { record: Box<Record>, slot: Option<Slot>, is_present_game: bool },
    /// Give a logged game the notes of its later self, and then clear their draft.
    Notes { before_and_now: Box<[Record; 2]>, draft: Option<Slot> },
    /// Another game is on the board, so the one before can no longer be finished again.
    NextGame,
}

enum Reply {
    LockedOut,
    Done(Result<(), HistoryError>),
}

impl Logger {
    pub fn new(history: PathBuf) -> Logger {
        let (requests, queue) = mpsc::channel();
        let job = Job::spawn(move |_, replies| _ = serve(&history, &queue, &replies));
        Logger { requests, job, pending: 0, is_locked_out: false }
    }

    /// Logs the game on the board. If it is finished again, that replaces the first result.
    pub fn log(&mut self, record: Record, slot: Option<Slot>) {
        self.send(record, slot, true);
    }

    /// Logs a game from an earlier run.
    pub fn log_left_behind(&mut self, record: Record, slot: Slot) {
        self.send(record, Some(slot), false);
    }

    pub fn save_notes(&mut self, before_and_now: [Record; 2], draft: Option<Slot>) {
        let request = Request::Notes { before_and_now: Box::new(before_and_now), draft };
        self.pending += usize::from(self.requests.send(request).is_ok());
    }

    pub fn next_game(&mut self) {
        let _ = self.requests.send(Request::NextGame);
    }

    fn send(&mut self, record: Record, slot: Option<Slot>, is_present_game: bool) {
        let request = Request::Log { record: Box::new(record), slot, is_present_game };
        self.pending += usize::from(self.requests.send(request).is_ok());
    }

    /// Why a game could not be logged. It stays in its autosave then, for a later try.
    /// With `is_blocking` this waits for the writing, but not for another program's lock.
    pub fn next_failure(&mut self, is_blocking: bool) -> Option<HistoryError> {
        while self.pending > 0 {
            let reply = self.job.receive(is_blocking && !self.is_locked_out).ok()?;
            self.is_locked_out = matches!(reply, Reply::LockedOut);
            if let Reply::Done(result) = reply {
                self.pending -= 1;
                if result.is_err() {
                    return result.err();
                }
            }
        }
        None
    }
}

impl Drop for Logger {
    fn drop(&mut self) {
        while self.next_failure(true).is_some() {}
    }
}

/// The logger's thread. It ends when nobody listens any more.
fn serve(history: &Path, queue: &Receiver<Request>, replies: &Sender<Reply>) -> Option<()> {
    // The right to replace the present game's result lives here alone, and is never stored.
    let mut receipt: Option<Receipt> = None;
    for request in queue {
        let (result, slot) = match request {
            Request::NextGame => {
                receipt = None;
                continue;
            }
            Request::Log { record, slot, is_present_game } => {
                let receipt = if is_present_game { &mut receipt } else { &mut None };
                (attempt(history, replies, |it| it.log(&record, receipt).map(|()| true))?, slot)
            }
            Request::Notes { before_and_now, draft } => {
                let [before, now] = &*before_and_now;
                (attempt(history, replies, |it| it.save_notes(before, now))?, draft)
            }
        };
        // If this fails, the game is logged again later, which changes nothing.
        let _ = slot.filter(|_| matches!(result, Ok(true))).map(Slot::clear);
        replies.send(Reply::Done(result.map(drop))).ok()?;
    }
    None
}

/// Tries `write` until no other program holds the database. `None` if nobody listens any more.
fn attempt<T>(
    history: &Path,
    replies: &Sender<Reply>,
    mut write: impl FnMut(&History) -> Result<T, HistoryError>,
) -> Option<Result<T, HistoryError>> {
    loop {
        match History::open_within(history, ATTEMPT_TIME).and_then(|history| write(&history)) {
            Err(HistoryError { cause: HistoryFault::Busy, .. }) => {
                replies.send(Reply::LockedOut).ok()?
            }
            result => return Some(result),
        }
    }
}
