//! The default command: the port of the C program, and the way from there to the full game.

use super::game_options::GameOptions;
use super::window::{WindowArgs, in_language};
use super::{Seed, play};
use crate::classic::{self, Exit, Player, Turn};
use crate::full_game::play::reseat;
use crate::games::{BySide, Game, Level, Move, Rules, Setup, Side, Square, Variant};
use crate::language::Language;
use crate::storage::data_folder::{Folder, SettingsFile, Slot};
use crate::storage::record::{Record, Seat};

pub fn run(args: &WindowArgs, seed: Seed, language: Option<Language>) -> anyhow::Result<()> {
    // Of the settings the port obeys only two. The full game reports a damaged file.
    let folder = Folder::locate().ok();
    let settings = folder.as_ref().map(|it| SettingsFile::open(it).0.values).unwrap_or_default();
    let mut window = args.open("Turbo Othello", settings.window_size)?;
    window.set_sound(settings.sound);
    let is_waiting = |game: Record| !game.is_blank() && game.outcome().is_none();
    let has_saved_game = folder.is_some_and(|folder| Slot::games(&folder).any(is_waiting));
    let end = match in_language(language, &settings, || classic::main(&mut window, has_saved_game))
    {
        Ok(Exit::FullGame(turns, player)) => play::full_game(
            &mut window,
            GameOptions::default(),
            record_of(&turns, player).map(|game| with_computer(game, settings.new_game.level)),
            seed,
            language,
        )?,
        end => end.map(drop),
    };
    args.close(&window, end)
}

/// The port's game with `player` to move, unless it has not begun.
fn record_of(turns: &[Turn], player: Player) -> Option<Record> {
    let mut record = Record::new(Setup::usual(Variant::Othello, Side::White));
    for &(player, column, row) in turns {
        give_turn(&mut record, player)?;
        record.moves.push(Move::Place(Square::new(column as u8, row as u8)));
    }
    give_turn(&mut record, player)?;
    (!turns.is_empty() || player == Player::Two).then_some(record)
}

/// Seats the computer that F10 promises. It answers a first move. In a longer game it takes the side
/// that has just moved, so that two people can still go on by themselves.
fn with_computer(mut game: Record, level: Level) -> Record {
    let turn = game.last_position().map_or(Side::White, |position| position.turn());
    let human = if game.moves.len() == 1 { turn.opponent() } else { turn };
    let seats = BySide::from_fn(|it| if it == human { Seat::Human } else { Seat::Computer(level) });
    reseat(&mut game, seats, BySide::default());
    game
}

/// The port takes the turn away after too many failed attempts. Othello has no such pass, so the
/// record then starts from the position at that moment.
fn give_turn(record: &mut Record, player: Player) -> Option<()> {
    let turn = if player == Player::One { Side::White } else { Side::Black };
    let position = record.last_position()?;
    if position.turn() != turn && position.outcome().is_none() {
        match position.play(Move::Pass) {
            Ok(_) => record.moves.push(Move::Pass),
            Err(_) => *record = Record::new(Setup { turn, ..position.setup() }),
        }
    }
    Some(())
}
