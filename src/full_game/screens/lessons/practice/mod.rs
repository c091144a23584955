//! The practice screen: its keys and clicks. `view` paints it, and `words` says what is going on.

mod view;
mod words;

use std::time::Duration;

use super::common::{navigate, normalise};
use crate::full_game::Origin;
use crate::full_game::play::Refusal;
use crate::full_game::screens::sounds;
use crate::full_game::screens::state::{Flow, Ui};
use crate::full_game::study::{Practice, Review, Stage, Topic, own_turning_points};
use crate::games::gomoku::Threats;
use crate::games::{Game, Kind, Move, Rules};
use crate::language::say;
use crate::pc::{Input, Key, REFUSAL};
use crate::storage::data_folder::{Difficulty, TurningPointsFile};
use crate::storage::record::Record;
use view::{KEYS, Target, View};

/// How often to look for the engine's answer.
const TICK: Duration = Duration::from_millis(20);

impl Ui<'_> {
    pub(in crate::full_game::screens) fn practice(&mut self) -> Flow {
        let variant = self.session.position().variant();
        let rule = variant.rule().unwrap_or(self.next_game.rule);
        let practice = Practice::new(rule, self.folder.clone(), self.session.fresh_seed());
        let mut view = View::new(practice, self.settings.values.clone());
        let topic = match variant.kind() {
            Kind::Othello => Topic::Endgames,
            Kind::Gomoku => Topic::Wins(Threats::Fours),
        };
        view.choose(topic, Difficulty::Easy);
        loop {
            self.receive_practice_news(&mut view)?;
            let timeout = if view.practice.is_working() { TICK } else { Duration::MAX };
            let Some(input) = self.poll_input(&|screen| view.paint(screen), timeout)? else {
                continue;
            };
            match normalise(input, KEYS) {
                Input::Key(Key::Esc) => return Ok(()),
                Input::Key(Key::F(6)) => {
                    let Some(record) = view.practice.give_up_for_study() else { continue };
                    let game = self.session.record();
                    self.study(record, Origin::Nowhere)?;
                    // The user may have chosen to play on from there.
                    if self.session.record() != game {
                        return Ok(());
                    }
                }
                Input::Move(pixel) => {
                    if let Some(Target::Square(square)) = view.target_at(pixel) {
                        view.cursor = square;
                    }
                }
                input => self.take_practice_input(&mut view, input),
            }
        }
    }

    /// Keeps the user's own turning points for practice. Call it once, when `review` is complete.
    pub(in crate::full_game::screens) fn remember_turning_points(
        &mut self,
        record: &Record,
        review: &Review,
    ) {
        if let Err(error) = TurningPointsFile(&self.folder).add(own_turning_points(record, review))
        {
            self.warn(error.to_string());
        }
    }

    fn receive_practice_news(&mut self, view: &mut View) -> Flow {
        match view.practice.receive(self.window.is_scripted()) {
            Ok(false) => return Ok(()),
            Ok(true) => {}
            Err(error) => self.message(say::title_warning(), &error.to_string())?,
        }
        let Some(attempt) = &view.practice.attempt else { return Ok(()) };
        match attempt.stage {
            Stage::Solved => self.window.beep(sounds::END),
            Stage::Refuted(..) => self.window.beep(REFUSAL),
            _ if attempt.played.is_empty() => view.centre_cursor(),
            _ => self.window.beep(sounds::of_move(attempt.now.position.turn().opponent())),
        }
        Ok(())
    }

    fn take_practice_input(&mut self, view: &mut View, input: Input) {
        let Practice { topic, difficulty, .. } = view.practice;
        view.note = None;
        match input {
            Input::Key(Key::Char('n')) => view.choose(topic, difficulty),
            Input::Key(Key::Char('k')) => view.choose(after(topic, &Topic::ALL), difficulty),
            Input::Key(Key::Char('d')) => view.choose(topic, after(difficulty, &Difficulty::ALL)),
            Input::Key(Key::Char('s')) => view.change(Practice::show_solution),
            Input::Key(Key::Char('r')) => view.change(Practice::try_again),
            Input::Key(Key::Enter | Key::Space) => self.confirm_practice(view),
            Input::Click(pixel) => match view.target_at(pixel) {
                Some(Target::Topic(topic)) => view.choose(topic, difficulty),
                Some(Target::Difficulty(difficulty)) => view.choose(topic, difficulty),
                Some(Target::Step(step)) => view.step = if step == view.step { 0 } else { step },
                Some(Target::Square(square)) => {
                    view.cursor = square;
                    self.confirm_practice(view);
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
    fn confirm_practice(&mut self, view: &mut View) {
        if view.line().is_some() {
            view.change(Practice::try_again);
        } else if let Err(refusal) = view.practice.answer(Move::Place(view.cursor)) {
            self.window.beep(REFUSAL);
            view.note = Some(Refusal::Illegal(refusal).to_string());
        }
    }
}

/// After the last comes the first again.
fn after<T: Copy + PartialEq>(current: T, all: &[T]) -> T {
    let place = all.iter().position(|&it| it == current).unwrap_or(0);
    all[(place + 1) % all.len()]
}
