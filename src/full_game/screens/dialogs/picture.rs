//! Saving a position as a picture: the board alone, with its coordinates.

use std::path::Path;

use crate::full_game::screens::board::BoardView;
use crate::full_game::screens::state::{Flow, Ui};
use crate::full_game::screens::theme::Theme;
use crate::games::{AnyPosition, Game, Rules, Square};
use crate::graphics::Screen;
use crate::language::say;
use crate::pc::screenshot;
use crate::user_file::WriteError;

impl Ui<'_> {
    /// Marks the `last` move. Gives the note to show, which is empty if the user cancels.
    pub(in crate::full_game::screens) fn save_picture(
        &mut self,
        position: &AnyPosition,
        last: Option<Square>,
    ) -> Flow<String> {
        let kind = position.variant().kind();
        let board = BoardView::main(position.variant(), Theme::of(&self.settings.values, kind));
        let mut screen = Screen::new();
        board.theme.paint_desktop(&mut screen);
        let frame = board.paint_frame(&mut screen);
        board.paint(&mut screen, &position.setup());
        if let Some((square, side)) = last.and_then(|square| Some((square, position.at(square)?))) {
            board.dot(&mut screen, square, Theme::mark_on(side));
        }
        let write = |_: &mut Self, path: &Path| {
            if !screenshot::has_extension(path, "png") {
                return Err(WriteError::NoPictureName);
            }
            screenshot::save_png(&screen, frame.x..frame.right(), frame.y..frame.bottom(), path)
        };
        self.save_file(say::title_save_picture(), kind.word(), "png", write)
    }
}
