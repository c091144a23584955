//! The command line: one file for each command.

mod compare;
mod console;
mod convert;
mod draw;
mod engine;
mod game_options;
mod history;
mod mark;
mod matches;
mod perft;
mod play;
mod port;
mod reading;
mod review;
mod run;
mod show;
mod solve;
mod train;
mod values;
mod window;

use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use crate::language::{Language, say};
use crate::stdio::tell;
use values::{Seed, Usage};

/// Othello from a Turbo C course project, and a full Othello and Gomoku game around it.
///
/// Without a command: the port of the C program, for two players, with the arrow keys and Enter.
#[derive(Parser)]
#[command(name = "turbo-othello", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Make every random choice repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Print in English (en) or Chinese (zh) [default: English; in the game's window, the system's]
    #[arg(long, global = true, value_name = "en|zh")]
    lang: Option<Language>,
    #[command(flatten)]
    window: window::WindowArgs,
}

// Only the options of the command that is given are set up, which saves time and memory.
#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    /// Play the full game in a window
    Play(play::Args),
    /// Play on standard input and output
    Console(console::Args),
    /// Compile a Turbo C program as it is, and run it in the window
    Run(run::Args),
    /// Run every program of a class, and write a table and a page of the results
    Mark(mark::Args),
    /// Run a file of graphics.h calls and show the picture
    Draw(draw::Args),
    /// Replay every game of a record file and print it
    Show(show::Args),
    /// Write the games of a record file in another format
    Convert(convert::Args),
    /// Rate every move of a game
    Review(review::Args),
    /// List, rank, import and export the log of games
    History(history::Args),
    /// Solve Othello endgames exactly, one OBF position a line
    Solve(solve::Args),
    /// Count Othello's move paths
    Perft(perft::Args),
    /// Run the textbook searches side by side
    Compare(compare::Args),
    /// Play for another program, by GTP or the Gomocup protocol
    Engine(engine::Args),
    /// Play levels, players in C or outside engines against each other
    Match(matches::Args),
    /// Make Othello's weights and book from nothing
    Train(train::Args),
    /// Make Gomoku's weights from nothing
    TrainGomoku(train::GomokuArgs),
}

/// Runs the `turbo-othello` program with this process's arguments.
pub fn run() -> ExitCode {
    let result =
        if is_named_as_brain() { engine::run_as_brain() } else { dispatch(Arguments::parse()) };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("{error:#}"));
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
    }
}

fn dispatch(arguments: Arguments) -> anyhow::Result<()> {
    let seed = Seed(arguments.seed);
    // Other programs read the protocols, which are the same in every language.
    let is_for_people = !matches!(arguments.command, Some(Command::Engine(_)));
    let language = arguments.lang.filter(|_| is_for_people);
    language.unwrap_or(Language::English).choose();
    match arguments.command {
        None => port::run(&arguments.window, seed, language),
        Some(_) if arguments.window.is_given() => {
            Err(Usage(say::options_after_command().to_owned()).into())
        }
        Some(Command::Play(args)) => play::run(args, seed, language),
        Some(Command::Console(args)) => console::run(args, seed),
        Some(Command::Run(args)) => run::run(args, seed),
        Some(Command::Mark(args)) => mark::run(args, seed),
        Some(Command::Draw(args)) => draw::run(args, seed),
        Some(Command::Show(args)) => show::run(args, seed),
        Some(Command::Convert(args)) => convert::run(args, seed),
        Some(Command::Review(args)) => review::run(args, seed),
        Some(Command::History(args)) => history::run(args, seed),
        Some(Command::Solve(args)) => solve::run(args, seed),
        Some(Command::Perft(args)) => perft::run(args, seed),
        Some(Command::Compare(args)) => compare::run(args, seed),
        Some(Command::Engine(args)) => engine::run(args, seed),
        Some(Command::Match(args)) => matches::run(args, seed),
        Some(Command::Train(args)) => train::run(args, seed),
        Some(Command::TrainGomoku(args)) => train::run_gomoku(args, seed),
    }
}

/// Piskvork and Yixin-Board start an engine by such a name, with no arguments.
fn is_named_as_brain() -> bool {
    let mut words = std::env::args_os();
    let program = words.next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_ascii_lowercase();
    let is_brain = name.starts_with("pbrain-") || matches!(&*name, "engine" | "engine.exe");
    is_brain && words.next().is_none()
}

/// A reader such as `head` has seen enough, which is no failure of ours.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

#[test]
fn each_command_keeps_its_description_when_its_options_are_set_up() {
    let mut program = <Arguments as clap::CommandFactory>::command();
    let descriptions = |program: &clap::Command| -> Vec<_> {
        program.get_subcommands().map(|it| it.get_about().map(ToString::to_string)).collect()
    };
    let before = descriptions(&program);
    program.build();
    assert_eq!(descriptions(&program)[..before.len()], before);
}
