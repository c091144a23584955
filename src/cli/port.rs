//! The default command: the port of the C program.

use super::Seed;
use super::window::WindowArgs;
use crate::classic;

pub fn run(args: &WindowArgs, _seed: Seed) -> anyhow::Result<()> {
    let mut window = args.open("Turbo Othello")?;
    let end = classic::main(&mut window).map(drop);
    args.close(&window, end)
}
