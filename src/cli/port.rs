//! The default command: the port of the C program, and the way from there to the full game.

use super::game_options::GameOptions;
use super::window::WindowArgs;
use super::{Seed, play};
use crate::classic::{self, Board, Exit, Player};
use crate::game::{Setup, Side, Square, Variant};
use crate::record::Record;
use crate::store::{Folder, SettingsFile};

pub fn run(args: &WindowArgs, seed: Seed) -> anyhow::Result<()> {
    let mut window = args.open("Turbo Othello")?;
    // Of the settings the port obeys only this one. The full game reports a damaged file.
    if let Ok(folder) = Folder::locate() {
        window.set_sound(SettingsFile::open(&folder).0.values.sound);
    }
    let end = match classic::main(&mut window) {
        Ok(Exit::FullGame(board, turn)) => {
            play::full_game(&mut window, &GameOptions::default(), under_way(&board, turn), seed)?
        }
        end => end.map(drop),
    };
    args.close(&window, end)
}

/// The port's position, unless its game has not begun or is over.
fn under_way(board: &Board, turn: Player) -> Option<Setup> {
    let side = |player: Player| if player == Player::One { Side::White } else { Side::Black };
    let pieces = Square::all(8).filter_map(|square| {
        Some((square, side(board[usize::from(square.column())][usize::from(square.row())]?)))
    });
    let setup = Setup { variant: Variant::Othello, pieces: pieces.collect(), turn: side(turn) };
    let has_begun = setup != Setup::usual(Variant::Othello, Side::White);
    (has_begun && Record::new(setup.clone()).outcome().is_none()).then_some(setup)
}
