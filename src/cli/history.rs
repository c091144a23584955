//! List, rank, import and export the log of games.

use super::Seed;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _seed: Seed) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
