//! Choosing the window's language, and the colours with the board in view.

use super::Desktop;
use crate::language::{Language, say};
use crate::storage::data_folder::{Background, Pieces};
use crate::widgets::{Answer, Choice, Dialog, Flow, or_cancel};

pub fn choose_language(ui: &mut impl Desktop) -> Flow {
    // Each language is named in itself, so that its readers find it.
    let named = Language::ALL.map(|it| (Some(it.code()), it.speak(say::own_language)));
    let options = [(None, say::choice_system_language())].into_iter().chain(named);
    let chosen = ui.settings().language.clone();
    let mut field = Choice::new("", options, chosen.as_deref());
    let mut dialog = Dialog::new(say::title_language(), 440, &or_cancel(say::button_ok()));
    if ui.ask(&mut dialog, &mut [&mut field])?.is_some() {
        Language::of_window(field.value()).choose();
        ui.settings().language = field.value().map(str::to_owned);
        ui.apply_settings();
    }
    Ok(())
}

pub fn choose_colours(ui: &mut impl Desktop) -> Flow {
    let before = (ui.settings().background, ui.settings().pieces);
    let mut background =
        Choice::among(say::field_board(), Background::ALL, background_name, before.0);
    let mut pieces = Choice::among(say::field_pieces(), Pieces::ALL, pieces_name, before.1);
    let mut dialog = Dialog::beside_board(say::title_colours(), &or_cancel(say::button_ok()));
    loop {
        let answer = ui.step(&mut dialog, &mut [&mut background, &mut pieces])?;
        let settings = ui.settings();
        let chosen = (background.value(), pieces.value());
        let is_cancelled = answer == Some(Answer::Cancelled);
        (settings.background, settings.pieces) = if is_cancelled { before } else { chosen };
        if answer.is_some() {
            ui.apply_settings();
            return Ok(());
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
