//! `run`: compiles a Turbo C program as it is, and runs it in the window.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, bail};

use super::Seed;
use super::window::WindowArgs;
use crate::language::say;
use crate::stdio::tell;
use crate::text::{Encoding, printable};
use crate::turbo_c::borrowed::{self as turbo_c, Ending};

/// A run without a window ends after this long, unless `--timeout` says otherwise.
const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// The program's .c or .cpp files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only compile and link it
    #[arg(long, conflicts_with_all = ["keys", "screenshot", "timeout"])]
    check: bool,
    /// Stop the program after this long [default: 10 without a window, else never]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// The character encoding of the files, such as gbk or big5, if it is guessed wrongly
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    #[command(flatten)]
    window: WindowArgs,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0")
}

pub fn run(args: Args, seed: Seed) -> anyhow::Result<()> {
    let program = turbo_c::build(&args.files, args.encoding).or_else(|error| {
        // The compiler's messages keep their lines.
        let _ = writeln!(io::stderr(), "{}", error.to_string().trim_end());
        bail!(say::program_not_built())
    })?;
    for warning in &program.warnings {
        let _ = writeln!(io::stderr(), "{warning}");
    }
    if args.check {
        return Ok(());
    }
    let name = printable(&args.files[0].file_name().unwrap_or_default().to_string_lossy());
    let title = format!("Turbo Othello - {name}");
    let mut window = args.window.open_for_program(&title)?;
    let is_scripted = window.is_scripted();
    let timeout = args.timeout.or(is_scripted.then_some(USUAL_TIMEOUT));
    let mut transcript: Box<dyn Write> = if is_scripted {
        Box::new(BufWriter::new(io::stdout().lock()))
    } else {
        Box::new(io::sink())
    };
    let options = turbo_c::Options {
        encoding: program.encoding,
        seed: seed.or_random() as u32,
        timeout,
        transcript: &mut transcript,
        complain: &|thing| tell(say::cannot_work_here(thing)),
    };
    let ending = turbo_c::run(program.command(), &mut window, options, || program.remove_files())
        .context(say::cannot_start_program())?;
    drop(transcript);

    let mut failure = match &ending {
        Ending::Crashed(crash) => Some(crash.to_string()),
        Ending::TimedOut => Some(say::program_timed_out(timeout.unwrap_or_default().as_secs_f64())),
        Ending::Exited { .. } | Ending::Closed => None,
    };
    if !is_scripted && matches!(ending, Ending::Crashed(_) | Ending::Exited { has_waited: false }) {
        // The cause is told at once, since the picture may be looked at for long.
        failure.iter().for_each(tell);
        let ended = if failure.is_some() { say::title_crashed } else { say::title_ended };
        window.hold_last_picture(&ended(title));
        failure = failure.map(|_| say::program_crashed().to_owned());
    }
    args.window.close(&window, Ok(()))?;
    failure.map_or(Ok(()), |failure| bail!(failure))
}
