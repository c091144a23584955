//! Work on another thread, which ends when nobody is left to want it.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use crate::games::StopFlag;

/// A thread with a stop flag and a channel of its own. Dropping the job cancels it, so that a
/// stale answer has nowhere to arrive.
#[derive(Debug)]
pub(crate) struct Job<T> {
    news: Receiver<T>,
    stop: StopFlag,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`. If there is no thread to be had, the job ends without news.
    pub fn spawn(work: impl FnOnce(StopFlag, Sender<T>) + Send + 'static) -> Job<T> {
        let (sender, news) = mpsc::channel();
        let stop = StopFlag::default();
        let flag = stop.clone();
        let _ = thread::Builder::new().spawn(move || work(flag, sender));
        Job { news, stop }
    }

    /// The next piece of news. Only a blocking caller waits for it.
    pub fn receive(&self, is_blocking: bool) -> Result<T, TryRecvError> {
        if is_blocking { Ok(self.news.recv()?) } else { self.news.try_recv() }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
