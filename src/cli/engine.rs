//! Play for another program, by GTP or the Gomocup protocol.

use std::io::{self, BufRead, Read};
use std::num::NonZeroUsize;
use std::time::Duration;

use super::Seed;
use crate::game::{Kind, Level, Request};
use crate::protocol::{gomocup, gtp};

#[derive(clap::Args)]
pub struct Args {
    /// Othello speaks GTP, Gomoku the Gomocup protocol
    game: Kind,
    #[command(flatten)]
    options: Options,
}

/// How our own computer player thinks, in `engine` and in `match`.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct Options {
    /// Strength, from 1 to 8; in a match, that of a player given as plain `level` [default: 8]
    #[arg(long, value_name = "N")]
    pub level: Option<Level>,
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
    pub fn move_time(&self) -> Option<Duration> {
        self.move_time.map(|milliseconds| Duration::from_millis(milliseconds.into()))
    }

    pub fn request(&self, seed: u64) -> Request {
        let usual = Request::new(self.level.unwrap_or(Level::STRONGEST), seed);
        Request {
            move_time: self.move_time(),
            threads: self.threads.unwrap_or(usual.threads),
            use_book: !self.no_book,
            ..usual
        }
    }
}

/// The `value_parser` of `--threads`.
pub fn threads(number: &str) -> Result<NonZeroUsize, &'static str> {
    let threads = number.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= 1024);
    threads.ok_or("choose from 1 to 1024 threads")
}

pub fn run(args: Args, seed: Seed) -> anyhow::Result<()> {
    let request = args.options.request(seed.or_random());
    let (input, output) = (io::stdin().lock(), io::stdout().lock());
    match args.game {
        Kind::Othello => gtp::serve(request, input, output)?,
        Kind::Gomoku => gomocup::serve(request, input, output)?,
    }
    Ok(())
}

/// Serves a Gomocup manager at full strength, as a `pbrain-*` program does.
pub fn run_as_brain() -> anyhow::Result<()> {
    run(Args { game: Kind::Gomoku, options: Options::default() }, Seed(None))
}

/// The next line from another program, trimmed; `None` at the end of its input.
///
/// No protocol has long lines or needs more than ASCII, so neither is a reason to fail.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    const LONGEST_LINE: u64 = 4096;
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).replace(char::is_control, " ").trim().to_owned()))
}
