//! Play the full game in a window.

use super::Seed;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _seed: Seed) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
