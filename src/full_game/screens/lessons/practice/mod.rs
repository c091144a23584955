//! The practice screen: its keys and clicks. `view` paints it, and `words` says what is going on.

mod view;
mod words;

use std::time::Duration;

use super::{after, navigate, normalise};
use crate::full_game::play::Refusal;
use crate::full_game::screens::dialogs::Desktop;
use crate::full_game::screens::sounds;
use crate::full_game::study::{Practice, Stage, Topic};
use crate::games::gomoku::Threats;
use crate::games::{Game, Kind, Move};
use crate::language::say;
use crate::pc::{Input, Key, REFUSAL};
use crate::storage::data_folder::Difficulty;
use crate::storage::record::Record;
use crate::widgets::{Events, Flow};
use view::{KEYS, Target, View};

/// How often to look for the engine's answer.
const TICK: Duration = Duration::from_millis(20);

/// `study` shows a position on the study screen, and tells whether the user plays on from it.
pub fn practise<D: Desktop>(
    ui: &mut D,
    practice: Practice,
    game: Kind,
    study: fn(&mut D, Record) -> Flow<bool>,
) -> Flow {
    let mut view = View::new(practice, ui.settings().clone());
    let topic = match game {
        Kind::Othello => Topic::Endgames,
        Kind::Gomoku => Topic::Wins(Threats::Fours),
    };
    view.choose(topic, Difficulty::Easy);
    loop {
        receive_news(ui, &mut view)?;
        let timeout = if view.practice.is_working() { TICK } else { Duration::MAX };
        let Some(input) = ui.poll_input(&|screen| view.paint(screen), timeout)? else {
            continue;
        };
        match normalise(input, KEYS) {
            Input::Key(Key::Esc) => return Ok(()),
            Input::Key(Key::F(6)) => {
                let Some(record) = view.practice.give_up_for_study() else { continue };
                if study(ui, record)? {
                    return Ok(());
                }
            }
            Input::Move(pixel) => {
                if let Some(Target::Square(square)) = view.target_at(pixel) {
                    view.cursor = square;
                }
            }
            input => take_input(ui, &mut view, input),
        }
    }
}

fn receive_news(ui: &mut impl Events, view: &mut View) -> Flow {
    match view.practice.receive(ui.window().is_scripted()) {
        Ok(false) => return Ok(()),
        Ok(true) => {}
        Err(error) => ui.message(say::title_warning(), &error.to_string())?,
    }
    let Some(attempt) = &view.practice.attempt else { return Ok(()) };
    match attempt.stage {
        Stage::Solved => ui.window().beep(sounds::END),
        Stage::Refuted(..) => ui.window().beep(REFUSAL),
        _ if attempt.played.is_empty() => view.centre_cursor(),
        _ => ui.window().beep(sounds::of_move(attempt.now.position.turn().opponent())),
    }
    Ok(())
}

fn take_input(ui: &mut impl Events, view: &mut View, input: Input) {
    let Practice { topic, difficulty, .. } = view.practice;
    view.note = None;
    match input {
        Input::Key(Key::Char('n')) => view.choose(topic, difficulty),
        Input::Key(Key::Char('k')) => view.choose(after(topic, &Topic::ALL, 1), difficulty),
        Input::Key(Key::Char('d')) => view.choose(topic, after(difficulty, &Difficulty::ALL, 1)),
        Input::Key(Key::Char('s')) => view.change(Practice::show_solution),
        Input::Key(Key::Char('r')) => view.change(Practice::try_again),
        Input::Key(Key::Enter | Key::Space) => confirm(ui, view),
        Input::Click(pixel) => match view.target_at(pixel) {
            Some(Target::Topic(topic)) => view.choose(topic, difficulty),
            Some(Target::Difficulty(difficulty)) => view.choose(topic, difficulty),
            Some(Target::Step(step)) => view.step = if step == view.step { 0 } else { step },
            Some(Target::Square(square)) => {
                view.cursor = square;
                confirm(ui, view);
            }
            None => {}
        },
        input => match (view.line(), view.board(), input) {
            (Some(line), ..) => {
                view.step = navigate(input, view.step, line.len()).unwrap_or(view.step);
            }
            (None, Some(board), Input::Key(key)) => {
                view.cursor = board.step(view.cursor, key).unwrap_or(view.cursor);
            }
            _ => {}
        },
    }
}

/// Enter, or a click on the board: answers, or leaves a line that is on show.
fn confirm(ui: &mut impl Events, view: &mut View) {
    if view.line().is_some() {
        view.change(Practice::try_again);
    } else if let Err(refusal) = view.practice.answer(Move::Place(view.cursor)) {
        ui.window().beep(REFUSAL);
        view.note = Some(Refusal::Illegal(refusal).to_string());
    }
}
