//! `run`: compiles a Turbo C program as it is, and runs it in the window or on a script.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::Seed;
use super::reading::name_of;
use super::window::WindowArgs;
use crate::language::say;
use crate::pc::script::Script;
use crate::pc::{Picture, screenshot};
use crate::stdio::tell;
use crate::text::{Encoding, printable};
use crate::turbo_c::compiler::{Compiled, Job, SourceName, compile};
use crate::turbo_c::debugger::{Debugger, Rebuild};
use crate::turbo_c::machine::drive::Drive;
use crate::turbo_c::machine::{Machine, Model, Program};
use crate::turbo_c::project::{Folder, Project, SeveralPrograms};
use crate::turbo_c::run::{
    Ending, Film, PAUSE_KEY, Pace, Replay, Timeline, Typing, View, hold_last_picture, in_window,
    replay,
};
use crate::turbo_c::source::Sources;
use crate::user_file::WriteError;

/// A run without a window ends after this long, unless `--timeout` says otherwise.
pub const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// The program's .c or .cpp files, its folder, or its .PRJ file
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only compile and link it
    #[arg(long, conflicts_with_all = ["keys", "screenshot", "timeout", "input", "gif"])]
    check: bool,
    /// Open the debugger at the first line of main. F12 opens it during any run
    #[arg(long, conflicts_with_all = ["check", "timeout", "input", "gif"])]
    debug: bool,
    /// Open no window, and type this file's text, a line and Enter at a time; - is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Record the run
    #[arg(long, value_name = "FILE.gif", value_parser = PathBufValueParser::new().try_map(gif))]
    gif: Option<PathBuf>,
    /// Look for headers in this folder too
    #[arg(short = 'I', value_name = "FOLDER")]
    include_folders: Vec<PathBuf>,
    /// Define a macro
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    defines: Vec<String>,
    /// The memory model [default: small, if the program fits it]
    #[arg(long)]
    model: Option<Model>,
    /// The character encoding of the files, such as gbk or big5, if it is guessed wrongly
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// What the program sees as drive C [default: the project's folder, or the current one]
    #[arg(long, value_name = "FOLDER")]
    drive: Option<PathBuf>,
    /// Write the program's files to the disk in a run without a window too
    #[arg(long)]
    keep_files: bool,
    /// Run at N times the usual pace, in a window
    #[arg(long, value_name = "N", value_parser = speed, default_value = "1")]
    speed: f64,
    /// Stop the program after this long [default: 10 without a window, else never]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    window: WindowArgs,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0")
}

fn speed(text: &str) -> Result<f64, &'static str> {
    let speed = text.parse().ok().filter(|speed| (0.01..=1000.0).contains(speed));
    speed.ok_or("give a number from 0.01 to 1000")
}

/// Refuses, before anything runs, a name under which no film may be written.
fn gif(path: PathBuf) -> Result<PathBuf, String> {
    match Film::open(&path) {
        _ if !screenshot::has_extension(&path, "gif") => Err(say::run_no_gif_name().into()),
        Ok(_) | Err(WriteError::Io(_)) => Ok(path),
        Err(refusal) => Err(refusal.to_string()),
    }
}

