//! Play for another program, by GTP or the Gomocup protocol.

use super::Seed;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _seed: Seed) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
