//! Run a file of `graphics.h` calls and show the picture.

use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::Seed;
use super::reading::{name_of, text_of};
use super::window::WindowArgs;
use crate::language::say;
use crate::pc::{Closed, Key, Window};
use crate::turbo_c::listing;

/// Room for a `putpixel` on every pixel of the screen.
const MAX_BYTES: usize = 16 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// Calls such as `setcolor(RED); line(0, 0, 639, 479);`, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    window: WindowArgs,
}

pub fn run(args: Args, _seed: Seed) -> anyhow::Result<()> {
    let (name, source) = (name_of(&args.file), text_of(&args.file)?);
    ensure!(source.len() <= MAX_BYTES, say::listing_too_large(&name, MAX_BYTES >> 20));
    ensure!(!source.trim().is_empty(), say::listing_empty(&name));
    let picture = listing::draw(&source).map_err(anyhow::Error::msg).context(name)?;

    let mut window = args.window.open(say::title_draw_window(), None)?;
    *window = picture;
    let end = wait_for_esc(&mut window);
    args.window.close(&window, end)
}

fn wait_for_esc(window: &mut Window) -> Result<(), Closed> {
    while window.bioskey()? != Key::Esc {}
    Ok(())
}
