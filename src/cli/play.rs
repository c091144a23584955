//! `play`: the full game in a window.

use std::time::Duration;

use super::Seed;
use super::game_options::{GameOptions, Launch};
use super::window::{WindowArgs, in_language};
use crate::full_game::screens::Ui;
use crate::language::{Language, say};
use crate::pc::{Closed, Window};
use crate::storage::data_folder::{Folder, SettingsFile};
use crate::storage::record::Record;

/// The least time between a move and the computer's answer, so that both can be seen.
const PACE: Duration = Duration::from_millis(400);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    window: WindowArgs,
}

pub fn run(args: Args, seed: Seed, language: Option<Language>) -> anyhow::Result<()> {
    args.game.check()?;
    // The window comes first: without one, the unfinished game should stay as it is.
    let size = SettingsFile::open(&Folder::locate()?).0.values.window_size;
    let mut window = args.window.open("Turbo Othello", size)?;
    let end = full_game(&mut window, args.game, None, seed, language)?;
    args.window.close(&window, end)
}

/// Runs the full game: on a game carried over from the port, or else as `options` say.
pub fn full_game(
    window: &mut Window,
    mut options: GameOptions,
    carried: Option<Record>,
    seed: Seed,
    language: Option<Language>,
) -> anyhow::Result<Result<(), Closed>> {
    let folder = Folder::locate()?;
    let (settings, warning) = SettingsFile::open(&folder);
    let pace = if window.is_scripted() { Duration::ZERO } else { PACE };
    let collection = options.take_collection();
    let Launch { mut session, is_resumed } =
        options.launch(seed, &folder, &settings.values, pace)?;
    let is_carried = carried.is_some();
    if let Some(game) = carried {
        session.carry_over(game)?;
    }
    Ok(in_language(language, &settings.values.clone(), || {
        let greeting = match session.record().assumption() {
            _ if is_carried => say::computer_has_joined().to_owned(),
            Some(assumption) => say::rule_assumed(assumption),
            None => if is_resumed { say::game_resumed() } else { "" }.to_owned(),
        };
        let mut ui = Ui::new(window, session, settings, folder);
        if let Some(warning) = warning {
            ui.warn(warning.to_string());
        }
        if let Some((path, hints)) = collection {
            ui.offer_games_of(path, hints);
        }
        ui.run(&greeting)
    }))
}
