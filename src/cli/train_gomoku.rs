//! Make Gomoku's weights from nothing.

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::Seed;
use super::engine::threads;
use super::train::{progress_bar, read_checkpoint, resumed_plan, save, update};
use crate::games::gomoku::Training;
use crate::games::training::Plan;

/// As many as the embedded weights had.
const USUAL_GAMES: u64 = 80_000;

#[derive(clap::Args)]
pub struct Args {
    /// The file for the weights, which is brought up to date after every round; an interrupted run
    /// resumes from FILE.checkpoint
    #[arg(long, value_name = "FILE", default_value = "gomoku-weights.bin")]
    output: PathBuf,
    /// How many games of self-play to learn from; a resumed run can be made longer or shorter
    /// [default: 80000, or what the resumed run had]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// How many threads to play on [default: all cores]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroUsize>,
}

pub fn run(args: Args, seed: Seed) -> anyhow::Result<()> {
    let mut checkpoint = args.output.clone();
    checkpoint.as_mut_os_string().push(".checkpoint");
    let name = || checkpoint.display().to_string();
    let mut training =
        resume_or_begin(&checkpoint, args.games.map(u64::from), seed).with_context(name)?;
    let (Plan { seed, games }, path) = (training.plan, args.output.display());
    let threads = args.threads.or(std::thread::available_parallelism().ok());

    let bar = progress_bar("games", games).with_position(training.games_played());
    bar.reset_eta();
    save(&args.output, &training.weights_so_far())?;
    while !training.is_done() {
        training.play_round(threads.unwrap_or(NonZeroUsize::MIN), &|| bar.inc(1));
        update(&args.output, &training.weights_so_far())?;
        update(&checkpoint, &training.checkpoint())?;
    }
    bar.set_message("(last fit)");
    update(&args.output, &training.finish())?;
    fs::remove_file(&checkpoint).with_context(name)?;
    bar.finish();
    let mut out = io::stdout().lock();
    writeln!(out, "seed {seed}, {games} games, {} s", bar.elapsed().as_secs())?;
    writeln!(
        out,
        "{path}: to play with it, copy it to src/games/gomoku/eval/weights.bin and build"
    )?;
    Ok(())
}

fn resume_or_begin(checkpoint: &Path, games: Option<u64>, seed: Seed) -> anyhow::Result<Training> {
    let Some(mut training) = read_checkpoint(checkpoint, Training::resume)? else {
        let games = games.unwrap_or(USUAL_GAMES);
        return Ok(Training::new(Plan { seed: seed.or_random(), games }));
    };
    training.plan = resumed_plan(training.plan, training.games_played(), games, seed)?;
    Ok(training)
}