/// The text of the file `input`, and then `keys`.
pub fn typing(
    input: Option<&Path>,
    keys: Script,
    encoding: Option<Encoding>,
) -> anyhow::Result<Typing> {
    let Some(path) = input else { return Typing::new(&[], encoding, keys) };
    let read = || {
        let (is_piped, mut text) = (path == Path::new("-"), Vec::new());
        let file: Box<dyn Read> =
            if is_piped { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        file.take(Typing::MOST_BYTES as u64 + 1).read_to_end(&mut text)?;
        Typing::new(&text, encoding, keys)
    };
    read().with_context(|| say::cannot_read(name_of(path)))
}

pub fn run(args: Args, seed: Seed) -> anyhow::Result<()> {
    let Project { mut job, drive: root, current } = project(&args.files)?;
    job.include_folders.splice(..0, args.include_folders.clone());
    job.defines.extend(args.defines.clone());
    job.encoding = args.encoding;
    job.model = args.model.or(job.model);
    let keys = args.window.script().or(args.input.as_ref().map(|_| Script::default()));
    let typing = keys.map(|keys| typing(args.input.as_deref(), keys, args.encoding)).transpose()?;
    let script = typing.as_ref().map(|it| &it.script);
    let build = || {
        let Compiled { program, warnings } = compile(&job).map_err(|refused| {
            refused.sources.report(&refused.error);
            refused.sources.render(&refused.error)
        })?;
        warnings.iter().for_each(|warning| program.sources.report(warning));
        Ok::<Program, String>(program)
    };
    let start = |mut program: Program| {
        typing.iter().for_each(|it| it.prepare(&mut program.sources));
        let mut machine = Machine::new(Arc::new(program));
        let root = args.drive.as_ref().unwrap_or(&root);
        ensure!(root.is_dir(), say::run_no_drive(root.display()));
        machine.drive = Drive::at(root, &current, &machine.program.sources);
        if script.is_none() {
            machine.seed = seed.or_random() as u32;
            machine.set_clock(jiff::ZonedDateTime::now().datetime());
        } else if let Seed(Some(seed)) = seed {
            machine.seed = seed as u32;
        }
        anyhow::Ok(machine)
    };
    let Ok(program) = build() else { bail!(say::program_not_built()) };
    if args.check {
        return Ok(());
    }
    let mut rebuild = |old: &mut Machine| {
        let program = build()?;
        if !settle_files(&mut old.clone(), script.is_none() || args.keep_files) {
            return Err(say::run_files_not_written().into());
        }
        start(program).map_err(|error| error.to_string())
    };
    let ending = match script {
        Some(script) if !args.debug => run_on_script(&args, &mut start(program)?, script)?,
        _ => run_in_window(&args, Timeline::new(start(program)?), &mut rebuild)?,
    };
    match ending {
        Ending::Crashed(_) => bail!(say::program_crashed()),
        Ending::TimedOut(_) => bail!(say::run_stopped()),
        _ => Ok(()),
    }
}

fn project(files: &[PathBuf]) -> anyhow::Result<Project> {
    if let Some(path) = files.iter().find(|it| Project::is_at(it)) {
        ensure!(files.len() == 1, say::project_not_alone(path.display()));
        return Project::find(path).inspect_err(|error| {
            for program in
                error.downcast_ref().iter().flat_map(|it: &&SeveralPrograms| &it.programs)
            {
                let _ = writeln!(io::stderr(), "    {program}");
            }
        });
    }
    let current = std::env::current_dir()?;
    let is_within = files[0]
        .canonicalize()
        .is_ok_and(|it| current.canonicalize().is_ok_and(|current| it.starts_with(current)));
    let searched = files[0].parent().into_iter().chain(is_within.then_some(Path::new("")));
    let job = Job {
        files: files.iter().map(|it| SourceName { path: it.clone(), text: None }).collect(),
        searched_folders: searched.map(|it| Arc::new(Folder::at(it))).collect(),
        ..Job::default()
    };
    Ok(Project { job, drive: current.clone(), current })
}

/// Writes the program's files to the disk, or says which ones are dropped. Tells whether the disk
/// took all that it was given.
fn settle_files(machine: &mut Machine, keeps_files: bool) -> bool {
    const MOST_NAMES: usize = 10;
    machine.flush_files();
    if keeps_files {
        return machine.drive.write_back().iter().inspect(|it| tell(it)).count() == 0;
    }
    let mut names = machine.drive.changed_files();
    if names.len() > MOST_NAMES {
        names.splice(MOST_NAMES.., ["...".to_owned()]);
    }
    if !names.is_empty() {
        tell(say::run_files_dropped(names.join(", ")));
    }
    true
}

fn run_on_script(args: &Args, machine: &mut Machine, script: &Script) -> anyhow::Result<Ending> {
    let (timeout, mut film) =
        (args.timeout.unwrap_or(USUAL_TIMEOUT), args.gif.is_some().then(Film::new));
    let replay = replay(machine, script, timeout, film.as_mut(), &mut Sources::report);
    let mut output = io::stdout().lock();
    let printed = output.write_all(replay.transcript.as_bytes()).and_then(|()| output.flush());
    if replay.is_transcript_cut {
        tell(say::run_transcript_cut(Replay::MEBIBYTES));
    }
    explain(&replay.ending, machine);
    let are_files_whole = settle_files(machine, args.keep_files);
    args.window.save_screenshot(&replay.picture)?;
    save_film(args, film, &replay.picture)?;
    ensure!(are_files_whole, say::run_files_not_written());
    match printed {
        // A reader that has seen enough does not change how the program has ended.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(replay.ending),
    }
}

fn run_in_window(args: &Args, mut timeline: Timeline, rebuild: Rebuild) -> anyhow::Result<Ending> {
    let name = printable(&args.files[0].file_name().unwrap_or_default().to_string_lossy());
    let title = format!("Turbo Othello - {name}");
    let mut window = args.window.open(&title, None)?;
    let pace = Pace { speed: args.speed, timeout: args.timeout };
    let mut film = args.gif.is_some().then(Film::new);
    let view = View { inset: None, film: film.as_mut() };
    let (mut ending, has_waited) = match args.debug {
        true => (Ending::Paused, false),
        false => in_window(&mut timeline, &mut window, pace, view, &mut Sources::report),
    };
    // A film that cannot be written must not cost the program its files.
    let filmed = save_film(args, film, &timeline.machine.photograph());
    if ending != Ending::Paused {
        // The cause is told at once, since the picture may be looked at for long.
        explain(&ending, &mut timeline.machine);
        let are_files_whole = settle_files(&mut timeline.machine, true);
        let last_title = match ending {
            Ending::Crashed(_) => Some(say::title_crashed(&title)),
            Ending::Exited(_) if !has_waited => Some(say::title_ended(&title)),
            _ => None,
        };
        let picture = timeline.machine.photograph();
        let key = last_title.and_then(|title| hold_last_picture(&mut window, picture, &title));
        ensure!(are_files_whole, say::run_files_not_written());
        if key != Some(PAUSE_KEY) {
            return filmed.map(|()| ending);
        }
        window.set_title(&title);
    }
    let screen = Debugger::new(&mut timeline, &mut window, pace, &mut Sources::report).run(rebuild);
    timeline.go_to_latest();
    ending = timeline.ending.clone().unwrap_or(Ending::Closed);
    explain(&ending, &mut timeline.machine);
    let keeps_files = !window.is_scripted() || args.keep_files;
    let are_files_whole = settle_files(&mut timeline.machine, keeps_files);
    args.window.save_screenshot(&screen)?;
    ensure!(are_files_whole, say::run_files_not_written());
    filmed.map(|()| ending)
}

fn explain(ending: &Ending, machine: &mut Machine) {
    if let Some(warning) = machine.blank_picture() {
        machine.program.sources.report(&warning);
    }
    match ending {
        Ending::Exited(0) | Ending::Closed | Ending::Paused => {}
        Ending::Exited(status) => tell(say::run_status(status)),
        Ending::WantsMoreInput => tell(say::run_input_ended()),
        Ending::Crashed(error) | Ending::TimedOut(error) => machine.program.sources.report(error),
    }
}

fn save_film(args: &Args, film: Option<Film>, last: &Picture) -> anyhow::Result<()> {
    let Some((film, path)) = film.zip(args.gif.as_ref()) else { return Ok(()) };
    if film.is_cut {
        tell(say::run_film_cut(Film::MOST_MEBIBYTES));
    }
    film.save(last, path)
        .with_context(|| say::cannot_write(path.display()))?
        .into_iter()
        .for_each(tell);
    Ok(())
}
