//! Choosing the colours, with the board in view.

use super::or_cancel;
use crate::pc::Pixel;
use crate::store::{Background, Pieces};
use crate::ui::widgets::{Answer, Choice, Dialog};
use crate::ui::{Flow, Ui};

impl Ui<'_> {
    pub(in crate::ui) fn choose_colours(&mut self) -> Flow {
        let before = (self.settings.values.background, self.settings.values.pieces);
        let mut background =
            Choice::new("Board", Background::ALL.map(|it| (it, background_name(it))), before.0);
        let mut pieces =
            Choice::new("Pieces", Pieces::ALL.map(|it| (it, pieces_name(it))), before.1);
        let mut dialog =
            Dialog::new("Colours", 304, &or_cancel("&OK")).centred_on(Pixel { x: 476, y: 362 });
        loop {
            let answer = self.step(&mut dialog, &mut [&mut background, &mut pieces])?;
            let settings = &mut self.settings.values;
            (settings.background, settings.pieces) = if answer == Some(Answer::Cancelled) {
                before
            } else {
                (background.value(), pieces.value())
            };
            if answer.is_some() {
                self.apply_settings();
                return Ok(());
            }
        }
    }
}

const fn background_name(background: Background) -> &'static str {
    match background {
        Background::Blue => "Turbo C blue",
        Background::Green => "Tournament green",
        Background::Black => "Black",
        Background::Cyan => "Cyan",
        Background::Brown => "Wood",
        Background::Grey => "Grey",
    }
}

const fn pieces_name(pieces: Pieces) -> &'static str {
    match pieces {
        Pieces::BlackAndWhite => "Black and white",
        Pieces::GreyAndWhite => "Grey and white",
        Pieces::WhiteAndRed => "Red and white",
        Pieces::BlueAndYellow => "Blue and yellow",
    }
}
