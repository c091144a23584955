//! Make Othello's weights and book, or Gomoku's weights, from nothing.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::engine::Threads;
use super::{Seed, tell};
use crate::games::training::{CheckpointError, Plan};
use crate::games::{gomoku, othello};
use crate::user_file::{UserFile, write_atomically};

/// As many as the embedded weights had.
const USUAL_OTHELLO_GAMES: u64 = 800_000;
const USUAL_GOMOKU_GAMES: u64 = 240_000;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the results, and for the checkpoint from which an interrupted run resumes
    #[arg(long, value_name = "FOLDER", default_value = "training")]
    output: PathBuf,
    /// How many games of self-play to learn from; a resumed run can be made longer or shorter
    /// [default: 800000, or what the resumed run had]
    #[arg(long, value_name = "N", value_parser = games)]
    games: Option<u64>,
    /// How many positions to search for the opening book
    #[arg(long, value_name = "N", default_value_t = 3000)]
    book: u64,
    #[command(flatten)]
    threads: Threads,
}

#[derive(clap::Args)]
pub struct GomokuArgs {
    /// The file for the weights, which is brought up to date after every round; an interrupted run
    /// resumes from FILE.checkpoint
    #[arg(long, value_name = "FILE", default_value = "gomoku-weights.bin")]
    output: PathBuf,
    /// How many games of self-play to learn from; a resumed run can be made longer or shorter
    /// [default: 240000, or what the resumed run had]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    #[command(flatten)]
    threads: Threads,
}

fn games(number: &str) -> Result<u64, &'static str> {
    number.parse().ok().filter(|&games| games > 0).ok_or("choose a number from 1 up")
}

pub fn run(args: Args, seed: Seed) -> anyhow::Result<()> {
    let started = Instant::now();
    fs::create_dir_all(&args.output).with_context(|| args.output.display().to_string())?;
    let checkpoint = args.output.join("checkpoint.bin");
    let plan = Plan { seed: seed.or_random(), games: args.games.unwrap_or(USUAL_OTHELLO_GAMES) };
    let resume = othello::Training::resume;
    let mut training =
        resumed(&checkpoint, args.games, seed, resume, |it| (it.games_played, &mut it.plan))
            .with_context(|| checkpoint.display().to_string())?
            .unwrap_or_else(|| othello::Training::new(plan));
    let Plan { seed, games } = training.plan;

    let bar = progress_bar("games", games).with_position(training.games_played);
    bar.reset_eta();
    while !training.is_done() {
        let error = training.play_round(args.threads.count(), &|n| bar.inc(n));
        bar.set_message(format!("error {error:.2} discs"));
        update(&checkpoint, &training.checkpoint())?;
    }
    bar.finish();
    let [weights, terms, book] =
        ["weights.bin", "terms.txt", "book.txt"].map(|name| args.output.join(name));
    save(&weights, &training.weights_file())?;
    save(&terms, training.terms_file().as_bytes())?;

    let bar = progress_bar("book positions", args.book);
    save(&book, training.book_file(args.book, || bar.inc(1)).as_bytes())?;
    bar.finish();

    let mut out = io::stdout().lock();
    writeln!(
        out,
        "seed {seed}, {games} games, {:.0} s in this run",
        started.elapsed().as_secs_f64()
    )?;
    for (path, home) in [(weights, "eval/"), (terms, "eval/"), (book, "")] {
        writeln!(
            out,
            "{}: to play with it, copy it to src/games/othello/{home} and build",
            path.display()
        )?;
    }
    Ok(())
}

pub fn run_gomoku(args: GomokuArgs, seed: Seed) -> anyhow::Result<()> {
    let mut checkpoint = args.output.clone();
    checkpoint.as_mut_os_string().push(".checkpoint");
    let name = || checkpoint.display().to_string();
    let (games, resume) = (args.games.map(u64::from), gomoku::Training::resume);
    let plan = Plan { seed: seed.or_random(), games: games.unwrap_or(USUAL_GOMOKU_GAMES) };
    let mut training =
        resumed(&checkpoint, games, seed, resume, |it| (it.games_played(), &mut it.plan))
            .with_context(name)?
            .unwrap_or_else(|| gomoku::Training::new(plan));
    let (Plan { seed, games }, path) = (training.plan, args.output.display());

    let bar = progress_bar("games", games).with_position(training.games_played());
    bar.reset_eta();
    save(&args.output, &training.weights_so_far())?;
    while !training.is_done() {
        training.play_round(args.threads.count(), &|| bar.inc(1));
        update(&args.output, &training.weights_so_far())?;
        update(&checkpoint, &training.checkpoint())?;
    }
    bar.set_message("(last fit)");
    update(&args.output, &training.finish(args.threads.count()))?;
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

/// The training in the `checkpoint`, if there is one and the options agree with it. `progress`
/// gives a training's plan, and how many games it has played.
fn resumed<T>(
    checkpoint: &Path,
    games: Option<u64>,
    seed: Seed,
    resume: fn(&[u8]) -> Result<T, CheckpointError>,
    progress: fn(&mut T) -> (u64, &mut Plan),
) -> anyhow::Result<Option<T>> {
    let bytes = match fs::read(checkpoint) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes?,
    };
    let mut training =
        resume(&bytes).map_err(|cause| anyhow!("{cause}; delete it to start again"))?;
    let (played, plan) = progress(&mut training);
    let advice = "resume that, or choose another --output";
    let is_same_seed = seed.0.is_none_or(|seed| seed == plan.seed);
    ensure!(is_same_seed, "it is from a run with --seed {}; {advice}", plan.seed);
    let games = games.unwrap_or(plan.games);
    ensure!(games >= played, "it is from a run that has played {played} games already; {advice}");
    tell(format_args!("resuming after {played} of {games} games"));
    plan.games = games;
    Ok(Some(training))
}

/// Writes a result. Whatever the file held is kept, since training it again takes hours.
fn save(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    let saved = UserFile::open(path, |_| true).and_then(|file| file.replace(contents, |_| false));
    saved.with_context(|| path.display().to_string())?.into_iter().for_each(tell);
    Ok(())
}

/// Writes a file again that this training has written or resumed from.
fn update(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    write_atomically(path, contents).with_context(|| path.display().to_string())
}

/// It shows only on a terminal.
pub fn progress_bar(things: &str, length: u64) -> ProgressBar {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {things}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(length).with_style(style)
}
