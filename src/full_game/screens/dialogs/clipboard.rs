//! Copying a game or a position as text, and pasting one.

use std::path::Path;

use super::files::read_source;
use super::game_list::{ListPlace, pick_game};
use crate::games::{AnyPosition, Rules, Variant};
use crate::language::say;
use crate::storage::record::{FileError, Hints, Record, Source, TranscriptWriter};
use crate::widgets::{Events, Flow};

/// The game on the clipboard, or the one that the user picks from several. `None` if there is
/// none, after saying why. `variant` is the one on the screen.
pub fn pasted_record(ui: &mut impl Events, variant: Variant) -> Flow<Option<Record>> {
    let Some(text) = ui.pasted_text()? else { return Ok(None) };
    let open = move |hints: &Hints| Source::from_reader(text.as_bytes(), hints);
    let explain = |error: FileError| match error {
        FileError::Unrecognised => say::no_game_in_clipboard().to_owned(),
        _ => say::error_in_clipboard(error),
    };
    let title = say::title_clipboard();
    let Some((games, _)) = read_source(ui, [title; 2], hints_from(variant), open, explain)? else {
        return Ok(None);
    };
    let picked = pick_game(ui, Path::new(title), &mut ListPlace::default(), &games)?;
    Ok(picked.map(|(_, record)| record))
}

/// Copies the main line, and gives the note to show.
pub fn copy_game(ui: &mut impl Events, record: &Record) -> Flow<String> {
    let bare = Record { moves: record.moves.clone(), ..Record::new(record.start.clone()) };
    match TranscriptWriter::new(hints_from(bare.variant())).next(&bare) {
        Ok(line) => ui.copy_text(line.trim_end(), say::moves_copied()),
        Err(_) => ui.copy_text(&bare.to_sgf(), say::moves_copied_as_sgf()),
    }
}

/// Copies a position, and gives the note to show.
pub fn copy_position(ui: &mut impl Events, position: &AnyPosition) -> Flow<String> {
    let text = match position {
        AnyPosition::Othello(position) => position.to_obf(),
        AnyPosition::Gomoku(_) => Record::new(position.setup()).to_sgf(),
    };
    ui.copy_text(&text, say::position_copied())
}

/// The size and the rule on the screen serve for Gomoku that states neither. The game is left
/// open, so that Othello's moves are still recognised while Gomoku is on the screen.
fn hints_from(variant: Variant) -> Hints {
    let rule = variant.rule();
    Hints { rule, size: rule.map(|_| variant.size()), ..Hints::default() }
}
