//! Choosing the colours, with the board in view.

use super::common::or_cancel;
use crate::full_game::screens::state::{Flow, Ui};
use crate::language::say;
use crate::storage::data_folder::{Background, Pieces};
use crate::widgets::{Answer, Choice, Dialog};

impl Ui<'_> {
    pub(in crate::full_game::screens) fn choose_colours(&mut self) -> Flow {
        let before = (self.settings.values.background, self.settings.values.pieces);
        let mut background = Choice::new(
            say::field_board(),
            Background::ALL.map(|it| (it, background_name(it))),
            before.0,
        );
        let mut pieces =
            Choice::new(say::field_pieces(), Pieces::ALL.map(|it| (it, pieces_name(it))), before.1);
        let mut dialog = Dialog::beside_board(say::title_colours(), &or_cancel(say::button_ok()));
        loop {
            let answer = self.step(&mut dialog, &mut [&mut background, &mut pieces])?;
            let settings = &mut self.settings.values;
            let chosen = (background.value(), pieces.value());
            let is_cancelled = answer == Some(Answer::Cancelled);
            (settings.background, settings.pieces) = if is_cancelled { before } else { chosen };
            if answer.is_some() {
                self.apply_settings();
                return Ok(());
            }
        }
    }
}

fn background_name(background: Background) -> &'static str {
    match background {
        Background::Natural => say::colour_felt_and_wood(),
        Background::Blue => say::colour_turbo_c_blue(),
        Background::Green => say::colour_tournament_green(),
        Background::Black => say::colour_black(),
        Background::Cyan => say::colour_cyan(),
        Background::Brown => say::colour_wood(),
        Background::Grey => say::colour_grey(),
    }
}

fn pieces_name(pieces: Pieces) -> &'static str {
    match pieces {
        Pieces::BlackAndWhite => say::colour_black_and_white(),
        Pieces::GreyAndWhite => say::colour_grey_and_white(),
        Pieces::WhiteAndRed => say::colour_red_and_white(),
        Pieces::BlueAndYellow => say::colour_blue_and_yellow(),
    }
}
