//! The study screen: a game with its review, its variations and comments, the engine's lines and
//! the explorer. This file takes the input.
//!
//! | Module | Job |
//! |---|---|
//! | `commands` | the table of its commands |
//! | `view` | its state, and the work on other threads |
//! | `files` | choosing the document to study, and leaving it |
//! | `screen` | painting the whole, and the board |
//! | `list`, `lines` | the panels |

mod commands;
mod files;
mod lines;
mod list;
mod screen;
mod view;

use std::time::Duration;

use super::dialogs::Desktop;
use super::dialogs::files::{choose_record, copy_game, copy_position, pasted_record, save_picture};
use super::lessons::{flip_lesson, navigate, normalise, search_viewer};
use super::new_game::rule_field;
use super::state::Ui;
use crate::full_game::play::{Refusal, Session};
use crate::full_game::study::{Study, own_turning_points};
use crate::full_game::{Edit, Origin};
use crate::games::{Kind, Move, Rules, Square, Symmetry};
use crate::language::say;
use crate::pc::{Input, Key, Pixel, REFUSAL};
use crate::storage::data_folder::TurningPointsFile;
use crate::widgets::{Dialog, Events, Flow, or_cancel};
use commands::{Action, MENU_BAR};
use view::View;

/// How often to look for the results of the other threads.
const TICK: Duration = Duration::from_millis(50);

impl Ui<'_> {
    fn run_study(&mut self, view: &mut View) -> Flow {
        let mut is_review_new = false;
        // A network game may start again by itself, when the other player comes back.
        while !self.session.is_live_network_game() {
            self.show_warnings()?;
            let document = self.session.document(self.subject);
            (view.can_undo, view.can_redo) = (document.can_undo(), document.can_redo());
            view.name = self.document_name();
            is_review_new |= view.study.review().is_working();
            view.update(&self.folder, self.window.is_scripted());
            if !view.study.review().is_working() && std::mem::take(&mut is_review_new) {
                let opened = document.foreign_game();
                let points = own_turning_points(view.study.record(), opened, view.study.review());
                if let Err(error) = TurningPointsFile(&self.folder).add(points) {
                    self.warn(error.to_string());
                }
            }
            let timeout = if view.is_working() { TICK } else { Duration::MAX };
            let Some(input) = self.wait_in_study(view, timeout)? else { continue };
            let input = normalise(input, view.keys());
            if !matches!(input, Input::Move(_)) {
                view.note.clear();
            }
            let action = match MENU_BAR.opened_by(input) {
                Some(menu) => MENU_BAR.pull_down(self, menu, |_, action| view.state_of(action))?,
                None => take_input(view, input),
            };
            let Some(action) = action else { continue };
            match view.state_of(action).why_disabled {
                Some(reason) => self.refuse_in_study(view, reason),
                None if self.act(view, action)? => return Ok(()),
                None => {}
            }
        }
        Ok(())
    }

    /// Paints the screen, and waits until there is input or something new to show.
    fn wait_in_study(&mut self, view: &mut View, timeout: Duration) -> Flow<Option<Input>> {
        self.backdrop = None;
        view.paint(self.window);
        loop {
            let input = self.poll_input(&|_| {}, timeout)?;
            if input.is_some() || view.receive(false) || self.session.is_live_network_game() {
                // Menus and dialogs appear over the screen as it is now.
                self.backdrop = Some(self.window.getimage(0, 0, 639, 479));
                return Ok(input);
            }
        }
    }

    fn edit(&mut self, edit: impl Into<Option<Edit>>) {
        edit.into().into_iter().for_each(|edit| self.session.edit(self.subject, edit));
    }

    fn refuse_in_study(&mut self, view: &mut View, why: impl ToString) {
        self.window.beep(REFUSAL);
        view.note = why.to_string();
    }

    /// Carries out an action that is not disabled, and tells whether the screen closes.
    fn act(&mut self, view: &mut View, action: Action) -> Flow<bool> {
        let (theme, study) = (view.board().theme, &mut view.study);
        let (place, position) = (study.place(), study.position().clone());
        match action {
            Action::Close => return Ok(true),
            Action::PlayOn => return self.play_on_from(study, place),
            Action::Retry => return self.play_on_from(study, place.saturating_sub(1)),
            Action::Open => {
                let found = choose_record(self, self.usual_rule(position.variant()))?;
                self.replace_study(view, found, 1)?;
            }
            Action::Paste => {
                let record =
                    pasted_record(self, position.variant(), self.usual_rule(position.variant()))?;
                self.replace_study(view, record.map(|it| (it, Origin::Nowhere)), usize::MAX)?;
            }
            Action::Opening => self.study_opening(view)?,
            Action::Games => self.study_game_through(view)?,
            Action::Save => view.note = self.save()?,
            Action::SaveAs => view.note = self.save_as()?,
            Action::Undo | Action::Redo => {
                let go =
                    if action == Action::Undo { Session::undo_edit } else { Session::redo_edit };
                let line = go(&mut self.session, self.subject);
                study.follow(self.session.document(self.subject).record());
                study.go_along(&line.unwrap_or_default());
            }
            Action::CopyMoves => view.note = copy_game(self, &study.game_until(place))?,
            Action::CopyPosition => view.note = copy_position(self, &position)?,
            Action::Picture => {
                view.note = save_picture(self, &position, last_square(study), view.symmetry)?;
            }
            Action::Back => study.go_to(place.saturating_sub(1)),
            Action::Next => study.go_to(place + 1),
            Action::First => study.go_to(0),
            Action::Last => study.go_to(usize::MAX),
            Action::TurningPoint => view.go_to_turning_point(),
            Action::TryMove => view.cursor = Some(view.first_cursor()),
            Action::Play(square) => match study.play(Move::Place(square)) {
                Ok(edit) => self.edit(edit),
                Err(refusal) => self.refuse_in_study(view, Refusal::Illegal(refusal)),
            },
            Action::NextVariation if study.next_variation() => {}
            Action::NextVariation => self.refuse_in_study(view, say::no_variation()),
            Action::MainLine => study.leave_variation(),
            Action::Keep => self.edit(study.keep_line()),
            Action::Promote => self.edit(study.promote()),
            Action::Delete => {
                self.edit(study.delete());
                view.note = say::move_deleted().to_owned();
            }
            Action::Comment => {
                // What was typed is kept even if the window is closed.
                let mut comment = study.comment(place);
                let end = self.edit_text(say::title_comment(), &mut comment);
                self.edit(study.set_comment(&comment));
                end?;
            }
            Action::Rule => self.change_rule(view)?,
            Action::MoveNumbers => {
                self.settings.values.move_numbers ^= true;
                view.settings.move_numbers ^= true;
                self.apply_settings();
            }
            Action::Turn => view.symmetry = view.symmetry.then(Symmetry::QUARTER_TURN),
            Action::Mirror => view.symmetry = view.symmetry.then(Symmetry::MIRROR),
            Action::Engine => view.shows_engine ^= true,
            Action::Explorer => view.is_exploring ^= true,
            Action::Walk(rank) => {
                let moves = view.lines()[rank].moves.clone();
                view.study.walk(&moves, 1);
            }
            Action::Annotate => {
                self.edit(study.annotate());
                view.note = say::review_added().to_owned();
            }
            Action::SearchViewer => search_viewer(self, &position, theme)?,
            Action::FlipLesson if position.variant().kind() == Kind::Othello => {
                flip_lesson(self, &position, theme, self.scene.cursor)?;
            }
            Action::FlipLesson => self.refuse_in_study(view, say::flip_lesson_needs_othello()),
            Action::Help => self.message(say::title_study(), say::study_help())?,
        }
        Ok(false)
    }

    fn change_rule(&mut self, view: &mut View) -> Flow {
        let present = view.study.record().variant().rule().unwrap_or_default();
        let mut rule = rule_field(present);
        let mut dialog = Dialog::new(say::title_study(), 472, &or_cancel(say::button_ok()));
        let known = Some(present).filter(|_| !view.study.record().is_rule_assumed);
        while self.ask(&mut dialog, &mut [&mut rule])?.is_some() && Some(rule.value()) != known {
            let edit = view.study.change_rule(rule.value());
            let edit = edit.map_err(|fault| say::rule_refuses(rule.value().words(), fault));
            if let Some(edit) = self.or_explain(say::title_study(), edit)? {
                self.edit(edit);
                break;
            }
        }
        Ok(())
    }
}

