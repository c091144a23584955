//! Learning from nothing. In each round the engine plays itself with the weights that it has,
//! and the games correct the weights. When the rounds are done, it searches out a book.

mod book;
mod fitting;
mod self_play;

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use rand::prelude::*;

use super::eval::NeuralNet;
use super::rules::{compiled, with_fastest};
use super::search::{Searcher, Selectivity};
use crate::games::training::{CheckpointError, Plan};
use book::Book;
use fitting::Learner;
use self_play::Sample;

const GAMES_PER_ROUND: u64 = 4000;
/// A thread takes this many games at a time. Each batch has its own seed, so the number of
/// threads makes no difference to the result.
const GAMES_PER_BATCH: u64 = 20;
/// Playing is slow and learning is fast, so each round also trains on some older positions.
const REMEMBERED_POSITIONS: usize = 8_000_000;
const REPLAYS_PER_POSITION: usize = 2;

const MAGIC: &[u8] = b"Turbo Othello training 1\n";

pub(crate) struct Training {
    pub plan: Plan,
    pub games_played: u64,
    learner: Learner,
    remembered: VecDeque<Sample>,
}

impl Training {
    pub fn new(plan: Plan) -> Training {
        let learner = Learner::new(&mut StdRng::seed_from_u64(plan.seed));
        Training { plan, games_played: 0, learner, remembered: VecDeque::new() }
    }

    /// All that [`Training::resume`] needs. The remembered positions are too many to keep.
    pub fn checkpoint(&mut self) -> Vec<u8> {
        let counts = [self.plan.seed, self.plan.games, self.games_played].map(u64::to_le_bytes);
        let mut bytes = [MAGIC, counts.as_flattened()].concat();
        bytes.extend(self.learner.numbers().flat_map(|number| number.to_le_bytes()));
        bytes
    }

    pub fn resume(checkpoint: &[u8]) -> Result<Training, CheckpointError> {
        use CheckpointError::{Damaged, OtherVersion};
        let rest = checkpoint.strip_prefix(MAGIC).ok_or(OtherVersion)?;
        let (counts, rest) = rest.split_first_chunk::<24>().ok_or(Damaged)?;
        let [seed, games, played] = [0, 1, 2].map(|n| u64::from_le_bytes(counts.as_chunks().0[n]));
        let mut training = Training { games_played: played, ..Training::new(Plan { seed, games }) };
        if played > games || rest.len() != 4 * training.learner.numbers().count() {
            return Err(Damaged);
        }
        for (number, &bytes) in training.learner.numbers().zip(rest.as_chunks().0) {
            *number = Some(f32::from_le_bytes(bytes)).filter(|n| n.is_finite()).ok_or(Damaged)?;
        }
        Ok(training)
    }

    pub fn is_done(&self) -> bool {
        self.games_played >= self.plan.games
    }

    /// Plays a round and learns from it, telling `played` of every few games. Returns the
    /// root mean square error, in discs, that the patterns made on the new positions.
    pub fn play_round(&mut self, threads: NonZeroUsize, played: &(dyn Fn(u64) + Sync)) -> f64 {
        let games = GAMES_PER_ROUND.min(self.plan.games - self.games_played);
        let mut fresh = self.play(games, threads, played);
        let mut random = self.random_for(self.games_played, 1);
        fresh.shuffle(&mut random);
        self.remembered
            .drain(..(self.remembered.len() + fresh.len()).saturating_sub(REMEMBERED_POSITIONS));

        // The learning rate falls: large steps learn fast, and small ones converge.
        let pace = 1.0 - 0.97 * self.progress();
        let mut squared_errors = 0.0;
        let Training { learner, remembered, .. } = self;
        for (number, &sample) in fresh.iter().enumerate() {
            let mut fit = |sample| {
                let learner = &mut *learner;
                with_fastest!(kernel => compiled!(kernel, learner.fit_patterns(sample, pace)))
            };
            squared_errors += f64::from(fit(sample)).powi(2);
            for _ in 0..REPLAYS_PER_POSITION.min(remembered.len() / fresh.len()) {
                fit(remembered[random.random_range(..remembered.len())]);
            }
            // A hundred weights need far fewer cases than two million.
            if number % 8 == 0 {
                learner.fit_formulas(sample, pace);
            }
        }
        remembered.extend(&fresh);
        self.games_played += games;
        (squared_errors / fresh.len() as f64).sqrt()
    }

    fn progress(&self) -> f32 {
        self.games_played as f32 / self.plan.games as f32
    }

    fn random_for(&self, game: u64, purpose: u64) -> StdRng {
        let seed = [self.plan.seed, game, purpose, 0].map(u64::to_le_bytes);
        StdRng::from_seed(seed.as_flattened().try_into().expect("four times eight bytes"))
    }

    fn play(&self, games: u64, threads: NonZeroUsize, done: &(dyn Fn(u64) + Sync)) -> Vec<Sample> {
        // Deeper searches give truer labels, which is worth the time only once the rest is known.
        let depth = match self.progress() {
            ..0.3 => 2,
            ..0.8 => 3,
            _ => 4,
        };
        let weights = NeuralNet::read(&self.learner.weights_file());
        let (next, batches) = (AtomicU64::new(0), Mutex::new(Vec::new()));
        let work = || {
            let mut searcher = Searcher::new(&weights, 1 << 16);
            searcher.selectivity = Selectivity::FullWidth;
            let take = || next.fetch_add(GAMES_PER_BATCH, Ordering::Relaxed);
            for first in std::iter::repeat_with(take).take_while(|&first| first < games) {
                let (mut random, mut samples) =
                    (self.random_for(self.games_played + first, 0), Vec::new());
                let batch = GAMES_PER_BATCH.min(games - first);
                searcher.clear();
                for _ in 0..batch {
                    searcher.table.next_generation();
                    self_play::play(&mut searcher, depth, &mut random, &mut samples);
                }
                batches.lock().expect("no thread panics").push((first, samples));
                done(batch);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..threads.get().min((GAMES_PER_ROUND / GAMES_PER_BATCH) as usize) {
                // If the system refuses a thread, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        let mut batches = batches.into_inner().expect("no thread panics");
        batches.sort_by_key(|&(first, _)| first);
        batches.into_iter().flat_map(|(_, samples)| samples).collect()
    }

    /// The contents of `weights.bin`.
    pub fn weights_file(&self) -> Vec<u8> {
        self.learner.weights_file()
    }

    /// The contents of `terms.txt`.
    pub fn terms_file(&self) -> String {
        self.learner.formulas.to_string()
    }

    /// The contents of `book.txt`, from so many positions; `searched` hears of each.
    pub fn book_file(&self, positions: u64, searched: impl Fn()) -> String {
        let weights = NeuralNet::read(&self.learner.weights_file());
        let (mut book, mut searcher) = (Book::new(), Searcher::new(&weights, 64 << 20));
        // After few games all openings look alike, and a deep search could prune nothing.
        let depth = if self.plan.games < 150_000 { 6 } else { 16 };
        for _ in 0..positions {
            book.grow(&mut searcher, depth);
            searched();
        }
        book.text()
    }
}
