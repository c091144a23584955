//! Copying a game or a position as text, and pasting one.

use std::path::Path;

use crate::full_game::Origin;
use crate::full_game::screens::state::{Flow, Ui};
use crate::games::{AnyPosition, Rules, Variant};
use crate::language::say;
use crate::storage::record::{FileError, Hints, Record, Source, TranscriptWriter};

impl Ui<'_> {
    /// Opens the game on the clipboard, as if it came from a file.
    pub(in crate::full_game::screens) fn paste_game(&mut self) -> Flow {
        let Some(record) = self.pasted_record(self.session.position().variant())? else {
            return Ok(());
        };
        // Bare moves do not name their game or their rule, so say how they were read.
        let note = say::game_pasted(say::variant(record.variant()));
        if self.open_game(record, Origin::Nowhere)? {
            self.catch_up();
            self.scene.note = note;
        }
        Ok(())
    }

    /// The game on the clipboard, or the one that the user picks from several. `None` if there is
    /// none, after saying why. `variant` is the one on the screen.
    pub(in crate::full_game::screens) fn pasted_record(
        &mut self,
        variant: Variant,
    ) -> Flow<Option<Record>> {
        let Some(text) = self.pasted_text()? else { return Ok(None) };
        let open = move |hints: &Hints| Source::from_reader(text.as_bytes(), hints);
        let explain = |error: FileError| match error {
            FileError::Unrecognised => say::no_game_in_clipboard().to_owned(),
            _ => say::error_in_clipboard(error),
        };
        let title = say::title_clipboard();
        let Some((games, _)) = self.read_source([title; 2], hints_from(variant), open, explain)?
        else {
            return Ok(None);
        };
        // The place in an earlier list means nothing in this one.
        let place_in_file = std::mem::take(&mut self.list_place);
        let picked = self.pick_game(Path::new(title), &games);
        self.list_place = place_in_file;
        Ok(picked?.map(|(_, record)| record))
    }

    /// Copies the main line, and gives the note to show.
    pub(in crate::full_game::screens) fn copy_game(&mut self, record: &Record) -> Flow<String> {
        let bare = Record { moves: record.moves.clone(), ..Record::new(record.start.clone()) };
        match TranscriptWriter::new(hints_from(bare.variant())).next(&bare) {
            Ok(line) => self.copy_text(line.trim_end(), say::moves_copied()),
            Err(_) => self.copy_text(&bare.to_sgf(), say::moves_copied_as_sgf()),
        }
    }

    /// Copies a position, and gives the note to show.
    pub(in crate::full_game::screens) fn copy_position(
        &mut self,
        position: &AnyPosition,
    ) -> Flow<String> {
        let text = match position {
            AnyPosition::Othello(position) => position.to_obf(),
            AnyPosition::Gomoku(_) => Record::new(position.setup()).to_sgf(),
        };
        self.copy_text(&text, say::position_copied())
    }
}

/// The size and the rule on the screen serve for Gomoku that states neither. The game is left
/// open, so that Othello's moves are still recognised while Gomoku is on the screen.
fn hints_from(variant: Variant) -> Hints {
    let rule = variant.rule();
    Hints { rule, size: rule.map(|_| variant.size()), ..Hints::default() }
}