fn take_input(view: &mut View, input: Input) -> Option<Action> {
    let (board, study) = (view.board(), &mut view.study);
    match (input, view.cursor) {
        (Input::Key(Key::Esc), Some(_)) => view.cursor = None,
        (Input::Key(Key::Enter | Key::Space), Some(cursor)) => return Some(Action::Play(cursor)),
        (Input::Key(key @ (Key::Left | Key::Right | Key::Up | Key::Down)), Some(cursor)) => {
            view.cursor = board.step(cursor, key);
        }
        (Input::Move(pixel), _) => view.pointer = board.square_at(pixel),
        (Input::Click(pixel), _) => return click(view, pixel),
        (Input::Key(Key::PageUp | Key::PageDown) | Input::Scroll(_), _) if view.is_exploring => {
            let last = view.continuations().len().saturating_sub(view::ROWS);
            view.explorer_top = navigate(input, view.explorer_top, last)?;
        }
        _ => match (navigate(input, study.place(), study.decisions().len()), input) {
            (Some(place), _) => study.go_to(place),
            (None, Input::Key(key)) => return MENU_BAR.command_for(key),
            (None, _) => {}
        },
    }
    None
}

fn click(view: &mut View, pixel: Pixel) -> Option<Action> {
    if let Some(square) = view.board().square_at(pixel) {
        view.cursor = None;
        return Some(Action::Play(square));
    } else if list::RULE.contains(pixel) && view.study.record().variant().rule().is_some() {
        return Some(Action::Rule);
    } else if list::COMMENT.contains(pixel) {
        return Some(Action::Comment);
    } else if let Some(mv) = list::continuation_at(view, pixel) {
        view.study.walk(&[mv], usize::from(mv != Move::Pass));
    } else if let Some(place) = list::place_at(view, pixel) {
        if place == view.study.place() && view.study.alternatives(place - 1).len() > 1 {
            return Some(Action::NextVariation);
        }
        view.study.go_to(place);
    } else if let Some((moves, played)) = lines::moves_at(view, pixel) {
        view.study.walk(&moves, played);
    } else if let Some(place) = lines::place_at(view, pixel) {
        view.study.go_to_main_line(place);
    }
    None
}

/// Where the last move on the board was played.
fn last_square(study: &Study) -> Option<Square> {
    study.decisions()[..study.place()].last()?.mv.square()
}
