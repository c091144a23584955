//! Play for another program, by GTP or the Gomocup protocol.

use std::io;
use std::num::NonZeroUsize;
use std::time::Duration;

use super::Seed;
use crate::arena::protocol::{gomocup, gtp};
use crate::games::{Kind, Level, Request};

#[derive(clap::Args)]
pub struct Args {
    /// Othello speaks GTP, Gomoku the Gomocup protocol
    game: Kind,
    #[command(flatten)]
    options: Options,
}

// How our own computer player thinks. As a doc comment, this would replace a command's help.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct Options {
    /// Strength, from 1 to 8; in a match, that of a player given as plain `level` [default: 8]
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Think no longer than this about a move [default: 2000 at level 8]
    #[arg(long, value_name = "MS")]
    move_time: Option<u32>,
    /// Threads for level 8 [default: all cores]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroUsize>,
    /// Play Othello without the opening book
    #[arg(long)]
    no_book: bool,
}

impl Options {
    pub fn request(&self, seed: u64) -> Request {
        let usual = Request::new(self.level.unwrap_or(Level::STRONGEST), seed);
        Request {
            move_time: self
                .move_time
                .map(|milliseconds| Duration::from_millis(milliseconds.into())),
            threads: self.threads.unwrap_or(usual.threads),
            use_book: !self.no_book,
            ..usual
        }
    }
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn count(&self) -> NonZeroUsize {
        self.threads.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

/// The `value_parser` of `--threads`.
pub fn threads(number: &str) -> Result<NonZeroUsize, &'static str> {
    let threads = number.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= 1024);
    threads.ok_or("choose from 1 to 1024 threads")
}

pub fn run(args: Args, seed: Seed) -> anyhow::Result<()> {
    let request = args.options.request(seed.or_random());
    let output = io::stdout().lock();
    match args.game {
        Kind::Othello => gtp::serve(request, io::stdin().lock(), output)?,
        Kind::Gomoku => gomocup::serve(request, io::BufReader::new(io::stdin()), output)?,
    }
    Ok(())
}

/// Serves a Gomocup manager at full strength, as a `pbrain-*` program does.
pub fn run_as_brain() -> anyhow::Result<()> {
    run(Args { game: Kind::Gomoku, options: Options::default() }, Seed(None))
}
