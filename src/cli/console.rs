//! `console`: the game in a terminal.

use std::time::Duration;

use super::Seed;
use super::game_options::{GameOptions, Launch};
use crate::full_game::console;
use crate::stdio::tell;
use crate::storage::data_folder::{Folder, SettingsFile};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(args: Args, seed: Seed) -> anyhow::Result<()> {
    let folder = Folder::locate()?;
    let (settings, warning) = SettingsFile::open(&folder);
    warning.into_iter().for_each(tell);
    // Off the network the computer moves only when it is waited for, so that a seed repeats every
    // line of the output, however quick a search happens to be.
    let pace = if args.game.is_network() { Duration::ZERO } else { Duration::MAX };
    let Launch { session, is_resumed } = args.game.launch(seed, &folder, &settings.values, pace)?;
    let may_choose_sides = args.game.leaves_seats_open();
    console::play(session, console::Launch { is_resumed, may_choose_sides })
}
