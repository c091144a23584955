//! Make Othello's weights and book from nothing.

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::engine::threads;
use super::{Seed, tell};
use crate::games::othello::Training;
use crate::games::training::{CheckpointError, Plan};
use crate::user_file::{UserFile, write_atomically};

/// As many as the embedded weights had.
const USUAL_GAMES: u64 = 800_000;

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
    /// How many threads to play on [default: all cores]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroUsize>,
}

fn games(number: &str) -> Result<u64, &'static str> {
    number.parse().ok().filter(|&games| games > 0).ok_or("choose a number from 1 up")
}

pub fn run(args: Args, seed: Seed) -> anyhow::Result<()> {
    let started = Instant::now();
    fs::create_dir_all(&args.output).with_context(|| args.output.display().to_string())?;
    let checkpoint = args.output.join("checkpoint.bin");
    let mut training = resume_or_begin(&checkpoint, args.games, seed)
        .with_context(|| checkpoint.display().to_string())?;
    let Plan { seed, games } = training.plan;
    let threads = args.threads.or(std::thread::available_parallelism().ok());

    let bar = progress_bar("games", games).with_position(training.games_played);
    bar.reset_eta();
    while !training.is_done() {
        let error = training.play_round(threads.unwrap_or(NonZeroUsize::MIN), &|n| bar.inc(n));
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

fn resume_or_begin(checkpoint: &Path, games: Option<u64>, seed: Seed) -> anyhow::Result<Training> {
    let Some(mut training) = read_checkpoint(checkpoint, Training::resume)? else {
        let games = games.unwrap_or(USUAL_GAMES);
        return Ok(Training::new(Plan { seed: seed.or_random(), games }));
    };
    training.plan = resumed_plan(training.plan, training.games_played, games, seed)?;
    Ok(training)
}

/// `None` if there is no such file.
pub fn read_checkpoint<T>(
    path: &Path,
    resume: fn(&[u8]) -> Result<T, CheckpointError>,
) -> anyhow::Result<Option<T>> {
    match fs::read(path) {
        Ok(bytes) => {
            resume(&bytes).map(Some).map_err(|cause| anyhow!("{cause}; delete it to start again"))
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// How a checkpoint's run goes on, if the options agree with it.
pub fn resumed_plan(
    plan: Plan,
    played: u64,
    games: Option<u64>,
    seed: Seed,
) -> anyhow::Result<Plan> {
    let advice = "resume that, or choose another --output";
    ensure!(
        seed.0.is_none_or(|seed| seed == plan.seed),
        "it is from a run with --seed {}; {advice}",
        plan.seed
    );
    let games = games.unwrap_or(plan.games);
    ensure!(games >= played, "it is from a run that has played {played} games already; {advice}");
    tell(format_args!("resuming after {played} of {games} games"));
    Ok(Plan { games, ..plan })
}

/// Writes a result. Whatever the file held is kept, since training it again takes hours.
pub fn save(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    let saved = UserFile::open(path, |_| true).and_then(|file| file.replace(contents, |_| false));
    saved.with_context(|| path.display().to_string())?.into_iter().for_each(tell);
    Ok(())
}

/// Writes a file again that this training has written or resumed from.
pub fn update(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    write_atomically(path, contents).with_context(|| path.display().to_string())
}

/// It shows only on a terminal.
pub fn progress_bar(things: &str, length: u64) -> ProgressBar {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {things}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(length).with_style(style)
}
