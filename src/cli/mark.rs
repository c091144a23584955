//! `mark`: runs every program of a class, and writes a table and a page.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, bail, ensure};

use super::Seed;
use super::run::{USUAL_TIMEOUT, seconds, typing};
use crate::language::say;
use crate::parallel::on_all_cores;
use crate::pc::script::Script;
use crate::stdio::tell;
use crate::turbo_c::marking::{Attempt, Exam, Mark, Verdict, find_copies, report};
use crate::turbo_c::project::{Class, Submission};
use crate::user_file::UserFile;

#[derive(clap::Args)]
pub struct Args {
    /// The class: each source file, folder and zip file in it is one submission
    #[arg(value_name = "FOLDER")]
    class: PathBuf,
    /// Where to write index.html and marks.csv
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Your own solution, to compare each picture and each output with
    #[arg(long, value_name = "PROGRAM")]
    expect: Option<PathBuf>,
    /// Type this file's text into every program, a line and Enter at a time; - is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Then press these keys: Up Enter F1 a Ctrl+Z ..., Click:X,Y, Move:X,Y, Wait:MS
    #[arg(long, value_name = "WORDS", allow_hyphen_values = true)]
    keys: Option<Script>,
    /// What every program sees as drive C [default: its own folder]
    #[arg(long, value_name = "FOLDER")]
    drive: Option<PathBuf>,
    /// Stop a program after this long; one second is six of the machine's own [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

pub fn run(args: Args, Seed(seed): Seed) -> anyhow::Result<()> {
    let Class { submissions, passed_over } = Class::at(&args.class)?;
    ensure!(!lies_within(&args.out, &args.class)?, say::mark_out_in_class(args.out.display()));
    if let Some(drive) = &args.drive {
        ensure!(drive.is_dir(), say::run_no_drive(drive.display()));
    }
    let exam = Exam {
        typing: typing(args.input.as_deref(), args.keys.unwrap_or_default(), None)?,
        timeout: args.timeout.unwrap_or(USUAL_TIMEOUT),
        seed: seed.map(|it| it as u32),
        drive: args.drive,
    };
    let solution = args.expect.as_deref().map(|it| run_solution(&exam, it)).transpose()?;
    fs::create_dir_all(&args.out).with_context(|| say::cannot_write(args.out.display()))?;

    let done = AtomicUsize::new(0);
    let mut marks = on_all_cores(&submissions, &|submission| {
        let mark = Mark::new(&submission.name, &exam.run(submission), solution.as_ref());
        let (done, all) = (done.fetch_add(1, Ordering::Relaxed) + 1, submissions.len());
        let _ = writeln!(io::stderr(), "[{done}/{all}] {}: {}", mark.name, mark.verdict.word());
        mark
    });
    find_copies(&mut marks);

    let (table, page) = (args.out.join("marks.csv"), args.out.join("index.html"));
    let title = say::mark_title(args.class.display());
    let solution = solution.map(|it| Mark::new(say::mark_solution(), &it, None));
    save(&page, report::page(&title, &marks, solution.as_ref(), &passed_over).as_bytes())?;
    save(&table, &report::table(&marks)?)?;
    if !passed_over.is_empty() {
        tell(say::mark_passed_over(passed_over.join(", ")));
    }
    let good = marks.iter().filter(|it| it.verdict == Verdict::Ok).count();
    let summary = say::mark_summary(good, marks.len(), page.display(), table.display());
    Ok(writeln!(io::stdout(), "{summary}")?)
}

/// `path` need not exist yet.
fn lies_within(path: &Path, folder: &Path) -> io::Result<bool> {
    let whole = std::path::absolute(path)?;
    let nearest = whole.ancestors().find_map(|it| it.canonicalize().ok()).unwrap_or_default();
    Ok(nearest.starts_with(folder.canonicalize()?))
}

/// Marks against a solution that has failed would mean nothing.
fn run_solution(exam: &Exam, path: &Path) -> anyhow::Result<Attempt> {
    let attempt = exam.run(&Submission::at(path)?);
    attempt.messages.iter().for_each(|it| _ = writeln!(io::stderr(), "{it}"));
    if attempt.verdict != Verdict::Ok {
        bail!(say::mark_solution_failed(path.display(), attempt.verdict.word()));
    }
    Ok(attempt)
}

/// A page of ours is replaced. An earlier table is kept, since the teacher may have added to it.
fn save(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    let is_our_page = |old: &[u8]| old.starts_with(report::HEAD.as_bytes());
    let saved = UserFile::open(path, |_| true).and_then(|it| it.replace(contents, is_our_page));
    saved.with_context(|| say::cannot_write(path.display()))?.into_iter().for_each(tell);
    Ok(())
}
