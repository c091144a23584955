//! Count Othello's move paths.

use std::io::{self, Write};
use std::time::Instant;

use super::Seed;
use crate::games::othello::{Position, perft};

#[derive(clap::Args)]
pub struct Args {
    /// Plies from the start; a pass counts as one, and a finished game as one path
    #[arg(value_parser = clap::value_parser!(u8).range(..=20))]
    depth: u8,
}

pub fn run(args: Args, _seed: Seed) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let mut paths = 1;
    for depth in 1..=args.depth {
        let started = Instant::now();
        paths = perft(&Position::new(), depth);
        writeln!(out, "depth {depth:2} {paths:16} {:9.3} s", started.elapsed().as_secs_f64())?;
    }
    Ok(writeln!(out, "{paths}")?)
}
