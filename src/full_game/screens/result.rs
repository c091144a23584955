//! The end of a game, in the panel: who has won, and what to do next.

use crate::full_game::play::{Session, Verdict};
use crate::games::{Level, Outcome};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::{Input, Key};
use crate::storage::record::{Ending, Seat};
use crate::widgets::frame::{self, BUTTON_HEIGHT};
use crate::widgets::{Area, text};

pub const NEXT_LEVEL_KEY: Key = Key::Char('l');

const CARD: Area = Area::new(448, 134, 172, 42);
const AGAIN: Area = Area::new(CARD.x, CARD.bottom() + 8, 78, BUTTON_HEIGHT);
const REVIEW: Area = Area { x: CARD.x + 90, ..AGAIN };
const NEXT_LEVEL: Area = Area { y: AGAIN.y + 30, width: CARD.width - 4, ..AGAIN };

/// The level above the computer's, if a person here has just beaten it.
pub fn next_level(session: &Session) -> Option<Level> {
    let Outcome::Win(winner) = session.outcome()? else { return None };
    let Seat::Computer(level) = session.seat(winner.opponent()) else { return None };
    Level::new(level.number() + 1).filter(|_| session.seat(winner) == Seat::Human)
}

/// Each button with its label and the key that it presses. None while the game goes on.
fn buttons(session: &Session) -> Vec<(Area, String, Key)> {
    let always = [
        (AGAIN, say::button_again().to_owned(), Key::Char('n')),
        (REVIEW, say::button_review().to_owned(), Key::F(6)),
    ];
    let next = next_level(session)
        .map(|level| (NEXT_LEVEL, say::button_next_level(level), NEXT_LEVEL_KEY));
    always.into_iter().chain(next).filter(|_| session.outcome().is_some()).collect()
}

/// The first row below the result, if there is one.
pub fn bottom(session: &Session) -> Option<i32> {
    buttons(session).last().map(|(area, ..)| area.bottom() + 4)
}

/// Turns a click on a button into its key, and leaves any other input as it is.
pub fn translate(session: &Session, input: Input) -> Input {
    let Input::Click(pixel) = input else { return input };
    let button = buttons(session).into_iter().find(|(area, ..)| area.contains(pixel));
    button.map_or(input, |(.., key)| Input::Key(key))
}

pub fn paint(screen: &mut Screen, session: &Session, verdict: &Verdict) {
    let headline = match verdict.outcome {
        Outcome::Draw => say::result_is_draw().to_owned(),
        Outcome::Win(side) if session.is_human(side) && !session.is_human(side.opponent()) => {
            say::result_you_win().to_owned()
        }
        Outcome::Win(side) => say::result_side_wins(say::side(side)),
    };
    let how = match (verdict.ending, verdict.score, verdict.outcome) {
        (Some(Ending::Resigned(loser)), ..) => say::result_resigned(say::side(loser)),
        (Some(Ending::OutOfTime(loser)), ..) => say::result_out_of_time(say::side(loser)),
        (Some(Ending::Foul(_)), ..) => say::result_foul().to_owned(),
        (Some(Ending::Forfeited(loser)), ..) => say::result_forfeited(say::side(loser)),
        (Some(Ending::Lost(_)), ..) => say::result_as_recorded().to_owned(),
        (Some(Ending::DrawAgreed), ..) => say::result_agreed().to_owned(),
        (None, Some(score), _) => {
            say::result_discs(score.black.max(score.white), score.black.min(score.white))
        }
        (None, None, Outcome::Win(_)) => say::result_five().to_owned(),
        (None, None, Outcome::Draw) => say::result_board_full().to_owned(),
    };
    CARD.plate(screen, Color::Blue, Color::Black);
    text::write_centred(screen, CARD.centre().x, CARD.y + 4, Color::Yellow, &headline);
    text::write_centred(screen, CARD.centre().x, CARD.y + 23, Color::White, &how);
    for (area, label, _) in buttons(session) {
        frame::button(screen, area, &label, false);
    }
}
