//! Make Gomoku's weights from nothing.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Context;

use super::Seed;
use super::engine::threads;
use super::train::{progress_bar, save};
use crate::gomoku::Training;

#[derive(clap::Args)]
pub struct Args {
    /// The file for the weights, which is brought up to date after every round
    #[arg(long, value_name = "FILE", default_value = "gomoku-weights.bin")]
    output: PathBuf,
    /// How many games of self-play to learn from
    #[arg(long, value_name = "N", default_value_t = 50_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// How many threads to play on [default: all cores]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroUsize>,
}

pub fn run(args: Args, seed: Seed) -> anyhow::Result<()> {
    let (seed, games, path) = (seed.or_random(), args.games, args.output.display());
    let threads = args.threads.or(std::thread::available_parallelism().ok());
    let mut training = Training::new(usize::try_from(games).context("too many games")?, seed);
    let bar = progress_bar("games", games.into());
    while !training.is_done() {
        training.play_round(threads.unwrap_or(NonZeroUsize::MIN), &|| bar.inc(1));
        save(&args.output, &training.weights_file())?;
    }
    bar.finish();
    let mut out = io::stdout().lock();
    writeln!(out, "seed {seed}, {games} games, {} s", bar.elapsed().as_secs())?;
    writeln!(out, "{path}: to play with it, copy it to src/gomoku/eval/weights.bin and build")?;
    Ok(())
}
